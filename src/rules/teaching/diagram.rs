//! The picture on a card: one stroke from `assets/primers.json`, played on the engine so that it cannot mislead.

use std::{collections::BTreeMap, sync::LazyLock};

use glam::DVec2;
use serde::Deserialize;

use crate::{
    i18n::Text,
    physics::{Ball, Stroke, Trail},
    rules::{Arrangement, Frame, Group, Variant},
};

const TESTED: &str = "the diagrams are tested";
/// Far more than any of the strokes takes.
const MAX_SECONDS: f64 = 60.0;
const MAX_EVENTS: usize = 1000;

static SKETCHES: LazyLock<Vec<Sketch>> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../../assets/primers.json")).expect(TESTED));
static DIAGRAMS: LazyLock<BTreeMap<Variant, Diagram>> =
    LazyLock::new(|| Variant::ALL.iter().map(|&variant| (variant, Sketch::of(variant).played_in(variant))).collect());

/// A few balls, and a stroke that shows the heart of a game.
#[derive(Debug)]
pub(crate) struct Diagram {
    /// The position before the stroke.
    pub frame: Frame,
    /// Each ball's path.
    pub trails: Vec<Trail>,
    /// The balls where they stopped, before the referee spots any.
    pub rest: Vec<Ball>,
    /// A few words for some of the balls.
    pub labels: Vec<(usize, Text)>,
    pub caption: Text,
}

/// A diagram as it is stored.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sketch {
    /// The ids of its messages are made from this.
    name: String,
    games: Vec<Variant>,
    /// The striker's, in a game with groups.
    #[serde(default)]
    group: Option<Group>,
    /// Each ball's id and centre, in metres.
    balls: BTreeMap<String, DVec2>,
    stroke: Stroke,
    /// The ids of the balls that have labels.
    labels: Vec<String>,
}

impl Diagram {
    pub(super) fn of(variant: Variant) -> &'static Self {
        &DIAGRAMS[&variant]
    }

    /// The stroke that a game's diagram shows.
    #[cfg(test)]
    pub(in crate::rules) fn stroke_of(variant: Variant) -> Stroke {
        Sketch::of(variant).stroke
    }
}

impl Sketch {
    fn of(variant: Variant) -> &'static Self {
        SKETCHES.iter().find(|sketch| sketch.games.contains(&variant)).expect(TESTED)
    }

    /// `part` is a ball's id, or `caption`.
    fn message_id(&self, part: &str) -> String {
        format!("diagram-{}-{part}", self.name)
    }

    fn played_in(&self, variant: Variant) -> Diagram {
        let arrangement = Arrangement { group: self.group, ..Arrangement::new(variant, self.balls.clone()) };
        let frame = Frame::from_arrangement(&arrangement).expect(TESTED);
        // As given, so that `screwback simulate` shows the same paths to whoever draws up a new one.
        let mut shot = frame.strike_as_given(&self.stroke, &variant.physics());
        let trails = shot.trace(MAX_SECONDS, MAX_EVENTS);
        let label = |id: &String| {
            let ball = frame.game().ball_ids.iter().position(|known| known == id).expect(TESTED);
            (ball, Text::new(self.message_id(id)))
        };
        let labels = self.labels.iter().map(label).collect();
        Diagram { trails, rest: shot.stopped_balls(), labels, caption: Text::new(self.message_id("caption")), frame }
    }
}

#[cfg(test)]
mod tests {
    #[cfg(not(target_family = "wasm"))]
    #[test]
    fn the_catalogue_has_each_label_and_caption_and_no_other() {
        let ids = super::SKETCHES.iter().flat_map(|sketch| {
            sketch.labels.iter().map(String::as_str).chain(["caption"]).map(|part| sketch.message_id(part))
        });
        crate::i18n::tests::assert_data_file_has_exactly("primers.ftl", ids);
    }
}
