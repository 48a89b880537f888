//! The surfaces that a ball can meet.

use glam::DVec2;

use super::pocket::{Mouth, Pocket, PocketCut};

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
        Self { half, rails, mouths, pocket_reach: (-corner.drop_depth).max(0.0) }
    }

    /// The index of the end rail that a point is nearer to.
    pub fn end_rail(point: DVec2) -> u8 {
        u8::from(point.x > 0.0)
    }

    /// The index of the side rail in a point's quarter of the table.
    pub fn side_rail(point: DVec2) -> u8 {
        2 + 2 * u8::from(point.y > 0.0) + u8::from(point.x > 0.0)
    }

    pub fn nearest_mouth(&self, point: DVec2) -> Option<&Mouth> {
        let column = usize::from(point.x > -self.half.x / 2.0) + usize::from(point.x > self.half.x / 2.0);
        self.mouths.get(2 * column + usize::from(point.y < 0.0))
    }

    /// The unit vector out of a cushion towards a ball that touches it.
    pub fn normal(&self, cushion: Cushion, centre: DVec2) -> DVec2 {
        let jaw = |pocket: Pocket, side: u8| &self.mouths[pocket as usize].jaws[usize::from(side)];
        match cushion {
            Cushion::Rail(index) => self.rails[usize::from(index)].normal,
            Cushion::Wall { pocket, side } => jaw(pocket, side).wall.normal,
            Cushion::Knuckle { pocket, side } => (centre - jaw(pocket, side).knuckle.centre).normalize(),
        }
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
