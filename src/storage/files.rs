//! Reading text as people save it, and writing it so that a crash loses nothing.

use std::{fmt::Display, io::Read, path::Path};

use thiserror::Error;

use crate::platform::Store;

/// Far more than any scene or match needs. It keeps a wrong file, or an endless one, from filling memory.
const MAX_BYTES: u64 = 256 << 20;

/// Up to this size, bytes that are not UTF-8 are taken to be Windows-1252, as Notepad's "ANSI" saves them.
const MAX_HAND_EDITED_BYTES: usize = 16 << 20;

/// A file that could not be read, understood or written. Its message names the file, the place and the cause.
#[derive(Clone, Debug, Error, PartialEq)]
#[error("{file}: {cause}")]
pub struct FileError {
    file: String,
    cause: String,
}

impl FileError {
    pub(crate) fn new(path: &Path, cause: impl Display) -> Self {
        Self { file: display_name(path), cause: cause.to_string() }
    }

    pub(crate) fn cause(&self) -> &str {
        &self.cause
    }
}

pub(crate) fn display_name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".to_owned() } else { path.display().to_string() }
}

/// Reads a file in UTF-8, UTF-16 or Windows-1252, and without its byte order mark.
pub(crate) fn read_text(store: &dyn Store, path: &Path) -> Result<String, FileError> {
    let (mut bytes, stated_size) = (Vec::new(), store.stamp(path).map_or(0, |stamp| stamp.bytes));
    if stated_size <= MAX_BYTES {
        bytes.reserve(stated_size as usize + 1);
        let read = store.open(path).and_then(|source| source.take(MAX_BYTES + 1).read_to_end(&mut bytes));
        read.map_err(|error| FileError::new(path, format!("cannot be read: {error}")))?;
    }
    if stated_size.max(bytes.len() as u64) > MAX_BYTES {
        return Err(FileError::new(path, format!("is larger than the limit of {} MB", MAX_BYTES >> 20)));
    }
    decode(bytes).map_err(|cause| FileError::new(path, cause))
}

fn decode(bytes: Vec<u8>) -> Result<String, String> {
    let utf16 = |to_unit: fn([u8; 2]) -> u16| {
        let text: Result<String, _> = char::decode_utf16(bytes.as_chunks().0.iter().copied().map(to_unit)).collect();
        text.map_err(|_| "is not valid UTF-16 text".to_owned())
    };
    let mut text = match bytes[..] {
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] => utf16(u16::from_le_bytes)?,
        [0xFE, 0xFF, ..] | [0, 1..=255, ..] => utf16(u16::from_be_bytes)?,
        _ => String::from_utf8(bytes)
            .or_else(|error| decode_stray_bytes(error.as_bytes(), error.utf8_error().valid_up_to()))?,
    };
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    Ok(text)
}

/// Whatever is UTF-8 stays so, since a file may have been through two editors.
fn decode_stray_bytes(bytes: &[u8], first_stray: usize) -> Result<String, String> {
    if bytes.len() > MAX_HAND_EDITED_BYTES || bytes.contains(&0) {
        let line = 1 + bytes[..first_stray].iter().filter(|&&byte| byte == b'\n').count();
        return Err(format!("line {line} is not UTF-8 text: save the file as UTF-8"));
    }
    let western = |stray| encoding_rs::WINDOWS_1252.decode_without_bom_handling(stray).0;
    Ok(bytes.utf8_chunks().flat_map(|chunk| [chunk.valid().into(), western(chunk.invalid())]).collect())
}

/// Replaces a file in one step, making its folder if need be. After a failure or a crash the old file is still whole.
pub(crate) fn write_atomically(
    store: &dyn Store,
    path: &Path,
    contents: &(impl AsRef<[u8]> + ?Sized),
) -> Result<(), FileError> {
    store.replace(path, contents.as_ref()).map_err(|error| FileError::new(path, format!("cannot be written: {error}")))
}
