//! What meeting the thing pointed at would do.

use bevy::prelude::*;

use super::{
    cards::{card_note, card_title, card_verdict},
    fight, loot, tower,
};
use crate::{
    app::{
        board::Pointing,
        game::{planning::Planning, session::Session},
        settings::Command,
        state::{Screen, current_screen},
        ui::{Element, column, icon, inset, key_name, labelled, palette, shortened, text},
    },
    level::Occupant,
    rules::{Cell, Hero},
    turn::{Game, Outcome},
};

/// The cell pointed at if there is something to say of it, and otherwise the one that the hero
/// faces.
pub fn subject(world: &World) -> Option<Cell> {
    let session = world.resource::<Session>();
    let game = session.game();
    let pointing = world.resource::<Pointing>();
    // A dead hero lies on what killed them.
    let faced = if game.outcome() == Outcome::Dead {
        game.position()
    } else {
        game.position().toward(session.facing())
    };
    let ahead = (!pointing.by_keys && !session.is_viewing_a_floor()).then_some(faced);
    let matters = |&cell: &Cell| {
        let terrain = game.terrain(cell);
        game.occupant(cell).is_some()
            || terrain.is_trap()
            || terrain.tower_name().is_some()
            || terrain.is_open() && game.aura(cell) > 0
    };
    pointing.cell.into_iter().chain(ahead).find(matters)
}

/// Whether the card is of what is pointed at, and not of what the hero faces.
pub fn is_pointed(world: &World) -> bool {
    subject(world).is_some_and(|cell| world.resource::<Pointing>().cell == Some(cell))
}

/// `in_place` stands for what the hero faces, but not for what is pointed at.
pub fn view(world: &World, in_place: Option<Element>) -> Element {
    let game = world.resource::<Session>().game();
    let own = subject(world).and_then(|cell| card_of(world, game, cell));
    let card = if is_pointed(world) {
        own
    } else {
        in_place.or(own)
    };
    let card = inset()
        .rigid()
        .with(card.unwrap_or_else(|| advice(world, game)));
    if world.resource::<Planning>().imagined.is_some() {
        card.edge(palette::BLUE)
    } else {
        card
    }
}

/// For a low window. A monster that is only faced has its line in the table, and gets no card.
pub fn when_needed(world: &World, in_place: Option<Element>) -> Option<Element> {
    let game = world.resource::<Session>().game();
    let is_needed = |cell: Cell| {
        let is_told_of = matches!(
            game.occupant(cell),
            Some(Occupant::Sign(_) | Occupant::Shop(_))
        );
        is_told_of || world.resource::<Pointing>().cell == Some(cell)
    };
    (in_place.is_some() || subject(world).is_some_and(is_needed)).then(|| view(world, in_place))
}

fn card_of(world: &World, game: &Game, cell: Cell) -> Option<Element> {
    /// Of a sign's text, in narrow letters. More would push the list out of the panel.
    const LONGEST_SIGN: usize = 400;
    let hero = world.resource::<Planning>().hero(game)?;
    let card = match game.occupant(cell) {
        Some(Occupant::Monster(monster)) => Some(fight::card(world, &hero, monster)),
        Some(&Occupant::Box(item)) => Some(loot::box_card(world, game, hero, item)),
        Some(Occupant::Shop(shop)) => {
            return Some(loot::shop_card(world, game, hero, shop, game.price(cell)?));
        }
        Some(Occupant::Sign(words)) => {
            let words = world.resource::<Session>().sign_text(world, words);
            let words = text(shortened(words, LONGEST_SIGN)).size(14.0);
            return Some(card_title(icon("sign", 2.0), say!(world, "sign"), None).with(words));
        }
        None if game.terrain(cell).is_trap() => return Some(hazard(world, game, hero, cell)),
        Some(Occupant::Player | Occupant::Crate | Occupant::Door(_)) | None => {
            tower::card(world, game, &hero, cell)
        }
    };
    let aura = game.aura(game.level().fixtures().landing(cell));
    match card {
        Some(card) if aura > 0 && !game.occupant(cell).is_some_and(Occupant::is_boss) => {
            let warning =
                card_note(say!(world, "aura-also", damage = aura)).colour(palette::ORANGE);
            Some(card.with(labelled("trait_aura", warning)))
        }
        None if aura > 0 => Some(hazard(world, game, hero, cell)),
        card => card,
    }
}

/// A trap, bare floor in an aura, or both.
fn hazard(world: &World, game: &Game, mut hero: Hero, cell: Cell) -> Element {
    let aura = game.aura(cell);
    let (sprite, id, trap) = match game.terrain(cell).damage() {
        Some(damage) => ("warning", "trap", hero.tread_on_trap(damage)),
        None => ("trait_aura", "aura", 0),
    };
    hero.suffer_aura(aura);
    let cost = say!(world, "fight-costs", cost = trap + aura, left = hero.hp);
    let fatal = hero.is_dead().then(|| {
        labelled(
            "skull",
            card_note(say!(world, "trap-fatal")).colour(palette::RED),
        )
    });
    card_title(icon(sprite, 2.0), say!(world, id), None)
        .with(card_verdict(cost, palette::GOLD))
        .with_all(fatal)
        .with(card_note(say!(world, format!("{id}.text"))))
}

/// For when there is nothing to inspect.
fn advice(world: &World, game: &Game) -> Element {
    let with_key = |id: &str| match key_name(world, Command::Look) {
        Some(key) => say!(world, id, key = key),
        None => say!(world, format!("{id}.touch")),
    };
    let words = if game.hero().is_some() {
        with_key("point-at-things")
    } else if current_screen(world) == Screen::Play {
        with_key("point-at-crates")
    } else {
        say!(world, "take-over-to-push")
    };
    column()
        .style(|node| node.flex_grow = 1.0)
        .centre()
        .gap(6.0)
        .with(icon("eye", 1.0))
        .with(card_note(words).centred().colour(palette::FAINT))
}
