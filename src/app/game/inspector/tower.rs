//! What a tower's doors, plates, gates, seals, stairs and crates are about, when they are pointed at.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::cards::{card_note, card_title, card_verdict};
use crate::{
    app::{
        board::{Overlay, Pointing},
        game::session::Session,
        ui::{Element, icon, palette},
    },
    art::{Fixture, SpriteId, colour_name, theme_at},
    level::Occupant,
    rules::{Cell, Colour, Hero, Item, Passage, Terrain},
    turn::Game,
};

/// None where the cell has nothing of a tower's.
pub fn card(world: &World, game: &Game, hero: &Hero, cell: Cell) -> Option<Element> {
    let draft = game.level().draft();
    let card = |sprite, id: &str, colour: &str, lines: Vec<Element>| {
        let title = card_title(icon(sprite, 2.0), say!(world, id, colour = colour), None);
        Some(
            title
                .with_all(lines)
                .with(card_note(say!(world, format!("{id}.text")))),
        )
    };
    let terrain = game.terrain(cell);
    if let Some(name) = terrain.tower_name()
        && let Some(fixture) = Fixture::in_game(game, cell)
    {
        let sprite = SpriteId::fixture(theme_at(draft, cell), fixture);
        let colour = colour_name(terrain.facts().colour);
        return card(sprite, name, colour, standing_of(world, game, cell));
    }
    let thing = game.occupant(cell)?;
    let sprite = SpriteId::occupant(thing, draft, cell);
    match *thing {
        Occupant::Door(colour) => card(
            sprite,
            "door",
            colour.name(),
            keys_for(world, game, hero, colour),
        ),
        Occupant::Crate => card(sprite, "crate", "", Vec::new()),
        Occupant::Player
        | Occupant::Monster(_)
        | Occupant::Box(_)
        | Occupant::Shop(_)
        | Occupant::Sign(_) => None,
    }
}

/// What a tile's card says of the present position, if anything.
fn standing_of(world: &World, game: &Game, cell: Cell) -> Vec<Element> {
    let terrain = game.terrain(cell);
    if let Terrain::Plate(colour) | Terrain::Gate(colour) = terrain {
        circuit(world, game, colour)
    } else if terrain.passage() == Passage::Jump {
        vec![other_end(world, game, cell)]
    } else if terrain == Terrain::Seal {
        vec![guards_left(world, game, cell)]
    } else {
        Vec::new()
    }
}

fn guards_left(world: &World, game: &Game, seal: Cell) -> Element {
    let count = guards_of(game, seal).len();
    card_verdict(say!(world, "seal-guards", count = count), palette::GOLD)
}

fn guards_of(game: &Game, seal: Cell) -> Vec<Cell> {
    let draft = game.level().draft();
    let floor = draft.floor(draft.floor_of(seal));
    let guards = draft.cells_of(Occupant::is_guard);
    guards
        .filter(|&cell| floor.contains(cell) && game.occupant(cell).is_some())
        .collect()
}

fn other_end(world: &World, game: &Game, stairs: Cell) -> Element {
    let draft = game.level().draft();
    let end = game.level().fixtures().landing(stairs);
    let Cell { row, col } = draft.local(end);
    let words = say!(
        world,
        "stairs-lead",
        floor = draft.floor_of(end) + 1,
        row = row + 1,
        column = col + 1
    );
    card_verdict(words, palette::BLUE)
}

/// The keys in hand, and the doors and keys of that colour that are left.
fn keys_for(world: &World, game: &Game, hero: &Hero, colour: Colour) -> Vec<Element> {
    let first_cells = game.level().draft().occupants.keys();
    let left = |wanted: Occupant| {
        first_cells
            .clone()
            .filter(|&&at| game.occupant(at) == Some(&wanted))
            .count()
    };
    let keys = hero.keys_of(colour);
    let ink = if keys > 0 {
        palette::GOLD
    } else {
        palette::RED
    };
    let doors = left(Occupant::Door(colour));
    let spare = left(Occupant::Box(Item::Key(colour)));
    vec![
        card_verdict(say!(world, "door-keys", keys = keys), ink),
        card_note(say!(world, "door-left", doors = doors, keys = spare)),
    ]
}

/// How the plates and gates of one colour stand, and where they are.
fn circuit(world: &World, game: &Game, colour: Colour) -> Vec<Element> {
    let draft = game.level().draft();
    let fixtures = game.level().fixtures();
    let plates = &fixtures.plates[colour as usize];
    let gates = &fixtures.gates[colour as usize];
    let is_held =
        |plate: &&Cell| Fixture::in_game(game, **plate) == Some(Fixture::Plate(colour, true));
    let held = plates.iter().filter(is_held).count();
    let mut lines = vec![if game.is_gate_open(colour) {
        card_verdict(
            say!(world, "gate-open", held = held, plates = plates.len()),
            palette::GREEN,
        )
    } else {
        card_verdict(
            say!(world, "gate-shut", held = held, plates = plates.len()),
            palette::GOLD,
        )
    }];
    for (id, cells) in [("plates-on", plates), ("gates-on", gates)] {
        if draft.floor_count() > 1 && !cells.is_empty() {
            let floors: BTreeSet<usize> =
                cells.iter().map(|&cell| draft.floor_of(cell) + 1).collect();
            let list = floors
                .iter()
                .map(usize::to_string)
                .collect::<Vec<_>>()
                .join(", ");
            lines.push(card_note(say!(
                world,
                id,
                count = floors.len(),
                floors = list
            )));
        }
    }
    lines
}

pub fn mark_partners(session: Res<Session>, pointing: Res<Pointing>, mut overlay: ResMut<Overlay>) {
    let level = session.level();
    if let Some(cell) = pointing.cell {
        overlay
            .over
            .partners(level.terrain(), level.fixtures(), cell);
        if session.game().terrain(cell) == Terrain::Seal {
            for guard in guards_of(session.game(), cell) {
                overlay.over.mark(guard, "cursor", palette::GOLD);
            }
        }
    }
}
