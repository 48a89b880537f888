//! The two frames that a menu is drawn in: a page, which fills the window, and a sheet, which leaves the table in sight.

use bevy::{
    ecs::{
        schedule::IntoScheduleConfigs,
        system::{ScheduleSystem, SystemParam},
    },
    prelude::{App, Local, Res, ResMut, in_state},
};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{
        Align, Align2, Area, Color32, Id, LayerId, Layout, Order, Rect, Response, Sense, Stroke, Ui, UiBuilder,
        emath::easing, pos2, vec2,
    },
};

use super::Question;
use crate::{
    gui::{
        platform::FrameTime,
        schedule::PanelSet,
        state::{Menu, MenuStack},
        table::Panels,
        theme::{
            self, EDGE, HUGE, Icon, LARGE, MEDIUM, MOTION_SECONDS, PANEL, Pinning, TEXT, TOUCH_ROW, backdrop, parts,
            size, widgets,
        },
    },
    i18n::{Text, ToText, key, tr},
};

/// In points. A window that is shorter or narrower than the last is a phone's, and has no room to spare round a page.
const MAX_WIDTH: f32 = 1400.0;
const MAX_UPRIGHT_WIDTH: f32 = 720.0;
const MIN_ROOMY_HEIGHT: f32 = 560.0;

/// Has a system draw a page, while that page is in front.
pub fn add_page<M>(app: &mut App, page: Menu, system: impl IntoScheduleConfigs<ScheduleSystem, M>) {
    app.add_systems(EguiPrimaryContextPass, system.run_if(in_state(page)).in_set(PanelSet::Page));
}

#[derive(SystemParam)]
pub struct Page<'w, 's> {
    panels: Panels<'w>,
    menus: ResMut<'w, MenuStack>,
    question: Option<Res<'w, Question>>,
    frame_time: Res<'w, FrameTime>,
    /// The opening that was last drawn, and for how many seconds.
    shown: Local<'s, (u64, f32)>,
    /// Whether the main button was last repeated at the foot, which then keeps the contents clear of it.
    has_foot: Local<'s, bool>,
}

/// Every page and sheet opens at its top, and keeps its [`widgets::lead`] button in sight. Back takes the keyboard if
/// nothing else does.
impl Page<'_, '_> {
    pub fn show(&mut self, title: impl ToText, contents: impl FnOnce(&mut Ui, &mut MenuStack)) {
        let window = self.panels.layout.window;
        self.cover();
        let margin = if self.is_roomy() { vec2(1.5 * HUGE, 1.5 * LARGE) } else { vec2(LARGE, MEDIUM) };
        let max_width = if self.panels.layout.is_upright { MAX_UPRIGHT_WIDTH } else { MAX_WIDTH };
        let margin = vec2(margin.x.min(0.03 * window.width()).max((window.width() - max_width) / 2.0), margin.y);
        self.fill(window.shrink2(margin).with_max_y(window.bottom()), &title.to_text(), contents);
    }

    /// For a page that has nothing to show until some file has been read.
    pub fn cover(&self) {
        let painter = self.panels.context().layer_painter(LayerId::new(Order::Middle, Id::new("veil")));
        backdrop::paint(&painter, self.panels.layout.window);
    }

    /// For what is about the table that is showing. `width` is in points.
    pub fn sheet(&mut self, title: impl ToText, width: f32, contents: impl FnOnce(&mut Ui, &mut MenuStack)) {
        let window = self.panels.layout.window;
        let margin = if self.is_roomy() { vec2(1.5 * LARGE, 1.5 * LARGE) } else { vec2(LARGE, MEDIUM) };
        let margin = margin.min(vec2(0.03 * window.width(), margin.y));
        // On the left, its Back button would take the second tap of a double tap on Menu.
        let sheet = window.with_min_x((window.right() - width - 2.0 * margin.x).max(0.0));
        let painter = self.panels.context().layer_painter(LayerId::new(Order::Middle, Id::new("veil")));
        painter.rect_filled(window.with_max_x(sheet.left()), 0, Color32::from_black_alpha(190));
        painter.rect_filled(sheet, 0, PANEL);
        painter.vline(sheet.left(), sheet.y_range(), Stroke::new(1.0, EDGE));
        self.fill(sheet.shrink2(margin).with_max_y(window.bottom()), &title.to_text(), contents);
    }

    fn is_roomy(&self) -> bool {
        self.panels.layout.window.size().min_elem() >= MIN_ROOMY_HEIGHT
    }

    /// How far the contents have faded in, from 0 to 1. They can be used from the first.
    fn fade_in(&mut self) -> f32 {
        let (opening, seconds) = &mut *self.shown;
        if std::mem::replace(opening, self.menus.front_opening()) != *opening {
            *seconds = 0.0;
        }
        *seconds += self.frame_time.seconds as f32;
        if *seconds >= MOTION_SECONDS || theme::is_motion_reduced(&self.panels.context()) {
            return 1.0;
        }
        self.frame_time.stay_awake();
        easing::cubic_out(*seconds / MOTION_SECONDS)
    }

    fn fill(&mut self, room: Rect, title: &Text, contents: impl FnOnce(&mut Ui, &mut MenuStack)) {
        *self.has_foot &= self.shown.0 == self.menus.front_opening();
        let (opacity, is_roomy) = (self.fade_in(), self.is_roomy());
        let area = Area::new(Id::new(title)).order(Order::Foreground).fixed_pos(room.min).default_size(room.size());
        let area = area.constrain(false).fade_in(false).sense(Sense::CLICK).enabled(self.question.is_none());
        area.show(&self.panels.context(), |ui| {
            // egui fades what is disabled, and a question has its own veil.
            ui.set_opacity(opacity);
            ui.set_width(room.width());
            ui.set_height(room.height());
            let (back, free) = heading(ui, title, if is_roomy { size::DISPLAY } else { size::HEADING });
            if is_roomy {
                ui.add_space(MEDIUM);
            }
            let view_top = ui.cursor().top();
            let is_upright = widgets::is_upright(ui);
            let foot = room.with_min_y(room.bottom() - MEDIUM - TOUCH_ROW).with_max_y(room.bottom() - MEDIUM);
            let height = if *self.has_foot { foot.top() } else { room.bottom() } - view_top - MEDIUM;
            // egui keeps how far an area is scrolled under its id.
            ui.push_id(self.menus.front_opening(), |ui| {
                widgets::scrolling(ui, height, |ui| {
                    let fold = ui.cursor().top() + height;
                    // At the foot, a copy would sit just under a button that had been scrolled into view.
                    let (room, lowest) = if is_upright { (foot, view_top + height) } else { (free, fold) };
                    let pinning = Pinning { room, view_top, fold, lowest };
                    let has_foot = pinning.during(ui, |ui| contents(ui, &mut self.menus)) && is_upright;
                    if std::mem::replace(&mut *self.has_foot, has_foot) != has_foot {
                        self.frame_time.stay_awake();
                    }
                });
            });
            widgets::focus_first(&back);
            if back.clicked() {
                self.menus.back();
            }
        });
    }
}

/// Returns the Back button, and the room beyond the title.
fn heading(ui: &mut Ui, title: &Text, type_size: f32) -> (Response, Rect) {
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), widgets::row(ui).max(40.0)), Sense::hover());
    let mut start = ui.new_child(UiBuilder::new().max_rect(row).layout(Layout::left_to_right(Align::Center)));
    let back = parts::plate(&mut start, [row.height(); 2].into(), key!("page-back"), false);
    Icon::Back.paint(ui.painter(), back.rect.center(), 22.0, TEXT);
    let at = pos2(back.rect.right() + LARGE, row.center().y);
    let font = theme::strong(type_size);
    let back = back.on_hover_text(tr!("page-back-tip"));
    if widgets::is_upright(ui) {
        widgets::within(ui.painter(), row.with_min_x(at.x), title, font, TEXT);
        return (back, Rect::NOTHING);
    }
    let written = widgets::fitted(ui.painter(), at, Align2::LEFT_CENTER, title, font, TEXT, row.right() - at.x);
    (back, row.with_min_x(written.right() + MEDIUM))
}

/// The space between two groups of controls.
pub fn gap(ui: &mut Ui) {
    ui.add_space(LARGE - ui.spacing().item_spacing.y);
}

/// How wide a page's column of who is playing and its main button is, in points.
pub fn aside_width(ui: &Ui) -> f32 {
    (0.3 * ui.available_width()).max(272.0)
}
