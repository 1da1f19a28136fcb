//! Problems on standard error, as a compiler shows them.

use std::{
    fmt::Display,
    io::{self, IsTerminal, Write},
};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use serde_json::{Value, json};

use crate::level::{Collection, Problem};

/// Writes a line to standard error. If that is closed, there is nobody left to tell.
pub(super) fn note(line: impl Display) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

pub(super) fn show(name: &str, file: &Collection, index: usize, problem: &Problem) {
    let place = file.source.place(&file.span(index, problem));
    let level = if problem.is_error() { Level::ERROR } else { Level::WARNING };
    let title = level.primary_title(problem.to_string());
    // Written by hand, since the column must be the file's and a long line is cut down before it is shown.
    let origin = format!("{name}:{}:{}", place.line, place.column);
    let snippet =
        Snippet::source(&place.excerpt).line_start(place.line).annotation(AnnotationKind::Primary.span(place.marked));
    let mut group = annotate_snippets::Group::with_title(title);
    if !place.excerpt.is_empty() {
        group = group.element(snippet);
    }
    if let Some(mend) = problem.cause.english_mend() {
        group = group.element(Level::HELP.message(mend));
    }
    let coloured = io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    let renderer = if coloured { Renderer::styled() } else { Renderer::plain() };
    note(format_args!("{origin}: {}\n", renderer.render(&[group])));
}

pub(super) fn to_json(file: &Collection, index: usize, problem: &Problem) -> Value {
    let (line, column) = file.line_and_column(index, problem);
    json!({ "line": line, "column": column, "message": problem.to_string(), "mend": problem.cause.english_mend() })
}
