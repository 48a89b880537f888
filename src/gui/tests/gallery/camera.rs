//! The real renderer in the headless app, drawing into an image instead of a window.

use std::{cell::Cell, fs, path::Path};

use bevy::{
    camera::{CameraUpdateSystems, ImageRenderTarget, RenderTarget},
    log::LogPlugin,
    prelude::*,
    render::{
        RenderPlugin,
        render_resource::TextureFormat,
        view::screenshot::{Screenshot, save_to_disk},
    },
    winit::WinitPlugin,
};
use bevy_egui::PrimaryEguiContext;

use crate::gui::{state::Mode, table::ScreenLayout, tests::harness::Game};

thread_local! {
    /// Whether the games that this thread launches can be photographed.
    pub static IS_FITTED: Cell<bool> = const { Cell::new(false) };
}

/// Enough for the eye to glide to its place, and the picture then to sharpen.
const GLIDE_FRAMES: usize = 24;
/// Enough for new pipelines and textures to reach the adapter.
const EXPOSURE_FRAMES: usize = 4;

#[derive(Resource, Default)]
struct Shutter {
    is_open: bool,
    film: Option<Handle<Image>>,
}

pub fn add_engine(app: &mut App) {
    let plugins = DefaultPlugins.set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
    app.add_plugins(plugins.disable::<WinitPlugin>().disable::<GilrsPlugin>().disable::<LogPlugin>());
    app.init_resource::<Shutter>()
        .add_systems(PostUpdate, (load_film, rest_cameras).chain().before(CameraUpdateSystems));
}

/// egui has by now tied its context to the window, whose input it goes on taking.
fn load_film(
    window: Single<&Window>,
    mut target: Single<&mut RenderTarget, With<PrimaryEguiContext>>,
    mut images: ResMut<Assets<Image>>,
    mut shutter: ResMut<Shutter>,
) {
    let size = window.physical_size();
    let fits = |film: &Handle<Image>| images.get(film).is_some_and(|film| film.size() == size);
    let handle =
        shutter.film.take().filter(fits).unwrap_or_else(|| {
            images.add(Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None))
        });
    **target = RenderTarget::Image(ImageRenderTarget { handle: handle.clone(), scale_factor: window.scale_factor() });
    shutter.film = Some(handle);
}

/// A tour runs thousands of frames, and only a few are worth drawing.
fn rest_cameras(shutter: Res<Shutter>, mut cameras: Query<&mut Camera>) {
    for mut camera in &mut cameras {
        camera.is_active = shutter.is_open;
    }
}

pub fn photograph(game: &mut Game, path: &Path) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    _ = fs::remove_file(path);
    game.get_mut::<Shutter>().is_open = true;
    game.frames(EXPOSURE_FRAMES);
    if game.mode() != Mode::Title && game.get::<ScreenLayout>().is_in_perspective() {
        game.frames(GLIDE_FRAMES);
    }
    let world = game.app.world_mut();
    let film = world.query_filtered::<&RenderTarget, With<PrimaryEguiContext>>().single(world).unwrap().clone();
    let owned_path = path.to_owned();
    world.spawn(Screenshot(film)).observe(save_to_disk(owned_path));
    for _ in 0..100 {
        game.frames(1);
        if path.exists() {
            return game.get_mut::<Shutter>().is_open = false;
        }
    }
    panic!("{} was never written", path.display());
}
