//! What sets players apart: how truly they cue, how well they judge, and how much they see.

use glam::DVec2;

use super::hand::{Hand, Scatter};
use crate::{
    game::{Level, Persona, Style},
    rules::Frame,
};

/// After this many strokes without a score, a player starts to take risks, and after as many again has no fear left.
const PATIENCE: f64 = 16.0;
/// The same at straight pool, where two players could graze the pack for ever.
const PATIENCE_AT_THE_PACK: f64 = 5.0;
/// What the greatest pressure adds to the errors of a player with ordinary nerve, as a share.
const NERVES: f64 = 0.3;
/// The logarithm of how much more of that the nerviest player feels, and how much less the coolest.
const NERVE_SPREAD: f64 = 1.8;
/// What anyone who has yet to learn safety likes about a pot, in points.
const EAGERNESS: f64 = 6.0;
/// The most attacking player likes a pot this much better than it deserves, in typical breaks.
const ATTACK: f64 = 0.22;
/// Where nearly every stroke is easy for a good player, the best would be all alike. So in such a game each human level
/// plays with the figures of one of these ratings.
const EASY_GAME_RATINGS: [f64; 5] = [600.0, 1000.0, 1300.0, 1660.0, 2000.0];

/// The logarithms of what long potting, break building and nerve, each at its greatest, multiply a figure by.
type Effects = [f64; 3];
const ON_LINE: Effects = [-0.28, 0.19, 0.11];
const ON_TOUCH: Effects = [0.24, -0.55, 0.0];
const ON_CUTS: Effects = [0.24, -0.3, 0.11];
const ON_FORESIGHT: Effects = [0.0, 0.9, 0.0];
const ON_CAUTION: Effects = [0.0, -1.5, 0.0];

#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    pub hand: Hand,
    /// The most side, and the most top or screw, that the player uses, in ball radii.
    pub spin: DVec2,
    /// The share of the full search that is made.
    pub effort: f64,
    /// How much the player has a go at any pot, and takes thin ones too thick: 1 for a novice, and 0 for a good player.
    pub artlessness: f64,
    /// How much the player's own next shot counts, from 0 to 1.
    pub foresight: f64,
    /// How much the opponent's next shot counts, from 0 to 1.
    pub caution: f64,
    /// How much the player wants the balls opened up, from 0 to 1.
    pub restlessness: f64,
    /// What the player expects to score at snooker from a good position with plenty left.
    pub typical_break: f64,
    /// Tries the next stroke on the engine too, rather than judging it by eye.
    pub looks_ahead: bool,
    pub goes_for_maximum: bool,
    pub style: Style,
}

/// A level's figures: aim, pace, the tip sideways and vertically; cut, allowance and table pace; the most side and top;
/// effort, foresight, caution and typical break.
type Figures = [f64; 13];

#[rustfmt::skip]
fn figures(level: Level) -> Figures {
    match level {
        Level::Novice =>   [0.17,  0.16,  0.02,   0.1,   2.6,   0.5,  0.12,  0.0,  0.15, 0.03, 0.0, 0.0, 4.0],
        Level::Club =>     [0.09,  0.09,  0.011,  0.07,  0.58,  0.18, 0.065, 0.0,  0.38, 0.08, 0.8, 0.8, 14.0],
        Level::County =>   [0.05,  0.062, 0.0058, 0.05,  0.34,  0.11, 0.05,  0.25, 0.44, 0.14, 1.0, 1.0, 26.0],
        Level::Pro =>      [0.0385, 0.051, 0.0044, 0.041, 0.255, 0.08, 0.04, 0.35, 0.46, 0.2,  1.0, 1.0, 38.0],
        Level::Champion => [0.03,  0.048, 0.0035, 0.04,  0.242, 0.07, 0.036, 0.42, 0.48, 0.28, 1.0, 1.0, 50.0],
        Level::Machine =>  [0.03,  0.025, 0.003, 0.02,  0.0,  0.0,  0.0,   0.42, 0.48, 1.0,  1.0, 1.0, 85.0],
    }
}

impl Skill {
    pub fn of(level: Level) -> Self {
        Self::with_figures(figures(level), level == Level::Machine, Style::default())
    }

    /// The machine's judgement, with the cueing and the ambition of the level that it advises.
    pub fn advising(standard: Level) -> Self {
        let Self { hand, goes_for_maximum, .. } = Self::of(standard);
        Self { hand, goes_for_maximum, ..Self::of(Level::Machine) }
    }

    /// A player of any rating up to the machine's, who sees all that a position holds.
    pub fn of_standard(frame: &Frame, rating: u16) -> Self {
        let [champion, machine] = [Level::Champion, Level::Machine].map(Level::rating);
        let human = Self::in_game(frame, Level::Champion, Some(Persona::rated(rating.min(champion))));
        let share = f64::from(rating.clamp(champion, machine) - champion) / f64::from(machine - champion);
        let machine = Self::of(Level::Machine);
        Self {
            hand: human.hand.towards(&machine.hand, share),
            // A novice uses no spin, but the way to get better is to.
            spin: human.spin.max(Self::of(Level::Club).spin),
            typical_break: human.typical_break + share * (machine.typical_break - human.typical_break),
            artlessness: 0.0,
            foresight: 1.0,
            caution: 1.0,
            ..human
        }
    }

    /// A level's, or that of the character who stands in for it, in the game that is being played.
    pub fn in_game(frame: &Frame, level: Level, persona: Option<Persona>) -> Self {
        if !frame.variant().spec().strokes_are_easy || level == Level::Machine {
            return persona.map_or_else(|| Self::of(level), Self::of_persona);
        }
        let Persona { rating, style } = persona.unwrap_or(Persona::rated(level.rating()));
        let (below, above, share) = Level::around(rating);
        let [below, above] = [below, above].map(|level| EASY_GAME_RATINGS[level as usize]);
        let rating = if (0.0..1.0).contains(&share) { (below + share * (above - below)) as u16 } else { rating };
        Self::of_persona(Persona { rating, style })
    }

    /// A character's: between those of the two levels that its rating lies between, and leaning to its style.
    pub fn of_persona(Persona { rating, style }: Persona) -> Self {
        let (below, above, share) = Level::around(rating);
        // The novice is bad enough. Any steeper, and a frame between the weakest would drag.
        let share = share.max(share / 2.0);
        let (below, above) = (figures(below), figures(above));
        let between = |place: usize| match (below[place], above[place]) {
            (below, above) if below > 0.0 => below * libm::pow(above / below, share),
            (_, above) => above * share.clamp(0.0, 1.0),
        };
        let mut skill = Self::with_figures(std::array::from_fn(between), false, style);
        // Each gift is paid for elsewhere, so that the rating stays about true.
        let gifts = [style.long_potting, style.break_building, style.nerve].map(Style::share);
        let factor = |effects: Effects| libm::exp(effects.iter().zip(gifts).map(|(effect, gift)| effect * gift).sum());
        let Hand { cueing, cut_deg, table_pace, .. } = &mut skill.hand;
        cueing.aim_deg *= factor(ON_LINE);
        cueing.tip *= DVec2::new(factor(ON_LINE), factor(ON_TOUCH));
        cueing.pace *= factor(ON_TOUCH);
        *table_pace *= factor(ON_TOUCH);
        *cut_deg *= factor(ON_CUTS);
        skill.foresight *= factor(ON_FORESIGHT);
        skill.caution *= factor(ON_CAUTION);
        skill.foresight = skill.foresight.min(1.0);
        skill.caution = skill.caution.min(1.0);
        skill
    }

    fn with_figures(figures: Figures, is_machine: bool, style: Style) -> Self {
        let [
            aim_deg,
            pace,
            tip_x,
            tip_y,
            cut_deg,
            allowance,
            table_pace,
            side,
            top,
            effort,
            foresight,
            caution,
            typical_break,
        ] = figures;
        let cueing = Scatter { aim_deg, pace, tip: DVec2::new(tip_x, tip_y) };
        Self {
            hand: Hand { cueing, strain: f64::from(!is_machine), nerves: 0.0, cut_deg, allowance, table_pace },
            spin: DVec2::new(side, top),
            effort,
            artlessness: (1.0 - foresight).max(0.0),
            foresight,
            caution,
            restlessness: 0.0,
            typical_break,
            looks_ahead: is_machine,
            goes_for_maximum: is_machine,
            style,
        }
    }

    /// The same player once some strokes have gone by without a score. Growing bold is what ends a safety battle.
    pub fn after_quiet_spell(self, frame: &Frame, strokes: usize) -> Self {
        let refills_rack = frame.game().refills_rack;
        let allowed = if refills_rack { PATIENCE_AT_THE_PACK } else { PATIENCE };
        let patience = (2.0 - strokes as f64 / allowed).clamp(0.0, 1.0);
        Self { caution: self.caution * patience, restlessness: if refills_rack { 1.0 - patience } else { 0.0 }, ..self }
    }

    /// The same player under some pressure, from 0 to 1.
    pub fn under_pressure(mut self, pressure: f64) -> Self {
        let nerve = libm::exp(-NERVE_SPREAD * Style::share(self.style.nerve));
        self.hand.nerves = self.hand.strain * pressure * NERVES * nerve;
        self
    }

    /// What going for a pot is worth to the player for its own sake, in points.
    pub fn appetite(&self) -> f64 {
        let attack = Style::share(self.style.attack);
        ATTACK * attack * (self.typical_break + EAGERNESS) + EAGERNESS * self.artlessness * (1.0 + attack.min(0.0))
    }

    /// Whether the player thinks of nothing but the pot in hand.
    pub fn ignores_position(&self) -> bool {
        self.foresight == 0.0
    }
}
