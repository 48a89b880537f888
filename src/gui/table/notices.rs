//! Short words to the player, shown in the bottom bar beside the referee's or the drill's.

use crate::i18n::{Text, ToText};

/// Who posted a notice. Each has at most one, and can replace or withdraw only that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoticeOwner {
    Hint,
    Coach,
    /// How to make a stroke by hand.
    Cueing,
    /// Why something that the player asked for was not done.
    Refusal,
    Saving,
    /// What has been taken back or put back.
    Undo,
    /// The server of an online match.
    Server,
    /// The practice table: a drill's result, or a shared shot.
    Practice,
}

/// How long a notice stands, unless its owner replaces or withdraws it sooner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lifetime {
    /// Until play moves on.
    Turn,
    /// Whether or not play moves on. The window stays awake meanwhile.
    Seconds(f64),
}

impl Lifetime {
    /// Long enough to read a sentence.
    pub const BRIEF: Self = Self::Seconds(6.0);
}

#[derive(Debug)]
struct Notice {
    owner: NoticeOwner,
    /// What is left of it.
    lifetime: Lifetime,
    text: Text,
}

/// The notices that stand, oldest first.
#[derive(Debug, Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub fn post(&mut self, owner: NoticeOwner, lifetime: Lifetime, text: impl ToText) {
        self.withdraw(owner);
        self.0.push(Notice { owner, lifetime, text: text.to_text() });
    }

    pub fn withdraw(&mut self, owner: NoticeOwner) {
        self.0.retain(|notice| notice.owner != owner);
    }

    /// There is room for one. The newest is shown, since it answers what the player last did, and when it goes it
    /// uncovers the one before.
    pub fn shown(&self) -> Option<&Text> {
        self.0.last().map(|notice| &notice.text)
    }

    /// An owner's notice, whether or not it is the one shown.
    pub fn of(&self, owner: NoticeOwner) -> Option<&Text> {
        self.0.iter().find(|notice| notice.owner == owner).map(|notice| &notice.text)
    }

    pub(super) fn end_turn(&mut self) {
        self.0.retain(|notice| notice.lifetime != Lifetime::Turn);
    }

    pub(super) fn has_timed(&self) -> bool {
        self.0.iter().any(|notice| matches!(notice.lifetime, Lifetime::Seconds(_)))
    }

    pub(super) fn pass_time(&mut self, seconds: f64) {
        self.0.retain_mut(|notice| match &mut notice.lifetime {
            Lifetime::Seconds(left) => {
                *left -= seconds;
                *left > 0.0
            }
            Lifetime::Turn => true,
        });
    }
}

#[cfg(test)]
mod tests {
    use super::{NoticeOwner::*, *};

    fn posted<const N: usize>(posts: [(NoticeOwner, Lifetime, &str); N]) -> Notices {
        let mut notices = Notices::default();
        for (owner, lifetime, words) in posts {
            notices.post(owner, lifetime, Text::verbatim(words));
        }
        notices
    }

    fn shown(notices: &Notices) -> Option<String> {
        notices.shown().map(Text::to_string)
    }

    #[test]
    fn the_newest_is_shown_and_uncovers_the_one_before_when_it_goes() {
        let mut notices = posted([(Coach, Lifetime::Turn, "too thick"), (Hint, Lifetime::Turn, "the blue")]);
        assert_eq!(shown(&notices).unwrap(), "the blue");
        notices.withdraw(Hint);
        assert_eq!(shown(&notices).unwrap(), "too thick");
    }

    #[test]
    fn an_owner_replaces_its_own_notice_and_the_new_one_comes_to_the_front() {
        let mut notices = posted([
            (Hint, Lifetime::BRIEF, "the blue"),
            (Coach, Lifetime::Turn, "too thick"),
            (Hint, Lifetime::Turn, "the pink"),
        ]);
        assert_eq!(shown(&notices).unwrap(), "the pink");
        notices.end_turn();
        assert_eq!(shown(&notices), None);
    }

    #[test]
    fn an_owner_cannot_withdraw_anothers_notice_even_in_the_same_words() {
        let mut notices = posted([(Hint, Lifetime::Turn, "same"), (Refusal, Lifetime::Turn, "same")]);
        notices.withdraw(Hint);
        notices.withdraw(Hint);
        assert!(notices.of(Hint).is_none() && notices.of(Refusal).is_some());
    }

    #[test]
    fn each_lifetime_ends_by_its_own_cause_and_no_other() {
        let all = || posted([(Coach, Lifetime::Turn, "turn"), (Saving, Lifetime::Seconds(2.0), "timed")]);
        let standing = |notices: &Notices| [Coach, Saving].map(|owner| notices.of(owner).is_some());

        let mut notices = all();
        notices.end_turn();
        assert_eq!(standing(&notices), [false, true]);

        let mut notices = all();
        notices.pass_time(1.5);
        assert!(notices.has_timed());
        notices.pass_time(0.5);
        assert_eq!(standing(&notices), [true, false]);
        assert!(!notices.has_timed());
    }
}
