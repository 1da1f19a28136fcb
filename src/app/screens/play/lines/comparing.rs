//! Comparing the present line with another. The board stands where the two part.

use std::sync::Arc;

use bevy::prelude::*;

use super::{actions::LineList, branch::Branch};
use crate::{
    app::{
        game::Session,
        screens::play::{
            review::Spotlight,
            route::{Editing, Route, close_editor},
        },
        ui::{IntoHandler, Ui},
    },
    solver::{Difference, Outline},
};

#[derive(Resource)]
pub struct Comparison {
    /// The present line's branch, which an empty game lacks.
    pub present: Option<Branch>,
    pub other: Branch,
    /// Of those two.
    pub outlines: [Arc<Outline>; 2],
    pub differences: Vec<Difference>,
    pub selected: usize,
    /// The other line's place in the tree.
    index: usize,
    line_id: u64,
    /// The turn that closing goes back to.
    return_to: usize,
}

/// `index` is a place in the tree.
pub fn compare_with(
    In(index): In<usize>,
    editing: Option<Res<Editing>>,
    mut list: ResMut<LineList>,
    mut ui: Ui,
) {
    list.was_editing = editing.is_some();
    ui.run(close_editor);
    ui.run(start.into_handler().with(index));
}

fn start(
    In(index): In<usize>,
    list: Res<LineList>,
    route: Res<Route>,
    earlier: Option<Res<Comparison>>,
    mut spotlight: Spotlight,
    mut ui: Ui,
) {
    let other = &list.tree[index];
    let session = &spotlight.session;
    let Some(outline) = other
        .outline
        .clone()
        .filter(|_| is_comparable(other, session))
    else {
        return ui.refuse(say!(ui, "compare-reversed"));
    };
    let comparison = Comparison {
        present: list.tree.iter().find(|branch| branch.is_present).cloned(),
        other: other.clone(),
        differences: route.outline.differences(&outline),
        selected: 0,
        index,
        line_id: session.line_id(),
        return_to: earlier.map_or(session.game().turns(), |earlier| earlier.return_to),
        outlines: [route.outline.clone(), outline],
    };
    let [own, other] = &comparison.outlines;
    let shared = &own.choices[..own.choices_shared_with(other)];
    spotlight.end_at(shared.last().map_or(0, |step| step.turn));
    if let Some(first) = comparison.differences.first() {
        spotlight.show(first.step.cell);
    }
    ui.commands.insert_resource(comparison);
}

fn is_comparable(branch: &Branch, session: &Session) -> bool {
    let is_same_way = branch.line.is_reversed() == session.is_reversed();
    branch.outline.is_some() && !branch.is_present && is_same_way
}

pub fn close(comparison: If<Res<Comparison>>, mut spotlight: Spotlight, mut commands: Commands) {
    spotlight.end_at(comparison.return_to);
    commands.remove_resource::<Comparison>();
}

/// The level's file may have changed under it.
pub fn close_if_stale(comparison: Res<Comparison>, session: Res<Session>, mut ui: Ui) {
    if comparison.line_id != session.line_id() {
        ui.run(close);
    }
}

pub fn select(In(row): In<usize>, mut comparison: ResMut<Comparison>, mut spotlight: Spotlight) {
    if let Some(difference) = comparison.differences.get(row) {
        spotlight.show(difference.step.cell);
        comparison.selected = row;
    }
}

/// Compares with the next line of the tree, or the one before.
pub fn turn_to(
    In(is_next): In<bool>,
    comparison: Res<Comparison>,
    list: Res<LineList>,
    session: Res<Session>,
    mut ui: Ui,
) {
    let count = list.tree.len();
    let step = if is_next { 1 } else { count - 1 };
    let mut places = (1..=count).map(|steps| (comparison.index + steps * step) % count);
    if let Some(index) = places.find(|&index| is_comparable(&list.tree[index], &session)) {
        ui.run(start.into_handler().with(index));
    }
}
