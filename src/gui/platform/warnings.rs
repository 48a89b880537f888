//! The warnings shown over everything.

use std::fmt::Display;

use bevy::prelude::*;

use crate::i18n::{Text, ToText};

/// Things that went wrong, shown until they are dismissed. Play goes on.
#[derive(Resource, Debug, Default)]
pub struct Warnings {
    standing: Vec<Text>,
    dismissed: Vec<Text>,
    #[deprecated = "use all()"]
    pub shown: Vec<String>,
}

#[allow(deprecated)]
impl Warnings {
    pub fn add(&mut self, warning: impl ToText) {
        let warning = warning.to_text();
        if !self.standing.contains(&warning) {
            self.shown.push(warning.to_string());
            self.standing.push(warning);
        }
    }

    /// For a failure that recurs by itself, such as saving to a full disk: once dismissed, it stays so.
    pub fn add_once(&mut self, warning: impl ToText) {
        if !self.dismissed.contains(&warning.to_text()) {
            self.add(warning);
        }
    }

    /// Those that have not been dismissed, oldest first.
    pub fn all(&self) -> &[Text] {
        &self.standing
    }

    pub fn dismiss(&mut self) {
        self.shown.clear();
        self.dismissed.append(&mut self.standing);
    }

    #[deprecated = "use add"]
    pub fn raise(&mut self, warning: impl Display) {
        self.add(Text::verbatim(warning));
    }

    #[deprecated = "use add_once"]
    pub fn raise_once(&mut self, warning: impl Display) {
        self.add_once(Text::verbatim(warning));
    }
}
