//! WPA 9-ball.

use glam::DVec2;

use super::{cue_ball_foul, frozen_ball_notice, give_ball_in_hand, is_weak_break, spot, standard_foul};
use crate::{
    rules::{
        Area, BallOn, BallSet, Choice, Declaration, Foul, Ruling, Turn,
        play::Play,
        rack,
        referee::{Played, Referee},
        ruling::{Remark, Sequel},
    },
    table::pool::{BALL_RADIUS, FOOT_SPOT},
};

const NINE: usize = 9;
/// Places in the diamond, counted row by row.
const APEX: usize = 0;
const MIDDLE: usize = 4;
const FOULS_TO_LOSE: u8 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::rules) struct NineBall {
    /// Each player's run of fouls.
    pub fouls: [u8; 2],
    may_push_out: bool,
}

impl Referee for NineBall {
    fn rack(&mut self, play: &mut Play) {
        *self = Self::default();
        play.wipe();
        let random = &mut play.next_draw();
        let apex = FOOT_SPOT - DVec2::X * (2.0 * rack::row_spacing(BALL_RADIUS));
        let mut others: Vec<usize> = (2..NINE).collect();
        for (index, place) in rack::places(apex, BALL_RADIUS, &[1, 2, 3, 2, 1], random).into_iter().enumerate() {
            let ball = match index {
                APEX => 1,
                MIDDLE => NINE,
                _ => rack::draw(&mut others, random),
            };
            play.layout.put(ball, place);
        }
        play.layout.take_in_hand(Area::Kitchen);
    }

    fn ball_on(&self, play: &Play) -> BallOn {
        BallOn::Ball(play.layout.objects().lowest().unwrap_or(NINE))
    }

    fn targets(&self, play: &Play) -> BallSet {
        BallSet::of(play.layout.objects().lowest())
    }

    fn allows(&self, _play: &Play, declaration: Declaration) -> bool {
        declaration == Declaration::None || declaration == Declaration::PushOut && self.may_push_out
    }

    fn judge(&mut self, play: &mut Play, played: &Played, ruling: &mut Ruling) {
        ruling.foul = foul(played);
        let fouls = &mut self.fouls[play.striker.index()];
        *fouls = if ruling.foul.is_some() { *fouls + 1 } else { 0 };
        self.may_push_out = played.was_break_off && ruling.foul.is_none();
        if ruling.foul.is_none() {
            ruling.remark = handed_over(play, played);
        }

        let nine_dropped = played.potted.contains(NINE);
        if nine_dropped && (ruling.foul.is_some() || ruling.remark.is_some()) {
            spot(&mut play.layout, NINE);
        }
        if *fouls == FOULS_TO_LOSE {
            ruling.forfeit(play, Sequel::ThirdFoul);
        } else if ruling.foul.is_some() {
            give_ball_in_hand(play, Area::Anywhere, ruling);
        } else if ruling.remark.is_some() {
            play.pass_turn();
            play.ask(&[Choice::PlayOn, Choice::PlayAgain]);
        } else if played.potted.is_empty() {
            play.pass_turn();
        } else {
            ruling.award(play, played.potted.len() as u32);
            if nine_dropped {
                play.turn = Turn::Over { winner: play.striker };
            }
        }
    }

    fn choose(&mut self, play: &mut Play, choice: Choice) {
        if choice == Choice::PlayAgain {
            play.pass_turn();
        } else {
            self.may_push_out = false;
        }
    }

    fn notices(&self, play: &Play) -> Vec<String> {
        let on_two = self.fouls[play.striker.index()] == FOULS_TO_LOSE - 1;
        let warning = on_two.then(|| "Warning: on two fouls, and a third will lose the rack.".into());
        let push_out = self.may_push_out.then(|| "You may push out.".into());
        [warning, push_out, frozen_ball_notice(&play.layout)].into_iter().flatten().collect()
    }
}

fn foul(played: &Played) -> Option<Foul> {
    if played.declaration == Declaration::PushOut {
        return cue_ball_foul(played);
    }
    match standard_foul(played, BallSet::of(played.before.objects().lowest())) {
        None | Some(Foul::NoRail) if played.was_break_off && is_weak_break(played) => Some(Foul::WeakBreak),
        foul => foul,
    }
}

/// Why a shot that was no foul still lets the opponent choose who shoots.
fn handed_over(play: &Play, played: &Played) -> Option<Remark> {
    if played.declaration == Declaration::PushOut {
        return Some(Remark::PushOut);
    }
    let is_soft = (played.potted | played.report.passed_head_string).len() < 3;
    (played.was_break_off && play.options.three_ball_rule && is_soft).then_some(Remark::UnderThreeBalls)
}
