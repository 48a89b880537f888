//! Offers the next assist level after a friendly match, once, when the player's figures say that they are ready.

use bevy::prelude::{App, IntoScheduleConfigs, MessageWriter, OnEnter, Res, ResMut, Resource, resource_exists};
use bevy_egui::egui::Ui;

use crate::{
    game::{Controller, Match, SeatId, Setup},
    gui::{
        pages::level_offer,
        platform::RecordBook,
        play::{CurrentMatch, StartMatch},
        state::Menu,
    },
    i18n::text,
    storage::Settings,
    training::Readiness,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LevelUp>()
        .add_systems(OnEnter(Menu::Summary), look_at_figures.run_if(resource_exists::<CurrentMatch>));
}

/// It stands for as long as the summary is of the same match, and is not made again.
#[derive(Resource, Default)]
pub(super) struct LevelUp(Option<(u64, SeatId, Readiness)>);

fn look_at_figures(game: Res<CurrentMatch>, mut records: ResMut<RecordBook>, mut level_up: ResMut<LevelUp>) {
    let setup = game.setup();
    level_up.0.take_if(|(seed, ..)| *seed != setup.seed || !game.is_over());
    let is_friendly = game.is_over() && !game.is_live() && !game.is_in_event() && game.sequel().is_some();
    if is_friendly && level_up.0.is_none() {
        let mut people = setup.seats().filter(|&seat| setup.controller(seat) == Controller::Local);
        level_up.0 = people.find_map(|seat| {
            let readiness = level_offer::make(&mut records, setup.name(seat), setup.variant, setup.aids(seat))?;
            Some((setup.seed, seat, readiness))
        });
    }
}

impl LevelUp {
    pub fn show(&self, ui: &mut Ui, game: &Match, settings: &mut Settings, starts: &mut MessageWriter<StartMatch>) {
        let Some((_, seat, readiness)) = self.0 else { return };
        let (name, level) = (game.setup().name(seat), readiness.to);
        if level_offer::show(ui, name, readiness, text!("level-up-rematch", level)) {
            settings.assist[seat.side().index()] = level;
            settings.practice_assist = settings.practice_assist.max(level);
            let first_breaker = game.setup().first_breaker.other();
            let mut setup = Setup { seed: rand::random(), first_breaker, ..game.setup().clone() };
            setup.aids[usize::from(u8::from(seat))].level = level;
            starts.write(StartMatch(Box::new(setup)));
        }
    }
}
