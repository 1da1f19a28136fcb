//! The order of a win's steps, with a cursor in it, for changes that shorten the walk and cost no HP.

use super::{
    climb::{Climb, Mark},
    graph::{Graph, NodeId},
};

/// Looking at so many steps takes as long as playing one.
const LOOKS_PER_STEP: usize = 32;
/// A change that takes longer to try is not made.
const MOST_WORK_OF_CHANGE: usize = 5_000;

/// How the climb stands after a step.
#[derive(Clone, Copy)]
struct Checkpoint {
    hash: u64,
    hp: i64,
}

pub(super) struct Order<'a> {
    /// It has taken the steps before the cursor.
    pub climb: Climb<'a>,
    steps: Vec<NodeId>,
    checkpoints: Vec<Checkpoint>,
    cursor: usize,
    work: usize,
}

impl<'a> Order<'a> {
    /// From the log of a climb that won. Steps that gain nothing are dropped, for as long as
    /// `keep_on` allows it.
    pub fn new(graph: &'a Graph<'a>, log: &[NodeId], keep_on: impl FnMut(usize) -> bool) -> Self {
        let mut order = Self {
            climb: Climb::new(graph),
            steps: Vec::new(),
            checkpoints: Vec::new(),
            cursor: 0,
            work: 0,
        };
        let origin = order.climb.mark();
        let mut marks = Vec::new();
        for &step in log {
            if !order.climb.is_open(step) {
                marks.push(order.climb.mark());
                order.steps.push(step);
                order.climb.take(step);
            }
        }
        order.drop_needless_steps(&marks, keep_on);
        order.climb.go_back(&origin);
        for &step in &order.steps {
            order.climb.retake(step);
            order.checkpoints.push(checkpoint_of(&order.climb));
        }
        order.climb.go_back(&origin);
        order
    }

    /// From the last to the first, since a step may be needed only by a later one that is dropped.
    fn drop_needless_steps(&mut self, marks: &[Mark], mut keep_on: impl FnMut(usize) -> bool) {
        let mut hp = self.climb.state.purse.hp();
        for (index, mark) in marks.iter().enumerate().rev().skip(1) {
            if !keep_on(self.climb.take_work()) {
                return;
            }
            self.climb.go_back(mark);
            let rest = &self.steps[index + 1..];
            let wins = rest.iter().all(|&step| try_step(&mut self.climb, step));
            if wins && self.is_no_worse_than(hp) {
                hp = self.climb.state.purse.hp();
                self.steps.remove(index);
            }
        }
    }

    /// In a dungeon any win will do.
    fn is_no_worse_than(&self, hp: i64) -> bool {
        !self.climb.graph.map.hero.is_classic || self.climb.state.purse.hp() >= hp
    }

    pub fn next(&self) -> Option<NodeId> {
        self.steps.get(self.cursor).copied()
    }

    pub fn advance(&mut self) {
        self.climb.retake(self.steps[self.cursor]);
        self.cursor += 1;
    }

    /// How many steps come before `step` does. None if it never comes.
    pub fn distance_to(&mut self, step: NodeId) -> Option<usize> {
        let ahead = &self.steps[self.cursor..];
        let distance = ahead.iter().position(|&other| other == step);
        self.work += distance.unwrap_or(ahead.len()) / LOOKS_PER_STEP;
        distance
    }

    /// The steps played since it was last asked, for the meter.
    pub fn take_work(&mut self) -> usize {
        self.climb.take_work() + std::mem::take(&mut self.work)
    }

    /// Makes the step at that distance the next one and says so, if the route is no worse for it.
    pub fn bring_forward(&mut self, distance: usize) -> bool {
        let moved = self.cursor..=self.cursor + distance;
        let mark = self.climb.mark();
        self.steps[moved.clone()].rotate_right(1);
        let checkpoints = self.play_until_rejoined(*moved.end());
        self.climb.go_back(&mark);
        let Some(checkpoints) = checkpoints else {
            self.steps[moved].rotate_left(1);
            return false;
        };
        self.checkpoints[self.cursor..][..checkpoints.len()].copy_from_slice(&checkpoints);
        true
    }

    /// Plays past the last step that was changed, until the climb is as it was before the change.
    /// None if it fails, or has less HP by then.
    fn play_until_rejoined(&mut self, last_changed: usize) -> Option<Vec<Checkpoint>> {
        let mut checkpoints = Vec::new();
        let most_work = self.work + MOST_WORK_OF_CHANGE;
        for index in self.cursor..self.steps.len() {
            let is_taken = try_step(&mut self.climb, self.steps[index]);
            self.work += self.climb.take_work();
            if !is_taken || self.work > most_work {
                return None;
            }
            checkpoints.push(checkpoint_of(&self.climb));
            if index >= last_changed && self.climb.hash() == self.checkpoints[index].hash {
                break;
            }
        }
        let old = self.checkpoints[self.cursor + checkpoints.len() - 1];
        self.is_no_worse_than(old.hp).then_some(checkpoints)
    }
}

fn checkpoint_of(climb: &Climb) -> Checkpoint {
    Checkpoint {
        hash: climb.hash(),
        hp: climb.state.purse.hp(),
    }
}

/// Whether the step is done, and the hero could afford it.
fn try_step(climb: &mut Climb, step: NodeId) -> bool {
    if climb.is_open(step) {
        return true;
    }
    if !climb.can_take(step) {
        return false;
    }
    climb.take(step);
    climb.state.is_solvent()
}
