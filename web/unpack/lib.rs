//! A Brotli decoder for `web/download.js`. Left to themselves, GitHub Pages and any plain `http` server would send the
//! game as gzip, which is half as large again.

use std::cell::RefCell;

thread_local!(static BYTES: RefCell<Vec<u8>> = RefCell::default());

/// Makes the buffer some bytes long, keeping what it holds, and gives its address.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    BYTES.with_borrow_mut(|bytes| {
        bytes.resize(length, 0);
        bytes.as_mut_ptr()
    })
}

/// Decodes the buffer, and gives its new length, or 0 if it was damaged.
#[unsafe(no_mangle)]
pub extern "C" fn unpack() -> usize {
    let mut unpacked = Vec::new();
    let outcome = brotli_decompressor::BrotliDecompress(&mut &BYTES.take()[..], &mut unpacked);
    let length = outcome.map_or(0, |()| unpacked.len());
    BYTES.set(unpacked);
    length
}
