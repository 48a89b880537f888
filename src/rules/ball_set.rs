//! Sets of balls, as bits.

use std::{
    fmt,
    ops::{BitAnd, BitOr, BitOrAssign, Sub},
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::physics::Ball;

/// Some of a frame's balls, by index. `|`, `&` and `-` are union, intersection and difference.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct BallSet(u64);

impl BallSet {
    pub(crate) const CAPACITY: usize = 64;
    pub(crate) const EMPTY: Self = Self(0);

    pub(crate) const fn only(ball: usize) -> Self {
        Self(1 << ball)
    }

    /// The balls from `first` to `last`, both included.
    pub(crate) const fn span(first: usize, last: usize) -> Self {
        Self((u64::MAX >> (63 - last)) & (u64::MAX << first))
    }

    /// The balls still on the table, of at most [`BallSet::CAPACITY`].
    pub(crate) fn on_table(balls: &[Ball]) -> Self {
        Self::matching(balls, |ball| ball.pocket.is_none() & !ball.off_table)
    }

    /// The indices of the items that pass a test, found without a branch for each.
    pub(crate) fn matching<T>(items: &[T], test: impl Fn(&T) -> bool) -> Self {
        Self(items.iter().rev().fold(0, |bits, item| 2 * bits + u64::from(test(item))))
    }

    /// Whether a ball is in the set.
    pub fn contains(self, ball: usize) -> bool {
        ball < Self::CAPACITY && self.0 >> ball & 1 == 1
    }

    /// Whether the set has no balls.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many balls the set has.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The balls, lowest index first.
    pub fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || {
            let ball = self.lowest()?;
            self.0 &= self.0 - 1;
            Some(ball)
        })
    }

    pub(crate) fn lowest(self) -> Option<usize> {
        (!self.is_empty()).then(|| self.0.trailing_zeros() as usize)
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub(crate) fn without(self, ball: usize) -> Self {
        self - Self::only(ball)
    }

    pub(crate) fn filter(self, keep: impl Fn(usize) -> bool) -> Self {
        Self(self.iter().fold(0, |bits, ball| bits | u64::from(keep(ball)) << ball))
    }

    /// [`BallSet::filter`] by a test that gives a bit for each ball of the `n`th group of four.
    #[inline(always)]
    pub(crate) fn filter_in_fours(self, keep: impl Fn(usize) -> u32) -> Self {
        let (mut left, mut kept) = (self.0, 0);
        while left != 0 {
            let group = left.trailing_zeros() as usize / 4;
            kept |= u64::from(keep(group)) << (4 * group);
            left &= !(0b1111 << (4 * group));
        }
        Self(kept & self.0)
    }

    pub(crate) fn of(balls: impl IntoIterator<Item = usize>) -> Self {
        balls.into_iter().fold(Self::EMPTY, |set, ball| set | Self::only(ball))
    }
}

impl BitOr for BallSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for BallSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for BallSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for BallSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Debug for BallSet {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_set().entries(self.iter()).finish()
    }
}

impl Serialize for BallSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for BallSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let balls = Vec::<usize>::deserialize(deserializer)?;
        match balls.iter().find(|&&ball| ball >= Self::CAPACITY) {
            Some(ball) => Err(D::Error::custom(format!("there is no ball {ball}"))),
            None => Ok(Self::of(balls)),
        }
    }
}
