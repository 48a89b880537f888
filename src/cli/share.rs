//! `screwback replay --stroke`: one stroke of a saved match as a link, a GIF or a picture.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::{
    Failure, note,
    outputs::{self, Output},
};
use crate::{
    decor::Cloth,
    game::Match,
    i18n::{Text, text},
    picture::{film, picture},
    storage::{FileKind, shot_link},
    training::Shot,
};

/// Where a link points unless it is given a site: this machine, as `screwback serve` listens by default.
const OWN_SITE: &str = "http://127.0.0.1:4147/";

#[derive(clap::Args)]
#[group(skip)]
#[command(group(clap::ArgGroup::new("output").multiple(true).requires("stroke")))]
pub(super) struct Arguments {
    /// Share this stroke, numbered as the listing has it
    #[arg(long, value_name = "N", requires = "output", conflicts_with = "check")]
    stroke: Option<usize>,
    /// Print a link that plays it
    #[arg(long, group = "output")]
    link: bool,
    /// The address of a browser build for the link to open
    #[arg(long, value_name = "URL", requires = "link", value_parser = site)]
    site: Option<String>,
    /// Save it as a GIF
    #[arg(long, value_name = "OUT", group = "output")]
    gif: Option<PathBuf>,
    /// Put the whole break that it is part of in the GIF
    #[arg(long, requires = "gif")]
    whole_break: bool,
    /// Save the position that it was played from as a PNG
    #[arg(long, value_name = "OUT", group = "output")]
    picture: Option<PathBuf>,
}

fn site(text: &str) -> Result<String, Text> {
    let is_address = (text.starts_with("http://") || text.starts_with("https://"))
        && !text.contains(|c: char| c == '#' || c.is_whitespace());
    is_address.then(|| text.to_owned()).ok_or_else(|| text!("share-command-bad-site"))
}

impl Arguments {
    pub fn is_asked_for(&self) -> bool {
        self.stroke.is_some()
    }
}

pub(super) fn run(arguments: &Arguments, file: &Path, game: &Match) -> Result<(), Failure> {
    let gif = Output::of("--gif", arguments.gif.as_deref(), FileKind::Gif);
    let png = Output::of("--picture", arguments.picture.as_deref(), FileKind::Png);
    outputs::check(Some(file), gif.iter().chain(&png), arguments.link)?;
    let number = arguments.stroke.unwrap_or_default();
    let no_stroke = || Failure::Usage(text!("share-command-no-stroke", number, count = game.stroke_count()));
    let index = number.checked_sub(1).ok_or_else(no_stroke)?;
    let replay = game.replay(index).ok_or_else(no_stroke)?;
    let shot = Shot::of(&replay);
    if !replay.agrees {
        note(&text!("share-command-ends-otherwise"));
    }
    if let Some(gif) = gif {
        let strokes = game.break_around(index).filter(|_| arguments.whole_break).unwrap_or(index..=index);
        gif.write(&film(&Shot::captioned(game, strokes), Cloth::Traditional).map_err(Failure::Negative)?)?;
    }
    if let Some(png) = png {
        png.write(&picture(&shot, Cloth::Traditional, &game.caption_text(&replay.before).translated()))?;
    }
    if arguments.link {
        let link = shot_link(arguments.site.as_deref().unwrap_or(OWN_SITE), &shot).map_err(Failure::Negative)?;
        writeln!(io::stdout(), "{link}")?;
        if arguments.site.is_none() {
            note(&text!("share-command-no-site"));
        }
    }
    Ok(())
}
