//! In a browser, the page's address follows what is on the table, and a reload leads back to it.

use bevy::prelude::*;

use crate::{
    gui::{online::Online, platform::PlatformServices, practice::PracticeTable, state::Mode},
    storage::{DAILY_FRAGMENT, Opened, shot_link},
    training::{PracticeKind, PracticeRoom, Shot},
};

const TABLE_FRAGMENT: &str = "#practice";
const DRILL_FRAGMENT: &str = "#drill";

/// What the address says. A shot's link takes a simulation to make, so it is made only when the shot changes.
#[derive(Debug, PartialEq)]
pub(super) enum Place {
    Elsewhere,
    Link(String),
    Shot(Box<Shot>),
}

pub(super) fn keep_place_in_address(
    services: Res<PlatformServices>,
    mode: Res<State<Mode>>,
    online: Res<Online>,
    table: Res<PracticeTable>,
    mut shown: Local<Option<Place>>,
) {
    let Some(page) = &services.page else { return };
    // Only a match on the page's own server can be put in its address.
    let own_match = online.link_for_reload().map(ToString::to_string);
    let place = match own_match.as_ref().and_then(|link| link.strip_prefix(&page.address())) {
        Some(fragment) => Place::Link(fragment.to_owned()),
        // A borrowed table is not kept, so a reload could not go back to it.
        None if *mode != Mode::Practice || table.errand.is_some() => Place::Elsewhere,
        None => match (&table.shared, table.kind()) {
            (Some(shot), _) => Place::Shot(Box::new(shot.clone())),
            (None, PracticeKind::Daily) => Place::Link(DAILY_FRAGMENT.to_owned()),
            (None, PracticeKind::Drill) => Place::Link(DRILL_FRAGMENT.to_owned()),
            (None, _) => Place::Link(TABLE_FRAGMENT.to_owned()),
        },
    };
    if shown.as_ref() != Some(&place) {
        let fragment = match &place {
            Place::Elsewhere => String::new(),
            Place::Link(fragment) => fragment.clone(),
            Place::Shot(shot) => shot_link("", shot).unwrap_or_default(),
        };
        page.set_fragment(fragment.strip_prefix('#').unwrap_or_default());
        *shown = Some(place);
    }
}

/// The practice table that an address leads back to, unless it is to be opened as any other link. A reload goes back
/// to the daily challenge that was being played, whatever the date is by then.
pub(super) fn kept_table_at(link: &str, is_reload: bool, room: &PracticeRoom) -> Option<PracticeKind> {
    if link.ends_with(TABLE_FRAGMENT) {
        return Some(PracticeKind::Table);
    }
    if link.ends_with(DRILL_FRAGMENT) {
        return Some(PracticeKind::Drill);
    }
    let kept = match Opened::from_link(link).ok().filter(|_| is_reload)? {
        Opened::Daily => room.get(PracticeKind::Daily),
        Opened::Shot(shot) => room.get(PracticeKind::Shot).filter(|kept| kept.shared.as_ref() == Some(&*shot)),
        _ => None,
    };
    kept.map(|practice| practice.kind())
}
