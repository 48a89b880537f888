//! A position set up by hand, for the referee to take over.

use glam::DVec2;
use thiserror::Error;

use super::{
    Area, Conditions, Frame, Group, NotAllowed, Options, Player, Reason, Variant, conditions::MAX_POINTS,
    state::FrameState,
};
use crate::{
    i18n::{Text, ToText, text},
    physics::{SetupError, check_balls},
    table::Table,
};

/// A position in mid-frame. Start from [`Arrangement::new`], change fields, and give it to [`Frame::from_arrangement`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Arrangement {
    /// The game.
    pub variant: Variant,
    /// The rules agreed.
    pub options: Options,
    /// The table.
    pub table: Table,
    /// The [id](Variant::ball_id) and centre of each ball that is on the table.
    pub balls: Vec<(String, DVec2)>,
    /// Who is to play.
    pub striker: Player,
    /// Each player's points so far.
    pub scores: [u32; 2],
    /// Where the striker may move the cue ball, if it is in hand.
    pub in_hand: Option<Area>,
    /// At snooker, whether the striker has just potted a red and is on a colour.
    pub on_colour: bool,
    /// In a game with groups, the striker's, unless the table is open.
    pub group: Option<Group>,
}

/// Why an [`Arrangement`] cannot be refereed.
#[derive(Clone, Debug, Error, PartialEq)]
#[non_exhaustive]
pub enum ArrangementError {
    /// The game has no ball with this id.
    #[error("{}", self.to_text())]
    UnknownBall(String),
    /// This ball is listed twice.
    #[error("{}", self.to_text())]
    RepeatedBall(String),
    /// The frame cannot go on without this ball.
    #[error("{}", self.to_text())]
    MissingBall(String),
    /// Balls overlap, or one is off the table. They are named by their index in the game.
    #[error(transparent)]
    Placement(#[from] SetupError),
    /// The table does not suit the game, or the rules allow no such position.
    #[error(transparent)]
    NotAllowed(#[from] NotAllowed),
}

impl ToText for ArrangementError {
    fn to_text(&self) -> Text {
        match self {
            Self::UnknownBall(id) => text!("arrangement-unknown-ball", id = format!("{id:?}")),
            Self::RepeatedBall(id) => text!("arrangement-repeated-ball", id = format!("{id:?}")),
            Self::MissingBall(id) => text!("arrangement-missing-ball", id = format!("{id:?}")),
            Self::Placement(error) => error.to_text(),
            Self::NotAllowed(error) => error.to_text(),
        }
    }
}

impl Arrangement {
    /// The first player's visit at nil all on the game's own table, with only these balls up.
    pub fn new(variant: Variant, balls: impl IntoIterator<Item = (impl Into<String>, DVec2)>) -> Self {
        Self {
            variant,
            options: Options::default(),
            table: variant.table(),
            balls: balls.into_iter().map(|(id, place)| (id.into(), place)).collect(),
            striker: Player::First,
            scores: [0; 2],
            in_hand: None,
            on_colour: false,
            group: None,
        }
    }
}

impl Frame {
    /// A frame that stands at a position.
    ///
    /// ```
    /// use screwback::{DVec2, rules::{Arrangement, BallOn, Frame, Variant}};
    ///
    /// let balls = [("cue", DVec2::new(0.0, -0.4)), ("pink", DVec2::ZERO), ("black", DVec2::new(1.4, 0.0))];
    /// let frame = Frame::from_arrangement(&Arrangement::new(Variant::Snooker, balls))?;
    /// assert_eq!(frame.ball_on(), BallOn::Ball(5));
    /// # Ok::<(), screwback::rules::ArrangementError>(())
    /// ```
    ///
    /// # Errors
    /// If a ball is unknown, misplaced, or needed and missing, or the table does not suit the game.
    pub fn from_arrangement(arrangement: &Arrangement) -> Result<Self, ArrangementError> {
        let Arrangement { variant, options, striker, scores, in_hand, .. } = *arrangement;
        let conditions = Conditions { table: arrangement.table.clone(), ..Conditions::standard(variant, options) };
        conditions.check()?;
        if scores.iter().any(|&score| score > MAX_POINTS) {
            return Err(NotAllowed(Reason::ScoreTooHigh).into());
        }

        let game = variant.spec();
        let mut state = FrameState::mid_frame(&conditions, striker);
        state.scores = scores.map(|score| score as i32);
        let layout = &mut state.layout;
        layout.cue = if game.has_two_cue_balls { striker.index() } else { 0 };
        for (id, place) in &arrangement.balls {
            let known = game.ball_ids.iter().position(|known| known.eq_ignore_ascii_case(id.trim()));
            let ball = known.ok_or_else(|| ArrangementError::UnknownBall(id.clone()))?;
            if layout.is_up(ball) {
                return Err(ArrangementError::RepeatedBall(id.clone()));
            }
            layout.put(ball, *place);
        }
        // Without pockets, no ball is ever missing.
        let needed = if layout.table.has_pockets() {
            vec![layout.cue, game.last_ball]
        } else {
            (0..game.ball_ids.len()).collect()
        };
        // A game whose last ball is its cue ball needs only some object ball.
        let any_object = layout.objects().is_empty().then_some(game.last_ball.max(1));
        if let Some(ball) = needed.into_iter().chain(any_object).find(|&ball| !layout.is_up(ball)) {
            return Err(ArrangementError::MissingBall(game.ball_id(ball).to_owned()));
        }
        check_balls(&layout.table, &layout.balls)?;
        if in_hand.is_some_and(|area| !layout.fits(area, layout.position(layout.cue))) {
            return Err(NotAllowed(Reason::BallInHandMisplaced).into());
        }
        layout.in_hand = in_hand;

        if game.target(&options).is_some_and(|target| scores.iter().any(|&score| score > target)) && game.plays_innings
        {
            return Err(NotAllowed(Reason::ScoreAboveTarget).into());
        }
        let mut frame = Self::at(state);
        frame.referee.take_over(arrangement);
        Ok(frame)
    }
}

#[cfg(any(feature = "gui", test))]
impl Frame {
    /// Gives the striker the cue ball in hand.
    pub(crate) fn take_in_hand(&mut self, area: Area) {
        self.state.layout.take_in_hand(area);
    }
}
