//! One headless app for every system test.

use std::{path::Path, sync::Arc, time::Duration};

use bevy::{
    camera::RenderTargetInfo,
    ecs::{
        schedule::{LogLevel, ScheduleBuildSettings},
        system::RunSystemOnce,
    },
    input::{
        ButtonState, InputPlugin,
        keyboard::{Key, KeyboardInput, NativeKey},
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
    },
    prelude::*,
    state::app::StatesPlugin,
    time::TimeUpdateStrategy,
    window::{PrimaryWindow, WindowEvent, WindowFocused},
};
use bevy_egui::{
    EguiContext, EguiOutput, EguiPlugin,
    egui::{Pos2, Rect, accesskit::Role, pos2, style::HandleShape},
};
use tempfile::TempDir;

use super::gallery::camera;
pub(super) use crate::test_support::assert_near;
use crate::{
    DVec2,
    decor::Decor,
    game::{Match, Setup},
    gui::{
        add_game,
        cue::{Cue, Delivery, Guide, Hints},
        platform::Preferences,
        play::{ComputerPlayer, CurrentMatch},
        practice::PracticeTable,
        replay::Replay,
        state::{Menu, Mode},
        table::{BallState, Position, ScreenLayout, ShotSource, ShownDecor, TurnState, render},
        theme,
    },
    physics::{Ball, Simulation, Stroke},
    platform::{
        Platform,
        testing::{FilesAtOnce, PretendPage},
    },
    rules::{Frame, Variant},
    storage::{Opened, Settings, parse_scenes},
    training::Practice,
};

pub(super) struct Game {
    pub app: App,
    pub window: Entity,
    pub folder: TempDir,
}

/// A control as a screen reader would be told of it.
#[derive(Clone, Debug)]
pub(super) struct Control {
    pub label: String,
    pub rect: Rect,
    pub is_focused: bool,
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

    /// A game whose player has dismissed the first-run tips.
    pub fn launch(opened: Option<Opened>) -> Self {
        let mut game = Self::launch_in(TempDir::new().unwrap(), opened);
        game.get_mut::<Preferences>().tips_seen = Settings::TIPS;
        game.frames(2);
        game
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
        game.get_mut::<Preferences>().tips_seen = Settings::TIPS;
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
    #[track_caller]
    pub fn until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let mut frames = 0;
        while !is_done(self) {
            if self.get::<ComputerPlayer>().task.is_busy() || self.get::<Hints>().task.is_busy() {
                std::thread::sleep(Duration::from_millis(10));
            } else {
                frames += 1;
                assert!(frames < 20_000, "it never happened");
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

    /// Sends an event both ways that winit does.
    pub fn send<M: Message + Clone + Into<WindowEvent>>(&mut self, event: M) {
        self.app.world_mut().write_message(event.clone());
        self.app.world_mut().write_message::<WindowEvent>(event.into());
    }

    pub fn key(&mut self, key_code: KeyCode, state: ButtonState) {
        let logical_key = match key_code {
            KeyCode::ShiftLeft => Key::Shift,
            _ => Key::Unidentified(NativeKey::Unidentified),
        };
        self.send(KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window: self.window });
        self.frames(1);
    }

    pub fn tap(&mut self, key_code: KeyCode) {
        self.key(key_code, ButtonState::Pressed);
        self.key(key_code, ButtonState::Released);
        self.frames(2);
    }

    pub fn holding(&mut self, key_code: KeyCode, meanwhile: impl FnOnce(&mut Self)) {
        self.key(key_code, ButtonState::Pressed);
        meanwhile(self);
        self.key(key_code, ButtonState::Released);
    }

    pub fn type_text(&mut self, text: &str) {
        let (logical_key, key_code) = (Key::Character(text.into()), KeyCode::F35);
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state: ButtonState::Pressed,
            text: Some(text.into()),
            repeat: false,
            window: self.window,
        });
        self.frames(2);
    }

    /// Where a point of the table is on screen.
    pub fn at(&self, metres: impl Into<DVec2>) -> Pos2 {
        self.get::<ScreenLayout>().view.point(metres.into())
    }

    pub fn point(&mut self, at: Pos2) {
        let position = Vec2::new(at.x, at.y) * self.get::<ScreenLayout>().zoom;
        self.send(CursorMoved { window: self.window, position, delta: None });
        self.frames(1);
    }

    /// Puts the pointer where it hovers over nothing.
    pub fn point_away(&mut self) {
        self.point(Pos2::ZERO);
    }

    pub fn button(&mut self, button: MouseButton, state: ButtonState) {
        self.send(MouseButtonInput { button, state, window: self.window });
        self.frames(1);
    }

    pub fn click_with(&mut self, button: MouseButton, at: Pos2) {
        self.point(at);
        self.button(button, ButtonState::Pressed);
        self.button(button, ButtonState::Released);
        self.frames(3);
    }

    pub fn click(&mut self, at: Pos2) {
        self.click_with(MouseButton::Left, at);
    }

    /// Presses and moves, without letting go.
    pub fn pull(&mut self, from: Pos2, to: Pos2) {
        self.point(from);
        self.button(MouseButton::Left, ButtonState::Pressed);
        (1..=4).for_each(|step| self.point(from.lerp(to, step as f32 / 4.0)));
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        self.pull(from, to);
        self.button(MouseButton::Left, ButtonState::Released);
        self.frames(2);
    }

    pub fn wheel(&mut self, notches: f32) {
        let phase = bevy::input::touch::TouchPhase::Moved;
        self.send(MouseWheel { unit: MouseScrollUnit::Line, x: 0.0, y: notches, window: self.window, phase });
        self.frames(1);
    }

    pub fn lose_focus(&mut self) {
        self.send(WindowFocused { window: self.window, focused: false });
        self.frames(1);
    }

    pub fn drop_file(&mut self, path: &Path) {
        self.send(FileDragAndDrop::DroppedFile { window: self.window, path_buf: path.to_owned() });
        self.frames(4);
    }

    /// The controls that can be used now.
    pub fn controls(&mut self) -> Vec<Control> {
        let Some(tree) = self.the::<EguiOutput>().platform_output.accesskit_update.clone() else { return Vec::new() };
        let usable = tree.nodes.iter().filter(|(_, node)| !node.is_disabled() && node.role() != Role::Label);
        let controls = usable.filter_map(|(id, node)| {
            let (bounds, label) = (node.bounds()?, node.label().or(node.placeholder())?.to_owned());
            let rect =
                Rect::from_min_max(pos2(bounds.x0 as f32, bounds.y0 as f32), pos2(bounds.x1 as f32, bounds.y1 as f32));
            Some(Control { label, rect, is_focused: *id == tree.focus })
        });
        controls.collect()
    }

    /// Waits for a control that depends on another thread.
    pub fn until_offered(&mut self, label: &str) {
        for _ in 0..2000 {
            if self.controls().iter().any(|control| control.label.starts_with(label)) {
                return self.frames(3);
            }
            std::thread::sleep(Duration::from_millis(5));
            self.frames(1);
        }
    }

    pub fn focused(&mut self) -> String {
        self.controls().into_iter().find(|control| control.is_focused).map(|control| control.label).unwrap_or_default()
    }

    /// The topmost control with a label that has not been scrolled away, or failing that one whose label starts so.
    #[track_caller]
    pub fn control(&mut self, label: &str) -> Rect {
        let mut controls = self.controls();
        controls.sort_by_key(|control| (control.label != label, control.rect.top() < 0.0, control.rect.top() as i32));
        let found = controls.iter().find(|control| control.label.starts_with(label));
        found
            .unwrap_or_else(|| {
                panic!("no {label:?} among {:?}", controls.iter().map(|each| &each.label).collect::<Vec<_>>())
            })
            .rect
    }

    #[track_caller]
    pub fn press(&mut self, label: &str) {
        let centre = self.control(label).center();
        self.click(centre);
    }

    #[track_caller]
    pub fn press_all(&mut self, labels: &[&str]) {
        for label in labels {
            self.press(label);
        }
    }

    pub fn offers(&mut self, label: &str) -> bool {
        self.controls().iter().any(|control| control.label == label)
    }

    /// Sends one of the game's own messages, as a panel would.
    pub fn request(&mut self, request: impl Message) {
        self.app.world_mut().write_message(request);
        self.frames(4);
    }

    /// Drags a slider's handle to a share of its travel.
    pub fn slide(&mut self, label: &str, share: f32) {
        let rail = self.control(label);
        let narrowing = match theme::slider_handle(self.get::<ScreenLayout>().is_touch) {
            HandleShape::Circle => 1.0,
            HandleShape::Rect { aspect_ratio } => aspect_ratio,
        };
        let travel = rail.x_range().shrink(narrowing * rail.height() / 2.5);
        self.drag(rail.center(), pos2(travel.min + travel.span() * share, rail.center().y));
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
