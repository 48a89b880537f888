//! The course of lessons, and where each leads.

use bevy::prelude::{App, IntoScheduleConfigs, MessageWriter, OnEnter, Res, ResMut, Resource, Update};
use bevy_egui::egui::{Align, Align2, Layout, Response, RichText, Ui};

use crate::{
    game::{Aids, Level, Setup},
    gui::{
        pages::{Page, add_page, aside_width},
        platform::{Preferences, RecordBook},
        play::StartMatch,
        practice::{EnterPractice, PracticeTable},
        schedule::GameSet,
        state::Menu,
        table::{
            Thumbnail,
            pen::{WHITE, faint},
        },
        theme::{self, ACCENT, Icon, SMALL, TEXT, parts, size, widgets},
    },
    i18n::{key, text},
    physics::Trail,
    rules::Variant,
    storage::{Settings, built_in_drill},
    training::{Achievements, Drill, Lesson, Practice, Sitting},
};

/// In points.
const MIN_WIDTH: f32 = 130.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Course>().add_systems(OnEnter(Menu::Lessons), choose_lesson);
    app.add_systems(Update, follow_lesson.in_set(GameSet::React));
    add_page(app, Menu::Lessons, show_lessons);
}

#[derive(Resource, Default)]
struct Course {
    /// The lesson on the table, until the page has been shown again.
    last_taken: Option<&'static Lesson>,
    chosen: Option<Chosen>,
    /// The paths of each lesson's last shot, for its picture.
    paths: Vec<Vec<Trail>>,
}

struct Chosen {
    lesson: &'static Lesson,
    drills: Vec<Drill>,
}

impl Chosen {
    fn of(lesson: &'static Lesson) -> Self {
        Self { lesson, drills: lesson.drills.iter().filter_map(|name| built_in_drill(name)).collect() }
    }
}

enum Request {
    Take(&'static Lesson),
    Drill(usize),
    Play(Variant),
}

/// Asks for a lesson at the first of its shots that has not been passed.
pub(super) fn take(lesson: &'static Lesson, achievements: &Achievements) -> Option<EnterPractice> {
    let sitting = Sitting::in_lesson(lesson, lesson.next_shot(achievements))?;
    Some(EnterPractice::Another(Box::new(Practice::sitting(sitting))))
}

fn follow_lesson(table: Res<PracticeTable>, mut course: ResMut<Course>) {
    if let Some((lesson, _)) = table.current_sitting().and_then(|sitting| sitting.place) {
        course.last_taken = Some(lesson);
    }
}

fn choose_lesson(records: Res<RecordBook>, mut course: ResMut<Course>) {
    let unfinished = Lesson::all().iter().find(|lesson| !lesson.is_done(&records.achievements));
    course.chosen = Some(Chosen::of(course.last_taken.take().or(unfinished).unwrap_or(Lesson::first())));
    if course.paths.is_empty() {
        course.paths = Lesson::all().iter().map(|lesson| pictured(lesson).attempt().first_paths()).collect();
    }
}

fn pictured(lesson: &Lesson) -> &Drill {
    &lesson.shots.last().expect("a lesson has shots").drill
}

fn show_lessons(
    mut page: Page,
    records: Res<RecordBook>,
    mut preferences: ResMut<Preferences>,
    mut course: ResMut<Course>,
    mut tables: MessageWriter<EnterPractice>,
    mut starts: MessageWriter<StartMatch>,
) {
    let Course { chosen: Some(chosen), paths, .. } = &mut *course else { return };
    let (achievements, mut request) = (&records.achievements, None);
    page.show(key!("menu-lessons"), |ui, _| {
        parts::with_aside(ui, aside_width(ui), |main, aside| {
            let lessons = (1..).zip(Lesson::all()).zip(&*paths);
            parts::grid(
                main,
                parts::columns_of(main, MIN_WIDTH).min(4),
                lessons,
                |ui, ((number, lesson), paths), width| {
                    if picture(ui, number, lesson, paths, lesson.id == chosen.lesson.id, achievements, width).clicked()
                    {
                        *chosen = Chosen::of(lesson);
                    }
                },
            );
            request = parts::card(aside, |ui| details(ui, chosen, achievements));
        });
    });
    match request {
        Some(Request::Take(lesson)) => _ = tables.write_batch(take(lesson, achievements)),
        Some(Request::Drill(place)) => {
            // Cueing and aiming by eye cannot be trained below their levels.
            let taught = chosen.lesson.shots.iter().map(|shot| shot.aids.level).min();
            preferences.practice_assist = preferences.practice_assist.max(taught.unwrap_or_default());
            tables.write(EnterPractice::Another(Box::new(Practice::drilling(chosen.drills[place].clone(), false))));
        }
        Some(Request::Play(game)) => {
            (preferences.assist_chosen, preferences.game) = (true, game);
            starts.write(StartMatch(Box::new(first_match(game, &preferences))));
        }
        None => {}
    }
}

/// One frame at Casual against the weakest opponent.
fn first_match(game: Variant, settings: &Settings) -> Setup {
    let usual = Settings { game, names: [settings.names[0].clone(), String::new()], ..Settings::default() };
    let setup =
        Setup { computer: [None, Some(Level::Novice)], aids: [Aids::default(); 4], ..usual.setup(rand::random()) };
    setup.with_seats_named()
}

fn picture(
    ui: &mut Ui,
    number: usize,
    lesson: &Lesson,
    paths: &[Trail],
    is_chosen: bool,
    achievements: &Achievements,
    width: f32,
) -> Response {
    let drill = pictured(lesson);
    let (button, pen) = Thumbnail::of_scene(&drill.scene).button(ui, width, lesson.title(), is_chosen);
    for trail in paths {
        pen.line(&trail.points, faint(WHITE, 0.35));
    }
    let corner = button.rect.shrink(SMALL);
    parts::badge(ui.painter(), corner.left_top(), Align2::LEFT_TOP, text!("lessons-page-number", number), TEXT);
    let (passed, count) = (lesson.shots_passed(achievements), lesson.shots.len());
    let progress = if passed == count {
        text!("lessons-page-done")
    } else {
        text!("quantity-part-of-whole", part = passed, whole = count)
    };
    if passed > 0 {
        parts::badge(ui.painter(), corner.right_top(), Align2::RIGHT_TOP, progress, ACCENT);
    }
    button
}

fn details(ui: &mut Ui, Chosen { lesson, drills }: &Chosen, achievements: &Achievements) -> Option<Request> {
    let (passed, count) = (lesson.shots_passed(achievements), lesson.shots.len());
    widgets::caption(ui, text!("lessons-page-progress", is_done = passed == count, passed, count));
    ui.label(RichText::new(lesson.title().translated()).font(theme::strong(size::HEADING)));
    ui.label(lesson.summary().translated());
    ui.add_space(SMALL);
    let mut buttons = Vec::new();
    let next = lesson.next().filter(|_| passed == count);
    buttons.push(match next {
        Some(next) => (parts::main_button(ui, text!("lessons-page-next", lesson = next.title())), Request::Take(next)),
        None if passed == count => (parts::main_button(ui, key!("lessons-page-again")), Request::Take(lesson)),
        None if passed > 0 => (parts::main_button(ui, key!("lessons-page-continue")), Request::Take(lesson)),
        None => (parts::main_button(ui, key!("lessons-page-start")), Request::Take(lesson)),
    });
    ui.with_layout(Layout::top_down_justified(Align::LEFT), |ui| {
        widgets::heighten(ui, 34.0);
        ui.spacing_mut().item_spacing.y = SMALL;
        for game in Variant::FOR_BEGINNERS.into_iter().filter(|_| lesson.id == Lesson::first().id && passed > 0) {
            let label = text!("lessons-page-play", game);
            buttons.push((ui.add(parts::icon_button(ui, Icon::Rack, label)), Request::Play(game)));
        }
        for (place, drill) in drills.iter().enumerate() {
            let label = text!("lessons-page-drill", drill = drill.title());
            buttons.push((ui.add(parts::icon_button(ui, Icon::Target, label)), Request::Drill(place)));
        }
        if next.is_some() {
            buttons.push((
                ui.add(parts::icon_button(ui, Icon::Replay, key!("lessons-page-again"))),
                Request::Take(lesson),
            ));
        }
    });
    widgets::clicked(buttons)
}
