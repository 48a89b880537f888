//! The game on a web page's canvas. The page's worker loads the same module, and only runs jobs with it.

use bevy::{
    prelude::*,
    window::WindowResizeConstraints,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use wasm_bindgen::prelude::*;

use crate::{
    gui::{add_game, run_worker_job},
    platform::Platform,
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = screwback, js_name = isWorker)]
    fn is_worker() -> bool;
    /// Takes the loading screen away. The page calls `wake` whenever it has news.
    #[wasm_bindgen(js_namespace = screwback)]
    fn started(wake: JsValue);
    #[wasm_bindgen(js_namespace = screwback)]
    fn crashed(cause: &str);
}

#[wasm_bindgen]
#[allow(unreachable_pub, reason = "web/worker.js calls it")]
pub fn answer(kind: &str, question: &str) -> Option<String> {
    run_worker_job(kind, question)
}

pub(crate) fn open_window() {
    if is_worker() {
        return;
    }
    let window = Window {
        canvas: Some("#table".to_owned()),
        fit_canvas_to_parent: true,
        resize_constraints: WindowResizeConstraints { min_width: 1.0, min_height: 1.0, ..default() },
        ..default()
    };
    let mut app = super::engine(window, default());
    // After Bevy's plugins, one of which sets a hook of its own.
    std::panic::set_hook(Box::new(|panic| crashed(&panic.to_string())));
    add_game(&mut app, Platform::browser(), None);
    app.add_plugins((super::plugin, super::inspection::plugin)).add_systems(Last, show_canvas.run_if(run_once));
    app.run();
}

fn show_canvas(events: Res<EventLoopProxyWrapper>) {
    let events = (**events).clone();
    started(Closure::<dyn Fn()>::new(move || _ = events.send_event(WinitUserEvent::WakeUp)).into_js_value());
}
