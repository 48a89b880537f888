//! A small JSON file that names its format and its version.

use std::path::Path;

use serde::{Serialize, de::DeserializeOwned};

use super::{
    FileError,
    json::{Document, Fault, compact},
    read_text, write_atomically,
};
use crate::platform::Store;

pub(crate) fn open_versioned<T: DeserializeOwned>(
    store: &dyn Store,
    path: &Path,
    format: &str,
    newest: u32,
) -> Result<T, FileError> {
    let text = read_text(store, path)?;
    let mut document = Document::parse_each(&text)
        .next()
        .expect("there is always a first")
        .map_err(|cause| FileError::new(path, cause))?;
    let checked = document.check_version(newest).and_then(|()| {
        let keys = document.value.as_object_mut().expect("it has been checked");
        keys.remove("version");
        keys.remove("format")
            .filter(|found| found == format)
            .ok_or_else(|| Fault::at("format", format!("is not {format:?}")))
    });
    checked.and_then(|_| document.read()).map_err(|fault| FileError::new(path, document.explain(&fault)))
}

/// `value` must be a struct with at least one field.
pub(crate) fn save_versioned(
    store: &dyn Store,
    path: &Path,
    format: &str,
    version: u32,
    value: &impl Serialize,
) -> Result<(), FileError> {
    write_atomically(
        store,
        path,
        &format!("{{\"format\":\"{format}\",\"version\":{version},{}\n", &compact(value)[1..]),
    )
}
