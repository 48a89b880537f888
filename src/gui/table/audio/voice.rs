//! The referee's clips, which `scripts/voice` renders.

use std::{
    collections::HashMap,
    io::Cursor,
    sync::{Arc, OnceLock},
};

use lewton::inside_ogg::OggStreamReader;

use crate::platform::Platform;

/// In Hz.
pub const RATE: f32 = 16_000.0;

pub type Clips = HashMap<&'static str, Arc<[f32]>>;

#[cfg(not(target_family = "wasm"))]
pub const CALLS: &[u8] = include_bytes!("../../../../assets/voice/calls.ogg");

/// The clips come later, without the window having to stay awake for them.
pub fn start_loading(services: &Platform) -> Arc<OnceLock<Clips>> {
    let loaded = Arc::new(OnceLock::new());
    let slot = loaded.clone();
    #[cfg(not(target_family = "wasm"))]
    services.threads.spawn(crate::platform::Lane::Search, Box::new(move || _ = slot.set(clips(CALLS))));
    // They would be a tenth of a browser's first load.
    #[cfg(target_family = "wasm")]
    if let Some(page) = &services.page {
        page.fetch_part("calls.ogg", Box::new(move |file| _ = slot.set(clips(&file.unwrap_or_default()))));
    }
    loaded
}

/// There are none in a file that is damaged.
pub fn clips(file: &[u8]) -> Clips {
    let Ok(mut reader) = OggStreamReader::new(Cursor::new(file)) else { return Clips::new() };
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
