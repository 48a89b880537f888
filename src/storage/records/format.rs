//! The records as text: a list of changes, and the migration from version 1.

use serde::{Deserialize, de::IgnoredAny};

use crate::{
    game::AssistLevel,
    i18n::{Text, text},
    rules::spec::Discipline,
    storage::json::{self, Document, Fault, compact},
    training::{Change, DayRecord, DrillRecord, Rate, Records, Tally},
};

const FORMAT: &str = "screwback-records";
/// Version 2 has fewer kinds of entry and fewer keys, but means the same by them, so it is read as it is.
const VERSION: u32 = 3;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "records")]
struct RecordsFile {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    #[serde(rename = "version")]
    _version: IgnoredAny,
    #[serde(rename = "entries")]
    _entries: Vec<IgnoredAny>,
}

pub(super) fn whole_text(records: &Records) -> String {
    let entries: Vec<String> = records.as_changes().map(|change| compact(&change)).collect();
    format!("{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"entries\":[\n{}\n]}}\n", entries.join(",\n"))
}

pub(super) fn added_lines(changes: &[Change]) -> String {
    changes.iter().map(|change| compact(change) + "\n").collect()
}

pub(super) fn parse(text: &str) -> Result<Records, Text> {
    let (document, added) = Document::parse_journal(text, &["entries", "days"])?;
    let mut records = Records::default();
    document.check_version(VERSION).map_err(|fault| document.locate(&fault))?;
    if document.value["format"] != FORMAT {
        return Err(document.locate(&Fault::new("format", text!("records-file-other-format", format = FORMAT))));
    }
    if document.value["version"].as_f64() == Some(1.0) {
        read_version_1(&document, &mut records)?;
    } else {
        document.read::<RecordsFile>().map_err(|fault| document.locate(&fault))?;
    }
    for entry in document.items("entries").chain(added) {
        let entry = entry?;
        records.apply(&read_change(&entry).map_err(|fault| entry.locate(&fault))?);
    }
    Ok(records)
}

fn read_change(entry: &Document) -> Result<Change, Fault> {
    let change = entry.read()?;
    match &change {
        Change::Day(record) => check(&record.tally, "day.tally")?,
        Change::Frame(record) => {
            for (index, figures) in record.figures.iter().enumerate() {
                check(&figures.tally, &format!("frame.figures[{index}].tally"))?;
            }
        }
        Change::Stroke(record) => check(&record.figures.tally, "stroke.figures.tally")?,
        Change::Drill(_)
        | Change::Rating(_)
        | Change::Lesson(_)
        | Change::Daily(_)
        | Change::Milestone(_)
        | Change::Offer(_) => {}
    }
    Ok(change)
}

fn check(tally: &Tally, path: &str) -> Result<(), Fault> {
    match tally.impossible_rate() {
        Some(key) => Err(Fault::new(&format!("{path}.{key}"), text!("records-file-impossible-rate"))),
        None => Ok(()),
    }
}

/// Version 1 kept only the high breaks apart by game.
fn read_version_1(document: &Document, records: &mut Records) -> Result<(), Text> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields, expecting = "records")]
    struct File {
        #[serde(rename = "format")]
        _format: IgnoredAny,
        #[serde(rename = "version")]
        _version: IgnoredAny,
        #[serde(rename = "days")]
        _days: Vec<IgnoredAny>,
        drills: Vec<DrillRecord>,
    }
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields, expecting = "a player, a day and a tally")]
    struct Day {
        player: String,
        day: u32,
        tally: MixedTally,
    }
    #[derive(Default, Deserialize)]
    #[serde(default, deny_unknown_fields)]
    struct MixedTally {
        high_break: u32,
        high_break_billiards: u32,
        pots: Rate,
        long_pots: Rate,
        safeties: Rate,
        frames: Rate,
    }

    let File { drills, .. } = json::read(&document.value).map_err(|fault| document.locate(&fault))?;
    for drill in drills {
        records.apply(&Change::Drill(drill));
    }
    for entry in document.items("days") {
        let entry = entry?;
        let Day { player, day, tally } = entry.read().map_err(|fault| entry.locate(&fault))?;
        let MixedTally { high_break, high_break_billiards, pots, long_pots, safeties, frames } = tally;
        let rates = Tally { pots, long_pots, safeties, frames, ..Tally::default() };
        check(&rates, "tally").map_err(|fault| entry.locate(&fault))?;
        let only = |high_break| Tally { high_break, ..Tally::default() };
        for (game, tally) in [
            (None, rates),
            (Discipline::with_id("snooker"), only(high_break)),
            (Discipline::with_id("billiards"), only(high_break_billiards)),
        ] {
            records.apply(&Change::Day(DayRecord {
                player: player.clone(),
                game,
                assist: AssistLevel::Casual,
                set_strokes: false,
                day,
                tally,
            }));
        }
    }
    Ok(())
}
