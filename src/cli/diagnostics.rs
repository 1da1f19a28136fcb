//! Problems on standard error, as a compiler shows them.

use std::{
    fmt::Display,
    io::{self, IsTerminal, Write},
};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use serde_json::{Value, json};

use crate::level::{EntryView, Problem, printable};

/// Writes a line to standard error. It may quote a person's text, so control characters are spelled
/// out.
pub(super) fn note(line: impl Display) {
    write_line(&printable(&line.to_string()));
}

/// If standard error is closed, there is nobody left to tell.
fn write_line(line: &str) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

pub(super) fn show(name: &str, view: EntryView, problem: &Problem) {
    show_with_help(name, view, problem, &[]);
}

/// `help` is more lines on how to put it right.
pub(super) fn show_with_help(name: &str, view: EntryView, problem: &Problem, help: &[String]) {
    let mut place = view.place(problem);
    // Byte for byte, so that the mark stays where it is.
    let stand_in = |c: char| {
        if c.is_control() && c != '\t' {
            "?".repeat(c.len_utf8())
        } else {
            c.to_string()
        }
    };
    place.excerpt = place.excerpt.chars().map(stand_in).collect();
    let level = if problem.is_error() {
        Level::ERROR
    } else {
        Level::WARNING
    };
    let title = level.primary_title(printable(&problem.to_string()));
    // Written by hand, since the column must be the file's and a long line is cut down before it is
    // shown.
    let name = printable(&view.file_name(name));
    let origin = format!("{name}:{}:{}", place.line, place.column);
    let snippet = Snippet::source(&place.excerpt)
        .line_start(place.line)
        .annotation(AnnotationKind::Primary.span(place.marked));
    let mut group = annotate_snippets::Group::with_title(title);
    if !place.excerpt.is_empty() {
        group = group.element(snippet);
    }
    if !view.is_only {
        let title = Some(&view.entry.title)
            .filter(|title| !title.is_empty())
            .map(|title| format!(" ({})", printable(title)));
        group = group.element(Level::NOTE.message(format!(
            "in level {}{}",
            view.index + 1,
            title.unwrap_or_default()
        )));
    }
    for mend in help.iter().chain(&problem.cause.english_mend()) {
        group = group.element(Level::HELP.message(printable(mend)));
    }
    let coloured = io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    let renderer = if coloured {
        Renderer::styled()
    } else {
        Renderer::plain()
    };
    write_line(&format!("{origin}: {}\n", renderer.render(&[group])));
}

pub(super) fn to_json(view: EntryView, problem: &Problem) -> Value {
    let place = view.place(problem);
    json!({
        "line": place.line,
        "column": place.column,
        "message": problem.to_string(),
        "mend": problem.cause.english_mend(),
    })
}
