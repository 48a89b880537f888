//! English billiards.

mod limits;

use self::limits::Run;
use super::{
    Area, BallOn, BallSet, Choice, Foul, Player, Ruling, Turn,
    layout::Layout,
    play::Play,
    referee::{Played, Referee},
    ruling::{Remark, Sequel},
};
use crate::table::snooker::{
    BAULK_X, BLACK_SPOT as SPOT, BLUE_SPOT as CENTRE, BROWN_SPOT, GREEN_SPOT, PINK_SPOT as PYRAMID, YELLOW_SPOT,
};

/// The red's index. Each player's cue ball has the player's own.
pub(crate) const RED: usize = 2;
const CANNON: u32 = 2;
const PENALTY: u32 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Billiards {
    pub run: Run,
    /// The striker's opponent pocketed their own ball with their last stroke.
    opponent_went_in: bool,
}

/// What potting a ball, or going in-off it, scores.
pub(super) fn value(ball: usize) -> u32 {
    if ball == RED { 3 } else { 2 }
}

pub(super) fn points_to_go(play: &Play, player: Player) -> u32 {
    play.options.billiards_target.saturating_sub(play.scores[player.index()])
}

impl Referee for Billiards {
    fn rack(&mut self, play: &mut Play) {
        play.layout.put(RED, SPOT);
        come_to_table(play);
    }

    fn ball_on(&self, _play: &Play) -> BallOn {
        BallOn::Any
    }

    fn targets(&self, play: &Play) -> BallSet {
        play.layout.objects()
    }

    fn judge(&mut self, play: &mut Play, played: &Played, ruling: &mut Ruling) {
        let report = played.report;
        let cannon = report.contacts().len() == 2;
        // Of two balls hit at once the lower index is the opponent's, which is what the rule wants.
        let in_off = report.first_hit.lowest().filter(|_| played.in_off).map_or(0, value);
        let hazards = played.potted.iter().map(value).sum::<u32>() + in_off;
        let points = hazards + if cannon { CANNON } else { 0 };

        ruling.miss = is_miss(played, &play.layout);
        if !ruling.miss {
            ruling.foul = foul(played, &play.layout).or_else(|| self.run.extend(play, report, cannon, hazards, points));
        }
        if ruling.foul.is_some() || points == 0 {
            self.end_visit(play, played, ruling);
        } else {
            ruling.award(play, points.min(points_to_go(play, play.striker)));
            ruling.remark = Some(Remark::Billiards { cannon, in_off: played.in_off });
            self.continue_break(play, played, points);
        }

        if let Some(winner) = Player::BOTH.into_iter().find(|&player| points_to_go(play, player) == 0) {
            play.turn = Turn::Over { winner };
        } else if ruling.foul.is_some() {
            play.ask(&[Choice::PlayOn, Choice::SpotBalls]);
        } else if !play.layout.touching().is_empty() {
            ruling.sequel = Some(Sequel::TouchingBallsSpotted);
            self.part_touching_balls(play);
        }
    }

    fn choose(&mut self, play: &mut Play, choice: Choice) {
        if choice == Choice::SpotBalls {
            play.layout.put(play.striker.other().index(), CENTRE);
            spot_balls(play);
        } else if !play.layout.touching().is_empty() {
            self.part_touching_balls(play);
        }
    }

    fn notices(&self, play: &Play) -> Vec<String> {
        let layout = &play.layout;
        let has_ball_in_baulk = layout.objects().iter().any(|ball| is_in_baulk(layout, ball));
        let from_hand = (layout.in_hand.is_some() && has_ball_in_baulk)
            .then(|| "From hand, a ball in baulk may be hit only after a cushion or ball outside it.".into());
        from_hand.into_iter().chain(self.run.warnings(play)).collect()
    }
}

impl Billiards {
    fn continue_break(&mut self, play: &mut Play, played: &Played, points: u32) {
        let only_potted_red = played.potted.contains(RED) && points == value(RED);
        let from_spot = only_potted_red && [SPOT, PYRAMID].contains(&played.before.position(RED));
        if self.run.count_spot_pot(from_spot) {
            play.layout.put_on_free_spot(RED, [CENTRE, PYRAMID, SPOT]);
        }
        spot_red(&mut play.layout);
        let opponent = play.striker.other().index();
        if self.run.is_at_hazard_limit() && self.opponent_went_in && !play.layout.is_up(opponent) {
            play.layout.put_on_free_spot(opponent, [BROWN_SPOT, YELLOW_SPOT, GREEN_SPOT]);
        }
        self.opponent_went_in &= !play.layout.is_up(opponent) && !played.potted.contains(opponent);
        come_to_table(play);
    }

    fn end_visit(&mut self, play: &mut Play, played: &Played, ruling: &mut Ruling) {
        if ruling.foul.is_some() || ruling.miss {
            ruling.penalise(play, PENALTY.min(points_to_go(play, play.striker.other())));
        }
        *self = Self { run: Run::default(), opponent_went_in: played.in_off };
        spot_red(&mut play.layout);
        play.pass_turn();
        come_to_table(play);
    }

    fn part_touching_balls(&mut self, play: &mut Play) {
        self.run.count_spot_pot(false);
        spot_balls(play);
    }
}

fn is_in_baulk(layout: &Layout, ball: usize) -> bool {
    layout.position(ball).x <= BAULK_X
}

/// Whether a stroke from hand met a ball in baulk, or ended there, without first touching anything outside.
fn stayed_in_baulk(played: &Played, after: &Layout) -> bool {
    let (before, report) = (played.before, played.report);
    let ended_in_baulk = match report.first_hit {
        BallSet::EMPTY => is_in_baulk(after, after.cue),
        first_hit => first_hit.iter().all(|ball| is_in_baulk(before, ball)),
    };
    before.in_hand.is_some() && !report.played_out && ended_in_baulk
}

/// Whether a stroke that hit nothing is excused, because it was properly played from hand with no ball to play at.
fn is_miss(played: &Played, after: &Layout) -> bool {
    let before = played.before;
    let is_direct_coup = played.in_off && !played.report.cushion_first;
    played.report.first_hit.is_empty()
        && before.in_hand.is_some()
        && before.objects().iter().all(|ball| is_in_baulk(before, ball))
        && !stayed_in_baulk(played, after)
        && !is_direct_coup
}

fn foul(played: &Played, after: &Layout) -> Option<Foul> {
    match played.report.pushed.lowest() {
        Some(ball) => Some(Foul::Push(ball)),
        None if stayed_in_baulk(played, after) => Some(Foul::NotPlayedOut),
        None if played.report.first_hit.is_empty() => Some(if played.in_off { Foul::InOff } else { Foul::NoContact }),
        None => None,
    }
}

/// Makes the striker's ball the cue ball, in hand if it is off the table.
fn come_to_table(play: &mut Play) {
    play.layout.cue = play.striker.index();
    if !play.layout.is_up(play.layout.cue) {
        play.layout.take_in_hand(Area::D);
    }
}

fn spot_red(layout: &mut Layout) {
    if !layout.is_up(RED) {
        layout.put_on_free_spot(RED, [SPOT, PYRAMID, CENTRE]);
    }
}

/// Red to the Spot, the opponent's ball to the Centre if it is on the table, and the striker in hand.
fn spot_balls(play: &mut Play) {
    let opponent = play.striker.other().index();
    play.layout.put(RED, SPOT);
    if play.layout.is_up(opponent) {
        play.layout.put(opponent, CENTRE);
    }
    play.layout.take_in_hand(Area::D);
}
