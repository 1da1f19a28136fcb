//! A new record and the next mark, in words.

use bevy::prelude::*;

use super::recording::NewRecord;
use crate::{
    app::{
        game::Session,
        library::{Gain, Mark, MarkKind, Progress, Record},
        ui::{Element, column, icon, labelled, palette, row, text},
    },
    art::score_words,
    level::{Objective, moves},
    rules::Dir,
};

/// None in a playtest.
fn record(world: &World) -> Option<&Record> {
    let session = world.resource::<Session>();
    session.source()?;
    world.resource::<Progress>().of(session.key())
}

/// As in "New record, +120 HP", if `win` is the latest win to have been recorded as one, and nothing
/// has beaten it since.
pub fn record_sentence(world: &World, win: &[Dir]) -> Option<String> {
    let session = world.resource::<Session>();
    let new = world.get_resource::<NewRecord>()?;
    let is_it = new.edition == session.edition() && new.win.moves == moves::letters(win);
    if !is_it || session.is_helped() || !record(world)?.solutions.contains(&new.win) {
        return None;
    }
    let objective = session.level().objective();
    let by_score = |amount| gain_words(world, objective, amount);
    let by_moves = |amount| gain_words(world, Objective::Moves, amount);
    Some(match new.gain {
        Gain::Score(score) => say!(world, "new-record", gain = by_score(score)),
        Gain::Moves(moves) => say!(world, "new-record-moves", gain = by_moves(moves)),
        Gain::Both { score, moves } => say!(
            world,
            "new-record-both",
            gain = by_score(score),
            moves = by_moves(moves)
        ),
        Gain::TieBreak(count) => {
            let unit = objective.name();
            say!(world, "new-record-tie", count = count, unit = unit)
        }
    })
}

/// As in "Your record is 1394 HP.", if that is better than `score`.
pub fn better_record_sentence(world: &World, score: usize) -> Option<String> {
    let objective = world.resource::<Session>().level().objective();
    let best = record(world)?.own_best()?;
    let words = score_words(world, objective, best);
    objective
        .is_better(best, score)
        .then(|| say!(world, "record-stands", score = words))
}

/// As in "+120 HP" or "−3 turns".
fn gain_words(world: &World, objective: Objective, amount: usize) -> String {
    if objective == Objective::Hp {
        say!(world, "haul-hp", gain = amount)
    } else {
        format!("−{}", score_words(world, objective, amount))
    }
}

/// None until the player has won the level without help.
fn next_mark(world: &World) -> Option<Mark> {
    let session = world.resource::<Session>();
    Mark::next(record(world)?, session.real_level(), session.target())
}

/// As in "Next mark: 2702 HP, 60% of par."
pub fn mark_sentence(world: &World) -> Option<String> {
    let mark = next_mark(world)?;
    let score = score_words(world, mark.objective, mark.score);
    Some(match mark.kind {
        MarkKind::ShareOfPar(share) => say!(world, "mark-of-par", score = score, share = share),
        MarkKind::NearPar => say!(world, "mark-near", score = score),
        MarkKind::Par => say!(world, "mark-par", score = score),
        MarkKind::ShareOfTarget(share) => {
            say!(world, "mark-of-target", score = score, share = share)
        }
        MarkKind::Target => say!(world, "mark-target", score = score),
        MarkKind::Unknown => say!(world, "mark-unknown", score = score),
    })
}

/// For the card of a win: how it stands to the record, and the next mark.
pub fn card_lines(world: &World) -> Option<Element> {
    let session = world.resource::<Session>();
    record(world)?.own_best()?;
    let mut lines = column().gap(2.0).pad(0.0, 2.0);
    if let Some(words) = record_sentence(world, session.timeline().played()) {
        let words = text(words).size(14.0).bold().colour(palette::GREEN);
        lines = lines.with(labelled("crown", words));
    } else if let Some(words) = better_record_sentence(world, session.game().score()) {
        lines = lines.with(labelled("crown", text(words).small().colour(palette::SOFT)));
    }
    let mark = mark_sentence(world).map(|words| text(words).small().colour(palette::SOFT));
    Some(lines.maybe(mark.map(|mark| labelled("flag", mark))))
}

/// The next mark in brief, for during a game. Past par it is left out, since that is often the best
/// that can be done.
pub fn reminder(world: &World) -> Option<Element> {
    let session = world.resource::<Session>();
    let mark = next_mark(world)?;
    let is_past_par = mark.kind == MarkKind::Unknown && session.real_level().par().is_some();
    if is_past_par || session.is_reversed() {
        return None;
    }
    let score = score_words(world, mark.objective, mark.score);
    let words = text(say!(world, "mark-brief", score = score));
    let reminder = row()
        .rigid()
        .gap(4.0)
        .tip(mark_sentence(world)?)
        .with(icon("flag", 1.0))
        .with(words.size(12.0).one_line().colour(palette::FAINT));
    Some(reminder)
}
