//! The referee's clips, which `scripts/voice` renders.

use std::{collections::HashMap, io::Cursor, sync::Arc};

use lewton::inside_ogg::OggStreamReader;

/// In Hz.
pub const RATE: f32 = 16_000.0;

pub type Clips = HashMap<&'static str, Arc<[f32]>>;

pub fn clips() -> Clips {
    let file = Cursor::new(include_bytes!("../../../../assets/voice/calls.ogg"));
    let mut reader = OggStreamReader::new(file).expect("the built-in clips are sound");
    let packets = std::iter::from_fn(|| reader.read_dec_packet_itl().ok()?);
    let samples: Vec<f32> = packets.flatten().map(|sample| f32::from(sample) / 32_768.0).collect();
    let clip = |line: &'static str| {
        let mut fields = line.split('\t');
        let key = fields.next()?;
        let first = fields.next()?.parse().ok()?;
        let count = fields.next()?.parse::<usize>().ok()?;
        Some((key, samples.get(first..first + count)?.into()))
    };
    include_str!("../../../../assets/voice/calls.tsv").lines().filter_map(clip).collect()
}
