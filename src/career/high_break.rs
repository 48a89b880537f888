//! Each division's prize for the season's highest break, which at pool is the most balls in a visit.

use rand::RngExt;

use super::{Career, DIVISION_COUNT, DIVISION_SIZE, Tour, handicap::read_off};
use crate::{
    maths::Random,
    rules::{Frame, Options, Player, Variant},
};

/// In pounds.
const PRIZES: [u32; DIVISION_COUNT] = [40_000, 4000, 300, 30];
/// By rating, the mean of the computer's best break in a frame.
const AT_SNOOKER: [(f64, f64); 6] =
    [(400.0, 5.0), (600.0, 7.0), (900.0, 10.0), (1200.0, 17.0), (1600.0, 30.0), (2000.0, 52.0)];
const AT_POOL: [(f64, f64); 4] = [(400.0, 1.8), (900.0, 2.8), (1600.0, 4.2), (2000.0, 5.0)];
/// A side's own balls and the black, in a game of groups.
const GROUP_RUN: u32 = 8;

impl Tour {
    /// Billiards and straight pool have breaks of another kind.
    pub fn counts_breaks_at(self, game: Variant) -> bool {
        match self {
            Self::Snooker => game.spec().points_run_out,
            Self::Pool => !game.spec().counts_points(),
        }
    }

    /// Equalling last season's best is asked for only up to this.
    pub(super) fn hardest_break_goal(self) -> u32 {
        match self {
            Self::Snooker => 100,
            Self::Pool => GROUP_RUN,
        }
    }
}

/// The most that one visit can score in each game.
fn most_at(game: Variant) -> u32 {
    static MOST: std::sync::LazyLock<Vec<(Variant, u32)>> = std::sync::LazyLock::new(|| {
        let most = |game: Variant| {
            let frame = Frame::new(game, Options::default(), Player::First, 0);
            let balls = if game.spec().any_pot_counts { frame.object_balls().len() as u32 } else { GROUP_RUN };
            frame.maximum_break().unwrap_or(balls)
        };
        Variant::ALL.iter().map(|&game| (game, most(game))).collect()
    });
    MOST.iter().find(|&&(each, _)| each == game).map_or(0, |&(_, most)| most)
}

/// A player's best break in some frames that are not played for real. Each frame's follows Rayleigh's distribution,
/// cut off at the most that is on.
pub(super) fn modelled(game: Variant, rating: u16, frames: u32, random: &mut Random) -> u32 {
    let mean = read_off(if game.spec().counts_points() { &AT_SNOOKER[..] } else { &AT_POOL }, rating.into());
    let spread = 4.0 / std::f64::consts::PI * mean * mean;
    let limit = f64::from(most_at(game) + 1);
    let within = 1.0 - libm::exp(-limit * limit / spread);
    let share = within * libm::pow(random.random(), 1.0 / f64::from(frames.max(1)));
    ((-spread * libm::log(1.0 - share)).sqrt() as u32).min(most_at(game))
}

/// How a division's prize stands.
pub(crate) struct HighBreak {
    #[cfg_attr(not(any(feature = "gui", test)), allow(dead_code))]
    pub points: u32,
    /// Equal breaks share it.
    pub holders: Vec<usize>,
    /// In pounds.
    pub prize: u32,
}

impl Career {
    pub fn high_break_in(&self, division: usize) -> HighBreak {
        let members = self.order.iter().copied().skip(division * DIVISION_SIZE).take(DIVISION_SIZE);
        let points = members.clone().map(|entrant| self.figures[entrant].high_break).max().unwrap_or(0);
        let holders = members.filter(|&entrant| points > 0 && self.figures[entrant].high_break == points).collect();
        HighBreak { points, holders, prize: PRIZES[division] }
    }

    pub(super) fn pay_high_breaks(&mut self) {
        for division in 0..DIVISION_COUNT {
            let HighBreak { holders, prize, .. } = self.high_break_in(division);
            for &holder in &holders {
                self.figures[holder].money += u64::from(prize) / holders.len() as u64;
            }
        }
    }
}
