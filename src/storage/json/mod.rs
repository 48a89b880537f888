//! JSON whose errors name the line, the column and the key, and whose keys may be in any letter case. A file is read
//! one value at a time, so that its length costs no memory beyond its text.

mod fault;
mod folded;

use std::collections::BTreeMap;

pub(super) use fault::{Fault, Step};
use serde::{
    Serialize,
    de::{DeserializeOwned, DeserializeSeed, IgnoredAny},
};
use serde_json::{Value, value::RawValue};

use self::folded::{Folder, Reading, TOO_LARGE};

/// One JSON value and where it stands in its file.
pub(super) struct Document<'a> {
    pub value: Value,
    file: &'a str,
    source: &'a str,
    /// The key and the text of a list that is read [item by item](Document::items).
    long_list: Option<(&'static str, &'a str)>,
    /// The key and the index that it has, if it is such an item.
    item_of: Option<(&'static str, usize)>,
}

pub(super) type Parsed<'a> = Result<Document<'a>, String>;

impl<'a> Document<'a> {
    /// Every value in a text, one after another, up to the first that is broken. There is at least one.
    pub fn parse_each(file: &'a str) -> impl Iterator<Item = Parsed<'a>> {
        let start = skip_blanks(file);
        start.is_empty().then(|| Err("is empty".to_owned())).into_iter().chain(Self::parse_from(file, start, |_| false))
    }

    /// A text's first value, and the lines that were [added](super::journal) after it. A last line that a crash cut
    /// short is left out. A list under one of `long_keys` is left for [`Document::items`].
    pub fn parse_journal(
        file: &'a str,
        long_keys: &'static [&'static str],
    ) -> Result<(Self, impl Iterator<Item = Parsed<'a>>), String> {
        let start = Some(skip_blanks(file)).filter(|start| !start.is_empty()).ok_or("is empty")?;
        let (first, rest) = Self::parse_next(file, start, long_keys, None)?;
        Ok((first, Self::parse_from(file, rest, |rest| rest.starts_with('{') && !rest.trim_end().contains('\n'))))
    }

    /// The items of the long list under a key, if there is one.
    pub fn items(&self, key: &'static str) -> impl Iterator<Item = Parsed<'a>> + use<'a> {
        // Its syntax is known to be sound, so the brackets and commas need only be stepped over.
        let list = self.long_list.filter(|&(long, _)| long == key).map_or("[]", |(_, list)| list);
        let (file, mut rest) = (self.file, skip_blanks(&list[1..list.len() - 1]));
        (0..).map_while(move |index| {
            let start = Some(std::mem::take(&mut rest)).filter(|start| !start.is_empty())?;
            Some(Self::parse_next(file, start, &[], Some((key, index))).map(|(item, after)| {
                rest = skip_blanks(after.trim_start_matches(','));
                item
            }))
        })
    }

    fn parse_from(file: &'a str, mut rest: &'a str, is_torn: fn(&str) -> bool) -> impl Iterator<Item = Parsed<'a>> {
        std::iter::from_fn(move || {
            let start = Some(std::mem::take(&mut rest)).filter(|start| !start.is_empty())?;
            match Self::parse_next(file, start, &[], None) {
                Ok((document, after)) => {
                    rest = after;
                    Some(Ok(document))
                }
                Err(cause) => (!is_torn(start)).then_some(Err(cause)),
            }
        })
    }

    /// The value at the start of the rest of a file, and what follows it.
    fn parse_next(
        file: &'a str,
        rest: &'a str,
        long_keys: &'static [&'static str],
        item_of: Option<(&'static str, usize)>,
    ) -> Result<(Self, &'a str), String> {
        let (reading, mut ends) =
            (Reading::default(), serde_json::Deserializer::from_str(rest).into_iter::<IgnoredAny>());
        let read = Folder { reading: &reading, long_keys }.deserialize(&mut serde_json::Deserializer::from_str(rest));
        let Some(value) = read.ok().filter(|_| matches!(ends.next(), Some(Ok(_)))) else {
            return Err(explain_syntax(file, rest, long_keys, item_of));
        };
        let (source, after) = rest.split_at(ends.byte_offset());
        Ok((Self { value, file, source, long_list: reading.long_list.get(), item_of }, skip_blanks(after)))
    }

    /// What follows it in its file.
    pub fn rest(&self) -> &'a str {
        skip_blanks(&self.file[offset_in(self.file, self.source) + self.source.len()..])
    }

    /// How long its text is, in bytes.
    pub fn length(&self) -> usize {
        self.source.len()
    }

    /// Refuses anything but an object whose version, if it gives one, is from 1 to `newest`.
    pub fn check_version(&self, newest: u32) -> Result<(), Fault> {
        let Value::Object(keys) = &self.value else { return Err(Fault::at("", "expected an object in { }")) };
        match keys.get("version").map(|version| (version, version.as_f64())) {
            None => Ok(()),
            Some((_, Some(number))) if (1..=newest).any(|known| f64::from(known) == number) => Ok(()),
            Some((version, Some(number))) if number > f64::from(newest) => Err(Fault::at(
                "version",
                format!("{version} is newer than this Screwback reads (up to {newest}): update Screwback to open it"),
            )),
            Some((version, _)) => Err(Fault::at("version", format!("{version} is not a version: the first is 1"))),
        }
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        read(&self.value)
    }

    /// A fault with its line and column in front.
    pub fn explain(&self, fault: &Fault) -> String {
        let mut source = self.source;
        for step in &fault.path {
            let Some(inner) = descend(source, step) else { break };
            source = inner;
        }
        format!("{}: {}", place(self.file, offset_in(self.file, source)), fault.clone().in_item(self.item_of))
    }
}

pub(super) fn read<T: DeserializeOwned>(value: &Value) -> Result<T, Fault> {
    serde_path_to_error::deserialize(value).map_err(|error| Fault::from_serde(error.path(), error.inner().to_string()))
}

/// A value as JSON on one line.
pub(super) fn compact(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data with text keys always serialises")
}

/// Joining files that each begin with a byte order mark leaves marks between the values.
fn skip_blanks(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

fn descend<'a>(source: &'a str, step: &Step) -> Option<&'a str> {
    let inner = match step {
        Step::Index(index) => *serde_json::from_str::<Vec<&RawValue>>(source).ok()?.get(*index)?,
        Step::Key(key) => {
            let members = serde_json::from_str::<BTreeMap<String, &RawValue>>(source).ok()?;
            members.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(key))?.1
        }
    };
    Some(inner.get())
}

fn explain_syntax(
    file: &str,
    rest: &str,
    long_keys: &'static [&'static str],
    item_of: Option<(&'static str, usize)>,
) -> String {
    let (start, mut track) = (offset_in(file, rest), serde_path_to_error::Track::new());
    let mut json = serde_json::Deserializer::from_str(rest);
    let read = Folder { reading: &Reading::default(), long_keys }
        .deserialize(serde_path_to_error::Deserializer::new(&mut json, &mut track));
    let Err(error) = read else { return format!("{}: expected an object in {{ }}", place(file, start)) };
    let line_start: usize = rest.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let message = error.to_string();
    let offset = line_start + error.column();
    let cause = match message.split(" at line ").next().unwrap_or_default() {
        // A number that is only being stepped over is called invalid, not unfinished.
        cause if error.is_eof() || cause == "invalid number" && offset >= rest.len() => {
            "the JSON stops short, as if the file was cut off".to_owned()
        }
        "recursion limit exceeded" => "the JSON is nested too deeply".to_owned(),
        cause if cause.starts_with(TOO_LARGE) => cause.to_owned(),
        cause => format!("broken JSON: {cause}"),
    };
    let mut fault = Fault::from_serde(&track.path(), cause);
    if fault.cause.starts_with(TOO_LARGE) {
        fault.path.truncate(1);
    }
    format!("{}: {}", place(file, start + line_start + error.column().saturating_sub(1)), fault.in_item(item_of))
}

fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

fn place(file: &str, offset: usize) -> String {
    let before = &file[..file.floor_char_boundary(offset)];
    let column = 1 + before.chars().rev().take_while(|&c| c != '\n').count();
    format!("line {}, column {column}", 1 + before.matches('\n').count())
}
