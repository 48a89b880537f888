//! How well a stroke's purpose is read from the stroke alone, held against the computer's intention.

use crate::{
    ai,
    game::{AssistLevel, Command, Level, Match, Plan, Setup, StrokeInput},
    rules::Variant,
    training::{
        PlannedStroke, Purpose, Rate,
        coach::{Miss, Played, is_plainly_meant},
        purpose::Route,
    },
};

const STROKES: usize = 400;
const CASES: [(Variant, Level); 4] = [
    (Variant::Snooker, Level::Novice),
    (Variant::Snooker, Level::Club),
    (Variant::NineBall, Level::Novice),
    (Variant::NineBall, Level::Club),
];

fn self_play(variant: Variant, level: Level, seed: u64) -> Match {
    let mut game = Match::new(Setup { best_of: 999, seed, ..Setup::new(variant) }).unwrap();
    while game.stroke_count() < STROKES {
        if game.seat_to_act().is_none() {
            game.apply(Command::NextFrame).unwrap();
        }
        for given in ai::choose_for_seat(&game, level) {
            game.submit(given).unwrap();
            game.finish_shot();
        }
    }
    game
}

/// How many of the pots were read as pots, and how many of the safeties as safeties.
fn read_rightly(game: &Match) -> [Rate; 2] {
    let [mut pots, mut safeties] = [Rate::default(); 2];
    for step in game.history() {
        let Some(record) = step.entry.stroke() else { continue };
        let hidden = StrokeInput { plan: Plan::default(), ..record.input.clone() };
        let [meant, read] = [&record.input, &hidden].map(|input| Purpose::of(&step.before, &step.physics, input));
        match meant {
            Purpose::Pot(_) => pots = pots.merged(Rate::once(read.pot().is_some())),
            Purpose::Safety => safeties = safeties.merged(Rate::once(read == Purpose::Safety)),
            _ => {}
        }
    }
    [pots, safeties]
}

#[test]
fn most_pots_and_safeties_are_told_apart_without_the_intention() {
    for (variant, level) in CASES {
        let [pots, safeties] = read_rightly(&self_play(variant, level, 77));
        println!("{variant}, {level}: pots {pots:?}, safeties {safeties:?}");
        assert!(pots.tried > 100 && 4 * pots.made >= 3 * pots.tried, "{variant}, {level}: {pots:?}");
        assert!(2 * safeties.made >= safeties.tried, "{variant}, {level}: {safeties:?}");
    }
}

/// Of the strokes that potted nothing: how many of the direct pots the coach spoke of, and how many of the safeties.
fn spoken_of(game: &Match) -> [Rate; 2] {
    let [mut pots, mut safeties] = [Rate::default(); 2];
    for step in game.history() {
        let Some(record) = step.entry.stroke().filter(|record| record.ruling.potted.is_empty()) else { continue };
        let hidden = StrokeInput { plan: Plan::default(), ..record.input.clone() };
        let [meant, read] = [&record.input, &hidden].map(|input| Purpose::of(&step.before, &step.physics, input));
        let shot = PlannedStroke::in_frame(&step.before, &step.physics, record.input.stroke);
        let played = Played { shot, as_set: shot.stroke, level: AssistLevel::Club };
        let speaks = read
            .pot()
            .is_some_and(|pot| is_plainly_meant(&shot, pot, Some(&step.after)) && Miss::of(&played, pot).is_some());
        match meant {
            Purpose::Pot(pot) if pot.route == Route::Direct => pots = pots.merged(Rate::once(speaks)),
            Purpose::Safety => safeties = safeties.merged(Rate::once(speaks)),
            _ => {}
        }
    }
    [pots, safeties]
}

#[test]
fn the_coach_speaks_of_many_missed_pots_and_of_few_safeties() {
    let mut all_safeties = Rate::default();
    for (variant, level) in CASES {
        // The limits were fitted to other seeds' strokes.
        let [pots, safeties] = spoken_of(&self_play(variant, level, 80));
        println!("{variant}, {level}: the coach spoke of pots {pots:?}, safeties {safeties:?}");
        assert!(3 * pots.made > pots.tried, "{variant}, {level}: {pots:?}");
        all_safeties = all_safeties.merged(safeties);
    }
    assert!(all_safeties.tried > 200 && 20 * all_safeties.made <= all_safeties.tried, "{all_safeties:?}");
}
