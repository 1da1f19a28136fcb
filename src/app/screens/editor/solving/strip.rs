//! The strip under the board: whether the level can be won, what is wrong with it, what would mend
//! it, and HP along the route.

use bevy::prelude::*;

use super::{
    analysis::Analysis, chart, problems::first_problem, route_report::RouteReport,
    verdict::headline,
};
use crate::app::{
    screens::editor::{
        balance::{
            critique::Critique,
            mends::{apply_mend, mend_words, mending_status, reason_for_loss},
        },
        document::Document,
        state::{
            Editor,
            panels::{Page, Panels},
        },
        widgets::{NOTE_TEXT, inline_button},
    },
    settings::Command,
    ui::{Element, IntoHandler, column, offer_for, palette, row, text},
};

const HEIGHT: f32 = 90.0;
const CHART_SIZE: Vec2 = Vec2::new(144.0, 52.0);
const CHART_BARS: usize = 48;

pub fn view(world: &World) -> Element {
    let top_line = headline(world)
        .maybe(way_to_blocker(world))
        .maybe(balance_button(world));
    let lines = column()
        .grow()
        .gap(3.0)
        .with(top_line)
        .maybe(remark(world))
        .maybe(smallest_mend(world));
    row()
        .height(HEIGHT)
        .gap(10.0)
        .pad(12.0, 3.0)
        .fill(palette::BACKGROUND)
        .clip()
        .solid()
        .with(lines)
        .maybe(hp_chart(world))
}

/// None unless it is drawn on the board.
fn shown_route(world: &World) -> Option<&RouteReport> {
    if !world.resource::<Panels>().shows_route {
        return None;
    }
    world.resource::<Analysis>().route()
}

/// A button to the floor of what stops the hero. None if that floor is on show.
fn way_to_blocker(world: &World) -> Option<Element> {
    let blocker = world.resource::<Critique>().diagnosis.as_ref()?.at?;
    let draft = world.resource::<Document>().history.committed();
    let floor = draft.floor_of(blocker);
    if floor == world.resource::<Panels>().floor_in(draft) {
        return None;
    }
    let go = move |mut editor: Editor| {
        editor.let_go();
        editor.panels.floor = floor;
    };
    let label = say!(world, "show-blocker", floor = floor + 1);
    Some(inline_button(label, palette::ORANGE).on_press(go))
}

fn balance_button(world: &World) -> Option<Element> {
    let offer = offer_for(world, Command::Balance)?;
    let button = inline_button(say!(world, offer.label), palette::TEXT);
    Some(button.on_press(offer.action.clone()))
}

/// There is room for one, so it is the most pressing.
fn remark(world: &World) -> Option<Element> {
    reason_for_loss(world)
        .or_else(|| first_problem(world))
        .or_else(|| unneeded_count(world))
}

fn unneeded_count(world: &World) -> Option<Element> {
    let route = shown_route(world)?;
    let (id, count) = match &world.resource::<Critique>().spare {
        Some(spare) => ("spare-marked", spare.len()),
        None => ("untouched", route.untouched.len()),
    };
    let colour = if count == 0 {
        palette::SOFT
    } else {
        palette::PURPLE
    };
    Some(text(say!(world, id, count = count)).small().colour(colour))
}

fn smallest_mend(world: &World) -> Option<Element> {
    let Some((mend, others)) = world.resource::<Critique>().mends.split_first() else {
        return mending_status(world);
    };
    let apply = inline_button(say!(world, "apply-mend"), palette::GOLD)
        .on_press(apply_mend.into_handler().with(mend.clone()));
    let words = text(mend_words(world, mend))
        .size(NOTE_TEXT)
        .colour(palette::GREEN);
    let show_others = (!others.is_empty()).then(|| {
        let label = say!(world, "more-mends", count = others.len());
        inline_button(label, palette::TEXT)
            .on_press(|mut editor: Editor| editor.toggle_page(Page::Balance))
    });
    let line = row().gap(8.0).rigid();
    Some(line.with(apply).with(words.grow()).maybe(show_others))
}

fn hp_chart(world: &World) -> Option<Element> {
    let route = shown_route(world)?;
    if !world.resource::<Document>().draft().rules.has_fights() {
        return None;
    }
    Some(chart::view(world, route, CHART_BARS, CHART_SIZE.y).width(CHART_SIZE.x))
}
