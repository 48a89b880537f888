//! The games. Each has a folder, with its referee, its [`GameSpec`] and its words, and is named in the lists below.

pub(super) mod billiards;
mod blackball;
mod carom;
mod eight_ball;
mod heyball;
mod nine_ball;
pub(super) mod snooker;
pub(crate) mod straight_pool;
mod ten_ball;

use serde::{Deserialize, Serialize};

use super::{
    GameSpec, lag, pool,
    remarks::{self, ConsequenceWords, RemarkWords, any_of},
};

macro_rules! games {
($($(#[$doc:meta])* $variant:ident = $name:literal => $spec:expr,)*) => {
        /// Which game is played.
        ///
        /// At snooker the balls are the cue ball, yellow to black, then the reds. At pool a ball's index is its number.
        /// At blackball the reds are 1 to 7, the black 8 and the yellows 9 to 15.
        /// At billiards and carom they are the first player's white, the second's yellow (`spot`) and the red.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Variant {
            $($(#[$doc])* #[serde(rename = $name)] $variant,)*
        }

        impl Variant {
            /// Every game.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name on the command line and in files.
            pub(crate) fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            pub(crate) const fn spec(self) -> &'static GameSpec {
                match self {
                    $(Self::$variant => &$spec,)*
                }
            }
        }
    };
}

games! {
    /// Snooker with fifteen reds.
    Snooker = "snooker" => snooker::spec::FIFTEEN_REDS,
    /// Snooker with ten reds.
    Snooker10 = "snooker10" => snooker::spec::TEN_REDS,
    /// Six-red snooker, with its own miss rule.
    Snooker6 = "snooker6" => snooker::spec::SIX_REDS,
    /// WPA 8-ball.
    EightBall = "8ball" => eight_ball::spec::EIGHT_BALL,
    /// WPA 9-ball.
    NineBall = "9ball" => nine_ball::spec::NINE_BALL,
    /// English billiards.
    Billiards = "billiards" => billiards::spec::BILLIARDS,
    /// WPA blackball: English pool, with reds and yellows.
    Blackball = "blackball" => blackball::spec::BLACKBALL,
    /// WPA 10-ball.
    TenBall = "10ball" => ten_ball::TEN_BALL,
    /// WPA straight pool, or 14.1 continuous.
    StraightPool = "straight" => straight_pool::STRAIGHT_POOL,
    /// WPA heyball, or Chinese 8-ball.
    Heyball = "heyball" => heyball::HEYBALL,
    /// UMB three-cushion.
    ThreeCushion = "3cushion" => carom::spec::THREE_CUSHION,
    /// Straight rail, the UMB's free game.
    StraightRail = "carom" => carom::spec::STRAIGHT_RAIL,
    /// The WPBSA's Snooker Shoot Out.
    ShootOut = "shootout" => snooker::shoot_out::SHOOT_OUT,
}

any_of! {
    AnyRemark: RemarkWords, "a remark that no game makes" {
        Common(remarks::Remark),
        Lag(lag::Remark),
        Pool(pool::words::Remark),
        Snooker(snooker::words::Remark),
        EightBall(eight_ball::words::Remark),
        NineBall(nine_ball::words::Remark),
        TenBall(ten_ball::words::Remark),
        Billiards(billiards::words::Remark),
        Blackball(blackball::words::Remark),
        Heyball(heyball::words::Remark),
        Carom(carom::words::Remark),
    }
}

any_of! {
    AnyConsequence: ConsequenceWords, "a sequel that no game has" {
        Common(remarks::Consequence),
        Snooker(snooker::words::Consequence),
        EightBall(eight_ball::words::Consequence),
        NineBall(nine_ball::words::Consequence),
        TenBall(ten_ball::words::Consequence),
        Billiards(billiards::words::Consequence),
        Blackball(blackball::words::Consequence),
        StraightPool(straight_pool::words::Consequence),
        Carom(carom::words::Consequence),
    }
}

impl Variant {
    /// Two short games, one of pool and one of snooker.
    #[cfg(feature = "gui")]
    pub(crate) const FOR_BEGINNERS: [Self; 2] = [Self::EightBall, Self::Snooker6];
}
