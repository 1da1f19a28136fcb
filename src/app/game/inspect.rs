//! What meeting the thing pointed at would do.

use bevy::prelude::*;

use super::{
    cards::{card_note, card_title, card_verdict},
    inspect_tower,
    session::Session,
};
use crate::{
    app::{
        assets::{item_name, item_text},
        board::Pointing,
        settings::Command,
        state::{Screen, current_screen},
        ui::{Element, column, icon, inset, key_name, labelled, monster_icon, palette, row, text},
    },
    art::SpriteId,
    level::{Monster, Occupant},
    rules::{Accessory, Cell, Fight, Foe, Forecast, Hero, Item, Loot, TRAP_DAMAGE, Terrain},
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
        game.occupant(cell).is_some() || terrain == Terrain::Trap || terrain.tower_name().is_some()
    };
    pointing.cell.into_iter().chain(ahead).find(matters)
}

/// `in_place` stands for what the hero faces, but not for what is pointed at.
/// The card keeps one height, so that the list below stays put, unless the panel `is_cramped`.
pub fn view(world: &World, in_place: Option<Element>, is_cramped: bool) -> Element {
    let game = world.resource::<Session>().game();
    let cell = subject(world);
    let own = cell.and_then(|cell| card_of(world, game, cell));
    let is_pointed = cell.is_some() && cell == world.resource::<Pointing>().cell;
    let card = if is_pointed { own } else { in_place.or(own) };
    let height = if game.hero().is_some() && !is_cramped {
        166
    } else {
        110
    };
    inset()
        .rigid()
        .style(|node| node.min_height = px(height))
        .with(card.unwrap_or_else(|| advice(world, game)))
}

fn card_of(world: &World, game: &Game, cell: Cell) -> Option<Element> {
    let hero = game.living_hero()?;
    match game.occupant(cell) {
        Some(Occupant::Monster(monster)) => Some(fight(world, &hero, monster)),
        Some(&Occupant::Box(item)) => Some(loot(world, game, hero, item)),
        None if game.terrain(cell) == Terrain::Trap => Some(trap(world, hero)),
        _ => inspect_tower::card(world, game, &hero, cell),
    }
}

/// For when there is nothing to inspect.
fn advice(world: &World, game: &Game) -> Element {
    let id = if game.hero().is_some() {
        "point-at-things"
    } else if current_screen(world) == Screen::Play {
        "point-at-crates"
    } else {
        "take-over-to-push"
    };
    let words = say!(
        world,
        id,
        key = key_name(world, Command::Look).unwrap_or_default()
    );
    column()
        .grow()
        .centre()
        .gap(6.0)
        .with(icon("eye", 1.0))
        .with(card_note(words).centred().colour(palette::FAINT))
}

fn fight(world: &World, hero: &Hero, monster: &Monster) -> Element {
    let forecast = Forecast::new(hero, &monster.foe);
    let mut name = world.resource::<Session>().name_of(world, monster);
    if monster.foe.boss {
        name = say!(world, "boss-named", name = name);
    }
    let cheaper = Forecast::breakpoint(hero, &monster.foe).map(|(attack, cost)| {
        card_note(say!(world, "fight-cheaper", attack = attack, cost = cost))
    });
    card_title(
        monster_icon(world, monster, 2.0),
        name,
        Some(values(&monster.foe)),
    )
    .with(fight_verdict(world, &forecast))
    .with(card_note(hero_blows(world, &forecast.fight)))
    .with(card_note(foe_blows(world, &forecast.fight)))
    .with_all(reward(world, hero, &forecast))
    .with_all(cheaper)
}

fn values(foe: &Foe) -> Element {
    let mut values = row().gap(7.0).wrap();
    for (sprite, value) in [
        ("weapon", foe.attack),
        ("armor", foe.defense),
        ("heart", foe.hp),
        ("star", foe.exp),
    ] {
        values = values.with(
            row()
                .gap(2.0)
                .with(icon(sprite, 1.0))
                .with(text(value.to_string()).small().one_line()),
        );
    }
    values
}

fn fight_verdict(
    world: &World,
    Forecast {
        fight,
        levels_up,
        hero,
        ..
    }: &Forecast,
) -> Element {
    if !fight.won() {
        let words = say!(
            world,
            "fight-fatal",
            cost = fight.cost(),
            hp = fight.hp_before
        );
        return labelled("skull", card_verdict(words, palette::RED));
    }
    // A level-up's heal would hide how near it was.
    let left = if *levels_up { fight.hp_after } else { hero.hp };
    let colour = if fight.cost() == 0 {
        palette::GREEN
    } else {
        palette::GOLD
    };
    card_verdict(
        say!(world, "fight-costs", cost = fight.cost(), left = left),
        colour,
    )
}

fn hero_blows(world: &World, fight: &Fight) -> String {
    let count = fight.hero_blows;
    if fight.first_blow == fight.later_blow {
        say!(
            world,
            "fight-blows",
            count = count,
            damage = fight.later_blow
        )
    } else {
        say!(
            world,
            "fight-blows-opening",
            count = count,
            first = fight.first_blow,
            damage = fight.later_blow
        )
    }
}

fn foe_blows(world: &World, fight: &Fight) -> String {
    let id = if fight.parries_first {
        "fight-returns-parried"
    } else {
        "fight-returns"
    };
    say!(
        world,
        id,
        count = fight.hero_blows - 1,
        damage = fight.foe_blow
    )
}

fn reward(world: &World, hero: &Hero, forecast: &Forecast) -> Option<Element> {
    if forecast.levels_up {
        Some(card_note(say!(world, "fight-levels-up", exp = forecast.exp)).colour(palette::GREEN))
    } else if forecast.fight.won() {
        Some(card_note(say!(world, "fight-exp", exp = forecast.exp)).colour(palette::BLUE))
    } else if hero.worn.has(Accessory::Reincarnation) {
        Some(card_note(say!(world, "would-revive")).colour(palette::BLUE))
    } else {
        None
    }
}

/// How many of the fights that are left a gem makes cheaper, and by how much in all.
fn savings(world: &World, game: &Game, before: &Hero, after: &Hero) -> String {
    let mut count = 0;
    let mut hp: u64 = 0;
    for (_, Monster { foe, .. }) in game.monsters() {
        let saved = Fight::new(before, foe)
            .cost()
            .saturating_sub(Fight::new(after, foe).cost());
        if saved > 0 {
            count += 1;
            hp = hp.saturating_add(saved);
        }
    }
    say!(world, "loot-saves", count = count, hp = hp)
}

fn loot(world: &World, game: &Game, before: Hero, item: Item) -> Element {
    let mut after = before;
    let loot = after.take(item);
    let change = match (item, loot) {
        (Item::Key(colour), _) => say!(
            world,
            "loot-keys",
            old = before.keys_of(colour),
            new = after.keys_of(colour)
        ),
        (_, Loot::Drunk { healed }) => say!(world, "loot-heals", healed = healed, hp = after.hp),
        (Item::Weapon(_) | Item::AttackGem(_), _) => {
            say!(
                world,
                "loot-attack",
                old = before.attack(),
                new = after.attack()
            )
        }
        (Item::Armor(_) | Item::DefenseGem(_), _) => {
            say!(
                world,
                "loot-defense",
                old = before.defense(),
                new = after.defense()
            )
        }
        (_, Loot::AlreadyWorn) => say!(world, "loot-already-worn"),
        (_, Loot::NoFreeSlot) => say!(world, "loot-no-slot"),
        _ => say!(world, "loot-slot", slot = after.worn.iter().count()),
    };
    let change = text(change).size(14.0).bold().colour(if loot.is_loss() {
        palette::RED
    } else {
        palette::GREEN
    });
    let detail = match (item, loot) {
        (Item::Potion(hp), Loot::Drunk { healed }) if healed < hp => Some(card_verdict(
            say!(world, "loot-wasted", hp = hp - healed),
            palette::ORANGE,
        )),
        (Item::AttackGem(_) | Item::DefenseGem(_), _) => {
            Some(card_note(savings(world, game, &before, &after)).colour(palette::BLUE))
        }
        _ => None,
    };
    let downgrade = matches!(loot, Loot::Replaced { .. }) && loot.is_loss();
    card_title(
        icon(SpriteId::item(item), 2.0),
        item_name(world, item),
        None,
    )
    .with(if loot.is_loss() {
        labelled("warning", change)
    } else {
        change
    })
    .with_all(detail)
    .with(card_note(if downgrade {
        say!(world, "loot-downgrade")
    } else {
        item_text(world, item)
    }))
}

fn trap(world: &World, mut hero: Hero) -> Element {
    let damage = hero.tread_on_trap(TRAP_DAMAGE);
    let fatal = hero.is_dead().then(|| {
        labelled(
            "skull",
            card_note(say!(world, "trap-fatal")).colour(palette::RED),
        )
    });
    card_title(icon("warning", 2.0), say!(world, "trap"), None)
        .with(
            text(say!(world, "fight-costs", cost = damage, left = hero.hp))
                .size(14.0)
                .bold()
                .colour(palette::GOLD),
        )
        .with_all(fatal)
        .with(card_note(say!(world, "trap.text")))
}
