//! A shot as a link that holds all of it, and finding such a link in a message. `docs/sharing.md` gives the format.

mod bytes;
mod patch;
#[cfg(test)]
mod tests;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};

use self::bytes::MAX_BALLS;
use super::message::{joined, unescaped};
use crate::{
    i18n::{Text, text},
    training::Shot,
};

/// Stands for the site in a link that has none. Without it a shell would take the link for a comment, and chat for a tag.
pub(crate) const NO_SITE: &str = "screwback:";

const VERSION: u8 = 2;
/// Browsers and chat programs can be trusted with this much.
pub(crate) const MAX_LINK_CHARS: usize = 8000;
/// No more of a text than this is taken to be a link. It leaves room for escapes.
const MAX_CODE_CHARS: usize = 2 * MAX_LINK_CHARS;
/// The stroke alone takes this many.
const MIN_CODE_CHARS: usize = 54;
/// Only the first few things in a text that look like links are tried.
const MAX_CANDIDATES: usize = 8;
/// A file of up to this size that does not start as a scene does may be a message with a link in it.
const MAX_MESSAGE_BYTES: usize = 1 << 20;

/// A link that opens at a site. The desktop game takes no notice of which.
pub(crate) fn shot_link(site: &str, shot: &Shot) -> Result<String, Text> {
    if shot.scene().balls.len() > MAX_BALLS {
        return Err(text!("shot-link-too-many-balls", max = MAX_BALLS));
    }
    let shot = bytes::with_bystanders_on_grid(shot.clone().with_known_ending());
    let body = bytes::write(&shot, shot.ending().expect("it has just been given one"));
    let link = format!("{site}#s{VERSION}-{}", encode(body));
    if link.len() > MAX_LINK_CHARS {
        return Err(text!("shot-link-would-be-too-long", max = MAX_LINK_CHARS));
    }
    Ok(link)
}

fn encode(mut bytes: Vec<u8>) -> String {
    bytes.extend(checksum(VERSION, &bytes));
    // So that the link ends in a letter: chat programs leave a last hyphen or underscore off.
    bytes.push(0);
    BASE64_URL_SAFE_NO_PAD.encode(bytes)
}

/// From version 2 on it covers the version too, so that a changed digit never has a link read in the wrong format.
fn checksum(version: u8, body: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    if version >= 2 {
        hasher.update(&[version]);
    }
    hasher.update(body);
    hasher.finalize().to_le_bytes()
}

/// Reads the first sound link to a shot in a text. There is no result if nothing in it looks like one.
pub(crate) fn find_shot(text: &str) -> Option<Result<Shot, Text>> {
    let joined = joined(text);
    let mut results = candidates(&joined).take(MAX_CANDIDATES).map(|(version, code)| read_shot(version, code));
    let first = results.next()?;
    if unescaped(text).split_whitespace().any(|word| word.len() > MAX_CODE_CHARS) {
        return Some(Err(text!("shot-link-too-long", max = MAX_LINK_CHARS)));
    }
    Some(first.or_else(|error| results.find_map(Result::ok).ok_or(error)))
}

/// A link that is cut very short counts only at the start of the text, since `final #s1-2.json` is a file's name.
pub(super) fn has_shot_link(text: &str) -> bool {
    candidates(&joined(text)).any(|(_, code)| code.len() >= MIN_CODE_CHARS || text.starts_with('#'))
}

/// Whether a file's text is a saved message with a link to a shot in it.
pub(crate) fn is_message_with_shot(text: &str) -> bool {
    text.len() <= MAX_MESSAGE_BYTES && !text.trim_start().starts_with('{') && has_shot_link(text)
}

pub(super) fn damaged() -> Text {
    text!("shot-link-damaged")
}

/// The version and the code of each `#s<version>-<code>`. Words that follow a link run on into its code.
fn candidates(joined: &str) -> impl Iterator<Item = (u32, &str)> {
    joined.split('#').skip(1).filter_map(|fragment| {
        let (version, rest) = fragment.strip_prefix(['s', 'S'])?.split_once('-')?;
        let code = rest.split(|c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c)).next()?;
        Some((version.parse().ok()?, &code[..code.len().min(MAX_CODE_CHARS)]))
    })
}

fn read_shot(version: u32, code: &str) -> Result<Shot, Text> {
    let version = match u8::try_from(version) {
        Ok(0) => return Err(damaged()),
        Ok(version) if version <= VERSION => version,
        _ => return Err(text!("shot-link-too-new")),
    };
    // The last byte is zero, so the code ends at an A. The checksum tells at which.
    let body =
        code.match_indices('A').find_map(|(last, _)| checked_body(version, &code[..=last])).ok_or_else(damaged)?;
    bytes::read(&body, version).map_err(|cause| text!("shot-link-unplayable", cause))
}

fn checked_body(version: u8, code: &str) -> Option<Vec<u8>> {
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(code).ok()?;
    let (body, &[sum @ .., end]) = bytes.split_last_chunk::<5>()?;
    (end == 0 && sum == checksum(version, body)).then(|| body.to_vec())
}
