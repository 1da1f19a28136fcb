//! Tells a text that holds levels from one that only goes with them, such as `README.txt`.

use std::path::Path;

use super::{detect::read, ron};
use crate::level::{entry::Entry, source::Source};

/// Files of these names may draw a board to explain it.
const PROSE_NAMES: [&str; 5] = ["readme", "read me", "licence", "license", "copying"];

/// Whether it has the one ending that both levels and prose have.
pub(in crate::level) fn may_be_prose(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("txt"))
}

/// For a file that [may be](may_be_prose).
pub(in crate::level) fn is_prose(path: &Path, text: &str) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let name = name.to_lowercase();
    if PROSE_NAMES.iter().any(|known| name.starts_with(known)) {
        !has_whole_level(text)
    } else {
        !has_level(text)
    }
}

/// A faulty one counts too.
pub(in crate::level) fn has_level(text: &str) -> bool {
    ron::has_map(text)
        || ron::opens(text) && text.contains("rules:")
        || any_entry(text, |entry| entry.rules.is_some())
}

pub(in crate::level) fn has_whole_level(text: &str) -> bool {
    any_entry(text, |entry| entry.draft().is_some())
}

fn any_entry(text: &str, counts: impl Fn(&Entry) -> bool) -> bool {
    let mut is_found = false;
    read(&Source::new(text.to_owned()), &mut |_, entry, _| {
        is_found |= counts(&entry);
    });
    is_found
}
