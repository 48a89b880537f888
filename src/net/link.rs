//! A server's address, and the link that invites someone to a match on it.

use std::{fmt, net::IpAddr, str::FromStr};

use serde::{Deserialize, Serialize};

use super::protocol::{Key, Token};
use crate::i18n::{Text, ToText, text};

pub(crate) const DEFAULT_PORT: u16 = 4147;
pub(crate) const MAX_ADDRESS_BYTES: usize = 2000;
/// A link may come in a message this long.
const MAX_MESSAGE_BYTES: usize = 20_000;
const VERSION: &str = "1";
const TOKEN_DIGITS: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Address {
    pub is_secure: bool,
    /// In lower case, and without the brackets of an IPv6 address.
    pub host: String,
    pub port: u16,
    /// Where a proxy has put the server. It is empty, or starts with a slash and does not end with one.
    path: String,
    /// It was given with neither a scheme nor a port, so it stands for each of its [candidates](Self::candidates).
    is_bare: bool,
}

/// Such as `https://example.org/#m1-` and 32 digits. Browsers send no part after the `#`, so it stays out of logs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Link {
    pub server: Address,
    pub key: Key,
}

/// Why some text is not a link or an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LinkError {
    TooLong,
    Scheme,
    Port,
    Host,
    Path,
    CutShort,
    Newer,
}

impl ToText for LinkError {
    fn to_text(&self) -> Text {
        match self {
            Self::TooLong => text!("online-link-too-long", max = MAX_ADDRESS_BYTES, max_message = MAX_MESSAGE_BYTES),
            Self::Scheme => text!("online-link-scheme"),
            Self::Port => text!("online-link-port"),
            Self::Host => text!("online-link-host"),
            Self::Path => text!("online-link-path"),
            Self::CutShort => text!("online-link-cut-short"),
            Self::Newer => text!("online-link-newer"),
        }
    }
}

impl fmt::Display for LinkError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.to_text().fmt(formatter)
    }
}

impl Address {
    pub fn plain(host: impl ToString, port: u16) -> Self {
        Self { is_secure: false, host: host.to_string(), port, path: String::new(), is_bare: false }
    }

    /// Where the server may be, the likeliest first.
    pub fn candidates(&self) -> Vec<Self> {
        if !self.is_bare {
            return vec![self.clone()];
        }
        let at = |is_secure, port| Self { is_secure, port, is_bare: false, ..self.clone() };
        let mut all = vec![at(true, 443), at(false, DEFAULT_PORT), at(false, 80)];
        // A machine on a home network seldom has a certificate, and its firewall may take seconds to say so.
        let is_nearby =
            self.host.parse::<IpAddr>().is_ok() || !self.host.contains('.') || self.host.ends_with(".local");
        all.rotate_left(usize::from(is_nearby));
        all
    }

    /// Where a redirect from here leads. It may not give up a secure connection for a plain one.
    #[cfg(not(target_family = "wasm"))]
    pub fn redirected(&self, location: &str) -> Option<Self> {
        let origin = Self { path: String::new(), ..self.clone() };
        let url = match location.strip_prefix("//") {
            Some(rest) => format!("{}://{rest}", self.scheme()),
            None if location.starts_with('/') => format!("{origin}{location}"),
            None => location.to_owned(),
        };
        url.parse().ok().filter(|next: &Self| url.contains("://") && next.is_secure >= self.is_secure)
    }

    /// Whether it means whichever machine it is used on, and so is of no use to anyone else.
    #[cfg(feature = "gui")]
    pub fn is_own_machine(&self) -> bool {
        let is_local = |ip: IpAddr| ip.is_loopback() || ip.is_unspecified();
        self.host.rsplit('.').next() == Some("localhost") || self.host.parse().is_ok_and(is_local)
    }

    pub fn socket_url(&self) -> String {
        format!("{}/ws", self.to_string().replacen("http", "ws", 1))
    }

    fn scheme(&self) -> &'static str {
        if self.is_secure { "https" } else { "http" }
    }

    fn usual_port(is_secure: bool) -> u16 {
        if is_secure { 443 } else { 80 }
    }
}

impl FromStr for Address {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        let text = unwrapped(text)?;
        // A browser or a chat program may have added a query, which means nothing here.
        let text = text.split_once('?').map_or(text, |(address, _)| address);
        let (scheme, rest) = text.split_once("://").unwrap_or(("http", text));
        let is_secure = match &*scheme.to_ascii_lowercase() {
            "http" | "ws" => false,
            "https" | "wss" => true,
            _ => return Err(LinkError::Scheme),
        };
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let with_port = authority.rsplit_once(':').filter(|(_, port)| !port.contains(']'));
        let (host, port) = match with_port {
            Some((host, port)) => (host, port.parse().ok().filter(|&port| port > 0).ok_or(LinkError::Port)?),
            None => (authority, Self::usual_port(is_secure)),
        };
        let is_plain = |part: &str, others: &str| part.chars().all(|c| c.is_ascii_alphanumeric() || others.contains(c));
        let host = match host.strip_prefix('[').and_then(|host| host.strip_suffix(']')) {
            Some(inner) if inner.parse::<std::net::Ipv6Addr>().is_ok() => inner,
            _ if !host.is_empty() && is_plain(host, ".-_") && is_plain(path, "/.-_~%") => host,
            _ => return Err(LinkError::Host),
        };
        if !is_plain(path, "/.-_~%") {
            return Err(LinkError::Path);
        }
        if host.len() + path.len() > MAX_ADDRESS_BYTES {
            return Err(LinkError::TooLong);
        }
        let mut folders: Vec<&str> = path.split('/').filter(|folder| !folder.is_empty()).collect();
        while folders.pop_if(|last| ["ws", "index.html"].contains(last)).is_some() {}
        Ok(Self {
            is_secure,
            host: host.to_ascii_lowercase(),
            port,
            path: folders.into_iter().flat_map(|folder| ["/", folder]).collect(),
            is_bare: rest == text && with_port.is_none(),
        })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { is_secure, host, port, path, is_bare } = self;
        let scheme = if *is_bare { String::new() } else { format!("{}://", self.scheme()) };
        let host = if host.contains(':') { format!("[{host}]") } else { host.clone() };
        let port = if *port == Self::usual_port(*is_secure) { String::new() } else { format!(":{port}") };
        write!(formatter, "{scheme}{host}{port}{path}")
    }
}

impl FromStr for Link {
    type Err = LinkError;

    /// The words round a link may have a # of their own, so each is tried.
    fn from_str(text: &str) -> Result<Self, LinkError> {
        let text = unwrapped(text)?.replace("%23", "#");
        let starts_a_key = |rest: &[u8]| matches!(rest, [kind, b'0'..=b'9', ..] if kind.is_ascii_alphabetic());
        let marks = text.match_indices('#').filter(|&(mark, _)| starts_a_key(&text.as_bytes()[mark + 1..]));
        let mut fault = LinkError::CutShort;
        for (mark, _) in marks {
            match key_in(&text[mark + 1..]).and_then(|key| Ok(Self { server: address_ending(&text[..mark])?, key })) {
                Ok(link) => return Ok(link),
                Err(LinkError::CutShort) => {}
                Err(other) => fault = other,
            }
        }
        Err(fault)
    }
}

impl fmt::Display for Link {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.key {
            Key::Invitation(token) => write!(formatter, "{}/#m{VERSION}-{token}", self.server),
            Key::Id(token) => write!(formatter, "{}/#w{VERSION}-{token}", self.server),
        }
    }
}

impl TryFrom<String> for Link {
    type Error = LinkError;

    fn try_from(text: String) -> Result<Self, LinkError> {
        text.parse()
    }
}

impl From<Link> for String {
    fn from(link: Link) -> Self {
        link.to_string()
    }
}

/// The key that a fragment starts with.
fn key_in(fragment: &str) -> Result<Key, LinkError> {
    let (kind, token) = fragment.split_once('-').ok_or(LinkError::CutShort)?;
    let (kind, version) = kind.split_at_checked(1).ok_or(LinkError::CutShort)?;
    if version != VERSION && version.parse::<u32>().is_ok() {
        return Err(LinkError::Newer);
    }
    let token = Token::try_from(leading_token(token)).ok().filter(|_| version == VERSION).ok_or(LinkError::CutShort)?;
    match kind {
        "m" | "M" => Ok(Key::Invitation(token)),
        "w" | "W" => Ok(Key::Id(token)),
        _ => Err(LinkError::CutShort),
    }
}

/// The address that some words end with: from its scheme if it has one, and otherwise the last word.
fn address_ending(words: &str) -> Result<Address, LinkError> {
    let last_word = words.rsplit(|c: char| c.is_whitespace() || !c.is_ascii() || "<(\"".contains(c)).next();
    let last_word = last_word.unwrap_or_default();
    let Some((before, rest)) = words.rsplit_once("://") else { return last_word.parse() };
    // Mail may have broken the line, but a plain space means that the scheme was another link's.
    if rest.lines().next().is_some_and(|line| line.trim_end().contains(' ')) {
        return last_word.parse();
    }
    let run = &before[before.trim_end_matches(|c: char| c.is_ascii_alphabetic()).len()..];
    let is_scheme = |scheme: &&str| run.to_ascii_lowercase().ends_with(scheme);
    let scheme = ["https", "http", "wss", "ws"].into_iter().find(is_scheme).unwrap_or(run);
    format!("{scheme}://{}", rest.replace(is_line_break_mark, "")).parse()
}

/// The digits at the start of a text. If they are too few, the line may have been broken among them.
fn leading_token(text: &str) -> String {
    let word: String = text.chars().take_while(char::is_ascii_alphanumeric).collect();
    if word.len() >= TOKEN_DIGITS {
        return word;
    }
    text.chars().filter(|&c| !is_line_break_mark(c)).take(TOKEN_DIGITS).collect()
}

/// Mail breaks long lines and quotes them.
fn is_line_break_mark(c: char) -> bool {
    c.is_whitespace() || c == '>'
}

/// Without the brackets, quotes and full stop that a message may have put round it.
fn unwrapped(text: &str) -> Result<&str, LinkError> {
    if text.len() > MAX_MESSAGE_BYTES {
        return Err(LinkError::TooLong);
    }
    Ok(text.trim_matches(|c: char| c.is_whitespace() || "<>()\"'“”‘’.,!\u{feff}\u{200b}".contains(c)))
}
