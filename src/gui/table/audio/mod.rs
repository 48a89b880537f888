//! Plays impacts, and the room. With no sound device nothing reads the notes, and play goes on.

mod mixer;
mod notes;
mod room;
mod voice;

use std::sync::{
    Arc, Mutex,
    mpsc::{Receiver, SyncSender, sync_channel},
};

use bevy::{audio::AddAudioSource, prelude::*};

use super::{Impact, Position, ShownDecor};
use crate::gui::{
    platform::{FrameTime, PlatformServices, Preferences, Task, input::Actions},
    schedule::GameSet,
    state::Mode,
};
use crate::{platform::Lane, storage::Venue};
use mixer::Mixer;
use notes::Note;
use room::RoomOrder;
pub(super) use room::applause_seconds;

/// Of a crowd's impacts in one frame, only the hardest few are heard.
const NOTES_PER_FRAME: usize = 10;

pub fn plugin(app: &mut App) {
    app.add_audio_source::<Sounds>();
    app.add_systems(Startup, start_mixer)
        .add_systems(Update, (sound_impacts, sound_room).chain().in_set(GameSet::Present));
}

/// Asks for something to be heard, if the player wants such things.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Sound {
    /// The keys of the referee's clips.
    Calls(Vec<String>),
    /// How well earned it is, from 0 to 1.
    Applause(f64),
    /// An online match wants the player.
    Chime,
}

/// One endless stream carries every sound, so that a single limiter sees them all.
#[derive(Asset, TypePath)]
struct Sounds(Arc<Mutex<Receiver<Note>>>, Arc<Mutex<Receiver<RoomOrder>>>);

impl Decodable for Sounds {
    type Decoder = Mixer;

    fn decoder(&self) -> Mixer {
        Mixer::new(self.0.clone()).in_room(self.1.clone())
    }
}

#[derive(Resource)]
struct Speaker {
    notes: SyncSender<Note>,
    orders: SyncSender<RoomOrder>,
    decoding: Task<voice::Clips>,
    clips: voice::Clips,
    /// The venue and its volume, as the mixer was last told them.
    room: Option<(Venue, f32)>,
}

fn start_mixer(mut commands: Commands, services: Res<PlatformServices>, mut sounds: ResMut<Assets<Sounds>>) {
    let (notes, notes_in) = sync_channel(128);
    let (orders, orders_in) = sync_channel(32);
    commands.spawn(AudioPlayer(sounds.add(Sounds(Arc::new(Mutex::new(notes_in)), Arc::new(Mutex::new(orders_in))))));
    let decoding = Task::start(&services, Lane::Search, |_| voice::clips());
    commands.insert_resource(Speaker { notes, orders, decoding, clips: default(), room: None });
}

fn sound_room(
    mut sounds: MessageReader<Sound>,
    decor: ShownDecor,
    clock: Res<Time<Real>>,
    preferences: Res<Preferences>,
    frame_time: Res<FrameTime>,
    mut speaker: ResMut<Speaker>,
) {
    let Speaker { notes, orders, decoding, clips, room } = &mut *speaker;
    clips.extend(decoding.poll(&frame_time).into_iter().flatten());
    let volume = (preferences.volume * preferences.volume) as f32;
    let wanted = (decor.get().venue, if preferences.room_sound { volume } else { 0.0 });
    let mut due =
        Vec::from_iter((room.replace(wanted) != Some(wanted)).then_some(RoomOrder::Venue(wanted.0, wanted.1)));
    for sound in sounds.read() {
        match sound {
            Sound::Applause(merit) if preferences.applause => due.push(RoomOrder::Applause(*merit as f32, volume)),
            Sound::Calls(keys) if preferences.referee_voice => {
                due.extend(
                    keys.iter().filter_map(|key| Some(RoomOrder::Say(clips.get(key.as_str())?.clone(), 0.6 * volume))),
                );
            }
            Sound::Chime => {
                for note in notes::chime(clock.elapsed_secs_f64(), volume) {
                    let _ = notes.try_send(note);
                }
            }
            _ => {}
        }
    }
    due.into_iter().for_each(|order| _ = orders.try_send(order));
}

#[allow(clippy::too_many_arguments)]
fn sound_impacts(
    mut impacts: MessageReader<Impact>,
    speaker: Res<Speaker>,
    clock: Res<Time<Real>>,
    frame_time: Res<FrameTime>,
    position: Res<Position>,
    mode: Res<State<Mode>>,
    preferences: Res<Preferences>,
    actions: Res<Actions>,
) {
    let mut heard: Vec<&Impact> = impacts.read().filter(|_| !actions.is_skipping).collect();
    heard.sort_by(|a, b| b.speed.total_cmp(&a.speed));
    heard.truncate(NOTES_PER_FRAME);
    heard.sort_by(|a, b| a.delay.total_cmp(&b.delay));
    let frame_start = clock.elapsed_secs_f64() - frame_time.seconds;
    let (centre, size) = position.extent;
    // The ear hears the square of the slider's travel as even steps.
    let volume = preferences.volume * preferences.volume * if *mode == Mode::Title { 0.4 } else { 1.0 };
    for impact in heard {
        for note in notes::of(impact, frame_start, (impact.position.x - centre.x) / (size.x / 2.0), volume) {
            // A full queue means that nobody is listening.
            let _ = speaker.notes.try_send(note);
        }
    }
}
