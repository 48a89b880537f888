//! Seeded awkward shots: tight racks, frozen rows, balls in the jaws, mixed sizes.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use screwback::{
    DVec2, DVec3,
    physics::{Ball, Physics, Simulation, Stroke, detect::overlap},
    table::{Pocket, Table},
};

pub type Random = Xoshiro256PlusPlus;

pub fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

pub fn towards(degrees: f64) -> DVec2 {
    DVec2::new(libm::cos(degrees.to_radians()), libm::sin(degrees.to_radians()))
}

pub fn heading(vector: DVec2) -> f64 {
    libm::atan2(vector.y, vector.x).to_degrees()
}

/// Any setting of the panel's sliders, with their ends well represented.
pub fn any_physics(random: &mut Random, mut physics: Physics) -> Physics {
    let mut slide = |value: &mut f64, low: f64, high: f64| match random.random_range(0..6) {
        0 => *value = low,
        1 => *value = high,
        2 | 3 => *value = random.random_range(low..high),
        _ => {}
    };
    slide(&mut physics.ball_restitution, 0.0, 1.0);
    slide(&mut physics.cushion_restitution, 0.0, 1.0);
    slide(&mut physics.roll_friction, 0.0, 0.05);
    slide(&mut physics.slide_friction, 0.0, 0.6);
    slide(&mut physics.spin_decay, 0.0, 40.0);
    slide(&mut physics.cushion_falloff, 0.0, 0.5);
    slide(&mut physics.cushion_friction, 0.0, 0.5);
    slide(&mut physics.cushion_nose, 0.0, 0.5);
    slide(&mut physics.ball_friction[0], 0.0, 0.2);
    slide(&mut physics.ball_friction[1], 0.0, 0.4);
    slide(&mut physics.ball_friction[2], 0.0, 3.0);
    slide(&mut physics.gravity, 1.0, 25.0);
    slide(&mut physics.cushion_friction_slope, 0.0, 1.0);
    slide(&mut physics.bed_restitution, 0.0, 0.9);
    for switch in [&mut physics.flight, &mut physics.soft_contacts, &mut physics.cushion_slate] {
        *switch &= random.random_bool(0.75);
    }
    physics
}

struct Layout {
    table: Table,
    balls: Vec<Ball>,
}

impl Layout {
    /// Adds a ball if it fits.
    fn add(&mut self, ball: Ball) {
        if self.table.supports(ball.position, ball.radius + 9e-7)
            && self.balls.iter().all(|other| overlap(&ball, other) < 1e-9)
        {
            self.balls.push(ball);
        }
    }

    fn put(&mut self, position: DVec2) {
        self.add(Ball::on(&self.table, position));
    }

    fn anywhere(&self, random: &mut Random) -> DVec2 {
        DVec2::new(random.random_range(-0.5..0.5), random.random_range(-0.5..0.5)) * self.table.size()
    }
}

/// A shot at its table's preset, or at any setting of the panel.
pub fn random_shot(seed: u64, any_setting: bool) -> Simulation {
    let random = &mut seeded(seed);
    let table =
        [Table::snooker(), Table::pool(), Table::snooker(), Table::boxed(2.0, 1.0)][random.random_range(0..4)].clone();
    let mut layout = Layout { table, balls: Vec::new() };
    let (radius, half) = (Ball::on(&layout.table, DVec2::ZERO).radius, layout.table.size() / 2.0);
    let gap = [0.0, 0.0, 1e-9, 1e-6, 1e-4][random.random_range(0..5)];
    let pitch = 2.0 * radius + gap;
    match random.random_range(0..6) {
        0 => {
            let apex = DVec2::new(random.random_range(0.0..0.7) * half.x, 0.0);
            for (row, place) in (0..5).flat_map(|row| (0..=row).map(move |place| (f64::from(row), f64::from(place)))) {
                layout.put(apex + DVec2::new(row * 0.75f64.sqrt(), place - row / 2.0) * pitch);
            }
        }
        1 => {
            let first = DVec2::new(random.random_range(-1.0..1.0) * half.x, half.y - radius - gap);
            let along = towards([0.0, -90.0, -30.0][random.random_range(0..3)]);
            (0..random.random_range(1..7)).for_each(|place| layout.put(first + along * pitch * f64::from(place)));
        }
        2 | 3 => {
            let edge = layout.table.pocket_edge(Pocket::ALL[random.random_range(0..6)]).unwrap_or(half);
            for _ in 0..random.random_range(5..60) {
                layout.put(edge + towards(random.random_range(0.0..360.0)) * random.random_range(0.0..0.15));
            }
        }
        4 => (0..random.random_range(1..22)).for_each(|_| layout.put(layout.anywhere(random))),
        _ => (0..random.random_range(1..8)).for_each(|_| {
            let position = layout.anywhere(random);
            layout.add(Ball::new(position, random.random_range(0.005..0.08), random.random_range(0.1..2.0)));
        }),
    }
    let objects = layout.balls.len();
    if objects > 0 && random.random_bool(0.25) {
        layout.put(layout.balls[0].position + towards(random.random_range(0.0..360.0)) * pitch);
    }
    while layout.balls.len() == objects {
        layout.put(layout.anywhere(random));
    }

    let preset = Physics::for_table(&layout.table);
    let target = layout.balls[random.random_range(0..=objects)].position - layout.balls[objects].position;
    let tip = towards(random.random_range(0.0..360.0)) * random.random_range(0.0..0.51);
    let speed = [0.3, 2.0, 5.0, 9.0, 9.0, 60.0][random.random_range(0..6)] * random.random_range(0.1..1.0);
    let stroke = Stroke::new(heading(target) + random.random_range(-2.0..2.0), speed).with_tip(tip.x, tip.y);
    let elevation = if random.random_bool(0.3) { random.random_range(0.0..90.0) } else { 0.0 };
    let cue = &mut layout.balls[objects];
    *cue = stroke.with_elevation(elevation).apply(*cue, &preset).unwrap();
    if speed > 9.0 {
        cue.spin = cue.spin.clamp(DVec3::splat(-400.0), DVec3::splat(400.0));
    }
    Simulation::new(&layout.table, if any_setting { any_physics(random, preset) } else { preset }, &layout.balls)
        .unwrap()
}
