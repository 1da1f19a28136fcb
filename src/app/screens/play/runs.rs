//! After a win under the classic rules: the HP against par, and against the player's earlier runs.

use bevy::prelude::*;

use super::lines::go_to_line;
use crate::{
    app::{
        game::Session,
        library::{CurrentAttempt, Progress, StoredLine},
        ui::{Element, IntoHandler, Shape, column, icon, palette, row, shape, shortened, text},
    },
    level::{Objective, Tally},
};

/// In narrow letters.
const LONGEST_NAME: usize = 20;

struct Bar {
    label: String,
    hp: usize,
    colour: Color,
    /// To go to, where its moves are known.
    line: Option<StoredLine>,
}

pub fn view(world: &World) -> Option<Element> {
    let session = world.resource::<Session>();
    if session.level().objective() != Objective::Hp {
        return None;
    }
    let now = session.game().tally();
    let mut bars = vec![Bar {
        label: say!(world, "run-this"),
        hp: now.hp,
        colour: palette::DARK_GREEN,
        line: None,
    }];
    bars.extend(session.level().par().map(|par| Bar {
        label: say!(world, "run-par"),
        hp: par as usize,
        colour: palette::DARK_BLUE,
        line: None,
    }));
    let mut earlier = earlier_runs(world, now);
    earlier.sort_by_key(|bar| std::cmp::Reverse(bar.hp));
    earlier.truncate(if shape(world) == Shape::Wide { 3 } else { 1 });
    bars.append(&mut earlier);
    let longest = bars.iter().map(|bar| bar.hp).max()?;
    Some(
        column()
            .rigid()
            .gap(2.0)
            .with_all(bars.into_iter().map(|bar| bar.view(longest))),
    )
}

/// The player's own wins, but for the one that ends in `now`.
fn earlier_runs(world: &World, now: Tally) -> Vec<Bar> {
    let attempt = world.resource::<CurrentAttempt>();
    let mut bars = Vec::new();
    let mut tallies = vec![now];
    let bar = |number: usize, hp, line: Option<&StoredLine>| Bar {
        label: match line.filter(|line| line.is_named()) {
            Some(line) => shortened(line.name.clone(), LONGEST_NAME),
            None => say!(world, "run-number", number = number),
        },
        hp,
        colour: palette::EDGE,
        line: line.cloned(),
    };
    for line in attempt.lines().iter().filter(|line| !line.helped) {
        if let Some(number) = line.run
            && let Some(outline) = attempt.outline(line)
            && outline.tally != now
        {
            bars.push(bar(number, outline.tally.hp, Some(line)));
            tallies.push(outline.tally);
        }
    }
    let record = world
        .resource::<Progress>()
        .of(world.resource::<Session>().key());
    for (run, number) in record.iter().flat_map(|record| &record.runs).zip(1..) {
        if !tallies.iter().any(|&tally| run.is(tally)) {
            bars.push(bar(number, run.hp, None));
        }
    }
    bars
}

impl Bar {
    fn view(self, longest: usize) -> Element {
        let share = percent(100.0 * self.hp as f32 / longest as f32);
        let filled = column()
            .cover()
            .round(3.0)
            .fill(self.colour)
            .style(|node| node.width = share);
        let words = row()
            .cover()
            .gap(4.0)
            .pad(6.0, 0.0)
            .with(text(self.label).small().grow())
            .maybe(self.line.as_ref().map(|_| icon("play", 0.75)))
            .with(text(self.hp.to_string()).small().bold());
        let bar = row()
            .height(19.0)
            .round(3.0)
            .fill(palette::BACKGROUND)
            .with(filled)
            .with(words);
        match self.line {
            Some(line) => bar.on_press(go_to_line.into_handler().with(line)),
            None => bar,
        }
    }
}
