//! The scene format: what it reads, writes and refuses.

use screwback::{
    physics::{Physics, SetupError, Simulation},
    storage::parse_scenes,
    table::Table,
};

use crate::support::*;

/// Runs a file through `simulate` and returns its exit status and both outputs.
fn simulate(bytes: &[u8]) -> (Option<i32>, String, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("shot.json");
    std::fs::write(&path, bytes).unwrap();
    let output = screwback().arg("simulate").arg(path).output().unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn fixture_text() -> String {
    std::fs::read_to_string(fixture("scene-v1.json")).unwrap()
}

#[track_caller]
fn assert_refused(text: &str, mentions: &[&str]) {
    let (status, out, message) = simulate(text.as_bytes());
    assert_eq!((status, out.as_str()), (Some(2), ""), "{message}");
    for word in ["shot.json"].iter().chain(mentions) {
        assert!(message.contains(word), "{message:?} does not mention {word:?}");
    }
}

#[test]
fn a_version_1_scene_opens_whole() {
    let scene = &fixture_scenes("scene-v1.json")[0];
    assert_eq!((scene.name(), scene.ids()), (Some("stun on the blue"), &["cue", "blue", "big"].map(String::from)[..]));
    let start = scene.start();
    let (physics, big) = (start.physics(), start.ball(2));
    assert_eq!((physics.ball_restitution, physics.roll_friction, physics.ball_friction), (0.9, 0.01, [0.01, 0.1, 1.0]));
    assert_eq!((big.radius, big.mass, big.velocity.x, big.spin.z), (0.04, 0.5, 0.1, 3.0));
    assert!(start.ball(0).velocity.x > 2.0 && start.ball(0).spin.y < 0.0);
    assert_eq!(scene.run().unwrap().time(), 4.0);
}

#[test]
fn a_scene_written_reads_back_the_same() {
    for scene in [fixture_scenes("scene-v1.json"), fixture_scenes("hard.jsonl")].concat() {
        assert_eq!(parse_scenes(&scene.to_json()).unwrap(), [scene]);
    }
}

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    let clean = fixture_text();
    let expected = simulate(clean.as_bytes());
    assert_eq!(expected.0, Some(0));
    let utf16: Vec<u8> = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let shouted = clean.replace("\"table\": \"snooker\"", "\"Table\": \"SNOOKER\"").replace("\"pos\"", "\"POS\"");
    for bytes in
        [format!("\u{feff}{clean}").into_bytes(), clean.replace('\n', "\r\n").into_bytes(), utf16, shouted.into_bytes()]
    {
        assert_eq!(simulate(&bytes), expected);
    }
}

#[test]
fn broken_json_is_refused() {
    assert_refused("", &["empty"]);
    assert_refused(" \n", &["empty"]);
    assert_refused("[]", &["line 1", "object"]);
    assert_refused(&fixture_text()[..200], &["cut off", "line "]);
    assert_refused(&format!("{{\"goal\": {}", "[".repeat(100_000)), &["nested too deeply"]);
    assert_refused(&format!("{}\n{{\"table\": pool}}", fixture_text().replace('\n', "")), &["line 2", "table"]);
}

#[test]
fn each_bad_value_is_named_with_its_place_and_ball() {
    let cases: [(&str, &str, &[&str]); 20] = [
        ("\"until\"", "\"outfield\"", &["unknown key `outfield`"]),
        ("\"version\": 1", "\"version\": 2, \"new\": 0", &["line 2", "version", "newer"]),
        ("\"until\"", "\"untill\"", &["untill", "unknown key"]),
        ("\"until\": 4", "\"until\": 4, \"UNTIL\": 5", &["twice"]),
        ("\"until\": 4", "\"until\": -1", &["until"]),
        ("\"snooker\"", "\"bagatelle\"", &["line 4", "table", "bagatelle"]),
        ("\"snooker\"", "{\"box\": [0, 1]}", &["table.box"]),
        ("\"pool\"", "\"ice\"", &["physics.preset", "ice"]),
        ("0.9,", "1.5,", &["line 5", "physics.ball_restitution", "1.5", "0 to 1"]),
        ("\"ball_restitution\"", "\"bounce\"", &["physics.bounce"]),
        ("\"mass\": 0.5", "\"mass\": 0", &["line 9", "balls[2].mass", "\"big\""]),
        ("\"mass\": 0.5", "\"mass\": \"heavy\"", &["balls[2].mass", "\"big\"", "a number"]),
        ("\"mass\": 0.5", "\"mass\": 1e999", &["balls[2].mass"]),
        ("\"radius\": 0.04", "\"radius\": 0.21", &["balls[2].radius", "\"big\""]),
        ("[0.1, 0]", "[201, 0]", &["balls[2].vel", "\"big\""]),
        ("\"id\": \"big\"", "\"id\": \"blue\"", &["balls[2].id", "duplicate", "\"blue\""]),
        ("[1, 0.5]", "[0.05, 0]", &["balls[2].pos", "\"big\"", "overlaps", "\"blue\""]),
        ("[1, 0.5]", "[1, 0.88]", &["balls[2].pos", "\"big\"", "off the table"]),
        ("\"ball\": \"cue\"", "\"ball\": \"white\"", &["stroke.ball", "\"white\""]),
        ("[0, -0.2]", "[0.4, -0.4]", &["stroke.tip", "miscue", "\"cue\""]),
    ];
    for (from, to, mentions) in cases {
        assert_refused(&fixture_text().replacen(from, to, 1), mentions);
    }
}

#[test]
fn too_many_balls_are_refused() {
    let balls: Vec<String> = (0..20_001).map(|index| format!(r#"{{"id": "{index}", "pos": [{index}, 0]}}"#)).collect();
    assert_refused(&format!(r#"{{"table": "open", "balls": [{}]}}"#, balls.join(",")), &["balls", "20000"]);
}

#[test]
fn a_scene_beyond_the_event_limit_is_an_error() {
    let rattle = r#"{"name": "rattle", "table": {"box": [0.053, 1]}, "physics": {"preset": "ideal"},
        "balls": [{"id": "a", "pos": [0, 0], "vel": [200, 0]}]}"#;
    assert_refused(rattle, &["rattle", "10000000 events", "until"]);
    let wedged = r#"{"table": {"box": [0.0525, 1]}, "balls": [{"id": "a", "pos": [0, 0], "vel": [1, 0]}]}"#;
    assert_refused(wedged, &["scene 1", "wedged"]);
}

#[test]
fn an_overlap_in_a_distant_crowd_is_found() {
    let ball = |id: u32, place: u32| {
        let [x, y] = [place % 140, place / 140].map(|step| 1e6 - 0.011 * f64::from(step));
        format!(r#"{{"id": "{id}", "pos": [{x}, {y}], "radius": 0.005}}"#)
    };
    let balls: Vec<String> = (0..20_000).map(|id| ball(id, id % 19_999)).collect();
    let scene = format!(r#"{{"table": "open", "balls": [{}]}}"#, balls.join(","));
    assert_refused(&scene, &["balls[19999].pos", "overlaps ball \"0\""]);
}

#[test]
fn the_library_refuses_the_boxes_that_a_scene_does() {
    for length in [f64::INFINITY, f64::NAN, -1.0, 2e6] {
        let refusal = Simulation::new(&Table::boxed(length, 1.0), Physics::IDEAL, &[]).unwrap_err();
        assert!(matches!(refusal, SetupError::OutOfRange { quantity: "length", .. }), "{refusal}");
    }
}

#[test]
fn a_scene_past_the_size_limit_is_refused_before_it_is_all_read() {
    let ball = r#"{"id":"a","pos":[0,0]},"#;
    let endless = format!(r#"{{"table":"snooker","balls":[{}"#, ball.repeat(100_000));
    let error = screwback::storage::parse_scenes(&endless).unwrap_err().to_string();
    assert!(error.contains("balls: is too large: the limit is 20000 balls"), "{error}");

    let ball = |index: u32| {
        format!(r#"{{"id":"{index}","pos":[{index},0],"vel":[0,1],"spin":[0,0,1],"radius":0.1,"mass":1}}"#)
    };
    let largest = format!(r#"{{"table":"open","balls":[{}]}}"#, (0..20_000).map(ball).collect::<Vec<_>>().join(","));
    assert_eq!(screwback::storage::parse_scenes(&largest).unwrap()[0].ids().len(), 20_000);
}

#[test]
fn a_long_file_of_scenes_is_run_a_part_at_a_time() {
    let scenes = r#"{"table":"open","balls":[]}"#.repeat(50_001) + "{";
    let output = assert_cmd::cargo::cargo_bin_cmd!().args(["simulate", "-"]).write_stdin(scenes).output().unwrap();
    assert_eq!((output.stdout.iter().filter(|&&byte| byte == b'\n').count(), output.status.code()), (50_000, Some(2)));
}
