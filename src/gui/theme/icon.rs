//! The one set of icons: round-ended lines on a grid of 24.

use bevy_egui::egui::{Color32, Context, Image, Painter, Pos2, Rect, Vec2};
use tiny_skia::{LineCap, LineJoin, Pixmap, Stroke, Transform};

use super::art::{
    self,
    Run::{self, Arc, Through},
};

const GRID: f32 = 24.0;
/// The side of an icon beside text, in points.
const SIDE: f32 = 18.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Back,
    Book,
    Bracket,
    Calendar,
    Cap,
    Chart,
    Cue,
    Flag,
    Flask,
    Folder,
    Forward,
    Globe,
    Home,
    Keyboard,
    Lamp,
    Link,
    List,
    Medal,
    Menu,
    Pencil,
    Person,
    Play,
    Power,
    Rack,
    Replay,
    Save,
    Share,
    Sliders,
    Sound,
    Target,
    Trophy,
}

const fn ring(x: f32, y: f32, radius: f32) -> [Run; 1] {
    [Arc(x, y, radius, 0.0, 360.0)]
}

/// Lines of straight runs, each from its corners.
macro_rules! lines {
    ($([$(($x:literal, $y:literal)),+]),+ $(; $($curve:expr),+)?) => {
        const { &[$(&[Through(&[$(($x as f32, $y as f32)),+])]),+ $($(, &$curve)+)?] }
    };
}

impl Icon {
    #[rustfmt::skip]
    fn lines(self) -> &'static [&'static [Run]] {
        match self {
            Self::Back => lines![[(15, 5), (8, 12), (15, 19)]],
            Self::Book => lines![[(12, 7), (9, 5), (3, 5), (3, 18), (9, 18), (12, 20), (15, 18), (21, 18), (21, 5), (15, 5), (12, 7), (12, 20)]],
            Self::Bracket => lines![[(3, 4), (10, 4), (10, 10), (3, 10)], [(3, 14), (10, 14), (10, 20), (3, 20)],
                [(10, 7), (16, 7), (16, 17), (10, 17)], [(16, 12), (22, 12)]],
            Self::Calendar => lines![[(4, 6), (20, 6), (20, 21), (4, 21), (4, 6)], [(4, 11), (20, 11)], [(8, 3), (8, 7)],
                [(16, 3), (16, 7)]; ring(14.5, 16.0, 1.0)],
            Self::Cap => lines![[(2, 9), (12, 4), (22, 9), (12, 14), (2, 9)], [(6, 11.5), (6, 17), (12, 20), (18, 17), (18, 11.5)], [(22, 9), (22, 15)]],
            Self::Chart => lines![[(3, 4), (3, 20), (21, 20)], [(7, 15), (11, 10), (15, 13), (21, 6)]],
            Self::Cue => lines![[(3, 21), (11.5, 12.5)]; ring(17.0, 7.0, 4.2)],
            Self::Flag => lines![[(5, 21), (5, 4), (20, 4), (16, 9), (20, 14), (5, 14)]],
            Self::Flask => lines![[(8, 3), (16, 3)], [(10, 3), (10, 9), (4, 21), (20, 21), (14, 9), (14, 3)], [(7, 15), (17, 15)]],
            Self::Folder => lines![[(3, 5), (10, 5), (12, 8), (21, 8), (21, 19), (3, 19), (3, 5)]],
            Self::Forward => lines![[(9, 5), (16, 12), (9, 19)]],
            Self::Globe => lines![[(3, 12), (21, 12)]; ring(12.0, 12.0, 9.0), [Arc(20.0, 12.0, 12.0, 132.0, 228.0)],
                [Arc(4.0, 12.0, 12.0, -48.0, 48.0)]],
            Self::Home => lines![[(3, 11), (12, 3), (21, 11)], [(6, 9), (6, 20), (18, 20), (18, 9)]],
            Self::Keyboard => lines![[(2, 6), (22, 6), (22, 19), (2, 19), (2, 6)], [(8, 15), (16, 15)], [(6, 10.5), (7, 10.5)],
                [(11.5, 10.5), (12.5, 10.5)], [(17, 10.5), (18, 10.5)]],
            Self::Lamp => lines![[(10, 21), (14, 21)];
                [Through(&[(9.0, 17.0)]), Arc(12.0, 9.0, 6.0, 125.0, 415.0), Through(&[(15.0, 17.0), (9.0, 17.0)])]],
            Self::Link => lines![[(8, 12), (16, 12)]; [Through(&[(9.0, 7.0)]), Arc(7.0, 12.0, 5.0, 270.0, 90.0), Through(&[(9.0, 17.0)])],
                [Through(&[(15.0, 7.0)]), Arc(17.0, 12.0, 5.0, -90.0, 90.0), Through(&[(15.0, 17.0)])]],
            Self::List => lines![[(9, 6), (21, 6)], [(9, 12), (21, 12)], [(9, 18), (21, 18)], [(3, 6), (4, 6)], [(3, 12), (4, 12)],
                [(3, 18), (4, 18)]],
            Self::Medal => lines![[(9.5, 10), (6, 3), (18, 3), (14.5, 10)]; ring(12.0, 15.5, 5.8)],
            Self::Menu => lines![[(4, 6), (20, 6)], [(4, 12), (20, 12)], [(4, 18), (20, 18)]],
            Self::Pencil => lines![[(4, 20), (5, 15), (16, 4), (20, 8), (9, 19), (4, 20)], [(13, 7), (17, 11)]],
            Self::Person => const { &[&ring(12.0, 7.5, 4.0), &[Arc(12.0, 23.0, 8.0, 195.0, 345.0)]] },
            Self::Play => lines![[(7, 4), (20, 12), (7, 20), (7, 4)]],
            Self::Power => lines![[(12, 3), (12, 12)]; [Arc(12.0, 13.0, 8.0, -50.0, 230.0)]],
            Self::Rack => const { &[&ring(12.0, 7.0, 4.0), &ring(6.5, 16.5, 4.0), &ring(17.5, 16.5, 4.0)] },
            Self::Replay => lines![[(4, 4), (4, 9), (9, 9)]; [Arc(12.0, 12.0, 8.5, 201.0, 520.0)]],
            Self::Save => lines![[(12, 3), (12, 15)], [(7, 10), (12, 15), (17, 10)], [(4, 16), (4, 21), (20, 21), (20, 16)]],
            Self::Share => lines![[(8.5, 10.5), (15.5, 6.5)], [(8.5, 13.5), (15.5, 17.5)];
                ring(6.0, 12.0, 2.8), ring(18.0, 5.0, 2.8), ring(18.0, 19.0, 2.8)],
            Self::Sliders => lines![[(3, 7), (12, 7)], [(18, 7), (21, 7)], [(3, 17), (6, 17)], [(12, 17), (21, 17)];
                ring(15.0, 7.0, 3.0), ring(9.0, 17.0, 3.0)],
            Self::Sound => lines![[(3, 9), (7, 9), (12, 5), (12, 19), (7, 15), (3, 15), (3, 9)];
                [Arc(12.0, 12.0, 5.0, -38.0, 38.0)], [Arc(12.0, 12.0, 9.5, -42.0, 42.0)]],
            Self::Target => const { &[&ring(12.0, 12.0, 9.0), &ring(12.0, 12.0, 4.8), &ring(12.0, 12.0, 0.7)] },
            Self::Trophy => lines![[(12, 14), (12, 20)], [(8, 21), (16, 21)];
                [Through(&[(7.0, 3.0), (17.0, 3.0)]), Arc(12.0, 9.0, 5.0, 0.0, 180.0), Through(&[(7.0, 3.0)])],
                [Through(&[(7.0, 5.0), (3.0, 5.0)]), Arc(7.5, 7.0, 4.5, 180.0, 90.0)],
                [Through(&[(17.0, 5.0), (21.0, 5.0)]), Arc(16.5, 7.0, 4.5, 0.0, 90.0)]],
        }
    }

    /// In white, to be tinted.
    fn draw(self, pixels: u32) -> Pixmap {
        let mut pixmap = art::blank(pixels, pixels);
        let stroke = Stroke { width: 1.8, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        let scale = pixels as f32 / GRID;
        for path in self.lines().iter().filter_map(|runs| art::line(runs)) {
            pixmap.stroke_path(&path, &art::ink(Color32::WHITE), &stroke, Transform::from_scale(scale, scale), None);
        }
        pixmap
    }

    /// `side` is in points.
    pub fn paint(self, painter: &Painter, centre: Pos2, side: f32, colour: Color32) {
        let square = Rect::from_center_size(centre, Vec2::splat(side));
        art::paint(painter, square, 0, colour, self, |pixels, _| self.draw(pixels));
    }

    /// For a button, beside its text.
    pub fn image(self, context: &Context, colour: Color32) -> Image<'static> {
        let pixels = (SIDE * context.pixels_per_point()).round() as u32;
        let texture = art::texture(context, (self, pixels, pixels), || self.draw(pixels));
        Image::from_texture((texture, Vec2::splat(SIDE))).tint(colour)
    }
}
