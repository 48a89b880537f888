//! Opens the desktop's dialog, and waits for it off the frame.

use std::{path::PathBuf, time::Duration};

use bevy::{ecs::system::NonSendMarker, prelude::*, tasks::block_on, winit::WINIT_WINDOWS};
use rfd::AsyncFileDialog;

use super::{FileDialog, Purpose};
use crate::{
    gui::platform::{FrameTime, PlatformServices, Task},
    i18n::tr,
    platform::Lane,
};

/// A dialog that answers sooner than this never opened.
const QUICKEST_ANSWER: Duration = Duration::from_millis(600);

/// macOS wants a dialog made on the main thread, though it can be waited for on any.
pub fn run_dialog(
    services: Res<PlatformServices>,
    frame_time: Res<FrameTime>,
    window: Single<Entity, With<Window>>,
    mut dialog: ResMut<FileDialog>,
    _main_thread: NonSendMarker,
) {
    if let Some((purpose, folder, name)) = dialog.wanted.take() {
        let builder = AsyncFileDialog::new().add_filter(tr!("window-file-filter"), &["json"]).set_directory(folder);
        let builder = if name.is_empty() { builder } else { builder.set_file_name(name) };
        // With a parent, the dialog stays in front of the game, even in full screen.
        let builder = WINIT_WINDOWS.with_borrow(|windows| match windows.get_window(*window) {
            Some(parent) => builder.set_parent(&**parent),
            None => builder,
        });
        let started = services.clock.steady_time();
        let picked: Picked = match purpose {
            Purpose::Open => Box::pin(builder.pick_file()),
            Purpose::Save => Box::pin(builder.save_file()),
        };
        dialog.waiting = Task::start(&services, Lane::Wait, move |services| {
            (block_on(picked).map(PathBuf::from), services.clock.steady_time() - started > QUICKEST_ANSWER)
        });
    }
    if let Some((answer, was_shown)) = dialog.waiting.poll(&frame_time) {
        dialog.is_unavailable = answer.is_none() && !was_shown;
        dialog.answer = answer;
    }
}

type Picked = std::pin::Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>>;
