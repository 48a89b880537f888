//! A shot as a link that holds all of it. `docs/sharing.md` gives the format.

mod patch;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use glam::DVec2;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    game::PhysicsChange,
    is_default,
    physics::{Ball, Physics, Scene, Stroke, check_balls},
    table::{Table, TableSpec},
    training::Shot,
};

/// Where links point unless they are given a site: this machine, as `screwback serve` listens by default.
pub(crate) const OWN_SITE: &str = "http://127.0.0.1:4147/";

const VERSION: u32 = 1;
/// Browsers and chat programs can be trusted with this much.
pub(crate) const MOST_CHARS: usize = 8000;
const MOST_BALLS: usize = 64;
/// A place on this grid takes four bytes rather than sixteen.
const STEPS_PER_METRE: f64 = 10_000.0;
/// A ball's first byte has this bit if its place is off the grid, and this code if its id is not one of [`IDS`].
const OFF_GRID: u8 = 0x80;
const OTHER_ID: u8 = 0x7F;
const MANGLED: &str = "the link is cut short or changed: ask for it again, and copy all of it";

/// Links name balls by their place in this list, and tables and physics by how they differ from the next. So both may
/// only ever be added to, even when the game's own presets change.
const IDS: &str = "cue white spot yellow green brown blue pink black red 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 \
    red1 red2 red3 red4 red5 red6 red7 red8 red9 red10 red11 red12 red13 red14 red15 \
    yellow1 yellow2 yellow3 yellow4 yellow5 yellow6 yellow7";
static BASES: LazyLock<Vec<Value>> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../assets/link-bases.json")).expect("it is built in"));

/// All that is not a ball's place or the stroke. It is written as a patch to one of the [`BASES`].
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Setting {
    table: TableSpec,
    physics: Physics,
    /// Those of the balls whose code is [`OTHER_ID`].
    #[serde(default, skip_serializing_if = "is_default")]
    ids: Vec<String>,
    /// The index, radius and mass of each ball that is not the table's own.
    #[serde(default, skip_serializing_if = "is_default")]
    sizes: Vec<(usize, f64, f64)>,
    /// Each a time, and a patch to the physics.
    #[serde(default, skip_serializing_if = "is_default")]
    changes: Vec<(f64, Value)>,
    #[serde(default, skip_serializing_if = "is_default")]
    until: Option<f64>,
}

/// A link that opens at a site. The desktop game takes no notice of which.
pub(crate) fn shot_link(site: &str, shot: &Shot) -> Result<String, String> {
    if shot.scene().balls.len() > MOST_BALLS {
        return Err(format!("a link holds at most {MOST_BALLS} balls"));
    }
    let mut bytes = write(&with_bystanders_on_grid(shot));
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    // So that the link ends in a letter: chat programs leave a last hyphen or underscore off.
    bytes.push(0);
    let link = format!("{site}#s{VERSION}-{}", BASE64_URL_SAFE_NO_PAD.encode(bytes));
    if link.len() > MOST_CHARS {
        return Err(format!(
            "the link would be over {MOST_CHARS} characters, since so much was changed during the shot"
        ));
    }
    Ok(link)
}

/// Reads what follows `#s` in a link.
pub(super) fn read_shot(fragment: &str) -> Result<Shot, String> {
    if fragment.len() > 2 * MOST_CHARS {
        return Err(format!("a link is at most {MOST_CHARS} characters"));
    }
    // Mail breaks long lines and quotes them, and Markdown escapes an underscore.
    let joined = fragment.replace(|c: char| c.is_whitespace() || "\\>\u{ad}\u{200b}".contains(c), "");
    let (version, rest) = joined.split_once('-').ok_or(MANGLED)?;
    match version.parse() {
        Ok(VERSION) => {}
        Ok(later) if later > VERSION => return Err("the link comes from a newer Screwback: update this one".into()),
        _ => return Err(MANGLED.into()),
    }
    let code = rest.split(|c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c)).next().unwrap_or_default();
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(code).map_err(|_| MANGLED)?;
    match bytes.split_last_chunk() {
        Some((body, &[a, b, c, d, 0])) if crc32fast::hash(body) == u32::from_le_bytes([a, b, c, d]) => {
            read(body).map_err(|cause| format!("the link is not a shot that can be played: {cause}"))
        }
        _ => Err(MANGLED.into()),
    }
}

/// Moves the balls that the shot never touches on to the grid, if that leaves every event as it was.
fn with_bystanders_on_grid(shot: &Shot) -> Shot {
    let (outcome, mut scene) = (shot.outcome(), shot.scene().clone());
    for ball in (0..scene.balls.len()).filter(|&ball| ball != shot.stroke().0) {
        let place = scene.balls[ball].position;
        if outcome.ball(ball).position == place {
            scene.balls[ball].position = from_grid(to_grid(place));
            if check_balls(&scene.table, &scene.balls).is_err() {
                scene.balls[ball].position = place;
            }
        }
    }
    let moved = Shot::new(&scene, shot.changes().to_vec());
    moved.filter(|moved| moved.outcome().events() == outcome.events()).unwrap_or_else(|| shot.clone())
}

fn to_grid(place: DVec2) -> [i16; 2] {
    (place * STEPS_PER_METRE).round().to_array().map(|steps| steps as i16)
}

fn from_grid(steps: [i16; 2]) -> DVec2 {
    DVec2::from(steps.map(f64::from)) / STEPS_PER_METRE
}

fn write(shot: &Shot) -> Vec<u8> {
    let (scene, (struck, Stroke { aim_deg, speed, tip, elevation_deg })) = (shot.scene(), shot.stroke());
    let physics = json!(scene.physics);
    let mut setting = Setting {
        table: *scene.table.spec(),
        physics: scene.physics,
        ids: Vec::new(),
        sizes: Vec::new(),
        changes: shot
            .changes()
            .iter()
            .map(|each| (each.time, patch::between(&physics, &json!(each.physics))))
            .collect(),
        until: Some(scene.until).filter(|&until| until != Scene::DEFAULT_UNTIL),
    };
    let mut bytes = vec![0, scene.balls.len() as u8, struck as u8];
    bytes.extend([aim_deg, speed, tip.x, tip.y, elevation_deg].into_iter().flat_map(f64::to_le_bytes));
    for (index, (id, ball)) in scene.ids.iter().zip(&scene.balls).enumerate() {
        let code = IDS.split(' ').position(|known| known == id).map_or(OTHER_ID, |code| code as u8);
        setting.ids.extend((code == OTHER_ID).then(|| id.clone()));
        let size = (ball.radius, ball.mass);
        setting.sizes.extend((size != scene.table.ball_with_id(id)).then_some((index, size.0, size.1)));
        if from_grid(to_grid(ball.position)) == ball.position {
            bytes.extend([code].into_iter().chain(to_grid(ball.position).into_iter().flat_map(i16::to_le_bytes)));
        } else {
            bytes.extend(
                [code | OFF_GRID].into_iter().chain(ball.position.to_array().into_iter().flat_map(f64::to_le_bytes)),
            );
        }
    }
    let patches = BASES.iter().map(|base| patch::between(base, &json!(setting)).to_string());
    let (base, patch) = (0..).zip(patches).min_by_key(|(_, patch)| patch.len()).expect("there are bases");
    bytes[0] = base;
    bytes.extend(patch.bytes());
    bytes
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], String> {
    let (first, rest) = bytes.split_first_chunk().ok_or("it ends too soon")?;
    *bytes = rest;
    Ok(*first)
}

fn take_number(bytes: &mut &[u8]) -> Result<f64, String> {
    take(bytes).map(f64::from_le_bytes)
}

fn read(mut bytes: &[u8]) -> Result<Shot, Box<dyn std::error::Error>> {
    const UNKNOWN: &str = "it may come from a newer Screwback";
    let bytes = &mut bytes;
    let [base, count, struck] = take(bytes)?.map(usize::from);
    let stroke = Stroke::new(take_number(bytes)?, take_number(bytes)?)
        .with_tip(take_number(bytes)?, take_number(bytes)?)
        .with_elevation(take_number(bytes)?);
    let mut places = Vec::new();
    for _ in 0..count {
        let [code] = take(bytes)?;
        let place = if code & OFF_GRID == 0 {
            from_grid([take(bytes)?, take(bytes)?].map(i16::from_le_bytes))
        } else {
            DVec2::new(take_number(bytes)?, take_number(bytes)?)
        };
        places.push((code & !OFF_GRID, place));
    }
    let setting = patch::applied(BASES.get(base).ok_or(UNKNOWN)?, &serde_json::from_slice(bytes)?);
    let Setting { table, physics, ids, sizes, changes, until } = serde_json::from_value(setting)?;

    let (table, mut other_ids, mut balls) = (Table::new(table)?, ids.iter().map(String::as_str), Vec::new());
    for (code, place) in places {
        let id = if code == OTHER_ID { other_ids.next() } else { IDS.split(' ').nth(code.into()) }.ok_or(UNKNOWN)?;
        balls.push((id, Ball::with_id(&table, id, place)));
    }
    for (index, radius, mass) in sizes {
        let (_, ball) = balls.get_mut(index).ok_or("a size is for no ball")?;
        (ball.radius, ball.mass) = (radius, mass);
    }
    let struck = balls.get(struck).ok_or("the stroke is on no ball")?.0;
    let scene = Scene::new(table, balls)?.with_physics(physics)?.with_stroke(struck, stroke)?;
    let changes = changes.into_iter().map(|(time, patch)| {
        serde_json::from_value(patch::applied(&json!(physics), &patch)).map(|physics| PhysicsChange { time, physics })
    });
    let shot = Shot::new(&scene.with_until(until.unwrap_or(Scene::DEFAULT_UNTIL))?, changes.collect::<Result<_, _>>()?);
    Ok(shot.ok_or("it needs cushions, and changes of physics that are in range and in order")?)
}
