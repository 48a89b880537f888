//! The surfaces that a ball can meet.

use glam::DVec2;

use crate::maths::nearest_on_segment;

use super::pocket::{Jaw, Mouth, Pocket, PocketCut};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Circle {
    pub centre: DVec2,
    pub radius: f64,
}

/// A straight, one-sided stretch of cushion.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Face {
    pub start: DVec2,
    pub end: DVec2,
    /// Unit vector out of the rubber.
    pub normal: DVec2,
}

impl Face {
    /// Signed distance from the face's line, positive in front.
    pub fn height(&self, point: DVec2) -> f64 {
        self.normal.dot(point - self.start)
    }

    /// Whether a point lies abreast of the face rather than beyond an end.
    pub fn spans(&self, point: DVec2) -> bool {
        // Neighbours overlap by a hair, so that rounding cannot open a crack between them.
        const SEAM: f64 = 1e-10;
        let span = self.end - self.start;
        span.dot(point - self.start) >= -SEAM && span.dot(point - self.end) <= SEAM
    }
}

/// Names one surface of a [`Shape`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cushion {
    Rail(u8),
    Knuckle { pocket: Pocket, side: u8 },
    Wall { pocket: Pocket, side: u8 },
}

#[derive(Debug)]
pub(crate) struct Shape {
    /// Half the length and width between the cushions.
    pub half: DVec2,
    /// The two ends, then both halves of each side: see [`Shape::end_rail`] and [`Shape::side_rail`].
    pub rails: Vec<Face>,
    /// In the order of [`Pocket::ALL`], or empty.
    pub mouths: Vec<Mouth>,
    /// A ball with a smaller radius can drop without leaving the rectangle that the rails allow it.
    pub pocket_reach: f64,
}

impl Shape {
    pub fn open() -> Self {
        Self { half: DVec2::INFINITY, rails: Vec::new(), mouths: Vec::new(), pocket_reach: 0.0 }
    }

    pub fn boxed(half: DVec2) -> Self {
        Self { half, rails: rails(half, 0.0, 0.0), mouths: Vec::new(), pocket_reach: 0.0 }
    }

    pub fn pocketed(half: DVec2, corner: PocketCut, middle: PocketCut) -> Self {
        let cut = |pocket: Pocket| if pocket.is_middle() { middle } else { corner };
        let mouths: Vec<Mouth> = Pocket::ALL.iter().map(|&pocket| Mouth::new(pocket, half, cut(pocket))).collect();
        let rail_end = |pocket: Pocket| {
            let mouth = &mouths[pocket as usize];
            mouth.jaws[0].rail_end().distance(mouth.anchor)
        };
        let rails = rails(half, rail_end(Pocket::TopLeft), rail_end(Pocket::MiddleLeft));
        Self { half, rails, mouths, pocket_reach: (-corner.drop_depth.min(middle.drop_depth)).max(0.0) }
    }

    /// The index of the end rail that a point is nearer to.
    pub fn end_rail(point: DVec2) -> u8 {
        u8::from(point.x > 0.0)
    }

    /// The index of the side rail in a point's quarter of the table.
    pub fn side_rail(point: DVec2) -> u8 {
        2 + 2 * u8::from(point.y > 0.0) + u8::from(point.x > 0.0)
    }

    /// Each cushion between two pockets, as a polygon for drawing.
    #[cfg(not(target_family = "wasm"))]
    pub fn cushion_outlines(&self) -> impl Iterator<Item = Vec<DVec2>> {
        self.rails.iter().filter(|_| !self.mouths.is_empty()).map(|rail| {
            let jaws = || self.mouths.iter().flat_map(|mouth| &mouth.jaws);
            let at = |end: DVec2| {
                jaws().filter(move |jaw| jaw.rail_end().distance(end) < 1e-6).flat_map(|jaw| jaw.outline())
            };
            let mut outline: Vec<DVec2> = at(rail.start).collect();
            outline.reverse();
            outline.extend(at(rail.end));
            outline
        })
    }

    pub fn nearest_mouth(&self, point: DVec2) -> Option<&Mouth> {
        let column = usize::from(point.x > -self.half.x / 2.0) + usize::from(point.x > self.half.x / 2.0);
        self.mouths.get(2 * column + usize::from(point.y < 0.0))
    }

    /// The straight cushions that reach into the box between two corners.
    pub fn rails_within(&self, low: DVec2, high: DVec2) -> impl Iterator<Item = (Cushion, &Face)> {
        let rails = (0..).map(Cushion::Rail).zip(&self.rails);
        rails
            .filter(move |(_, rail)| (rail.start.min(rail.end).cmple(high) & rail.start.max(rail.end).cmpge(low)).all())
    }

    /// The pockets that may.
    pub fn mouths_within(&self, low: DVec2, high: DVec2) -> impl Iterator<Item = &Mouth> {
        self.mouths.iter().filter(move |mouth| {
            ((mouth.anchor - Mouth::EXTENT).cmple(high) & (mouth.anchor + Mouth::EXTENT).cmpge(low)).all()
        })
    }

    /// Both, as surfaces. A knuckle comes before the faces that end at it.
    pub fn cushions_within(&self, low: DVec2, high: DVec2) -> impl Iterator<Item = Cushion> {
        let jaws = self.mouths_within(low, high).flat_map(|&Mouth { pocket, .. }| [0, 1].map(|side| (pocket, side)));
        let jaws = jaws.flat_map(|(pocket, side)| [Cushion::Knuckle { pocket, side }, Cushion::Wall { pocket, side }]);
        jaws.chain(self.rails_within(low, high).map(|(cushion, _)| cushion))
    }

    /// The unit vector out of a cushion towards a ball that touches it.
    #[inline(always)]
    pub fn normal(&self, cushion: Cushion, centre: DVec2) -> DVec2 {
        match cushion {
            Cushion::Rail(index) => self.rails[usize::from(index)].normal,
            Cushion::Wall { pocket, side } => self.jaw(pocket, side).wall.normal,
            Cushion::Knuckle { pocket, side } => (centre - self.jaw(pocket, side).knuckle.centre).normalize(),
        }
    }

    /// The point of a cushion's line that is nearest to another.
    pub fn nearest_point(&self, cushion: Cushion, point: DVec2) -> DVec2 {
        let face = match cushion {
            Cushion::Rail(index) => &self.rails[usize::from(index)],
            Cushion::Wall { pocket, side } => &self.jaw(pocket, side).wall,
            Cushion::Knuckle { pocket, side } => {
                let Circle { centre, radius } = self.jaw(pocket, side).knuckle;
                return centre + (point - centre).normalize_or_zero() * radius;
            }
        };
        nearest_on_segment(point, face.start, face.end)
    }

    fn jaw(&self, pocket: Pocket, side: u8) -> &Jaw {
        &self.mouths[pocket as usize].jaws[usize::from(side)]
    }
}

/// Six straight cushions that stop short of the corners and of the middle of each side.
fn rails(half: DVec2, corner_gap: f64, middle_gap: f64) -> Vec<Face> {
    let end = |x: f64| Face {
        start: DVec2::new(x * half.x, corner_gap - half.y),
        end: DVec2::new(x * half.x, half.y - corner_gap),
        normal: DVec2::new(-x, 0.0),
    };
    let side = |x: f64, y: f64| Face {
        start: DVec2::new(x * middle_gap, y * half.y),
        end: DVec2::new(x * (half.x - corner_gap), y * half.y),
        normal: DVec2::new(0.0, -y),
    };
    vec![end(-1.0), end(1.0), side(-1.0, -1.0), side(1.0, -1.0), side(-1.0, 1.0), side(1.0, 1.0)]
}
