//! The choice of pockets and cloth, for the commands that start a match.

use crate::{game::Setup, physics::ClothSpeed, rules::Variant, table::PocketSize, text::list};

#[derive(Clone, Copy, Default, clap::Args)]
pub(super) struct TableOptions {
    /// club, standard or tournament
    #[arg(long, value_name = "SIZE", default_value = "standard", value_parser = |name: &str| look_up(name, &PocketSize::NAMED))]
    pockets: PocketSize,
    /// slow, standard or fast
    #[arg(long, value_name = "SPEED", default_value = "standard", value_parser = |name: &str| look_up(name, &ClothSpeed::NAMED))]
    cloth: ClothSpeed,
}

impl TableOptions {
    pub fn setup(self, variant: Variant) -> Setup {
        Setup { pockets: self.pockets, physics: variant.physics().on_cloth(self.cloth), ..Setup::new(variant) }
    }
}

pub(super) fn look_up<T: Copy>(name: &str, named: &[(T, &str)]) -> Result<T, String> {
    let found = named.iter().find(|(_, known)| known.eq_ignore_ascii_case(name.trim()));
    let choices = || list(named.iter().map(|(_, known)| known.to_lowercase()).collect());
    found.map(|&(value, _)| value).ok_or_else(|| format!("the choices are {}", choices()))
}

pub(super) fn games_help() -> String {
    format!("One of {}", list(Variant::ALL.iter().map(Variant::to_string).collect()))
}
