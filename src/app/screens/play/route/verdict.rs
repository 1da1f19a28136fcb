//! What has come of an edit: the new end against the old, or the step that fails.

use std::cmp::Ordering;

use bevy::prelude::*;

use super::{
    state::{Editing, Report, Route},
    words::{
        decision_name, free_words, hindrance_words, outcome_sprite, result_words, signed,
        step_words,
    },
};
use crate::{
    app::{
        game::Session,
        screens::play::{
            ending::goals::{better_record_sentence, mark_sentence, record_sentence},
            walking::blockage::blockage_sentence,
        },
        ui::{Element, Shape, column, icon, is_touched, palette, row, shape, text},
    },
    level::{Objective, Tally},
    solver::{Blockage, BlockedStep, Blocker, Outline, PlanStep},
    turn::Outcome,
};

/// It keeps this much room, so that the list below stays put. A longer text scrolls.
const HEIGHT: f32 = 56.0;
/// What there is to aim for is left out beside more than this.
const MOST_REMARKS: usize = 1;

pub fn view(world: &World, route: &Route, editing: &Editing) -> Element {
    let preview = editing.carry.as_ref().and_then(|it| it.preview.as_ref());
    let outline = preview.map_or(&*route.outline, |revised| &revised.outline);
    let report = preview
        .map(|revised| editing.report_on(revised))
        .or(editing.report);
    let headline;
    let mut remarks = Vec::new();
    if let Some(&failure) = outline.blocked.first().filter(|_| !outline.is_won()) {
        headline = line("warning").with(failure_words(world, failure));
        remarks.extend(outline.blockage.map(|it| in_the_way(world, it)));
        let id = if report.is_some() {
            "route-rest-kept"
        } else {
            "route-rest-kept.reopened"
        };
        remarks.push(say!(world, id));
    } else if report.is_none() && shape(world) != Shape::Wide {
        headline = ending(world, outline, None);
        // A phone has no room for it under the board.
        remarks.push(advice(world, route, editing));
    } else {
        let report = report.unwrap_or_default();
        // The end of an unfinished line says nothing beside a win.
        let against = report.against.filter(|old| old.is_won == outline.is_won());
        let against = against.map(|old| old.tally);
        headline = ending(world, outline, against);
        let rank = |tally| outline.objective.rank(tally);
        if preview.is_none() && against.is_some_and(|old| rank(outline.tally) < rank(old)) {
            remarks.extend(record_sentence(world, &route.line.moves));
        }
        remarks.extend(side_effects(world, outline, report));
        if remarks.len() <= MOST_REMARKS {
            remarks.extend(standing(world, outline));
        }
    }
    let has_had_to_wait = report.is_some_and(|report| report.put_off.is_some());
    let colour = if has_had_to_wait {
        palette::ORANGE
    } else {
        palette::SOFT
    };
    let remarks = text(remarks.join(" ")).size(12.0).colour(colour);
    column()
        .height(HEIGHT)
        .scrolls()
        .with(headline)
        .with(remarks.rigid())
}

/// What an edit has done that was not asked for.
fn side_effects(world: &World, outline: &Outline, report: Report) -> Vec<String> {
    let mut sentences = Vec::new();
    if let Some(put_off) = report.put_off {
        sentences.push(told(world, "route-put-off", put_off.blocked));
        if let Some(step) = put_off.after {
            sentences.push(say!(world, "route-after", step = step_words(world, &step)));
        }
    }
    if let Some(step) = report.now_free {
        let name = decision_name(world, &step, None);
        sentences.push(say!(world, "route-now-free", name = name));
    }
    // Last, since it may be from an earlier edit.
    if let Some(&left_out) = outline.blocked.first() {
        sentences.push(told(world, "route-left-out", left_out));
    }
    sentences
}

/// A thing's cost is left out, since it is known only for the hero at the end of the line.
fn in_the_way(world: &World, blockage: Blockage) -> String {
    let is_thing = matches!(
        blockage.by,
        Blocker::Monster { .. } | Blocker::Immune { .. } | Blocker::Door { .. } | Blocker::Box(_)
    );
    match PlanStep::at(world.resource::<Session>().level(), blockage.at) {
        Some(step) if is_thing => say!(world, "route-needs", step = step_words(world, &step)),
        Some(_) | None => blockage_sentence(world, blockage),
    }
}

/// What there is to aim for.
fn standing(world: &World, outline: &Outline) -> Option<String> {
    if world.resource::<Session>().is_helped() {
        return Some(say!(world, "route-helped"));
    }
    if !outline.is_won() {
        return None;
    }
    let score = outline.objective.score(outline.tally);
    better_record_sentence(world, score).or_else(|| mark_sentence(world))
}

/// What can be done with the selected row.
pub fn advice(world: &World, route: &Route, editing: &Editing) -> String {
    let first = route.decisions_of(editing.selected).start;
    match route.outline.decisions.get(first) {
        Some(_) if is_touched(world) => say!(world, "route-before.touch"),
        Some(decision) if !decision.free.is_empty() => say!(
            world,
            "route-before.free",
            step = step_words(world, &decision.step),
            free = free_words(world, &route.outline.steps[decision.free.clone()])
        ),
        Some(decision) => say!(
            world,
            "route-before",
            step = step_words(world, &decision.step)
        ),
        None if route.outline.decisions.is_empty() => say!(world, "route-empty"),
        None if is_touched(world) => say!(world, "route-advice.touch"),
        None => say!(world, "route-advice"),
    }
}

fn told(world: &World, id: &str, blocked: BlockedStep) -> String {
    let step = step_words(world, &blocked.step);
    say!(
        world,
        id,
        step = step,
        why = hindrance_words(world, blocked)
    )
}

fn failure_words(world: &World, failure: BlockedStep) -> Element {
    let words = text(told(world, "route-fails", failure));
    words.small().bold().colour(palette::RED).grow()
}

fn line(sprite: &str) -> Element {
    row().rigid().gap(6.0).with(icon(sprite, 1.0))
}

fn ending(world: &World, outline: &Outline, against: Option<Tally>) -> Element {
    let sprite = outcome_sprite(outline.outcome);
    let id = match outline.outcome {
        Outcome::Won => "route-ends.won",
        Outcome::Dead => "route-ends.dead",
        Outcome::Unfinished => "route-ends",
    };
    let result = result_words(world, outline.objective, outline.tally);
    let words = text(say!(world, id, result = result)).size(15.0).bold();
    let against = against.filter(|_| outline.outcome != Outcome::Dead);
    line(sprite)
        .wrap()
        .with(words)
        .maybe(against.map(|old| change(world, outline.objective, old, outline.tally)))
}

/// As in "+48 (was 4362)". In Sokoban it is the moves that are told of, if the pushes are the same.
fn change(world: &World, objective: Objective, old: Tally, new: Tally) -> Element {
    let objective = if objective == Objective::Pushes && old.pushes == new.pushes {
        Objective::Moves
    } else {
        objective
    };
    let more_turns = new.turns as i64 - old.turns as i64;
    let [old, new] = [old, new].map(|tally| objective.score(tally));
    let colour = match objective.cost(new).cmp(&objective.cost(old)) {
        Ordering::Less => palette::GREEN,
        Ordering::Equal => palette::SOFT,
        Ordering::Greater => palette::ORANGE,
    };
    let words = if old == new && more_turns != 0 {
        say!(world, "route-change.turns", change = signed(more_turns))
    } else if old == new {
        say!(world, "route-change.none")
    } else {
        say!(
            world,
            "route-change",
            change = signed(new as i64 - old as i64),
            old = old
        )
    };
    text(words).size(15.0).bold().colour(colour)
}
