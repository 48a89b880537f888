use super::*;
use crate::{
    maths::{heading_deg, turn_deg},
    physics::{EventKind, Simulation, detect::overlap},
    storage::parse_scenes,
};

fn scene(title: &str) -> Scene {
    experiments().into_iter().map(|each| each.scene).find(|scene| scene.name().unwrap().contains(title)).unwrap()
}

/// Goes on to just after the next event of some kind.
fn run_to(simulation: &mut Simulation, kind: EventKind) {
    while simulation.step(10.0).unwrap().expect("the event should come").kind() != kind {}
}

fn just_after_the_hit(scene: &Scene) -> Simulation {
    let mut simulation = scene.start();
    run_to(&mut simulation, EventKind::Ball(0, 1));
    simulation
}

#[test]
fn every_experiment_is_a_valid_scene_and_all_but_the_gas_have_a_stroke() {
    for Experiment { scene, .. } in experiments() {
        assert_eq!(
            scene.stroke.map(|(struck, _)| scene.ids[struck].as_str()),
            (scene.balls.len() < 2000).then_some("cue")
        );
        assert_eq!(parse_scenes(&scene.to_json()).unwrap(), [scene]);
    }
}

#[test]
fn only_the_last_ball_leaves_the_cradle_unless_the_balls_are_lossy() {
    let speeds_after = |scene: &Scene| {
        let mut simulation = just_after_the_hit(scene);
        simulation.advance(0.1).unwrap();
        let launch = scene.start().ball(0).velocity.x;
        simulation.balls().map(|ball| ball.velocity.x / launch).collect::<Vec<_>>()
    };
    let mut cradle = scene("cradle");
    let speeds = speeds_after(&cradle);
    assert!(speeds[..5].iter().all(|speed| speed.abs() < 1e-9) && (speeds[5] - 1.0).abs() < 1e-9, "{speeds:?}");
    cradle.physics.ball_restitution = 0.7;
    assert!(speeds_after(&cradle).iter().all(|&speed| speed > 0.01));
}

#[test]
fn the_heavy_ball_carries_on_and_the_light_one_nearly_doubles_its_speed() {
    let scene = scene("Heavy");
    let (launch, mut simulation) = (scene.start().ball(0).velocity.x, just_after_the_hit(&scene));
    assert!((simulation.ball(0).velocity.x / launch - 9.0 / 11.0).abs() < 1e-9);
    assert!((simulation.ball(1).velocity.x / launch - 20.0 / 11.0).abs() < 1e-9);
    run_to(&mut simulation, EventKind::Ball(0, 1));
    assert!(simulation.incoming_velocities()[1].x < 0.0 && simulation.ball(1).velocity.x > 0.0);
}

#[test]
fn a_stunned_cue_ball_keeps_to_the_right_angle() {
    let mut simulation = just_after_the_hit(&scene("90°"));
    let object_line = simulation.ball(1).velocity;
    run_to(&mut simulation, EventKind::Phase(0));
    let parting_deg = turn_deg(simulation.ball(0).velocity, object_line);
    assert!((parting_deg - 90.0).abs() < 0.1, "{parting_deg}");
}

#[test]
fn a_rolling_cue_ball_turns_about_thirty_degrees_over_a_wide_range_of_hits() {
    let deflection_deg = |scene: &Scene| {
        let mut simulation = just_after_the_hit(scene);
        run_to(&mut simulation, EventKind::Phase(0));
        -heading_deg(simulation.ball(0).velocity)
    };
    let mut scene = scene("30°");
    assert!((deflection_deg(&scene) - 33.67).abs() < 0.05);
    for offset_radii in [0.5, 1.5] {
        scene.balls[1].position.y = scene.balls[0].position.y + offset_radii * scene.balls[1].radius;
        assert!((deflection_deg(&scene) - 30.0).abs() < 3.5, "{}", deflection_deg(&scene));
    }
}

#[test]
fn the_bullet_hits_a_ball_that_no_frame_would_show_it_touching() {
    let scene = scene("bullet");
    let (bullet, red) = (scene.start().ball(0), scene.balls[1]);
    assert!(bullet.velocity.x / 60.0 > 1.0);
    for frames_per_second in [30.0, 60.0, 120.0, 144.0] {
        let at = |frame: u32| bullet.position + bullet.velocity * f64::from(frame) / frames_per_second;
        assert!((0..10).all(|frame| overlap(&Ball::new(at(frame), bullet.radius, bullet.mass), &red) <= 0.0));
    }
    let simulation = just_after_the_hit(&scene);
    assert_eq!(simulation.events().len(), 1);
    assert!(simulation.ball(1).velocity.x > 1.0);
}

#[test]
fn the_gas_keeps_its_energy_and_shares_it_out() {
    let scene = scene("2,000");
    let energy_of = |simulation: &Simulation, colour: &str| -> f64 {
        let balls = scene.ids.iter().zip(simulation.balls());
        balls.filter(|(id, _)| id.starts_with(colour)).map(|(_, ball)| ball.energy()).sum()
    };
    let mut simulation = scene.start();
    let total = energy_of(&simulation, "");
    assert_eq!((scene.balls.len(), energy_of(&simulation, "white")), (2000, 0.0));
    simulation.run_until(30.0).unwrap();
    assert!((energy_of(&simulation, "") / total - 1.0).abs() < 1e-9);
    assert!(energy_of(&simulation, "white") > 0.25 * total);
}
