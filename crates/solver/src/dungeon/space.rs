//! A dungeon's positions and encounters, for the [proof search](crate::search::proof).

use std::hash::BuildHasher;

use rpg_extreme_engine::rules::{Accessory, Dir, Hero};
use rustc_hash::FxBuildHasher;

use super::{
    hope::Hope,
    map::{Map, SiteId},
    walk::{Encounter, Traps, Walker},
};
use crate::{
    bits::{Rows, flip_bit, has_bit},
    fights::site::Met,
    search::{
        budget::Meter,
        places::{ById, line_to},
        proof::{FIRST_POSITION, Outlook, PositionId, StateSpace, Summary},
    },
};

const STEPS_PER_ENCOUNTER: usize = 15;
const TABLE_BYTES_PER_POSITION: usize = 32;

#[derive(Clone, Copy)]
struct Position {
    hero: Hero,
    here: SiteId,
    /// The site of the last encounter. It is `here`, unless a revival took the hero to the start.
    met: SiteId,
    parent: PositionId,
    turns: u32,
}

pub(super) struct Space<'a> {
    map: &'a Map,
    walker: Walker<'a>,
    hope: Hope<'a>,
    positions: ById<Position>,
    /// Each position's set of cleared monsters and boxes.
    cleared: Rows,
    revival_boxes: Vec<SiteId>,
}

impl<'a> Space<'a> {
    pub fn new(map: &'a Map) -> Self {
        let first = Position {
            hero: map.hero,
            here: map.here,
            met: map.here,
            parent: FIRST_POSITION,
            turns: 0,
        };
        let has_revival = |&id: &SiteId| map.sites[id].has_revival();
        Self {
            map,
            walker: Walker::new(map, Traps::Stop),
            hope: Hope::new(map),
            positions: ById::from_iter([first]),
            cleared: Rows::starting_with(map.nothing_cleared()),
            revival_boxes: map.sites.ids().filter(has_revival).collect(),
        }
    }

    fn may_revive(&self, id: PositionId) -> bool {
        let is_left = |&site: &SiteId| !has_bit(self.cleared.row(id), site);
        self.positions[id].hero.worn.has(Accessory::Reincarnation)
            || self.revival_boxes.iter().any(is_left)
    }
}

impl StateSpace for Space<'_> {
    type Action = Encounter;

    fn summary(&self, id: PositionId) -> Summary {
        let Position { hero, turns, .. } = self.positions[id];
        Summary { hero, turns }
    }

    fn board_hash(&self, id: PositionId) -> u64 {
        FxBuildHasher.hash_one((self.positions[id].here, self.cleared.row(id)))
    }

    fn is_same_board(&self, one: PositionId, other: PositionId) -> bool {
        self.positions[one].here == self.positions[other].here
            && self.cleared.row(one) == self.cleared.row(other)
    }

    fn outlook(&self, id: PositionId) -> Outlook {
        let position = &self.positions[id];
        let may_revive = self.may_revive(id);
        let mut least_turns_left = self.map.to_boss[position.here];
        if may_revive {
            // A turn to die in, and then the walk from the start.
            let by_dying = 1 + self.map.to_boss[self.map.start];
            least_turns_left = least_turns_left.min(by_dying);
        }
        Outlook {
            least_cost: position.turns + least_turns_left,
            may_revive,
        }
    }

    fn is_won(&self, id: PositionId) -> bool {
        self.map.sites[self.positions[id].here].is_boss()
    }

    fn has_hope(&mut self, id: PositionId, work: &mut usize) -> bool {
        let Position { hero, here, .. } = &self.positions[id];
        self.hope.remains(hero, *here, self.cleared.row(id), work)
    }

    fn list_actions(
        &mut self,
        id: PositionId,
        encounters: &mut Vec<Encounter>,
        _meter: &mut Meter,
    ) -> Option<usize> {
        let here = self.positions[id].here;
        let cleared = self.cleared.row(id);
        let add_and_go_on = |encounter| {
            encounters.push(encounter);
            true
        };
        let work = self.walker.explore(here, cleared, add_and_go_on);
        // Being hurt on purpose helps only where a revival would carry the hero to the start.
        if self.map.sites[here].is_trap()
            && self.may_revive(id)
            && let Some(moves) = self.map.tread_again(here, cleared)
        {
            encounters.push(Encounter {
                site: here,
                turns: moves.len() as u32,
                traps: 0,
            });
        }
        Some(work)
    }

    #[inline]
    fn push(
        &mut self,
        parent: PositionId,
        encounter: Encounter,
        meter: &mut Meter,
    ) -> Option<PositionId> {
        meter.steps += (STEPS_PER_ENCOUNTER + self.cleared.width()) as u64;
        let mut hero = self.positions[parent].hero;
        let turns = self.positions[parent].turns + encounter.turns;
        let site = encounter.site;
        let ending = self.map.sites[site].meet(&mut hero);
        let here = match ending {
            Met::Dead => return None,
            Met::Revived => self.map.start,
            Met::Alive | Met::Won => site,
        };
        let cleared = self.cleared.push_copy_of(parent);
        if ending != Met::Revived && self.map.is_object(site) {
            flip_bit(cleared, site);
        }
        self.positions.push(Position {
            hero,
            here,
            met: site,
            parent,
            turns,
        });
        Some(self.positions.len() as PositionId - 1)
    }

    fn pop(&mut self) {
        self.positions.pop();
        self.cleared.truncate(self.positions.len());
    }

    fn bytes_per_position(&self) -> usize {
        size_of::<Position>() + self.cleared.bytes_per_row() + TABLE_BYTES_PER_POSITION
    }

    fn moves_to(&mut self, last: PositionId, meter: &mut Meter) -> Option<Vec<Dir>> {
        let mut hops = Vec::new();
        for id in line_to(last, |id| self.positions[id].parent) {
            let Position { parent, met, .. } = self.positions[id];
            let from = self.positions[parent].here;
            let cleared = self.cleared.row(parent);
            let work = self.walker.trace(from, met, cleared, &mut hops);
            if !meter.may_finish(work) {
                return None;
            }
        }
        self.map.moves_of(&hops, meter)
    }
}
