//! The keys that lead to the menus, and back out of them.

use bevy::prelude::*;

use crate::gui::{
    pages::Question,
    platform::{
        Preferences, Warnings,
        input::{Action, Actions, Focus, on_action},
    },
    replay::Transport,
    review::Study,
    schedule::GameSet,
    state::{Menu, MenuStack, Mode},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (go_back.run_if(on_action(Action::Back)), obey_shortcuts).chain().in_set(GameSet::Shortcuts),
    );
}

/// Backs out of the innermost thing, or else pauses.
#[allow(clippy::too_many_arguments)]
fn go_back(
    mode: Res<State<Mode>>,
    question: Option<Res<Question>>,
    mut commands: Commands,
    mut warnings: ResMut<Warnings>,
    mut menus: ResMut<MenuStack>,
    mut focus: ResMut<Focus>,
    mut transport: MessageWriter<Transport>,
    mut studies: MessageWriter<Study>,
) {
    if !warnings.all().is_empty() {
        warnings.dismiss();
    } else if question.is_some() {
        commands.queue(Question::withdraw);
    } else if menus.is_open() {
        menus.back();
    } else if focus.is_on_widget && !focus.is_choosing {
        focus.request = Some(false);
    } else if *mode == Mode::Replay {
        transport.write(Transport::Close);
    } else if mode.is_study() {
        studies.write(Study::Close);
    } else {
        menus.open(Menu::Pause);
    }
}

fn obey_shortcuts(
    actions: Res<Actions>,
    mode: Res<State<Mode>>,
    mut menus: ResMut<MenuStack>,
    mut focus: ResMut<Focus>,
    mut preferences: ResMut<Preferences>,
) {
    for (action, _) in actions.presses() {
        match action {
            Action::FullScreen => preferences.full_screen = !preferences.full_screen,
            Action::Controls if menus.front() != Menu::Controls => menus.open(Menu::Controls),
            Action::Controls | Action::Pause if menus.is_open() => menus.back(),
            Action::Pause => menus.open(Menu::Pause),
            Action::SaveAs if !mode.is_study() => menus.open(Menu::SaveAs),
            Action::Open => menus.open(Menu::Open),
            Action::Panels => focus.request = Some(!focus.is_on_widget),
            _ => {}
        }
    }
}
