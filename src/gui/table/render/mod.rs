//! Draws the table, the balls and the cue, from above or in perspective.
//!
//! Each frame, `scenes` describes every [`picture`] in full, and the `painter` draws whatever has changed. The table and
//! the room are costly, so they are kept on a canvas, and a frame with a still camera only copies that.
//!
//! A software renderer runs every branch of a shader for every pixel. So each region has its own geometry and its own
//! entry point, and edges are smoothed in the shaders rather than by multisampling.

mod backdrop;
mod numerals;
mod painter;
mod picture;
mod pieces;
mod pieces_ahead;
mod scenes;
mod shaders;
mod table;
mod viewpoint;

use bevy::{
    camera::{CameraMainTextureUsages, CameraOutputMode},
    core_pipeline::Core2d,
    prelude::*,
    render::{camera::CameraRenderGraph, render_resource::TextureUsages},
};
use bevy_egui::{EguiGlobalSettings, PrimaryEguiContext};

use crate::gui::schedule::GameSet;

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    app.init_resource::<picture::Pictures>().add_plugins(painter::plugin);
    app.add_systems(Startup, (spawn_camera, scenes::make_images));
    app.add_systems(Update, scenes::describe_pictures.in_set(GameSet::Present));
}

/// Marks the camera that the game and its panels are drawn to. Its target may be an image of the window's size.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum CameraRole {
    Window,
}

fn spawn_camera(mut commands: Commands) {
    // Every pixel is drawn and then copied, so there is nothing to clear or to blend.
    let output_mode = CameraOutputMode::Write { blend_state: None, clear_color: ClearColorConfig::None };
    commands.spawn((
        CameraRole::Window,
        // A `Camera2d` would bring a depth buffer, to be cleared in every frame.
        CameraRenderGraph::new(Core2d),
        Projection::default(),
        Camera { clear_color: ClearColorConfig::None, output_mode, ..default() },
        CameraMainTextureUsages::default().with(TextureUsages::COPY_DST),
        Msaa::Off,
        PrimaryEguiContext,
    ));
}
