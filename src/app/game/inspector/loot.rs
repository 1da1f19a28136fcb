//! The cards of a box and of a shop.

use bevy::prelude::*;

use super::cards::{card_note, card_title, card_verdict};
use crate::{
    app::ui::{Element, icon, is_touched, labelled, palette},
    art::{SpriteId, item_name, item_text},
    level::Monster,
    rules::{Fight, Hero, Item, Loot, Shop},
    turn::Game,
};

pub fn box_card(world: &World, game: &Game, hero: Hero, item: Item) -> Element {
    let loot = { hero }.take(item);
    let note = if matches!(loot, Loot::Replaced { .. }) && loot.is_loss() {
        say!(world, "loot-downgrade")
    } else {
        item_text(world, item, game.level().rules())
    };
    card_title(
        icon(SpriteId::item(item), 2.0),
        item_name(world, item),
        None,
    )
    .with_all(effects(world, game, hero, item))
    .with(card_note(note))
}

pub fn shop_card(world: &World, game: &Game, hero: Hero, shop: &Shop, price: u64) -> Element {
    let can_pay = hero.can_pay(price);
    let asked = if can_pay {
        let left = u64::from(hero.gold) - price;
        card_verdict(
            say!(world, "shop-price", price = price, left = left),
            palette::GOLD,
        )
    } else {
        let short = price - u64::from(hero.gold);
        card_verdict(
            say!(world, "shop-short", price = price, short = short),
            palette::RED,
        )
    };
    let how_to_buy = if is_touched(world) {
        "shop.touch"
    } else {
        "shop.text"
    };
    let ware = card_note(item_name(world, shop.sells));
    card_title(
        icon(SpriteId::item(shop.sells), 2.0),
        say!(world, "shop"),
        Some(ware),
    )
    .with(labelled("gold", asked))
    .with_all(effects(world, game, hero, shop.sells))
    .with_all(can_pay.then(|| card_note(say!(world, how_to_buy, rise = shop.rise))))
}

/// What taking the item changes, and what comes of that.
fn effects(world: &World, game: &Game, before: Hero, item: Item) -> Vec<Element> {
    let mut after = before;
    let loot = after.take(item);
    let change = change(world, item, loot, &before, &after);
    if loot.is_loss() {
        return vec![labelled("warning", card_verdict(change, palette::RED))];
    }
    let mut lines = vec![card_verdict(change, palette::GREEN)];
    if let (Item::Potion(hp), Loot::Drunk { healed }) = (item, loot)
        && healed < hp
    {
        let wasted = say!(world, "loot-wasted", hp = hp - healed);
        lines.push(card_verdict(wasted, palette::ORANGE));
    }
    if item.facts().is_for_fights {
        lines.extend(savings(world, game, &before, &after));
    }
    lines
}

fn change(world: &World, item: Item, loot: Loot, before: &Hero, after: &Hero) -> String {
    let from_to = |id: &str, figure: &dyn Fn(&Hero) -> u32| {
        say!(world, id, old = figure(before), new = figure(after))
    };
    match (item, loot) {
        (_, Loot::Drunk { healed }) => say!(world, "loot-heals", healed = healed, hp = after.hp),
        (_, Loot::Unused) => say!(world, "loot-unused"),
        (_, Loot::AlreadyWorn) => say!(world, "loot-already-worn"),
        (_, Loot::NoFreeSlot) => say!(world, "loot-no-slot"),
        (Item::Key(colour), _) => from_to("loot-keys", &|hero| hero.keys_of(colour)),
        (Item::Weapon(_) | Item::AttackGem(_), _) => from_to("loot-attack", &Hero::attack),
        (Item::Armor(_) | Item::DefenseGem(_), _) => from_to("loot-defense", &Hero::defense),
        (Item::WardGem(_), _) => from_to("loot-ward", &|hero| hero.ward),
        (Item::Accessory(_) | Item::Potion(_), _) => {
            say!(world, "loot-slot", slot = after.worn.iter().count())
        }
    }
}

/// What the fights that the hero would win now save in all, and how many more come within their
/// power. A fight that would kill has a cost too, but nobody pays it, so it saves nothing.
fn savings(world: &World, game: &Game, before: &Hero, after: &Hero) -> Vec<Element> {
    let mut cheaper = 0;
    let mut hp = 0;
    let mut newly_won = 0;
    let mut newly_hurt = 0;
    for (_, Monster { foe, .. }) in game.monsters() {
        let without = Fight::new(before, foe);
        let with = Fight::new(after, foe);
        if !without.can_hurt() {
            newly_hurt += usize::from(with.can_hurt());
        } else if !without.won() {
            newly_won += usize::from(with.won());
        } else if with.cost() < without.cost() {
            cheaper += 1;
            hp += without.cost() - with.cost();
        }
    }
    let mut lines = vec![say!(world, "loot-saves", count = cheaper, hp = hp)];
    if newly_won > 0 {
        lines.push(say!(world, "loot-survives", count = newly_won));
    }
    if newly_hurt > 0 {
        lines.push(say!(world, "loot-hurts", count = newly_hurt));
    }
    lines
        .into_iter()
        .map(|line| card_note(line).colour(palette::BLUE))
        .collect()
}
