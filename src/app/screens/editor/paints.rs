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
        assets::{Swatches, item_name, sentence_id},
        board::minimap_view,
        ui::{
            Element, Interface, Paging, blank_button, caption, chosen, column, icon, monster_icon,
            palette, picture, row, spacer, tool,
        },
    },
    art::{SpriteId, theme_of},
    level::{Draft, Monster, Occupant, Rules, Theme},
    rules::{Accessory, Cell, Colour, Foe, Item, Terrain},
};

const BUTTON: f32 = 40.0;
/// The height of the window that all but the level's own monsters take.
const ABOVE_MONSTERS: f32 = 490.0;
pub fn ground(world: &World, theme: Theme, terrain: Terrain, side: f32) -> Element {
    picture(
        world.resource::<Swatches>().of(theme, terrain),
        Vec2::splat(side),
    )
}

/// One that a new hero can beat.
pub fn new_monster(boss: bool) -> Occupant {
    let (name, foe) = if boss {
        (
            "Tyrant",
            Foe {
                boss,
                ..Foe::new(5, 0, 10, 5)
            },
        )
    } else {
        ("Rat", Foe::new(4, 0, 6, 3))
    };
    Occupant::Monster(Monster {
        name: name.into(),
        foe,
        look: None,
    })
}

/// A small room that can be won as it stands.
pub fn starter(rules: Rules) -> Draft {
    let (rows, cols) = match rules {
        Rules::Dungeon => (9, 13),
        Rules::Sokoban => (7, 9),
    };
    let mut draft =
        Draft::filled(rules, rows - 2, cols - 2, Terrain::Floor).resized([1; 4], Terrain::Wall);
    let along = |col| Cell::new(rows / 2, col);
    draft.put(along(2), Terrain::Floor, Some(Occupant::Player));
    match rules {
        Rules::Dungeon => draft.put(along(cols - 3), Terrain::Floor, Some(new_monster(true))),
        Rules::Sokoban => {
            draft.put(along(cols / 2), Terrain::Floor, Some(Occupant::Crate));
            draft.put(along(cols - 3), Terrain::Goal, None);
        }
    }
    draft
}

/// All that a rule set has, the monsters of the level aside.
pub fn paints_for(rules: Rules) -> Vec<Paint> {
    let own_ground = match rules {
        Rules::Dungeon => Terrain::Trap,
        Rules::Sokoban => Terrain::Goal,
    };
    let grounds = [Terrain::Wall, Terrain::Floor, own_ground, Terrain::Void].map(Paint::Ground);
    let items = [Item::Weapon(2), Item::Armor(2)]
        .into_iter()
        .chain(Accessory::ALL.map(Item::Accessory));
    let things: Vec<Occupant> = match rules {
        Rules::Dungeon => [new_monster(false), new_monster(true)]
            .into_iter()
            .chain(items.map(Occupant::Box))
            .collect(),
        Rules::Sokoban => vec![Occupant::Crate],
    };
    grounds
        .into_iter()
        .chain(
            std::iter::once(Occupant::Player)
                .chain(things)
                .map(Paint::Thing),
        )
        .collect()
}

fn tower_paints(colour: Colour) -> Vec<Paint> {
    let items = [
        Item::Key(colour),
        Item::Potion(10),
        Item::AttackGem(1),
        Item::DefenseGem(1),
    ]
    .map(Occupant::Box);
    let grounds = [
        Terrain::Stairs('1'),
        Terrain::Plate(colour),
        Terrain::Gate(colour),
    ]
    .map(Paint::Ground);
    grounds
        .into_iter()
        .chain(
            [Occupant::Door(colour), Occupant::Crate]
                .into_iter()
                .chain(items)
                .map(Paint::Thing),
        )
        .collect()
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
        .maybe(
            rules.has_towers().then(|| {
                grid(tower_paints(Colour::ALL[panels.colour])).with(colour_buttons(world))
            }),
        )
        .maybe((!monsters.is_empty()).then(|| caption(say!(world, "in-this-level"))))
        .with(grid(own.collect()))
        .maybe(pager.map(|pager| pager.gap(2.0).wrap()))
        .with(spacer())
        .maybe(minimap_view(world))
}

pub fn paint_button(world: &World, paint: Paint) -> Element {
    let draft = world.resource::<Document>().draft();
    let rules = draft.rules;
    let face = match (&paint, paint.sprite(draft)) {
        (&Paint::Ground(terrain), None) => Some(ground(world, theme_of(draft), terrain, 32.0)),
        (Paint::Thing(Occupant::Monster(monster)), _) => Some(monster_icon(world, monster, 2.0)),
        (_, sprite) => sprite.map(|sprite| icon(sprite, 2.0)),
    };
    let tip = match &paint {
        Paint::Ground(Terrain::Plate(colour)) => say!(world, "plate", colour = colour.name()),
        Paint::Ground(Terrain::Gate(colour)) => say!(world, "gate", colour = colour.name()),
        Paint::Ground(Terrain::Stairs(_)) => say!(world, "stairs"),
        Paint::Thing(Occupant::Door(colour)) => say!(world, "door", colour = colour.name()),
        Paint::Ground(terrain) => say!(world, sentence_id("ink", terrain)),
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
                "ink-monster",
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
