//! In a browser: links, files and the clipboard come and go by way of the page.

use bevy::prelude::*;
use bevy_egui::{
    EguiInput, EguiOutput, EguiPreUpdateSet,
    egui::{Event, Key, Modifiers, OutputCommand},
};

use super::opening::OpenFile;
use crate::{
    gui::{
        pages::OpenLink,
        platform::{FrameTime, PlatformServices, Warnings, input::Focus},
    },
    platform::PageEvent,
    storage::Opened,
};

pub(super) fn plugin(app: &mut App) {
    if app.world().resource::<PlatformServices>().page.is_some() {
        app.add_systems(PreUpdate, hear_page.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass));
        app.add_systems(Last, copy_text);
    }
}

fn hear_page(
    services: Res<PlatformServices>,
    focus: Res<Focus>,
    frame_time: Res<FrameTime>,
    mut input: Single<&mut EguiInput>,
    mut warnings: ResMut<Warnings>,
    mut files: MessageWriter<OpenFile>,
    mut links: MessageWriter<OpenLink>,
) {
    while let Some(event) = services.page.as_ref().and_then(|page| page.next_event()) {
        frame_time.stay_awake();
        match event {
            PageEvent::Paste(text) if focus.is_typing || !Opened::is_link(&text) => {
                input.events.push(Event::Paste(text))
            }
            PageEvent::Link(link) | PageEvent::Paste(link) => drop(links.write(OpenLink(link))),
            PageEvent::Text(text) => input.events.push(Event::Text(text)),
            PageEvent::Key(name) => input.events.extend(Key::from_name(&name).into_iter().flat_map(tap)),
            PageEvent::File(path) => drop(files.write(OpenFile(path))),
            PageEvent::Trouble(trouble) => warnings.add_once(trouble),
        }
    }
}

fn tap(key: Key) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    })
}

fn copy_text(services: Res<PlatformServices>, output: Single<&EguiOutput>) {
    for command in &output.platform_output.commands {
        if let (OutputCommand::CopyText(text), Some(page)) = (command, &services.page) {
            page.copy(text);
        }
    }
}
