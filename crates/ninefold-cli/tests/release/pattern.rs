//! Recorded JSON, as a pattern that later output must fit.
//!
//! An object may gain fields. `"<name>"` stands for any value of a JSON type or of a shape in
//! `shapes.json`, which lists each shape's alternatives, and `"<name>*"` for a list of them.

use std::sync::LazyLock;

use serde_json::Value;

static SHAPES: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(include_str!("shapes.json")).unwrap());

/// Says where `value` departs from `pattern`, if it does.
pub fn fit(value: &Value, pattern: &Value) -> Result<(), String> {
    let fits = match (value, pattern) {
        (Value::Object(fields), Value::Object(wanted)) => {
            return wanted.iter().try_for_each(|(key, pattern)| {
                let value = fields.get(key).ok_or(format!(".{key} is missing"))?;
                fit(value, pattern).map_err(|fault| format!(".{key}{fault}"))
            });
        }
        (Value::Array(items), Value::Array(wanted)) if items.len() == wanted.len() => {
            return items.iter().zip(wanted).enumerate().try_for_each(|(at, (item, pattern))| {
                fit(item, pattern).map_err(|fault| format!("[{at}]{fault}"))
            });
        }
        (_, Value::String(name)) if name.starts_with('<') => match (value, name.as_str()) {
            (Value::String(_), "<string>")
            | (Value::Number(_), "<number>")
            | (Value::Bool(_), "<boolean>") => true,
            (Value::Array(items), _) if name.ends_with('*') => {
                return fit(value, &vec![name.trim_end_matches('*'); items.len()].into());
            }
            _ => SHAPES[name].as_array().into_iter().flatten().any(|one| fit(value, one).is_ok()),
        },
        _ => value == pattern,
    };
    if fits { Ok(()) } else { Err(format!(" is {value}, not {pattern}")) }
}
