//! Advice on a win under the classic rules. Each tip is one small change to the player's own plan,
//! which the game has played to the end.
//!
//! A large tower has tens of thousands of such changes. `ideas` thinks of them, and `trial` works each
//! out in numbers. Those that gain the most are then played by `confirm`, until there are a few that
//! are borne out and are about different things. All work is counted in steps.

mod confirm;
mod edit;
mod ideas;
mod layout;
mod missteps;
mod reach;
mod run;
mod screen;
mod stage;
#[cfg(test)]
mod tests;
mod tip;
mod trial;

use std::cmp::Reverse;

use confirm::Referee;
use rpg_extreme_engine::{
    level::{Level, Objective},
    rules::{Cell, Dir},
    turn::Game,
};
use run::Run;
use screen::Candidate;
use stage::Stage;
pub use tip::{Change, ChangeKind, Tip};

use crate::search::control::Control;

const MOST_TIPS: usize = 5;

/// The largest gain first. Empty unless `win` wins a level with the classic rules.
pub fn review(level: &Level, win: &[Dir], control: &Control) -> Vec<Tip> {
    if level.objective() != Objective::Hp {
        return Vec::new();
    }
    let mut game = Game::new(level);
    let Some(run) = Run::play(&mut game, win) else {
        return Vec::new();
    };
    let mut stage = Stage::new(&run, game);
    let missteps = missteps::find(&run, &mut stage);
    let mut candidates = missteps::candidates(&missteps);
    candidates.extend(ideas::candidates(&run, control));
    // Of two ways to say the same, the one with less to do comes first.
    candidates.sort_by_key(|it| (Reverse(it.gain), it.size()));

    let mut referee = Referee::new(&run, stage, &missteps);
    let mut topics = Vec::new();
    let mut tips = Vec::new();
    for candidate in &candidates {
        if tips.len() == MOST_TIPS || referee.stage.is_spent() || control.is_cancelled() {
            break;
        }
        let its_topics = topics_of(&run, candidate);
        if its_topics.iter().all(|topic| !topics.contains(topic))
            && let Some(tip) = referee.confirm(candidate)
        {
            topics.extend(its_topics);
            tips.push(tip);
        }
    }
    tips.sort_by_key(|tip| Reverse(tip.gain));
    tips
}

/// Two changes that share one of these count as one idea.
#[derive(PartialEq)]
enum Topic {
    Thing(Cell),
    SpareGold,
}

fn topics_of(run: &Run, Candidate { edit, course, .. }: &Candidate) -> Vec<Topic> {
    let inserted = edit.inserted.iter().map(|insertion| &insertion.stop);
    let stops = inserted.chain(&course.given_up);
    let mut cells = Vec::from_iter(stops.map(|stop| run.layout.cell(stop.place)));
    cells.extend(edit.removed.iter().map(|&leg| run.cell(leg)));
    cells.push(edit.change.subject);
    if edit.is_reordering() {
        cells.extend(edit.change.other);
    }
    let mut topics = Vec::from_iter(cells.into_iter().map(Topic::Thing));
    if edit.change.kind == ChangeKind::Buy {
        topics.push(Topic::SpareGold);
    }
    topics
}
