//! A file's errors in the window, as `check` prints them.

use bevy::prelude::*;

use super::level_ref::LevelRef;
use crate::{
    app::platform::IN_BROWSER,
    app::ui::{Element, column, inset, labelled, palette, row, text},
    level::Problem,
    words::HasWords,
};

/// A level that could not be read.
#[derive(Clone)]
pub struct Fault(pub LevelRef);

impl Fault {
    fn errors(&self) -> impl Iterator<Item = &Problem> {
        self.0
            .file
            .problems(self.0.index)
            .iter()
            .filter(|problem| problem.is_error())
    }

    fn sentence(&self, world: &impl HasWords, problem: &Problem) -> String {
        let (line, column) = self.0.file.line_and_column(self.0.index, problem);
        let view = self.0.file.view(self.0.index);
        format!(
            "{}:{line}:{column}: {}",
            view.file_name(&self.0.file_name(world)),
            problem.cause.message(world.words())
        )
    }

    pub fn headline(&self, world: &impl HasWords) -> String {
        self.errors()
            .next()
            .map(|problem| self.sentence(world, problem))
            .unwrap_or_default()
    }

    /// Shows `most` of the errors.
    pub fn view(&self, world: &World, most: usize) -> Element {
        let mut card = column()
            .gap(10.0)
            .pad(14.0, 12.0)
            .fill(palette::PANEL)
            .edge(palette::RED)
            .round(8.0)
            .solid();
        card = card.with_all(
            self.errors()
                .take(most)
                .map(|problem| self.error_view(world, problem)),
        );
        let count = self.errors().count().saturating_sub(most);
        if count > 0 {
            card = card.with(
                text(say!(world, "more-problems", count = count))
                    .small()
                    .colour(palette::SOFT),
            );
        }
        if self.0.path().is_some() {
            card = card.with(
                text(say!(
                    world,
                    if IN_BROWSER {
                        "open-to-reload"
                    } else {
                        "save-to-reload"
                    }
                ))
                .small()
                .colour(palette::FAINT),
            );
        }
        card
    }

    fn error_view(&self, world: &World, problem: &Problem) -> Element {
        let place = self.0.file.view(self.0.index).place(problem);
        let excerpt =
            (!place.excerpt.is_empty()).then(|| excerpt(&place.excerpt, place.marked.clone()));
        let mend = problem
            .cause
            .mend(world.words())
            .map(|mend| text(mend).small().colour(palette::GREEN));
        column()
            .gap(4.0)
            .rigid()
            .with(labelled(
                "warning",
                text(self.sentence(world, problem)).bold(),
            ))
            .with_all(excerpt)
            .with_all(mend)
    }
}

/// A line of the file, with the fault marked.
fn excerpt(line: &str, marked: std::ops::Range<usize>) -> Element {
    const LETTERS_BEFORE: usize = 36;
    let part = |part: &str| text(part.replace(char::is_whitespace, "\u{2002}")).size(14.0);
    let before = &line[..marked.start];
    let start = before
        .char_indices()
        .rev()
        .nth(LETTERS_BEFORE)
        .map_or(0, |(at, _)| at);
    let fault = row()
        .pad(2.0, 0.0)
        .fill(palette::DARK_RED)
        .with(part(&line[marked.clone()]).bold());
    let parts = row()
        .wrap()
        .with(part(before[start..].trim_start()))
        .with(fault)
        .with(part(&line[marked.end..]));
    inset().pad(10.0, 4.0).with(parts)
}
