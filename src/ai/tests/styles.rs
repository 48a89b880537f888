//! What each of a character's five traits does to the figure that it is named for.

use rayon::prelude::*;

use super::realism::play_out;
use crate::{
    ai::{conduct::DecisionContext, pressure::pressure},
    game::{Command, Intention, Match, Persona, SeatId, Setup, Style},
    rules::{Player, Variant},
    training::Story,
};

/// From this much [`pressure`], a pot counts as one under pressure.
const TENSE: f64 = 0.3;

/// One side's sums, each with the count that it is to be divided by.
#[derive(Clone, Copy, Debug, Default)]
struct Sums([(f64, f64); 7]);

const OPENINGS_ATTACKED: usize = 0;
const LONG_POTS: usize = 1;
const BEST_BREAK: usize = 2;
const TENSE_POTS: usize = 3;
const SECONDS: usize = 4;
const CALM_POTS: usize = 5;
const FRAMES: usize = 6;

impl Sums {
    fn add(&mut self, figure: usize, value: impl Into<f64>) {
        self.0[figure] = (self.0[figure].0 + value.into(), self.0[figure].1 + 1.0);
    }

    fn merged(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| (self.0[at].0 + other.0[at].0, self.0[at].1 + other.0[at].1)))
    }

    fn mean(&self, figure: usize) -> f64 {
        self.0[figure].0 / self.0[figure].1
    }
}

/// A frame between two characters of one rating.
fn frame(variant: Variant, rating: u16, styles: [Style; 2], seed: u64) -> [Sums; 2] {
    let mut setup = Setup { seed, first_breaker: Player::BOTH[seed as usize % 2], ..Setup::new(variant) };
    for side in Player::BOTH {
        setup.set_persona(SeatId::lead(side), format!("{side:?}"), Persona { rating, style: styles[side.index()] });
    }
    let mut sums = [Sums::default(); 2];
    let game = play_out(setup, |before: &Match, commands, intention, after: &Match| {
        let own = &mut sums[before.frame().striker().index()];
        let is_pot = matches!(intention, Some(Intention::Pot { .. }));
        let is_choice = is_pot || intention == Some(Intention::Safety);
        if is_choice && before.frame().current_break() == 0 && DecisionContext::of(before).quiet_strokes > 0 {
            own.add(OPENINGS_ATTACKED, is_pot);
        }
        if let Some(ruling) = after.rulings().last().filter(|_| is_pot) {
            own.add(if pressure(before) >= TENSE { TENSE_POTS } else { CALM_POTS }, ruling.points > 0);
        }
        if let Some(&Command::Wait(milliseconds)) = commands.first() {
            own.add(SECONDS, f64::from(milliseconds) / 1e3);
        }
    });
    let (tallies, breaks) = (Story::of(&game, 0).tallies, game.breaks());
    for side in Player::BOTH {
        let (own, long_pots) = (&mut sums[side.index()], tallies[side.index()].long_pots);
        own.0[LONG_POTS] = (long_pots.made.into(), long_pots.tried.into());
        own.add(BEST_BREAK, breaks[side.index()].iter().copied().max().unwrap_or(0));
        own.add(FRAMES, game.winner() == Some(side));
    }
    sums
}

/// The sums of a character with a trait at 5, and of its opponent with that trait at −5.
fn opposites(variant: Variant, rating: u16, frames: u64, field: fn(&mut Style) -> &mut i8) -> [Sums; 2] {
    let styles = [5, -5].map(|value| {
        let mut style = Style::default();
        *field(&mut style) = value;
        style
    });
    let played = (0..frames).into_par_iter().map(|seed| frame(variant, rating, styles, 7_000_000 + seed));
    let merge = |[a, b]: [Sums; 2], [c, d]: [Sums; 2]| [a.merged(c), b.merged(d)];
    played.collect::<Vec<_>>().into_iter().fold(Default::default(), merge)
}

type Trait = (&'static str, fn(&mut Style) -> &mut i8, usize, Variant);

const TRAITS: [Trait; 5] = [
    ("attack", |style| &mut style.attack, OPENINGS_ATTACKED, Variant::Snooker),
    ("long_potting", |style| &mut style.long_potting, LONG_POTS, Variant::Snooker),
    ("break_building", |style| &mut style.break_building, BEST_BREAK, Variant::Snooker),
    ("nerve", |style| &mut style.nerve, TENSE_POTS, Variant::Snooker),
    ("pace", |style| &mut style.pace, SECONDS, Variant::ShootOut),
];

fn measure((name, field, figure, variant): Trait) {
    for rating in [900, 1600] {
        let [high, low] = opposites(variant, rating, 100, field);
        let [at_high, at_low] = [high, low].map(|sums| sums.mean(figure));
        let (counts, calm) = ([high, low].map(|sums| sums.0[figure].1), [high, low].map(|sums| sums.mean(CALM_POTS)));
        let won = high.0[FRAMES].0;
        println!(
            "{rating} {name}: {at_high:.3} at 5, {at_low:.3} at -5, of {counts:?}; calm pots {calm:.3?}; won {won}"
        );
        assert!(at_high.max(at_low) > 1.2 * at_high.min(at_low) && (at_high < at_low) == (name == "pace"));
    }
}

macro_rules! measurements {
    ($($test:ident: $place:literal),*) => {$(
        #[test]
        #[ignore = "scripts/measure-opponents runs it"]
        fn $test() {
            measure(TRAITS[$place]);
        }
    )*};
}

measurements!(measure_attack: 0, measure_long_potting: 1, measure_break_building: 2, measure_nerve: 3, measure_pace: 4);

#[test]
fn even_a_few_frames_show_who_attacks_and_who_is_slow() {
    for (name, field, figure, variant) in [TRAITS[0], TRAITS[4]] {
        let [high, low] = opposites(variant, 900, 2, field).map(|sums| sums.mean(figure));
        assert!(high.max(low) > 1.4 * high.min(low) && (high > low) == (name == "attack"), "{name}: {high}, {low}");
    }
}
