//! Reads a text file however an editor or PowerShell saved it.

use std::path::Path;

use super::Failure;

pub fn read(path: &Path) -> Result<String, Failure> {
    crate::scenario::read_file(path)
        .map_err(|cause| Failure::input(format_args!("cannot read {}: {cause}", path.display())))
}
