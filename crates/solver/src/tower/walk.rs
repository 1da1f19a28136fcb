//! The next things that a hero can do, each by its shortest harmless walk.

use super::{
    map::{Exit, Map},
    position::Position,
};
use rpg_extreme_engine::{
    rules::{Cell, Dir, Grid, Step},
    turn::Happening,
};

/// A walk, and then a step that meets something, ends in an aura, pushes a crate, buys, or bumps
/// where that hurts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Action {
    pub from: Cell,
    pub dir: Dir,
    pub step: Step,
    /// Its turns, the last step included.
    pub turns: u32,
}

impl Action {
    /// Whether it does the same, wherever it starts.
    pub fn is_like(&self, other: &Self) -> bool {
        self.step == other.step
            && (self.step != Step::Blocked || (self.from, self.dir) == (other.from, other.dir))
    }
}

/// The actions of a route from `here`, from what happens on it. They are only good to be found
/// again.
pub(super) fn actions_of(mut here: Cell, turns: &[Vec<Happening>]) -> Vec<Action> {
    let mut actions = Vec::new();
    for turn in turns {
        let from = here;
        let mut step = Step::Blocked;
        let mut dir = Dir::Up;
        let mut is_action = false;
        for &happening in turn {
            match happening {
                Happening::Pushed { from, to, .. } => {
                    is_action = true;
                    let is_jammed = turn.iter().any(|it| matches!(it, Happening::Jammed { .. }));
                    step = if is_jammed {
                        Step::Jam { from, to }
                    } else {
                        Step::Push { from, to }
                    };
                }
                Happening::Moved { to, .. } => {
                    here = to;
                    if step == Step::Blocked {
                        step = Step::Enter(to);
                    }
                }
                Happening::Bumped(against) => dir = against,
                Happening::Climbed { from, to } => {
                    here = to;
                    step = Step::Climb { from, to };
                }
                Happening::Revived { at } => here = at,
                Happening::Fought { .. }
                | Happening::Trapped { .. }
                | Happening::Stung { .. }
                | Happening::Bought { .. } => is_action = true,
                _ => is_action |= happening.cleared().is_some(),
            }
        }
        if is_action {
            actions.push(Action {
                from,
                dir,
                step,
                turns: 0,
            });
        }
    }
    actions
}

/// Being hurt on purpose helps only where dying is a way to travel.
fn hurtful_bump(position: &Position) -> Option<Action> {
    let here = position.here;
    if position.is_clear(here) || !position.may_revive() {
        return None;
    }
    let is_bump = |&dir: &Dir| {
        Step::take(position, here, dir) == Step::Blocked && !position.can_buy(here.toward(dir))
    };
    Some(Action {
        from: here,
        dir: Dir::ALL.into_iter().find(is_bump)?,
        step: Step::Blocked,
        turns: 1,
    })
}

enum Tried {
    Nothing,
    Walked(Cell),
    Acted(Step),
}

#[derive(Clone, Copy)]
struct Mark {
    walked: u32,
    met: u32,
    from: Cell,
    dir: Dir,
}

pub(super) struct Walker {
    marks: Grid<Mark>,
    visit: u32,
    queue: Vec<(Cell, u32)>,
}

impl Walker {
    pub fn new(map: &Map) -> Self {
        let mark = Mark {
            walked: 0,
            met: 0,
            from: Cell::default(),
            dir: Dir::Up,
        };
        Self {
            marks: map.spots.like(mark),
            visit: 0,
            queue: Vec::new(),
        }
    }

    /// Calls `found` with each action, nearest first, until it returns false. Returns the work
    /// done.
    #[inline]
    pub fn explore(&mut self, position: &Position, mut found: impl FnMut(Action) -> bool) -> usize {
        let here = position.here;
        if let Some(bump) = hurtful_bump(position) {
            let wants_more = found(bump);
            if !wants_more {
                return 1;
            }
        }
        self.visit += 1;
        self.marks[here].walked = self.visit;
        self.queue.clear();
        self.queue.push((here, 1));
        let mut done = 0;
        while let Some(&(from, turns)) = self.queue.get(done) {
            done += 1;
            for (dir, exit) in Dir::ALL.into_iter().zip(position.map.exits[from]) {
                let to = match exit {
                    Exit::Blocked => continue,
                    Exit::Free(to) => to,
                    Exit::Varies(ahead) => match self.try_step(position, from, dir, ahead) {
                        Tried::Nothing => continue,
                        Tried::Walked(to) => to,
                        Tried::Acted(step) => {
                            let wants_more = found(Action {
                                from,
                                dir,
                                step,
                                turns,
                            });
                            if wants_more {
                                continue;
                            }
                            return 4 * done;
                        }
                    },
                };
                let mark = &mut self.marks[to];
                if mark.walked != self.visit {
                    *mark = Mark {
                        walked: self.visit,
                        from,
                        dir,
                        ..*mark
                    };
                    self.queue.push((to, turns + 1));
                }
            }
        }
        4 * done
    }

    #[inline(always)]
    fn try_step(&mut self, position: &Position, from: Cell, dir: Dir, ahead: Cell) -> Tried {
        let step = Step::take(position, from, dir);
        match step {
            Step::Blocked if position.can_buy(ahead) => Tried::Acted(step),
            Step::Blocked => Tried::Nothing,
            Step::Push { .. } | Step::Jam { .. } => Tried::Acted(step),
            Step::Enter(to) | Step::Climb { to, .. } => {
                if position.is_clear(to) {
                    return Tried::Walked(to);
                }
                // Only the nearest way into a cell counts.
                let last_visit = std::mem::replace(&mut self.marks[to].met, self.visit);
                if last_visit == self.visit {
                    Tried::Nothing
                } else {
                    Tried::Acted(step)
                }
            }
        }
    }

    /// The cells that the latest exploring walked over.
    pub fn walked(&self) -> impl Iterator<Item = Cell> {
        self.queue.iter().map(|&(cell, _)| cell)
    }

    /// Spells an action out in moves. Returns the work done.
    pub fn trace(&mut self, position: &Position, action: &Action, moves: &mut Vec<Dir>) -> usize {
        let work = self.explore(position, |other| !other.is_like(action));
        let first = moves.len();
        let mut cell = action.from;
        moves.push(action.dir);
        while cell != position.here {
            moves.push(self.marks[cell].dir);
            cell = self.marks[cell].from;
        }
        moves[first..].reverse();
        work
    }
}
