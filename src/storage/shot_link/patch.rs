//! JSON merge patches, as in RFC 7396: the keys that differ, with null for one that has gone.

use serde_json::{Map, Value};

/// It is an empty object if two objects are the same.
pub fn between(from: &Value, to: &Value) -> Value {
    let (Value::Object(from), Value::Object(to)) = (from, to) else { return to.clone() };
    let changed = from.keys().chain(to.keys()).filter_map(|key| {
        let [before, after] = [from, to].map(|keys| keys.get(key).unwrap_or(&Value::Null));
        (before != after).then(|| (key.clone(), between(before, after)))
    });
    Value::Object(changed.collect())
}

pub fn applied(base: &Value, patch: &Value) -> Value {
    let Value::Object(changes) = patch else { return patch.clone() };
    let mut keys = base.as_object().cloned().unwrap_or_else(Map::new);
    for (key, change) in changes {
        let before = keys.remove(key).unwrap_or_default();
        keys.extend((!change.is_null()).then(|| (key.clone(), applied(&before, change))));
    }
    Value::Object(keys)
}
