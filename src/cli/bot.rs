//! `screwback bot`: the computer as a client of an online match.

use std::{
    io::{self, Write},
    path::PathBuf,
    time::{Duration, Instant},
};

use super::{
    Failure,
    table_options::{TableOptions, games_help},
};
use crate::{
    ai,
    game::{Command, Level, Match, Setup},
    net::{
        Address, Identity, Link, News, Session,
        protocol::{Act, Aim, Key, Proposal, Request, Token},
    },
    platform::Platform,
    rules::Variant,
    storage::save_match,
};

/// How long a server that has never answered is waited for.
const FIRST_PATIENCE: Duration = Duration::from_secs(15);

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// An invitation, or with --create a server's URL
    #[arg(value_name = "LINK")]
    target: String,
    /// Open a match, and print its invitation as the first line
    #[arg(long)]
    create: bool,
    #[arg(long, help = games_help(), default_value = "snooker", requires = "create")]
    game: Variant,
    /// The match is the best of this many
    #[arg(long, value_name = "N", default_value_t = 1, requires = "create", value_parser = clap::value_parser!(u32).range(1..))]
    frames: u32,
    /// Show the match in the server's lobby
    #[arg(long, requires = "create")]
    listed: bool,
    #[command(flatten)]
    table: TableOptions,
    /// novice, club, county, pro, champion or machine
    #[arg(long, default_value = "club")]
    level: Level,
    /// Save the match, for `replay`
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Give up once the server has been out of reach for this long
    #[arg(long, value_name = "SECONDS", default_value_t = 3600)]
    patience: u64,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let link = if arguments.create {
        arguments.target.parse().map(|server: Address| Link { server, key: Key::Invitation(Token::random()) })
    } else {
        arguments.target.parse()
    };
    let (link, name) = (
        link.map_err(|cause| Failure::Usage(crate::i18n::Text::verbatim(cause)))?,
        format!("{} bot", arguments.level.title()),
    );
    let identity = Identity::claim(&Platform::desktop(), &format!("bots/{}", link.key.id())).unwrap_or_else(|error| {
        note(format!("{error}, so this bot cannot get its seat back if it is restarted"));
        Identity::passing()
    });
    let mut session = if arguments.create {
        Session::create(
            link,
            &identity,
            &name,
            Setup { best_of: arguments.frames, ..arguments.table.setup(arguments.game) },
            arguments.listed,
        )
    } else {
        Session::join(link, &identity, &name, false)
    };
    let (mut last_in, mut checked, mut trouble) = (None, 0, None);
    let start = Instant::now();
    loop {
        for news in session.poll(Duration::from_millis(200)) {
            if let News::Refused(cause) = news {
                return Err(Failure::Negative(crate::i18n::Text::verbatim(format!(
                    "the server refused a move: {cause}"
                ))));
            }
        }
        if let Some(cause) = session.ending.take() {
            return Err(Failure::Negative(crate::i18n::Text::verbatim(cause)));
        }
        if !session.is_in {
            let cause = session.trouble.as_deref().unwrap_or("the server does not answer");
            if last_in
                .map_or(start.elapsed() > FIRST_PATIENCE, |last: Instant| last.elapsed().as_secs() > arguments.patience)
            {
                return Err(Failure::Negative(crate::i18n::Text::verbatim(cause.to_owned())));
            }
            if session.trouble.is_some() && trouble.replace(()).is_none() {
                note(format!("{cause}; trying again"));
            }
            continue;
        }
        trouble = None;
        if last_in.replace(Instant::now()).is_none() && arguments.create {
            writeln!(io::stdout(), "{}", session.link)?;
        }
        if session.seat.is_none() {
            return Err(Failure::Negative(crate::i18n::Text::verbatim("every seat at this match is taken")));
        }
        if let Some(game) = &session.game {
            check_strokes(game, &mut checked);
            if game.is_over() {
                arguments.save.as_ref().map_or(Ok(()), |path| save_match(path, game))?;
                // Whoever wanted only the link may have stopped reading.
                let _ = writeln!(io::stdout(), "{}", game.summary().headline);
                return Ok(());
            }
        }
        take_turn(&mut session, arguments.level);
    }
}

fn note(line: String) {
    let _ = writeln!(io::stderr(), "screwback: {line}");
}

/// Plays each new stroke on this machine's engine. The server's result stands either way.
fn check_strokes(game: &Match, checked: &mut usize) {
    for stroke in std::mem::replace(checked, game.stroke_count())..game.stroke_count() {
        if game.replay(stroke).is_some_and(|replay| !replay.agrees) {
            note(format!("stroke {} ends differently here, and the server's result stands", stroke + 1));
        }
    }
}

fn take_turn(session: &mut Session, level: Level) {
    let (Some(game), Some(seat), false) = (&session.game, session.seat, session.is_waiting()) else { return };
    if let Some((_, proposal)) = session.status.proposal.take_if(|(proposer, _)| proposer.side() != seat.side()) {
        return session.answer(proposal == Proposal::Undo);
    }
    let commands = match game.seat_to_act() {
        None => vec![Command::NextFrame],
        Some(to_act) if to_act == seat => ai::choose_in_secret(game, level, rand::random()),
        Some(_) => return,
    };
    let place =
        commands.iter().find_map(|command| if let Command::Place(place) = command { Some(*place) } else { None });
    if let Some(&command) = commands.last() {
        if let Command::Strike { stroke, .. } = command {
            session.send(Request::Aim(Aim { stroke, place }));
        }
        session.act(Act { at: session.moves(), command, place, hinted: false });
    }
}
