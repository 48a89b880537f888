//! `screwback replay`: a saved match, stroke by stroke.

use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
};

use super::{Failure, share};
use crate::{
    game::{Command, Match},
    rules::Player,
    storage::{display_name, open_match},
};

/// Lines a remark up with the rulings.
const INDENT: &str = "                ";

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A saved match, or - for standard input
    file: PathBuf,
    /// Simulate every stroke again, and exit with 1 if any result differs from the stored one
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    sharing: share::Arguments,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let game = open_match(&arguments.file)?;
    if arguments.sharing.is_asked_for() {
        return share::run(&arguments.sharing, &game);
    }
    let differing = if arguments.check { differing_strokes(&game) } else { Vec::new() };
    let strokes = game.stroke_count();

    let mut out = BufWriter::new(io::stdout().lock());
    let mut print = || {
        print_history(&game, &differing, &mut out)?;
        print_summary(&game, &mut out)?;
        if arguments.check {
            writeln!(out, "Checked: {} of {strokes} strokes give the stored result.", strokes - differing.len())?;
        }
        out.flush()
    };
    // The verdict comes before any trouble with the output, so that a closed pipe cannot hide it.
    match (differing.first(), print()) {
        (Some(first), _) => Err(Failure::Negative(crate::i18n::Text::verbatim(format!(
            "{}: the result differs in {} of {strokes} strokes, first in stroke {first}",
            display_name(&arguments.file),
            differing.len(),
        )))),
        (None, printed) => Ok(printed?),
    }
}

/// The numbers, from 1, of the strokes that end otherwise when simulated now.
fn differing_strokes(game: &Match) -> Vec<usize> {
    let replays = game.history().filter_map(|step| step.replay());
    (1..).zip(replays).filter(|(_, replay)| !replay.agrees).map(|(number, _)| number).collect()
}

fn print_history(game: &Match, differing: &[usize], out: &mut impl Write) -> io::Result<()> {
    let setup = game.setup();
    let [first, second] = Player::BOTH.map(|side| setup.side_name(side));
    let length = if setup.play_all_frames { "playing all" } else { "best of" };
    writeln!(out, "{}, {length} {}: {first} v {second}\n", setup.variant.title(), setup.best_of)?;
    writeln!(out, "{}", game.opening_text(0))?;
    let mut number = 0;
    for step in game.history() {
        match step.entry.command() {
            Command::Strike { declaration, .. } => {
                number += 1;
                let [first, second] = step.after.signed_scores();
                let call = declaration.text(setup.variant);
                let call = call.map(|call| format!(" ({call})")).unwrap_or_default();
                writeln!(out, "{number:>5}  {first:>3}-{second:<3}  {}{call}", step.sentence)?;

                if differing.binary_search(&number).is_ok() {
                    writeln!(out, "{INDENT}Simulated now, this stroke ends otherwise. The stored result stands.")?;
                }
            }
            Command::NextFrame => writeln!(out, "\n{}", step.sentence)?,
            Command::SetPhysics(_) => writeln!(out, "{INDENT}The physics is changed.")?,
            _ if step.is_silent() => continue,
            _ => writeln!(out, "{INDENT}{}", step.sentence)?,
        }
        step.aside_texts().iter().try_for_each(|aside| writeln!(out, "{INDENT}{aside}"))?;
    }
    if game.shot().is_some() {
        writeln!(out, "{INDENT}A stroke by {} is still running.", setup.name(game.seat_up(game.frame().striker())))?;
    }
    Ok(())
}

fn print_summary(game: &Match, out: &mut impl Write) -> io::Result<()> {
    let summary = game.summary();
    let scores = summary.frames.iter().map(|frame| format!("{}-{}", frame.scores[0], frame.scores[1]));
    let ([first, second], [first_best, second_best]) =
        (Player::BOTH.map(|side| game.setup().side_name(side)), summary.high_breaks);
    writeln!(out, "\n{}\nScores: {}", summary.headline, scores.collect::<Vec<_>>().join(", "))?;
    writeln!(out, "Highest breaks: {first} {first_best}, {second} {second_best}")
}
