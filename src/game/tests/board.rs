//! The scoreboard, held against a separate count of seeded random play.

use std::collections::BTreeSet;

use glam::DVec2;
use rand::{RngExt, seq::IndexedRandom};

use super::{random_play::random_command, seats::doubles, *};
use crate::{
    game::{
        Controller, Opening, Seat,
        board::{Board, Figure, Length, PartnerToPlay},
    },
    maths::random_stream,
    rules::{Arrangement, BallOn, Frame, Ruling},
};

const COMMANDS: usize = 130;

/// What a marker would have written down in the present frame.
#[derive(Default)]
struct Marker {
    frames_won: [u32; 2],
    run: u32,
    innings: [u32; 2],
    /// Who the board has said is to play for each side.
    named: [Option<SeatId>; 2],
}

impl Marker {
    fn note(&mut self, before: &Frame, seat: SeatId, ruling: Option<Ruling>, after: &Frame) {
        if let Some(ruling) = ruling.filter(|_| !before.is_lag()) {
            let side = ruling.striker.index();
            let case = format!("{}: {}", before.variant(), ruling.sentence(&["A", "B"]));
            assert!(self.named[side].take().is_none_or(|named| named == seat), "the other partner was named in {case}");
            let was_played = ruling.foul.is_some() || !ruling.sentence(&["", ""]).starts_with("Time is up");
            self.innings[side] += u32::from(self.run == 0 && was_played);
            self.run += ruling.points;
        }
        let is_tied =
            [Choice::PlayFirst, Choice::GoFirst].into_iter().any(|choice| after.expect_choice(choice).is_ok());
        if after.striker() != before.striker() || after.is_break_off() || is_tied {
            self.run = 0;
        }
        if after.is_break_off() || after.outcome().is_some() {
            self.named = [None; 2];
        }
        if let Some(winner) = after.winner().filter(|_| before.outcome().is_none()) {
            self.frames_won[winner.index()] += 1;
        }
    }
}

fn left_for_striker(game: &Match) -> u32 {
    let frame = game.frame();
    let up = frame.object_balls();
    if let Some(target) = frame.target() {
        return (target as i32 - frame.signed_scores()[frame.striker().index()]) as u32;
    } else if !frame.game().counts_points() {
        return up.len() as u32;
    }
    let best = |ball: usize| if ball > 6 { 8 } else { ball as u32 + 1 };
    let extra = match frame.ball_on() {
        BallOn::AnyColour => 7,
        BallOn::Red if frame.free_ball() => 8,
        BallOn::Ball(colour) if frame.free_ball() => best(colour),
        _ => 0,
    };
    up.iter().map(best).sum::<u32>() + extra
}

fn check(game: &Match, marker: &mut Marker) {
    let (board, frame) = (Board::now(game), game.frame());
    let case = format!("{}: {} {:?}", game.setup().variant, game.announcement(), board.figures());
    assert_eq!(board.frames_won(), marker.frames_won, "{case}");
    assert!(board.figures().len() <= board.max_figures() && board.figures().is_empty() >= frame.is_lag(), "{case}");
    let side = board.side_in_play().unwrap_or(frame.striker());
    let lead = frame.signed_scores()[side.index()] - frame.signed_scores()[side.other().index()];
    let is_in_play = frame.outcome().is_none();
    for figure in board.figures() {
        let is_true = match figure {
            Figure::Break(points) | Figure::Run(points) => side == frame.striker() && points == marker.run,
            Figure::Ahead(points) => is_in_play && lead > 0 && points as i32 == lead,
            Figure::Behind(points) => is_in_play && lead < 0 && points as i32 == -lead,
            Figure::Level => lead == 0,
            Figure::WonBy(points) => frame.winner() == Some(side) && lead > 0 && points as i32 == lead,
            Figure::Left(left) => is_in_play && side == frame.striker() && left == left_for_striker(game),
            Figure::Inning(number) => number == marker.innings[side.index()] + u32::from(is_in_play && marker.run == 0),
            Figure::Round(_) => frame.object_balls().len() == 1,
        };
        assert!(is_true, "{figure:?} in {case}");
    }
    for side in Player::BOTH.into_iter().filter(|_| !frame.is_lag()) {
        if frame.game().plays_innings {
            let scored = frame.signed_scores()[side.index()] - game.setup().options.handicap[side.index()] as i32;
            assert_eq!(
                frame.average(side),
                f64::from(scored) / f64::from(marker.innings[side.index()].max(1)),
                "{case}"
            );
        }
        match board.partner_to_play(side) {
            Some(PartnerToPlay::Up(seat)) => assert_eq!(seat, game.seat_up(frame.striker()), "{case}"),
            Some(PartnerToPlay::Next(seat)) => marker.named[side.index()] = Some(seat),
            None => {}
        }
    }
}

#[test]
fn every_figure_is_true_in_every_game_and_state() {
    let mut seen = BTreeSet::new();
    for (&variant, seed) in Variant::ALL.iter().flat_map(|variant| (0..4).map(move |seed| (variant, seed))) {
        let mut game = start(variant, |setup| {
            (setup.seed, setup.best_of, setup.options.relaxed) = (seed, 99, true);
            (setup.options.billiards_target, setup.options.target) = (20, 4);
            if seed % 2 == 1 {
                (setup.opening, setup.options.shot_clock_seconds, setup.options.handicap) = (Opening::Lag, 25, [0, 2]);
                setup.options.billiards_minutes = 2;
                setup.partners = ["Cat", "Dan"].map(|name| Some(Seat::new(name, Controller::Local)));
            }
        });
        let mut marker = Marker { frames_won: game.frames_won(), ..Marker::default() };
        let mut random = random_stream(seed, 1);
        for _ in 0..COMMANDS {
            let (before, seat) = (game.frame().clone(), game.usual_seat());
            let given = if random.random_bool(0.04) && !before.is_lag() && before.check_concede().is_ok() {
                SeatCommand::new(SeatId::lead(*Player::BOTH.choose(&mut random).unwrap()), Command::Concede)
            } else {
                SeatCommand::new(seat, random_command(&game, &mut random))
            };
            game.submit(given).unwrap();
            let ruling = game.finish_shot().or(game.whole_log().last().unwrap().result.ruling);
            if given.command == Command::NextFrame {
                marker = Marker { frames_won: marker.frames_won, ..Marker::default() };
            } else {
                marker.note(&before, seat, ruling, game.frame());
            }
            check(&game, &mut marker);
            let frame = game.frame();
            let states = [
                ("a free ball", frame.free_ball()),
                ("an offer", frame.has_offer()),
                ("a lag", frame.is_lag()),
                ("a leader's concession", frame.winner().is_some_and(|winner| frame.lead(winner) < 0)),
                ("a score below zero", frame.signed_scores().iter().any(|&score| score < 0)),
            ];
            seen.extend(states.into_iter().filter(|(_, holds)| *holds).map(|(state, _)| state));
        }
        // A replay shows each position as the scoreboard did at the time.
        let last = game.history().last().unwrap();
        let replayed = Board { game: &game, frame: &last.after, frame_number: last.frame_number };
        assert_eq!((replayed.frames_won(), replayed.figures()), (game.frames_won(), Board::now(&game).figures()));
    }
    assert_eq!(seen.len(), 5, "{seen:?}");
}

#[test]
fn the_leader_is_never_behind_while_a_concession_is_offered_or_once_it_is_taken() {
    let mut game = start(Variant::Snooker, |setup| setup.options.handicap = [0, 36]);
    let shown = |game: &Match| (Board::now(game).side_in_play(), Board::now(game).figures());
    let at_the_table = (Some(Player::First), vec![Figure::Break(0), Figure::Behind(36), Figure::Left(147)]);
    assert_eq!(shown(&game), at_the_table);
    game.play(Command::Concede).unwrap();
    assert_eq!(shown(&game), at_the_table);
    game.play(Command::Choose(Choice::AcceptConcession)).unwrap();
    assert_eq!(shown(&game), (Some(Player::Second), vec![Figure::WonBy(36)]));
}

#[test]
fn sudden_death_shows_its_rounds_and_no_points_remaining() {
    let mut position = Arrangement::new(Variant::ShootOut, [("cue", DVec2::ZERO), ("black", DVec2::X)]);
    position.scores = [47, 40];
    let mut game = start(Variant::ShootOut, |_| {}).with_frame(Frame::from_arrangement(&position).unwrap());
    let tap = strike(Stroke::new(180.0, 0.01));
    game.play(tap).unwrap();
    game.play(Command::Choose(Choice::GoFirst)).unwrap();
    for round in [1, 1, 2] {
        assert_eq!(Board::now(&game).figures(), [Figure::Level, Figure::Round(round)]);
        game.play(tap).unwrap();
    }
}

#[test]
fn the_length_of_the_match_is_as_agreed_even_during_the_lag() {
    let length = |variant, best_of, play_all_frames| {
        let game = start(variant, |setup| {
            (setup.best_of, setup.play_all_frames, setup.opening) = (best_of, play_all_frames, Opening::Lag);
        });
        Board::now(&game).length()
    };
    assert_eq!(length(Variant::ThreeCushion, 1, false), Length::Points(15));
    assert_eq!(length(Variant::Snooker, 5, false), Length::Frames(5));
    assert_eq!(length(Variant::NineBall, 5, false), Length::RaceTo(3));
    assert_eq!([length(Variant::NineBall, 4, false), length(Variant::NineBall, 5, true)], [4, 5].map(Length::Racks));
}

#[test]
fn the_side_that_has_just_played_names_the_partner_who_follows() {
    let mut game = doubles(Variant::Billiards);
    game.play(strike(Stroke::new(180.0, 0.01))).unwrap();
    game.play(Command::Choose(Choice::PlayOn)).unwrap();
    let named = Player::BOTH.map(|side| Board::now(&game).partner_to_play(side).unwrap());
    assert_eq!(
        named,
        [PartnerToPlay::Next(SeatId::partner(Player::First)), PartnerToPlay::Up(SeatId::lead(Player::Second))]
    );
}

#[test]
fn a_caption_keeps_negative_scores_apart() {
    let game = parse_match(include_str!("../../../tests/fixtures/negative-scores.json")).unwrap();
    let step = game.history().find(|step| step.after.signed_scores() == [-11, -42]).unwrap();
    assert_eq!(game.caption_text(&step.after).to_string(), "Straight pool: P0 -11, P1 -42");
}
