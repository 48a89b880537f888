//! What a ball is called on a table with no game, and so no words of its own.

use crate::i18n::{Text, text};

/// A ball's id, with its colour translated if that is one of the usual ones. Any other id is the player's own text.
pub(crate) fn ball_label(id: &str) -> Text {
    let colour = id.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == ' ');
    let number = &id[colour.len()..];
    match colour {
        "cue" => text!("ball-label-cue", number),
        "white" => text!("ball-label-white", number),
        "spot" => text!("ball-label-spot", number),
        "red" => text!("ball-label-red", number),
        "yellow" => text!("ball-label-yellow", number),
        "green" => text!("ball-label-green", number),
        "brown" => text!("ball-label-brown", number),
        "blue" => text!("ball-label-blue", number),
        "pink" => text!("ball-label-pink", number),
        "black" => text!("ball-label-black", number),
        _ => Text::verbatim(id),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Variant;

    #[test]
    fn every_games_balls_are_translated_and_keep_their_ids_in_english() {
        for id in Variant::ALL.iter().flat_map(|variant| variant.spec().ball_ids).chain(&["blue 2"]) {
            assert_eq!(ball_label(id).to_string(), *id);
            assert_eq!(ball_label(id) == Text::verbatim(id), id.parse::<u8>().is_ok(), "{id}");
        }
        assert_eq!(ball_label("reddish 3"), Text::verbatim("reddish 3"));
    }
}
