//! A server's address, and the link that invites someone to a match on it.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::protocol::{Key, Token};

const MOST_BYTES: usize = 2000;
const VERSION: &str = "1";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Address {
    pub is_secure: bool,
    /// In lower case, and without the brackets of an IPv6 address.
    pub host: String,
    pub port: u16,
    /// Where a proxy has put the server. It is empty, or starts with a slash and does not end with one.
    path: String,
}

/// Such as `https://example.org/#m1-` and 32 digits. Browsers send no part after the `#`, so it stays out of logs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Link {
    pub server: Address,
    pub key: Key,
}

impl Address {
    pub fn plain(host: impl ToString, port: u16) -> Self {
        Self { is_secure: false, host: host.to_string(), port, path: String::new() }
    }

    pub fn socket_url(&self) -> String {
        format!("{}/ws", self.to_string().replacen("http", "ws", 1))
    }

    fn usual_port(is_secure: bool) -> u16 {
        if is_secure { 443 } else { 80 }
    }
}

impl FromStr for Address {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = unwrapped(text)?;
        let (scheme, rest) = text.split_once("://").unwrap_or(("http", text));
        let is_secure = match &*scheme.to_ascii_lowercase() {
            "http" | "ws" => false,
            "https" | "wss" => true,
            _ => return Err("a server's address starts with http:// or https://".into()),
        };
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let (host, port) = match authority.rsplit_once(':').filter(|(_, port)| !port.contains(']')) {
            Some((host, port)) => {
                (host, port.parse().ok().filter(|&port| port > 0).ok_or("the port must be from 1 to 65535")?)
            }
            None => (authority, Self::usual_port(is_secure)),
        };
        let is_plain = |part: &str, others: &str| part.chars().all(|c| c.is_ascii_alphanumeric() || others.contains(c));
        let host = match host.strip_prefix('[').and_then(|host| host.strip_suffix(']')) {
            Some(inner) if inner.parse::<std::net::Ipv6Addr>().is_ok() => inner,
            _ if !host.is_empty() && is_plain(host, ".-_") && is_plain(path, "/.-_~%") => host,
            _ => return Err("that is not a server's address, such as http://127.0.0.1:4147".into()),
        };
        let path = path.trim_end_matches('/');
        if !is_plain(path, "/.-_~%") {
            return Err("a server's address has only letters, digits and /.-_~% after its name".into());
        }
        Ok(Self {
            is_secure,
            host: host.to_ascii_lowercase(),
            port,
            path: path.trim_end_matches("/ws").trim_end_matches('/').to_owned(),
        })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { is_secure, host, port, path } = self;
        let host = if host.contains(':') { format!("[{host}]") } else { host.clone() };
        let port = if *port == Self::usual_port(*is_secure) { String::new() } else { format!(":{port}") };
        write!(formatter, "http{}://{host}{port}{path}", if *is_secure { "s" } else { "" })
    }
}

impl FromStr for Link {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const CUT_SHORT: &str = "the link is cut short or changed: ask for it again, and copy all of it";
        let text = unwrapped(text)?.replacen("%23", "#", 1);
        let (server, fragment) = text.split_once('#').ok_or(CUT_SHORT)?;
        let (kind, token) = fragment.split_once('-').ok_or(CUT_SHORT)?;
        let (kind, version) = kind.split_at_checked(1).ok_or(CUT_SHORT)?;
        if version != VERSION && version.parse::<u32>().is_ok() {
            return Err("the link comes from a newer Screwback: update this one".into());
        }
        let token = Token::try_from(token.to_owned()).ok().filter(|_| version == VERSION).ok_or(CUT_SHORT)?;
        let key = match kind {
            "m" | "M" => Key::Invitation(token),
            "w" | "W" => Key::Id(token),
            _ => return Err(CUT_SHORT.into()),
        };
        Ok(Self { server: server.parse()?, key })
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
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Link> for String {
    fn from(link: Link) -> Self {
        link.to_string()
    }
}

/// Without the brackets, quotes and full stop that a message may have put round it.
fn unwrapped(text: &str) -> Result<&str, String> {
    if text.len() > MOST_BYTES {
        return Err(format!("a link or an address is at most {MOST_BYTES} characters"));
    }
    Ok(text.trim_matches(|c: char| c.is_whitespace() || "<>()\"'“”‘’.,!\u{feff}\u{200b}".contains(c)))
}
