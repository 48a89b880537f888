//! Settling a tie: by a real match, or from the ratings.

use rand::RngExt;

use super::{Career, Tie, TieId, YOU};
#[cfg(feature = "gui")]
use crate::decor::Decor;
use crate::{
    game::{Controller, Match, Opening, Seat, SeatId, Setup, rating::frame_chance},
    rules::Player,
};

/// What a point's start is taken to be worth in rating.
const RATING_PER_POINT: u16 = 16;
const MAX_START_POINTS: u32 = 28;
/// The gap in rating for each rack of a start.
const RATING_PER_RACK: u16 = 250;

impl Career {
    pub fn tie(&self, TieId(event, place): TieId) -> &Tie {
        &self.week()[event].present_round()[place]
    }

    /// The ties of the present round that are still to be played.
    pub fn open_ties(&self) -> impl Iterator<Item = TieId> {
        let all = self
            .week()
            .iter()
            .enumerate()
            .flat_map(|(event, each)| (0..each.present_round().len()).map(move |place| TieId(event, place)));
        all.filter(|&id| self.tie(id).winner().is_none())
    }

    pub fn has_person(&self, id: TieId) -> bool {
        self.tie(id).players().into_iter().flatten().any(|entrant| self.entrants[entrant].persona.is_none())
    }

    pub fn playing(&self) -> Option<TieId> {
        self.playing.map(|(id, _)| id)
    }

    /// The tie that a person must finish, or else the next that one must play.
    pub fn next_tie(&self) -> Option<TieId> {
        self.playing().into_iter().chain(self.open_ties()).find(|&id| self.has_person(id))
    }

    /// A person's match cannot be left for another, so a defeat cannot be dodged.
    pub fn may_begin(&self, id: TieId) -> bool {
        self.open_ties().any(|open| open == id)
            && self.playing().is_none_or(|playing| playing == id || !self.has_person(playing))
    }

    /// Sets a tie to be played for real, and says whether it could be.
    pub fn begin(&mut self, id: TieId) -> bool {
        if self.may_begin(id) && self.playing() != Some(id) {
            self.playing = Some((id, self.next_draw().random()));
        }
        self.playing() == Some(id)
    }

    /// The terms of the match that is being played.
    pub fn match_setup(&self) -> Option<Setup> {
        let (id, seed) = self.playing?;
        let event = &self.week()[id.0];
        let mut setup = Setup {
            best_of: event.best_of(),
            seed,
            pockets: event.terms.pockets,
            aids: [self.aids; 4],
            opening: Opening::Toss,
            ..Setup::new(event.terms.game)
        };
        setup.options.target = event.terms.target;
        setup.options.handicap = self.starts(id);
        for (seat, entrant) in Player::BOTH.map(SeatId::lead).into_iter().zip(self.tie(id).players()?) {
            match &self.entrants[entrant] {
                super::Entrant { name, persona: Some(persona) } => setup.set_persona(seat, name, *persona),
                person => setup.set_seat(seat, Seat::new(&person.name, Controller::Local)),
            }
        }
        Some(setup.with_seats_named())
    }

    /// How a match should look, if it is the one that is being played. A cloth of `Traditional` is the player's usual.
    #[cfg(feature = "gui")]
    pub fn decor_for(&self, game: &Match) -> Option<Decor> {
        let (id, _) = self.playing.filter(|&(_, seed)| seed == game.setup().seed)?;
        Some(Decor { venue: self.week()[id.0].terms.venue, cloth: self.kit.cloth, cue: self.kit.cue })
    }

    /// Takes the result of the match that was being played, if this is it and it is over. A draw is played again.
    pub fn take_result(&mut self, game: &Match) -> bool {
        let finished = self.playing.take_if(|&mut (_, seed)| seed == game.setup().seed && game.is_over());
        if let Some((id, _)) = finished.filter(|_| game.winner().is_some()) {
            self.record(id, game.frames_won());
        }
        finished.is_some()
    }

    /// One side of a tie gives it up.
    #[cfg(any(feature = "gui", test))]
    pub fn forfeit(&mut self, id: TieId, side: Player) {
        let needed = self.week()[id.0].best_of() / 2 + 1;
        self.record(id, Player::BOTH.map(|each| if each == side { 0 } else { needed }));
    }

    /// Decides a tie frame by frame, from the ratings.
    pub(super) fn decide(&mut self, id: TieId) {
        let event = &self.week()[id.0];
        let game = event.terms.game;
        let needed = event.best_of() / 2 + 1;
        let starts = self.starts(id);
        let [first, second] = self.ratings(id).map(f64::from);
        let (mut score, start) = if game.spec().counts_points() {
            ([0, 0], f64::from(starts[0]) - f64::from(starts[1]))
        } else {
            (starts, 0.0)
        };
        let chance = frame_chance(game, first - second + f64::from(RATING_PER_POINT) * start);
        let mut random = self.next_draw();
        while !score.contains(&needed) {
            score[usize::from(!random.random_bool(chance))] += 1;
        }
        self.record(id, score);
    }

    /// What each side of a tie is given at the start: points, or racks.
    pub fn starts(&self, id: TieId) -> [u32; 2] {
        let event = &self.week()[id.0];
        let [first, second] = self.ratings(id);
        let start = |behind: u16| match (event.terms.handicap, event.terms.game.spec().counts_points()) {
            (false, _) => 0,
            (true, true) => u32::from(behind / RATING_PER_POINT).min(MAX_START_POINTS),
            (true, false) => u32::from(behind / RATING_PER_RACK).min(event.best_of() / 2),
        };
        [second.saturating_sub(first), first.saturating_sub(second)].map(start)
    }

    fn ratings(&self, id: TieId) -> [u16; 2] {
        let rating = |entrant: usize| self.entrants[entrant].persona.map_or(self.rating, |persona| persona.rating);
        self.tie(id).players().unwrap_or_default().map(rating)
    }

    fn record(&mut self, id: TieId, score: [u32; 2]) {
        self.playing.take_if(|(playing, _)| *playing == id);
        let Some(round) = self.weeks.last_mut().and_then(|week| week[id.0].rounds.last_mut()) else { return };
        round[id.1].score = Some(score);
        let tie = round[id.1];
        if let Some([YOU, other] | [other, YOU]) = tie.players() {
            self.figures[other].head_to_head[usize::from(tie.winner() != Some(YOU))] += 1;
        }
        if self.week()[id.0].is_over() {
            self.pay_out(id.0);
        }
    }

    fn pay_out(&mut self, event: usize) {
        let event = self.week()[event].clone();
        for (entrant, money) in event.shares(event.terms.money) {
            self.figures[entrant].money += u64::from(money);
        }
        for (entrant, points) in event.shares(event.terms.points) {
            self.figures[entrant].points += points;
        }
        if event.winner() == Some(YOU) {
            self.trophies.push(super::Trophy { season: self.season, event: event.terms.name });
        }
    }
}
