//! JSON as the records use it: patched (RFC 7386), and read even when part of it is damaged.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub fn parse(bytes: &[u8]) -> Option<Value> {
    serde_json::from_slice(bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes)).ok()
}

pub fn of(value: impl Serialize) -> Value {
    serde_json::to_value(value).unwrap_or_default()
}

pub fn object(name: &str, value: Value) -> Value {
    Value::Object(Map::from_iter([(name.to_owned(), value)]))
}

/// The patch that turns `old` into `new`, if they differ. A null is the same as no field.
pub fn difference(old: &Value, new: &Value) -> Option<Value> {
    let (Value::Object(old_fields), Value::Object(new_fields)) = (old, new) else {
        return (old != new).then(|| new.clone());
    };
    let names =
        new_fields.keys().chain(old_fields.keys().filter(|name| !new_fields.contains_key(*name)));
    let patch: Map<_, _> = names
        .filter_map(|name| Some((name.clone(), difference(&old[name], &new[name])?)))
        .collect();
    (!patch.is_empty()).then_some(Value::Object(patch))
}

/// Leaves alone whatever the patch does not name, which is how unknown fields are kept.
pub fn apply(target: &mut Value, patch: &Value) {
    let Value::Object(changes) = patch else { return *target = patch.clone() };
    let mut fields = if let Value::Object(fields) = target.take() { fields } else { Map::new() };
    for (name, change) in changes {
        match change {
            Value::Null => _ = fields.remove(name),
            _ => apply(fields.entry(name).or_insert(Value::Null), change),
        }
    }
    *target = Value::Object(fields);
}

/// Reads a record whose fields are all optional. Unsound fields, or unsound items of a field, are
/// removed from it and `is_damaged` is set.
pub fn salvage<T: DeserializeOwned + Default>(record: &mut Value, is_damaged: &mut bool) -> T {
    T::deserialize(&*record).unwrap_or_else(|_| {
        *is_damaged = true;
        prune(record, &|trial| T::deserialize(trial).is_ok());
        T::deserialize(&*record).unwrap_or_default()
    })
}

fn prune(record: &mut Value, is_sound: &dyn Fn(&Value) -> bool) {
    let Value::Object(fields) = record else { return };
    fields.retain(|name, value| {
        let passes = |value: Value| is_sound(&object(name, value));
        match value {
            _ if passes(value.clone()) => return true,
            Value::Array(items) => items.retain(|item| passes(vec![item.clone()].into())),
            Value::Object(items) => items.retain(|key, item| passes(object(key, item.clone()))),
            _ => {}
        }
        passes(value.clone())
    });
}
