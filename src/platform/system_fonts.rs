//! The fonts that are installed on a desktop.

use std::{collections::BTreeSet, sync::OnceLock};

use fontdb::{Database, FaceInfo, Style, Weight};
use skrifa::{FontRef, MetadataProvider};

use super::{Fonts, SystemFont};

/// They are listed only once one is needed.
#[derive(Debug, Default)]
pub(super) struct InstalledFonts(OnceLock<Database>);

impl Fonts for InstalledFonts {
    fn covering(&self, mut characters: BTreeSet<char>, limit: usize) -> Vec<SystemFont> {
        let database = self.0.get_or_init(|| {
            let mut database = Database::new();
            database.load_system_fonts();
            database
        });
        // macOS has a font of placeholder boxes that claims every character.
        let mut faces: Vec<&FaceInfo> =
            database.faces().filter(|face| !face.post_script_name.contains("LastResort")).collect();
        faces.sort_by_key(|face| unlikeness(face));
        let mut found = Vec::new();
        for face in faces {
            if characters.is_empty() || found.len() == limit {
                break;
            }
            let font = database.with_face_data(face.id, |bytes, index| {
                let font =
                    FontRef::from_index(bytes, index).ok().filter(|font| font.outline_glyphs().format().is_some())?;
                let map = font.charmap();
                let wanted = characters.len();
                characters.retain(|&character| map.map(character).is_none());
                (characters.len() < wanted).then(|| SystemFont {
                    name: face.post_script_name.clone(),
                    bytes: bytes.to_vec(),
                    index,
                })
            });
            found.extend(font.flatten());
        }
        found
    }
}

/// How far a face is from the game's own, an upright sans serif of normal weight.
fn unlikeness(face: &FaceInfo) -> (bool, u16, bool, bool, &str) {
    let name = &*face.post_script_name;
    let weight = face.weight.0.abs_diff(Weight::NORMAL.0);
    (face.style != Style::Normal, weight, face.monospaced || name.contains("Mono"), name.contains("Serif"), name)
}
