//! Takes one step of a plan, or says why it cannot be taken.

use rpg_extreme_engine::rules::{Cell, Colour, Dir, Step};
use serde::{Deserialize, Serialize};

use super::{
    reach::Reach,
    steps::{Deed, PlanStep},
};
use crate::{
    fights::site::{Met, Site},
    tower::board::{
        map::Map,
        pathfinder::{Fate, Pathfinder},
        position::Position,
    },
};

/// Why a step was not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hindrance {
    /// No such thing is on its cell.
    Missing,
    /// No way leads there, or the crate would not move.
    OutOfReach,
    NoKey(Colour),
    NoGold,
    CannotHurt,
    /// The step itself, or the walk to it.
    WouldKill,
    /// The game was over before its turn came, or the plan was too long to follow.
    NotTried,
}

pub(super) struct PlanWalker<'a> {
    pub finder: Pathfinder<'a>,
    reach: Reach,
    pub pushes: usize,
    pub is_won: bool,
}

impl<'a> PlanWalker<'a> {
    pub fn new(map: &'a Map, crosses_boxes: bool) -> Self {
        let mut finder = Pathfinder::new(map);
        finder.crosses_boxes = crosses_boxes;
        Self {
            reach: Reach::new(&finder),
            finder,
            pushes: 0,
            is_won: false,
        }
    }

    /// A step that has nothing left to do counts as taken.
    pub fn take(&mut self, step: &PlanStep) -> Result<(), Hindrance> {
        self.finder.work += 1;
        if self.is_needless(step) {
            return Ok(());
        }
        self.check(step)?;
        let way = self.way_to(step).ok_or(Hindrance::OutOfReach)?;
        let worst = if step.revives {
            Fate::Revived
        } else {
            Fate::Alive
        };
        if !self.finder.walk(&way, worst) {
            return Err(Hindrance::WouldKill);
        }
        let is_push = matches!(step.deed, Deed::Push(_));
        self.pushes += usize::from(is_push);
        self.is_won =
            self.finder.has_beaten_boss() || (is_push && self.finder.position().is_packed());
        self.finder.work += self.reach.catch_up(&self.finder);
        Ok(())
    }

    /// Whether it is free to the hero as they are now, or was made on the way to another.
    pub fn is_free(&self, step: &PlanStep) -> bool {
        let position = self.finder.position();
        let site = position.site(step.cell);
        self.is_needless(step) || site.is_some_and(|site| site.is_free(position.hero))
    }

    fn is_needless(&self, step: &PlanStep) -> bool {
        let position = self.finder.position();
        let Some(spot) = position.map.spots.get(step.cell) else {
            return false;
        };
        match step.deed {
            Deed::Fight | Deed::Door | Deed::Box(_) => {
                spot.site.is_some() && position.site(step.cell).is_none()
            }
            Deed::Hazard | Deed::Wait(_) => position.is_clear(step.cell),
            Deed::Sale { .. } | Deed::Push(_) => false,
        }
    }

    /// What can be told without looking for a way.
    fn check(&self, step: &PlanStep) -> Result<(), Hindrance> {
        let position = self.finder.position();
        let site = position.site(step.cell);
        let is_there = match step.deed {
            Deed::Fight => matches!(site, Some(Site::Foe(_))),
            Deed::Door => matches!(site, Some(Site::Door(_))),
            Deed::Box(_) => matches!(site, Some(Site::Box(_))),
            Deed::Sale { .. } => matches!(site, Some(Site::Shop(_))),
            Deed::Push(_) => position.has_crate(step.cell),
            Deed::Hazard | Deed::Wait(_) => site.is_none_or(Site::is_trap),
        };
        if !is_there {
            return Err(Hindrance::Missing);
        }
        if !self.reach.touches(step.cell) {
            return Err(Hindrance::OutOfReach);
        }
        let lack = site.and_then(|site| lack(&position, step, site));
        lack.map_or(Ok(()), Err)
    }

    fn way_to(&mut self, step: &PlanStep) -> Option<Vec<Dir>> {
        let cell = step.cell;
        let finder = &mut self.finder;
        match step.deed {
            Deed::Fight | Deed::Door | Deed::Box(_) | Deed::Hazard => {
                finder.find_way(|position, from| move_onto(position, from, cell))
            }
            Deed::Sale { dir, .. } => {
                let own_side = dir.and_then(|dir| {
                    finder.find_way(|_, from| (from.toward(dir) == cell).then_some(dir))
                });
                own_side.or_else(|| finder.find_way(|_, from| move_against(from, cell)))
            }
            Deed::Push(dir) => finder.find_way(|position, from| {
                let pushes =
                    from.toward(dir) == cell && Step::take(position, from, dir) != Step::Blocked;
                pushes.then_some(dir)
            }),
            Deed::Wait(dir) => finder.find_way(|position, from| {
                let waits = from == cell
                    && Step::take(position, from, dir) == Step::Blocked
                    && !position.can_buy(from.toward(dir));
                waits.then_some(dir)
            }),
        }
    }
}

/// What the hero lacks for meeting `site`.
fn lack(position: &Position, step: &PlanStep, site: &Site) -> Option<Hindrance> {
    let mut hero = *position.hero;
    match site {
        Site::Foe(foe) if !hero.can_hurt(foe) => Some(Hindrance::CannotHurt),
        Site::Foe(_) => match site.meet(&mut hero) {
            Met::Alive | Met::Won => None,
            Met::Revived if step.revives => None,
            Met::Revived | Met::Dead => Some(Hindrance::WouldKill),
        },
        &Site::Door(colour) => (hero.keys_of(colour) == 0).then_some(Hindrance::NoKey(colour)),
        Site::Shop(_) => (!position.can_buy(step.cell)).then_some(Hindrance::NoGold),
        Site::Box(_) | Site::Trap(_) | Site::Floor => None,
    }
}

/// The move from `from` that ends on `cell`, by stairs too.
#[inline]
fn move_onto(position: &Position, from: Cell, cell: Cell) -> Option<Dir> {
    let exits = &position.map.exits[from];
    Dir::ALL.into_iter().find(|&dir| {
        exits[dir as usize].cell() == Some(cell)
            && matches!(
                Step::take(position, from, dir),
                Step::Enter(_) | Step::Climb { .. }
            )
    })
}

fn move_against(from: Cell, cell: Cell) -> Option<Dir> {
    Dir::ALL.into_iter().find(|&dir| from.toward(dir) == cell)
}
