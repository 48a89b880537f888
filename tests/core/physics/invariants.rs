//! What must hold of every shot, checked from outside the engine.

use screwback::{
    DVec2,
    physics::{Ball, EventKind, Simulation, detect::overlap},
    table::Table,
};

const MICROMETRE: f64 = 1e-6;

macro_rules! ensure {
    ($condition:expr, $($message:tt)*) => {
        let holds: bool = $condition;
        if !holds {
            return Err(format!($($message)*));
        }
    };
}

/// Runs a shot to `until`, looking at it at every event and twice between, and returns how many events it took.
pub fn watch(mut simulation: Simulation, until: f64, max_events: usize) -> Result<usize, String> {
    let mut ahead = simulation.clone();
    while ahead.events().len() < max_events && ahead.step(until).is_ok_and(|event| event.is_some()) {}
    ensure!(ahead.events().len() < max_events, "{max_events} events by {} s", ahead.time());

    let table = simulation.table().clone();
    let mut energy = total_energy(&simulation);
    let allowance = 1e-6 * simulation.balls().map(|ball| ball.mass).fold(0.0, f64::max) / 0.14;
    for (index, &event) in ahead.events().iter().enumerate() {
        let (since, wait) = (simulation.time(), event.time - simulation.time());
        ensure!(wait >= 0.0, "time ran backwards at event {index}");
        for share in [0.37, 0.81].into_iter().filter(|_| wait > 1e-6) {
            ensure!(simulation.step(since + share * wait) == Ok(None), "event {index} came early in a short frame");
            check_clear(&table, &simulation, 0..simulation.balls().len())?;
        }
        let before: Vec<Ball> = event.balls().map(|ball| simulation.ball(ball)).collect();
        let wait = event.time - simulation.time();
        ensure!(simulation.step(until) == Ok(Some(&event)), "event {index} changed with the frames");
        check_clear(&table, &simulation, event.balls())?;
        check_continuity(&simulation, event.kind(), &before, wait)?;

        let now = total_energy(&simulation);
        ensure!(now <= energy * (1.0 + 1e-13) + allowance, "energy rose from {energy} to {now} J at {event:?}");
        let most = ahead.events()[0].energy.max(1.0);
        ensure!((now - event.energy).abs() <= 1e-9 * most, "the log says {} J, the balls {now} J", event.energy);
        energy = now;
    }
    simulation.run_until(until).map_err(|error| error.to_string())?;
    check_clear(&table, &simulation, 0..simulation.balls().len())?;
    ensure!(simulation.is_at_rest() || simulation.time() == until, "the shot neither ended nor ran its time");
    Ok(simulation.events().len())
}

fn total_energy(simulation: &Simulation) -> f64 {
    simulation.balls().map(|ball| ball.energy()).sum()
}

fn check_clear(table: &Table, simulation: &Simulation, which: impl Iterator<Item = usize>) -> Result<(), String> {
    let (balls, time): (Vec<Ball>, f64) = (simulation.balls().collect(), simulation.time());
    for (index, ball) in which.map(|index| (index, &balls[index])).filter(|(_, ball)| ball.pocket.is_none()) {
        ensure!(ball.energy().is_finite(), "ball {index} is not a number at {time} s");
        ensure!(table.supports(ball.position, ball.radius), "ball {index} is off the table at {time} s: {ball:?}");
        for (other, neighbour) in
            balls.iter().enumerate().filter(|(other, ball)| *other != index && ball.pocket.is_none())
        {
            let depth = overlap(ball, neighbour);
            ensure!(depth <= MICROMETRE, "balls {index} and {other} overlap by {depth} m at {time} s");
        }
    }
    Ok(())
}

/// No ball is moved, stopped or removed except as the cloth, an impact or a pocket's edge explains.
fn check_continuity(simulation: &Simulation, kind: EventKind, before: &[Ball], wait: f64) -> Result<(), String> {
    let physics = simulation.physics();
    let cloth = physics.slide_friction.max(physics.roll_friction) * physics.gravity * wait * (1.0 + 1e-9) + 1e-9;
    let moved = |index: usize, before: &Ball| {
        let coasted = before.position + before.velocity * wait;
        simulation.ball(index).position.distance(coasted) > cloth * wait / 2.0 + 1e-9
    };
    let explained = match kind {
        EventKind::Phase(index) => {
            !moved(index, &before[0]) && simulation.ball(index).velocity.distance(before[0].velocity) <= cloth
        }
        EventKind::Ball(a, b) => {
            let (after, mass) = ([simulation.ball(a), simulation.ball(b)], before[0].mass + before[1].mass);
            let drift = |balls: &[Ball]| balls.iter().map(|ball| ball.velocity * ball.mass).sum::<DVec2>() / mass;
            !moved(a, &before[0])
                && !moved(b, &before[1])
                && overlap(&after[0], &after[1]) > -1e-9
                && drift(&after).distance(drift(before)) <= cloth
        }
        EventKind::Cushion(index) => {
            let ball = simulation.ball(index);
            !moved(index, &before[0]) && simulation.table().clearance(ball.position) < ball.radius + 1e-9
        }
        EventKind::Pocket(index, pocket) => {
            let edge = simulation.table().pocket_edge(pocket).ok_or("a pocket on a table without any")?;
            !moved(index, &before[0]) && simulation.ball(index).position.distance(edge) < 0.07
        }
        _ => false,
    };
    ensure!(explained, "{kind:?} at {} s does not follow from {before:?}", simulation.time());
    Ok(())
}
