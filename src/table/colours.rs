//! The colours of a table's cloth and woodwork.

use super::{Table, TableStyle};
use crate::{decor::Cloth, look::Rgb};

impl Table {
    pub(crate) fn cloth_colour(&self, cloth: Cloth) -> Rgb {
        match (cloth, self.spec().style) {
            (Cloth::Green, _) | (Cloth::Traditional, TableStyle::Snooker) => [30, 116, 46],
            // Towards turquoise, so that the 2 and the 10 stand out from it.
            (Cloth::Blue, _) | (Cloth::Traditional, TableStyle::Pool) => [28, 122, 150],
            (Cloth::Traditional, TableStyle::English) => [22, 108, 66],
            (Cloth::Traditional, TableStyle::Heyball) => [48, 126, 52],
            (Cloth::Traditional, TableStyle::Carom) => [34, 92, 176],
            (Cloth::Teal, _) => [14, 112, 108],
            (Cloth::Camel, _) => [148, 116, 72],
            (Cloth::Purple, _) => [82, 52, 118],
            (Cloth::Midnight, _) => [38, 52, 84],
            (Cloth::Red, _) => [112, 30, 46],
            (Cloth::Grey, _) => [96, 103, 110],
        }
    }

    pub(crate) fn rail_colour(&self) -> Rgb {
        if matches!(self.spec().style, TableStyle::English | TableStyle::Carom) { [12, 12, 14] } else { [84, 44, 26] }
    }
}
