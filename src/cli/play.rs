//! `screwback play`: what to open the window on.

use std::path::PathBuf;

use super::{
    Failure, as_link,
    table_options::{TableOptions, games_help, look_up},
};
use crate::{
    game::{Aids, AssistLevel, Level, Match, Setup},
    i18n::{Text, ToText, text},
    platform::Platform,
    rules::{UnknownName, Variant},
    storage::{Opened, open_settings},
};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A scene for the practice table, a saved match or career, or a link to an online match or a shared shot
    #[arg(conflicts_with_all = ["game", "opponent", "seed", "pockets", "cloth", "assist"])]
    file: Option<PathBuf>,
    #[arg(long, help = games_help(), value_name = "G", default_value = "snooker")]
    game: Variant,
    /// human, novice, club, county, pro, champion or machine
    #[arg(long, value_name = "human|LEVEL", default_value = "human", value_parser = opponent)]
    opponent: Opponent,
    /// Gives the same racks every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// casual, improver, club or tournament. The default is what New match was last started with
    #[arg(long, value_name = "LEVEL", value_parser = |name: &str| look_up(name, &AssistLevel::IDS))]
    assist: Option<AssistLevel>,
    #[command(flatten)]
    table: TableOptions,
}

#[derive(Clone, Copy)]
struct Opponent(Option<Level>);

fn opponent(name: &str) -> Result<Opponent, Text> {
    if name.eq_ignore_ascii_case("human") {
        return Ok(Opponent(None));
    }
    name.parse()
        .map(|level| Opponent(Some(level)))
        .map_err(|error: UnknownName| text!("cli-unknown-opponent", levels = error))
}

pub(super) fn open(arguments: &Arguments, platform: &Platform) -> Result<Opened, Failure> {
    if let Some(path) = &arguments.file {
        if let Some(text) = as_link(path) {
            let opened = Opened::from_link(text).map_err(Failure::Usage)?;
            #[cfg(feature = "net")]
            if let Opened::Link(invitation) = &opened {
                invitation.parse::<crate::net::Link>().map_err(|error| Failure::Usage(error.to_text()))?;
            }
            return Ok(opened);
        }
        return Ok(Opened::read(&*platform.store, path)?);
    }
    let Opponent(level) = arguments.opponent;
    // The window reports any mistakes in the settings.
    let (settings, _) = open_settings(&*platform.store, &platform.settings_file(), |_, _| Ok(()));
    let seed = arguments.seed.unwrap_or_else(rand::random);
    let aids = settings.aids().map(|aids| Aids { level: arguments.assist.unwrap_or(aids.level), ..aids });
    let setup =
        Setup { aids, names: settings.names, computer: [None, level], seed, ..arguments.table.setup(arguments.game) }
            .with_seats_named();
    let game = Match::new(setup).map_err(|error| Failure::Negative(error.to_text()))?;
    Ok(Opened::Match(Box::new(game)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{platform::testing::MemoryStore, storage::write_atomically};

    fn plain() -> Arguments {
        let (game, opponent, table) = (Variant::ALL[0], Opponent(None), TableOptions::default());
        Arguments { file: None, game, opponent, seed: None, assist: None, table }
    }

    #[test]
    fn a_match_is_played_under_the_saved_names() {
        let (platform, store) = MemoryStore::platform();
        write_atomically(&*store, &platform.settings_file(), r#"names = ["Ann", "Ben"]"#).unwrap();
        for (level, names) in [(None, ["Ann", "Ben"]), (Some(Level::Club), ["Ann", "Club"])] {
            let arguments = Arguments { opponent: Opponent(level), ..plain() };
            let Ok(Opened::Match(game)) = open(&arguments, &platform) else { panic!("a match was expected") };
            assert_eq!(game.setup().names, names);
        }
    }

    #[test]
    fn a_career_and_a_saved_message_with_a_link_are_recognised() {
        let (platform, store) = MemoryStore::platform();
        let links = include_str!("../../tests/fixtures/shot-links-v2.jsonl");
        let line: serde_json::Value = links.lines().next().unwrap().parse().unwrap();
        let open_file = |text: &str| {
            write_atomically(&*store, "file".as_ref(), text).unwrap();
            open(&Arguments { file: Some("file".into()), ..plain() }, &platform)
        };
        let career = include_str!("../../tests/fixtures/d55036a/career.json");
        assert!(matches!(open_file(career), Ok(Opened::Career { text, .. }) if text == career));
        assert!(open_file(&career[..300]).unwrap_err().to_text().to_string().contains("cut off"));
        assert!(matches!(open_file(&format!("Look at {}!", line["link"])), Ok(Opened::Shot(_))));
    }
}
