//! Reading a JSON value with its keys folded to lower case, in bounded memory.

use std::{cell::Cell, fmt};

use serde::{
    Deserializer,
    de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor},
};
use serde_json::{Map, Value, value::RawValue};

use crate::{
    i18n::{Text, ToText, text},
    physics::MAX_BALLS,
};

/// The most that one scene or entry may hold. The largest table, with every ball in full, is 320,000.
const MAX_WEIGHT: usize = 500_000;
/// A number weighs 1. An object, and this many bytes of text, take more memory.
const OBJECT_WEIGHT: usize = 3;
const BYTES_PER_WEIGHT: usize = 64;

/// What has been read of one top-level value.
#[derive(Default)]
pub(super) struct Reading<'a> {
    weight: Cell<usize>,
    /// The text of the long list, which is not read here.
    pub long_list: Cell<Option<(&'static str, &'a str)>>,
    /// Why the reading was stopped, if the syntax was not to blame. Serde's errors can carry only words.
    pub refusal: Cell<Option<Refusal>>,
}

pub(super) enum Refusal {
    TooLarge,
    RepeatedKey(String),
}

impl ToText for Refusal {
    fn to_text(&self) -> Text {
        match self {
            Self::TooLarge => text!("json-too-large", balls = MAX_BALLS, values = MAX_WEIGHT),
            Self::RepeatedKey(key) => text!("json-repeated-key", key = format!("{key:?}")),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Folder<'r, 'a> {
    pub reading: &'r Reading<'a>,
    /// The keys of this value under which a list may be too long to hold. It is given as empty.
    pub long_keys: &'static [&'static str],
}

impl Folder<'_, '_> {
    fn weigh<E: de::Error>(self, weight: usize, value: impl FnOnce() -> Value) -> Result<Value, E> {
        self.reading.weight.update(|so_far| so_far + weight);
        if self.reading.weight.get() > MAX_WEIGHT {
            return Err(self.refuse(Refusal::TooLarge));
        }
        Ok(value())
    }

    fn refuse<E: de::Error>(self, refusal: Refusal) -> E {
        let error = E::custom(refusal.to_text());
        self.reading.refusal.set(Some(refusal));
        error
    }

    fn inner(self) -> Self {
        Self { long_keys: &[], ..self }
    }
}

impl<'a> DeserializeSeed<'a> for Folder<'_, 'a> {
    type Value = Value;

    fn deserialize<D: Deserializer<'a>>(self, deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for Folder<'_, 'a> {
    type Value = Value;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("JSON")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Value, E> {
        self.weigh(1, || Value::Null)
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<Value, E> {
        self.weigh(1, || value.into())
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Value, E> {
        self.weigh(1, || value.into())
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Value, E> {
        self.weigh(1, || value.into())
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Value, E> {
        self.weigh(1, || value.into())
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<Value, E> {
        self.weigh(1 + value.len() / BYTES_PER_WEIGHT, || value.into())
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<Value, A::Error> {
        self.weigh::<A::Error>(1, Value::default)?;
        std::iter::from_fn(|| items.next_element_seed(self.inner()).transpose()).collect()
    }

    fn visit_map<A: MapAccess<'a>>(self, mut members: A) -> Result<Value, A::Error> {
        self.weigh::<A::Error>(OBJECT_WEIGHT, Value::default)?;
        let mut folded = Map::new();
        while let Some(key) = members.next_key::<String>()? {
            self.weigh::<A::Error>(key.len() / BYTES_PER_WEIGHT, Value::default)?;
            let value = match self.long_keys.iter().find(|long| key.eq_ignore_ascii_case(long)) {
                None => members.next_value_seed(self.inner())?,
                Some(&long) => match members.next_value::<&RawValue>()?.get() {
                    list if list.starts_with('[') => {
                        self.reading.long_list.set(Some((long, list)));
                        Value::Array(Vec::new())
                    }
                    other => self
                        .inner()
                        .deserialize(&mut serde_json::Deserializer::from_str(other))
                        .map_err(de::Error::custom)?,
                },
            };
            if folded.insert(key.to_ascii_lowercase(), value).is_some() {
                return Err(self.refuse(Refusal::RepeatedKey(key)));
            }
        }
        Ok(Value::Object(folded))
    }
}
