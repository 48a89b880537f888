//! The few colours that all portraits share.

use serde::Deserialize;

/// Red, green and blue in sRGB, and opacity, each from 0 to 1.
#[derive(Clone, Copy)]
pub struct Colour([f32; 4]);

pub const INK: Colour = Colour::hex(0x1c1416);
pub const IVORY: Colour = Colour::hex(0xece5d6);
pub const BRASS: Colour = Colour::hex(0xd2aa5a);
pub const LAMP: Colour = Colour::hex(0xffe6bd);

impl Colour {
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0, 1.0])
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|index| self.0[index] + (other.0[index] - self.0[index]) * share))
    }

    pub fn times(self, red: f32, green: f32, blue: f32) -> Self {
        Self([self.0[0] * red, self.0[1] * green, self.0[2] * blue, self.0[3]])
    }

    pub fn faint(mut self, opacity: f32) -> Self {
        self.0[3] = opacity;
        self
    }

    /// On the side away from the lamp.
    pub fn shaded(self) -> Self {
        self.times(0.72, 0.70, 0.74)
    }

    /// Where it catches the lamp.
    pub fn lit(self) -> Self {
        self.times(1.16, 1.16, 1.16).mix(LAMP, 0.1)
    }

    pub fn bytes(self) -> [u8; 4] {
        self.0.map(|channel| (channel * 255.0 + 0.5) as u8)
    }
}

impl From<Colour> for tiny_skia::Color {
    fn from(colour: Colour) -> Self {
        let [red, green, blue, alpha] = colour.bytes();
        Self::from_rgba8(red, green, blue, alpha)
    }
}

/// Declares an enum of names for colours.
macro_rules! swatches {
    ($(#[$doc:meta])* $name:ident { $($swatch:ident $rgb:literal),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
        #[serde(rename_all = "lowercase")]
        pub enum $name { $($swatch),* }

        impl $name {
            pub fn colour(self) -> Colour {
                Colour::hex(match self { $(Self::$swatch => $rgb),* })
            }
        }
    };
}

swatches!(Skin {
    Pale 0xecc7ad, Fair 0xe5b898, Ruddy 0xe2a88c, Sand 0xe3b78e, Olive 0xcf9f74,
    Tan 0xbd865c, Bronze 0xa46e49, Brown 0x915e40, Deep 0x7a4e37,
});

swatches!(HairColour {
    Black 0x211d21, Dark 0x3a2922, Brown 0x5e402b, Auburn 0x7c3822, Ginger 0xb25e2c,
    Sandy 0xa07c4c, Blond 0xcfab68, Steel 0x626268, Grey 0x9c9a99, White 0xdad6cf,
});

swatches!(
    /// The colour of cloth.
    Dye {
        Black 0x1e1f25, Charcoal 0x3b3e47, Grey 0x858a90, White 0xe6e2d9, Cream 0xd9c9a5, Camel 0xae8654,
        Gold 0xcc9c3c, Rust 0xb05a30, Red 0xab3034, Wine 0x6c2234, Pink 0xd48c96, Plum 0x5e3766, Navy 0x23345a,
        Blue 0x38649e, Sky 0x9bb9d2, Teal 0x267679, Green 0x27603f, Olive 0x6c7040, Brown 0x5c402d,
    }
);

swatches!(
    /// The wall behind a sitter, where it is brightest.
    Wall {
        Baize 0x3e6c57, Teal 0x3c6d76, Slate 0x5a6c82, Navy 0x3b4c74, Plum 0x65506f, Wine 0x783e48,
        Clay 0x8c5640, Brass 0x947a4a, Moss 0x68734a, Stone 0x77736e, Rose 0x94646a, Smoke 0x43464f,
    }
);

/// Shadow on skin is redder than on cloth.
pub fn skin_shadow(skin: Colour) -> Colour {
    skin.times(0.81, 0.72, 0.71)
}
