//! The palette's panel, to the left of the board.

use bevy::prelude::*;

use super::{
    paint::Paint,
    palette::{basic_paints, tower_paints},
};
use crate::{
    app::{
        board::minimap_view,
        screens::editor::{
            document::Document,
            solving::analysis::Analysis,
            state::{
                Editor,
                panels::Panels,
                tools::{Tool, Tools},
            },
            widgets::{LARGE_ICON, PAINT_BUTTON, board_panel, square_button, tile_swatch},
        },
        ui::{Element, Interface, Paging, caption, chosen, icon, monster_icon, row, spacer, tool},
    },
    art::{SpriteId, colour_name, item_name, theme_at, tile_sentence},
    level::{Monster, Occupant, Rules},
    rules::Colour,
    words::sentence_id,
};

const WIDTH: f32 = 193.0;
const GAP: f32 = 3.0;
const BUTTONS_IN_A_ROW: usize = 4;
const COLOUR_BUTTON_WIDTH: f32 = 29.0;
const TILE_SIDE: f32 = 32.0;
/// The height of the window that all but the level's own monsters take.
const HEIGHT_WITHOUT_MONSTERS: f32 = 533.0;
const MOST_ROWS_OF_MONSTERS: usize = 4;

pub fn view(world: &World) -> Element {
    let rules = world.resource::<Document>().draft().rules;
    let monsters = &world.resource::<Analysis>().monsters;
    let heading = (!monsters.is_empty()).then(|| caption(say!(world, "in-this-level")));
    let paging = monster_paging(world, monsters.len());
    let shown = monsters[paging.shown()]
        .iter()
        .map(|monster| Paint::Thing(Occupant::Monster(monster.clone())));
    let turn_to = |In(page), mut panels: ResMut<Panels>| panels.palette_page = page;
    let pager = paging.controls(world, false, turn_to);
    board_panel(WIDTH)
        .gap(6.0)
        .with(grid(world, basic_paints(rules)))
        .maybe(rules.has_towers().then(|| tower_grid(world, rules)))
        .maybe(heading)
        .with(grid(world, shown))
        .maybe(pager.map(|pager| pager.gap(2.0).wrap()))
        .with(spacer())
        .maybe(minimap_view(world))
}

/// The level's own monsters get as many rows as the window has room for.
fn monster_paging(world: &World, count: usize) -> Paging {
    let room = world.resource::<Interface>().size.y - HEIGHT_WITHOUT_MONSTERS;
    let rows = (room / (PAINT_BUTTON + GAP)) as usize;
    Paging {
        page: world.resource::<Panels>().palette_page,
        per_page: BUTTONS_IN_A_ROW * rows.clamp(1, MOST_ROWS_OF_MONSTERS),
        count,
    }
}

fn grid(world: &World, paints: impl IntoIterator<Item = Paint>) -> Element {
    let buttons = paints.into_iter().map(|paint| paint_button(world, paint));
    row().gap(GAP).wrap().rigid().with_all(buttons)
}

fn tower_grid(world: &World, rules: Rules) -> Element {
    let colour = world.resource::<Panels>().colour;
    let colours = Colour::ALL.map(|each| chosen(colour_button(world, each), each == colour));
    let colours = row().height(PAINT_BUTTON).gap(GAP).with_all(colours);
    grid(world, tower_paints(rules, colour)).with(colours)
}

fn colour_button(world: &World, colour: Colour) -> Element {
    let pick = move |mut editor: Editor| {
        editor.panels.colour = colour;
        editor.choose_paint(editor.tools.paint.in_colour(colour), Vec::new());
    };
    let tip = say!(world, "colour", colour = colour.name());
    tool(SpriteId::shape(colour), tip, pick).width(COLOUR_BUTTON_WIDTH)
}

pub fn paint_button(world: &World, paint: Paint) -> Element {
    let button = square_button(PAINT_BUTTON)
        .with_all(face(world, &paint))
        .tip(tip(world, &paint));
    let is_in_hand = paint == world.resource::<Tools>().paint;
    chosen(button, is_in_hand).on_press(move |mut editor: Editor| {
        let in_hand = editor.tools.tool;
        let painter = if in_hand.uses_paint() {
            in_hand
        } else {
            Tool::Brush
        };
        editor.choose_tool(painter);
        editor.choose_paint(paint.clone(), Vec::new());
    })
}

/// The paint as it would look on the floor on show.
fn face(world: &World, paint: &Paint) -> Option<Element> {
    if let Paint::Thing(Occupant::Monster(monster)) = paint {
        return Some(monster_icon(world, monster, LARGE_ICON));
    }
    let draft = world.resource::<Document>().draft();
    let floor = draft.floor(world.resource::<Panels>().floor);
    let theme = theme_at(draft, floor.corner);
    if let Some(sprite) = paint.sprite(draft.rules, theme) {
        return Some(icon(sprite, LARGE_ICON));
    }
    let &Paint::Ground(terrain) = paint else {
        return None;
    };
    Some(tile_swatch(world, theme, terrain, TILE_SIDE))
}

fn tip(world: &World, paint: &Paint) -> String {
    let rules = world.resource::<Document>().draft().rules;
    match paint {
        &Paint::Ground(terrain) => {
            let colour = colour_name(terrain.facts().colour);
            say!(world, tile_sentence(world, "ink", terrain), colour = colour)
        }
        Paint::Thing(Occupant::Door(colour)) => say!(world, "door", colour = colour.name()),
        Paint::Thing(Occupant::Shop(_)) => say!(world, "shop"),
        Paint::Thing(Occupant::Sign(_)) => say!(world, "sign"),
        Paint::Thing(Occupant::Player) => say!(world, sentence_id("player", rules)),
        Paint::Thing(Occupant::Crate) => say!(world, "crate"),
        Paint::Thing(Occupant::Box(item)) => item_name(world, *item),
        Paint::Thing(Occupant::Monster(monster)) => monster_tip(world, monster, rules),
    }
}

fn monster_tip(world: &World, monster: &Monster, rules: Rules) -> String {
    let Monster { name, foe, .. } = monster;
    let name = if foe.boss {
        say!(world, "boss-named", name = &**name)
    } else {
        name.to_string()
    };
    let id = if rules.has_levels() {
        "ink-monster"
    } else {
        "ink-monster-classic"
    };
    say!(
        world,
        id,
        gold = foe.gold,
        name = name,
        attack = foe.attack,
        defense = foe.defense,
        hp = foe.hp,
        exp = foe.exp
    )
}
