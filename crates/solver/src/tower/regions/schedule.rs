//! An order of steps with a cursor in it, in which a change at the cursor is quick to try.
//!
//! The steps before the cursor have been taken. Each step ahead knows what the rest of the route
//! needs and gains from there on. So a trial is only played until it is back in step with the old
//! route and the hero is as strong as they were there. The rest is arithmetic.

use super::{
    climb::{Climb, FIRST_KEY, GOLD, HP, Mark, Purse, State},
    graph::{Graph, Kind, NONE, NodeId},
};
use crate::{bits::zobrist, fights::site::Site};
use rpg_extreme_engine::rules::Hero;

/// A trial that holds up more steps than this has put off the main way, and is given up.
const MOST_WAITING: usize = 14;
/// A trial that loses a room with more is played to its end. Following them all for each step that
/// it drops would be quadratic.
const MOST_EXITS_FOLLOWED: usize = 200;

/// How a whole route ends.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Ending {
    /// With what was borrowed.
    pub hp: i64,
    pub borrowed: Purse,
    pub borrowed_attack: i64,
    pub fined: f32,
}

impl Ending {
    pub fn is_win(&self) -> bool {
        self.borrowed == [0; 6] && self.borrowed_attack == 0
    }
}

/// A step ahead of the cursor, and the route from it on.
#[derive(Clone, Copy)]
struct Ahead {
    step: NodeId,
    /// The hero before it, without what does not bear on the steps' costs.
    strength: Hero,
    /// The least purse that gets through without borrowing.
    need: Purse,
    gained: Purse,
    /// What is borrowed whatever the purse. In a dungeon that includes HP, which has a maximum.
    fixed_hp: i64,
    fixed_attack: i64,
}

/// A door among the steps ahead.
struct Door {
    index: usize,
    step: NodeId,
    /// In the purse.
    key: usize,
    /// The keys of its colour that are gained once it is paid for.
    gained: i64,
}

/// What a trial does with the steps ahead, which it names by their indices.
#[derive(Clone, Copy, Default)]
pub(super) struct Change {
    /// A step that is left out.
    pub omitted: Option<usize>,
    /// The next step waits until this one has been taken.
    pub postponed_past: Option<usize>,
    /// A new step, which is taken as soon as it can be after the one with this index.
    pub added: Option<(usize, NodeId)>,
}

pub(super) struct Schedule<'a> {
    pub climb: Climb<'a>,
    origin: Mark,
    cursor: Mark,
    done: Vec<NodeId>,
    /// The boss is at 0 and the next step last, so that a change at the cursor moves no index.
    ahead: Vec<Ahead>,
    /// In the order of `ahead`.
    doors: Vec<Door>,
    /// By node, the index of the step ahead that opens it.
    opener: Vec<u32>,
    pub ending: Ending,
    /// The steps of the trial, which stand for those ahead from `rejoined` up.
    trial: Vec<NodeId>,
    rejoined: usize,
    /// The trial differs from the route in something that the step with this index touches.
    horizon: usize,
    waiting: Vec<NodeId>,
    records: Vec<Record>,
    /// Steps played, for the meter.
    pub work: usize,
}

/// One step as it was played.
struct Record {
    before: State,
    /// The balance once it was paid for.
    lowest: Purse,
    logged: usize,
}

impl<'a> Schedule<'a> {
    pub const BYTES_PER_STEP: usize = size_of::<Ahead>() + size_of::<Record>();

    pub fn new(graph: &'a Graph<'a>) -> Self {
        let climb = Climb::new(graph);
        Self {
            origin: climb.mark(),
            cursor: climb.mark(),
            climb,
            done: Vec::new(),
            ahead: Vec::new(),
            doors: Vec::new(),
            opener: vec![NONE; graph.nodes.len()],
            ending: Ending::default(),
            trial: Vec::new(),
            rejoined: 0,
            horizon: 0,
            waiting: Vec::new(),
            records: Vec::new(),
            work: 0,
        }
    }

    /// Takes up a route, with the cursor at its start. Steps that cannot be taken are left out.
    /// False, with no route, if that loses the boss.
    pub fn load(&mut self, steps: &[NodeId]) -> bool {
        self.climb.go_back(&self.origin);
        self.cursor = self.origin;
        self.done.clear();
        self.ahead.clear();
        self.doors.clear();
        self.opener.fill(NONE);
        self.begin();
        for &step in steps {
            self.try_step(step);
        }
        self.rejoined = 0;
        let has_boss = self.trial.last() == Some(&self.climb.graph.boss);
        if has_boss {
            self.accept();
        } else {
            self.reject();
        }
        has_boss
    }

    /// Puts the cursor back at the start.
    pub fn rewind(&mut self) {
        let steps = self.steps();
        self.load(&steps);
    }

    pub fn steps(&self) -> Vec<NodeId> {
        let ahead = self.ahead.iter().rev().map(|ahead| ahead.step);
        self.done.iter().copied().chain(ahead).collect()
    }

    /// How many steps are ahead, the boss included.
    pub fn left(&self) -> usize {
        self.ahead.len()
    }

    pub fn step_at(&self, index: usize) -> NodeId {
        self.ahead[index].step
    }

    /// Whether the route opens the node at all.
    pub fn opens(&self, node: NodeId) -> bool {
        self.climb.is_open(node) || self.opener[node as usize] != NONE
    }

    /// Where a node is a step ahead. A shop has none, since it can be many.
    pub fn index_of(&self, step: NodeId) -> Option<usize> {
        let index = self.opener[step as usize] as usize;
        (self.ahead.get(index)?.step == step).then_some(index)
    }

    /// The index of the first step ahead that is `wanted`, from the one with index `from` on.
    pub fn find(&mut self, from: usize, wanted: impl Fn(NodeId) -> bool) -> Option<usize> {
        let index = (1..=from).rfind(|&index| wanted(self.ahead[index].step));
        self.work += (from - index.unwrap_or(0)) / 8;
        index
    }

    /// Takes the next step for good.
    pub fn advance(&mut self) {
        if let Some(next) = self.ahead.pop() {
            self.climb.take(next.step);
            self.done.push(next.step);
            self.doors.pop_if(|door| door.index == self.ahead.len());
            self.cursor = self.climb.mark();
        }
    }

    /// Starts a trial. It takes new steps with `try_step`, goes on with `finish`, and is then
    /// accepted or rejected.
    pub fn begin(&mut self) {
        self.trial.clear();
        self.waiting.clear();
        self.horizon = self.ahead.len();
    }

    #[inline]
    pub fn try_step(&mut self, step: NodeId) -> bool {
        self.work += 1;
        if !self.climb.can_take(step) {
            return false;
        }
        let logged = self.climb.log.len();
        self.climb.take(step);
        self.trial.push(step);
        if self.horizon > 0 {
            for &opened in &self.climb.log[logged..] {
                self.horizon = self.horizon.min(self.opener[opened as usize] as usize);
            }
        }
        true
    }

    /// Plays the steps ahead with a change. None if the boss is not reached.
    pub fn finish(&mut self, change: Change) -> Option<Ending> {
        let next = self.ahead.len() - 1;
        let mut changed_count = self.count_new_steps();
        let released = change.postponed_past.unwrap_or(next + 1);
        let added_at = change.added.map_or(next, |(index, _)| index);
        self.horizon = self
            .horizon
            .min(released)
            .min(change.omitted.unwrap_or(next))
            .min(added_at);
        if self.climb.graph.has_hazards || change.added.is_some() {
            self.horizon = 0;
        }
        for index in (1..=next).rev() {
            let step = self.ahead[index].step;
            if change.omitted == Some(index) {
                changed_count -= self.note_dropped(step);
            } else {
                let is_postponed = index == next && change.postponed_past.is_some();
                if is_postponed || !self.try_step(step) && !self.climb.is_open(step) {
                    self.waiting.push(step);
                }
            }
            if let Some((_, added)) = change.added
                && index == added_at
            {
                self.waiting.push(added);
            }
            if self.waiting.len() > MOST_WAITING {
                return None;
            }
            if index <= released && !self.waiting.is_empty() {
                changed_count -= self.retry_waiting();
            }
            let is_in_step = index <= self.horizon && self.waiting.is_empty() && changed_count == 0;
            if is_in_step && let Some(ending) = self.ending_through(index - 1) {
                self.rejoined = index;
                return Some(ending);
            }
        }
        self.rejoined = 0;
        self.try_step(self.climb.graph.boss)
            .then(|| ending_of(&self.climb.state))
    }

    /// A sum that tells which floors have had sales or guards added to the trial's route. Later
    /// prices and seals depend on those.
    fn count_new_steps(&self) -> i64 {
        let is_new = |&&step: &&NodeId| self.index_of(step).is_none();
        self.trial
            .iter()
            .filter(is_new)
            .map(|&step| self.count_of(step))
            .sum()
    }

    fn count_of(&self, step: NodeId) -> i64 {
        let node = self.climb.graph.node(step);
        let counted = match &node.kind {
            Kind::Shop(_) => 2 * node.floor,
            Kind::Cell(site) if site.is_guard() => 2 * node.floor + 1,
            Kind::Cell(_) | Kind::Room(_) | Kind::Seal => return 0,
        };
        (zobrist(counted as u32) >> 16) as i64
    }

    /// Takes the steps that can be taken by now, and drops the others. A sale waits for its gold.
    /// Returns the count of those that were dropped.
    fn retry_waiting(&mut self) -> i64 {
        let mut dropped = 0;
        let mut kept = 0;
        for index in 0..self.waiting.len() {
            let step = self.waiting[index];
            if self.try_step(step) || self.climb.is_open(step) {
                continue;
            }
            let is_sale = matches!(self.climb.graph.node(step).kind, Kind::Shop(_));
            if is_sale && self.climb.is_in_reach(step) {
                self.waiting[kept] = step;
                kept += 1;
            } else {
                dropped += self.note_dropped(step);
            }
        }
        self.waiting.truncate(kept);
        dropped
    }

    /// Moves the horizon past every step that may have needed this one. Returns its count.
    fn note_dropped(&mut self, step: NodeId) -> i64 {
        let graph = self.climb.graph;
        for &next in &graph.node(step).exits {
            self.note_affected(next);
            let room = graph.node(next);
            if !matches!(room.kind, Kind::Room(_)) || self.climb.is_open(next) {
                continue;
            }
            if room.exits.len() > MOST_EXITS_FOLLOWED {
                self.horizon = 0;
                continue;
            }
            for &beyond in &room.exits {
                self.note_affected(beyond);
            }
        }
        self.count_of(step)
    }

    fn note_affected(&mut self, node: NodeId) {
        if let Kind::Shop(_) = self.climb.graph.node(node).kind {
            self.horizon = 0;
        } else if !self.climb.is_open(node) {
            self.horizon = self.horizon.min(self.opener[node as usize] as usize);
        }
    }

    /// How the climb ends if it goes on with the steps from `index` down, where that is known
    /// without playing them.
    #[inline]
    fn ending_through(&self, index: usize) -> Option<Ending> {
        let rest = &self.ahead[index];
        let state = &self.climb.state;
        if strength_of(&state.hero) != rest.strength || i64::from(state.hero.gold) < rest.need[GOLD]
        {
            return None;
        }
        let purse = state.purse();
        let short: Purse = std::array::from_fn(|kind| (rest.need[kind] - purse[kind]).max(0));
        let mut borrowed: Purse = std::array::from_fn(|kind| state.borrowed[kind] + short[kind]);
        borrowed[HP] += rest.fixed_hp;
        Some(Ending {
            hp: i64::from(state.hero.hp) + short[HP] + rest.fixed_hp + rest.gained[HP],
            borrowed,
            fined: state.fined + self.fines_through(index),
            borrowed_attack: state.borrowed_attack + rest.fixed_attack,
        })
    }

    fn fines_through(&self, index: usize) -> f32 {
        let rest = &self.ahead[index];
        let balance = self.climb.state.balance();
        if (FIRST_KEY..balance.len()).all(|key| balance[key] >= rest.need[key]) {
            return 0.0;
        }
        let at_end: Purse = std::array::from_fn(|kind| balance[kind] + rest.gained[kind]);
        let doors = &self.doors[..self.doors.partition_point(|door| door.index <= index)];
        let mut fined = 0.0;
        for door in doors {
            let owed = door.gained - at_end[door.key];
            if owed > 0 {
                fined += self.climb.fines[door.step as usize] * owed as f32;
            }
        }
        fined
    }

    /// The doors ahead that are opened in debt.
    pub fn doors_in_debt(&self) -> Vec<NodeId> {
        let balance = self.climb.state.balance();
        let gained = self.ahead.last().map_or([0; 6], |next| next.gained);
        let is_in_debt = |door: &&Door| door.gained > balance[door.key] + gained[door.key];
        self.doors
            .iter()
            .filter(is_in_debt)
            .map(|door| door.step)
            .collect()
    }

    pub fn reject(&mut self) {
        self.climb.go_back(&self.cursor);
    }

    /// Makes the finished trial the route.
    pub fn accept(&mut self) {
        self.forget_ahead();
        self.record_trial();
        let mut after = self.climb.state;
        let mut logged = self.climb.log.len();
        for (&step, record) in self.trial.iter().zip(&self.records).rev() {
            for &opened in &self.climb.log[record.logged..logged] {
                if !matches!(self.climb.graph.node(opened).kind, Kind::Shop(_)) {
                    self.opener[opened as usize] = self.ahead.len() as u32;
                }
            }
            let ahead = ahead_of(step, record, &after, self.ahead.last());
            if let Kind::Cell(Site::Door(colour)) = self.climb.graph.node(step).kind {
                let key = FIRST_KEY + colour as usize;
                self.doors.push(Door {
                    index: self.ahead.len(),
                    step,
                    key,
                    gained: ahead.gained[key] + 1,
                });
            }
            self.ahead.push(ahead);
            after = record.before;
            logged = record.logged;
        }
        self.reject();
        if let Some(ending) = self.ending_through(self.ahead.len() - 1) {
            self.ending = ending;
        }
    }

    /// Removes the steps that the trial stands for.
    fn forget_ahead(&mut self) {
        for index in self.rejoined..self.ahead.len() {
            let step = self.ahead[index].step;
            for &node in self.climb.graph.node(step).exits.iter().chain([&step]) {
                if self.opener[node as usize] == index as u32 {
                    self.opener[node as usize] = NONE;
                }
            }
        }
        self.ahead.truncate(self.rejoined);
        self.doors.truncate(
            self.doors
                .partition_point(|door| door.index < self.rejoined),
        );
    }

    fn record_trial(&mut self) {
        self.reject();
        self.records.clear();
        self.work += 4 * self.trial.len();
        for &step in &self.trial {
            let before = self.climb.state;
            let logged = self.climb.log.len();
            self.climb.pay_for(step);
            let lowest = self.climb.state.balance();
            self.climb.gain_from(step);
            self.records.push(Record {
                before,
                lowest,
                logged,
            });
        }
    }
}

/// `rest` is the step that follows, unless this one is the boss.
fn ahead_of(step: NodeId, record: &Record, after: &State, rest: Option<&Ahead>) -> Ahead {
    let before = &record.before;
    let start = before.balance();
    let end = after.balance();
    let rest_need = rest.map_or([0; 6], |rest| rest.need);
    let rest_gained = rest.map_or([0; 6], |rest| rest.gained);
    let mut ahead = Ahead {
        step,
        strength: strength_of(&before.hero),
        need: std::array::from_fn(|kind| {
            start[kind] - record.lowest[kind].min(end[kind] - rest_need[kind])
        }),
        gained: std::array::from_fn(|kind| end[kind] - start[kind] + rest_gained[kind]),
        fixed_hp: rest.map_or(0, |rest| rest.fixed_hp),
        fixed_attack: after.borrowed_attack - before.borrowed_attack
            + rest.map_or(0, |rest| rest.fixed_attack),
    };
    if !before.hero.is_classic {
        ahead.need[HP] = 0;
        ahead.fixed_hp += after.borrowed[HP] - before.borrowed[HP];
    }
    ahead
}

fn strength_of(hero: &Hero) -> Hero {
    Hero {
        hp: if hero.is_classic { 0 } else { hero.hp },
        gold: 0,
        keys: [0; 4],
        ..*hero
    }
}

fn ending_of(state: &State) -> Ending {
    Ending {
        hp: state.hero.hp.into(),
        borrowed: state.borrowed,
        borrowed_attack: state.borrowed_attack,
        fined: state.fined,
    }
}
