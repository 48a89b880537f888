//! Something wrong with a JSON value, and the way to it.

use std::fmt;

use serde_path_to_error::Segment;

use super::Mismatch;
use crate::i18n::{Text, ToText, text};

/// A message shows only this many steps of a path, or deep nesting would fill the screen.
const MAX_STEPS_SHOWN: usize = 8;

/// One step from a JSON value to one inside it.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::storage) enum Step {
    Key(String),
    Index(usize),
}

/// Something wrong with a value, and the way to it.
#[derive(Clone, Debug)]
pub(in crate::storage) struct Fault {
    pub path: Vec<Step>,
    pub cause: Text,
}

impl Fault {
    /// A fault at a path written as in `balls[2].mass`.
    pub fn new(path: &str, cause: impl ToText) -> Self {
        let steps = path.split(['.', '[', ']']).filter(|step| !step.is_empty());
        let path = steps.map(|step| step.parse().map_or_else(|_| Step::Key(step.to_owned()), Step::Index)).collect();
        Self { path, cause: cause.to_text() }
    }

    pub fn missing_key(key: &str) -> Self {
        Self::new("", text!("json-missing-key", key))
    }

    /// The same fault, as seen from the object that holds the faulty value under a key.
    pub fn within(mut self, key: &str) -> Self {
        self.path.insert(0, Step::Key(key.to_owned()));
        self
    }

    /// The same fault, as seen from the object that holds the faulty value in a list, if one does.
    pub(super) fn in_item(mut self, item_of: Option<(&str, usize)>) -> Self {
        if let Some((key, index)) = item_of {
            self.path.splice(..0, [Step::Key(key.to_owned()), Step::Index(index)]);
        }
        self
    }

    pub(super) fn on_path(path: &serde_path_to_error::Path, cause: Text) -> Self {
        let step = |segment: &Segment| match segment {
            Segment::Seq { index } => Some(Step::Index(*index)),
            Segment::Map { key } | Segment::Enum { variant: key } => Some(Step::Key(key.clone())),
            Segment::Unknown => None,
        };
        Self { path: path.iter().filter_map(step).collect(), cause }
    }

    pub(super) fn from_serde(error: &serde_path_to_error::Error<serde_json::Error>) -> Self {
        Self::on_path(error.path(), Mismatch::of(error.inner()).to_text())
    }
}

impl ToText for Fault {
    fn to_text(&self) -> Text {
        if self.path.is_empty() {
            return self.cause.clone();
        }
        let written = |(depth, step): (usize, &Step)| match step {
            Step::Key(key) if depth == 0 => key.escape_debug().to_string(),
            Step::Key(key) => format!(".{}", key.escape_debug()),
            Step::Index(index) => format!("[{index}]"),
        };
        let path: String = self.path.iter().take(MAX_STEPS_SHOWN).enumerate().map(written).collect();
        text!("json-fault", path, cause = self.cause)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.to_text().fmt(formatter)
    }
}
