//! Cueing by hand: a movement, back and then through, and the error that it earns. Nothing here is random.

#[cfg(test)]
mod tests;

use glam::DVec2;

use crate::{
    game::AssistLevel,
    i18n::{Text, ToText, text},
    physics::{Physics, Stroke},
};

/// The delivery is measured from this share of the way back, which leaves out the turn at the end of the backswing.
const MEASURED_SHARE: f64 = 0.8;
/// A delivery that takes this long gives the power that was set.
const IDEAL_SECONDS: f64 = 0.2;
/// A delivery that takes longer is no stroke.
const MAX_SECONDS: f64 = 1.6;
/// With a key, the cue is let go at this many seconds after it was pressed, give or take less than the leeway.
pub(crate) const KEY_SECONDS: f64 = 0.9;
pub(crate) const KEY_LEEWAY: f64 = 0.5;
/// A key is timed only to the frame, so this many seconds either way cost nothing.
const KEY_GRAIN: f64 = 0.02;
/// What each second early or late is worth: in drift, and in the logarithm of the tempo.
const KEY_DRIFT: f64 = 1.8;
const KEY_TEMPO: f64 = 4.0;
/// For each unit of drift: the turn of the line in degrees, and the shift of the tip in ball radii.
const LINE_DEG: f64 = 1.2;
const TIP_RADII: f64 = 0.05;
/// The cue's speed goes as this power of the tempo.
const PACE_POWER: f64 = 0.3;

/// What the hand did. It has no units, so the size of the movement and of the screen make no difference.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Delivered {
    /// How far it went to the left for each step forward.
    pub drift: f64,
    /// How far left of where it began it met the ball, over the length of the backswing.
    pub offset: f64,
    /// Its speed, over the ideal.
    pub tempo: f64,
}

/// A movement under way. In each point x is to the left, and y is forward and zero at the ball.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Movement {
    /// With the time of each, in seconds.
    points: Vec<(f64, DVec2)>,
    min_backswing: f64,
}

impl Movement {
    pub fn new(seconds: f64, start: DVec2, min_backswing: f64) -> Self {
        Self { points: vec![(seconds, start)], min_backswing }
    }

    pub fn path(&self) -> impl DoubleEndedIterator<Item = DVec2> {
        self.points.iter().map(|&(_, point)| point)
    }

    /// How far back the cue has been.
    pub fn backswing(&self) -> f64 {
        self.path().fold(0.0, |most, point| most.max(-point.y))
    }

    /// Takes in the next point, and gives the stroke if the tip has reached the ball. A short, dawdling or mostly
    /// sideways movement is no stroke, and the cue starts afresh from there.
    pub fn reach(&mut self, seconds: f64, point: DVec2) -> Option<Delivered> {
        let backswing = self.backswing();
        self.points.push((seconds, point));
        if point.y < 0.0 {
            return None;
        }
        let measured = self.crossing(-MEASURED_SHARE * backswing).zip(self.crossing(0.0));
        let is_backswing = backswing >= self.min_backswing;
        // The hand has gone the length of the backswing twice.
        let is_lengthwise = |across: f64| (across - self.points[0].1.x).abs() < 2.0 * backswing;
        let is_stroke = |(from, to): &((f64, f64), (f64, f64))| {
            is_backswing && to.0 - from.0 < MAX_SECONDS && is_lengthwise(from.1) && is_lengthwise(to.1)
        };
        match measured.filter(is_stroke) {
            Some(((set_off, from), (met, to))) => Some(Delivered {
                drift: (to - from) / (MEASURED_SHARE * backswing),
                offset: (to - self.points[0].1.x) / backswing,
                tempo: IDEAL_SECONDS / (met - set_off).max(0.01),
            }),
            None => {
                self.points = vec![(seconds, point)];
                None
            }
        }
    }

    /// When the hand last passed a line on its way forward, and how far to the left it was.
    fn crossing(&self, y: f64) -> Option<(f64, f64)> {
        let pair = self.points.windows(2).rfind(|pair| pair[0].1.y < y && y <= pair[1].1.y)?;
        let [(earlier, from), (later, to)] = [pair[0], pair[1]];
        let share = (y - from.y) / (to.y - from.y);
        Some((earlier + (later - earlier) * share, from.x + (to.x - from.x) * share))
    }
}

impl Delivered {
    /// The stroke of a key that was held for some seconds. Early is a snatch to the left, and late a poke to the right.
    pub fn by_key(held_seconds: f64) -> Option<Self> {
        let off = KEY_SECONDS - held_seconds;
        let early = off - off.clamp(-KEY_GRAIN, KEY_GRAIN);
        (off.abs() < KEY_LEEWAY).then(|| Self {
            drift: KEY_DRIFT * early,
            offset: KEY_DRIFT * early,
            tempo: libm::exp(KEY_TEMPO * early),
        })
    }

    /// What comes of a stroke that was set. `has_rest` says that the cue lies on a rest or a spider.
    pub fn applied(&self, set: Stroke, level: AssistLevel, has_rest: bool, physics: &Physics) -> Stroke {
        let Self { drift, offset, tempo } = self.unforgiven(level);
        let pace = libm::pow(tempo, PACE_POWER).clamp(0.55, 1.45);
        let speed = (set.speed * pace).clamp(Stroke::SOFTEST, Stroke::HARDEST);
        let awkwardness = set.elevation_deg / 40.0 + if has_rest { 0.4 } else { 0.0 };
        let cost = 0.7 + speed / 5.0 + awkwardness + (pace - 1.0).max(0.0);
        let tip = (set.tip + DVec2::X * TIP_RADII * offset * cost).clamp_length_max(physics.miscue_limit());
        Stroke { aim_deg: set.aim_deg + LINE_DEG * drift * cost, speed, tip, ..set }
    }

    pub fn assess(&self, level: AssistLevel) -> Assessment {
        // Improver forgives so much that a stroke which is plainly crooked would be called straight.
        let Self { drift, tempo, .. } = self.unforgiven(level.max(AssistLevel::Club));
        let line = match drift.abs() {
            ..0.02 => Line::Straight,
            ..0.07 if drift > 0.0 => Line::TouchLeft,
            ..0.07 => Line::TouchRight,
            _ if drift > 0.0 => Line::PulledLeft,
            _ => Line::PulledRight,
        };
        let tempo = match tempo {
            ..0.6 => Tempo::Poke,
            ..0.85 => Tempo::Slow,
            ..1.2 => Tempo::Smooth,
            ..1.7 => Tempo::Quick,
            _ => Tempo::Snatch,
        };
        Assessment { line, tempo }
    }

    /// What is left of the flaws once a level has made its allowances.
    fn unforgiven(&self, level: AssistLevel) -> Self {
        let (free_drift, free_tempo, share) = match level {
            AssistLevel::Tournament => (0.012, 0.15, 1.0),
            AssistLevel::Club => (0.035, 0.45, 0.55),
            AssistLevel::Improver | AssistLevel::Casual => (0.1, 0.9, 0.25),
        };
        let beyond = |flaw: f64, free: f64| (flaw - flaw.clamp(-free, free)) * share;
        let wander = |flaw: f64| beyond(flaw.clamp(-1.0, 1.0), free_drift);
        Self {
            drift: wander(self.drift),
            offset: wander(self.offset),
            tempo: libm::exp(beyond(libm::log(self.tempo), free_tempo)),
        }
    }
}

/// What a delivery was like, as in "Pulled left, and snatched".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Assessment {
    line: Line,
    tempo: Tempo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Line {
    Straight,
    TouchLeft,
    TouchRight,
    PulledLeft,
    PulledRight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tempo {
    Poke,
    Slow,
    Smooth,
    Quick,
    Snatch,
}

impl Assessment {
    pub fn is_flawless(self) -> bool {
        self.line == Line::Straight && self.tempo == Tempo::Smooth
    }
}

impl ToText for Assessment {
    fn to_text(&self) -> Text {
        let line = match self.line {
            Line::Straight => "straight",
            Line::TouchLeft => "touch-left",
            Line::TouchRight => "touch-right",
            Line::PulledLeft => "pulled-left",
            Line::PulledRight => "pulled-right",
        };
        let tempo = match self.tempo {
            Tempo::Poke => "poke",
            Tempo::Slow => "slow",
            Tempo::Smooth => "smooth",
            Tempo::Quick => "quick",
            Tempo::Snatch => "snatch",
        };
        text!("cueing-assessment", line, tempo)
    }
}
