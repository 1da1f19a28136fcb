//! The Balance page: findings in a panel on the left, and the monsters and the chart beside it.

use bevy::prelude::*;

use super::{mends, players, spare, table_view};
use crate::app::{
    screens::editor::{
        document::Document,
        solving::{analysis::Analysis, chart, problems::first_problem, verdict::headline},
        widgets::page_panel,
    },
    ui::{Element, Interface, caption, column, palette, row},
};

const SIDE_PANEL_WIDTH: f32 = 300.0;
/// In Sokoban the panel is all that the page has.
const LONE_PANEL_WIDTH: f32 = 520.0;
const CHART_BARS: usize = 200;
/// A window no higher than this has no room for the chart's bars.
const HEIGHT_WITHOUT_CHART: f32 = 350.0;
/// The chart's share of any further height. The table has the rest.
const CHART_SHARE: f32 = 0.3;

pub fn view(world: &World) -> Element {
    let has_fights = world.resource::<Document>().draft().rules.has_fights();
    let width = if has_fights {
        SIDE_PANEL_WIDTH
    } else {
        LONE_PANEL_WIDTH
    };
    row()
        .grow()
        .stretch()
        .style(|node| {
            node.min_height = px(0);
            node.justify_content = JustifyContent::Center;
        })
        .fill(palette::BACKGROUND)
        .solid()
        .with(findings(world, width))
        .maybe(has_fights.then(|| figures(world)))
}

fn findings(world: &World, width: f32) -> Element {
    let analysis = world.resource::<Analysis>();
    let route = analysis.route();
    let error = if analysis.level.is_none() {
        first_problem(world)
    } else {
        None
    };
    page_panel(width)
        .gap(6.0)
        .with(headline(world))
        .maybe(error)
        .maybe(route.is_none().then(|| mends::view(world)))
        .maybe(route.map(|route| section(world, "players").with_all(players::lines(world, route))))
        .maybe(
            route
                .is_some()
                .then(|| section(world, "spare").with(spare::view(world))),
        )
}

/// A part of the panel, headed by the sentence `id`.
fn section(world: &World, id: &str) -> Element {
    column()
        .gap(5.0)
        .rigid()
        .style(|node| node.margin.top = px(4))
        .with(caption(say!(world, id)))
}

/// The table of monsters, over the chart of HP.
fn figures(world: &World) -> Element {
    let room = world.resource::<Interface>().size.y - HEIGHT_WITHOUT_CHART;
    let chart_height = room.max(0.0) * CHART_SHARE;
    let hp_chart = world.resource::<Analysis>().route().map(|route| {
        column()
            .rigid()
            .gap(3.0)
            .with(caption(say!(world, "hp-chart")))
            .with(chart::view(world, route, CHART_BARS, chart_height))
    });
    column()
        .grow()
        .gap(6.0)
        .pad(12.0, 8.0)
        .with(table_view::view(world, chart_height))
        .maybe(hp_chart)
}
