//! A position in a tower, as a set of bits.

use super::map::{CrateCell, FAR, Map, NONE};
use crate::{
    bits::{has_bit, ones},
    site::Site,
};
use rpg_extreme_engine::rules::{
    Accessory, BarePlates, Cell, Colour, Hero, Item, MOST, Obstacle, Surroundings, Terrain,
};

#[derive(Clone, Copy)]
pub(super) struct Position<'a> {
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
}

impl<'a> Position<'a> {
    /// What is still to be met on `cell`.
    #[inline]
    pub fn site(&self, cell: Cell) -> Option<&'a Site> {
        let id = self.map.spots.get(cell)?.site;
        (id != NONE && !has_bit(self.bits, id)).then(|| &self.map.sites[id as usize].1)
    }

    #[inline]
    pub fn has_crate(&self, cell: Cell) -> bool {
        self.map
            .spots
            .get(cell)
            .is_some_and(|spot| spot.crate_bit != NONE && has_bit(self.bits, spot.crate_bit))
    }

    pub fn crates(&self) -> impl Iterator<Item = &'a CrateCell> {
        ones(&self.bits[self.map.crate_words.clone()])
            .map(|index| &self.map.crate_cells[index as usize])
    }

    /// The HP that auras take from a hero who ends a turn on `cell`.
    #[inline]
    pub fn aura(&self, cell: Cell) -> u32 {
        if !self.map.spots[cell].is_beside_aura {
            return 0;
        }
        let aura_from = |next| match self.site(next) {
            Some(Site::Foe(foe)) => foe.traits.aura,
            _ => 0,
        };
        cell.neighbours().into_iter().map(aura_from).sum()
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
        let sales = self.bits[self.map.sales_word(cell)] as u32;
        Some((shop.sells, shop.price_after(sales)))
    }

    pub fn can_buy(&self, cell: Cell) -> bool {
        self.offer(cell)
            .is_some_and(|(_, price)| self.hero.can_pay(price))
    }

    /// The sites of the guards that keep the seal on `cell` shut.
    pub fn guards_of(&self, seal: Cell) -> impl Iterator<Item = u32> {
        let floor = self.map.level.draft().floor_of(seal);
        let guards = self.map.guards[floor].iter().copied();
        guards.filter(|&guard| !has_bit(self.bits, guard))
    }

    /// No win leaves more HP than this: every potion is drunk, and all the gold that is left buys
    /// the best of them at today's price.
    pub fn most_hp(&self) -> u32 {
        let mut hero = *self.hero;
        let mut bought = 0;
        // The shops come after the monsters, so all the gold is counted by then.
        for (id, (cell, site)) in (0..).zip(&self.map.sites) {
            match *site {
                _ if has_bit(self.bits, id) => {}
                Site::Foe(foe) => hero.earn(foe.gold),
                Site::Box(Item::Potion(hp)) => {
                    hero.heal(hp);
                }
                _ => {
                    if let Some((Item::Potion(hp), price)) = self.offer(*cell) {
                        bought = bought.max(u64::from(hero.gold) * u64::from(hp) / price);
                    }
                }
            }
        }
        (u64::from(hero.hp) + bought).min(MOST.into()) as u32
    }

    pub fn may_revive(&self) -> bool {
        self.hero.worn.has(Accessory::Reincarnation)
            || self
                .map
                .revival_boxes
                .iter()
                .any(|&id| !has_bit(self.bits, id))
    }

    /// No win takes fewer turns than this.
    pub fn least_turns(&self) -> u32 {
        let by_dying = if self.may_revive() {
            self.map.to_boss[self.map.level.start()] + 1
        } else {
            FAR
        };
        self.map.to_boss[self.here].min(by_dying)
    }
}

impl Surroundings for Position<'_> {
    #[inline]
    fn terrain(&self, cell: Cell) -> Terrain {
        match self
            .map
            .spots
            .get(cell)
            .map_or(Terrain::Void, |spot| spot.terrain)
        {
            Terrain::Trap(_) if self.site(cell).is_none() => Terrain::Floor,
            Terrain::Seal if self.guards_of(cell).next().is_none() => Terrain::Floor,
            terrain => terrain,
        }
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
        Some(self.map.level.start())
    }
}
