//! The outline of each shape of trophy. Lengths are shares of the picture's height.

use glam::DVec2;

use crate::decor::TrophyShape;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Finish {
    Plain,
    Fluted,
    /// Open at the top.
    Lip,
    /// A sphere, whatever its radii.
    Ball,
    Plinth,
}

/// A part that is turned on a lathe: the heights of its foot and its top, and its radius as a Bézier curve.
pub(super) struct Turning(pub f64, pub f64, pub [f64; 4], pub Finish);

/// A right handle, as two Bézier curves from its top.
pub(super) type Handle = [[DVec2; 4]; 2];

/// What stands on the [`PLINTH`]. Turnings go from the top down, so that each hides the next.
pub(super) struct Outline {
    pub turnings: &'static [Turning],
    pub handle: Option<Handle>,
    /// The height of an upright plate's middle, and its radius.
    pub plate: Option<[f64; 2]>,
}

pub(super) const PLINTH: [Turning; 4] = [
    Turning(0.225, 0.25, [0.134, 0.142, 0.138, 0.122], Finish::Plain),
    Turning(0.175, 0.225, [0.174, 0.172, 0.176, 0.162], Finish::Plinth),
    Turning(0.12, 0.175, [0.179, 0.178, 0.177, 0.176], Finish::Plain),
    Turning(0.05, 0.12, [0.205, 0.215, 0.18, 0.18], Finish::Plinth),
];

const fn handle(points: [[f64; 2]; 7]) -> Option<Handle> {
    const fn at([x, y]: [f64; 2]) -> DVec2 {
        DVec2::new(x, y)
    }
    let [a, b, c, d, e, f, g] = points;
    Some([[at(a), at(b), at(c), at(d)], [at(d), at(e), at(f), at(g)]])
}

const CUP: Outline = Outline {
    turnings: &[
        Turning(0.925, 0.945, [0.213, 0.229, 0.229, 0.218], Finish::Lip),
        Turning(0.82, 0.925, [0.184, 0.182, 0.188, 0.216], Finish::Plain),
        Turning(0.8, 0.82, [0.184, 0.197, 0.197, 0.184], Finish::Plain),
        Turning(0.6, 0.8, [0.158, 0.182, 0.186, 0.184], Finish::Plain),
        Turning(0.585, 0.6, [0.152, 0.166, 0.169, 0.158], Finish::Plain),
        Turning(0.46, 0.585, [0.04, 0.105, 0.137, 0.152], Finish::Fluted),
        Turning(0.405, 0.46, [0.028, 0.02, 0.026, 0.052], Finish::Plain),
        Turning(0.365, 0.405, [0.026, 0.064, 0.064, 0.026], Finish::Plain),
        Turning(0.25, 0.365, [0.122, 0.045, 0.026, 0.025], Finish::Plain),
    ],
    handle: handle([
        [0.18, 0.82],
        [0.24, 0.94],
        [0.345, 0.91],
        [0.33, 0.79],
        [0.315, 0.67],
        [0.21, 0.66],
        [0.135, 0.56],
    ]),
    plate: None,
};

const URN: Outline = Outline {
    turnings: &[
        Turning(0.915, 0.98, [0.033; 4], Finish::Ball),
        Turning(0.875, 0.92, [0.035, 0.012, 0.01, 0.014], Finish::Plain),
        Turning(0.79, 0.875, [0.125, 0.115, 0.07, 0.035], Finish::Fluted),
        Turning(0.77, 0.79, [0.122, 0.142, 0.142, 0.125], Finish::Plain),
        Turning(0.69, 0.77, [0.19, 0.125, 0.1, 0.122], Finish::Plain),
        Turning(0.67, 0.69, [0.195, 0.21, 0.206, 0.19], Finish::Plain),
        Turning(0.5, 0.67, [0.135, 0.185, 0.202, 0.195], Finish::Plain),
        Turning(0.39, 0.5, [0.035, 0.07, 0.105, 0.135], Finish::Fluted),
        Turning(0.35, 0.39, [0.03, 0.066, 0.066, 0.035], Finish::Plain),
        Turning(0.25, 0.35, [0.122, 0.05, 0.03, 0.03], Finish::Plain),
    ],
    handle: handle([[0.11, 0.75], [0.17, 0.88], [0.31, 0.88], [0.305, 0.76], [0.3, 0.66], [0.24, 0.6], [0.16, 0.54]]),
    plate: None,
};

const BOWL: Outline = Outline {
    turnings: &[
        Turning(0.72, 0.745, [0.305, 0.328, 0.328, 0.314], Finish::Lip),
        Turning(0.63, 0.72, [0.275, 0.287, 0.284, 0.307], Finish::Plain),
        Turning(0.612, 0.63, [0.268, 0.288, 0.29, 0.275], Finish::Plain),
        Turning(0.4, 0.612, [0.06, 0.19, 0.25, 0.268], Finish::Fluted),
        Turning(0.355, 0.4, [0.05, 0.088, 0.088, 0.06], Finish::Plain),
        Turning(0.25, 0.355, [0.124, 0.07, 0.046, 0.05], Finish::Plain),
    ],
    handle: None,
    plate: None,
};

const GOBLET: Outline = Outline {
    turnings: &[
        Turning(0.935, 0.952, [0.172, 0.186, 0.186, 0.178], Finish::Lip),
        Turning(0.7, 0.935, [0.122, 0.135, 0.128, 0.174], Finish::Plain),
        Turning(0.684, 0.7, [0.118, 0.134, 0.136, 0.122], Finish::Plain),
        Turning(0.56, 0.684, [0.024, 0.08, 0.108, 0.118], Finish::Fluted),
        Turning(0.475, 0.56, [0.022, 0.015, 0.016, 0.03], Finish::Plain),
        Turning(0.395, 0.48, [0.043; 4], Finish::Ball),
        Turning(0.25, 0.4, [0.12, 0.03, 0.018, 0.02], Finish::Plain),
    ],
    handle: None,
    plate: None,
};

const ORB: Outline = Outline {
    turnings: &[
        Turning(0.68, 0.97, [0.145; 4], Finish::Ball),
        Turning(0.665, 0.69, [0.095, 0.116, 0.116, 0.1], Finish::Plain),
        Turning(0.58, 0.665, [0.045, 0.045, 0.06, 0.095], Finish::Plain),
        Turning(0.56, 0.58, [0.045, 0.062, 0.062, 0.045], Finish::Plain),
        Turning(0.3, 0.56, [0.075, 0.066, 0.052, 0.045], Finish::Fluted),
        Turning(0.25, 0.3, [0.12, 0.085, 0.095, 0.075], Finish::Plain),
    ],
    handle: None,
    plate: None,
};

const SALVER: Outline = Outline {
    turnings: &[Turning(0.25, 0.33, [0.11, 0.05, 0.04, 0.075], Finish::Plain)],
    handle: None,
    plate: Some([0.63, 0.325]),
};

pub(super) fn outline(shape: TrophyShape) -> &'static Outline {
    match shape {
        TrophyShape::Cup => &CUP,
        TrophyShape::Urn => &URN,
        TrophyShape::Bowl => &BOWL,
        TrophyShape::Goblet => &GOBLET,
        TrophyShape::Orb => &ORB,
        TrophyShape::Salver => &SALVER,
    }
}
