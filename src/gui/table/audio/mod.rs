//! Plays impacts, and the room. With no sound device nothing reads the notes, and play goes on.

mod device;
mod mixer;
mod notes;
mod room;
mod voice;

use std::sync::{
    Arc, OnceLock,
    mpsc::{SyncSender, sync_channel},
};

use bevy::prelude::*;

use super::{Impact, Position, ScreenLayout, ShownDecor};
use crate::gui::{
    platform::{FrameTime, PlatformServices, Preferences, Warnings, input::Actions},
    schedule::GameSet,
    state::Mode,
};
use crate::{i18n::text, storage::Venue};
use device::{Output, SystemDevices};
use mixer::Mixer;
use notes::Note;
use room::RoomOrder;
pub(super) use room::applause_seconds;

/// Of a crowd's impacts in one frame, only the hardest few are heard.
const NOTES_PER_FRAME: usize = 10;

pub fn plugin(app: &mut App) {
    let clips = voice::start_loading(app.world().resource::<PlatformServices>());
    let (notes, orders) = (sync_channel(0).0, sync_channel(0).0);
    app.insert_resource(Speaker { notes, orders, clips, room: None });
    app.insert_non_send(Output::new(SystemDevices));
    app.add_systems(Update, (follow_device, sound_impacts, sound_room).chain().in_set(GameSet::Present));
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

#[derive(Resource)]
struct Speaker {
    notes: SyncSender<Note>,
    orders: SyncSender<RoomOrder>,
    clips: Arc<OnceLock<voice::Clips>>,
    /// The venue and its volume, as the mixer was last told them.
    room: Option<(Venue, f32)>,
}

fn follow_device(
    mut output: NonSendMut<Output<SystemDevices>>,
    services: Res<PlatformServices>,
    preferences: Res<Preferences>,
    mut speaker: ResMut<Speaker>,
    mut warnings: ResMut<Warnings>,
    mut was_missed: Local<bool>,
) {
    if let Some(stream) = output.tend(services.clock.steady_time()) {
        let ((notes, notes_in), (orders, orders_in)) = (sync_channel(128), sync_channel(32));
        // One endless stream carries every sound, so that a single limiter sees them all.
        stream.play(Mixer::new(notes_in).in_room(orders_in));
        (speaker.notes, speaker.orders, speaker.room) = (notes, orders, None);
    }
    let is_missed = !output.is_open() && preferences.volume > 0.0;
    match (std::mem::replace(&mut *was_missed, is_missed), is_missed) {
        (false, true) => warnings.add_once(text!("window-no-sound")),
        (true, false) => warnings.withdraw(&text!("window-no-sound")),
        _ => {}
    }
}

fn sound_room(
    mut sounds: MessageReader<Sound>,
    decor: ShownDecor,
    clock: Res<Time<Real>>,
    preferences: Res<Preferences>,
    mut speaker: ResMut<Speaker>,
) {
    let Speaker { notes, orders, clips, room } = &mut *speaker;
    let volume = (preferences.volume * preferences.volume) as f32;
    let wanted = (decor.get().venue, if preferences.room_sound { volume } else { 0.0 });
    let mut due =
        Vec::from_iter((room.replace(wanted) != Some(wanted)).then_some(RoomOrder::Venue(wanted.0, wanted.1)));
    for sound in sounds.read() {
        match sound {
            Sound::Applause(merit) if preferences.applause => due.push(RoomOrder::Applause(*merit as f32, volume)),
            Sound::Calls(keys) if preferences.referee_voice => {
                due.extend(
                    keys.iter()
                        .filter_map(|key| Some(RoomOrder::Say(clips.get()?.get(key.as_str())?.clone(), 0.6 * volume))),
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
    layout: Res<ScreenLayout>,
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
    let pan = |place: glam::DVec2| (place - centre).dot(layout.view.right()) / (size.x / 2.0);
    // The ear hears the square of the slider's travel as even steps.
    let volume = preferences.volume * preferences.volume * if *mode == Mode::Title { 0.4 } else { 1.0 };
    for impact in heard {
        for note in notes::of(impact, frame_start, pan(impact.position), volume) {
            // A full queue means that nobody is listening.
            let _ = speaker.notes.try_send(note);
        }
    }
}
