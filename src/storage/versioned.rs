//! A small JSON file that names its format and its version.

use std::path::Path;

use serde::{Serialize, de::DeserializeOwned};

use super::{
    FileError,
    json::{Document, Fault, compact},
    read_text, write_atomically,
};
use crate::{i18n::text, platform::Store};

pub(crate) fn open_versioned<T: DeserializeOwned>(
    store: &dyn Store,
    path: &Path,
    format: &str,
    newest: u32,
) -> Result<T, FileError> {
    parse_versioned(path, &read_text(store, path)?, format, newest)
}

/// `path` is only for an error to name.
pub(crate) fn parse_versioned<T: DeserializeOwned>(
    path: &Path,
    text: &str,
    format: &str,
    newest: u32,
) -> Result<T, FileError> {
    let mut document = Document::parse_first(text).map_err(|cause| FileError::about(path, cause))?;
    read(&mut document, format, newest).map_err(|fault| FileError::about(path, document.locate(&fault)))
}

fn read<T: DeserializeOwned>(document: &mut Document, format: &str, newest: u32) -> Result<T, Fault> {
    document.check_version(newest)?;
    let keys = document.value.as_object_mut().expect("only an object passes the check");
    keys.remove("version");
    if keys.remove("format").is_none_or(|found| found != format) {
        return Err(Fault::new("format", text!("json-other-format", format)));
    }
    document.read()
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
