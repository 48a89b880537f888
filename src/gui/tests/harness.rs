//! One headless app for every system test.

use std::{sync::Arc, time::Duration};

use bevy::{
    camera::RenderTargetInfo,
    ecs::{
        schedule::{LogLevel, ScheduleBuildSettings},
        system::RunSystemOnce,
    },
    input::InputPlugin,
    prelude::*,
    state::app::StatesPlugin,
    time::TimeUpdateStrategy,
    window::PrimaryWindow,
};
use bevy_egui::{EguiContext, EguiPlugin};
use tempfile::TempDir;

pub(super) use super::driving::Control;
use super::gallery::camera;
pub(super) use crate::test_support::assert_near;
use crate::{
    DVec2,
    decor::Decor,
    game::{Match, Setup},
    gui::{
        add_game,
        cue::{Coach, Cue, Delivery, Guide, Hints},
        platform::Preferences,
        play::{ComputerPlayer, CurrentMatch},
        practice::PracticeTable,
        replay::Replay,
        review::{Easel, Retry},
        state::{Menu, Mode},
        table::{BallState, Position, ShotSource, ShownDecor, TurnState, render},
    },
    physics::{Ball, Simulation, Stroke},
    platform::{
        Platform,
        testing::{FilesAtOnce, PretendPage},
    },
    rules::{Frame, Term, Variant},
    storage::{Opened, Settings, parse_scenes},
    training::Practice,
};

pub(super) struct Game {
    pub app: App,
    pub window: Entity,
    pub folder: TempDir,
}

impl Game {
    pub fn launch_in(folder: TempDir, opened: Option<Opened>) -> Self {
        Self::launch_on(FilesAtOnce::on(Platform::desktop_in(folder.path())), folder, opened)
    }

    pub fn launch_on(platform: Platform, folder: TempDir, opened: Option<Opened>) -> Self {
        let mut app = App::new();
        let has_renderer = camera::IS_FITTED.get();
        if has_renderer {
            camera::add_engine(&mut app);
        } else {
            app.add_plugins((
                MinimalPlugins,
                AssetPlugin::default(),
                StatesPlugin,
                InputPlugin,
                WindowPlugin::default(),
            ));
            app.init_asset::<Shader>().init_asset::<Image>();
            app.world_mut().spawn(Camera::default());
        }
        app.add_plugins(EguiPlugin::default());
        add_game(&mut app, platform, opened);
        if has_renderer {
            app.add_plugins(render::plugin);
        } else {
            let unambiguous = ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..default() };
            app.edit_schedule(Update, |schedule| _ = schedule.set_build_settings(unambiguous.clone()));
        }
        app.world_mut().resource_mut::<ComputerPlayer>().secret = Some(0);
        app.finish();
        app.cleanup();

        let window = app.world_mut().query_filtered::<Entity, With<PrimaryWindow>>().single(app.world()).unwrap();
        let mut game = Self { app, window, folder };
        game.set_fps(60.0);
        game.resize(1280.0, 720.0, 1.0);
        game.the::<EguiContext>().get_mut().enable_accesskit();
        game.frames(3);
        game
    }

    /// A game whose player has dismissed every tip and met every term.
    pub fn launch(opened: Option<Opened>) -> Self {
        let mut game = Self::launch_in(TempDir::new().unwrap(), opened);
        game.dismiss_tips();
        game.frames(2);
        game
    }

    fn dismiss_tips(&mut self) {
        let mut preferences = self.get_mut::<Preferences>();
        (preferences.tips_seen, preferences.higher_tips_seen) = (Settings::TIPS, [Settings::TIPS; 3]);
        preferences.terms_seen = Term::ALL.iter().map(|term| term.id()).collect();
    }

    pub fn playing(setup: Setup) -> Self {
        Self::launch(Some(Opened::Match(Box::new(Match::new(setup).unwrap()))))
    }

    pub fn snooker() -> Self {
        Self::playing(Setup::new(Variant::Snooker))
    }

    pub fn practising(scene: &str) -> Self {
        Self::launch(Some(Opened::Scene(Box::new(parse_scenes(scene).unwrap().remove(0)))))
    }

    /// A game on a web page, whose worker is the real one.
    pub fn on_page(opened: Option<Opened>, has_touch_screen: bool) -> (Self, Arc<PretendPage>) {
        let (folder, worker) = (TempDir::new().unwrap(), crate::gui::run_worker_job);
        let page = Arc::new(PretendPage {
            worker,
            has_touch_screen,
            events: default(),
            answered: default(),
            clipboard: default(),
            fragment: default(),
        });
        let platform = Platform { page: Some(page.clone()), ..FilesAtOnce::on(Platform::desktop_in(folder.path())) };
        let mut game = Self::launch_on(platform, folder, opened);
        game.dismiss_tips();
        game.frames(2);
        (game, page)
    }

    /// Drops the app as a killed process would be, and starts another on the same files.
    pub fn relaunch(self) -> Self {
        Self::launch_in(self.folder, None)
    }

    pub fn relaunch_and_continue(self) -> Self {
        let mut game = self.relaunch();
        game.press("Continue");
        game
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn get_mut<R: Resource<Mutability = bevy::ecs::component::Mutable>>(&mut self) -> Mut<'_, R> {
        self.app.world_mut().resource_mut()
    }

    pub fn the<C: Component<Mutability = bevy::ecs::component::Mutable>>(&mut self) -> Mut<'_, C> {
        let world = self.app.world_mut();
        world.query::<&mut C>().single_mut(world).unwrap()
    }

    pub fn mode(&self) -> Mode {
        **self.get::<State<Mode>>()
    }

    pub fn menu(&self) -> Menu {
        **self.get::<State<Menu>>()
    }

    pub fn decor(&mut self) -> Decor {
        self.app.world_mut().run_system_once(|decor: ShownDecor| decor.get()).unwrap()
    }

    pub fn position(&self) -> &Position {
        self.get()
    }

    pub fn resting_balls(&self) -> &[Ball] {
        &self.position().balls
    }

    pub fn played(&self) -> &Match {
        self.get::<CurrentMatch>()
    }

    pub fn practice(&self) -> &Practice {
        self.get::<PracticeTable>()
    }

    pub fn shown_practice(&self) -> Option<&Practice> {
        (self.mode() == Mode::Practice).then(|| self.practice())
    }

    pub fn replay(&self) -> Option<&Replay> {
        self.app.world().get_resource()
    }

    /// The shot that is running, away from the title screen.
    pub fn simulation(&self) -> Option<&Simulation> {
        match self.mode() {
            Mode::Match => self.played().shot(),
            Mode::Replay => self.replay()?.simulation(),
            Mode::Practice => self.practice().shot.as_ref(),
            Mode::Review => self.get::<Easel>().simulation(),
            Mode::Retry => self.get::<Retry>().simulation(),
            Mode::Title => None,
        }
    }

    pub fn ball_now(&self, index: usize) -> Ball {
        self.simulation().map_or_else(|| self.resting_balls()[index], |shot| shot.ball(index))
    }

    pub fn frame(&self) -> &Frame {
        self.played().frame()
    }

    pub fn stroke(&self) -> Stroke {
        self.get::<Cue>().stroke
    }

    /// The notice that is showing, in English.
    pub fn notice(&self) -> Option<String> {
        self.get::<TurnState>().notice().map(|notice| notice.to_string())
    }

    pub fn guide(&self) -> &Guide {
        self.get()
    }

    /// A ball as its entity has it.
    pub fn ball(&mut self, id: &str) -> Ball {
        let mut balls = self.app.world_mut().query::<(&Name, &BallState)>();
        balls.iter(self.app.world()).find(|(name, _)| name.as_str() == id).unwrap_or_else(|| panic!("no ball {id}")).1.0
    }

    pub fn set_fps(&mut self, fps: f64) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(1.0 / fps)));
    }

    /// Sizes are in logical pixels.
    pub fn resize(&mut self, width: f32, height: f32, scale_factor: f32) {
        let physical_size = (Vec2::new(width, height) * scale_factor).as_uvec2();
        let mut window = self.the::<Window>();
        window.resolution.set_scale_factor(scale_factor);
        window.resolution.set_physical_resolution(physical_size.x, physical_size.y);
        if !camera::IS_FITTED.get() {
            self.the::<Camera>().computed.target_info = Some(RenderTargetInfo { physical_size, scale_factor });
        }
        self.frames(4);
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    /// Runs until something holds. Frames spent waiting for another thread do not count against the limit.
    /// A computer that has long been waiting for the coach to be read is told to play on.
    #[track_caller]
    pub fn until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let mut frames = 0;
        while !is_done(self) {
            if self.get::<ComputerPlayer>().task.is_busy() || self.get::<Hints>().task.is_busy() {
                std::thread::sleep(Duration::from_millis(10));
            } else {
                frames += 1;
                assert!(frames < 20_000, "it never happened");
                if frames % 2_000 == 0 && self.get::<Coach>().is_being_read() {
                    self.press("Play on");
                }
            }
            self.app.update();
        }
    }

    pub fn is_still(&self) -> bool {
        self.simulation().is_none() && !self.get::<Delivery>().is_swinging()
    }

    /// Presses Space and waits for the tip to reach the ball.
    pub fn strike(&mut self) {
        self.tap(KeyCode::Space);
        assert!(!self.is_still(), "Space played no stroke");
        self.until(|game| !game.get::<Delivery>().is_swinging());
    }

    pub fn settle(&mut self) {
        self.set_fps(4.0);
        self.until(Self::is_still);
        self.set_fps(60.0);
        self.frames(3);
    }

    pub fn play_stroke(&mut self) {
        self.strike();
        self.settle();
    }
}

/// The blue on its spot, straight into the upper middle pocket.
pub(super) const STRAIGHT_BLUE: &str = r#"{"table": "snooker",
    "balls": [{"id": "cue", "pos": [0, -0.4]}, {"id": "blue", "pos": [0, 0]}],
    "stroke": {"ball": "cue", "aim_deg": 90, "speed": 1.5, "tip": [0, -0.3]}}"#;

/// A snooker match in which the first player has an easy red to the upper middle pocket, with the blue to follow.
pub(super) fn easy_red(mut setup: Setup) -> Game {
    setup.options.undo = true;
    let places = [(0, DVec2::new(0.0, 0.2)), (7, DVec2::new(0.0, 0.5)), (8, DVec2::new(1.2, 0.4))];
    let colours = (1..).zip(crate::table::snooker::SPOTS);
    let frame = Frame::arranged(setup.variant, setup.options, &places.into_iter().chain(colours).collect::<Vec<_>>());
    Game::launch(Some(Opened::Match(Box::new(Match::new(setup).unwrap().with_frame(frame)))))
}
