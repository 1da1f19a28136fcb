//! The changes that annealing tries at the cursor: something else is done now, or the next step is
//! put off or left out.

use super::{
    climb::Climb,
    graph::{Graph, Kind, NONE, NodeId},
    schedule::{Change, Schedule},
};
use crate::{dice::Dice, fights::site::Site};

/// The last of the frontier, where the route is at work and most changes pay.
const NEAR_FRONTIER: usize = 12;
const LONGEST_DETOUR: usize = 6;
/// In steps of the old route. Where HP is the score, the longer ones seldom pay.
const LONGEST_BYPASS: usize = 24;
const LONGEST_CLASSIC_BYPASS: usize = 12;
const TRIALS_AT_A_PLACE: usize = 3;
/// Where any win will do, the last debts are keys, and a way round a door is what pays them. These
/// three halved the time to a win in towers of 50 floors.
const TRIALS_AT_A_DOOR: usize = 25;
const TRIALS_BETWEEN_DOORS: usize = 2;
const SHARE_OF_BYPASSES: f32 = 0.7;
/// How many nodes are looked at for a way to a room.
const LONGEST_TRAIL: usize = 24;

pub(super) struct Proposer<'a> {
    graph: &'a Graph<'a>,
    /// Nodes that have come in reach of the cursor, the latest last. Some have been opened since.
    frontier: Vec<NodeId>,
    is_on_frontier: Vec<bool>,
    shops: Vec<NodeId>,
    /// The rooms with boxes that the route leaves out.
    left_out: Vec<NodeId>,
    exposed: Vec<NodeId>,
    /// Nodes on the way back from a room, each with the index of the one that it leads to.
    trail: Vec<(NodeId, usize)>,
}

impl<'a> Proposer<'a> {
    /// For a cursor at the start.
    pub fn new(schedule: &Schedule<'a>) -> Self {
        let climb = &schedule.climb;
        let has_boxes = |&id: &NodeId| matches!(&climb.graph.node(id).kind, Kind::Room(boxes) if !boxes.is_empty());
        let nodes = 0..climb.graph.nodes.len() as NodeId;
        let mut proposer = Self {
            graph: climb.graph,
            frontier: Vec::new(),
            is_on_frontier: vec![false; climb.graph.nodes.len()],
            shops: Vec::new(),
            left_out: nodes
                .filter(|&id| !schedule.opens(id))
                .filter(has_boxes)
                .collect(),
            exposed: Vec::new(),
            trail: Vec::new(),
        };
        proposer.extend_frontier(climb, 0);
        proposer
    }

    /// With what lies next to the nodes that were opened from `logged` on.
    pub fn extend_frontier(&mut self, climb: &Climb, logged: usize) {
        for &opened in &climb.log[logged..] {
            for &next in &self.graph.node(opened).exits {
                if climb.is_open(next)
                    || next == self.graph.boss
                    || self.is_on_frontier[next as usize]
                {
                    continue;
                }
                self.is_on_frontier[next as usize] = true;
                match self.graph.node(next).kind {
                    Kind::Shop(_) => self.shops.push(next),
                    _ => self.frontier.push(next),
                }
            }
        }
        let recent = self.frontier.len().saturating_sub(2 * NEAR_FRONTIER);
        for index in (recent..self.frontier.len()).rev() {
            if climb.is_open(self.frontier[index]) {
                self.frontier.remove(index);
            }
        }
    }

    /// How many changes to try, on average, before the cursor moves on.
    pub fn trials_here(&self, schedule: &Schedule) -> usize {
        if self.graph.map.hero.is_classic {
            TRIALS_AT_A_PLACE
        } else if self.is_door_next(schedule) {
            TRIALS_AT_A_DOOR
        } else {
            TRIALS_BETWEEN_DOORS
        }
    }

    fn is_door_next(&self, schedule: &Schedule) -> bool {
        let next = self.graph.node(schedule.step_at(schedule.left() - 1));
        matches!(next.kind, Kind::Cell(Site::Door(_)))
    }

    /// Takes the new steps of a trial, and says what else changes.
    pub fn propose(&mut self, schedule: &mut Schedule, dice: &mut Dice) -> Option<Change> {
        let next = schedule.left() - 1;
        let is_sale = matches!(self.graph.node(schedule.step_at(next)).kind, Kind::Shop(_));
        let omit_next = Change {
            omitted: Some(next),
            ..Change::default()
        };
        if !self.graph.map.hero.is_classic
            && self.is_door_next(schedule)
            && dice.fraction() < SHARE_OF_BYPASSES
        {
            return self.bypass(schedule, dice).then_some(omit_next);
        }
        match dice.below(20) {
            0 | 1 => self.fetch(schedule, dice).then(Change::default),
            2..=6 => self.take_detour(schedule, dice).then(Change::default),
            7 | 8 => self.swap_detour(schedule, dice),
            9 | 10 => self.buy(schedule, dice),
            _ if next == 0 => None,
            11 | 12 if !is_sale => self.bypass(schedule, dice).then_some(omit_next),
            11..=16 => {
                let past = next.checked_sub(some_distance(next, dice))?.max(1);
                (past < next).then(|| Change {
                    postponed_past: Some(past),
                    ..Change::default()
                })
            }
            17 => Some(omit_next),
            _ if is_sale => {
                let shop = dice.pick(&self.shops)?;
                if schedule.try_step(shop) {
                    return Some(omit_next);
                }
                Some(Change {
                    added: Some((next, shop)),
                    ..omit_next
                })
            }
            _ => {
                let is_taken = self.take_detour(schedule, dice);
                let still_ahead = !schedule.climb.is_open(schedule.step_at(next));
                (is_taken && still_ahead).then_some(omit_next)
            }
        }
    }

    /// Opens something in reach, and goes on behind it while that has gained nothing.
    fn take_detour(&mut self, schedule: &mut Schedule, dice: &mut Dice) -> bool {
        let Some(mut step) = self.some_of_frontier(schedule, dice) else {
            return false;
        };
        for taken in 0..LONGEST_DETOUR {
            let logged = schedule.climb.log.len();
            if !schedule.try_step(step) {
                return taken > 0;
            }
            let climb = &schedule.climb;
            let odds_of_ending = if climb.has_gained_since(logged) {
                0.75
            } else {
                0.15
            };
            if dice.fraction() < odds_of_ending {
                break;
            }
            self.exposed.clear();
            for &opened in &climb.log[logged..] {
                let is_new = |&&next: &&NodeId| {
                    !self.is_on_frontier[next as usize]
                        && !climb.is_open(next)
                        && next != self.graph.boss
                };
                self.exposed
                    .extend(self.graph.node(opened).exits.iter().filter(is_new));
            }
            match dice.pick(&self.exposed) {
                Some(next) => step = next,
                None => break,
            }
        }
        true
    }

    /// Goes to a room that the route leaves out, which a random detour would seldom find.
    fn fetch(&mut self, schedule: &mut Schedule, dice: &mut Dice) -> bool {
        let room = dice.pick(&self.left_out);
        room.is_some_and(|room| self.go_to(room, NONE, schedule, dice))
    }

    /// Goes to one of the steps after the next by another way than through the next.
    fn bypass(&mut self, schedule: &mut Schedule, dice: &mut Dice) -> bool {
        let next = schedule.left() - 1;
        let longest = if self.graph.map.hero.is_classic {
            LONGEST_CLASSIC_BYPASS
        } else {
            LONGEST_BYPASS
        };
        let Some(index) = next
            .checked_sub(dice.between(1, longest))
            .filter(|&index| index > 0)
        else {
            return false;
        };
        let goal = schedule.step_at(index);
        !schedule.climb.is_in_reach(goal)
            && self.go_to(goal, schedule.step_at(next), schedule, dice)
    }

    fn go_to(
        &mut self,
        goal: NodeId,
        avoided: NodeId,
        schedule: &mut Schedule,
        dice: &mut Dice,
    ) -> bool {
        if schedule.climb.is_open(goal) {
            return false;
        }
        let Some(mut index) = self.trail_from(goal, avoided, &schedule.climb, dice) else {
            return false;
        };
        loop {
            let (step, onward) = self.trail[index];
            if !schedule.climb.is_open(step) && !schedule.try_step(step) {
                return false;
            }
            if index == 0 {
                return true;
            }
            index = onward;
        }
    }

    /// Searches back from `goal`, and returns the index in the trail of a node in reach. It branches
    /// at random, so that it finds other ways than the shortest too.
    fn trail_from(
        &mut self,
        goal: NodeId,
        avoided: NodeId,
        climb: &Climb,
        dice: &mut Dice,
    ) -> Option<usize> {
        self.trail.clear();
        self.trail.push((goal, 0));
        for index in 0..LONGEST_TRAIL {
            let waiting = self.trail.len().checked_sub(index + 1)?;
            self.trail.swap(index, index + dice.below(waiting + 1));
            let (node, _) = self.trail[index];
            if climb.is_in_reach(node) {
                return Some(index);
            }
            for &entry in self.graph.node(node).entries.iter().take(LONGEST_TRAIL) {
                let is_dead_end = self.graph.node(entry).entries.len() < 2;
                if entry != avoided
                    && !is_dead_end
                    && self.trail.iter().all(|&(known, _)| known != entry)
                {
                    self.trail.push((entry, index));
                }
            }
        }
        None
    }

    /// A detour, with a later door left out for each key that it takes.
    fn swap_detour(&mut self, schedule: &mut Schedule, dice: &mut Dice) -> Option<Change> {
        let logged = schedule.climb.log.len();
        if !self.take_detour(schedule, dice) {
            return None;
        }
        let graph = self.graph;
        let door_of = |step| graph.node(step).door();
        let taken = &schedule.climb.log[logged..];
        let colour = taken.iter().find_map(|&step| door_of(step))?;
        let next = schedule.left() - 1;
        let from = next.checked_sub(some_distance(next, dice) - 1)?;
        let omitted = schedule.find(from, |step| door_of(step) == Some(colour))?;
        let is_taken = schedule.climb.is_open(schedule.step_at(omitted));
        (!is_taken).then(|| Change {
            omitted: Some(omitted),
            ..Change::default()
        })
    }

    /// A sale now, as a new one or in place of a later one.
    fn buy(&mut self, schedule: &mut Schedule, dice: &mut Dice) -> Option<Change> {
        let shop = dice.pick(&self.shops)?;
        if !schedule.try_step(shop) {
            return None;
        }
        let graph = self.graph;
        let next = schedule.left() - 1;
        let omitted = match dice.below(3) {
            0 => None,
            1 => schedule.find(next, |step| step == shop),
            _ => {
                let from = next.saturating_sub(some_distance(next, dice) - 1);
                schedule.find(from, |step| matches!(graph.node(step).kind, Kind::Shop(_)))
            }
        };
        Some(Change {
            omitted,
            ..Change::default()
        })
    }

    fn some_of_frontier(&mut self, schedule: &Schedule, dice: &mut Dice) -> Option<NodeId> {
        let count = self.frontier.len();
        let among = if dice.one_in(3) {
            count
        } else {
            count.min(NEAR_FRONTIER)
        };
        let index = count.checked_sub(1 + dice.below(among))?;
        if schedule.climb.is_open(self.frontier[index]) {
            self.frontier.remove(index);
            return None;
        }
        Some(self.frontier[index])
    }
}

/// From 1 to about `most`, with each order of size as likely as another.
fn some_distance(most: usize, dice: &mut Dice) -> usize {
    let order = dice.below(most.max(1).ilog2() as usize + 2);
    1 + dice.below(1 << order).min(most.saturating_sub(1))
}
