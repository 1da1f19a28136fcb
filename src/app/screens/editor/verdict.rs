//! The strip under the board: whether the level can be won, what is wrong with it, what would mend
//! it, and HP along the route.

use bevy::prelude::*;

use super::{
    analysis::Analysis,
    chart,
    critique::{Critique, apply_mend},
    document::Document,
    route::{Finding, RouteReport},
    tools::{Editor, Page, Panels},
};
use crate::{
    app::{
        settings::Command,
        ui::{
            Element, IntoHandler, Ui, blank_button, button, column, frame, labelled, offer_button,
            offer_for, palette, row, text,
        },
    },
    art::score_words,
    check::{self, Sentence},
    level::{Draft, Problem, Spot},
    solver::balance::Mend,
    words::HasWords,
};

const HEIGHT: f32 = 90.0;
const BARS: usize = 48;

pub fn view(world: &World) -> Element {
    let analysis = world.resource::<Analysis>();
    let critique = world.resource::<Critique>();
    let draft = world.resource::<Document>().draft();
    let route = analysis
        .route()
        .filter(|_| world.resource::<Panels>().shows_route);
    let remark = reason(world)
        .or_else(|| first_problem(world))
        .or_else(|| route.map(|route| untouched(world, critique, route)));
    let hp_chart = route
        .filter(|_| draft.rules.has_fights())
        .map(|route| chart::view(world, route, BARS, 52.0).width(144.0));
    let balance = offer_for(world, Command::Balance).map(|offer| {
        small_button(say!(world, offer.label), palette::TEXT).on_press(offer.action.clone())
    });
    let lines = column()
        .grow()
        .gap(3.0)
        .with(
            headline(world)
                .maybe(way_to_blocker(world, critique))
                .maybe(balance),
        )
        .maybe(remark)
        .maybe(smallest_mend(world, critique));
    row()
        .height(HEIGHT)
        .gap(10.0)
        .pad(12.0, 3.0)
        .fill(palette::BACKGROUND)
        .clip()
        .solid()
        .with(lines)
        .maybe(hp_chart)
}

/// The verdict, with a button to search on where that could change it.
pub fn headline(world: &World) -> Element {
    let analysis = world.resource::<Analysis>();
    let has_stopped = analysis.level.is_some() && !analysis.is_searching() && !analysis.is_proven();
    let search_longer = offer_for(world, Command::SearchLonger).filter(|_| has_stopped);
    verdict(world, analysis, world.resource::<Document>().draft())
        .maybe(search_longer.map(|offer| offer_button(world, offer)))
}

/// What stops the player, in a level that has no win.
pub fn reason(world: &World) -> Option<Element> {
    let diagnosis = world.resource::<Critique>().diagnosis.as_ref()?;
    let draft = world.resource::<Document>().history.committed();
    let sentence = capitalised(&diagnosis.sentence(draft, world.words()));
    Some(text(sentence).small().rigid().colour(palette::ORANGE))
}

pub fn mend_words(world: &World, mend: &Mend) -> String {
    let draft = world.resource::<Document>().history.committed();
    let sentence = capitalised(&mend.sentence(draft, world.words()));
    // No line starts with a lone number.
    let mut joined = String::new();
    for word in sentence.split(' ') {
        let space = if word.starts_with(char::is_numeric) {
            "\u{a0}"
        } else {
            " "
        };
        joined += if joined.is_empty() { "" } else { space };
        joined += word;
    }
    joined
}

/// What stands in place of the mends while there are none, or more may come.
pub fn mending_status(world: &World, critique: &Critique) -> Option<Element> {
    let id = if critique.is_mending() {
        "mends-searching"
    } else if critique.diagnosis.is_some() && critique.mends.is_empty() {
        "mends-none"
    } else {
        return None;
    };
    Some(text(say!(world, id)).small().colour(palette::FAINT))
}

fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

fn small_button(label: String, colour: Color) -> Element {
    blank_button()
        .pad(8.0, 1.0)
        .with(text(label).small().one_line().colour(colour))
}

/// None where the blocker is on the floor on show.
fn way_to_blocker(world: &World, critique: &Critique) -> Option<Element> {
    let draft = world.resource::<Document>().history.committed();
    let floor = draft.floor_of(critique.diagnosis.as_ref()?.at?);
    if floor == world.resource::<Panels>().floor_in(draft) {
        return None;
    }
    let go = move |mut editor: Editor| {
        editor.let_go();
        editor.panels.floor = floor;
    };
    Some(
        small_button(
            say!(world, "show-blocker", floor = floor + 1),
            palette::ORANGE,
        )
        .on_press(go),
    )
}

fn smallest_mend(world: &World, critique: &Critique) -> Option<Element> {
    let Some(mend) = critique.mends.first() else {
        return mending_status(world, critique);
    };
    let apply = small_button(say!(world, "apply-mend"), palette::GOLD)
        .on_press(apply_mend.into_handler().with(mend.clone()));
    let others = (critique.mends.len() > 1).then(|| {
        small_button(
            say!(world, "more-mends", count = critique.mends.len() - 1),
            palette::TEXT,
        )
        .on_press(|mut editor: Editor| editor.toggle_page(Page::Balance))
    });
    let words = text(mend_words(world, mend))
        .size(12.0)
        .colour(palette::GREEN);
    Some(
        row()
            .gap(8.0)
            .rigid()
            .with(apply)
            .with(words.grow())
            .maybe(others),
    )
}

fn verdict(world: &World, analysis: &Analysis, draft: &Draft) -> Element {
    let line = |sprite, sentence: String, colour| {
        labelled(sprite, text(sentence).size(14.0).bold().colour(colour))
    };
    match &analysis.finding {
        _ if analysis.level.is_none() => {
            line("cross", say!(world, "verdict-invalid"), palette::RED)
        }
        Some(Finding::Wins(route)) => {
            let objective = draft.rules.objective();
            let id = if route.proven {
                "verdict-proven"
            } else if analysis.is_searching() {
                "verdict-shortening"
            } else {
                "verdict-best"
            };
            line(
                "check",
                say!(
                    world,
                    id,
                    score = score_words(world, objective, route.score),
                    unit = objective.name()
                ),
                palette::GREEN,
            )
        }
        Some(Finding::CannotWin) => line("skull", say!(world, "verdict-lost"), palette::RED),
        _ if analysis.is_searching() => {
            line("question", say!(world, "verdict-searching"), palette::FAINT)
        }
        _ => line("question", say!(world, "verdict-unknown"), palette::SOFT),
    }
}

fn untouched(world: &World, critique: &Critique, route: &RouteReport) -> Element {
    let (id, count) = match &critique.spare {
        Some(spare) => ("spare-marked", spare.len()),
        None => ("untouched", route.untouched.len()),
    };
    let colour = if count == 0 {
        palette::SOFT
    } else {
        palette::PURPLE
    };
    text(say!(world, id, count = count)).small().colour(colour)
}

/// With a button for the others.
pub fn first_problem(world: &World) -> Option<Element> {
    let analysis = world.resource::<Analysis>();
    let draft = world.resource::<Document>().draft();
    let beaten = analysis
        .route()
        .and_then(|route| check::beaten_par(draft.rules.objective(), draft.info.par, route.score));
    let first = analysis.problems.first().or(beaten.as_ref())?;
    let others = analysis.problems.len().saturating_sub(1);
    let more = (others > 0)
        .then(|| button(say!(world, "more-problems", count = others), list_problems).pad(6.0, 2.0));
    Some(
        row()
            .gap(6.0)
            .with(trouble(world, first).grow())
            .maybe(more),
    )
}

fn list_problems(mut ui: Ui) {
    const MOST: usize = 10;
    ui.open_dialog(|world| {
        let problems = &world.resource::<Analysis>().problems;
        let more = problems.get(MOST..).filter(|more| !more.is_empty());
        frame(world, say!(world, "problems"), 720.0)
            .with_all(
                problems
                    .iter()
                    .take(MOST)
                    .map(|problem| trouble(world, problem)),
            )
            .with_all(
                more.map(|more| text(say!(world, "more-problems", count = more.len())).small()),
            )
    });
}

fn trouble(world: &World, problem: &Problem) -> Element {
    let draft = world.resource::<Document>().draft();
    let mut sentence = problem.cause.message(world.words());
    if let Spot::Cell(cell) = problem.spot {
        sentence = format!("{}: {sentence}", check::place(draft, cell, world.words()));
    }
    if let Some(mend) = problem.cause.mend_in_editor(world.words()) {
        sentence = format!("{sentence}; {mend}");
    }
    let line = text(capitalised(&sentence)).small();
    labelled(
        "warning",
        line.colour(if problem.is_error() {
            palette::RED
        } else {
            palette::ORANGE
        }),
    )
}
