//! A match's terms, and lengths of time, in words.

use bevy_egui::egui::Ui;

use crate::{
    game::Opening,
    gui::{
        pages::match_options,
        theme::{Icon, parts, widgets},
    },
    i18n::{Text, ToText, text},
    net::protocol::{MatchTerms, Pace, Unrated},
    physics::ClothSpeed,
    platform::SECONDS_A_DAY,
    rules::{
        Options, Player, Variant,
        spec::{Discipline, OptionSwitch},
    },
};

/// All of them, for whoever is about to play.
pub(super) fn show(ui: &mut Ui, terms: Option<&MatchTerms>) {
    let Some(terms) = terms else { return widgets::note(ui, text!("online-terms-unknown")) };
    let limit = length(terms.limit_seconds);
    parts::fact(ui, Icon::Rack, widgets::items([terms.game.to_text()].into_iter().chain(rules(terms))));
    let pace = match terms.pace {
        Pace::Live => text!("online-terms-live", limit),
        Pace::Slow => text!("online-terms-slow", limit),
    };
    parts::fact(ui, Icon::Calendar, pace);
    parts::fact(ui, Icon::Chart, rating(terms.game, terms.unrated));
}

/// For a line in the lobby.
pub(super) fn in_brief(terms: &MatchTerms) -> Text {
    let rated = if terms.unrated.is_none() { text!("online-brief-rated") } else { text!("online-brief-unrated") };
    let pace = text!("online-brief-pace", limit = length(terms.limit_seconds));
    widgets::items([rated, pace].into_iter().chain(rules(terms)))
}

pub(super) fn rating(game: Variant, unrated: Option<Unrated>) -> Text {
    match unrated {
        None => text!("online-terms-rated", ladder = Discipline::of(game)),
        Some(cause) => text!("online-terms-unrated", cause),
    }
}

/// Such as "3 minutes", in the largest unit that goes into it evenly.
pub(super) fn length(seconds: u64) -> Text {
    match seconds {
        _ if seconds.is_multiple_of(SECONDS_A_DAY) => text!("online-days", count = seconds / SECONDS_A_DAY),
        _ if seconds.is_multiple_of(3600) => text!("online-hours", count = seconds / 3600),
        _ if seconds.is_multiple_of(60) => text!("online-minutes", count = seconds / 60),
        _ => text!("online-seconds", count = seconds),
    }
}

/// Such as "2:41", or whole hours for what is far off.
pub(super) fn time_left(milliseconds: u64) -> Text {
    match milliseconds.div_ceil(1000) {
        seconds @ 3600.. => text!("online-hours", count = seconds / 3600),
        seconds => Text::verbatim(widgets::minutes_and_seconds(seconds)),
    }
}

fn rules(terms: &MatchTerms) -> impl Iterator<Item = Text> {
    let MatchTerms { game, best_of, options, ref aids, pockets, cloth, .. } = *terms;
    let assists = match aids.iter().map(ToText::to_text).collect::<Vec<_>>() {
        levels if levels.iter().all(|level| *level == levels[0]) => levels.into_iter().next(),
        levels if levels.len() == 2 => Some(text!("online-brief-assists", host = levels[0], guest = levels[1])),
        levels => Some(text!("online-brief-assists-by-seat", levels = Text::list(levels))),
    };
    let handicap = match options.handicap {
        [0, 0] => None,
        [host, 0] => Some(text!("online-brief-host-start", start = host)),
        [0, guest] => Some(text!("online-brief-guest-start", start = guest)),
        [host, guest] => Some(text!("online-brief-starts", host, guest)),
    };
    let cloth = match cloth {
        Some(ClothSpeed::Standard) => None,
        Some(speed) => Some(text!("online-brief-cloth", speed)),
        None => Some(text!("online-brief-own-physics")),
    };
    let undo = (options.undo && aids.iter().any(|aids| aids.is_casual())).then(|| text!("online-brief-undo"));
    let opening = match terms.opening {
        Opening::Agreed => text!("online-brief-breaker", is_host = terms.first_breaker == Player::First),
        Opening::Toss => text!("online-brief-toss"),
        Opening::Lag => text!("online-brief-lag"),
    };
    let all_frames = terms.play_all_frames.then(|| text!("online-brief-played-out"));
    let level = Options { handicap: [0; 2], ..options };
    let usual = match_options::brief_terms(game, best_of, &level, aids.len() > 2, pockets);
    assists
        .into_iter()
        .chain(usual)
        .chain([all_frames, Some(opening), handicap, cloth, undo].into_iter().flatten())
        .chain(own_rules(game, options))
}

/// The game's own options that are not as usual. A target is told with the length of the match.
fn own_rules(game: Variant, mut options: Options) -> Vec<Text> {
    let target = game.spec().target(&options);
    let changed = game.spec().options.iter().filter_map(|switch| match *switch {
        OptionSwitch::Flag { field, .. } => field(&mut options).then(|| switch.to_text()),
        OptionSwitch::Number { field, .. } => {
            let value = *field(&mut options);
            let is_news = value != *field(&mut Options::default()) && Some(value) != target;
            is_news.then(|| text!("online-brief-option", option = switch, value))
        }
    });
    changed.collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Aids, AssistLevel, Setup};

    #[test]
    fn whatever_is_unusual_or_uneven_is_told() {
        let mut setup = Setup::new(Variant::Snooker);
        let brief = |setup: &Setup| in_brief(&MatchTerms::new(setup, true, Pace::Live, 180)).to_string();
        assert_eq!(brief(&setup), "rated · 3 minutes a move · Casual · one frame · host breaks");
        setup.aids[1] = Aids::at(AssistLevel::Tournament);
        (setup.options.handicap, setup.options.undo, setup.physics.gravity) = ([14, 0], true, 2.0);
        assert_eq!(
            brief(&setup),
            "not rated · 3 minutes a move · host at Casual, guest at Tournament · one frame · host breaks · \
             14 start for the host · changed physics · undo by consent"
        );
    }
}
