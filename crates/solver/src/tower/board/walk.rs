//! The next things that a hero can do, each by its shortest harmless walk, found breadth first.

use rpg_extreme_engine::{
    rules::{Cell, Dir, Grid, Step},
    turn::Happening,
};

use super::{
    map::{Exit, Map},
    position::Position,
};

const STEPS_PER_CELL: usize = 4;

/// A walk, and then a step that meets something, ends in an aura, pushes a crate, buys, or bumps
/// where that hurts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Action {
    pub from: Cell,
    pub dir: Dir,
    pub step: Step,
    /// Its turns, the last step included.
    pub turns: u32,
}

impl Action {
    /// One that does nothing and takes no turn.
    pub fn standing_on(cell: Cell) -> Self {
        Self {
            from: cell,
            dir: Dir::Up,
            step: Step::Blocked,
            turns: 0,
        }
    }

    /// Where it leaves the hero, unless they are revived.
    pub fn end(&self) -> Cell {
        self.step.end().unwrap_or(self.from)
    }

    /// The cell of the crate that it moves.
    pub fn pushed_crate(&self) -> Option<Cell> {
        match self.step {
            Step::Push { from, .. } | Step::Jam { from, .. } => Some(from),
            Step::Blocked | Step::Enter(_) | Step::Climb { .. } => None,
        }
    }

    /// Whether it does the same, wherever it starts.
    pub fn is_like(&self, other: &Self) -> bool {
        self.step == other.step
            && (self.step != Step::Blocked || (self.from == other.from && self.dir == other.dir))
    }
}

/// The actions of a route from `here`, from what happens on it. They have only what
/// [`Action::is_like`] compares.
pub(crate) fn actions_of(mut here: Cell, turns: &[Vec<Happening>]) -> Vec<Action> {
    let mut actions = Vec::new();
    for turn in turns {
        let mut action = Action::standing_on(here);
        for &happening in turn {
            match happening {
                Happening::Bumped(dir) => action.dir = dir,
                Happening::Pushed { from, to, .. } => action.step = Step::Push { from, to },
                Happening::Moved { to, .. } if action.step == Step::Blocked => {
                    action.step = Step::Enter(to);
                }
                Happening::Climbed { from, to } => action.step = Step::Climb { from, to },
                Happening::Jammed { at, .. } => {
                    let from = action.end();
                    action.step = Step::Jam { from, to: at };
                }
                _ => {}
            }
        }
        here = turn.iter().find_map(revival_cell).unwrap_or(action.end());
        if turn.iter().any(is_more_than_walking) {
            actions.push(action);
        }
    }
    actions
}

fn revival_cell(happening: &Happening) -> Option<Cell> {
    match *happening {
        Happening::Revived { at } => Some(at),
        _ => None,
    }
}

fn is_more_than_walking(happening: &Happening) -> bool {
    happening.cleared().is_some()
        || matches!(
            happening,
            Happening::Pushed { .. }
                | Happening::Fought { .. }
                | Happening::Trapped { .. }
                | Happening::Stung { .. }
                | Happening::Bought { .. }
        )
}

/// Being hurt on purpose helps only where a revival would carry the hero to the start.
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
    /// The latest runs that walked onto the cell, and that met something on it.
    walked_in: u32,
    met_in: u32,
    /// The step that walked onto it.
    from: Cell,
    dir: Dir,
}

pub(crate) struct Walker {
    marks: Grid<Mark>,
    /// Marks of earlier runs are ignored, so that a short run need not clear the grid.
    run: u32,
    /// Each cell, with the turns of an action from it.
    queue: Vec<(Cell, u32)>,
}

impl Walker {
    pub fn new(map: &Map) -> Self {
        let mark = Mark {
            walked_in: 0,
            met_in: 0,
            from: Cell::default(),
            dir: Dir::Up,
        };
        Self {
            marks: map.spots.like(mark),
            run: 0,
            queue: Vec::new(),
        }
    }

    /// Calls `found` with each action, nearest first, until it returns false. Returns the work
    /// done.
    #[inline]
    pub fn explore(&mut self, position: &Position, mut found: impl FnMut(Action) -> bool) -> usize {
        if let Some(bump) = hurtful_bump(position) {
            let wants_more = found(bump);
            if !wants_more {
                return 1;
            }
        }
        self.run += 1;
        self.marks[position.here].walked_in = self.run;
        self.queue.clear();
        self.queue.push((position.here, 1));
        let mut done = 0;
        while let Some(&(from, turns)) = self.queue.get(done) {
            done += 1;
            for (dir, exit) in Dir::ALL.into_iter().zip(position.map.exits[from]) {
                let tried = match exit {
                    Exit::Blocked => continue,
                    Exit::Free(to) => Tried::Walked(to),
                    Exit::Varies(ahead) => self.try_step(position, from, dir, ahead),
                };
                match tried {
                    Tried::Nothing => {}
                    Tried::Walked(to) => self.walk(from, dir, to, turns),
                    Tried::Acted(step) => {
                        let wants_more = found(Action {
                            from,
                            dir,
                            step,
                            turns,
                        });
                        if !wants_more {
                            return STEPS_PER_CELL * done;
                        }
                    }
                }
            }
        }
        STEPS_PER_CELL * done
    }

    /// Appends every action. Returns the work done.
    pub fn list(&mut self, position: &Position, actions: &mut Vec<Action>) -> usize {
        self.explore(position, |action| {
            actions.push(action);
            true
        })
    }

    #[inline(always)]
    fn walk(&mut self, from: Cell, dir: Dir, to: Cell, turns: u32) {
        let mark = &mut self.marks[to];
        if mark.walked_in != self.run {
            mark.walked_in = self.run;
            mark.from = from;
            mark.dir = dir;
            self.queue.push((to, turns + 1));
        }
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
                if self.marks[to].met_in == self.run {
                    return Tried::Nothing;
                }
                self.marks[to].met_in = self.run;
                Tried::Acted(step)
            }
        }
    }

    /// The cells that the latest run walked over.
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
