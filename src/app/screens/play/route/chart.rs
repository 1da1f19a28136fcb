//! The HP of lines, decision by decision, with a stretch of the chart for each floor.
//!
//! A floor's stretch starts where a line first gets that far, and includes its errands back. So the
//! curves of two lines stay comparable, however often each goes up and down.

use std::{collections::BTreeMap, ops::Range};

use bevy::prelude::*;

use crate::{
    app::{
        game::Session,
        ui::{Action, Element, PointerAction, PointerEvent, Ui, column, palette, row, text},
    },
    art::short_number,
    level::Draft,
    solver::Outline,
};

/// Over all stretches. A longer line is sampled.
const MOST_STEPS: usize = 100;
const CURSOR_WIDTH: f32 = 2.0;

pub struct Curve<'a> {
    pub outline: &'a Outline,
    pub colour: Color,
    /// A curve that lies under another is thicker, so that both show where they agree.
    pub thickness: f32,
}

struct Stretch {
    floor: usize,
    /// Of each curve.
    decisions: Vec<Range<usize>>,
}

/// `cursor` is a decision of the first curve to mark, and what a click on another one does.
pub fn hp_chart(
    world: &World,
    curves: &[Curve],
    height: f32,
    cursor: Option<(usize, Action<usize>)>,
) -> Element {
    let level = world.resource::<Session>().level();
    let draft = level.draft();
    let stretches = stretches(draft, draft.floor_of(level.start()), curves);
    let longest = |stretch: &Stretch| stretch.decisions.iter().map(Range::len).max().unwrap_or(0);
    let total: usize = stretches.iter().map(longest).sum();
    // Each is wide enough for its number.
    let least = total as f32 / stretches.len().max(1) as f32 * 0.75;
    let most_hp = most_hp(curves);

    let mut chart = row().rigid().stretch().gap(1.0);
    for stretch in &stretches {
        let steps = (longest(stretch) * MOST_STEPS).div_ceil(total.max(MOST_STEPS));
        let mut plot = column().height(height).fill(palette::BACKGROUND);
        for (curve, decisions) in curves.iter().zip(&stretch.decisions) {
            plot = plot.with(
                column()
                    .cover()
                    .with_all(curve.steps(decisions, steps, most_hp)),
            );
        }
        let mut view = column().with(plot);
        if draft.floor_count() > 1 {
            let number = text((stretch.floor + 1).to_string()).size(10.0).one_line();
            view = view.with(row().centre().with(number.colour(palette::SOFT)));
        }
        if let Some((decision, go)) = &cursor {
            view = with_cursor(
                view,
                stretch.decisions[0].clone(),
                *decision,
                go.clone(),
                height,
            );
        }
        let weight = least.max(longest(stretch) as f32);
        chart = chart.with(view.grow().style(|node| node.flex_grow = weight));
    }
    let top = text(short_number(most_hp as u64)).size(10.0).one_line();
    let top = row()
        .pad(3.0, 0.0)
        .fill(palette::BACKGROUND)
        .with(top.colour(palette::FAINT));
    chart.with(top.at(px(0), px(0)))
}

/// A click under the plot, on the floor's number, goes to the start of the stretch.
fn with_cursor(
    view: Element,
    decisions: Range<usize>,
    cursor: usize,
    go: Action<usize>,
    height: f32,
) -> Element {
    let mark = decisions.contains(&cursor).then(|| {
        let share = (cursor - decisions.start) as f32 / decisions.len() as f32;
        let line = column().at(percent(100.0 * share), px(0));
        line.width(CURSOR_WIDTH).height(height).fill(palette::GOLD)
    });
    let start = go.with(decisions.start);
    let follow = move |In(pointer): In<PointerEvent>, mut ui: Ui| {
        if pointer.action == PointerAction::Press(MouseButton::Left) {
            let passed = (pointer.across.x * decisions.len() as f32) as usize;
            ui.run(go.with(decisions.start + passed));
        }
    };
    let plot = column().cover().height(height).on_pointer(follow);
    view.on_press(start).with(plot).maybe(mark)
}

fn most_hp(curves: &[Curve]) -> usize {
    let mut most = 1;
    for curve in curves {
        for count in 0..=curve.outline.decisions.len() {
            most = most.max(curve.hp_after(count));
        }
    }
    most
}

fn stretches(draft: &Draft, first_floor: usize, curves: &[Curve]) -> Vec<Stretch> {
    let mut by_distance: BTreeMap<usize, Stretch> = BTreeMap::new();
    for (place, curve) in curves.iter().enumerate() {
        let mut farthest = first_floor;
        for (index, decision) in curve.outline.decisions.iter().enumerate() {
            let floor = draft.floor_of(decision.step.cell);
            if floor.abs_diff(first_floor) > farthest.abs_diff(first_floor) {
                farthest = floor;
            }
            let new = || Stretch {
                floor: farthest,
                decisions: vec![0..0; curves.len()],
            };
            let stretch = by_distance
                .entry(farthest.abs_diff(first_floor))
                .or_insert_with(new);
            let decisions = &mut stretch.decisions[place];
            if Range::is_empty(decisions) {
                decisions.start = index;
            }
            decisions.end = index + 1;
        }
    }
    by_distance.into_values().collect()
}

impl Curve<'_> {
    /// After so many decisions.
    fn hp_after(&self, count: usize) -> usize {
        match count.checked_sub(1) {
            Some(last) if self.outline.decisions[last].tally.turns > 0 => {
                self.outline.decisions[last].tally.hp
            }
            _ => self.outline.first_hero.map_or(0, |hero| hero.hp as usize),
        }
    }

    /// The curve over `decisions` as a staircase of at most `most_steps`.
    fn steps(&self, decisions: &Range<usize>, most_steps: usize, most_hp: usize) -> Vec<Element> {
        let steps = most_steps.min(decisions.len());
        let depth_after = |step: usize| {
            let hp = self.hp_after(decisions.start + step * decisions.len() / steps);
            // It leaves room for the line's own thickness.
            4.0 + 92.0 * (1.0 - hp as f32 / most_hp as f32)
        };
        let mut parts = Vec::new();
        for step in 0..steps {
            let [from, to] = [step, step + 1].map(depth_after);
            let left = percent(100.0 * step as f32 / steps as f32);
            let riser = column().at(left, percent(from.min(to))).width(1.0);
            let tread = column().at(left, percent(to)).height(self.thickness);
            let tread = tread.style(|node| node.margin.top = px(-self.thickness / 2.0));
            parts.push(riser.style(|node| node.height = percent((from - to).abs())));
            parts.push(tread.style(|node| node.width = percent(100.0 / steps as f32)));
        }
        parts
            .into_iter()
            .map(|part| part.fill(self.colour))
            .collect()
    }
}
