//! The rules of `docs/architecture.md` that the compiler does not keep, checked on the source text.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// Each may import only from the layers before it, and not from its own neighbours.
const CORE_LAYERS: &[&[&str]] = &[
    &["table"],
    &["physics"],
    &["rules"],
    &["game"],
    &["ai", "training"],
    &["career", "picture"],
    &["storage"],
    &["net"],
    &["cli", "gui"],
];
const GUI_LAYERS: &[&[&str]] = &[
    &["state"],
    &["schedule"],
    &["platform", "theme"],
    &["table"],
    &["cue", "pages"],
    &["play", "practice"],
    &["replay", "lab"],
    &["career", "online"],
    &["occasion"],
    &["screens"],
];

/// Each source file under a folder or of that name, without its tests and comments.
fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    if path.file_stem().is_some_and(|stem| stem == "tests" || stem == "testing") {
        return Vec::new();
    }
    if let Ok(entries) = fs::read_dir(path) {
        return entries.flat_map(|entry| sources(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path.with_extension("rs")).unwrap().replace("\r\n", "\n");
    let code = text
        .split("#[cfg(test)]\nmod tests {")
        .next()
        .unwrap()
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    vec![(path.to_owned(), code.collect::<Vec<_>>().join("\n"))]
}

fn src(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path)
}

/// The first names in the paths or `{…}` lists that follow each use of a prefix such as `crate::`.
fn names_after(prefix: &str, code: &str) -> Vec<String> {
    let mut names = Vec::new();
    for rest in code.split(prefix).skip(1) {
        let name_at =
            |at: usize| rest[at..].trim_start().chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect();
        names.push(name_at(0));
        let mut depth = 0;
        for (at, c) in rest.char_indices().take_while(|_| rest.starts_with('{')) {
            depth += i32::from(c == '{') - i32::from(c == '}');
            match (depth, c) {
                (0, _) => break,
                (1, '{' | ',') => names.push(name_at(at + 1)),
                _ => {}
            }
        }
    }
    names
}

fn assert_layered(folder: &str, layers: &[&[&str]], prefix: &str) {
    for (level, &module) in
        layers.iter().enumerate().flat_map(|(level, layer)| layer.iter().map(move |module| (level, module)))
    {
        let root = src(folder).join(module);
        for (path, code) in sources(&root) {
            let mut imports = names_after(prefix, &code);
            if path == root || path == root.join("mod.rs") {
                imports.extend(names_after("super::", &code));
            }
            let upward = layers[level..]
                .concat()
                .into_iter()
                .find(|&other| other != module && imports.iter().any(|name| name == other));
            assert_eq!(upward, None, "{} imports it", path.display());
        }
    }
}

#[test]
fn imports_point_one_way() {
    assert_eq!(names_after("crate::", "use crate::{a::{b, c}, d}; crate::e()"), ["", "a", "d", "e"]);
    assert_layered("", CORE_LAYERS, "crate::");
    assert_layered("gui", GUI_LAYERS, "gui::");
}

fn assert_only_in(homes: &[&str], words: &[&str]) {
    for (path, code) in
        sources(&src("")).into_iter().filter(|(path, _)| !homes.iter().any(|home| path.starts_with(src(home))))
    {
        assert_eq!(words.iter().find(|&word| code.contains(word)), None, "in {}", path.display());
    }
}

#[test]
fn only_the_platform_layer_the_network_and_the_command_line_touch_files_clocks_and_threads() {
    assert_only_in(
        &["platform", "net", "cli"],
        &["fs::", "File::open", "Instant::", "SystemTime", "thread::spawn", ".exists()", ".is_file()"],
    );
}

#[test]
fn nothing_outside_a_games_folder_asks_which_game_it_is() {
    assert_only_in(
        &["rules/games"],
        &["== Variant::", "!= Variant::", "Variant::Billiards", "Variant::EightBall", "Variant::NineBall"],
    );
    assert_only_in(&["table"], &["TableKind::Snooker", "TableKind::Pool"]);
}

#[test]
fn only_the_window_names_bevy_and_never_its_double_precision_vectors() {
    assert_only_in(&["gui"], &["bevy", "egui"]);
    assert_only_in(&[], &["math::DVec"]);
}
