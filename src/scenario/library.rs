//! The scenarios that are built into the binary: the ordinary files in `scenarios/`.

macro_rules! library {
    ($($name:literal,)*) => {
        &[$(($name, include_str!(concat!("../../scenarios/", $name, ".yaml")))),*]
    };
}

static LIBRARY: &[(&str, &str)] = library!["throttled-read",];

pub fn names() -> impl Iterator<Item = &'static str> {
    LIBRARY.iter().map(|(name, _)| *name)
}

/// The file's text.
pub fn text(name: &str) -> Option<&'static str> {
    LIBRARY.iter().find(|(own, _)| *own == name).map(|(_, text)| *text)
}

/// The first sentence of a description.
pub fn headline(description: &str) -> &str {
    description.trim().split_inclusive(". ").next().unwrap_or_default().trim_end()
}
