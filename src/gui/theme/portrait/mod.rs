//! Portraits of the characters, the computer's levels and the players, as flat vector drawings.
//!
//! `assets/portraits.json` chooses each person's parts. All are fictional.

mod beard;
mod clothes;
mod cuts;
mod face;
mod figures;
mod hair;
mod hats;
mod head;
mod palette;
mod pen;
mod props;
mod sitter;
mod studio;
#[cfg(test)]
mod tests;

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;
use tiny_skia::Pixmap;

use face::Mood;
use palette::Wall;
use pen::Pen;
use sitter::Sitter;

/// Up to this many pixels a lid or a lip is thinner than one, so the picture is drawn at twice the size and halved.
const SMALL: u32 = 56;
const SILHOUETTE_WALLS: [Wall; 4] = [Wall::Baize, Wall::Wine, Wall::Slate, Wall::Brass];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Catalogue {
    characters: BTreeMap<String, Sitter>,
    levels: BTreeMap<String, Sitter>,
    /// Settings store these ids, so none may be renamed or removed.
    players: BTreeMap<String, Sitter>,
}

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../../assets/portraits.json")).expect("the portraits are tested")
});

/// Says what to draw. It is small, and can be the key of a cache of pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Portrait(Subject);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Subject {
    Person(Sitter),
    Machine,
    Silhouette(Wall),
}

impl Portrait {
    /// A character of the career, by full name.
    pub fn of_character(name: &str) -> Option<Self> {
        CATALOGUE.characters.get(name).map(Self::of_sitter)
    }

    /// A level of the computer, by its id.
    pub fn of_level(id: &str) -> Option<Self> {
        if id == "machine" { Some(Self(Subject::Machine)) } else { CATALOGUE.levels.get(id).map(Self::of_sitter) }
    }

    /// What a player may choose from, in order of their permanent ids.
    pub fn choices() -> &'static [(String, Self)] {
        static CHOICES: LazyLock<Vec<(String, Portrait)>> = LazyLock::new(|| {
            CATALOGUE.players.iter().map(|(id, sitter)| (id.clone(), Portrait::of_sitter(sitter))).collect()
        });
        &CHOICES
    }

    /// A player who has not chosen. Any `tint` will do: the backdrops come round again.
    pub fn silhouette(tint: usize) -> Self {
        Self(Subject::Silhouette(SILHOUETTE_WALLS[tint % SILHOUETTE_WALLS.len()]))
    }

    pub fn pleased(self) -> Self {
        self.in_mood(Mood::Merry)
    }

    pub fn wry(self) -> Self {
        self.in_mood(Mood::Wry)
    }

    pub fn glum(self) -> Self {
        self.in_mood(Mood::Glum)
    }

    fn in_mood(mut self, mood: Mood) -> Self {
        if let Subject::Person(sitter) = &mut self.0 {
            sitter.face.2 = mood;
        }
        self
    }

    /// An opaque square, at least one pixel wide.
    pub fn draw(self, pixels: u32) -> Pixmap {
        if pixels <= SMALL { studio::halve(&self.draw_at(2 * pixels.max(1))) } else { self.draw_at(pixels) }
    }

    fn of_sitter(sitter: &Sitter) -> Self {
        Self(Subject::Person(*sitter))
    }

    fn draw_at(self, pixels: u32) -> Pixmap {
        let mut pen = Pen::new(pixels);
        let wall = match self.0 {
            Subject::Person(sitter) => {
                sitter.draw(&mut pen);
                sitter.wall
            }
            Subject::Machine => {
                figures::draw_machine(&mut pen);
                Wall::Smoke
            }
            Subject::Silhouette(wall) => {
                figures::draw_silhouette(&mut pen, wall.colour());
                wall
            }
        };
        studio::light(&pen.pixmap, wall.colour())
    }
}
