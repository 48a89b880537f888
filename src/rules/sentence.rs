//! Rulings in words.

use super::{
    BallOn, BallSet, Foul, Ruling,
    ruling::{Consequence, LagResult, Remark},
};
use crate::text::list;

impl Ruling {
    /// The ruling as one plain sentence, given the players' names.
    pub fn sentence(&self, names: &[impl AsRef<str>; 2]) -> String {
        let names = names.each_ref().map(AsRef::as_ref);
        let (striker, opponent) = (names[self.striker.index()], names[self.striker.other().index()]);
        if self.remark == Some(Remark::NoStroke) {
            let ending = match self.winner {
                Some(winner) => format!("{} wins the {}", names[winner.index()], self.game.spec().words.frame),
                None if self.consequence == Some(Consequence::SuddenDeath) => {
                    "the scores are level, so the blue decides".into()
                }
                None => "the scores are level, so the game is drawn".into(),
            };
            return format!("Time is up: {ending}.");
        }
        let mut sentence = match self.foul {
            Some(foul) if self.remark == Some(Remark::IllegalBreak) => {
                format!("Foul and an illegal break: {}; {opponent} chooses", self.offence(foul))
            }
            Some(foul) => format!("{}: {}", self.call(striker, opponent), self.offence(foul)),
            None => self.account(striker, opponent),
        };
        let consequence = self.consequence.and_then(consequence_clause);
        let ending = match (consequence, self.winner.map(|winner| names[winner.index()])) {
            (Some(reason), Some(winner)) => {
                format!("; {reason}, so {winner} wins the {}", self.game.spec().words.frame)
            }
            (None, Some(winner)) => format!("; {winner} wins the {}", self.game.spec().words.frame),
            (Some(consequence), None) => format!("; {consequence}"),
            (None, None) => String::new(),
        };
        sentence += if self.free_ball { "; free ball" } else { "" };
        sentence + &ending + "."
    }

    fn call(&self, striker: &str, opponent: &str) -> String {
        let call = if self.miss { "Foul and a miss" } else { "Foul" };
        match self.penalty {
            0 if self.consequence == Some(Consequence::BallInHand) => format!("{call}, ball in hand to {opponent}"),
            0 if self.consequence == Some(Consequence::FreeShot) => format!("{call}, a free shot to {opponent}"),
            0 if self.deducted > 0 => format!("{call}, {striker} loses {}", self.deducted),
            0 => call.into(),
            penalty if self.consequence == Some(Consequence::BallInHand) => {
                format!("{call}, {penalty} and ball in hand to {opponent}")
            }
            penalty => format!("{call}, {penalty} to {opponent}"),
        }
    }

    fn offence(&self, foul: Foul) -> String {
        let name = |ball| self.game.spec().ball_name(ball);
        let words = &self.game.spec().words;
        match foul {
            Foul::NoContact if words.names_ball_missed => format!("hit nothing, {}", self.what_was_on()),
            Foul::NoContact => "hit nothing".into(),
            Foul::WrongBall(ball) => format!("hit {} first, {}", name(ball), self.what_was_on()),
            Foul::HitTogether(ball) => format!("hit {} at the same instant as the ball on", name(ball)),
            Foul::InOff => words.in_off.into(),
            Foul::WrongPot(ball) => format!("potted {}, {}", name(ball), self.what_was_on()),
            Foul::Push(ball) => format!("{} {}", words.push, name(ball)),
            Foul::SnookerBehind(ball) => format!("laid a snooker behind {}, the ball nominated", name(ball)),
            Foul::Jump(ball) => format!("jumped over {}", name(ball)),
            Foul::OffTable(ball) => format!("forced {} off the table", name(ball)),
            Foul::NoRail => "no ball reached a rail after the contact".into(),
            Foul::WeakBreak => "fewer than four balls reached a rail on the break".into(),
            Foul::NotPlayedOut => words.not_played_out.into(),
            Foul::Time => "the shot clock ran out".into(),
            Foul::NoCushion => "no ball dropped or met a cushion".into(),
            Foul::ShortBreak => "fewer than two balls passed the middle pockets on the break".into(),
            Foul::OpeningBreak => "the opening break did not send the cue ball and two others to a rail".into(),
            Foul::IntoCushion => "played into a cushion that the cue ball was touching".into(),
            Foul::StayedInZone => "a second cannon in the corner drove neither ball out".into(),
            Foul::HazardLimit => "a sixteenth hazard in a row".into(),
            Foul::CannonLimit => "a seventy-sixth cannon in a row".into(),
            Foul::NoBaulkCrossing => "passed a hundred without crossing the baulk line".into(),
        }
    }

    fn what_was_on(&self) -> String {
        match self.on {
            BallOn::Red => "red was on".into(),
            BallOn::AnyColour => "no colour was nominated".into(),
            BallOn::Ball(ball) => format!("{} was on", self.game.spec().ball_name(ball)),
            BallOn::Group(group) => format!("{} were on", self.game.spec().group_name(group)),
            BallOn::OpenTable => "the table was open".into(),
            BallOn::Any => "any ball was on".into(),
        }
    }

    /// What happened in a stroke that was no foul.
    fn account(&self, striker: &str, opponent: &str) -> String {
        let (points, potted) = (self.points, self.names_of(self.potted));
        let (game, pockets) = (self.game.spec(), self.game.spec().words.pots);
        let to_play = if self.winner.is_none() && self.consequence.is_none() {
            format!("; {opponent} to play")
        } else {
            String::new()
        };
        match self.remark {
            Some(Remark::FreeBall(ball)) => {
                format!(
                    "{striker} pots {potted} for {points}, with {} as the free ball",
                    self.game.spec().ball_name(ball)
                )
            }
            Some(Remark::TookGroup(group)) => {
                format!("{striker} {pockets} {potted} and takes {}", game.group_name(group))
            }
            Some(Remark::WrongfulPot) => {
                format!("{striker} pockets {potted}, but not as called; {opponent} chooses who shoots")
            }
            Some(Remark::StillOpen) => {
                format!("{striker} pockets {potted}, but hit the other group first, so the table stays open{to_play}")
            }
            Some(Remark::FreeShot) if self.potted.is_empty() => {
                format!("{striker} plays the free shot, and the visit follows")
            }
            Some(Remark::FreeShot) => format!("{striker} pots {potted} with the free shot, and the visit follows"),
            Some(Remark::Carom { cushions, .. }) if points > 0 && game.cushions_for_a_point > 0 => {
                format!("{striker} scores, off {cushions} cushions")
            }
            Some(Remark::Carom { .. }) if points > 0 => format!("{striker} scores with a cannon"),
            Some(Remark::Carom { balls, cushions }) => {
                let failing = match (balls, cushions) {
                    (0, _) => "hits neither ball".into(),
                    (1, _) => "misses the second ball".into(),
                    (_, 0) => "meets the second ball before any cushion".into(),
                    (_, 1) => "meets the second ball after only one cushion".into(),
                    _ => format!("meets the second ball after only {cushions} cushions"),
                };
                format!("{striker} {failing}{to_play}")
            }
            Some(Remark::Blue) if points > 0 => format!("{striker} pots the blue{to_play}"),
            Some(Remark::Blue) => format!("{striker} does not pot the blue cleanly{to_play}"),
            Some(Remark::Lag { millimetres, result }) => {
                let lag = millimetres.map_or("plays a bad lag".into(), |gap| format!("lags to {gap} mm"));
                match result {
                    LagResult::ToBeat => format!("{striker} {lag}; {opponent} to lag"),
                    LagResult::Won => format!("{striker} {lag}, wins it, and chooses who breaks"),
                    LagResult::Lost => format!("{striker} {lag}; {opponent} wins it, and chooses who breaks"),
                    LagResult::Again => format!("{striker} {lag} too, so they lag again"),
                }
            }
            Some(Remark::NoStroke) => format!("{striker} does not play"),
            Some(Remark::Safety) => format!("{striker} plays a safety{to_play}"),
            Some(Remark::NotAsCalled) => format!("{striker} pockets {potted}, but not as called{to_play}"),
            Some(Remark::OpponentsBall) => format!("{striker} pockets {potted}, of the other group{to_play}"),
            Some(Remark::IllegalBreak) => {
                format!("Illegal break: nothing dropped and fewer than four balls reached a rail; {opponent} chooses")
            }
            Some(Remark::UnderThreeBalls) => {
                format!("Illegal break: fewer than three balls dropped or passed the head string; {opponent} chooses")
            }
            Some(Remark::PushOut) => format!("{striker} pushes out; {opponent} chooses who shoots"),
            Some(Remark::Billiards { cannon, in_off }) => {
                let pots = self.potted.iter().map(|ball| format!("a pot {}", self.game.spec().ball_name(ball)));
                let cannon = cannon.then(|| "a cannon".into());
                let scores = cannon.into_iter().chain(pots).chain(in_off.then(|| "an in-off".into()));
                format!("{striker} scores {points} with {}", list(scores.collect()))
            }
            None if self.miss => format!("A miss, {} to {opponent}: hit nothing from hand", self.penalty),
            None if !self.game.spec().counts_points() && self.potted.is_empty() => {
                format!("{striker} {pockets} nothing{to_play}")
            }
            None if !self.game.spec().counts_points() => format!("{striker} {pockets} {potted}"),
            None if points == 0 => format!("{striker} does not score{to_play}"),
            None => format!("{striker} {pockets} {potted} for {points}"),
        }
    }

    pub(super) fn names_of(&self, balls: BallSet) -> String {
        let mut names: Vec<String> = balls.iter().map(|ball| self.game.spec().ball_name(ball)).collect();
        // Only blackball has more than one yellow.
        let has_yellows = self.game.spec().ball_ids.contains(&"yellow2");
        for colour in ["red", "yellow"].into_iter().take(1 + usize::from(has_yellows)) {
            match names.extract_if(.., |name| name == colour).count() {
                0 => {}
                1 => names.push(format!("a {colour}")),
                count => names.push(format!("{count} {colour}s")),
            }
        }
        list(names)
    }
}

fn consequence_clause(consequence: Consequence) -> Option<&'static str> {
    Some(match consequence {
        Consequence::BallInHand | Consequence::FreeShot => return None,
        Consequence::BlackOnBreak => "the black went down on the break, so the balls are racked again",
        Consequence::BlackOnFoul => "the black went down on a foul",
        Consequence::BlackTooSoon => "the black went down before the group was cleared",
        Consequence::NoLegalShot => "no ball on can be reached, so the balls are racked again",
        Consequence::TenSpotted => "the 10 wins only as the last ball, so it is spotted",
        Consequence::ThirdFoulRerack => "that is a third foul in a row, which costs 15 more and an opening break",
        Consequence::FourteenRacked => "fourteen are racked",
        Consequence::LastBallMoved => "fourteen are racked, and the last ball is spotted out of their way",
        Consequence::CueBallMoved => "fourteen are racked, and the cue ball is moved out of their way",
        Consequence::FifteenRacked => "all fifteen are racked",
        Consequence::LastInning => "that is the target, so the other player has one inning to draw level",
        Consequence::OpeningPosition => "the balls go back to the opening position",
        Consequence::Drawn => "both have reached the target, so the game is drawn",
        Consequence::Time => "time is up",
        Consequence::DrawnAtTime => "time is up with the scores level, so the game is drawn",
        Consequence::SuddenDeath => "the scores are level, so the blue decides",
        Consequence::ThirdMiss => "that is a third miss with a full ball to hit",
        Consequence::FifthMiss => "after a fifth miss the balls are not replaced",
        Consequence::BlackRespotted => "the scores are level, so the black is re-spotted",
        Consequence::BlackCannotMatter => "the black cannot close the gap",
        Consequence::EightOnBreak => "the 8 on the break neither wins nor loses",
        Consequence::EightOnFoul => "the 8 went down on a foul",
        Consequence::EightOffTable => "the 8 left the table",
        Consequence::EightTooSoon => "the 8 went down before the group was cleared",
        Consequence::EightNotAsCalled => "the 8 was not called in that pocket",
        Consequence::ThirdFoul => "that is a third foul in a row",
        Consequence::TouchingBallsSpotted => "the cue ball is touching, so the balls are spotted",
        Consequence::Stalemate => "the stalemate stands, so play starts again",
    })
}

mod transition {
    use crate::{
        i18n::{Text, ToText},
        rules::{spec::*, *},
    };

    macro_rules! english {
        ($($kind:ty => $words:expr,)*) => {$(
            impl ToText for $kind {
                fn to_text(&self) -> Text {
                    let words: fn(&Self) -> String = $words;
                    Text::verbatim(words(self))
                }
            }
        )*};
    }

    english! {
        Variant => |variant| variant.title().into(),
        Choice => |choice| choice.label().into(),
        Discipline => |discipline| discipline.titles().0.into(),
        OptionSwitch => |(OptionSwitch::Flag { label, .. } | OptionSwitch::Number { label, .. })| (*label).into(),
        NotAllowed => ToString::to_string,
        ArrangementError => ToString::to_string,
        UnknownName => ToString::to_string,
    }

    impl Discipline {
        pub fn high_break_title(self) -> Text {
            Text::verbatim(self.titles().1)
        }
    }

    impl OptionSwitch {
        pub fn number_choices(&self) -> Vec<(u32, Text)> {
            let Self::Number { values, zero, .. } = self else { return Vec::new() };
            values
                .iter()
                .map(|&value| (value, if value == 0 { Text::verbatim(zero) } else { Text::verbatim(value) }))
                .collect()
        }
    }

    impl GameSpec {
        pub fn points_run_out(&self) -> bool {
            self.strategy == Strategy::BuildBreaks
        }

        pub fn refills_rack(&self) -> bool {
            self.strategy == Strategy::RunRacks
        }

        pub fn break_is_an_advantage(&self) -> bool {
            !matches!(self.strategy, Strategy::RunRacks | Strategy::HazardsAndCannons)
        }

        pub fn strokes_are_easy(&self) -> bool {
            match self.strategy {
                Strategy::ClearBalls | Strategy::RunRacks => true,
                Strategy::Cannons => self.cushions_for_a_point == 0,
                _ => false,
            }
        }

        pub fn name_of(&self, ball: usize) -> Text {
            Text::verbatim(self.ball_name(ball))
        }

        pub fn definite_name_of(&self, ball: usize) -> Text {
            Text::verbatim(format!("the {}", self.ball_name(ball).trim_start_matches("the ")))
        }

        pub fn name_of_group(&self, group: Group) -> Text {
            Text::verbatim(self.group_name(group))
        }

        pub fn remaining_heading(&self) -> Text {
            Text::verbatim(self.words.remaining)
        }
    }

    impl Frame {
        pub(crate) fn status_text(&self) -> Text {
            Text::verbatim(self.status())
        }

        pub(crate) fn reminders(&self) -> Vec<Text> {
            self.notices().into_iter().map(Text::verbatim).collect()
        }
    }

    impl Declaration {
        pub(crate) fn text(self, variant: Variant) -> Option<Text> {
            self.label(variant).map(Text::verbatim)
        }
    }

    impl Ruling {
        pub(crate) fn text(&self, names: &[&str; 2]) -> Text {
            Text::verbatim(self.sentence(names))
        }
    }
}
