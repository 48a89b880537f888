//! The warnings shown over everything.

use bevy::prelude::*;

use crate::i18n::{Text, ToText};

/// Things that went wrong, shown until they are dismissed. Play goes on.
#[derive(Resource, Debug, Default)]
pub struct Warnings {
    standing: Vec<Text>,
    dismissed: Vec<Text>,
}

impl Warnings {
    pub fn add(&mut self, warning: impl ToText) {
        let warning = warning.to_text();
        if !self.standing.contains(&warning) {
            self.standing.push(warning);
        }
    }

    /// For a failure that recurs by itself, such as saving to a full disk: once dismissed, it stays so.
    pub fn add_once(&mut self, warning: impl ToText) {
        if !self.dismissed.contains(&warning.to_text()) {
            self.add(warning);
        }
    }

    /// For one that no longer holds.
    pub fn withdraw(&mut self, warning: &Text) {
        self.standing.retain(|standing| standing != warning);
    }

    /// Those that have not been dismissed, oldest first.
    pub fn all(&self) -> &[Text] {
        &self.standing
    }

    pub fn dismiss(&mut self) {
        self.dismissed.append(&mut self.standing);
    }
}
