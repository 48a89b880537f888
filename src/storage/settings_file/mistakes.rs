//! Getting past the mistakes that people make in TOML, and saying how to put each right.

use serde_json::{Value, json};
use toml_edit::Document;

use crate::{
    i18n::{Text, ToText, text},
    storage::{Settings, json::Mismatch},
};

/// Beyond this many broken lines, the file is taken not to be settings at all.
const MAX_BROKEN_LINES: usize = 20;

#[derive(Debug, PartialEq)]
pub(super) struct Mistake {
    /// From 1.
    pub line: usize,
    pub cause: Text,
}

impl ToText for Mistake {
    fn to_text(&self) -> Text {
        text!("settings-file-mistake", line = self.line, cause = self.cause)
    }
}

/// Mends what is plain enough but is not TOML: `True`, a no-break space by a key, and lines that end in a bare return.
pub(super) fn tidied(text: &str) -> String {
    let tidied_line = |line: &str| {
        let Some((key, rest)) = line.split_once('=') else { return line.to_owned() };
        let (value, comment) = rest.split_at(rest.find('#').unwrap_or(rest.len()));
        let is_flag = ["true", "false"].iter().any(|flag| value.trim().eq_ignore_ascii_case(flag));
        let value = if is_flag { value.to_lowercase() } else { value.to_owned() };
        // In quotes it may be part of a name.
        let key = if key.contains(['"', '\'']) { key.to_owned() } else { key.replace('\u{a0}', " ") };
        format!("{key}={value}{comment}")
    };
    let text = if text.contains('\n') { text.to_owned() } else { text.replace('\r', "\n") };
    text.split_inclusive('\n').map(tidied_line).collect()
}

/// Blanks out each line that is not TOML, so that the others still count.
pub(super) fn parse_sound_lines(mut text: String, mistakes: &mut Vec<Mistake>) -> Option<Document<String>> {
    for _ in 0..MAX_BROKEN_LINES {
        let error = match Document::parse(text.clone()) {
            Ok(document) => return Some(document),
            Err(error) => error,
        };
        let bad = line_at(&text, error.span()?.start);
        let cause = explain_line(text.lines().nth(bad - 1).unwrap_or_default(), error.message());
        let mistake = Mistake { line: bad, cause };
        if !mistakes.contains(&mistake) {
            mistakes.push(mistake);
        }
        text =
            (1..).zip(text.lines()).flat_map(|(number, line)| [if number == bad { "" } else { line }, "\n"]).collect();
    }
    None
}

pub(super) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// What is wrong with a line that the parser refused. The parser tells its errors apart only in words.
fn explain_line(line: &str, parsers_message: &str) -> Text {
    let Some((key, value)) = line.split_once('=').map(|(key, value)| (key.trim(), value.trim())) else {
        return text!("settings-file-not-a-setting", cause = parsers_message.replace('\n', ": "));
    };
    if parsers_message.contains("duplicate") {
        return text!("settings-file-given-twice", key);
    }
    let cure = match cure(&key.to_lowercase()) {
        Some(cure) => cure,
        None if value.starts_with(|c: char| c.is_ascii_digit()) => text!("settings-file-write-any-number"),
        None => text!("settings-file-write-any-word"),
    };
    text!("settings-file-not-understood", key, value, cure)
}

/// What is wrong with a value that serde refused, and what to write instead if serde does not already say.
pub(super) fn explain_value(key: &str, mismatch: Mismatch) -> Text {
    match (mismatch, cure(key)) {
        (Mismatch::WrongType { found, .. }, Some(cure)) => text!("settings-file-wrong-type", found, cure),
        (Mismatch::UnknownKeyword { found, known }, _) => text!("settings-file-unknown-keyword", found, known),
        (other, _) => other.to_text(),
    }
}

/// What to write for a setting, going by its default.
fn cure(key: &str) -> Option<Text> {
    let usual = &json!(Settings::default())[key];
    let example = usual.to_string();
    Some(match usual {
        Value::Bool(_) => text!("settings-file-write-flag"),
        Value::Number(number) if number.is_f64() => text!("settings-file-write-number", example),
        Value::Number(_) => text!("settings-file-write-whole-number", example),
        Value::String(_) => text!("settings-file-write-word", example),
        Value::Array(_) => text!("settings-file-write-two-words", example),
        Value::Null | Value::Object(_) => return None,
    })
}
