//! How a banner and the break counter are drawn: as a broadcast's captions, clear of the balls.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Align2, Color32, LayerId, Painter, Rect, Shape, Stroke, emath::easing, pos2, vec2};

use super::banner::{Banner, Banners, Weight};
use crate::{
    gui::{
        pages::portraits,
        platform::Preferences,
        play::{CurrentMatch, Tray},
        table::{Edge, Panels, plate_in},
        theme::{
            self, ACCENT, ALARM, LARGE, MEDIUM, MOTION_SECONDS, PANEL, Portrait, RAISED, ROOM, TEXT, confetti, parts,
            size, widgets,
        },
    },
    i18n::{Text, text},
};

/// In points. A margin that is shallower than the least height has no room for a caption.
const HEIGHT: f32 = 52.0;
const MIN_HEIGHT: f32 = 36.0;
const MIN_WIDTH_SIDE_BY_SIDE: f32 = 460.0;
const MIN_COUNTER_HEIGHT: f32 = 26.0;
/// How far the plates' ends lean, as a share of their height: as much as the wordmark does.
const LEAN: f32 = 0.18;

pub(super) fn draw_break_counter(
    panels: Panels,
    game: Res<CurrentMatch>,
    banners: Res<Banners>,
    preferences: Res<Preferences>,
) {
    let (frame, margin) = (game.frame(), panels.margin(Edge::Top));
    let total = frame.current_break();
    // Without room for it, the scoreboard's figure has to do.
    let is_wanted = preferences.banners && margin.height() >= MIN_COUNTER_HEIGHT && !panels.layout.is_in_perspective();
    if total < frame.game().min_break() || frame.outcome().is_some() || !is_wanted {
        return;
    }
    let painter = panels.pen("break counter").painter;
    let plate = plate_in(margin, Edge::Top, 0.0, 124.0);
    let name = text!("banner-break-counter", visit = frame.game().words.visit);
    widgets::counter(&painter, plate, name, Text::verbatim(total), if total >= 50 { ACCENT } else { TEXT });
    if let Some(points) = banners.points_added() {
        let tag = Rect::from_min_size(plate.right_top(), vec2(38.0, plate.height()));
        painter.rect_filled(tag, 0, ACCENT);
        painter.text(tag.center(), Align2::CENTER_CENTER, format!("+{points}"), theme::strong(size::BODY), ROOM);
    }
}

pub(super) fn make_room(banners: Res<Banners>, mut tray: ResMut<Tray>) {
    tray.is_put_away = banners.showing().is_some();
}

pub(super) fn draw_banner(
    panels: Panels,
    game: Res<CurrentMatch>,
    banners: Res<Banners>,
    preferences: Res<Preferences>,
) {
    let Some((banner, seconds)) = banners.showing().filter(|_| preferences.banners) else { return };
    let is_still = preferences.reduced_motion;
    let painter = panels.context().layer_painter(LayerId::background());
    if banner.weight == Weight::Great && game.frame().outcome().is_some() && !is_still {
        confetti::paint(&painter.with_clip_rect(panels.layout.table), panels.layout.table, seconds);
    }
    let margin = panels.margin(Edge::Bottom);
    // Down the cue the foot of the picture has the nearest balls.
    let band = if margin.height() >= MIN_HEIGHT && !panels.layout.is_in_perspective() && !panels.layout.is_upright {
        let band = plate_in(margin, Edge::Bottom, 0.0, margin.width() - 2.0 * LARGE);
        let foot = (band.bottom() + 2.0).max(margin.top() + HEIGHT).min(margin.bottom());
        band.with_max_y(foot).with_min_y((foot - HEIGHT).max(margin.top() + 3.0))
    } else {
        let bar = panels.scoreboard();
        painter.rect_filled(bar, 0, PANEL);
        bar.shrink(if panels.layout.is_upright { MEDIUM / 2.0 } else { MEDIUM })
    };
    let from_end = seconds.min(banner.weight.seconds() as f32 - seconds);
    let open = if is_still { 1.0 } else { easing::cubic_out((from_end / MOTION_SECONDS).clamp(0.0, 1.0)) };
    let portrait = banner.side.map(|side| portraits::of_seat(&preferences, game.setup(), game.seat_up(side)));
    lower_third(&painter, band, banner, portrait, open);
}

/// A portrait, the news on a plate of its colour, and the detail. `open` is how far it has wiped in, from 0 to 1.
fn lower_third(painter: &Painter, band: Rect, banner: &Banner, portrait: Option<Portrait>, open: f32) {
    let height = band.height();
    let fill = match banner.weight {
        Weight::Fault => ALARM,
        Weight::Slight => TEXT,
        Weight::Fair | Weight::Great => ACCENT,
    };
    if band.width() < MIN_WIDTH_SIDE_BY_SIDE {
        return stacked(
            &painter.with_clip_rect(band.with_max_x(band.left() + open * band.width())),
            band,
            banner,
            portrait,
            fill,
        );
    }
    let font = theme::strong(if height < 40.0 || band.width() < 900.0 { size::LEAD } else { size::HEADING });
    let title = &banner.title;
    let width_of = |words: &Text, font| painter.layout_no_wrap(words.translated(), font, ROOM).size().x.ceil();
    let portrait_width = if portrait.is_some() { height } else { 0.0 };
    let title_width = (width_of(title, font.clone()) + 3.0 * LARGE).min(0.6 * band.width());
    let detail_width = width_of(&banner.detail, theme::plain(size::BODY)) + 2.5 * LARGE;
    let width = (portrait_width + title_width + detail_width).min(band.width());
    let whole = Rect::from_center_size(band.center(), vec2(width, height));
    let painter = &painter.with_clip_rect(whole.with_max_x(whole.left() + open * width));

    let (square, rest) = whole.split_left_right_at_x(whole.left() + portrait_width);
    let (news, detail) = rest.split_left_right_at_x(rest.left() + title_width);
    let lean = vec2(LEAN * height, 0.0);
    let plate = |rect: Rect, colour| {
        let corners = vec![rect.left_top(), rect.right_top(), rect.right_bottom() - lean, rect.left_bottom()];
        painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
    };
    painter.rect_filled(whole.with_max_x(whole.right() - lean.x), 0, RAISED);
    plate(rest, RAISED);
    painter.hline(rest.left()..=rest.right() - lean.x, whole.bottom() - 1.0, Stroke::new(2.0, fill));
    plate(news, fill);
    if let Some(portrait) = portrait {
        parts::portrait(painter, square, 0, portrait);
    }
    widgets::fitted(painter, news.center() - lean / 2.0, Align2::CENTER_CENTER, title, font, ROOM, title_width - LARGE);
    let (at, room) = (pos2(detail.left() + LARGE, detail.center().y), detail.width() - 2.0 * LARGE);
    let galley = painter.layout(banner.detail.translated(), theme::plain(size::BODY), TEXT, room);
    painter.galley(at - vec2(0.0, galley.size().y / 2.0), galley, TEXT);
}

/// The news over the detail, for a narrow band.
fn stacked(painter: &Painter, band: Rect, banner: &Banner, portrait: Option<Portrait>, fill: Color32) {
    let (square, plate) =
        band.split_left_right_at_x(band.left() + if portrait.is_some() { band.height() } else { 0.0 });
    painter.rect_filled(plate, 0, fill);
    if let Some(portrait) = portrait {
        parts::portrait(painter, square, 0, portrait);
    }
    let (news, detail) = plate.shrink2(vec2(MEDIUM, 1.0)).split_top_bottom_at_fraction(0.55);
    widgets::within(painter, news, &banner.title, theme::strong(size::LEAD), ROOM);
    widgets::within(painter, detail, &banner.detail, theme::plain(size::NOTE), ROOM);
}
