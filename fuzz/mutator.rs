//! Changes to the JSON within an input. Nearly every change to its bytes would be refused as bad syntax, before any
//! code that reads a member has run.

use fastrand::Rng;
use serde_json::{Deserializer, Value, json};

/// Defines a target for text, and lets this mutator work on it.
#[macro_export]
macro_rules! target_with_json {
    ($target:path) => {
        libfuzzer_sys::fuzz_target!(|text: &str| $target(text));
        libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
            $crate::mutate(data, size, most, seed)
        });
    };
}

/// Changes the first `size` bytes of `data`, and gives their new length. One change in three is libFuzzer's own.
pub fn mutate(data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let mut chance = Rng::with_seed(seed.into());
    let changed = (chance.u8(..3) > 0).then(|| change_one_value(&data[..size], &mut chance)).flatten();
    match changed.filter(|changed| changed.len() <= most) {
        Some(changed) => {
            data[..changed.len()].copy_from_slice(&changed);
            changed.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(data, size, most),
    }
}

fn change_one_value(input: &[u8], chance: &mut Rng) -> Option<Vec<u8>> {
    let starts: Vec<usize> = (0..input.len()).filter(|at| b"{[".contains(&input[*at])).collect();
    let start = *chance.choice(&starts)?;
    let mut values = Deserializer::from_slice(&input[start..]).into_iter::<Value>();
    let mut value = values.next()?.ok()?;
    match &mut value {
        Value::Object(members) => {
            let name = chance.choice(members.keys())?.clone();
            match chance.u8(..5) {
                0 => drop(members.remove(&name)),
                _ => members[&name] = replacement(&members[&name], chance)?,
            }
        }
        Value::Array(items) => {
            let at = chance.choice(0..items.len())?;
            match chance.u8(..4) {
                0 => drop(items.remove(at)),
                1 => items.push(items[at].clone()),
                _ => items[at] = replacement(&items[at], chance)?,
            }
        }
        _ => return None,
    }
    Some([&input[..start], value.to_string().as_bytes(), &input[start + values.byte_offset()..]].concat())
}

/// Mostly a value of the same type, which gets further than one of another.
fn replacement(old: &Value, chance: &mut Rng) -> Option<Value> {
    const NUMBERS: [i64; 8] =
        [0, -1, 1 << 16, i32::MAX as i64, i32::MIN as i64, u32::MAX as i64, i64::MAX, i64::MIN];
    const PIECES: [&str; 8] = ["", "é", "/", "*", "-", "0", "4294967295", "99999999999999999999"];
    let keeps_type = chance.u8(..4) > 0;
    match old {
        Value::Bool(old) if keeps_type => Some(json!(!old)),
        Value::Number(_) if keeps_type => chance.choice(NUMBERS).map(Value::from),
        Value::String(old) if keeps_type => {
            let head = &old[..old.floor_char_boundary(chance.usize(..=old.len()))];
            let tail = &old[old.floor_char_boundary(chance.usize(head.len()..=old.len()))..];
            Some([head, chance.choice(PIECES)?, tail].concat().into())
        }
        _ => chance
            .choice(json!([null, true, -1, 0.5, 1e300, "", "é", [], [null], [{}], {}]).as_array()?)
            .cloned(),
    }
}
