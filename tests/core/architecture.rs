//! The rules of `docs/architecture.md` that the compiler does not keep, checked on the source text.

use std::{
    collections::{BTreeMap, BTreeSet},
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
    &["career", "picture", "review"],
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
    &["replay", "lab", "review"],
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

/// Folders whose files, and inner folders, must not import one another in a circle.
const ACYCLIC_FOLDERS: &[&str] = &[
    "ai",
    "ai/evaluator",
    "ai/generate",
    "ai/study",
    "review",
    "gui",
    "gui/career",
    "gui/cue",
    "gui/lab",
    "gui/occasion",
    "gui/online",
    "gui/pages",
    "gui/platform",
    "gui/play",
    "gui/practice",
    "gui/replay",
    "gui/review",
    "gui/screens",
    "gui/table",
];
/// Stands for what a folder's `mod.rs` itself defines.
const ROOT: &str = "mod";

type Imports = BTreeMap<String, BTreeSet<String>>;

fn identifiers(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

fn defines(code: &str, name: &str) -> bool {
    const KEYWORDS: [&str; 7] = ["const", "enum", "fn", "static", "struct", "trait", "type"];
    identifiers(code).zip(identifiers(code).skip(1)).any(|(keyword, word)| KEYWORDS.contains(&keyword) && word == name)
}

/// Which of a folder's modules each of them imports. `files` are its sources, by their paths within it. A name that
/// `mod.rs` only passes on counts as an import of the module that it comes from.
fn imports_within(folder_name: &str, files: &[(PathBuf, String)]) -> Imports {
    let module_of =
        |path: &Path| Path::new(path.iter().next().unwrap()).file_stem().unwrap().to_str().unwrap().to_owned();
    let modules: BTreeSet<String> = files.iter().map(|(path, _)| module_of(path)).collect();
    let root_code = &files.iter().find(|(path, _)| path == Path::new("mod.rs")).expect("the folder has a mod.rs").1;

    let mut homes: BTreeMap<&str, &str> = modules.iter().map(|module| (&**module, &**module)).collect();
    let mut root_body = String::new();
    for statement in root_code.split_inclusive(';') {
        let Some((_, path)) = statement.split_once("use ").filter(|(before, _)| !before.contains('{')) else {
            root_body += statement;
            continue;
        };
        let mut home = None;
        for word in identifiers(path).take_while(|word| !["crate", "super"].contains(word)) {
            if modules.contains(word) {
                home = Some(word);
            } else if let Some(home) = home {
                homes.entry(word).or_insert(home);
            }
        }
    }

    let mut imports = Imports::new();
    let used_by_root = homes.iter().filter(|(name, home)| match name == home {
        true => root_body.contains(&format!("{name}::")),
        false => identifiers(&root_body).any(|word| word == **name),
    });
    imports.insert(ROOT.to_owned(), used_by_root.map(|(_, home)| (*home).to_owned()).collect());
    for (path, code) in files.iter().filter(|(path, _)| module_of(path) != ROOT) {
        let depth = path.iter().count() - usize::from(path.ends_with("mod.rs"));
        let names = [names_after(&"super::".repeat(depth), code), names_after(&format!("{folder_name}::"), code)];
        let module = module_of(path);
        for name in names.concat().iter().filter(|name| !["", "super"].contains(&name.as_str())) {
            let home = homes.get(name.as_str()).copied();
            let is_roots_own = defines(&root_body, name);
            if let Some(home) = home.or(is_roots_own.then_some(ROOT)).filter(|&home| home != module) {
                imports.entry(module.clone()).or_default().insert(home.to_owned());
            }
        }
    }
    imports
}

/// Strips away the modules that import nothing, or that nothing imports, until only circles are left.
fn circles(mut imports: Imports) -> Imports {
    loop {
        let before = imports.clone();
        imports.retain(|module, used| {
            used.retain(|other| before.contains_key(other));
            !used.is_empty() && before.values().any(|others| others.contains(module))
        });
        if imports == before {
            return imports;
        }
    }
}

#[test]
fn a_circle_is_found_however_its_imports_are_written() {
    let in_circles = |files: &[(&str, &str)]| {
        let files: Vec<_> = files.iter().map(|&(path, code)| (path.into(), code.to_owned())).collect();
        circles(imports_within("shop", &files)).into_keys().collect::<Vec<_>>()
    };
    let root = ("mod.rs", "mod a; mod b; pub use self::{a::Apple, b::Bun}; pub struct Till; fn open() { b::bake(); }");
    let a_uses_b = ("a.rs", "use super::b::Bun;");
    assert!(in_circles(&[root, a_uses_b, ("b.rs", "use crate::other::Apple;")]).is_empty());
    for b_uses_a in [
        ("b.rs", "use super::a::Apple;"),
        ("b.rs", "use super::{Apple, Bun};"),
        ("b.rs", "use crate::shop::Apple;"),
        ("b/mod.rs", "use super::Apple;"),
        ("b/inner.rs", "use super::super::a;"),
    ] {
        assert_eq!(in_circles(&[root, a_uses_b, b_uses_a]), ["a", "b"], "{b_uses_a:?}");
    }
    assert_eq!(in_circles(&[root, a_uses_b, ("b.rs", "use super::Till;")]), ["b", "mod"]);
}

#[test]
fn the_files_of_a_folder_do_not_import_each_other_in_a_circle() {
    for folder in ACYCLIC_FOLDERS {
        let root = src(folder);
        let within = |(path, code): (PathBuf, String)| (path.strip_prefix(&root).unwrap().to_owned(), code);
        let files: Vec<_> = sources(&root).into_iter().map(within).collect();
        let imports = imports_within(folder.rsplit('/').next().unwrap(), &files);
        assert_eq!(circles(imports), Imports::new(), "in {folder}");
    }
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
        // The migration mends what one game wrote in old files.
        &["rules/games", "storage/migration"],
        &["== Variant::", "!= Variant::", "Variant::Billiards", "Variant::EightBall", "Variant::NineBall"],
    );
    assert_only_in(&["table"], &["TableKind::Snooker", "TableKind::Pool"]);
}

#[test]
fn only_the_window_names_bevy_and_never_its_double_precision_vectors() {
    assert_only_in(&["gui"], &["bevy", "egui"]);
    assert_only_in(&[], &["math::DVec"]);
}

#[test]
fn only_its_owners_feature_can_tell_which_kind_a_match_is() {
    assert_only_in(
        &["gui/career", "gui/online", "gui/play"],
        &["MatchOwner", "owned_by::", ".owner::", ".owner_mut::"],
    );
}
