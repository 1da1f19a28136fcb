//! One row's part of the drawing of the tree. Choices run from left to right.

use bevy::prelude::*;

use super::branch::Branch;
use crate::{
    app::ui::{Element, column, palette},
    turn::Outcome,
};

const THICKNESS: f32 = 2.0;
const DOT: f32 = 8.0;

/// It takes the whole height of its row, so that it joins those above and below.
pub fn row_graph(tree: &[Branch], row: usize, size: Vec2) -> Element {
    let longest = tree.iter().map(Branch::length).max().unwrap_or(0).max(1);
    let x_of = |choices: usize| ((size.x - DOT) * choices as f32 / longest as f32).round();
    let middle = (size.y / 2.0).round();
    let upright = |choices: usize, top: f32, bottom: f32| {
        let line = column().at(px(x_of(choices)), px(top));
        line.width(THICKNESS)
            .height(bottom - top)
            .fill(palette::EDGE)
    };
    let mut graph = column().width(size.x).height(size.y);
    let mut passing = Vec::new();
    for later in &tree[row + 1..] {
        let top = match later.parent {
            Some(parent) if parent == row => middle,
            Some(parent) if parent < row => 0.0,
            Some(_) | None => continue,
        };
        if !passing.contains(&(x_of(later.fork), top)) {
            passing.push((x_of(later.fork), top));
            graph = graph.with(upright(later.fork, top, size.y));
        }
    }
    let branch = &tree[row];
    let colour = match branch.outline.as_ref().map(|outline| outline.outcome) {
        _ if branch.is_present => palette::BLUE,
        Some(Outcome::Won) => palette::GREEN,
        Some(Outcome::Dead) => palette::RED,
        Some(Outcome::Unfinished) | None => palette::FAINT,
    };
    let [start, end] = [branch.fork, branch.length()].map(x_of);
    let own = column()
        .at(px(start), px(middle))
        .width(end - start + THICKNESS);
    let tip = column().at(px(end), px(middle - (DOT - THICKNESS) / 2.0));
    graph
        .maybe(branch.parent.map(|_| upright(branch.fork, 0.0, middle)))
        .with(own.height(THICKNESS).fill(colour))
        .with(tip.width(DOT).height(DOT).round(DOT / 2.0).fill(colour))
}
