//! The lines as a tree. Each is a branch of the earlier line that it stays with for longest.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    app::library::{CurrentAttempt, Record, StoredLine, covers},
    solver::Outline,
    turn::Outcome,
};

#[derive(Clone)]
pub struct Branch {
    pub line: StoredLine,
    /// None if the line cannot be read.
    pub outline: Option<Arc<Outline>>,
    /// The game on the board is this line.
    pub is_present: bool,
    /// It is one of the player's best wins.
    pub is_record: bool,
    /// An index into the tree.
    pub parent: Option<usize>,
    /// How many choices it shares with its parent.
    pub fork: usize,
}

impl Branch {
    fn new(line: &StoredLine, outline: Option<&Arc<Outline>>) -> Self {
        Self {
            line: line.clone(),
            outline: outline.cloned(),
            is_present: false,
            is_record: false,
            parent: None,
            fork: 0,
        }
    }

    /// In choices.
    pub fn length(&self) -> usize {
        self.outline.as_ref().map_or(0, |it| it.choices.len())
    }

    pub fn name(&self, world: &World) -> String {
        if self.line.is_named() {
            return self.line.name.clone();
        }
        if let Some(number) = self.line.run {
            return say!(world, "run-number", number = number);
        }
        let Some(outline) = &self.outline else {
            return say!(world, "line-unreadable");
        };
        let id = match outline.outcome {
            _ if self.is_present => "line-present",
            Outcome::Dead => "line-unnamed.dead",
            Outcome::Won | Outcome::Unfinished => "line-unnamed",
        };
        say!(world, id, turn = outline.tally.turns)
    }

    fn covers(&self, other: &Self) -> bool {
        let (Some(own), Some(its)) = (&self.outline, &other.outline) else {
            return false;
        };
        covers((&self.line, own), (&other.line, its))
    }

    /// None if they are not games of one kind.
    fn choices_shared_with(&self, other: &Self) -> Option<usize> {
        let shared = self
            .outline
            .as_ref()?
            .choices_shared_with(other.outline.as_ref()?);
        (self.line.is_reversed() == other.line.is_reversed()).then_some(shared)
    }
}

/// In the order of the rows: each branch is followed by those that part from it, the latest fork first.
pub fn tree(
    attempt: &CurrentAttempt,
    record: Option<&Record>,
    present: &StoredLine,
    outline: &Arc<Outline>,
) -> Vec<Branch> {
    let kept = attempt.lines().iter();
    let mut branches = Vec::from_iter(kept.map(|line| Branch::new(line, attempt.outline(line))));
    add_present(&mut branches, Branch::new(present, Some(outline)));
    let records = record.map(Record::own_records).unwrap_or_default();
    for branch in &mut branches {
        branch.is_record = records
            .iter()
            .any(|solution| solution.is_made_by(&branch.line));
    }
    find_parents(&mut branches);
    in_tree_order(&branches)
}

/// The present game is a branch of its own only if it is none of the lines, walking aside.
fn add_present(branches: &mut Vec<Branch>, mut present: Branch) {
    let is_same = |branch: &Branch| {
        branch.line.helped == present.line.helped && branch.line.has_moves_of(&present.line)
    };
    let is_alike = |branch: &Branch| branch.length() == present.length() && branch.covers(&present);
    let same = branches.iter().rposition(is_same);
    if let Some(index) = same.or_else(|| branches.iter().position(is_alike)) {
        branches[index].is_present = true;
    } else if !present.line.moves.is_empty() {
        branches.retain(|branch| branch.line.is_named_or_won() || !present.covers(branch));
        present.is_present = true;
        branches.push(present);
    }
}

fn find_parents(branches: &mut [Branch]) {
    for index in 0..branches.len() {
        for earlier in 0..index {
            let shared = branches[index].choices_shared_with(&branches[earlier]);
            let branch = &mut branches[index];
            if let Some(shared) = shared
                && (branch.parent.is_none() || shared > branch.fork)
            {
                branch.parent = Some(earlier);
                branch.fork = shared;
            }
        }
    }
}

fn in_tree_order(branches: &[Branch]) -> Vec<Branch> {
    // In reverse, since they go on a stack.
    let children_of = |parent: Option<usize>| {
        let mut children = Vec::from_iter((0..branches.len()).rev());
        children.retain(|&index| branches[index].parent == parent);
        children.sort_by_key(|&index| branches[index].fork);
        children
    };
    let mut rows = vec![0; branches.len()];
    let mut ordered = Vec::new();
    let mut stack = children_of(None);
    while let Some(index) = stack.pop() {
        rows[index] = ordered.len();
        ordered.push(Branch {
            parent: branches[index].parent.map(|parent| rows[parent]),
            ..branches[index].clone()
        });
        stack.extend(children_of(Some(index)));
    }
    ordered
}
