//! The matches that `scripts/fit-review` has had the computer play against itself.

use std::{env, fs, path::PathBuf};

use rayon::prelude::*;

use crate::{
    game::{Level, Match, SeatId, Setup},
    rules::{Player, Variant},
    storage::parse_match,
};

/// Those of one set, in the order of their names.
pub fn matches(set: &str) -> Vec<Match> {
    let folder = PathBuf::from(env::var_os("REVIEW_GAMES").expect("scripts/fit-review names the folder")).join(set);
    let mut paths: Vec<PathBuf> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
    paths.sort();
    let games = paths.par_iter().map(|path| parse_match(&fs::read_to_string(path).unwrap()).unwrap());
    games.filter(Match::is_over).collect()
}

/// The rating that the computer played a side at.
pub fn true_rating(game: &Match, side: Player) -> u16 {
    let setup = game.setup();
    setup
        .persona(SeatId::lead(side))
        .map_or_else(|| setup.computer[side.index()].unwrap().rating(), |persona| persona.rating)
}

/// One frame, not yet begun.
pub fn computers(game: Variant, level: Level, seed: u64) -> Match {
    Match::new(Setup { computer: [Some(level); 2], seed, ..Setup::new(game) }).unwrap()
}
