//! Keeps the log that a crash leaves behind, and points the player to the last run's.

use std::{
    env::consts::{ARCH, OS},
    io, panic,
    sync::OnceLock,
    thread,
};

use bevy::{
    log::{BoxedLayer, tracing_subscriber::fmt},
    prelude::*,
    render::renderer::RenderAdapterInfo,
};

use crate::{
    gui::platform::{PlatformServices, Warnings},
    i18n::{Text, text},
    storage::RunLog,
    training::date_text,
};

/// A panic's hook and Bevy's logger both outlive the app.
static LOG: OnceLock<RunLog> = OnceLock::new();

pub(super) fn plugin(app: &mut App) {
    let services = app.world().resource::<PlatformServices>().clone();
    if let Some(path) = RunLog::keep_crash(&services) {
        app.world_mut().resource_mut::<Warnings>().add(text!("window-crashed", path = Text::verbatim(path.display())));
    }
    let today = date_text(services.clock.today());
    let heading = format!("screwback {} on {OS} {ARCH}, started {today}", env!("CARGO_PKG_VERSION"));
    if let Some(log) = RunLog::begin(&services, &heading) {
        LOG.get_or_init(|| log);
    }
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        LOG.get().inspect(|log| log.note_cause(&panic.to_string()));
        usual_hook(panic);
    }));
    app.init_resource::<Ending>().add_systems(Startup, note_adapter).add_systems(Last, note_failure);
}

/// Copies the errors that Bevy and the graphics driver print.
pub(super) fn log_layer(_: &mut App) -> Option<BoxedLayer> {
    Some(Box::new(fmt::layer().with_ansi(false).with_writer(|| LogWriter)))
}

struct LogWriter;

impl io::Write for LogWriter {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        LOG.get().inspect(|log| log.note(&String::from_utf8_lossy(line)));
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// It ends the log as it is dropped, since on macOS Quit never returns from the event loop.
#[derive(Resource, Default)]
struct Ending {
    has_failed: bool,
}

impl Drop for Ending {
    fn drop(&mut self) {
        if !self.has_failed && !thread::panicking() {
            LOG.get().inspect(|log| log.end_well());
        }
    }
}

fn note_adapter(adapter: Res<RenderAdapterInfo>) {
    let line = format!("{} ({} {}), through {}", adapter.name, adapter.driver, adapter.driver_info, adapter.backend);
    LOG.get().inspect(|log| log.note(&line));
}

fn note_failure(mut exits: MessageReader<AppExit>, mut ending: ResMut<Ending>) {
    /// What Bevy exits with after Ctrl+C.
    const INTERRUPTED: u8 = 130;
    ending.has_failed |= exits.read().any(|exit| exit.is_error() && *exit != AppExit::from_code(INTERRUPTED));
}
