//! What there is to paint with.

use bevy::prelude::*;

use super::{
    analysis::Analysis,
    document::Document,
    paint::Paint,
    tools::{Editor, Panels, Tool, Tools},
};
use crate::{
    app::{
        assets::Swatches,
        board::minimap_view,
        ui::{
            Element, Interface, Paging, blank_button, caption, chosen, column, icon, monster_icon,
            palette, picture, row, spacer, tool,
        },
    },
    art::{SpriteId, colour_name, item_name, theme_at, tile_sentence},
    level::{Draft, Monster, Occupant, Rules, RulesKind, Theme},
    rules::{Accessory, Cell, Colour, Foe, Item, StartingHero, Terrain},
    words::sentence_id,
};

const BUTTON: f32 = 40.0;
/// The height of the window that all but the level's own monsters take.
const ABOVE_MONSTERS: f32 = 533.0;
pub fn ground(world: &World, theme: Theme, terrain: Terrain, side: f32) -> Element {
    picture(
        world.resource::<Swatches>().of(theme, terrain),
        Vec2::splat(side),
    )
}

/// One that a new hero can beat.
pub fn new_monster(rules: Rules, boss: bool) -> Occupant {
    let foe = match (rules.has_levels(), boss) {
        (true, true) => Foe::new(5, 0, 10, 5),
        (true, false) => Foe::new(4, 0, 6, 3),
        (false, true) => Foe::new(20, 5, 30, 0),
        (false, false) => Foe {
            gold: 5,
            ..Foe::new(15, 2, 20, 0)
        },
    };
    let name = if boss { "Tyrant" } else { "Rat" };
    Occupant::Monster(Monster::new(name, Foe { boss, ..foe }))
}

/// A small room that can be won as it stands.
pub fn starter(rules: Rules) -> Draft {
    let (rows, cols) = match rules.kind() {
        RulesKind::Dungeon | RulesKind::Classic => (9, 13),
        RulesKind::Sokoban => (7, 9),
    };
    let mut draft =
        Draft::filled(rules, rows - 2, cols - 2, Terrain::Floor).resized([1; 4], Terrain::Wall);
    let along = |col| Cell::new(rows / 2, col);
    draft.put(along(2), Terrain::Floor, Some(Occupant::Player));
    if rules == Rules::Classic {
        draft.hero = StartingHero {
            hp: 100,
            attack: 10,
            defense: 10,
            ..draft.hero
        };
    }
    match rules.kind() {
        RulesKind::Dungeon | RulesKind::Classic => {
            draft.put(
                along(cols - 3),
                Terrain::Floor,
                Some(new_monster(rules, true)),
            );
        }
        RulesKind::Sokoban => {
            draft.put(along(cols / 2), Terrain::Floor, Some(Occupant::Crate));
            draft.put(along(cols - 3), Terrain::Goal, None);
        }
    }
    draft
}

/// All that a rule set has had from the first version on, the monsters of the level aside.
pub fn paints_for(rules: Rules) -> Vec<Paint> {
    let mut paints = Vec::new();
    for &terrain in Terrain::KINDS {
        if rules.has(terrain.facts().found_in) && terrain.tower_name().is_none() {
            paints.push(Paint::Ground(terrain));
        }
    }
    let mut things = vec![Occupant::Player];
    if rules.has_fights() {
        things.extend([new_monster(rules, false), new_monster(rules, true)]);
        let gear = Item::KINDS.iter().filter(|item| item.facts().is_gear);
        things.extend(gear.copied().map(Occupant::Box));
    } else {
        things.push(Occupant::Crate);
    }
    if rules.has_levels() {
        things.extend(Accessory::ALL.map(Item::Accessory).map(Occupant::Box));
    }
    paints.extend(things.into_iter().map(Paint::Thing));
    paints
}

/// What only towers have. Those with a colour come last, beside the buttons that choose it.
fn tower_paints(rules: Rules, colour: Colour) -> Vec<Paint> {
    let (coloured_items, items): (Vec<_>, Vec<_>) =
        tower_items(rules).into_iter().partition(Paint::has_colour);
    let tiles = Terrain::KINDS
        .iter()
        .filter(|tile| tile.tower_name().is_some());
    let (coloured_tiles, tiles): (Vec<_>, Vec<_>) = tiles
        .copied()
        .map(Paint::Ground)
        .partition(Paint::has_colour);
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

/// What each button of the palette would put on a cell.
#[cfg(test)]
pub fn whole_palette(rules: Rules) -> Vec<crate::level::Content> {
    let mut paints = paints_for(rules);
    if rules.has_towers() {
        paints.extend(tower_paints(rules, Colour::Red));
    }
    let content = |paint| match paint {
        Paint::Ground(terrain) => (terrain, None),
        Paint::Thing(thing) => (thing.ground(), Some(thing)),
    };
    paints.into_iter().map(content).collect()
}

fn tower_items(rules: Rules) -> Vec<Paint> {
    /// A classic hero has far more HP than a dungeon's.
    const CLASSIC_POTION: Item = Item::Potion(50);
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

fn colour_buttons(world: &World) -> Element {
    let button = |colour: Colour| {
        let pick = move |mut editor: Editor| {
            editor.panels.colour = colour as usize;
            editor.take_up(editor.tools.paint.in_colour(colour), Vec::new());
        };
        let button = tool(
            SpriteId::shape(colour),
            say!(world, "colour", colour = colour.name()),
            pick,
        )
        .width(29.0);
        chosen(button, colour as usize == world.resource::<Panels>().colour)
    };
    row()
        .height(BUTTON)
        .gap(3.0)
        .with_all(Colour::ALL.map(button))
}

pub fn view(world: &World) -> Element {
    let rules = world.resource::<Document>().draft().rules;
    let panels = world.resource::<Panels>();
    let rows =
        ((world.resource::<Interface>().size.y - ABOVE_MONSTERS) / (BUTTON + 3.0)).clamp(1.0, 4.0);
    let grid = |paints: Vec<Paint>| {
        row()
            .gap(3.0)
            .wrap()
            .rigid()
            .with_all(paints.into_iter().map(|paint| paint_button(world, paint)))
    };
    let monsters = &world.resource::<Analysis>().monsters;
    let paging = Paging {
        page: panels.monster_page,
        per_page: 4 * rows as usize,
        count: monsters.len(),
    };
    let own = monsters[paging.shown()]
        .iter()
        .map(|monster| Paint::Thing(Occupant::Monster(monster.clone())));
    let pager = paging.controls(world, false, |In(page), mut panels: ResMut<Panels>| {
        panels.monster_page = page;
    });
    column()
        .width(193.0)
        .gap(6.0)
        .pad(12.0, 10.0)
        .fill(palette::PANEL)
        .clip()
        .solid()
        .framed("frame_panel")
        .with(grid(paints_for(rules)))
        .maybe(rules.has_towers().then(|| {
            grid(tower_paints(rules, Colour::ALL[panels.colour])).with(colour_buttons(world))
        }))
        .maybe((!monsters.is_empty()).then(|| caption(say!(world, "in-this-level"))))
        .with(grid(own.collect()))
        .maybe(pager.map(|pager| pager.gap(2.0).wrap()))
        .with(spacer())
        .maybe(minimap_view(world))
}

pub fn paint_button(world: &World, paint: Paint) -> Element {
    let draft = world.resource::<Document>().draft();
    let rules = draft.rules;
    let theme = theme_at(draft, draft.floor(world.resource::<Panels>().floor).corner);
    let face = match (&paint, paint.sprite(rules, theme)) {
        (&Paint::Ground(terrain), None) => Some(ground(world, theme, terrain, 32.0)),
        (Paint::Thing(Occupant::Monster(monster)), _) => Some(monster_icon(world, monster, 2.0)),
        (_, sprite) => sprite.map(|sprite| icon(sprite, 2.0)),
    };
    let tip = match &paint {
        &Paint::Ground(terrain) => {
            let colour = colour_name(terrain.facts().colour);
            say!(world, tile_sentence(world, "ink", terrain), colour = colour)
        }
        Paint::Thing(Occupant::Door(colour)) => say!(world, "door", colour = colour.name()),
        Paint::Thing(Occupant::Shop(_)) => say!(world, "shop"),
        Paint::Thing(Occupant::Sign(_)) => say!(world, "sign"),
        Paint::Thing(Occupant::Player) => say!(world, sentence_id("player", rules)),
        Paint::Thing(Occupant::Crate) => say!(world, "crate"),
        &Paint::Thing(Occupant::Box(item)) => item_name(world, item),
        Paint::Thing(Occupant::Monster(Monster { name, foe, .. })) => {
            let name = if foe.boss {
                say!(world, "boss-named", name = &**name)
            } else {
                name.to_string()
            };
            say!(
                world,
                if rules.has_levels() {
                    "ink-monster"
                } else {
                    "ink-monster-classic"
                },
                gold = foe.gold,
                name = name,
                attack = foe.attack,
                defense = foe.defense,
                hp = foe.hp,
                exp = foe.exp
            )
        }
    };
    let button = blank_button()
        .width(BUTTON)
        .height(BUTTON)
        .pad(0.0, 0.0)
        .centre()
        .with_all(face)
        .tip(tip);
    chosen(button, paint == world.resource::<Tools>().paint).on_press(move |mut editor: Editor| {
        let tool = editor.tools.tool;
        editor.choose_tool(
            if matches!(tool, Tool::Line | Tool::Rectangle | Tool::Fill) {
                tool
            } else {
                Tool::Brush
            },
        );
        editor.take_up(paint.clone(), Vec::new());
    })
}
