//! Turns notes into samples.

use std::{f32::consts::TAU, sync::mpsc::Receiver, time::Duration};

use bevy::math::Vec2;
use rodio::{ChannelCount, SampleRate, Source};

use super::{
    notes::Note,
    room::{Room, RoomOrder},
};

pub const RATE: f32 = 48_000.0;
/// New notes are taken in this often, in stereo frames: about a millisecond.
const BLOCK: usize = 64;
const MAX_VOICES: usize = 48;
/// A note waits for its moment no longer than this, in seconds. A longer wait means that one of the clocks has stalled.
const LONGEST_WAIT: f64 = 0.12;
/// The limiter keeps the output under this, and lets go at this rate a sample.
const CEILING: f32 = 0.9;
const RELEASE: f32 = 0.9995;

/// A note that is sounding. Each resonance is a vector that turns and shrinks by a fixed factor every sample.
struct Voice {
    wait: u32,
    phasors: [Vec2; 5],
    factors: [Vec2; 5],
    gains: Vec2,
}

impl Voice {
    fn new(note: &Note, wait_seconds: f64) -> Self {
        Self {
            wait: (wait_seconds * f64::from(RATE)).round() as u32,
            phasors: note.resonances.map(|(_, _, strength)| Vec2::X * strength),
            factors: note
                .resonances
                .map(|(hz, seconds, _)| Vec2::from_angle(TAU * hz / RATE) * (-1.0 / (seconds * RATE)).exp()),
            gains: note.gains.into(),
        }
    }

    fn next_frame(&mut self) -> Vec2 {
        if self.wait > 0 {
            self.wait -= 1;
            return Vec2::ZERO;
        }
        self.phasors.iter_mut().zip(self.factors).for_each(|(phasor, factor)| *phasor = factor.rotate(*phasor));
        self.gains * self.phasors.iter().map(|phasor| phasor.y).sum::<f32>()
    }

    /// Silences each resonance that has died away, before its numbers get so small that they are slow to multiply.
    fn is_audible(&mut self) -> bool {
        self.phasors.iter_mut().filter(|phasor| phasor.length_squared() < 1e-8).for_each(|phasor| *phasor = Vec2::ZERO);
        self.phasors != [Vec2::ZERO; 5]
    }
}

/// An endless stereo stream.
pub struct Mixer {
    notes: Receiver<Note>,
    voices: Vec<Voice>,
    orders: Option<Receiver<RoomOrder>>,
    room: Room,
    block: [[f32; 2]; BLOCK],
    played: usize,
    /// The moment on the game's clock that the next block sounds, in seconds. Samples are asked for in bursts, so it is
    /// held back just enough that no note comes too late for its moment.
    game_time: f64,
    /// The recent peak, never under the ceiling.
    peak: f32,
}

impl Mixer {
    pub fn new(notes: Receiver<Note>) -> Self {
        Self {
            notes,
            voices: Vec::with_capacity(MAX_VOICES),
            orders: None,
            room: Room::default(),
            block: [[0.0; 2]; BLOCK],
            played: 2 * BLOCK,
            game_time: f64::INFINITY,
            peak: CEILING,
        }
    }

    pub fn in_room(self, orders: Receiver<RoomOrder>) -> Self {
        Self { orders: Some(orders), ..self }
    }

    fn mix_block(&mut self) {
        self.voices.retain_mut(Voice::is_audible);
        for note in self.notes.try_iter() {
            self.game_time = self.game_time.clamp(note.impact_time - LONGEST_WAIT, note.impact_time);
            let wait_seconds = note.impact_time - self.game_time + note.delay;
            self.voices.extend((self.voices.len() < MAX_VOICES).then(|| Voice::new(&note, wait_seconds)));
        }
        self.game_time += BLOCK as f64 / f64::from(RATE);
        let mut frames = [Vec2::ZERO; BLOCK];
        for voice in &mut self.voices {
            frames.iter_mut().for_each(|frame| *frame += voice.next_frame());
        }
        if let Some(orders) = &self.orders {
            orders.try_iter().for_each(|order| self.room.obey(order));
        }
        frames.iter_mut().for_each(|frame| *frame = self.room.hear(*frame));
        // The limiter sees the whole block ahead, so it turns a peak down instead of flattening it.
        let loudest = frames.iter().fold(CEILING, |loudest, frame| loudest.max(frame.abs().max_element()));
        for (out, frame) in self.block.iter_mut().zip(frames) {
            self.peak = (self.peak * RELEASE).max(loudest);
            *out = (frame * (CEILING / self.peak)).into();
        }
    }
}

impl Iterator for Mixer {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.played == 2 * BLOCK {
            self.mix_block();
            self.played = 0;
        }
        self.played += 1;
        Some(self.block.as_flattened()[self.played - 1])
    }
}

impl Source for Mixer {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { ChannelCount::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(RATE as u32).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use glam::DVec2;

    use super::{super::notes, *};
    use crate::{gui::table::Impact, physics::EventKind, table::Pocket};

    const KINDS: [Option<EventKind>; 4] =
        [None, Some(EventKind::Ball(0, 1)), Some(EventKind::Cushion(0)), Some(EventKind::Pocket(0, Pocket::TopLeft))];

    /// A second of some impacts, as left and right.
    fn listen(impacts: &[(Option<EventKind>, f64, f64)], pan: f64) -> [Vec<f32>; 2] {
        let (sender, receiver) = std::sync::mpsc::channel();
        for &(kind, speed, delay) in impacts {
            let impact = Impact { kind, position: DVec2::splat(delay), speed, delay };
            notes::of(&impact, 0.0, pan, 1.0).into_iter().for_each(|note| sender.send(note).unwrap());
        }
        let samples: Vec<f32> = Mixer::new(receiver).take(2 * RATE as usize).collect();
        [0, 1].map(|channel| samples.iter().skip(channel).step_by(2).copied().collect())
    }

    fn energy(samples: &[f32]) -> f32 {
        samples.iter().map(|sample| sample * sample).sum()
    }

    /// The spectrum's root-mean-square frequency, from the energy of the signal's slope.
    fn brightness_hz(samples: &[f32]) -> f32 {
        let slope: Vec<f32> = samples.windows(2).map(|pair| pair[1] - pair[0]).collect();
        (energy(&slope) / energy(samples)).sqrt() * RATE / TAU
    }

    #[test]
    fn harder_impacts_are_louder_and_brighter_and_all_die_away() {
        for kind in KINDS {
            let [[soft, _], [hard, _]] = [0.3, 5.0].map(|speed| listen(&[(kind, speed, 0.0)], 0.0));
            assert!(
                energy(&hard) > 1.5 * energy(&soft) && brightness_hz(&hard) > 1.1 * brightness_hz(&soft),
                "{kind:?}"
            );
            assert!(energy(&hard[45_000..]) < 1e-5);
        }
    }

    #[test]
    fn balls_click_and_cushions_thud() {
        let [tip, ball, cushion, pocket] = KINDS.map(|kind| brightness_hz(&listen(&[(kind, 2.0, 0.0)], 0.0)[0]));
        assert!(
            ball > 2500.0 && (400.0..1200.0).contains(&tip) && cushion < 300.0 && pocket < 400.0,
            "{tip} {ball} {cushion} {pocket}"
        );
    }

    #[test]
    fn a_sound_comes_from_its_end_of_the_table() {
        let [left, right] = listen(&[(KINDS[1], 2.0, 0.0)], 1.0);
        assert!(energy(&right) > 10.0 * energy(&left));
    }

    #[test]
    fn impacts_keep_their_spacing_however_frames_and_audio_buffers_fall() {
        const BUFFER: usize = 2048;
        let (sender, receiver) = std::sync::mpsc::channel();
        let mut mixer = Mixer::new(receiver);
        let mut left = Vec::new();
        let mut frames = 0..;
        let is_silent = |samples: &[f32]| samples.iter().all(|sample| sample.abs() < 0.02);
        // An impact every other frame at 60 Hz, taken in by a device that asks for 43 ms at a time.
        for buffer in 1..=40 {
            let due = (60.0 * (buffer * BUFFER) as f64 / f64::from(RATE)) as usize;
            for frame in frames.start..due {
                let impact = Impact { kind: KINDS[1], position: DVec2::ZERO, speed: 2.0, delay: 0.004 };
                let notes = notes::of(&impact, frame as f64 / 60.0, 0.0, if frame % 2 == 0 { 1.0 } else { 0.0 });
                notes.into_iter().for_each(|note| sender.send(note).unwrap());
            }
            frames.start = due;
            left.extend(mixer.by_ref().take(2 * BUFFER).step_by(2));
        }
        let onsets: Vec<usize> =
            (200..left.len()).filter(|&at| is_silent(&left[at - 200..at]) && !is_silent(&left[at..=at])).collect();
        let gaps: Vec<usize> = onsets.windows(2).map(|pair| pair[1] - pair[0]).collect();
        assert!(gaps.len() > 45 && gaps.iter().all(|&gap| gap >= 1599), "{gaps:?}");
        assert!(gaps[10..].iter().filter(|gap| gap.abs_diff(1600) > 1).count() <= 2, "{gaps:?}");
    }

    #[test]
    fn a_break_does_not_clip() {
        let impacts: Vec<_> = (0..40).map(|index| (KINDS[1], 10.0, f64::from(index) * 1e-5)).collect();
        let peak = listen(&impacts, 0.5).iter().flatten().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
        assert!((0.8..0.901).contains(&peak), "{peak}");
    }
}
