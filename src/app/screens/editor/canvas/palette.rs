//! What there is to paint with under each set of rules. Tiles and items come from their `KINDS` and
//! their facts, so a new one needs no line here.

use super::paint::Paint;
use crate::{
    app::screens::editor::document::starter::{new_boss, new_monster},
    level::{Occupant, Rules},
    rules::{Accessory, Colour, Item, Terrain},
};

/// A classic hero has far more HP than a dungeon's.
const CLASSIC_POTION: Item = Item::Potion(50);

/// The palette's first group: all that these rules have outside a tower.
pub fn basic_paints(rules: Rules) -> Vec<Paint> {
    let mut paints = Vec::new();
    for &terrain in Terrain::KINDS {
        if rules.has(terrain.facts().found_in) && terrain.tower_name().is_none() {
            paints.push(Paint::Ground(terrain));
        }
    }
    paints.extend(basic_things(rules).into_iter().map(Paint::Thing));
    paints
}

fn basic_things(rules: Rules) -> Vec<Occupant> {
    let mut things = vec![Occupant::Player];
    if rules.has_fights() {
        things.extend([new_monster(rules), new_boss(rules)]);
        let gear = Item::KINDS.iter().filter(|item| item.facts().is_gear);
        things.extend(gear.copied().map(Occupant::Box));
    } else {
        things.push(Occupant::Crate);
    }
    if rules.has_levels() {
        things.extend(Accessory::ALL.map(Item::Accessory).map(Occupant::Box));
    }
    things
}

/// What only towers have. Those with a colour come last, beside the buttons that choose it.
pub fn tower_paints(rules: Rules, colour: Colour) -> Vec<Paint> {
    let (coloured_items, items): (Vec<_>, Vec<_>) =
        tower_items(rules).into_iter().partition(Paint::has_colour);
    let (coloured_tiles, tiles): (Vec<_>, Vec<_>) = tower_tiles().partition(Paint::has_colour);
    let on_walls = Occupant::kinds()
        .into_iter()
        .filter(|thing| thing.ground() == Terrain::Wall);

    let mut paints = items;
    paints.extend(on_walls.map(Paint::Thing));
    paints.extend(tiles);
    paints.push(Paint::Thing(Occupant::Crate));
    paints.extend(coloured_tiles);
    paints.push(Paint::Thing(Occupant::Door(colour)));
    paints.extend(coloured_items);
    paints.iter().map(|paint| paint.in_colour(colour)).collect()
}

fn tower_tiles() -> impl Iterator<Item = Paint> {
    let tiles = Terrain::KINDS.iter().copied();
    tiles
        .filter(|tile| tile.tower_name().is_some())
        .map(Paint::Ground)
}

fn tower_items(rules: Rules) -> Vec<Paint> {
    let mut paints = Vec::new();
    for mut item in Item::KINDS.iter().copied() {
        if matches!(item, Item::Potion(_)) && !rules.has_levels() {
            item = CLASSIC_POTION;
        }
        let thing = Occupant::Box(item);
        if thing.tower_name().is_some() {
            paints.push(Paint::Thing(thing));
        }
    }
    paints
}

/// What each button of the palette would put on a cell.
#[cfg(test)]
pub fn whole_palette(rules: Rules) -> Vec<crate::level::Content> {
    let mut paints = basic_paints(rules);
    if rules.has_towers() {
        paints.extend(tower_paints(rules, Colour::Red));
    }
    let content = |paint| match paint {
        Paint::Ground(terrain) => (terrain, None),
        Paint::Thing(thing) => (thing.ground(), Some(thing)),
    };
    paints.into_iter().map(content).collect()
}
