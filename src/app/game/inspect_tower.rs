//! What a tower's doors, plates, gates, stairs and crates are about, when they are pointed at.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{
    cards::{card_note, card_title, card_verdict},
    session::Session,
};
use crate::{
    app::{
        board::{Overlay, Pointing},
        ui::{Element, icon, palette},
    },
    art::{Fixture, SpriteId, theme_of},
    level::Occupant,
    rules::{Cell, Colour, Hero, Item, Terrain},
    turn::Game,
};

/// None where the cell has nothing of a tower's.
pub fn card(world: &World, game: &Game, hero: &Hero, cell: Cell) -> Option<Element> {
    let draft = game.level().draft();
    let fixtures = game.level().fixtures();
    let fixture = Fixture::in_game(game, cell).filter(|&fixture| fixture != Fixture::Jammed);
    let sprite = match (fixture, game.occupant(cell)) {
        (Some(fixture), _) => SpriteId::fixture(theme_of(draft), fixture),
        (None, thing) => SpriteId::occupant(thing?, draft, Terrain::Floor),
    };
    let (id, colour, lines) = match (fixture, game.occupant(cell)) {
        (Some(Fixture::Plate(colour, _)), _) => ("plate", Some(colour), circuit(world, game, colour)),
        (Some(Fixture::Gate(colour, _)), _) => ("gate", Some(colour), circuit(world, game, colour)),
        (Some(Fixture::Stairs(_)), _) => {
            let end = fixtures.landing(cell);
            let floor = draft.floor_of(end) + 1;
            let Cell { row, col } = draft.local(end);
            let words = say!(world, "stairs-lead", floor = floor, row = row + 1, column = col + 1);
            ("stairs", None, vec![card_verdict(words, palette::BLUE)])
        }
        (_, Some(&Occupant::Door(colour))) => {
            let keys = hero.keys_of(colour);
            let left =
                |wanted: Occupant| draft.occupants.keys().filter(|&&at| game.occupant(at) == Some(&wanted)).count();
            let doors = left(Occupant::Door(colour));
            let spare = left(Occupant::Box(Item::Key(colour)));
            let verdict = card_verdict(
                say!(world, "door-keys", keys = keys),
                if keys > 0 { palette::GOLD } else { palette::RED },
            );
            ("door", Some(colour), vec![verdict, card_note(say!(world, "door-left", doors = doors, keys = spare))])
        }
        (_, Some(Occupant::Crate)) => ("crate", None, Vec::new()),
        _ => return None,
    };
    let name = say!(world, id, colour = colour.map_or("", Colour::name));
    Some(card_title(icon(sprite, 2.0), name, None).with_all(lines).with(card_note(say!(world, format!("{id}.text")))))
}

/// How the plates and gates of one colour stand, and where they are.
fn circuit(world: &World, game: &Game, colour: Colour) -> Vec<Element> {
    let draft = game.level().draft();
    let fixtures = game.level().fixtures();
    let plates = &fixtures.plates[colour as usize];
    let gates = &fixtures.gates[colour as usize];
    let is_held = |plate: &&Cell| Fixture::in_game(game, **plate) == Some(Fixture::Plate(colour, true));
    let (id, ink) =
        if game.is_gate_open(colour) { ("gate-open", palette::GREEN) } else { ("gate-shut", palette::GOLD) };
    let verdict =
        card_verdict(say!(world, id, held = plates.iter().filter(is_held).count(), plates = plates.len()), ink);
    let floors = |(id, cells): (&str, &Vec<Cell>)| {
        let floors: BTreeSet<usize> = cells.iter().map(|&cell| draft.floor_of(cell) + 1).collect();
        let list = floors.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
        (draft.floor_count() > 1 && !cells.is_empty())
            .then(|| card_note(say!(world, id, count = floors.len(), floors = list)))
    };
    [verdict].into_iter().chain([("plates-on", plates), ("gates-on", gates)].into_iter().filter_map(floors)).collect()
}

pub fn mark_partners(session: Res<Session>, pointing: Res<Pointing>, mut overlay: ResMut<Overlay>) {
    let level = session.level();
    if let Some(cell) = pointing.cell {
        overlay.over.partners(level.terrain(), level.fixtures(), cell);
    }
}
