//! Describes each picture that is showing: the window's, the loupes', the telescope's and the spin control's.

use bevy::{
    ecs::system::SystemParam,
    platform::collections::HashMap,
    prelude::*,
    render::{render_resource::TextureUsages, renderer::RenderAdapterInfo},
    window::PrimaryWindow,
};
use bevy_egui::{EguiTextureHandle, EguiUserTextures, egui};

use super::{
    backdrop, numerals,
    picture::{Picture, Pictures, Stage, Target},
    pieces::{PieceEntities, Pieces, ShownBall},
    shaders::FORMAT,
    table::TableUniform,
    viewpoint::{LensUniform, Viewpoint},
};
use crate::{
    decor::{Decor, Venue},
    gui::{
        platform::{FrameTime, Preferences},
        state::Mode,
        table::{
            CloseUps, Crowd, Inset, Position, ScreenLayout, ShownDecor,
            balls::{upright, upright_through},
        },
    },
};

/// While a camera moves, its backdrop is drawn with about this many pixels at most.
const SOFTWARE_PIXELS: f32 = 1.05e5;
const HARDWARE_PIXELS: f32 = 2.1e6;
/// It is drawn sharply once the camera has rested for this many seconds.
const REST_SECONDS: f64 = 0.16;
/// Across the title, as shares of the window: where the picture starts to come out of the dark, and where it has.
/// Then the share of its light that is added, before and after.
const TITLE_SHADE: Vec4 = Vec4::new(0.24, 0.56, -0.97, 0.25);

/// What each [`Inset`] is drawn into.
#[derive(Resource, Debug)]
pub(super) struct InsetImages([Handle<Image>; Inset::COUNT]);

fn blank(pixels: UVec2) -> Image {
    let mut image = Image::new_target_texture(pixels.x, pixels.y, FORMAT, None);
    image.data = None;
    image.copy_on_resize = false;
    image.texture_descriptor.usage |= TextureUsages::COPY_DST;
    image
}

pub(super) fn make_images(
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
    mut textures: ResMut<EguiUserTextures>,
    mut close_ups: ResMut<CloseUps>,
    mut pictures: ResMut<Pictures>,
) {
    pictures.numerals = images.add(numerals::atlas());
    let insets = [(); Inset::COUNT].map(|()| images.add(blank(UVec2::ONE)));
    close_ups.textures = Some(insets.clone().map(|image| textures.add_image(EguiTextureHandle::Strong(image))));
    commands.insert_resource(InsetImages(insets));
}

/// All that the pictures show.
#[derive(SystemParam)]
pub(super) struct Subject<'w, 's> {
    position: Res<'w, Position>,
    layout: Res<'w, ScreenLayout>,
    close_ups: Res<'w, CloseUps>,
    crowd: Res<'w, Crowd>,
    mode: Res<'w, State<Mode>>,
    preferences: Res<'w, Preferences>,
    decor: ShownDecor<'w>,
    pieces: PieceEntities<'w, 's>,
}

impl Subject<'_, '_> {
    fn decor(&self) -> Decor {
        let decor = self.decor.get();
        if *self.mode == Mode::Title { Decor { venue: Venue::Final, ..decor } } else { decor }
    }

    fn pieces(&self) -> Pieces {
        self.pieces.gather(self.decor().cue, self.preferences.ball_marks.then(|| upright(&self.layout)))
    }

    /// A picture of the table, for a target that covers a rectangle of the screen.
    fn picture(&self, target: Target, size: UVec2, rect: egui::Rect, viewpoint: Viewpoint, pieces: &Pieces) -> Picture {
        let (backdrop, crowd) = backdrop::layers(&self.position.table, &viewpoint);
        let stage = Stage {
            size,
            area: URect::from_corners(UVec2::ZERO, size),
            venue: self.decor().venue,
            table: TableUniform::new(&self.position.table, self.decor().cloth),
            lens: viewpoint.uniform(rect),
            backdrop,
        };
        let pieces = match viewpoint {
            Viewpoint::Above(_) => pieces.seen_from_above(),
            Viewpoint::Ahead(lens) => pieces.seen_through(&lens),
        };
        Picture { target, stage, sharpness: 1.0, crowd, stir: Vec2::ZERO, pieces }
    }

    fn window(&self, size: UVec2, pieces: &Pieces) -> Picture {
        let layout = &self.layout;
        let viewpoint = layout.lens().map_or(Viewpoint::Above(layout.view), Viewpoint::Ahead);
        let mut picture = self.picture(Target::Window, size, layout.window, viewpoint, pieces);
        let pixel = |at: egui::Pos2| (Vec2::new(at.x, at.y) * layout.pixels_per_point).round().as_uvec2();
        picture.stage.area = URect::from_corners(pixel(layout.table.min), pixel(layout.table.max));
        // Upright, the menu is under the table and not beside it.
        if *self.mode == Mode::Title && !layout.is_upright {
            picture.stage.lens.shade = TITLE_SHADE;
        }
        if picture.stage.venue != Venue::None {
            picture.stir = self.crowd.stir();
        }
        picture
    }

    /// The spin control's balls stand on bare cloth, where no cushion can hide them.
    fn spin(&self, target: Target, size: UVec2) -> Option<Picture> {
        let spin = self.close_ups.spin.as_ref()?;
        let rotation = upright_through(spin.lens);
        let balls = spin.balls.iter().map(|&(place, radius, look)| ShownBall {
            place,
            height: 0.0,
            radius,
            rotation,
            look,
            gone: 0.0,
        });
        let marks = self.preferences.ball_marks.then_some(rotation);
        let pieces = Pieces { balls: balls.collect(), cues: Vec::new(), finish: self.decor().cue, marks };
        let mut picture = self.picture(target, size, spin.rect, Viewpoint::Ahead(spin.lens), &pieces);
        (picture.stage.backdrop, picture.crowd) = backdrop::without_room("backcloth");
        picture.stage.table.remove_cushions();
        Some(picture)
    }
}

/// Where a target's camera last was, and for how many more seconds it counts as moving.
#[derive(Debug)]
pub(super) struct Movement {
    lens: LensUniform,
    area: URect,
    seconds: f64,
    is_drafted: bool,
}

#[allow(clippy::too_many_arguments)]
pub(super) fn describe_pictures(
    subject: Subject,
    window: Single<&Window, With<PrimaryWindow>>,
    insets: Res<InsetImages>,
    adapter: Res<RenderAdapterInfo>,
    frame_time: Res<FrameTime>,
    mut images: ResMut<Assets<Image>>,
    mut pictures: ResMut<Pictures>,
    mut movements: Local<HashMap<Target, Movement>>,
) {
    let layout = &subject.layout;
    let mut fitted = |inset: Inset, rect: egui::Rect| {
        let size =
            (Vec2::new(rect.width(), rect.height()) * layout.pixels_per_point).round().as_uvec2().max(UVec2::ONE);
        let image = &insets.0[inset as usize];
        if images.get(image).is_some_and(|image| image.size() != size) {
            images.insert(image, blank(size)).expect("the handle keeps its image alive");
            frame_time.stay_awake();
        }
        (Target::Image(image.id()), size)
    };
    let pieces = subject.pieces();
    let mut all = vec![subject.window(window.physical_size().max(UVec2::ONE), &pieces)];
    let loupes = Inset::LOUPES.into_iter().zip(&subject.close_ups.views);
    let loupes = loupes.map(|(inset, &(rect, view))| (inset, rect, Viewpoint::Above(view)));
    let telescope = layout.telescope.map(|(rect, lens)| (Inset::Telescope, rect, Viewpoint::Ahead(lens)));
    for (inset, rect, viewpoint) in loupes.chain(telescope) {
        let (target, size) = fitted(inset, rect);
        all.push(subject.picture(target, size, rect, viewpoint, &pieces));
    }
    if let Some(spin) = &subject.close_ups.spin {
        let (target, size) = fitted(Inset::Spin, spin.rect);
        all.extend(subject.spin(target, size));
    }

    // Bevy does not export the type of this value.
    let is_software = format!("{:?}", adapter.device_type) == "Cpu";
    let budget = if is_software { SOFTWARE_PIXELS } else { HARDWARE_PIXELS };
    let draft = (budget / all[0].stage.area.size().as_vec2().element_product()).sqrt().min(1.0);
    movements.retain(|target, _| all.iter().any(|picture| picture.target == *target));
    for picture in &mut all {
        let is_moving = note_movement(&mut movements, picture, frame_time.unslept_seconds);
        if is_moving {
            picture.sharpness = draft;
        }
        if is_moving || picture.stir != Vec2::ZERO {
            frame_time.stay_awake();
        }
    }
    pictures.all = all;
}

/// Says whether a picture's camera is moving. One change after a rest, such as a cut or a nudge, is drawn sharply.
fn note_movement(movements: &mut HashMap<Target, Movement>, picture: &Picture, frame_seconds: f64) -> bool {
    let Stage { lens, area, .. } = picture.stage;
    let last = movements.entry(picture.target).or_insert(Movement { lens, area, seconds: 0.0, is_drafted: false });
    if last.lens == lens || last.area != area {
        last.seconds -= frame_seconds;
        last.is_drafted &= last.seconds > 0.0;
    } else {
        last.is_drafted = last.seconds > 0.0;
        last.seconds = REST_SECONDS;
    }
    (last.lens, last.area) = (lens, area);
    last.is_drafted
}
