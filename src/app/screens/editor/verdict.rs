//! The strip under the board: whether the level can be won, what is wrong with it, and HP along the
//! route.

use bevy::prelude::*;

use super::{
    analysis::{Analysis, Finding, RouteReport},
    document::Document,
    tools::Panels,
};
use crate::{
    app::{
        assets::{HasWords, score_words},
        settings::Command,
        ui::{
            Element, Ui, button, column, frame, icon, labelled, offer_button, offer_for, palette,
            row, text,
        },
    },
    check,
    level::{Draft, Problem, Spot},
    rules::Cell,
};

const BARS: usize = 48;

pub fn view(world: &World) -> Element {
    let analysis = world.resource::<Analysis>();
    let draft = world.resource::<Document>().draft();
    let route = if world.resource::<Panels>().shows_route {
        analysis.route()
    } else {
        None
    };
    let has_stopped = analysis.level.is_some() && !analysis.is_searching() && !analysis.is_proven();
    let search_longer = if has_stopped {
        offer_for(world, Command::SearchLonger)
    } else {
        None
    };
    let verdict = verdict(world, analysis, draft)
        .maybe(search_longer.map(|offer| offer_button(world, offer)));
    let remark =
        first_problem(world, analysis, draft).or(route.map(|route| untouched(world, route)));
    let hp_chart = if draft.rules.has_fights() {
        route.map(|route| chart(world, route))
    } else {
        None
    };
    let strip = row()
        .height(68.0)
        .gap(10.0)
        .pad(12.0, 4.0)
        .fill(palette::BACKGROUND)
        .clip()
        .solid();
    strip
        .with(column().grow().gap(2.0).with(verdict).maybe(remark))
        .maybe(hp_chart)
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

fn untouched(world: &World, route: &RouteReport) -> Element {
    let colour = if route.untouched.is_empty() {
        palette::SOFT
    } else {
        palette::PURPLE
    };
    text(say!(world, "untouched", count = route.untouched.len()))
        .small()
        .colour(colour)
}

/// With a button for the others.
fn first_problem(world: &World, analysis: &Analysis, draft: &Draft) -> Option<Element> {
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
    let place = match problem.spot {
        Spot::Cell(cell) => {
            let floor = draft.floor_of(cell) + 1;
            let Cell { row, col } = draft.local(cell);
            let floor = (draft.floor_count() > 1)
                .then(|| say!(world, "floor-number", floor = floor) + ", ");
            format!("{}{}, {}: ", floor.unwrap_or_default(), row + 1, col + 1)
        }
        _ => String::new(),
    };
    let mend = problem
        .cause
        .mend(world.words())
        .map(|mend| format!("; {mend}"))
        .unwrap_or_default();
    let line = text(format!(
        "{place}{}{mend}",
        problem.cause.message(world.words())
    ))
    .small();
    labelled(
        "warning",
        line.colour(if problem.is_error() {
            palette::RED
        } else {
            palette::ORANGE
        }),
    )
}

/// Each bar is the least HP of its stretch of the route.
fn chart(world: &World, route: &RouteReport) -> Element {
    let least = route.hp.iter().copied().min().unwrap_or(0);
    let most = route.hp.iter().copied().max().unwrap_or(0).max(1);
    let bar = |stretch: &[u32]| {
        let hp = stretch.iter().copied().min().unwrap_or(0);
        let bar = column().grow().fill(if hp == least {
            palette::RED
        } else {
            palette::DARK_RED
        });
        bar.style(|node| node.height = percent(100.0 * hp as f32 / most as f32))
    };
    let bars = row()
        .height(36.0)
        .fill(palette::PANEL)
        .style(|node| node.align_items = AlignItems::End);
    let bars = bars.with_all(
        route
            .hp
            .chunks(route.hp.len().div_ceil(BARS).max(1))
            .map(bar),
    );
    let legend = row().gap(4.0).with(icon("heart", 1.0)).with(
        text(say!(world, "hp-along", least = least))
            .size(11.0)
            .one_line(),
    );
    column().width(144.0).gap(2.0).with(bars).with(legend)
}
