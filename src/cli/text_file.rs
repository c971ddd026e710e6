//! Reads a text file however an editor or PowerShell saved it.

use std::io::Read;
use std::path::Path;

use super::Failure;
use crate::scenario::decode;

/// Twice Azure's limit on a template, since UTF-16 takes twice the bytes.
const MAX_BYTES: u64 = 8 << 20;

pub fn read(path: &Path) -> Result<String, Failure> {
    let refuse = |cause: &dyn std::fmt::Display| {
        Failure::input(format_args!("cannot read {}: {cause}", path.display()))
    };
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes));
    if read.map_err(|error| refuse(&error))? as u64 > MAX_BYTES {
        return Err(refuse(&"it is over 8 MB, and Azure takes at most 4"));
    }
    decode(&bytes).map_err(|cause| refuse(&cause))
}
