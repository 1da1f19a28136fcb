//! Makes the text of a level that was a whole file one of a pack's `levels`.

use super::items::{Item, struct_items};
use crate::level::{
    format::ron::{
        parse::options,
        text::lexer::{Kind, after_comma, tokens},
        writer::file::INDENT,
    },
    source::offset_in,
};

pub(super) fn version_of(level: &str) -> Option<u32> {
    options().from_str(version_field(level)?.value).ok()
}

/// Indented, and without the version, which is the pack's to state.
pub(super) fn nested(level: &str) -> String {
    let level = without_version(level).unwrap_or_else(|| level.to_owned());
    let mut nested = String::new();
    let mut done = 0;
    // A line break in a quoted text is part of that text.
    for quoted in tokens(&level).filter(|token| token.kind == Kind::Quoted) {
        nested += &indented(&level[done..quoted.start]);
        nested += quoted.text;
        done = quoted.end();
    }
    nested + &indented(&level[done..])
}

fn version_field(level: &str) -> Option<Item<'_>> {
    let mut fields = struct_items(level)?.into_iter();
    fields.find(|field| field.key == Some("version"))
}

fn without_version(level: &str) -> Option<String> {
    let field = version_field(level)?;
    let before = &level[..offset_in(level, field.key?)];
    let after = &level[offset_in(level, field.value) + field.value.len()..];
    let after = after_comma(after).unwrap_or(after);
    let after = after.trim_start_matches([' ', '\t']);
    if !after.starts_with('\n') {
        return Some(format!("{before}{after}"));
    }
    let before = before.trim_end_matches([' ', '\t']);
    let before = before.strip_suffix('\n').unwrap_or(before);
    Some(format!("{before}{after}"))
}

/// Blank lines stay blank.
fn indented(text: &str) -> String {
    let mut indented = String::new();
    for (at, letter) in text.char_indices() {
        indented.push(letter);
        if letter == '\n' && !text[at + 1..].starts_with('\n') {
            indented += &INDENT.repeat(2);
        }
    }
    indented
}
