//! The rules by which a hint is chosen on the practice table: any ball, a point a pot, and no in-off.

use super::{
    Area, BallOn, BallSet, Choice, Foul, Ruling,
    play::Play,
    referee::{Played, Referee},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Practice;

impl Referee for Practice {
    /// The balls are the player's own, and stay as they are.
    fn rack(&mut self, _play: &mut Play) {}

    fn ball_on(&self, _play: &Play) -> BallOn {
        BallOn::Any
    }

    fn targets(&self, play: &Play) -> BallSet {
        play.layout.objects()
    }

    fn judge(&mut self, play: &mut Play, played: &Played, ruling: &mut Ruling) {
        if played.in_off {
            ruling.foul = Some(Foul::InOff);
            play.layout.take_in_hand(Area::Anywhere);
        } else if played.report.first_hit.is_empty() {
            ruling.foul = Some(Foul::NoContact);
        } else {
            ruling.award(play, played.potted.len() as u32);
        }
        if ruling.points == 0 {
            play.pass_turn();
        }
    }

    /// No choice is ever given.
    fn choose(&mut self, _play: &mut Play, _choice: Choice) {}

    fn notices(&self, _play: &Play) -> Vec<String> {
        Vec::new()
    }
}
