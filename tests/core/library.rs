//! What a program outside the game can build: tables, scenes, positions and bots.

use rand::RngExt;
use screwback::{
    DVec2, ai,
    game::{Level, Match, Setup},
    physics::{Ball, Physics, Scene, SceneError, Stroke},
    rules::{Area, Arrangement, BallOn, Declaration, Frame, Group, Player, Variant},
    storage::{open_match, parse_scenes, save_match},
    table::{Table, TableKind, TableSpec},
};

use crate::support::*;

fn table(mut spec: TableSpec, change: impl FnOnce(&mut TableSpec)) -> Result<Table, String> {
    change(&mut spec);
    Table::new(spec).map_err(|error| error.to_string())
}

fn eight_foot() -> Table {
    table(TableSpec::POOL, |spec| {
        let markings = spec.markings.as_mut().unwrap();
        (markings.baulk_x, markings.rack_spot_x, markings.top_spot_x) = (-0.56, 0.56, 0.56);
        spec.size = DVec2::new(2.24, 1.12);
    })
    .unwrap()
}

#[test]
fn a_table_is_its_numbers_and_bad_ones_are_named() {
    assert_eq!(Table::new(TableSpec::SNOOKER).unwrap().kind(), TableKind::Snooker);
    let refusal = |change: fn(&mut TableSpec)| table(TableSpec::POOL, change).unwrap_err();
    assert!(refusal(|spec| spec.size.x = f64::NAN).starts_with("size[0] is NaN"));
    assert!(
        refusal(|spec| spec.pockets.as_mut().unwrap().middle.width = 0.5).starts_with("pockets.middle.width is 0.5")
    );
    assert!(refusal(|spec| spec.markings.as_mut().unwrap().top_spot_x = 2.0).starts_with("markings.top_spot_x"));
}

#[test]
fn no_ball_escapes_any_table_that_is_accepted() {
    let random = &mut seeded(12);
    for _ in 0..300 {
        let mut spec = TableSpec::POOL;
        (spec.markings, spec.ball_radius) = (None, random.random_range(0.01..0.04));
        spec.size = DVec2::new(random.random_range(1.0..2.0), random.random_range(0.5..1.5));
        let pockets = spec.pockets.as_mut().unwrap();
        for (cut, shallowest) in [(&mut pockets.corner, -0.04), (&mut pockets.middle, 0.0)] {
            (cut.width, cut.narrowing_deg) =
                (random.random_range(2.0 * spec.ball_radius..0.16), random.random_range(0.0..20.0));
            (cut.jaw_radius, cut.drop_depth) = (random.random_range(0.0..0.09), random.random_range(shallowest..0.04));
        }
        let table = Table::new(spec).unwrap();
        for _ in 0..20 {
            let ball = Ball::on(&table, DVec2::ZERO).rolling(towards(random.random_range(0.0..360.0)) * 6.0);
            let rest = at_rest(&table, Physics::POOL, &[ball]).ball(0);
            assert!(rest.pocket.is_some() || table.supports(rest.position, rest.radius), "{spec:?}: {rest:?}");
        }
    }
}

#[test]
fn a_scene_is_built_without_json_and_reads_back_from_it() {
    let table = eight_foot();
    let balls = || [("cue", Ball::on(&table, DVec2::new(0.0, -0.3))), ("9", Ball::on(&table, DVec2::ZERO))];
    let still = Scene::new(table.clone(), balls()).unwrap().with_name("nine");
    let scene = still.clone().with_stroke("cue", Stroke::new(90.0, 1.0).with_tip(0.0, -0.3)).unwrap();
    assert!(scene.run().unwrap().ball(1).pocket.is_some());
    assert_eq!(parse_scenes(&scene.to_json()).unwrap(), std::slice::from_ref(&scene));

    assert_eq!(Scene::new(table.clone(), balls().map(|(_, ball)| ("a", ball))), Err(SceneError::DuplicateId(0, 1)));
    assert_eq!(still.with_stroke("8", Stroke::new(0.0, 1.0)), Err(SceneError::UnknownId("8".into())));
    let no_chalk = changed(Physics::POOL, |physics| physics.tip_friction = 0.1);
    assert!(scene.with_physics(no_chalk).unwrap_err().to_string().contains("miscues"));
}

#[test]
fn a_match_is_played_saved_and_replayed_on_a_custom_table() {
    let mut game = Match::on_table(Setup::new(Variant::NineBall), eight_foot()).unwrap();
    while game.seat_to_act().is_some() {
        ai::choose(&game, Level::Club).into_iter().for_each(|command| _ = game.play(command).unwrap());
    }
    assert!(game.winner().is_some() && game.frame().winner() == game.winner());
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("match.json");
    save_match(&path, &game).unwrap();
    assert_eq!(open_match(&path).unwrap().frame(), game.frame());
    screwback().arg("replay").arg(path).arg("--check").assert().success();

    for (table, lack) in [(eight_foot(), "with a D"), (Table::boxed(3.0, 1.5), "with markings")] {
        assert!(Match::on_table(Setup::new(Variant::Snooker), table).unwrap_err().to_string().contains(lack));
    }
}

#[test]
fn a_position_that_was_set_up_is_refereed() {
    let balls =
        [("cue", (0.0, -0.4)), ("blue", (0.0, 0.0)), ("pink", (0.9, 0.0)), ("black", (1.4, 0.0)), ("red1", (1.0, 0.5))];
    let mut position = Arrangement::new(Variant::Snooker, balls.map(|(id, place)| (id, place.into())));
    (position.striker, position.scores, position.on_colour) = (Player::Second, [20, 31], true);
    let mut frame = Frame::from_arrangement(&position).unwrap();
    let stroke = Stroke::new(90.0, 1.5).with_tip(0.0, -0.3);
    let mut shot = frame.strike(&stroke, &Physics::SNOOKER).unwrap();
    shot.run_until(60.0).unwrap();
    assert_eq!(frame.judge(&stroke, Declaration::Nominate(4), &shot).points, 5);
    assert_eq!((frame.scores(), frame.player_to_act(), frame.ball_on()), ([20, 36], Some(Player::Second), BallOn::Red));

    let mut pool = Arrangement::new(Variant::EightBall, [("cue", DVec2::ZERO), ("8", DVec2::X), ("9", DVec2::NEG_X)]);
    (pool.striker, pool.group) = (Player::Second, Some(Group::Solids));
    assert_eq!(Frame::from_arrangement(&pool).unwrap().ball_on(), BallOn::Ball(8));

    let refusal = |change: fn(&mut Arrangement)| {
        let mut position = position.clone();
        change(&mut position);
        Frame::from_arrangement(&position).unwrap_err().to_string()
    };
    assert!(refusal(|position| position.balls[1].0 = "mauve".into()).contains("mauve"));
    assert!(refusal(|position| position.balls[1].0 = "PINK".into()).contains("twice"));
    assert!(refusal(|position| drop(position.balls.remove(3))).contains("\"black\" must be on the table"));
    assert!(refusal(|position| position.balls[1].1.y = -0.39).contains("overlap"));
    assert!(refusal(|position| position.in_hand = Some(Area::D)).contains("in its area"));
}

#[test]
fn a_bots_strokes_get_the_error_of_a_level() {
    let scatter = |level| {
        let error = |seed| ai::execute(Stroke::new(0.0, 2.0), level, &Physics::SNOOKER, seed).aim_deg;
        root_mean_square(&(0..2000).map(error).collect::<Vec<_>>())
    };
    assert_near(scatter(Level::Novice), 0.196, 0.01);
    assert_near(scatter(Level::Machine), 0.03, 0.002);
}
