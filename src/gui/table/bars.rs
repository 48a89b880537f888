//! How the window is divided between the table and the bars, when it is on its side and when it is upright.

use bevy_egui::egui::Rect;

/// All sizes are in points.
const TOP_BAR: f32 = 58.0;
const BOTTOM_BAR: f32 = 54.0;
const CUE_COLUMN: f32 = 156.0;
/// On a touch screen each thumb has a column.
const SPIN_COLUMN: f32 = 128.0;
const TOUCH_CUE_COLUMN: f32 = 164.0;
/// A review's column, for a mouse and for a finger, and its graph, in a tall window and in a short one.
const REVIEW_COLUMNS: [f32; 2] = [344.0, 316.0];
const GRAPH_BARS: [f32; 2] = [124.0, 68.0];
const LAB_PANEL: f32 = 296.0;
/// A window on its side that is shorter than this is a phone's.
pub(super) const MIN_ROOMY_HEIGHT: f32 = 600.0;

/// Upright, the top bar has a second row, and the bottom bar has room for two rows of buttons.
const UPRIGHT_ROW: f32 = 52.0;
const UPRIGHT_BOTTOM_BAR: f32 = 104.0;
const NARROWEST_COLUMN: f32 = 120.0;
/// The shares of an upright window's width that the column may grow to, and of the table's place that the physics panel
/// takes.
const COLUMN_SHARE: f32 = 0.24;
const LAB_SHARE: f32 = 0.44;
/// In an upright review the table lies across the window, and is this share of its width high.
const REVIEW_ASPECT: f32 = 0.56;

/// What the bars have to hold.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Needs {
    pub is_touch: bool,
    pub is_review: bool,
    pub has_graph: bool,
    pub has_lab: bool,
}

/// The fields are those of `ScreenLayout`.
pub(super) struct Bars {
    pub top_bar: Rect,
    pub second_row: Rect,
    pub bottom_bar: Rect,
    pub cue_column: Rect,
    pub spin_column: Rect,
    pub lab_panel: Rect,
    pub table: Rect,
}

impl Bars {
    pub fn on_its_side(window: Rect, Needs { is_touch, is_review, has_graph, has_lab }: Needs) -> Self {
        let (top_bar, rest) = window.split_top_bottom_at_y(TOP_BAR);
        let columns = if is_review { REVIEW_COLUMNS } else { [CUE_COLUMN, TOUCH_CUE_COLUMN] };
        let (rest, cue_column) = rest.split_left_right_at_x(rest.right() - columns[usize::from(is_touch)]);
        let spin_width = if is_touch && !has_lab && !is_review { SPIN_COLUMN } else { 0.0 };
        let (spin_column, rest) = rest.split_left_right_at_x(rest.left() + spin_width);
        // The bottom bar runs on under the physics panel, so that the ruling keeps its room.
        let is_short = window.height() < MIN_ROOMY_HEIGHT;
        let bar_height = if has_graph { GRAPH_BARS[usize::from(is_short)] } else { BOTTOM_BAR };
        let (rest, bottom_bar) = rest.split_top_bottom_at_y(rest.bottom() - bar_height);
        let (lab_panel, table) = rest.split_left_right_at_x(rest.left() + if has_lab { LAB_PANEL } else { 0.0 });
        Self { top_bar, second_row: Rect::ZERO, bottom_bar, cue_column, spin_column, lab_panel, table }
    }

    pub fn upright(window: Rect, Needs { is_review, has_graph, has_lab, .. }: Needs) -> Self {
        let (top_bar, rest) = window.split_top_bottom_at_y(UPRIGHT_ROW);
        let (second_row, rest) = rest.split_top_bottom_at_y(rest.top() + UPRIGHT_ROW);
        let (table, cue_column, bottom_bar) = if is_review {
            let (table, rest) =
                rest.split_top_bottom_at_y(rest.top() + (REVIEW_ASPECT * rest.width()).min(0.45 * rest.height()));
            let height = if has_graph { GRAPH_BARS[1] } else { UPRIGHT_BOTTOM_BAR - UPRIGHT_ROW / 2.0 };
            let (bottom_bar, column) = rest.split_top_bottom_at_y(rest.top() + height);
            (table, column, bottom_bar)
        } else {
            let (rest, bottom_bar) = rest.split_top_bottom_at_y(rest.bottom() - UPRIGHT_BOTTOM_BAR);
            let width = (COLUMN_SHARE * rest.width()).clamp(NARROWEST_COLUMN, TOUCH_CUE_COLUMN);
            let (table, column) = rest.split_left_right_at_x(rest.right() - width);
            (table, column, bottom_bar)
        };
        let with_lab = table.split_top_bottom_at_y(table.bottom() - LAB_SHARE * table.height());
        let (table, lab_panel) = if has_lab && !is_review { with_lab } else { (table, Rect::ZERO) };
        Self { top_bar, second_row, bottom_bar, cue_column, spin_column: Rect::ZERO, lab_panel, table }
    }
}
