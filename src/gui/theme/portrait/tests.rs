use super::*;

const LEVELS: [&str; 6] = ["novice", "club", "county", "pro", "champion", "machine"];

fn roster() -> Vec<String> {
    #[derive(Deserialize)]
    struct Character {
        name: String,
    }
    let roster: Vec<Character> = serde_json::from_str(include_str!("../../../../assets/characters.json")).unwrap();
    roster.into_iter().map(|character| character.name).collect()
}

fn everyone() -> Vec<(String, Portrait)> {
    let characters = roster().into_iter().map(|name| (name.clone(), Portrait::of_character(&name).unwrap()));
    let levels = LEVELS.map(|id| (id.to_owned(), Portrait::of_level(id).unwrap()));
    let silhouettes = (0..SILHOUETTE_WALLS.len()).map(|tint| (format!("tint {tint}"), Portrait::silhouette(tint)));
    characters.chain(levels).chain(Portrait::choices().iter().cloned()).chain(silhouettes).collect()
}

/// The share of pixels in which some channel differs by a tenth of its range, which is plain to see.
fn share_unlike(one: &Pixmap, other: &Pixmap) -> f32 {
    let pairs = one.data().chunks(4).zip(other.data().chunks(4));
    let unlike = pairs.filter(|(one, other)| one.iter().zip(*other).any(|(one, other)| one.abs_diff(*other) > 25));
    unlike.count() as f32 / one.pixels().len() as f32
}

#[test]
fn every_character_has_a_portrait_and_none_is_left_over() {
    let mut names = roster();
    names.sort();
    assert_eq!(CATALOGUE.characters.keys().cloned().collect::<Vec<_>>(), names);
    assert_eq!(Portrait::of_character("Nobody"), None);
}

#[test]
fn every_level_has_a_portrait() {
    assert!(LEVELS.iter().all(|id| Portrait::of_level(id).is_some()));
    assert_eq!(Portrait::of_level("wizard"), None);
}

#[test]
fn the_ids_that_settings_store_do_not_change() {
    let ids: Vec<_> = Portrait::choices().iter().map(|(id, _)| id.clone()).collect();
    assert_eq!(ids, (1..=24).map(|number| format!("p{number:02}")).collect::<Vec<_>>());
}

#[test]
fn no_two_are_alike_at_forty_pixels() {
    let pictures: Vec<_> = everyone().into_iter().map(|(name, portrait)| (name, portrait.draw(40))).collect();
    let mut alike = Vec::new();
    for (index, (name, picture)) in pictures.iter().enumerate() {
        for (other_name, other) in &pictures[..index] {
            let share = share_unlike(picture, other);
            if share < 0.3 {
                alike.push(format!("{name} and {other_name} differ in only {share} of their pixels"));
            }
        }
    }
    assert!(alike.is_empty(), "{alike:#?}");
}

#[test]
fn a_picture_is_an_opaque_square_of_any_size() {
    for portrait in [Portrait::choices()[0].1, Portrait::of_level("machine").unwrap(), Portrait::silhouette(usize::MAX)]
    {
        for pixels in [0, 1, 39, SMALL, SMALL + 1, 160] {
            let picture = portrait.draw(pixels);
            assert_eq!([picture.width(), picture.height()], [pixels.max(1); 2]);
            assert!(picture.pixels().iter().all(|pixel| pixel.is_opaque()));
        }
    }
}
