//! The hero's HP along the solver's route. A click opens the replay at that turn.

use bevy::prelude::*;

use super::{analysis::Analysis, route::RouteReport, tools::Panels, watching::watch};
use crate::app::ui::{
    Element, IntoHandler, PointerAction, PointerEvent, Ui, column, icon, palette, row, text,
};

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

pub fn view(world: &World, route: &RouteReport, most_bars: usize, height: f32) -> Element {
    let least = route.hp.iter().copied().min().unwrap_or(0);
    let most = route.hp.iter().copied().max().unwrap_or(0).max(1);
    let pointed = world.resource::<Panels>().pointed_turn;
    let bar = |turn: usize| {
        let hp = route.hp[turn];
        let colour = if pointed == Some(turn) {
            palette::GOLD
        } else if hp == least {
            palette::RED
        } else {
            palette::DARK_RED
        };
        column().grow().fill(colour).style(|node| {
            node.height = percent(100.0 * hp as f32 / most as f32);
            node.min_height = px(1);
        })
    };
    let follow = move |In(pointer), mut ui: Ui| {
        ui.run(follow_pointer.into_handler().with((pointer, most_bars)));
    };
    let bars = row()
        .height(height)
        .fill(palette::PANEL)
        .style(|node| node.align_items = AlignItems::End)
        .with_all(turns_of_bars(route, most_bars).into_iter().map(bar))
        .label(say!(world, "hp-chart"))
        .on_pointer(follow);
    let words = match pointed.and_then(|turn| Some((turn, *route.hp.get(turn)?))) {
        Some((turn, hp)) => say!(world, "hp-at-turn", turn = turn, hp = hp),
        None => say!(world, "hp-along", least = least, most = most),
    };
    let legend = row()
        .gap(4.0)
        .with(icon("heart", 1.0))
        .with(text(words).size(12.0).one_line());
    column().rigid().gap(2.0).with(bars).with(legend)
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
    let turns = turns_of_bars(route, most_bars);
    let is_inside = Rect::new(0.0, 0.0, 1.0, 1.0).contains(pointer.across);
    let bar = (pointer.across.x * turns.len() as f32) as usize;
    let turn = turns
        .get(bar)
        .or(turns.last())
        .copied()
        .filter(|_| is_inside);
    panels.pointed_turn = match (pointer.action, turn) {
        (PointerAction::Release(MouseButton::Left), Some(turn)) => {
            ui.run(watch.into_handler().with((route.moves.clone(), turn)));
            None
        }
        (PointerAction::Leave, _) => None,
        _ => turn,
    };
}
