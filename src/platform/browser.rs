//! The browser as a store. Each function here is carried out by `web/files.js`.

#[cfg(feature = "gui")]
mod page;

use std::{
    any::Any,
    io::{self, Cursor, Read},
    path::{Path, PathBuf},
    time::Duration,
};

use wasm_bindgen::prelude::*;

use super::{Stamp, Store};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["screwback", "files"])]
    fn read(path: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_namespace = ["screwback", "files"])]
    fn write(path: &str, bytes: &[u8]);
    /// Returns whether it was there.
    #[cfg(any(feature = "gui", test))]
    #[wasm_bindgen(js_namespace = ["screwback", "files"])]
    fn remove(path: &str) -> bool;
    /// Milliseconds since 1970, and bytes.
    #[wasm_bindgen(js_namespace = ["screwback", "files"])]
    fn stamp(path: &str) -> Option<Vec<f64>>;
    #[wasm_bindgen(js_namespace = ["screwback", "files"])]
    fn paths() -> Vec<String>;
    #[cfg(feature = "gui")]
    #[wasm_bindgen(js_namespace = ["screwback", "files"], js_name = setModified)]
    fn set_modified(path: &str, milliseconds: f64);
}

#[derive(Debug)]
pub(crate) struct Browser;

/// The page holds every file in memory, and stores it in the background. So a failure comes later, as a `PageEvent`.
impl Store for Browser {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(read(&path.to_string_lossy()).ok_or(io::ErrorKind::NotFound)?)))
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        write(&path.to_string_lossy(), bytes);
        Ok(())
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let old = read(&path.to_string_lossy()).ok_or(io::ErrorKind::NotFound)?;
        self.replace(path, &[&old, bytes].concat())
    }

    #[cfg(any(feature = "gui", test))]
    fn remove(&self, path: &Path) -> io::Result<()> {
        if remove(&path.to_string_lossy()) { Ok(()) } else { Err(io::ErrorKind::NotFound.into()) }
    }

    fn stamp(&self, path: &Path) -> Option<Stamp> {
        let [milliseconds, bytes] = stamp(&path.to_string_lossy())?.try_into().ok()?;
        Some(Stamp { modified: Duration::from_millis(milliseconds as u64), bytes: bytes as u64, is_file: true })
    }

    #[cfg(feature = "gui")]
    fn set_modified(&self, path: &Path, modified: Duration) -> io::Result<()> {
        set_modified(&path.to_string_lossy(), modified.as_millis() as f64);
        Ok(())
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        paths().into_iter().map(PathBuf::from).filter(|path| path.parent() == Some(folder)).collect()
    }

    /// Links open in new tabs, so every tab must be the same player online, which a lock would prevent.
    fn lock(&self, _path: &Path, _patience: Duration) -> io::Result<Box<dyn Any + Send + Sync>> {
        Ok(Box::new(()))
    }
}
