//! The choice of pockets and cloth, for the commands that start a match.

use crate::{
    game::Setup,
    i18n::{Text, text},
    physics::ClothSpeed,
    rules::Variant,
    table::PocketSize,
};

#[derive(Clone, Copy, Default, clap::Args)]
pub(super) struct TableOptions {
    /// club, standard or tournament
    #[arg(long, value_name = "SIZE", default_value = "standard", value_parser = |name: &str| look_up(name, &PocketSize::IDS))]
    pockets: PocketSize,
    /// slow, standard or fast
    #[arg(long, value_name = "SPEED", default_value = "standard", value_parser = |name: &str| look_up(name, &ClothSpeed::IDS))]
    cloth: ClothSpeed,
}

impl TableOptions {
    pub fn setup(self, variant: Variant) -> Setup {
        Setup { pockets: self.pockets, physics: variant.physics().on_cloth(self.cloth), ..Setup::new(variant) }
    }
}

/// The value that an argument names, in any letter case.
pub(super) fn look_up<T: Copy>(name: &str, ids: &[(T, &str)]) -> Result<T, Text> {
    match ids.iter().find(|(_, id)| id.eq_ignore_ascii_case(name.trim())) {
        Some(&(value, _)) => Ok(value),
        None => Err(text!("cli-choices", choices = Text::list(ids.iter().map(|(_, id)| Text::verbatim(id))))),
    }
}

pub(super) fn games_help() -> String {
    text!("cli-games-help", games = Text::list(Variant::ALL.iter().map(Text::verbatim))).to_string()
}
