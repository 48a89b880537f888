//! Snooker, with fifteen, ten or six reds.

mod miss;
mod points;
pub(super) mod shoot_out;
mod snookered;
pub(in crate::rules) mod spec;
mod spotting;
mod stroke;
#[cfg(any(feature = "gui", test))]
mod teaching;
pub(super) mod words;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use self::{
    miss::{Misses, Replacement},
    stroke::Terms,
    words::{Consequence, Remark},
};
#[cfg(any(feature = "gui", test))]
use crate::rules::Term;
use crate::{
    i18n::{Text, text},
    rules::{
        Area, Arrangement, BallOn, BallSet, Choice, Declaration, Foul, Player, Report, Ruling, Turn,
        layout::BallLayout,
        referee::{Referee, ShotResult},
        report::Observation,
        state::FrameState,
    },
};

const YELLOW: usize = 1;
const BLACK: usize = 6;
const COLOURS: BallSet = BallSet::span(YELLOW, BLACK);
const REDS: BallSet = BallSet::span(7, 21);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::rules) struct Snooker {
    /// Six-red snooker limits misses, and forbids a snooker behind the nominated colour.
    pub has_six_reds: bool,
    /// The striker has just potted a red, and is on a colour.
    after_red: bool,
    pub free_ball: bool,
    misses: Misses,
    /// What a replacement would go back to, while one is on offer.
    replacement: Option<Replacement>,
    /// Who played first at a re-spotted black.
    first_at_black: Option<Player>,
}

fn value(ball: usize) -> u32 {
    if COLOURS.contains(ball) { ball as u32 + 1 } else { 1 }
}

/// Whether only the black is left, and a player is further behind than it is worth.
fn is_beaten(state: &FrameState, player: Player) -> bool {
    state.layout.objects() == BallSet::only(BLACK) && state.deficit(player) > value(BLACK)
}

/// Ends the frame if the black cannot help the player who is to play it.
fn end_if_beaten(state: &mut FrameState, ruling: &mut Ruling) {
    if is_beaten(state, state.striker) {
        ruling.lead_to(Consequence::BlackCannotMatter);
        state.turn = Turn::Over { winner: state.striker.other() };
    }
}

/// The balls on at the start of a visit: the reds, or else the lowest colour.
fn due_balls(layout: &BallLayout) -> BallSet {
    let up = layout.objects();
    if up.meets(REDS) { up & REDS } else { BallSet::of(up.lowest()) }
}

impl Referee for Snooker {
    fn rack(&mut self, state: &mut FrameState) {
        *self = self.afresh();
        if let Some(first) = self.first_at_black {
            spotting::respot_black(&mut state.layout);
            state.striker = first;
        } else {
            state.wipe();
            let mut random = state.next_draw();
            spotting::set_up(&mut state.layout, &mut random);
        }
    }

    fn take_over(&mut self, arrangement: &Arrangement) {
        self.after_red = arrangement.on_colour;
    }

    fn is_sound(&self, state: &FrameState) -> bool {
        self.replacement.as_ref().is_none_or(|replacement| replacement.fits(&state.layout))
    }

    fn watch(&self, seen: &Observation, report: &mut Report) {
        let attempted = |ball| seen.could_reach(ball, report.cushion_first);
        report.fair_attempt = !report.first_hit.meets(seen.wanted) && seen.wanted.iter().any(attempted);
        report.played_out = seen.played_out_of_baulk();
    }

    fn points_remaining(&self, state: &FrameState) -> u32 {
        points::on_table(&state.layout) + self.extra_points(&state.layout)
    }

    fn shortfall(&self, state: &FrameState, player: Player) -> u32 {
        let left = if player == state.striker { self.points_remaining(state) } else { points::on_table(&state.layout) };
        state.deficit(player).saturating_sub(left)
    }

    #[cfg(any(feature = "gui", test))]
    fn is_frame_ball(&self, state: &FrameState) -> bool {
        let [own, other] = [state.striker, state.striker.other()].map(|player| i64::from(state.scores[player.index()]));
        let (scored, taken_away) = self.next_pot(&state.layout);
        let to_spare = i64::from(points::on_table(&state.layout)) - (own - other);
        (0..i64::from(scored + taken_away)).contains(&to_spare)
    }

    fn min_penalty(&self, state: &FrameState) -> u32 {
        due_balls(&state.layout).lowest().map_or(0, value).max(stroke::MIN_PENALTY)
    }

    fn is_too_soon_to_concede(&self, state: &FrameState) -> bool {
        !state.options.relaxed && Player::BOTH.into_iter().all(|player| self.shortfall(state, player) == 0)
    }

    fn value_of(&self, ball: usize) -> u32 {
        value(ball)
    }

    fn has_free_ball(&self) -> bool {
        self.free_ball
    }

    fn may_claim(&self, state: &FrameState) -> bool {
        is_beaten(state, state.striker.other())
    }

    fn ball_on(&self, state: &FrameState) -> BallOn {
        match due_balls(&state.layout).lowest() {
            _ if self.after_red => BallOn::AnyColour,
            Some(ball) if REDS.contains(ball) => BallOn::Red,
            colour => BallOn::Ball(colour.unwrap_or(BLACK)),
        }
    }

    fn targets(&self, state: &FrameState) -> BallSet {
        self.could_be_on(&state.layout)
    }

    fn allows(&self, state: &FrameState, declaration: Declaration) -> bool {
        match declaration {
            Declaration::None => !self.after_red,
            // This is how a stroke played at a red, straight after a red, is owned up to.
            Declaration::Nominate(ball) if self.after_red => state.layout.objects().contains(ball),
            Declaration::Nominate(ball) if self.free_ball => {
                (state.layout.objects() - due_balls(&state.layout)).contains(ball)
            }
            _ => false,
        }
    }

    fn judge(&mut self, state: &mut FrameState, shot: &ShotResult, ruling: &mut Ruling) {
        let (terms, foul) = self.assess(state, shot, ruling);
        let is_last_ball = shot.before.objects() == BallSet::only(BLACK);
        let earlier = std::mem::replace(self, self.afresh());
        match foul {
            Some((foul, penalty)) if is_last_ball => {
                ruling.foul = Some(foul);
                ruling.penalise(state, penalty);
            }
            Some(foul) => self.punish(&earlier, &terms, foul, state, shot, ruling),
            None => self.credit(&terms, state, shot, ruling),
        }

        if is_last_ball && ruling.points + ruling.penalty > 0 {
            finish(state, ruling);
        } else {
            end_if_beaten(state, ruling);
        }
    }

    fn choose(&mut self, state: &mut FrameState, choice: Choice) {
        let (replacement, misses) = (self.replacement.take(), std::mem::take(&mut self.misses));
        self.free_ball &= choice == Choice::PlayOn;
        if matches!(choice, Choice::PlayAgain | Choice::Replace | Choice::PlaySecond) {
            state.pass_turn();
        }
        match (choice, replacement) {
            (Choice::Replace, Some(replacement)) => {
                replacement.restore(self, state);
                self.misses = misses;
            }
            (Choice::TakeBallInHand, _) => state.layout.take_in_hand(Area::Anywhere),
            (Choice::PlayFirst | Choice::PlaySecond, _) => self.first_at_black = Some(state.striker),
            _ => {}
        }
    }

    #[cfg(any(feature = "gui", test))]
    fn next_score(&self, state: &FrameState) -> Text {
        teaching::next_score(self, state)
    }

    #[cfg(any(feature = "gui", test))]
    fn shows(&self, term: Term, state: &FrameState, _last_ruling: Option<&Ruling>) -> bool {
        teaching::shows(self, term, &state.layout)
    }

    fn reminders(&self, state: &FrameState) -> Vec<Text> {
        let (touching, on) = (state.layout.touching(), self.targets(state));
        let mut reminders = Vec::new();
        if let Some(ball) = (touching & on).lowest().or(touching.lowest()) {
            let name = state.layout.game.name_of(ball);
            reminders.push(if !on.contains(ball) {
                text!("snooker-touching-not-on", ball = name)
            } else if self.allows(state, Declaration::Nominate(ball)) {
                text!("snooker-touching-if-nominated", ball = name)
            } else {
                text!("reminder-touching-counts", ball = name)
            });
        }
        if self.free_ball {
            reminders.push(text!("snooker-free-ball"));
        }
        reminders.extend(self.misses.warnings(self.has_six_reds));
        reminders
    }
}

impl Snooker {
    /// The referee with nothing remembered of the last stroke.
    fn afresh(&self) -> Self {
        Self { has_six_reds: self.has_six_reds, first_at_black: self.first_at_black, ..Self::default() }
    }

    fn could_be_on(&self, layout: &BallLayout) -> BallSet {
        if self.free_ball {
            layout.objects()
        } else if self.after_red {
            layout.objects() & COLOURS
        } else {
            due_balls(layout)
        }
    }

    /// Spots the colours that are due back, and finds the stroke's terms and its worst foul with the penalty.
    fn assess(&self, state: &mut FrameState, shot: &ShotResult, ruling: &mut Ruling) -> (Terms, Option<(Foul, u32)>) {
        let terms = Terms::new(self, shot);
        if let Some(ball) = terms.nominated {
            ruling.on = BallOn::Ball(ball);
        }
        let mut foul = terms.worst_foul(shot);
        let stay_down = if foul.is_none() && !self.after_red { terms.on } else { BallSet::EMPTY };
        spotting::spot_colours(&mut state.layout, (shot.gone() & COLOURS) - stay_down);
        if foul.is_none() && shot.potted.is_empty() {
            foul = terms.forbidden_snooker(&state.layout, self.has_six_reds);
        }
        (terms, foul)
    }

    /// Deals with a fair stroke.
    fn credit(&mut self, terms: &Terms, state: &mut FrameState, shot: &ShotResult, ruling: &mut Ruling) {
        if shot.potted.is_empty() {
            return state.pass_turn();
        }
        ruling.award(state, terms.points(shot.potted));
        ruling.remark = terms.free.map(|ball| Remark::FreeBall(ball).into());
        self.after_red = terms.on.meets(REDS);
    }

    /// Deals with a foul that does not end the frame on the black. `earlier` is the referee's state before it.
    fn punish(
        &mut self,
        earlier: &Self,
        terms: &Terms,
        (foul, penalty): (Foul, u32),
        state: &mut FrameState,
        shot: &ShotResult,
        ruling: &mut Ruling,
    ) {
        let offender = state.striker;
        let needed_penalties =
            points::are_penalties_needed(state, shot.before, offender, earlier.extra_points(shot.before));
        ruling.foul = Some(foul);
        ruling.penalise(state, penalty);
        let mut left = state.layout.clone();
        if shot.in_off || shot.is_out_of_time && shot.before.in_hand.is_some() {
            left.take_in_hand(Area::D);
        }
        let free_ball = snookered::is_snookered(&left, due_balls(&left));
        let extra = if free_ball { points::from_free_ball(&left) } else { 0 };
        let needs_penalties = points::are_penalties_needed(state, &left, offender.other(), extra);
        if shot.is_out_of_time {
            // A foul without a stroke is no miss, but neither does it end a run of them (S 3.14(e)).
            self.misses = earlier.misses;
        } else if !state.options.relaxed {
            self.misses = earlier.misses_after(terms, shot, needed_penalties || needs_penalties);
            ruling.miss = self.misses.is_running();
        }
        if self.misses.loses_frame() {
            return ruling.forfeit(state, Consequence::ThirdMiss);
        }

        state.pass_turn();
        state.layout = left;
        self.free_ball = free_ball;
        ruling.free_ball = free_ball;
        let is_fifth = self.has_six_reds && self.misses.is_at_six_red_limit();
        if is_fifth {
            ruling.lead_to(Consequence::FifthMiss);
        }
        let is_barred = needs_penalties || needed_penalties;
        if is_fifth && !is_barred {
            state.ask(&[Choice::PlayOn, Choice::PlayAgain, Choice::TakeBallInHand]);
        } else if self.misses.is_running() && !is_fifth {
            self.replacement = Some(Replacement::of(earlier, shot, &state.layout));
            state.ask(&[Choice::PlayOn, Choice::PlayAgain, Choice::Replace]);
        } else {
            state.ask(&[Choice::PlayOn, Choice::PlayAgain]);
        }
    }
}

/// Ends the frame after a pot or a foul on the last black, unless the scores are level.
fn finish(state: &mut FrameState, ruling: &mut Ruling) {
    if let Some(winner) = Player::ahead(state.scores) {
        state.turn = Turn::Over { winner };
        return;
    }
    ruling.lead_to(Consequence::BlackRespotted);
    spotting::respot_black(&mut state.layout);
    state.current_break = 0;
    state.striker = Player::BOTH[(state.next_draw().random::<u64>() % 2) as usize];
    state.ask(&[Choice::PlayFirst, Choice::PlaySecond]);
}
