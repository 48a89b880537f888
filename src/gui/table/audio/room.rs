//! What is heard besides the balls: the room itself, applause, and the referee.

use std::{collections::VecDeque, f32::consts::TAU, sync::Arc};

use bevy::math::Vec2;
use rand::RngExt;

use super::{mixer::RATE, voice};
use crate::{
    maths::{Random, random_stream},
    storage::Venue,
};

/// The lengths of the echoes, in samples. No two share a factor.
const ECHOES: [usize; 4] = [1433, 1601, 2053, 2399];
/// One person claps this often, in Hz, and a clap dies away in this many seconds.
const CLAP_HZ: f32 = 4.5;
const CLAP_SECONDS: f32 = 0.007;

#[derive(Clone, Debug)]
pub enum RoomOrder {
    /// The venue, and the volume of its own sound.
    Venue(Venue, f32),
    /// How well earned it is, from 0 to 1, and its volume.
    Applause(f32, f32),
    /// A clip to follow any that are waiting, and its volume.
    Say(Arc<[f32]>, f32),
}

/// How long applause lasts, for a merit from 0 to 1.
pub fn applause_seconds(merit: f32) -> f32 {
    1.0 + 4.5 * merit * merit
}

/// How a venue sounds.
#[derive(Clone, Copy, Debug)]
struct Acoustics {
    hum: f32,
    /// Clicks from other tables, each second.
    distant_clicks: f32,
    /// What is left of an echo each time round.
    echo: f32,
    crowd: f32,
}

impl Acoustics {
    fn of(venue: Venue) -> Self {
        let (hum, distant_clicks, echo, crowd) = match venue {
            Venue::None => (0.0, 0.0, 0.0, 12.0),
            Venue::Club => (0.09, 0.35, 0.35, 5.0),
            Venue::Hall => (0.05, 0.12, 0.72, 30.0),
            Venue::Final => (0.03, 0.0, 0.6, 500.0),
        };
        Self { hum, distant_clicks, echo, crowd }
    }
}

/// A ringing that is struck now and then: a vector that turns and shrinks by a fixed factor every sample.
#[derive(Clone, Copy, Debug)]
struct Ring {
    phasor: Vec2,
    factor: Vec2,
}

impl Ring {
    fn new(hz: f32, seconds: f32) -> Self {
        Self { phasor: Vec2::ZERO, factor: Vec2::from_angle(TAU * hz / RATE) * (-1.0 / (seconds * RATE)).exp() }
    }

    fn next(&mut self, blow: f32) -> f32 {
        // Numbers that get too small are slow to multiply.
        self.phasor = if self.phasor.length_squared() < 1e-14 { Vec2::ZERO } else { self.factor.rotate(self.phasor) }
            + Vec2::X * blow;
        self.phasor.y
    }
}

pub struct Room {
    acoustics: Acoustics,
    volume: f32,
    random: Random,
    rumble: Vec2,
    click: Ring,
    /// How long the applause has run and will run, in seconds, the share of the crowd that joins in, and its volume.
    applause: [f32; 4],
    /// The noise of the claps on each side, and the hands' resonance.
    claps: [(f32, Ring); 2],
    /// Each clip and its volume, and how many output samples of the first have been played.
    clips: VecDeque<(Arc<[f32]>, f32)>,
    spoken: usize,
    echoes: [VecDeque<f32>; 4],
}

impl Default for Room {
    fn default() -> Self {
        Self {
            acoustics: Acoustics::of(Venue::None),
            volume: 0.0,
            random: random_stream(1, 0),
            rumble: Vec2::ZERO,
            click: Ring::new(2300.0, 0.006),
            applause: [0.0; 4],
            claps: [1250.0, 1650.0].map(|hz| (0.0, Ring::new(hz, 0.00025))),
            clips: VecDeque::new(),
            spoken: 0,
            echoes: ECHOES.map(|length| vec![0.0; length].into()),
        }
    }
}

impl Room {
    pub fn obey(&mut self, order: RoomOrder) {
        /// A referee who has fallen this many clips behind says no more.
        const MAX_CLIPS: usize = 6;
        match order {
            RoomOrder::Venue(venue, volume) => (self.acoustics, self.volume) = (Acoustics::of(venue), volume),
            RoomOrder::Applause(merit, volume) => self.applause = [0.0, applause_seconds(merit), merit * merit, volume],
            RoomOrder::Say(clip, volume) => self.clips.extend((self.clips.len() < MAX_CLIPS).then_some((clip, volume))),
        }
    }

    /// Adds the room's sound to a frame of the table's.
    pub fn hear(&mut self, table: Vec2) -> Vec2 {
        let (hum, click) = self.hum();
        let direct = table + self.applause() + self.speech();
        direct + hum + self.echo(direct.element_sum() * 0.05 + click)
    }

    fn happens(&mut self, each_second: f32) -> bool {
        self.random.random::<f32>() * RATE < each_second
    }

    fn noise(&mut self) -> f32 {
        self.random.random::<f32>() * 2.0 - 1.0
    }

    /// The air's own sound, and that of other tables, which arrives only as an echo.
    fn hum(&mut self) -> (Vec2, f32) {
        if self.volume == 0.0 {
            return (Vec2::ZERO, 0.0);
        }
        let noise = Vec2::new(self.noise(), self.noise());
        self.rumble += (noise - self.rumble) * 0.012;
        let blow = if self.happens(self.acoustics.distant_clicks) { 0.02 * self.noise() } else { 0.0 };
        (self.rumble * self.acoustics.hum * self.volume, self.click.next(blow) * self.volume)
    }

    fn applause(&mut self) -> Vec2 {
        let [seconds, length, share, volume] = self.applause;
        if seconds >= length {
            return Vec2::ZERO;
        }
        self.applause[0] += 1.0 / RATE;
        let swell = (seconds / 0.35).min(1.0) * (1.0 - seconds / length).min(0.6) / 0.6;
        let hands = (self.acoustics.crowd * share).max(2.0);
        // A larger crowd is louder, but each clap in it is further off.
        let strength = 0.36 * volume / hands.sqrt().sqrt();
        Vec2::from_array([0, 1].map(|side| {
            let clap = if self.happens(0.5 * CLAP_HZ * hands * swell) { strength * self.noise() } else { 0.0 };
            let noise = self.noise();
            let (power, hands) = &mut self.claps[side];
            *power = (*power * (1.0 - 2.0 / (CLAP_SECONDS * RATE)) + clap * clap).max(1e-12);
            hands.next(power.sqrt() * noise)
        }))
    }

    fn speech(&mut self) -> f32 {
        let Some((clip, volume)) = self.clips.front() else { return 0.0 };
        let place = self.spoken as f32 * voice::RATE / RATE;
        let Some(&[from, to]) = clip.get(place as usize..place as usize + 2) else {
            self.clips.pop_front();
            self.spoken = 0;
            return 0.0;
        };
        self.spoken += 1;
        (from + (to - from) * place.fract()) * volume
    }

    fn echo(&mut self, sound: f32) -> Vec2 {
        if self.acoustics.echo == 0.0 || self.volume == 0.0 {
            return Vec2::ZERO;
        }
        let [a, b, c, d] = self.echoes.each_mut().map(|line| {
            let heard = line.pop_front().filter(|heard| heard.abs() > 1e-9).unwrap_or(0.0);
            line.push_back(sound + heard * self.acoustics.echo);
            heard
        });
        Vec2::new(a + c, b + d)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The root-mean-square level of each of eight seconds.
    fn levels(orders: &[RoomOrder]) -> [f32; 8] {
        let mut room = Room::default();
        orders.iter().for_each(|order| room.obey(order.clone()));
        [(); 8]
            .map(|()| ((0..RATE as usize).map(|_| room.hear(Vec2::ZERO).length_squared()).sum::<f32>() / RATE).sqrt())
    }

    #[test]
    fn applause_grows_with_the_shot_and_the_crowd_and_dies_away() {
        let heard = |venue, merit| levels(&[RoomOrder::Venue(venue, 0.0), RoomOrder::Applause(merit, 1.0)]);
        let [polite, great, club] = [heard(Venue::Final, 0.4), heard(Venue::Final, 1.0), heard(Venue::Club, 1.0)];
        assert!(
            great[0] > 1.3 * polite[0] && great[0] > 2.0 * club[0] && (0.05..0.4).contains(&great[1]),
            "{polite:?} {great:?} {club:?}"
        );
        assert!(polite[2] == 0.0 && great[3] > 0.02 && great[7] == 0.0);
    }

    #[test]
    fn each_venue_has_a_quiet_sound_of_its_own_which_can_be_turned_off() {
        let [club, hall, arena] =
            [Venue::Club, Venue::Hall, Venue::Final].map(|venue| levels(&[RoomOrder::Venue(venue, 1.0)])[3]);
        assert!(0.01 > club && club > hall && hall > arena && arena > 0.0, "{club} {hall} {arena}");
        assert_eq!(levels(&[RoomOrder::Venue(Venue::Club, 0.0)]), [0.0; 8]);
    }

    #[test]
    fn the_referee_can_call_every_break_and_a_call_is_heard_once() {
        let clips = voice::clips(voice::CALLS);
        let keys =
            (1..=100).map(|number| number.to_string()).chain(["100-and", "foul", "frame-and-match"].map(String::from));
        keys.for_each(|key| assert!((0.2..2.0).contains(&(clips[&*key].len() as f32 / voice::RATE)), "{key}"));
        let heard = levels(&[RoomOrder::Say(clips["7"].clone(), 1.0)]);
        assert!(heard[0] > 0.03 && heard[2] == 0.0, "{heard:?}");
    }
}
