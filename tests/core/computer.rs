//! The computer in whole matches, through the public commands and the command line.

use rand::RngExt;
use screwback::{
    ai,
    game::{Command, Level, Match, Setup},
    physics::{Physics, Stroke},
    rules::{Choice, Declaration, Frame, Player, Turn, Variant},
    table::Pocket,
};
use serde_json::Value;

use crate::support::{Random, changed, heading, screwback, seeded};

/// No frame may take more moves than this.
const MAX_MOVES: usize = 1500;

fn start(variant: Variant, seed: u64, physics: Physics) -> Match {
    let mut setup = Setup::new(variant);
    (setup.seed, setup.physics, setup.options.billiards_target) = (seed, physics, 30);
    setup.first_breaker = Player::BOTH[seed as usize % 2];
    Match::new(setup).unwrap()
}

fn to_act(game: &Match) -> Player {
    if let Turn::Choice { chooser, .. } = game.frame().turn() { chooser } else { game.frame().striker() }
}

/// Plays the frame out, and returns every command given.
fn play_out(game: &mut Match, mut player: impl FnMut(&Match) -> Vec<Command>) -> Vec<Command> {
    let mut given = Vec::new();
    while !game.is_over() {
        let commands = player(game);
        assert!(!commands.is_empty() && given.len() < MAX_MOVES, "{:?} does not end", game.setup());
        for command in commands {
            game.play(command).unwrap_or_else(|error| panic!("{command:?} was refused: {error}"));
            given.push(command);
        }
    }
    given
}

fn levels(levels: [Level; 2]) -> impl FnMut(&Match) -> Vec<Command> {
    move |game| ai::choose(game, levels[to_act(game).index()])
}

#[test]
fn every_game_ends_with_every_stroke_playable() {
    for &variant in Variant::ALL {
        let mut game = start(variant, 1, variant.physics());
        for command in play_out(&mut game, levels([Level::Novice, Level::Club])) {
            if let Command::Strike { stroke, .. } = command {
                assert!(stroke.speed <= 9.0 && stroke.tip.length() <= game.physics().miscue_limit() + 1e-12);
            }
        }
        assert!(game.rulings().any(|ruling| ruling.points > 0), "{variant}");
        assert_eq!(ai::choose(&game, Level::Club), []);
    }
}

#[test]
fn frames_end_whatever_the_physics() {
    let odd = [
        Physics::IDEAL,
        changed(Physics::SNOOKER, |physics| physics.roll_friction = 0.0),
        changed(Physics::SNOOKER, |physics| (physics.ball_restitution, physics.cushion_restitution) = (0.0, 0.0)),
        changed(Physics::SNOOKER, |physics| (physics.roll_friction, physics.slide_friction) = (1.0, 2.0)),
        changed(Physics::SNOOKER, |physics| (physics.cue_mass, physics.tip_friction) = (0.05, 0.0)),
    ];
    let variants = [Variant::Snooker6, Variant::Billiards, Variant::NineBall, Variant::EightBall];
    for (physics, variant) in odd.into_iter().chain(odd).zip(variants.into_iter().cycle()) {
        let mut game = start(variant, 2, physics);
        play_out(&mut game, levels([Level::Novice; 2]));
        assert!(game.winner().is_some());
    }
}

#[test]
fn a_seed_gives_the_same_match_on_any_number_of_threads() {
    let played = |seed, threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| play_out(&mut start(Variant::NineBall, seed, Physics::POOL), levels([Level::County; 2])))
    };
    let alone = played(4, 1);
    assert_eq!(alone, played(4, 2));
    assert_eq!(alone, played(4, 5));
    assert_ne!(alone, played(6, 2));
}

#[test]
fn it_accepts_a_concession_and_waits_while_the_balls_run() {
    let mut game = start(Variant::Snooker, 0, Physics::SNOOKER);
    let mut running = game.clone();
    running.apply(Command::Strike { stroke: Stroke::new(0.0, 2.0), declaration: Declaration::None }).unwrap();
    assert_eq!(ai::choose(&running, Level::Novice), []);
    game.apply(Command::Concede).unwrap();
    assert_eq!(ai::choose(&game, Level::Novice), [Command::Choose(Choice::AcceptConcession)]);
}

#[test]
fn the_weaker_level_loses_and_concedes_only_once_if_refused() {
    let concessions = [0, 1, 2, 3, 4, 5].map(|seed| {
        let mut game = start(Variant::Snooker10, seed, Physics::SNOOKER);
        let given = play_out(&mut game, |game| match game.frame().turn() {
            Turn::Choice { choices: [Choice::AcceptConcession, refuse], .. } => vec![Command::Choose(*refuse)],
            _ => levels([Level::Novice, Level::Champion])(game),
        });
        assert_eq!(game.winner(), Some(Player::Second));
        given.iter().filter(|&&command| command == Command::Concede).count()
    });
    assert_eq!(concessions.iter().max(), Some(&1));
}

/// Someone new to the game: lines the ghost ball up on the straightest, shortest pot to within 0.15°, hits the
/// middle of the ball, and knows nothing of throw, position or safety. Snookered, they hit out at random.
fn beginner(frame: &Frame, random: &mut Random) -> Command {
    if let Turn::Choice { choices, .. } = frame.turn() {
        return Command::Choose(choices[0]);
    }
    let (balls, table, cue) = (frame.balls(), frame.variant().table(), frame.balls()[frame.cue_ball()]);
    let is_clear = |from: screwback::DVec2, to: screwback::DVec2, target: usize| {
        let mut others = (0..balls.len()).filter(|&ball| ball != target && ball != frame.cue_ball());
        others.all(|ball| {
            let along = (balls[ball].position - from).dot(to - from) / from.distance_squared(to);
            let nearest = from.lerp(to, along.clamp(0.0, 1.0));
            balls[ball].pocket.is_some() || nearest.distance(balls[ball].position) > 2.0 * cue.radius
        })
    };
    let mut aims = vec![(0.0, random.random_range(0.0..360.0))];
    for ball in frame.targets().iter() {
        let place = balls[ball].position;
        if is_clear(cue.position, place.move_towards(cue.position, 2.0 * cue.radius), ball) {
            aims.push((1e-6, heading(place - cue.position)));
        }
        for edge in Pocket::ALL.map(|pocket| table.pocket_edge(pocket).unwrap()) {
            let (onward, ghost) = ((edge - place).normalize(), place.move_towards(edge, -2.0 * cue.radius));
            let fullness = (ghost - cue.position).normalize().dot(onward);
            let faces_pocket = edge.x != 0.0 || onward.y.abs() > 0.6;
            if fullness > 0.3 && faces_pocket && is_clear(cue.position, ghost, ball) && is_clear(place, edge, ball) {
                let length = (0.2 + cue.position.distance(ghost)) * place.distance(edge);
                aims.push((fullness / length, heading(ghost - cue.position)));
            }
        }
    }
    let (_, aim_deg) = aims.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    let stroke = Stroke::new(aim_deg + random.random_range(-0.15..0.15), random.random_range(1.5..3.0));
    Command::Strike { stroke, declaration: Declaration::None }
}

#[test]
fn a_beginner_with_a_ghost_ball_beats_the_novice_more_often_than_not() {
    let beginner_wins = |seed: &u64| {
        let (mut game, mut random) = (start(Variant::Snooker6, *seed, Physics::SNOOKER), seeded(*seed));
        play_out(&mut game, |game| match to_act(game) {
            Player::First => vec![beginner(game.frame(), &mut random)],
            Player::Second => ai::choose(game, Level::Novice),
        });
        game.winner() == Some(Player::First)
    };
    let wins = (0..12).filter(beginner_wins).count();
    assert!(wins > 6, "only {wins} of 12");
}

#[test]
fn selfplay_prints_its_figures_and_saves_a_match_that_replays() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("match.json");
    let arguments = "selfplay --game 9ball --levels county,novice --frames 3 --seed 5 --json --save".split(' ');
    let output = screwback().args(arguments).arg(&file).assert().success().stderr("").get_output().stdout.clone();
    let text = String::from_utf8(output).unwrap();
    assert_eq!(text.lines().count(), 1);

    let (figures, saved): (Value, _) = (text.parse().unwrap(), screwback::storage::open_match(&file).unwrap());
    assert_eq!(figures["wins"], serde_json::json!(saved.frames_won()));
    assert_eq!(saved.frames_won().iter().sum::<u32>(), 3);
    assert_eq!(figures["breaks"], serde_json::json!(saved.breaks()));
    let [median, max] = ["median", "max"].map(|key| figures["think_seconds"][key].as_f64().unwrap());
    assert!(0.0 < median && median <= max);
    for key in ["pot_success", "long_pot_success", "safety_success"] {
        assert!(
            [0, 1].map(|side| figures[key][side].as_f64().unwrap()).iter().all(|share| (0.0..=1.0).contains(share))
        );
    }
    assert!(figures["pot_success"][0].as_f64() > Some(0.7) && figures["pots_tried"][0].as_u64() > Some(10));
    screwback().arg("replay").arg(&file).arg("--check").assert().success();
}

#[test]
fn a_match_keeps_the_pockets_and_cloth_that_were_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("match.json");
    let arguments = "selfplay --game 9ball --levels club,club --frames 1 --pockets Tournament --cloth slow --save";
    screwback().args(arguments.split(' ')).arg(&file).assert().success();
    let saved = screwback::storage::open_match(&file).unwrap();
    let corner = |table: &screwback::table::Table| table.spec().pockets.unwrap().corner.width;
    assert!(corner(saved.frame().table()) < 0.96 * corner(&screwback::table::Table::pool()));
    assert!(saved.physics().roll_friction > 1.2 * screwback::physics::Physics::POOL.roll_friction);
    screwback().arg("replay").arg(&file).arg("--check").assert().success();
}

#[test]
fn selfplay_refuses_bad_arguments_and_says_why() {
    for (arguments, cause) in [
        (["--pockets", "huge"], "the choices are club, standard and tournament"),
        (["--levels", "club"], "give two levels"),
        (["--levels", "club,wizard"], "\"wizard\" is not one of novice, club"),
        (["--game", "darts"], "\"darts\" is not one of snooker"),
        (["--frames", "0"], "--frames"),
    ] {
        let refusal = screwback().arg("selfplay").args(arguments).assert().code(2).stdout("");
        assert!(String::from_utf8_lossy(&refusal.get_output().stderr).contains(cause), "{arguments:?}");
    }
}

#[test]
fn a_season_is_played_headless_and_the_better_level_ranks_higher() {
    let season = |level| -> Value {
        let output = screwback()
            .args(["season", "--tour", "Pool", "--level", level, "--seed", "3", "--json"])
            .assert()
            .success();
        serde_json::from_slice(&output.get_output().stdout).unwrap()
    };
    let (weak, strong) = (season("novice"), season("pro"));
    let number = |season: &Value, key: &str| season[key].as_u64().unwrap();
    assert!(number(&weak, "matches") >= 11 && number(&weak, "won") < number(&strong, "won"));
    assert_eq!(
        (number(&strong, "rank"), number(&strong, "players"), &strong["promoted"]),
        (49, 64, &Value::Bool(true))
    );
    assert!(number(&weak, "rank") > 52);
}
