//! Settling a tie: by a real match, or from the ratings.

use rand::RngExt;

use super::{
    Basis, Career, Handicap, Tie, TieId, YOU,
    chronicle::{Play, PlayedTie},
    high_break,
};
#[cfg(feature = "gui")]
use crate::decor::Decor;
use crate::{
    game::{Controller, Match, Opening, Seat, SeatId, Setup, rating::frame_chance},
    rules::Player,
};

/// Each pair is in the order of the tie's players.
#[derive(Clone, Copy)]
struct TieResult {
    score: [u32; 2],
    high_breaks: [u32; 2],
    /// The person's, if they played it.
    play: Option<Play>,
}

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
        let Handicap { best_of, starts } = self.handicap(id);
        let mut setup = Setup {
            best_of,
            seed,
            pockets: event.terms.pockets,
            aids: [self.aids; 4],
            opening: Opening::Toss,
            ..Setup::new(event.terms.game)
        };
        setup.options.target = event.terms.target;
        if event.terms.target > 0 {
            setup.options.billiards_target = event.terms.target;
        }
        setup.options.tight_rack = event.terms.tight_rack;
        setup.options.handicap = starts;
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
            let counts = self.tour.is_some_and(|tour| tour.counts_breaks_at(game.setup().variant));
            let best = |side| game.frame_results().iter().map(|frame| frame.high_unassisted_break(side)).max();
            let high_breaks = Player::BOTH.map(|side| best(side).filter(|_| counts).unwrap_or(0));
            let play = self.side_of(id, YOU).map(|side| Play::of(game, side, high_breaks[side.index()]));
            self.record(id, TieResult { score: game.frames_won(), high_breaks, play }, true);
        }
        finished.is_some()
    }

    /// One side of a tie gives it up.
    #[cfg(any(feature = "gui", test))]
    pub fn forfeit(&mut self, id: TieId, side: Player) {
        let needed = self.handicap(id).best_of / 2 + 1;
        let score = Player::BOTH.map(|each| if each == side { 0 } else { needed });
        self.record(id, TieResult { score, high_breaks: [0; 2], play: None }, true);
    }

    /// Decides a tie frame by frame, from the ratings.
    pub(super) fn decide(&mut self, id: TieId) {
        let result = self.modelled_result(id);
        self.record(id, result, false);
    }

    fn modelled_result(&mut self, id: TieId) -> TieResult {
        let (terms, ratings, handicap) = (&self.week()[id.0].terms, self.ratings(id), self.handicap(id));
        let game = terms.game;
        let chance = if terms.handicap {
            handicap.frame_chance(game, ratings)
        } else {
            frame_chance(game, f64::from(ratings[0]) - f64::from(ratings[1]))
        };
        let mut score = if game.spec().counts_points() { [0, 0] } else { handicap.starts };
        let (mut random, mut frames) = (self.next_draw(), 0);
        while !score.contains(&(handicap.best_of / 2 + 1)) {
            score[usize::from(!random.random_bool(chance))] += 1;
            frames += 1;
        }
        let counts = self.tour.is_some_and(|tour| tour.counts_breaks_at(game));
        let best = |rating| if counts { high_break::modelled(game, rating, frames, &mut random) } else { 0 };
        TieResult { score, high_breaks: ratings.map(best), play: None }
    }

    /// Someone of whom nothing is known is never asked to give a start.
    pub fn handicap(&self, id: TieId) -> Handicap {
        let event = &self.week()[id.0];
        let level = Handicap::level(event.best_of());
        if !event.terms.handicap {
            return level;
        }
        let even = Handicap::between(event.terms.game, event.best_of(), self.ratings(id));
        let newcomer = self.side_of(id, YOU).filter(|_| self.basis == Basis::Unknown);
        if newcomer.is_some_and(|side| even.starts[side.other().index()] > 0) { level } else { even }
    }

    pub fn side_of(&self, id: TieId, entrant: usize) -> Option<Player> {
        let players = self.tie(id).players()?;
        Player::BOTH.into_iter().find(|side| players[side.index()] == entrant)
    }

    fn ratings(&self, id: TieId) -> [u16; 2] {
        let rating = |entrant: usize| self.entrants[entrant].persona.map_or(self.rating, |persona| persona.rating);
        self.tie(id).players().unwrap_or_default().map(rating)
    }

    /// With `ends_round`, a result of the person's on a tour brings the round's others with it, so that the ranking
    /// that they are told of is not about to change.
    fn record(&mut self, id: TieId, result: TieResult, ends_round: bool) {
        let own = self.side_of(id, YOU).map(|side| (side, self.rank_of(YOU)));
        self.enter(id, result);
        if ends_round && own.is_some() && self.tour.is_some() {
            for other in self.open_ties().collect::<Vec<TieId>>() {
                let result = self.modelled_result(other);
                self.enter(other, result);
            }
        }
        let goals_met = self.settle_goals();
        let Some(((side, rank_before), players)) = own.zip(self.tie(id).players()) else { return };
        let (opponent, score) =
            (players[side.other().index()], [side, side.other()].map(|each| result.score[each.index()]));
        self.figures[opponent].head_to_head[usize::from(score[0] < score[1])] += 1;
        if self.tour.is_some() {
            let event = &self.week()[id.0];
            self.chronicle.ties.push(PlayedTie {
                season: self.season,
                week: self.weeks.len(),
                event: event.terms.name.clone(),
                opponent,
                score,
                is_final: event.is_at_final(),
                ranks: [rank_before, self.rank_of(YOU)],
                goals_met,
                play: result.play,
            });
        }
    }

    fn enter(&mut self, id: TieId, TieResult { score, high_breaks, .. }: TieResult) {
        self.playing.take_if(|(playing, _)| *playing == id);
        let Some(round) = self.weeks.last_mut().and_then(|week| week[id.0].rounds.last_mut()) else { return };
        round[id.1].score = Some(score);
        for (side, entrant) in round[id.1].players().into_iter().flatten().enumerate() {
            let figures = &mut self.figures[entrant];
            figures.form.note(score[side] > score[1 - side]);
            figures.high_break = figures.high_break.max(high_breaks[side]);
        }
        if self.week()[id.0].is_over() {
            self.pay_out(id.0);
            if self.tour.is_some() && self.is_season_over() {
                self.pay_high_breaks();
            }
        }
    }

    fn pay_out(&mut self, event: usize) {
        let event = self.week()[event].clone();
        for (entrant, ahead) in event.places() {
            self.figures[entrant].money += u64::from(event.prize(event.terms.money, ahead));
            self.figures[entrant].points += event.prize(event.terms.points, ahead);
        }
        if event.winner() == Some(YOU) {
            self.trophies.push(super::Trophy { season: self.season, event: event.terms.name });
        }
    }
}
