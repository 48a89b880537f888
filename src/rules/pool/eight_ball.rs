//! WPA 8-ball.

use super::{cue_ball_foul, frozen_ball_notice, give_ball_in_hand, is_weak_break, spot, standard_foul};
use crate::{
    rules::{
        Area, BallOn, BallSet, Choice, Declaration, Group, Player, Ruling, Turn,
        layout::Layout,
        play::Play,
        rack,
        referee::{Played, Referee},
        ruling::{Remark, Sequel},
    },
    table::pool::{BALL_RADIUS, FOOT_SPOT},
};

const EIGHT: usize = 8;
/// Places in the triangle, counted row by row from the apex.
const MIDDLE: usize = 4;
const BACK_CORNERS: [usize; 2] = [10, 14];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::rules) struct EightBall {
    /// The first player's group, once the table is no longer open.
    first_group: Option<Group>,
}

impl Referee for EightBall {
    fn rack(&mut self, play: &mut Play) {
        *self = Self::default();
        play.wipe();
        let random = &mut play.next_draw();
        let mut groups = Group::BOTH.map(|group| group.balls().iter().collect::<Vec<_>>());
        let mut corners = groups.each_mut().map(|group| rack::draw(group, random)).to_vec();
        let mut others = groups.concat();
        for (index, place) in rack::places(FOOT_SPOT, BALL_RADIUS, &[1, 2, 3, 4, 5], random).into_iter().enumerate() {
            let ball = match index {
                MIDDLE => EIGHT,
                _ if BACK_CORNERS.contains(&index) => rack::draw(&mut corners, random),
                _ => rack::draw(&mut others, random),
            };
            play.layout.put(ball, place);
        }
        play.layout.take_in_hand(Area::Kitchen);
    }

    fn ball_on(&self, play: &Play) -> BallOn {
        match self.group(play.striker) {
            None if play.is_break_off => BallOn::Any,
            None => BallOn::OpenTable,
            Some(group) if play.layout.objects().meets(group.balls()) => BallOn::Group(group),
            Some(_) => BallOn::Ball(EIGHT),
        }
    }

    fn targets(&self, play: &Play) -> BallSet {
        if play.is_break_off { play.layout.objects() } else { self.legal_balls(&play.layout, play.striker) }
    }

    fn allows(&self, play: &Play, declaration: Declaration) -> bool {
        match declaration {
            Declaration::None => play.is_break_off || play.options.relaxed,
            Declaration::Safety => !play.is_break_off,
            Declaration::Call { ball, .. } => {
                !self.allows(play, Declaration::None) && self.targets(play).contains(ball)
            }
            _ => false,
        }
    }

    fn judge(&mut self, play: &mut Play, played: &Played, ruling: &mut Ruling) {
        if played.was_break_off {
            self.judge_break(play, played, ruling);
        } else {
            self.judge_shot(play, played, ruling);
        }
    }

    fn choose(&mut self, play: &mut Play, choice: Choice) {
        match choice {
            Choice::BreakAgain | Choice::OpponentBreaks => {
                play.breaker = if choice == Choice::BreakAgain { play.striker } else { play.striker.other() };
                self.rack(play);
            }
            Choice::TakeBallInHand => {
                play.layout.take_in_hand(Area::Kitchen);
                self.offer_to_spot_nearest(play);
            }
            Choice::SpotEight => self.offer_to_spot_nearest(play),
            Choice::SpotNearest => {
                let x = |ball| play.layout.position(ball).x;
                if let Some(nearest) = self.targets(play).iter().max_by(|&a, &b| x(a).total_cmp(&x(b))) {
                    spot(&mut play.layout, nearest);
                }
            }
            _ => {}
        }
    }

    fn notices(&self, play: &Play) -> Vec<String> {
        let must_cross = play.layout.in_hand == Some(Area::Kitchen) && !play.is_break_off;
        let crossing = must_cross.then(|| "The cue ball must cross the head string before it hits a ball.".into());
        frozen_ball_notice(&play.layout).into_iter().chain(crossing).collect()
    }
}

impl EightBall {
    pub fn group(&self, player: Player) -> Option<Group> {
        self.first_group.map(|group| if player == Player::First { group } else { group.other() })
    }

    /// The balls that a player may hit first or call, after the break.
    fn legal_balls(&self, layout: &Layout, player: Player) -> BallSet {
        let up = layout.objects();
        match self.group(player) {
            Some(group) if up.meets(group.balls()) => up & group.balls(),
            Some(_) => up & BallSet::only(EIGHT),
            None if Group::BOTH.iter().all(|group| up.meets(group.balls())) => up.without(EIGHT),
            // A group that is already down may be claimed, to play the 8.
            None => up,
        }
    }

    fn judge_break(&self, play: &mut Play, played: &Played, ruling: &mut Ruling) {
        ruling.foul = cue_ball_foul(played);
        let eight_dropped = played.potted.contains(EIGHT);
        if eight_dropped {
            ruling.sequel = Some(Sequel::EightOnBreak);
            spot(&mut play.layout, EIGHT);
        }
        if ruling.foul.is_none() {
            ruling.award(play, played.potted.without(EIGHT).len() as u32);
        }
        if ruling.foul.is_some() || played.potted.is_empty() {
            play.pass_turn();
        }
        if played.in_off || eight_dropped && ruling.foul.is_some() {
            play.layout.take_in_hand(Area::Kitchen);
        }

        if eight_dropped {
            play.ask(&[Choice::SpotEight, Choice::BreakAgain]);
        } else if is_weak_break(played) {
            ruling.remark = Some(Remark::IllegalBreak);
            play.ask(match played.in_off {
                true => &[Choice::TakeBallInHand, Choice::BreakAgain, Choice::OpponentBreaks],
                false => &[Choice::PlayOn, Choice::BreakAgain, Choice::OpponentBreaks],
            });
        } else if played.in_off {
            ruling.sequel = Some(Sequel::BallInHand);
            self.offer_to_spot_nearest(play);
        } else if ruling.foul.is_some() {
            play.ask(&[Choice::PlayOn, Choice::TakeBallInHand]);
        }
    }

    fn offer_to_spot_nearest(&self, play: &mut Play) {
        let is_in_kitchen = |ball| Area::Kitchen.contains(play.layout.position(ball));
        if play.layout.in_hand == Some(Area::Kitchen) && self.targets(play).iter().all(is_in_kitchen) {
            play.ask(&[Choice::SpotNearest, Choice::PlayOn]);
        }
    }

    fn judge_shot(&mut self, play: &mut Play, played: &Played, ruling: &mut Ruling) {
        let legal = self.legal_balls(played.before, play.striker);
        let first_allowed = match played.declaration.ball() {
            Some(EIGHT) => BallSet::only(EIGHT),
            Some(_) => legal.without(EIGHT),
            None => legal,
        };
        ruling.foul = standard_foul(played, first_allowed);
        let made = match played.declaration {
            Declaration::Call { ball, pocket } if play.layout.balls[ball].pocket == Some(pocket) => BallSet::only(ball),
            Declaration::None if play.options.relaxed => played.potted & legal,
            _ => BallSet::EMPTY,
        };

        if played.potted.contains(EIGHT) {
            return match ruling.foul {
                Some(_) => ruling.forfeit(play, Sequel::EightOnFoul),
                None if !legal.contains(EIGHT) => ruling.forfeit(play, Sequel::EightTooSoon),
                None if !made.contains(EIGHT) => ruling.forfeit(play, Sequel::EightNotAsCalled),
                None => {
                    ruling.award(play, 1);
                    play.turn = Turn::Over { winner: play.striker };
                }
            };
        }
        if ruling.foul.is_some() {
            return give_ball_in_hand(play, Area::Anywhere, ruling);
        }
        // With no call and both groups down, the ball that was played at decides.
        let Some(group) = (made & played.report.first_hit).lowest().or(made.lowest()).and_then(Group::of) else {
            ruling.remark = match played.declaration {
                Declaration::Safety => Some(Remark::Safety),
                _ if played.potted.is_empty() => None,
                _ if play.options.relaxed => Some(Remark::OpponentsBall),
                _ => Some(Remark::NotAsCalled),
            };
            return play.pass_turn();
        };
        if self.first_group.is_none() {
            self.first_group = Some(if play.striker == Player::First { group } else { group.other() });
            ruling.remark = Some(Remark::TookGroup(group));
        }
        ruling.award(play, (played.potted & group.balls()).len() as u32);
    }
}
