//! A position in a tower, with its board as the [map](super::map) lays it out.

use rpg_extreme_engine::rules::{
    Accessory, BarePlates, Cell, Colour, Hero, Item, Obstacle, Passage, Surroundings, Terrain,
};

use super::{
    bare::revival_cell,
    crates::CrateCell,
    map::{Map, Spot},
};
use crate::{
    bits::{has_bit, ones},
    fights::{hp_bound::HpBound, site::Site},
};

#[derive(Clone, Copy)]
pub(crate) struct Position<'a> {
    pub map: &'a Map,
    pub hero: &'a Hero,
    pub here: Cell,
    pub bits: &'a [u64],
    pub bare_plates: &'a BarePlates,
}

impl Map {
    /// Where the search starts.
    pub fn first_position(&self) -> Position<'_> {
        Position {
            map: self,
            hero: &self.hero,
            here: self.here,
            bits: &self.bits,
            bare_plates: &self.bare_plates,
        }
    }

    /// Whether HP or gold can meet a maximum, so that what is taken early can be wasted.
    pub fn is_capped(&self) -> bool {
        !self.hero.is_classic || self.first_position().hp_bound().is_capped()
    }
}

impl<'a> Position<'a> {
    /// What is still to be met on `cell`.
    #[inline]
    pub fn site(&self, cell: Cell) -> Option<&'a Site> {
        self.numbered_site(cell).map(|(_, site)| site)
    }

    /// The same with its index.
    #[inline]
    pub fn numbered_site(&self, cell: Cell) -> Option<(u32, &'a Site)> {
        let id = self.map.spots.get(cell)?.site?;
        self.is_left(id)
            .then(|| (id, &self.map.sites[id as usize].1))
    }

    #[inline]
    fn is_left(&self, site: u32) -> bool {
        !has_bit(self.bits, site)
    }

    #[inline]
    pub fn has_crate(&self, cell: Cell) -> bool {
        let bit = self.map.spots.get(cell).and_then(|spot| spot.crate_bit);
        bit.is_some_and(|bit| has_bit(self.bits, bit))
    }

    pub fn crates(&self) -> impl Iterator<Item = &'a CrateCell> {
        ones(&self.bits[self.map.crate_words.clone()])
            .map(|index| &self.map.crate_cells[index as usize])
    }

    /// Whether it is a won game of Sokoban.
    pub fn is_packed(&self) -> bool {
        let is_home = |place: &CrateCell| self.terrain(place.cell) == Terrain::Goal;
        !self.map.level.rules().has_fights() && self.crates().all(is_home)
    }

    /// The HP that auras take from a hero who ends a turn on `cell`.
    #[inline]
    pub fn aura(&self, cell: Cell) -> u32 {
        if !self.map.spots[cell].is_beside_aura {
            return 0;
        }
        let around = cell.neighbours().into_iter();
        around
            .filter_map(|next| self.site(next))
            .map(Site::aura)
            .sum()
    }

    /// Whether a turn that ends on `cell` meets nothing and does no harm.
    #[inline]
    pub fn is_clear(&self, cell: Cell) -> bool {
        self.site(cell).is_none() && self.aura(cell) == 0
    }

    /// What a shop on `cell` sells, and its price now.
    pub fn offer(&self, cell: Cell) -> Option<(Item, u64)> {
        let Site::Shop(shop) = self.site(cell)? else {
            return None;
        };
        Some((shop.sells, shop.price_after(self.sales(cell))))
    }

    /// How much has been sold on the floor of a shop.
    pub fn sales(&self, shop: Cell) -> u32 {
        self.bits[self.map.sales_word(shop)] as u32
    }

    pub fn can_buy(&self, cell: Cell) -> bool {
        self.offer(cell)
            .is_some_and(|(_, price)| self.hero.can_pay(price))
    }

    /// The sites of the guards that keep the seal on `cell` shut.
    pub fn guards_of(&self, seal: Cell) -> impl Iterator<Item = u32> {
        let guards = &self.map.guards[self.map.floor_of(seal)];
        guards.iter().copied().filter(|&guard| self.is_left(guard))
    }

    fn is_unsealed(&self, seal: Cell) -> bool {
        self.guards_of(seal).next().is_none()
    }

    /// Under the classic rules, no win leaves more HP than this.
    pub fn most_hp(&self) -> u32 {
        self.hp_bound().most_hp()
    }

    #[inline]
    fn hp_bound(&self) -> HpBound {
        let sites = (0..).zip(&self.map.sites);
        let left = sites.filter_map(|(id, site)| self.is_left(id).then_some(site));
        HpBound::of(self.hero, left, |cell, shop| {
            shop.price_after(self.sales(cell))
        })
    }

    pub fn may_revive(&self) -> bool {
        self.hero.worn.has(Accessory::Reincarnation)
            || self.map.revival_sites.iter().any(|&id| self.is_left(id))
    }

    /// No win takes fewer turns than this.
    pub fn least_turns(&self) -> u32 {
        let on_foot = self.map.to_boss[self.here];
        if !self.may_revive() {
            return on_foot;
        }
        let by_dying = 1 + self.map.to_boss[self.map.level.start()];
        on_foot.min(by_dying)
    }
}

impl Surroundings for Position<'_> {
    #[inline]
    fn terrain(&self, cell: Cell) -> Terrain {
        let Some(&Spot { terrain, .. }) = self.map.spots.get(cell) else {
            return Terrain::Void;
        };
        let is_gone = match terrain.passage() {
            Passage::Paid(_) => self.site(cell).is_none(),
            Passage::Conditional => terrain == Terrain::Seal && self.is_unsealed(cell),
            Passage::Never | Passage::Always | Passage::Jump => false,
        };
        if is_gone { Terrain::Floor } else { terrain }
    }

    #[inline(always)]
    fn obstacle(&self, cell: Cell) -> Option<Obstacle> {
        match self.site(cell) {
            Some(Site::Foe(foe)) => Some(Obstacle::of_monster(foe, self.hero)),
            Some(Site::Box(_) | Site::Shop(_)) => Some(Obstacle::Encounter),
            Some(&Site::Door(colour)) => Some(Obstacle::Door(colour)),
            Some(Site::Trap(_) | Site::Floor) | None => {
                self.has_crate(cell).then_some(Obstacle::Crate)
            }
        }
    }

    fn bare_plates(&self) -> BarePlates {
        *self.bare_plates
    }

    fn has_key(&self, colour: Colour) -> bool {
        self.hero.keys_of(colour) > 0
    }

    fn other_stairs(&self, stairs: Cell) -> Cell {
        self.map.level.fixtures().landing(stairs)
    }

    fn revival_cell(&self) -> Option<Cell> {
        revival_cell(&self.map.level)
    }
}
