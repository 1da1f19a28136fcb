//! A file's errors in the window, as `check` prints them.

use bevy::prelude::*;

use super::level_ref::LevelRef;
use crate::{
    app::{
        assets::HasWords,
        ui::{Element, column, inset, labelled, palette, row, text},
    },
    level::Problem,
};

/// A level that could not be read.
#[derive(Clone)]
pub struct Fault(pub LevelRef);

impl Fault {
    fn errors(&self) -> impl Iterator<Item = &Problem> {
        self.0.file.problems(self.0.index).iter().filter(|problem| problem.is_error())
    }

    fn sentence(&self, world: &impl HasWords, problem: &Problem) -> String {
        let (line, column) = self.0.file.line_and_column(self.0.index, problem);
        format!("{}:{line}:{column}: {}", self.0.file_name(world), problem.cause.message(world.words()))
    }

    pub fn headline(&self, world: &impl HasWords) -> String {
        self.errors().next().map(|problem| self.sentence(world, problem)).unwrap_or_default()
    }

    pub fn view(&self, world: &World, most: usize) -> Element {
        let error = |problem: &Problem| {
            let place = self.0.file.view(self.0.index).place(problem);
            let part = |part: &str| text(part.replace(char::is_whitespace, "\u{2002}")).size(14.0).one_line().rigid();
            let before = &place.excerpt[..place.marked.start];
            let after = &place.excerpt[place.marked.end..];
            let before = &before[before.char_indices().rev().nth(36).map_or(0, |(at, _)| at)..];
            let marked = row()
                .rigid()
                .pad(2.0, 0.0)
                .fill(palette::DARK_RED)
                .with(part(&place.excerpt[place.marked.clone()]).bold());
            let line = row().clip().with(part(before.trim_start())).with(marked).with(part(after));
            (column().gap(4.0).rigid())
                .with(labelled("warning", text(self.sentence(world, problem)).bold()))
                .with_all((!place.excerpt.is_empty()).then(|| inset().pad(10.0, 4.0).with(line)))
                .with_all(problem.cause.mend(world.words()).map(|mend| text(mend).small().colour(palette::GREEN)))
        };
        let more = self.errors().count().checked_sub(most).filter(|&more| more > 0);
        (column().gap(10.0).pad(14.0, 12.0).fill(palette::PANEL).edge(palette::RED).round(8.0).solid())
            .with_all(self.errors().take(most).map(error))
            .with_all(more.map(|count| text(say!(world, "more-problems", count = count)).small().colour(palette::SOFT)))
            .with_all(self.0.path().map(|_| text(say!(world, "save-to-reload")).small().colour(palette::FAINT)))
    }
}
