//! The ways into a review or a try, and back to the table and the page that it was opened from.

use bevy::prelude::*;

use super::{
    match_study::MatchStudy,
    request::{Study, Topic},
    retry::Retry,
    shot_study::ShotStudy,
};
use crate::{
    game::Level,
    gui::{
        cue::Cues,
        platform::{Preferences, RecordBook},
        play::{CurrentMatch, EnterMatch},
        practice::{EnterPractice, PracticeTable},
        state::{LabPanel, Menu, MenuStack, Mode},
        table::TurnState,
    },
    review::MatchReview,
    rules::Variant,
};

#[derive(Resource, Debug, Default)]
pub(super) struct WayBack {
    mode: Mode,
    page: Option<Menu>,
    /// The try that is showing was opened from a review.
    is_within_review: bool,
}

pub(super) fn navigate(world: &mut World) {
    let requests: Vec<Study> = world.resource_mut::<Messages<Study>>().drain().collect();
    for request in requests {
        let mode = match request {
            Study::Close => close(world),
            Study::Match => open_match(world),
            Study::Shot => open_shot(world),
            Study::Try(puzzle, id) => Retry::of(*puzzle, id).map(|retry| {
                world.insert_resource(retry);
                world.resource_mut::<Cues>().renew(Mode::Retry);
                Mode::Retry
            }),
        };
        if let Some(mode) = mode {
            enter(world, mode);
        }
    }
}

fn enter(world: &mut World, mode: Mode) {
    let (showing, front) = (**world.resource::<State<Mode>>(), world.resource::<MenuStack>().front());
    let mut way_back = world.resource_mut::<WayBack>();
    if showing.is_study() {
        way_back.is_within_review |= showing == Mode::Review;
    } else {
        let page = Some(front).filter(|page| matches!(page, Menu::Summary | Menu::Drills));
        *way_back = WayBack { mode: showing, page, is_within_review: false };
    }
    world.resource_mut::<TurnState>().begin();
    world.resource_mut::<MenuStack>().close();
    world.resource_mut::<NextState<LabPanel>>().set(LabPanel::Closed);
    world.resource_mut::<NextState<Mode>>().set(mode);
}

/// A review that was left part of the way through goes on from there.
fn open_match(world: &mut World) -> Option<Mode> {
    let game = world.get_resource::<CurrentMatch>().filter(|game| MatchReview::lock(game).is_none())?;
    if !world.get_resource::<MatchStudy>().is_some_and(|study| study.is_of(game)) {
        let study = MatchStudy::of(game);
        world.insert_resource(study);
    }
    world.resource_mut::<MatchStudy>().resume();
    world.insert_resource(Topic::Match);
    Some(Mode::Review)
}

fn open_shot(world: &mut World) -> Option<Mode> {
    let (table, settings) = (world.resource::<PracticeTable>(), world.resource::<Preferences>());
    let earlier = world.get_resource::<ShotStudy>();
    let own = || -> Level {
        let discipline = Variant::usual_on(&table.scene.table).spec().discipline;
        world.resource::<RecordBook>().standard(&settings.first_name(), discipline)
    };
    let study = ShotStudy::of(table, earlier, earlier.map_or_else(own, |earlier| earlier.standard))?;
    world.insert_resource(study);
    world.insert_resource(Topic::Shot);
    Some(Mode::Review)
}

fn close(world: &mut World) -> Option<Mode> {
    let (showing, has_match) = (**world.resource::<State<Mode>>(), world.contains_resource::<CurrentMatch>());
    let &WayBack { mode, page, is_within_review } = world.resource();
    if showing == Mode::Retry && is_within_review {
        return Some(Mode::Review);
    }
    world.resource_mut::<MenuStack>().open_over_next_table(page.filter(|&page| page != Menu::Summary || has_match));
    match mode {
        Mode::Practice => _ = world.write_message(EnterPractice::Resume),
        Mode::Match | Mode::Replay if has_match => _ = world.write_message(EnterMatch::Resume),
        _ => world.resource_mut::<NextState<Mode>>().set(Mode::Title),
    }
    None
}
