//! Everyone's commands, absences, reloads and lost lines, in a random order. `SESSION_SEEDS` asks for more rounds.

use std::{collections::BTreeSet, time::Duration};

use rand::{Rng, RngExt, seq::IndexedRandom};

use super::{Club, player::Player};
use crate::{
    DVec2,
    game::{Command, Controller, Entry, Forfeit, Seat, SeatId, Setup},
    maths::random_stream,
    net::{Input, Notice, protocol::Request, server::MemoryServer},
    physics::{Physics, Stroke},
    rules::{self, Declaration, Variant},
};

const STEPS: usize = 3000;
const STEPS_BETWEEN_CHECKS: usize = 500;

fn setup(seed: u64) -> Setup {
    let mut setup = Setup::new([Variant::NineBall, Variant::ShootOut, Variant::Snooker6][seed as usize % 3]);
    setup.best_of = 3;
    setup.options.undo = true;
    if seed % 4 == 3 {
        for side in rules::Player::BOTH {
            setup.set_seat(SeatId::partner(side), Seat::new("Partner", Controller::Local));
        }
    }
    setup
}

/// What a person might do, given what their table shows.
fn act(player: &mut Player, server: &MemoryServer, random: &mut impl Rng) {
    let Some(table) = &player.table else { return };
    let is_free = !player.session.is_held() && table.shot().is_none();
    let is_to_act = is_free && table.controller_to_act().is_none_or(|controller| controller == Controller::Local);
    let command = match random.random_range(0..40) {
        0 if random.random_bool(0.03) => Command::Forfeit(Forfeit::Resigned),
        0..2 => Command::Concede,
        2 => Command::Undo,
        3..5 if is_free => {
            Command::SetPhysics(Physics { ball_restitution: random.random_range(0.5..1.0), ..*table.physics() })
        }
        5..9 => return player.release_slider(server),
        9 => return player.ask_for_rematch(server),
        10..18 if player.session.status().proposal.is_some() => {
            return player.give(Input::Answer { accept: random.random_bool(0.8) }, server);
        }
        18..22 if is_to_act && table.frame().in_hand().is_some() => {
            let wanted = DVec2::new(random.random_range(-1.5..1.5), random.random_range(-0.5..0.5));
            Command::Place(table.frame().nearest_legal_place(wanted))
        }
        22..30 if is_to_act => {
            let open: Vec<Command> =
                table.open_commands().into_iter().filter(|&each| each != Command::Concede).collect();
            let Some(&command) = open.choose(random) else { return };
            command
        }
        // A swing that has begun may land after a move has come in.
        30.. if is_to_act || player.session.stroke_to_show().is_none() && !player.session.is_stroke_on_table() => {
            if table.stroke_count() > player.session.game().map_or(0, |game| game.stroke_count()) {
                return;
            }
            let stroke = Stroke::new(random.random_range(-30.0..30.0), random.random_range(0.3..1.5));
            Command::Strike { stroke, declaration: Declaration::None }
        }
        _ => return,
    };
    player.command(command, server);
}

fn step(club: &mut Club, is_at_table: &mut [bool], random: &mut impl Rng) {
    let Club { server, key, players } = club;
    let index = random.random_range(0..players.len());
    let (player, is_at_table) = (&mut players[index], &mut is_at_table[index]);
    match random.random_range(0..1000) {
        0..2 => server.restart(),
        // After a rematch the link leads to another match than the one that is checked.
        2..7 if !server.game(key.id()).is_some_and(|game| game.is_over()) => player.reload(server),
        2..7 => {}
        7..19 => player.cut_line(server),
        19..27 => *is_at_table = false,
        27..67 => *is_at_table = true,
        67..77 => _ = player.outgoing.pop_front(),
        77..87 => {
            if let Some(&Request::Act(act)) = player.outgoing.front() {
                player.outgoing.push_back(Request::Act(act));
            }
        }
        87..127 => player.give(Input::Retry, server),
        127..137 => server.pass(Duration::from_millis(random.random_range(0..15_000))),
        137..217 => player.give(Input::Elapsed(Duration::from_millis(random.random_range(0..3000))), server),
        217..277 => _ = player.dial(server),
        277..427 => _ = player.send(server),
        427..727 => _ = player.hear(server),
        727..857 => _ = player.run_table(server),
        _ if *is_at_table => act(player, server, random),
        _ => {}
    }
    player.give(if *is_at_table { Input::Arrived } else { Input::Left }, server);
}

/// So that the test cannot pass by never getting anywhere.
fn note_what_happened(club: &Club, happened: &mut BTreeSet<&str>) {
    let game = club.game();
    happened.extend(game.whole_log().iter().map(|each| match each.entry {
        Entry::Place(_) => "place",
        Entry::Strike(_) => "strike",
        Entry::Choose(_) => "choose",
        Entry::Concede => "concede",
        Entry::NextFrame => "next frame",
        Entry::SetPhysics(_) => "physics",
        Entry::Wait(_) => "wait",
        Entry::Forfeit(_) => "resign",
        Entry::Undo { .. } => "undo",
        Entry::OfferRerack | Entry::ClaimFrame => "offer",
    }));
    happened.extend(game.is_over().then_some("finish"));
    for player in &club.players {
        happened.extend(player.rematch.map(|_| "rematch"));
        happened.extend(player.notices.iter().map(|notice| match notice {
            Notice::Refused(_) => "refused",
            Notice::Overtaken => "overtaken",
            Notice::Unanswered => "unanswered",
            Notice::Offline => "offline",
            Notice::Declined { .. } => "declined",
            Notice::Lapsed(_) => "lapsed",
            Notice::WentBack => "went back",
            Notice::Skipped => "skipped",
            Notice::ResultDiffers => "differs",
        }));
    }
}

#[test]
fn whatever_happens_every_table_comes_to_the_servers_match_by_the_commands_that_were_made() {
    let seeds = std::env::var("SESSION_SEEDS").map_or(24, |seeds| seeds.parse().unwrap());
    let mut happened = BTreeSet::new();
    for seed in 0..seeds {
        println!("seed {seed}");
        let (mut club, mut random) = (Club::new(seed, setup(seed)), random_stream(seed, 1));
        let mut is_at_table = vec![true; club.players.len()];
        for count in 1..=STEPS {
            step(&mut club, &mut is_at_table, &mut random);
            if count % STEPS_BETWEEN_CHECKS == 0 {
                club.settle();
                note_what_happened(&club, &mut happened);
            }
        }
    }
    let moves = ["place", "strike", "choose", "concede", "offer", "next frame", "physics", "wait", "undo", "resign"];
    let others = ["finish", "rematch", "refused", "overtaken", "unanswered", "offline", "declined", "lapsed"];
    assert_eq!(happened, moves.into_iter().chain(others).collect());
}
