//! The next things that a hero can do, each by its shortest harmless walk.

use super::map::{Exit, Map, Position};
use crate::{
    rules::{Cell, Dir, Grid, Step},
    solver::site::Site,
    turn::Happening,
};

/// A walk, and then a step that meets something, pushes a crate, or bumps on a trap.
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
        self.step == other.step && (self.step != Step::Blocked || self.from == other.from)
    }
}

/// The actions of a route from `here`, from what happens on it. They are only good to be found
/// again.
pub(super) fn actions_of(mut here: Cell, turns: &[Vec<Happening>]) -> Vec<Action> {
    let mut actions = Vec::new();
    for turn in turns {
        let from = here;
        let mut step = Step::Blocked;
        let mut is_action = false;
        for &happening in turn {
            match happening {
                Happening::Pushed { from, to, .. } => {
                    is_action = true;
                    let is_jammed = turn.contains(&Happening::Jammed { at: to });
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
                Happening::Climbed { to, .. } | Happening::Revived { at: to } => here = to,
                Happening::Fought { .. } | Happening::Trapped { .. } => is_action = true,
                _ => is_action |= happening.cleared().is_some(),
            }
        }
        if is_action {
            actions.push(Action {
                from,
                dir: Dir::Up,
                step,
                turns: 0,
            });
        }
    }
    actions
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
        // Being hurt on purpose helps only where dying is a way to travel.
        if position.site(here) == Some(&Site::Trap) && position.may_revive() {
            let bump = Dir::ALL
                .into_iter()
                .find(|&dir| Step::take(position, here, dir) == Step::Blocked);
            if bump.is_some_and(|dir| {
                !found(Action {
                    from: here,
                    dir,
                    step: Step::Blocked,
                    turns: 1,
                })
            }) {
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
                    Exit::Varies => match Step::take(position, from, dir) {
                        Step::Blocked => continue,
                        Step::Enter(to) | Step::Climb { to, .. } if position.site(to).is_none() => {
                            to
                        }
                        Step::Enter(to)
                            if std::mem::replace(&mut self.marks[to].met, self.visit)
                                == self.visit =>
                        {
                            continue;
                        }
                        step if found(Action {
                            from,
                            dir,
                            step,
                            turns,
                        }) =>
                        {
                            continue;
                        }
                        _ => return 4 * done,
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

    /// Spells an action out in moves.
    pub fn trace(&mut self, position: &Position, action: &Action, moves: &mut Vec<Dir>) {
        self.explore(position, |other| !other.is_like(action));
        let first = moves.len();
        let mut cell = action.from;
        moves.push(action.dir);
        while cell != position.here {
            moves.push(self.marks[cell].dir);
            cell = self.marks[cell].from;
        }
        moves[first..].reverse();
    }
}
