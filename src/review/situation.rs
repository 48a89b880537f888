//! Balls that were set up by hand, read as a position in some game.

use serde::{Deserialize, Serialize};

use crate::{
    physics::{Ball, Scene, check_balls},
    rules::{Area, Arrangement, BallOn, Frame, Group, Options, Player, Variant},
    table::{Table, TableSpec},
    training::{SentBall, look_of},
};

/// In a game that is played to a number, the player behind is taken to have this share of it.
const TRAILING_SHARE: u32 = 4;

/// A practice table, in a form that can be sent to a worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Layout {
    table: TableSpec,
    pub ids: Vec<String>,
    balls: Vec<SentBall>,
    cue_ball: usize,
}

/// What the balls do not tell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Situation {
    /// With none, every ball is on and a pot scores one.
    pub game: Option<Variant>,
    pub on_colour: bool,
    pub group: Option<Group>,
    /// The striker's, in points.
    pub lead: i32,
    pub is_in_hand: bool,
}

impl Layout {
    pub fn of(scene: &Scene, cue_ball: usize) -> Self {
        let balls = scene.balls.iter().map(|ball| SentBall::of(&ball.stopped())).collect();
        Self { table: *scene.table.spec(), ids: scene.ids.clone(), balls, cue_ball }
    }

    /// Each way of reading it, the likeliest first. A game that differs from an earlier one only in its rack or its
    /// clock is left out.
    pub fn games(&self) -> Vec<Option<Variant>> {
        let Ok(table) = Table::new(self.table) else { return Vec::new() };
        let on_table = self.balls.iter().filter(|ball| ball.ball().is_on_table()).count();
        let mut games: Vec<Variant> = Variant::ALL.to_vec();
        games.retain(|&game| {
            game.table().finish().preset == table.finish().preset
                && self.frame(&Situation { game: Some(game), ..Situation::default() }).is_some()
        });
        games.sort_by_key(|game| game.spec().ball_ids.len() != on_table);
        let first_snooker = games.iter().copied().filter(|game| game.spec().points_run_out).min();
        games.retain(|&game| !game.spec().points_run_out || Some(game) == first_snooker);
        let any_ball = self.frame(&Situation::default()).map(|_| None);
        games.into_iter().map(Some).chain(any_ball).collect()
    }

    /// There is none if the game has no such balls or no such position.
    pub fn frame(&self, situation: &Situation) -> Option<Frame> {
        let table = Table::new(self.table).ok()?;
        let balls: Vec<Ball> = self.balls.iter().map(SentBall::ball).collect();
        check_balls(&table, &balls).ok()?;
        let Some(game) = situation.game else {
            return Frame::practice(&table, &balls, self.cue_ball).filter(|frame| !frame.targets().is_empty());
        };
        let spec = game.spec();
        let mut unused: Vec<&str> = spec.ball_ids.to_vec();
        let mut named = Vec::new();
        let mut striker = None;
        for (ball, id) in self.ids.iter().enumerate().filter(|&(ball, _)| balls[ball].is_on_table()) {
            let id = id.to_lowercase();
            let is_cue_ball = ball == self.cue_ball;
            let same_id = unused.iter().position(|&known| known == id);
            let any_cue_ball = || {
                unused
                    .iter()
                    .position(|&known| known == spec.ball_ids[0])
                    .filter(|_| is_cue_ball && id.starts_with(['c', 'w']))
            };
            let twin = || unused.iter().position(|known| kind_of(known) == kind_of(&id));
            let known = unused.remove(same_id.or_else(any_cue_ball).or_else(twin)?);
            if is_cue_ball {
                striker = Player::BOTH.into_iter().find(|side| spec.ball_ids[side.index()] == known);
            }
            named.push((known, balls[ball].position));
        }
        let striker = striker.filter(|side| spec.has_two_cue_balls || side.index() == 0)?;

        let mut arrangement = Arrangement { table, striker, group: situation.group, ..Arrangement::new(game, named) };
        let base = spec.target(&arrangement.options).map_or(0, |target| target / TRAILING_SHARE);
        let lead =
            if spec.counts_points() { situation.lead.clamp(-Self::max_lead(game), Self::max_lead(game)) } else { 0 };
        arrangement.scores[striker.index()] = base + lead.max(0).unsigned_abs();
        arrangement.scores[striker.other().index()] = base + lead.min(0).unsigned_abs();
        arrangement.on_colour = situation.on_colour;
        let mut frame = Frame::from_arrangement(&arrangement).ok()?;
        if situation.is_in_hand && Self::may_be_in_hand(&frame) {
            let area = if spec.uses_d { Area::D } else { Area::Anywhere };
            frame.take_in_hand(area);
        }
        // The balls may have been resized, and a game has only its own.
        let has_own_balls = balls.iter().all(|ball| frame.balls().iter().any(|own| own.radius == ball.radius));
        Some(frame).filter(|frame| has_own_balls && !frame.targets().is_empty())
    }

    /// The most that either player may be ahead by, which leaves the game still to be won.
    pub fn max_lead(game: Variant) -> i32 {
        let target = game.spec().target(&Options::default());
        target.map_or(80, |target| (target - target / TRAILING_SHARE - 1) as i32)
    }

    pub fn may_be_in_hand(frame: &Frame) -> bool {
        frame.table().has_pockets() && frame.game().names_its_balls()
    }

    /// Whether the striker is on a group of balls, or could come to be.
    pub fn has_groups(frame: &Frame) -> bool {
        matches!(frame.ball_on(), BallOn::Group(_) | BallOn::OpenTable) || frame.group(frame.striker()).is_some()
    }
}

/// Balls of one kind can stand in for one another.
fn kind_of(id: &str) -> &str {
    if id.starts_with("yellow") { "yellow" } else { look_of(id) }
}
