//! The page on which a level is judged: what mends a lost one, how thoughtless players do in a
//! winnable one, and its monsters in a table.

use bevy::prelude::*;

use super::{
    analysis::Analysis,
    chart,
    critique::{Critique, apply_mend, find_spare},
    document::Document,
    monster_table,
    route::RouteReport,
    tools::{Editor, Page},
    verdict::{first_problem, headline, mend_words, mending_status, reason},
    watching::watch,
};
use crate::{
    app::ui::{
        Element, Interface, IntoHandler, blank_button, button, caption, column, palette, row, text,
        tool,
    },
    art::score_words,
    rules::Cell,
    solver::balance::{Player, Trial},
    words::sentence_id,
};

const SIDE_PANEL: f32 = 300.0;
/// The same where it is all that the page has.
const LONE_PANEL: f32 = 520.0;
const BARS: usize = 200;
/// The chart has this share of what the window's height is above that. The table has the rest.
const CHART_SHARE: f32 = 0.3;
const HEIGHT_WITHOUT_CHART: f32 = 350.0;

pub fn view(world: &World) -> Element {
    let route = world.resource::<Analysis>().route();
    let has_fights = world.resource::<Document>().draft().rules.has_fights();
    let error = first_problem(world).filter(|_| world.resource::<Analysis>().level.is_none());
    let chart_height =
        (world.resource::<Interface>().size.y - HEIGHT_WITHOUT_CHART).max(0.0) * CHART_SHARE;
    let panel = column()
        .width(if has_fights { SIDE_PANEL } else { LONE_PANEL })
        .gap(6.0)
        .pad(14.0, 12.0)
        .fill(palette::PANEL)
        .clip()
        .framed("frame_panel")
        .with(headline(world))
        .maybe(error)
        .maybe(route.is_none().then(|| mends(world)))
        .maybe(route.map(|route| players(world, route)))
        .maybe(route.map(|_| spare(world)));
    let hp_chart = route.map(|route| {
        column()
            .rigid()
            .gap(3.0)
            .with(caption(say!(world, "hp-chart")))
            .with(chart::view(world, route, BARS, chart_height))
    });
    let figures = has_fights.then(|| {
        column()
            .grow()
            .gap(6.0)
            .pad(12.0, 8.0)
            .with(monster_table::view(world, chart_height))
            .maybe(hp_chart)
    });
    row()
        .grow()
        .stretch()
        .style(|node| {
            node.min_height = px(0);
            node.justify_content = JustifyContent::Center;
        })
        .fill(palette::BACKGROUND)
        .solid()
        .with(panel)
        .maybe(figures)
}

fn mends(world: &World) -> Element {
    let critique = world.resource::<Critique>();
    let buttons = critique.mends.iter().map(|mend| {
        let words = text(mend_words(world, mend)).small().colour(palette::GREEN);
        blank_button()
            .pad(8.0, 3.0)
            .with(words.grow())
            .on_press(apply_mend.into_handler().with(mend.clone()))
    });
    let heading = (!critique.mends.is_empty()).then(|| caption(say!(world, "mends")));
    column()
        .gap(5.0)
        .maybe(reason(world))
        .maybe(heading)
        .with(column().gap(4.0).rigid().with_all(buttons))
        .maybe(mending_status(world, critique))
}

fn players(world: &World, best: &RouteReport) -> Element {
    let critique = world.resource::<Critique>();
    let mut list = column()
        .gap(5.0)
        .rigid()
        .style(|node| node.margin.top = px(4))
        .with(caption(say!(world, "players")));
    for &player in Player::all_for(world.resource::<Document>().draft().rules) {
        let trial = critique.trials.iter().find(|trial| trial.player == player);
        let result = match trial {
            Some(trial) => result_of(world, trial, best),
            None => text(say!(world, "light-thinking")).colour(palette::FAINT),
        };
        let name = say!(world, sentence_id("player", player));
        let replay = trial.map(|trial| {
            let tip = say!(world, "watch-player", player = &*name);
            tool(
                "play",
                tip,
                watch.into_handler().with((trial.moves.clone(), 0)),
            )
        });
        let words = column()
            .grow()
            .with(text(name).small().bold())
            .with(result.size(12.0));
        list = list.with(row().gap(6.0).rigid().with(words).maybe(replay));
    }
    list
}

/// A win is a warning, and the more so the nearer it is to the best.
fn result_of(world: &World, trial: &Trial, best: &RouteReport) -> Element {
    let is_random = trial.player == Player::Random;
    let Some(score) = trial.score else {
        let id = if is_random {
            "trial-all-lost"
        } else {
            "trial-lost"
        };
        return text(say!(world, id, routes = trial.routes)).colour(palette::SOFT);
    };
    let words = say!(
        world,
        if is_random {
            "trial-some-won"
        } else {
            "trial-won"
        },
        score = score_words(world, best.objective, score),
        unit = best.objective.name(),
        wins = trial.wins,
        routes = trial.routes
    );
    let is_near = best.objective.is_near(score, best.score);
    text(words).colour(if is_near {
        palette::ORANGE
    } else {
        palette::GOLD
    })
}

fn spare(world: &World) -> Element {
    let critique = world.resource::<Critique>();
    let small = |label: String| {
        blank_button()
            .pad(8.0, 4.0)
            .centre()
            .with(text(label).small())
    };
    let part = column()
        .gap(5.0)
        .rigid()
        .style(|node| node.margin.top = px(4))
        .with(caption(say!(world, "spare")));
    let Some(cells) = &critique.spare else {
        let id = if critique.is_finding_spare() {
            "light-thinking"
        } else {
            "find-spare"
        };
        return part.with(small(say!(world, id)).on_press(find_spare));
    };
    let Some(&first) = cells.first() else {
        return part.with(text(say!(world, "spare-marked", count = 0)).small());
    };
    let show = button(
        say!(world, "show-spare"),
        show_spare.into_handler().with(first),
    );
    let count = text(say!(world, "spare-count", count = cells.len())).small();
    part.with(
        row()
            .gap(6.0)
            .with(count.colour(palette::PURPLE).grow())
            .with(show.pad(8.0, 3.0)),
    )
}

fn show_spare(In(first): In<Cell>, mut editor: Editor) {
    editor.panels.page = Page::Board;
    editor.panels.shows_route = true;
    editor.panels.floor = editor.draft().floor_of(first);
}
