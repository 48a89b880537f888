//! A match as a file: its terms, its log and any stroke still running.

use std::path::Path;

use serde::{Deserialize, de::IgnoredAny};
use serde_json::Value;

use super::{
    FileError,
    json::{self, Document, Fault, compact},
    match_v1, read_text, write_atomically,
};
use crate::{
    game::{LogEntry, Match, MatchId, Setup, StoredEntry, StrokeInput, Terms},
    platform::Disk,
    rules::{Conditions, Edition},
    table::{Table, TableSpec},
};

const FORMAT: &str = "screwback-match";
const VERSION: u32 = 2;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MatchFile {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    version: f64,
    id: Option<MatchId>,
    setup: Setup,
    rules_edition: Option<Edition>,
    table: Option<TableSpec>,
    #[serde(rename = "history")]
    _history: Vec<IgnoredAny>,
    pending: Option<StrokeInput>,
}

/// Saves a match, even in the middle of a stroke. The file is replaced in one step, so a crash leaves it whole.
///
/// # Errors
/// If the file cannot be written. Whatever was there before is then untouched.
pub fn save_match(path: &Path, game: &Match) -> Result<(), FileError> {
    write_atomically(&Disk, path, &match_text(game))
}

/// Opens a saved match, or reads one from standard input for `-`. A stroke that was running starts again.
///
/// # Errors
/// If the file cannot be read, is damaged, or comes from a newer version.
pub fn open_match(path: &Path) -> Result<Match, FileError> {
    parse_match(&read_text(&Disk, path)?).map_err(|cause| FileError::new(path, cause))
}

/// Whether a text sets out to be a saved match rather than a scene, however damaged it is further on.
pub(super) fn is_saved_match(text: &str) -> bool {
    names_format(text, FORMAT)
}

pub(super) fn names_format(text: &str, format: &str) -> bool {
    let quoted = format!("\"{format}\"");
    let mut values = text.split("\"format\"").skip(1).filter_map(|rest| rest.trim_start().strip_prefix(':'));
    values.any(|value| value.trim_start().starts_with(&quoted))
}

/// The text of a saved match, with each entry of its log on a line of its own.
pub(crate) fn match_text(game: &Match) -> String {
    whole_text(game.terms(), game.whole_log(), game.pending_stroke())
}

pub(super) fn whole_text(
    Terms { setup, conditions, id }: &Terms,
    log: &[LogEntry],
    pending: Option<&StrokeInput>,
) -> String {
    let id = id.map(|id| format!(r#","id":{}"#, compact(&id))).unwrap_or_default();
    let mut lines = vec![
        format!(r#""format":"{FORMAT}","version":{VERSION},"rules_edition":{}{id}"#, compact(&conditions.edition)),
        format!(r#""setup":{}"#, compact(setup)),
        format!(r#""table":{}"#, compact(conditions.table.spec())),
        format!("\"history\":[\n{}\n]", log.iter().map(entry_text).collect::<Vec<_>>().join(",\n")),
    ];
    lines.extend(pending.map(|input| format!(r#""pending":{}"#, compact(input))));
    format!("{{{}}}\n", lines.join(",\n"))
}

/// The lines that bring a file up to date. Each one ends whatever stroke was pending before it.
pub(super) fn added_lines(entries: &[LogEntry], pending: Option<&StrokeInput>) -> String {
    let pending = pending.map(|input| format!(r#"{{"pending":{}}}"#, compact(input)));
    entries.iter().map(entry_text).chain(pending).map(|line| line + "\n").collect()
}

fn entry_text(LogEntry { seat, clock_ms, entry }: &LogEntry) -> String {
    let clock = clock_ms.map(|clock_ms| format!(r#""clock_ms":{clock_ms},"#)).unwrap_or_default();
    // An entry with nothing more to say is a bare name, which becomes a key.
    let entry = compact(entry);
    let rest = entry.strip_prefix('{').map_or_else(|| format!("{entry}:null}}"), str::to_owned);
    format!(r#"{{"seat":{},{clock}{rest}"#, compact(seat))
}

/// Rebuilds a match from its text, or names the place and the cause of what is wrong.
pub(crate) fn parse_match(text: &str) -> Result<Match, String> {
    if !is_saved_match(text) {
        // Broken JSON may be a match cut off before it could say so, and that is the more useful thing to be told.
        Document::parse_each(text).next().transpose()?;
        return Err(format!("is not a saved match: it has no \"format\": \"{FORMAT}\""));
    }
    let (head, added) = Document::parse_journal(text, &["history"])?;
    let (terms, mut pending) = read_head(&head).map_err(|fault| head.explain(&fault))?;
    let mut game = Match::on_terms(terms).map_err(|cause| head.explain(&Fault::at("setup", cause)))?;
    let mut take = |line: &mut Document| {
        let entry = read_entry(line.value.take()).map_err(|fault| line.explain(&fault))?;
        game.take_stored(entry).map_err(|cause| line.explain(&Fault::at("", cause)))
    };
    head.items("history").try_for_each(|entry| take(&mut entry?))?;

    let mut last = head;
    for line in added {
        last = line?;
        let stroke = last.value.get("pending").map(json::read).transpose();
        pending = stroke.map_err(|fault| last.explain(&fault.within("pending")))?;
        if pending.is_none() {
            take(&mut last)?;
        }
    }
    game.resume(pending).map_err(|cause| last.explain(&Fault::at("pending", cause)))?;
    Ok(game)
}

fn read_head(document: &Document) -> Result<(Terms, Option<StrokeInput>), Fault> {
    document.check_version(VERSION)?;
    let MatchFile { version, id, setup, mut rules_edition, mut table, pending, .. } = document.read()?;
    if version == 1.0 {
        (rules_edition, table) = (Some(Edition::First), match_v1::table(setup.variant));
    }
    let edition = rules_edition.ok_or_else(|| Fault::at("", "missing key `rules_edition`"))?;
    let table = table.ok_or_else(|| Fault::at("", "missing key `table`"))?;
    let table = Table::new(table).map_err(|error| Fault::at("table", error))?;
    let conditions = Conditions { variant: setup.variant, options: setup.options, table, edition };

    Ok((Terms { setup, conditions, id }, pending))
}

fn read_entry(mut value: Value) -> Result<StoredEntry, Fault> {
    let mut take = |key: &str| value.as_object_mut().and_then(|keys| keys.remove(key)).unwrap_or_default();
    let seat = json::read(&take("seat")).map_err(|fault| fault.within("seat"))?;
    let clock_ms = json::read(&take("clock_ms")).map_err(|fault| fault.within("clock_ms"))?;
    Ok(StoredEntry { seat, clock_ms, entry: json::read(&value)? })
}
