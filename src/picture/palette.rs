//! Chooses a GIF's few colours, by splitting whichever group of a sample's colours is served worst by its mean.

use std::collections::HashMap;

use glam::DVec3;

use crate::look::Rgb;

pub struct Palette {
    pub colours: Vec<Rgb>,
    nearest: HashMap<Rgb, u8>,
}

impl Palette {
    /// At most `size` colours, for a sample that is not empty.
    pub fn new(mut sample: Vec<Rgb>, size: u8) -> Self {
        sample.sort_unstable_by_key(|&[red, green, blue]| u32::from_le_bytes([red, green, blue, 0]));
        let counted = sample.chunk_by(|one, other| one == other).map(|same| (point(same[0]), same.len() as f64));
        let mut groups = vec![Group::new(counted.collect())];
        while groups.len() < size.into() {
            groups.sort_by(|one, other| one.error.element_sum().total_cmp(&other.error.element_sum()));
            let Some(worst) = groups.pop_if(|worst| worst.members.len() > 1) else { break };
            groups.extend(worst.halves());
        }
        let colours = groups.iter().map(|group| group.mean.round().to_array().map(|part| part as u8)).collect();
        Self { colours, nearest: HashMap::new() }
    }

    pub fn index_of(&mut self, colour: Rgb) -> u8 {
        let distance = |other: Rgb| {
            let part = |part: usize| u32::from(other[part].abs_diff(colour[part])).pow(2);
            part(0) + part(1) + part(2)
        };
        let search = || (0..=u8::MAX).zip(&self.colours).min_by_key(|&(_, &other)| distance(other));
        *self.nearest.entry(colour).or_insert_with(|| search().map_or(0, |(index, _)| index))
    }
}

fn point([red, green, blue]: Rgb) -> DVec3 {
    DVec3::new(red.into(), green.into(), blue.into())
}

struct Group {
    /// Distinct colours, each with how many pixels have it.
    members: Vec<(DVec3, f64)>,
    mean: DVec3,
    /// The squared distances of all those pixels from the mean, summed in red, in green and in blue.
    error: DVec3,
}

impl Group {
    fn new(members: Vec<(DVec3, f64)>) -> Self {
        let pixels: f64 = members.iter().map(|(_, count)| count).sum();
        let mean = members.iter().map(|&(colour, count)| colour * count).sum::<DVec3>() / pixels;
        let error = members.iter().map(|&(colour, count)| (colour - mean) * (colour - mean) * count).sum();
        Self { members, mean, error }
    }

    fn halves(self) -> [Self; 2] {
        let widest = self.error.max_position();
        let (below, above) = self.members.into_iter().partition(|(colour, _)| colour[widest] < self.mean[widest]);
        [below, above].map(Self::new)
    }
}
