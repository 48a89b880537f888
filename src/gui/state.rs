//! The States: what is on the table, and what is open over it.

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_state::<Mode>().init_state::<Menu>().init_state::<LabPanel>();
    app.init_resource::<MenuStack>().init_resource::<LiveTable>();
}

/// What is on the table. A match and the practice table each keep their place while another mode is showing.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
    /// A break-off that plays itself, behind the title's menu.
    #[default]
    Title,
    Match,
    Replay,
    Practice,
    /// A position under study: a stroke from a match's review, or What's the shot?
    Review,
    /// Another try at such a position.
    Retry,
}

impl Mode {
    pub const ALL: [Self; 6] = [Self::Title, Self::Match, Self::Replay, Self::Practice, Self::Review, Self::Retry];

    /// Whether it shows a position that is neither the match's nor the practice table's to save or share.
    pub fn is_study(self) -> bool {
        matches!(self, Self::Review | Self::Retry)
    }

    /// Whether the cue is nobody's, so that the table is only to be looked at.
    pub fn is_watched(self) -> bool {
        matches!(self, Self::Replay | Self::Review)
    }

    pub fn shows_match(self) -> bool {
        matches!(self, Self::Match | Self::Replay)
    }
}

/// The page in front. It follows the [`MenuStack`]. While any is open the table takes no input.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Menu {
    #[default]
    Closed,
    Title,
    NewMatch,
    Online,
    Host,
    Waiting,
    Chat,
    Characters,
    Portraits,
    Careers,
    NewCareer,
    NewTournament,
    Career,
    Pause,
    /// Nothing but a question, asked at the table.
    Question,
    RefereeLog,
    Settings,
    Backup,
    Controls,
    Tables,
    Lessons,
    Drills,
    Daily,
    PracticeLevel,
    HowToPlay,
    Milestones,
    Experiments,
    Records,
    Summary,
    Open,
    SaveAs,
    Share,
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum LabPanel {
    #[default]
    Closed,
    Open,
}

/// The pages that Back leads through, the one in front last.
#[derive(Resource, Debug, Default)]
pub struct MenuStack {
    /// Each with the count of openings that it was opened at.
    pages: Vec<(Menu, u64)>,
    openings: u64,
    /// The page that is to open over the next table.
    awaited: Option<Menu>,
}

impl MenuStack {
    pub fn front(&self) -> Menu {
        self.pages.last().map(|&(page, _)| page).unwrap_or_default()
    }

    /// It is new each time that a page is opened, and the same again when Back returns to it.
    pub fn front_opening(&self) -> u64 {
        self.pages.last().map_or(0, |&(_, opening)| opening)
    }

    /// Whether a page is in front, or is one that Back leads to.
    pub fn contains(&self, page: Menu) -> bool {
        self.pages.iter().any(|&(open, _)| open == page)
    }

    pub fn is_open(&self) -> bool {
        !self.pages.is_empty()
    }

    pub fn open(&mut self, page: Menu) {
        if self.front() != page {
            self.openings += 1;
            self.pages.retain(|&(open, _)| open != page);
            self.pages.push((page, self.openings));
        }
    }

    /// Each table closes the pages as it takes over, so this one opens after that, later in the frame.
    pub fn open_over_next_table(&mut self, page: Option<Menu>) {
        self.awaited = page;
    }

    pub fn back(&mut self) {
        self.pages.pop_if(|(page, _)| *page != Menu::Title);
    }

    pub fn close(&mut self) {
        self.pages.clear();
    }
}

/// Whether the table follows a clock that runs elsewhere, so that nothing here may hold it up.
#[derive(Resource, Debug, Default)]
pub struct LiveTable(pub bool);

pub fn is_live(live: Res<LiveTable>) -> bool {
    live.0
}

/// A menu stops play, except on the title's table or a live one.
pub fn is_unpaused(menu: Res<State<Menu>>, mode: Res<State<Mode>>, live: Res<LiveTable>) -> bool {
    *menu == Menu::Closed || *mode == Mode::Title || live.0
}

pub fn open_awaited_page(mut menus: ResMut<MenuStack>) {
    if let Some(page) = menus.awaited.take() {
        menus.open(page);
    }
}

/// Makes every change of state asked for so far take effect within this frame, rather than at the start of the next.
pub fn apply_transitions(world: &mut World) {
    world.run_schedule(StateTransition);
    // Entering a mode may open or close a page.
    let page = world.resource::<MenuStack>().front();
    if *world.resource::<State<Menu>>() != page {
        world.resource_mut::<NextState<Menu>>().set(page);
        world.run_schedule(StateTransition);
    }
}
