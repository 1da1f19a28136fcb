//! The hero's HP along the solver's route. A click opens the replay at that turn.

use bevy::prelude::*;

use super::{
    analysis::Analysis,
    route_report::RouteReport,
    watching::{Replay, watch},
};
use crate::app::{
    screens::editor::{
        state::panels::Panels,
        widgets::{NOTE_TEXT, SMALL_ICON},
    },
    ui::{Element, IntoHandler, PointerAction, PointerEvent, Ui, column, icon, palette, row, text},
};

/// So that a bar of very little HP can still be seen.
const LEAST_BAR_HEIGHT: f32 = 1.0;

/// The least and the most HP on a route.
#[derive(Clone, Copy)]
struct HpRange {
    least: u32,
    /// Never 0, since the bars are drawn as shares of it.
    most: u32,
}

impl HpRange {
    fn of(route: &RouteReport) -> Self {
        Self {
            least: route.hp.iter().copied().min().unwrap_or(0),
            most: route.hp.iter().copied().max().unwrap_or(0).max(1),
        }
    }
}

pub fn view(world: &World, route: &RouteReport, most_bars: usize, height: f32) -> Element {
    let range = HpRange::of(route);
    let pointed = world.resource::<Panels>().pointed_turn;
    let bars = turns_of_bars(route, most_bars)
        .into_iter()
        .map(|turn| bar(route.hp[turn], range, pointed == Some(turn)));
    let follow = move |In(pointer), mut ui: Ui| {
        ui.run(follow_pointer.into_handler().with((pointer, most_bars)));
    };
    let plot = row()
        .height(height)
        .fill(palette::PANEL)
        .style(|node| node.align_items = AlignItems::End)
        .with_all(bars)
        .label(say!(world, "hp-chart"))
        .on_pointer(follow);
    column()
        .rigid()
        .gap(2.0)
        .with(plot)
        .with(legend(world, route, range))
}

/// For each bar, the turn with the least HP in its stretch of the route.
fn turns_of_bars(route: &RouteReport, most_bars: usize) -> Vec<usize> {
    let length = route.hp.len().div_ceil(most_bars).max(1);
    let mut turns = Vec::new();
    for first in (0..route.hp.len()).step_by(length) {
        let stretch = first..route.hp.len().min(first + length);
        turns.extend(stretch.min_by_key(|&turn| route.hp[turn]));
    }
    turns
}

fn bar(hp: u32, range: HpRange, is_pointed: bool) -> Element {
    let colour = if is_pointed {
        palette::GOLD
    } else if hp == range.least {
        palette::RED
    } else {
        palette::DARK_RED
    };
    column().grow().fill(colour).style(|node| {
        node.height = percent(100.0 * hp as f32 / range.most as f32);
        node.min_height = px(LEAST_BAR_HEIGHT);
    })
}

/// The HP at the turn under the pointer, or else the range.
fn legend(world: &World, route: &RouteReport, range: HpRange) -> Element {
    let words = if let Some(turn) = world.resource::<Panels>().pointed_turn
        && let Some(&hp) = route.hp.get(turn)
    {
        say!(world, "hp-at-turn", turn = turn, hp = hp)
    } else {
        say!(world, "hp-along", least = range.least, most = range.most)
    };
    row()
        .gap(4.0)
        .with(icon("heart", SMALL_ICON))
        .with(text(words).size(NOTE_TEXT).one_line())
}

fn follow_pointer(
    In((pointer, most_bars)): In<(PointerEvent, usize)>,
    analysis: Res<Analysis>,
    mut panels: ResMut<Panels>,
    mut ui: Ui,
) {
    let Some(route) = analysis.route() else {
        return;
    };
    let turn = turn_at(pointer.across, &turns_of_bars(route, most_bars));
    match (pointer.action, turn) {
        (PointerAction::Release(MouseButton::Left), Some(turn)) => {
            let moves = route.moves.clone();
            ui.run(watch.into_handler().with(Replay { moves, turn }));
            panels.pointed_turn = None;
        }
        (PointerAction::Leave, _) => panels.pointed_turn = None,
        _ => panels.pointed_turn = turn,
    }
}

/// `across` runs from 0 to 1 over the chart each way. None outside it.
fn turn_at(across: Vec2, turns: &[usize]) -> Option<usize> {
    if !Rect::from_corners(Vec2::ZERO, Vec2::ONE).contains(across) {
        return None;
    }
    let bar = (across.x * turns.len() as f32) as usize;
    turns.get(bar).or(turns.last()).copied()
}
