//! The built-in Fluent files, and formatting a message from them.

use std::{
    collections::HashMap,
    sync::{LazyLock, Mutex, PoisonError},
};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use include_dir::{Dir, File, include_dir};

use super::Language;

type Bundle = FluentBundle<FluentResource>;

static ENGLISH_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales/en");
static ENGLISH: LazyLock<Bundle> = LazyLock::new(english);

#[cfg(test)]
static PSEUDO: LazyLock<Bundle> = LazyLock::new(|| {
    let mut bundle = english();
    bundle.set_transform(Some(|text| text.chars().map(accented).collect()));
    bundle
});

#[cfg(test)]
fn accented(letter: char) -> char {
    const ACCENTED: &str = "áƀçđéƒğĥíĵķłɱñóþɋŕšŧúʋŵẋýžÁƁÇĐÉƑĞĤÍĴĶŁṀÑÓÞɊŔŠŦÚƲŴẊÝŽ";
    let mut pairs = ('a'..='z').chain('A'..='Z').zip(ACCENTED.chars());
    pairs.find(|&(plain, _)| plain == letter).map_or(letter, |(_, accented)| accented)
}

pub(super) fn english_files() -> Vec<&'static File<'static>> {
    ENGLISH_FILES.files().chain(ENGLISH_FILES.dirs().flat_map(Dir::files)).collect()
}

fn english() -> Bundle {
    const TESTED: &str = "the catalogue is tested";
    let mut bundle = Bundle::new_concurrent(vec!["en".parse::<unic_langid::LanguageIdentifier>().expect(TESTED)]);
    // The marks that isolate each argument would end up in files, terminals and public strings.
    bundle.set_use_isolating(false);
    bundle.add_function("CAPITALIZE", capitalize).expect(TESTED);
    for file in english_files() {
        let source = file.contents_utf8().expect(TESTED).to_owned();
        let resource = FluentResource::try_new(source).map_err(|(_, errors)| errors).expect(TESTED);
        bundle.add_resource(resource).expect(TESTED);
    }
    bundle
}

/// `CAPITALIZE($name)` in a message: for a name, such as a ball's, that begins a sentence.
fn capitalize<'a>(arguments: &[FluentValue<'a>], _options: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(words)] = arguments else { return FluentValue::Error };
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect::<String>().into()
}

/// A message in words. One that is missing shows as its id, so that a slip never stops a game.
pub(super) fn format(language: Language, id: &str, arguments: &FluentArgs) -> String {
    let bundle: &Bundle = match language {
        Language::English => &ENGLISH,
        #[cfg(test)]
        Language::Pseudo => &PSEUDO,
    };
    let mut errors = Vec::new();
    let pattern = bundle.get_message(id).and_then(|message| message.value());
    let words = pattern.map(|pattern| bundle.format_pattern(pattern, Some(arguments), &mut errors).into_owned());
    #[cfg(test)]
    assert!(words.is_some() && errors.is_empty(), "the message {id} is missing or wrong: {errors:?}");
    words.unwrap_or_else(|| id.to_owned())
}

/// A message without arguments. Each is formatted once and kept.
pub(super) fn static_english(id: &'static str) -> &'static str {
    static KEPT: LazyLock<Mutex<HashMap<&str, &str>>> = LazyLock::new(Mutex::default);
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    kept.entry(id).or_insert_with(|| format(Language::English, id, &FluentArgs::new()).leak())
}

#[cfg(feature = "net")]
pub(super) fn is_plain_message(id: &str) -> bool {
    let Some(pattern) = ENGLISH.get_message(id).and_then(|message| message.value()) else { return false };
    let mut errors = Vec::new();
    ENGLISH.format_pattern(pattern, None, &mut errors);
    errors.is_empty()
}
