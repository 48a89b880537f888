//! A person as `assets/portraits.json` describes one, and the order in which the parts are drawn.

use serde::Deserialize;
use tiny_skia::Transform;

use super::{
    beard::{self, Beard},
    clothes::{self, Outfit},
    cuts::Cut,
    face::{self, Mood, Nose},
    hair,
    hats::{self, Hat},
    head::{self, Age, Build, Shape},
    palette::{Dye, HairColour, Skin, Wall},
    pen::{Pen, Pose, scale_about},
    props::{self, Glasses, Prop},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sitter {
    pub body: (Build, Age, Skin),
    pub face: (Shape, Nose, Mood),
    pub hair: (Cut, HairColour),
    /// The outfit, its main colour, the shirt's and the trimming's.
    pub wears: (Outfit, Dye, Dye, Dye),
    pub wall: Wall,
    pub beard: Option<Beard>,
    pub hat: Option<(Hat, Dye)>,
    pub glasses: Option<Glasses>,
    pub prop: Option<Prop>,
}

impl Sitter {
    pub fn draw(&self, pen: &mut Pen) {
        let (head, body) = (self.head_pose(), self.body_pose());
        let steps: [(Pose, Step); 13] = [
            (head, hair::draw_behind),
            (body, clothes::draw_behind),
            (body, head::draw_neck),
            (body, clothes::draw),
            (head, head::draw),
            (head, beard::draw),
            (head, face::draw),
            (head, props::draw_glasses),
            (head, hair::draw),
            (head, props::draw_on_head),
            (head, hats::draw),
            (body, props::draw_on_body),
            (Pose::default(), props::draw_in_front),
        ];
        for (pose, step) in steps {
            pen.pose = Pose { place: pose.place.post_concat(close_up()), ..pose };
            step(pen, self);
        }
    }

    pub fn is_woman(&self) -> bool {
        self.body.0 == Build::Woman
    }

    fn head_pose(&self) -> Pose {
        let (width, length, jaw) = self.face.0.proportions();
        let (size, jaw) = if self.is_woman() { (1.02, jaw - 0.07) } else { (1.05, jaw) };
        let tilt = Transform::from_rotate_at(self.face.2.tilt_degrees(), 52.0, 62.0);
        Pose { jaw, place: scale_about(51.0, 56.0, width * size, length * size).post_concat(tilt) }
    }

    fn body_pose(&self) -> Pose {
        let breadth = match self.body.0 {
            Build::Woman => 0.88,
            Build::Man => 1.0,
            Build::Burly => 1.13,
        };
        Pose { jaw: 0.0, place: scale_about(52.0, 100.0, breadth, 1.0) }
    }
}

/// Crops the shoulders, which leaves more of a small picture for the head.
pub fn close_up() -> Transform {
    scale_about(52.0, 24.0, 1.1, 1.1)
}

type Step = fn(&mut Pen, &Sitter);
