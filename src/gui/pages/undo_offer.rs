//! Saying that something has gone, with a button that brings it back.

use bevy::prelude::{Commands, Message, Mut, Res, ResMut, Resource, World};
use bevy_egui::egui::{Align2, Rect, vec2};

use super::{effect::Effect, last_tap::LastTap};
use crate::{
    gui::{
        platform::{
            FrameTime,
            input::{Actions, Focus},
        },
        state::MenuStack,
        table::{Panels, TurnState},
        theme::{LARGE, MEDIUM, SMALL, TOUCH_ROW, widgets},
    },
    i18n::{Text, ToText, text},
};

/// At the table, long enough to read it, think again and reach the button. Over a page it waits to be answered.
const OFFER_SECONDS: f64 = 15.0;
/// In points.
const MAX_TEXT_WIDTH: f32 = 400.0;
const MAX_HEIGHT: f32 = TOUCH_ROW + 2.0 * LARGE;

struct Offer {
    what_went: Text,
    is_possible: Box<dyn Fn(&World) -> bool + Send + Sync>,
    restore: Effect,
}

/// The offers that stand. The newest is last and is shown, and taking it uncovers the one before.
#[derive(Resource, Default)]
pub(super) struct UndoOffers {
    standing: Vec<Offer>,
    seconds_left: f64,
    /// Where a second tap might land, once that has been noted. The card keeps clear of it.
    reach: Option<Rect>,
    /// The turn in which it was first shown at the table. In a later one, the key for Undo means the table's.
    turn: Option<u64>,
}

/// An offer has been taken, so a file that was listed or read may have changed.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct OfferTaken;

pub(crate) trait OfferUndo {
    fn offer_undo(&mut self, what_went: impl ToText, restore: impl FnOnce(&mut World) + Send + Sync + 'static) {
        self.offer_undo_while(what_went, |_| true, restore);
    }

    /// For an undo that would itself lose something once the player has moved on.
    fn offer_undo_while(
        &mut self,
        what_went: impl ToText,
        is_possible: impl Fn(&World) -> bool + Send + Sync + 'static,
        restore: impl FnOnce(&mut World) + Send + Sync + 'static,
    );
}

impl OfferUndo for Commands<'_, '_> {
    fn offer_undo_while(
        &mut self,
        what_went: impl ToText,
        is_possible: impl Fn(&World) -> bool + Send + Sync + 'static,
        restore: impl FnOnce(&mut World) + Send + Sync + 'static,
    ) {
        let offer =
            Offer { what_went: what_went.to_text(), is_possible: Box::new(is_possible), restore: Box::new(restore) };
        self.queue(|world: &mut World| {
            let mut offers = world.resource_mut::<UndoOffers>();
            offers.standing.push(offer);
            offers.seconds_left = OFFER_SECONDS;
            (offers.reach, offers.turn) = (None, None);
            world.resource::<FrameTime>().stay_awake();
        });
    }
}

pub(super) fn has_offers(offers: Res<UndoOffers>) -> bool {
    !offers.standing.is_empty()
}

pub(super) fn lapse(world: &mut World) {
    world.resource_scope(|world, mut offers: Mut<UndoOffers>| {
        offers.standing.retain(|offer| (offer.is_possible)(world))
    });
}

pub(super) fn age_offers(mut offers: ResMut<UndoOffers>, frame_time: Res<FrameTime>) {
    frame_time.stay_awake();
    offers.seconds_left -= frame_time.seconds;
    if offers.seconds_left <= 0.0 {
        offers.standing.clear();
    }
}

#[allow(clippy::too_many_arguments)]
pub(super) fn show_offer(
    mut panels: Panels,
    last_tap: Res<LastTap>,
    turn: Res<TurnState>,
    menus: Res<MenuStack>,
    mut actions: ResMut<Actions>,
    mut offers: ResMut<UndoOffers>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    let layout = &panels.layout;
    let foot = layout.window.center_bottom() - vec2(0.0, layout.bottom_bar.height() + MEDIUM);
    let reach = *offers.reach.get_or_insert_with(|| last_tap.reach().unwrap_or(Rect::NOTHING));
    let (at, pivot) = if reach.bottom() > foot.y - if layout.is_upright { 2.0 * MAX_HEIGHT } else { MAX_HEIGHT } {
        (
            layout.window.center_top() + vec2(0.0, layout.top_bar.height() + layout.second_row.height() + MEDIUM),
            Align2::CENTER_TOP,
        )
    } else {
        (foot, Align2::CENTER_BOTTOM)
    };
    // Narrow enough to go beside Menu and Physics.
    let beside_buttons = layout.window.width() - 2.0 * (TOUCH_ROW + MEDIUM + LARGE) - MEDIUM;
    let text_width = if layout.is_upright { MAX_TEXT_WIDTH.min(beside_buttons) } else { MAX_TEXT_WIDTH };
    let Some(Offer { what_went, .. }) = offers.standing.last() else { return };
    panels.keep_clear(reach);
    let (mut is_pressed, mut is_dismissed) = (false, false);
    let card = panels.float(("undo offer", what_went), at, pivot, |ui| {
        widgets::card().inner_margin(vec2(LARGE, SMALL)).show(ui, |ui| {
            widgets::words_and_buttons(ui, what_went, text_width, |ui| {
                is_pressed = widgets::primary(ui, text!("undo-offer-undo")).clicked();
                is_dismissed = widgets::button_if(ui, true, text!("undo-offer-ok")).clicked();
            })
        });
    });
    focus.cards.push(card);
    focus.is_offering_undo = menus.is_open() || *offers.turn.get_or_insert(turn.number) == turn.number;
    let is_taken = std::mem::take(&mut actions.takes_offer) || is_pressed;
    if is_dismissed {
        offers.standing.clear();
    } else if let Some(Offer { restore, .. }) = offers.standing.pop_if(|_| is_taken) {
        offers.seconds_left = OFFER_SECONDS;
        commands.queue(restore);
        commands.write_message(OfferTaken);
    }
}
