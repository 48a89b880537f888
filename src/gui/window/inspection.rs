//! Tells the page what the canvas shows, if it asks. A browser test has no other way to find a button or a ball.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiOutput, egui::Pos2};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::{
    gui::{
        cue::{Aim, Delivery},
        platform::Warnings,
        play::CurrentMatch,
        state::{Menu, Mode},
        table::{ScreenLayout, TurnState},
    },
    i18n::Text,
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = screwback, js_name = isInspected)]
    fn is_inspected() -> bool;
    #[wasm_bindgen(js_namespace = screwback)]
    fn describe(view: &str);
}

pub fn plugin(app: &mut App) {
    if is_inspected() {
        app.add_systems(Last, describe_view);
    }
}

/// Places are in CSS pixels.
#[allow(clippy::too_many_arguments)]
fn describe_view(
    egui: Single<(&mut EguiContext, &EguiOutput)>,
    mode: Res<State<Mode>>,
    menu: Res<State<Menu>>,
    aim: Aim,
    delivery: Res<Delivery>,
    layout: Res<ScreenLayout>,
    turn: Res<TurnState>,
    warnings: Res<Warnings>,
    game: Option<Res<CurrentMatch>>,
) {
    let (mut context, output) = egui.into_inner();
    context.get_mut().enable_accesskit();
    let nodes = output.platform_output.accesskit_update.iter().flat_map(|tree| &tree.nodes);
    let controls = nodes.filter(|(_, node)| !node.is_disabled()).filter_map(|(_, node)| {
        let bounds = node.bounds()?;
        let label = node.label().or(node.placeholder()).or(node.value())?;
        let [x, y, width, height] = [bounds.x0, bounds.y0, bounds.width(), bounds.height()].map(|points| points * f64::from(layout.zoom));
        Some(json!({"label": label, "role": format!("{:?}", node.role()), "x": x, "y": y, "width": width, "height": height}))
    });
    let balls =
        aim.position.ids.iter().zip(&aim.position.balls).filter(|(_, ball)| ball.is_on_table()).map(|(id, ball)| {
            let Pos2 { x, y } =
                layout.disc(ball.position, ball.radius).map_or(Pos2::ZERO, |disc| disc.centre) * layout.zoom;
            (id.clone(), json!({"x": x, "y": y}))
        });
    let view = json!({
        "mode": format!("{:?}", **mode),
        "menu": format!("{:?}", **menu),
        "controls": controls.collect::<Value>(),
        "balls": balls.collect::<Value>(),
        "canStrike": aim.striker.playable_ball().is_some() && *delivery == Delivery::Address,
        "stroke": aim.cue.stroke,
        "physics": aim.position.physics,
        "advice": turn.notice().map(|notice| notice.translated()),
        "warnings": warnings.all().iter().map(Text::translated).collect::<Value>(),
        "match": game.map(|game| json!({"strokes": game.stroke_count(), "said": game.announcement(), "isOver": game.is_over()})),
    });
    describe(&view.to_string());
}
