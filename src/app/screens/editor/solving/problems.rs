//! The errors and warnings of `check`, in words.

use bevy::prelude::*;

use super::analysis::Analysis;
use crate::{
    app::{
        screens::editor::document::Document,
        ui::{Element, Ui, button, frame, labelled, palette, row, text},
    },
    check,
    level::{Problem, Spot},
    words::HasWords,
};

const DIALOG_WIDTH: f32 = 720.0;
const MOST_LISTED: usize = 10;

/// With a button that lists the others.
pub fn first_problem(world: &World) -> Option<Element> {
    let analysis = world.resource::<Analysis>();
    let draft = world.resource::<Document>().draft();
    let beaten_par = analysis
        .route()
        .and_then(|route| check::beaten_par(draft.rules.objective(), draft.info.par, route.score));
    let first = analysis.problems.first().or(beaten_par.as_ref())?;
    let others = analysis.problems.len().saturating_sub(1);
    let list_button = (others > 0).then(|| {
        let open = |mut ui: Ui| ui.open_dialog(list);
        button(say!(world, "more-problems", count = others), open).pad(6.0, 2.0)
    });
    let line = problem_line(world, first).grow();
    Some(row().gap(6.0).with(line).maybe(list_button))
}

fn list(world: &World) -> Element {
    let problems = &world.resource::<Analysis>().problems;
    let mut dialog = frame(world, say!(world, "problems"), DIALOG_WIDTH);
    for problem in problems.iter().take(MOST_LISTED) {
        dialog = dialog.with(problem_line(world, problem));
    }
    let unlisted = problems.len().saturating_sub(MOST_LISTED);
    if unlisted > 0 {
        dialog = dialog.with(text(say!(world, "more-problems", count = unlisted)).small());
    }
    dialog
}

/// Where it is, what it is, and how to mend it.
fn problem_line(world: &World, problem: &Problem) -> Element {
    let draft = world.resource::<Document>().draft();
    let mut sentence = problem.cause.message(world.words());
    if let Spot::Cell(cell) = problem.spot {
        sentence = format!("{}: {sentence}", check::place(draft, cell, world.words()));
    }
    if let Some(mend) = problem.cause.mend_in_editor(world.words()) {
        sentence = format!("{sentence}; {mend}");
    }
    let line = text(capitalised(&sentence)).small();
    labelled("warning", line.colour(problem_colour(problem)))
}

pub fn problem_colour(problem: &Problem) -> Color {
    if problem.is_error() {
        palette::RED
    } else {
        palette::ORANGE
    }
}

pub fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}
