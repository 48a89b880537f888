//! What a referee adds to a ruling. It follows from the frame, so it is not stored.

use super::{BallOn, BallSet, Foul, Frame, Player, Ruling, ruling::Remark};
use crate::text::capitalised;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Footnotes {
    /// A red was hit with no colour nominated.
    played_reds_running: bool,
    /// The cue ball dropped, and the ruling was for something else.
    went_in_off: bool,
    /// Balls that dropped without scoring: those put back, and those that the ruling does not name.
    spotted: BallSet,
    dropped: BallSet,
    /// Balls forced off the table that the ruling does not name, and of all of them, those put back.
    also_off: BallSet,
    replaced: BallSet,
    /// The total of the break that has just ended.
    ended_break: Option<(Player, u32)>,
    /// Who requires snookers and how many, if that is news.
    snookers: Option<(Player, u32)>,
}

impl Footnotes {
    pub fn on_stroke(before: &Frame, went_in_off: bool, ruling: &Ruling, after: &Frame) -> Self {
        let is_racked_again = after.is_break_off() || after.is_lag() || ruling.remark == Some(Remark::Blue);
        let unscored = if ruling.points == 0 && ruling.winner.is_none() && !is_racked_again {
            ruling.potted
        } else {
            BallSet::EMPTY
        };
        let spotted = unscored.filter(|ball| after.balls()[ball].is_on_table());
        let named = match (ruling.foul, ruling.remark) {
            (Some(Foul::WrongPot(ball)), _) => BallSet::only(ball),
            (
                None,
                Some(
                    Remark::NotAsCalled
                    | Remark::OpponentsBall
                    | Remark::WrongfulPot
                    | Remark::StillOpen
                    | Remark::FreeShot,
                )
                | None,
            ) => unscored,
            _ => BallSet::EMPTY,
        };
        let required = |frame: &Frame, player| (player, frame.snookers_required(player));
        let is_news = |&(player, count): &(Player, u32)| count > 0 && (player, count) != required(before, player);
        let total = before.current_break() + ruling.points;
        Self {
            played_reds_running: ruling.on == BallOn::AnyColour && matches!(ruling.foul, Some(Foul::WrongBall(_))),
            went_in_off: went_in_off && ruling.points == 0 && ruling.foul != Some(Foul::InOff),
            spotted,
            dropped: unscored - spotted - named,
            also_off: ruling.off_table.filter(|ball| !before.is_lag() && ruling.foul != Some(Foul::OffTable(ball))),
            replaced: ruling.off_table.without(before.cue_ball()).filter(|ball| {
                after.balls()[ball].is_on_table()
                    && (ball != after.cue_ball() || !after.table().has_pockets())
                    && !is_racked_again
            }),
            ended_break: (!ruling.stays && total > 0 && ruling.remark != Some(Remark::Blue))
                .then_some((ruling.striker, total)),
            snookers: Player::BOTH
                .map(|player| required(after, player))
                .into_iter()
                .find(is_news)
                .filter(|_| after.outcome().is_none()),
        }
    }

    /// Only what happened in the stroke, which stays true however play has moved on.
    pub fn of_the_stroke(self) -> Self {
        Self { ended_break: None, snookers: None, ..self }
    }

    /// A sentence for each.
    pub fn sentences(&self, ruling: &Ruling, names: &[&str; 2]) -> Vec<String> {
        let balls = |balls: BallSet, for_one: &str, for_many: &str| {
            let ending = if balls.len() == 1 { for_one } else { for_many };
            (!balls.is_empty()).then(|| format!("{} {ending}.", capitalised(&ruling.names_of(balls))))
        };
        let snookers = self.snookers.map(|(player, count)| {
            let snookers = if count == 1 { "a snooker".to_owned() } else { format!("{count} snookers") };
            format!("{} requires {snookers}.", names[player.index()])
        });
        let all = [
            self.played_reds_running.then(|| "Playing at a red straight after a red costs 7.".to_owned()),
            self.went_in_off.then(|| "The cue ball went in.".to_owned()),
            balls(self.dropped, "dropped", "dropped"),
            balls(self.spotted, "dropped and is spotted", "dropped and are spotted"),
            balls(self.also_off, "left the table", "left the table"),
            balls(self.replaced, "is spotted", "are spotted"),
            self.ended_break.and_then(|(player, total)| ruling.game.spec().break_total(names[player.index()], total)),
            snookers,
        ];
        all.into_iter().flatten().collect()
    }
}
