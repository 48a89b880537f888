//! How much time each frame stands for, and when the game may sleep.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use bevy::{prelude::*, window::RequestRedraw};

pub fn plugin(app: &mut App) {
    app.init_resource::<FrameTime>();
    app.add_systems(First, measure_frame.after(bevy::time::TimeSystems));
    app.add_systems(Last, request_next_frame);
}

/// The window draws only when there is input, or when something has asked it to stay awake.
#[derive(Resource, Debug, Default)]
pub struct FrameTime {
    /// The time that this frame stands for.
    pub seconds: f64,
    /// The same with any time spent asleep, for what goes on elsewhere whether or not the window draws.
    pub unslept_seconds: f64,
    /// Atomic, so that the many systems that only keep the window awake need no order among themselves.
    frames_owed: AtomicU8,
}

impl FrameTime {
    /// A change can take a few frames to pass from a panel through the game to the screen.
    pub fn stay_awake(&self) {
        self.frames_owed.store(4, Relaxed);
    }

    pub fn is_awake(&self) -> bool {
        self.frames_owed.load(Relaxed) > 0
    }
}

fn measure_frame(time: Res<Time>, mut frame_time: ResMut<FrameTime>) {
    frame_time.unslept_seconds = time.delta_secs_f64();
    // Time spent asleep must not count, or the first frame after it would lurch.
    frame_time.seconds = time.delta_secs_f64().min(if frame_time.is_awake() { f64::INFINITY } else { 1.0 / 60.0 });
}

fn request_next_frame(mut frame_time: ResMut<FrameTime>, mut redraws: MessageWriter<RequestRedraw>) {
    let owed = frame_time.frames_owed.get_mut();
    *owed = owed.saturating_sub(1);
    if frame_time.is_awake() {
        redraws.write(RequestRedraw);
    }
}
