//! The same bits at every frame rate.

use screwback::physics::Simulation;

use crate::support::*;

fn fingerprint(simulation: &Simulation) -> Vec<u64> {
    let events = simulation.events().iter().flat_map(|event| [event.time, event.energy]);
    events.chain(simulation.balls().flat_map(|ball| ball.position.to_array())).map(f64::to_bits).collect()
}

#[test]
fn frames_never_change_a_shot() {
    for scene in fixture_scenes("hard.jsonl").iter().chain(&fixture_scenes("bench.jsonl")[..6]) {
        let whole = scene.run().unwrap();
        for fps in [7.0, 60.0, 240.0] {
            let mut framed = scene.start();
            while !framed.is_at_rest() {
                framed.advance(1.0 / fps).unwrap();
            }
            assert!(fingerprint(&framed) == fingerprint(&whole) && framed.time() == whole.time(), "{:?}", scene.name());
        }
    }
}
