//! The side panel: the hero's numbers, what is pointed at, and the log.

use bevy::prelude::*;

use super::{inspect, log, session::Session};
use crate::{
    app::{
        assets::{id_of, item_name, item_text},
        board::minimap_view,
        library::{Progress, Record},
        ui::{Element, bar, column, icon, inset, palette, row, text},
    },
    art::SpriteId,
    level::Occupant,
    rules::{Colour, Dir, Fight, Hero, Item, Worn},
    turn::Game,
};

pub fn view(world: &World) -> Element {
    let game = world.resource::<Session>().game();
    let numbers = game.hero().map_or_else(|| crates(world, game), |hero| hero_numbers(world, game, &hero));
    let panel = column().width(256.0).gap(8.0).pad(12.0, 10.0).fill(palette::PANEL).clip().solid();
    panel
        .with(heading(world, game))
        .with(numbers.rigid().label(say!(world, id_of("player", game.level().rules()))))
        .with(inspect::view(world))
        .with(log::view(world, game))
        .maybe(minimap_view(world))
}

fn heading(world: &World, game: &Game) -> Element {
    let (session, level) = (world.resource::<Session>(), game.level());
    let best = world.resource::<Progress>().of(&session.key).and_then(Record::own_best);
    let (name, count) = match game.hero() {
        Some(hero) => (say!(world, "hero-level", level = hero.level), say!(world, "count-turns", count = game.turns())),
        None => (say!(world, "count-pushes", count = game.pushes()), say!(world, "count-moves", count = game.turns())),
    };
    let marks =
        [level.par().map(|par| say!(world, "par", par = par)), best.map(|best| say!(world, "best", best = best))];
    let line = std::iter::once(count).chain(marks.into_iter().flatten()).collect::<Vec<_>>().join(" · ");
    let floor = (level.draft().floor_count() > 1).then(|| {
        text(say!(world, "floor-number", floor = game.floor() + 1)).small().bold().one_line().colour(palette::GOLD)
    });
    let words = column()
        .grow()
        .with(row().with(text(name).size(17.0).bold().grow()).with_all(floor))
        .with(text(line).small().colour(palette::SOFT));
    row().gap(10.0).rigid().with(icon(SpriteId::player(level.rules(), Dir::Down), 2.0)).with(words)
}

fn meter(sprite: &str, bar: Element) -> Element {
    row().gap(8.0).with(icon(sprite, 1.0)).with(bar.grow())
}

fn hero_numbers(world: &World, game: &Game, hero: &Hero) -> Element {
    let at_stake = match inspect::subject(world).and_then(|cell| game.occupant(cell)) {
        Some(Occupant::Monster(monster)) => hero.hp.saturating_sub(Fight::new(hero, &monster.foe).hp_after),
        _ => 0,
    };
    let hp = say!(world, "hp-of", hp = hero.hp, max = hero.max_hp());
    let exp = say!(world, "exp-of", exp = hero.exp, needed = hero.exp_needed());
    let stat = |id: &str, item: Item, own: u32, gear: u32| {
        let sum = text(format!("{own}+{gear}")).size(12.0).one_line().colour(if gear > 0 {
            palette::BLUE
        } else {
            palette::FAINT
        });
        let figures =
            row().gap(5.0).with(text((own + gear).to_string()).size(16.0).bold().one_line().rigid()).with(sum);
        let words = column().grow().clip().with(text(say!(world, id)).size(11.0).colour(palette::FAINT)).with(figures);
        let gear_icon = icon(SpriteId::item(item), 2.0).colour(if gear > 0 { Color::WHITE } else { palette::FAINT });
        let tip = say!(world, format!("{id}.tip"), own = own, gear = gear);
        inset().grow().pad(6.0, 3.0).tip(tip).with(row().gap(6.0).with(gear_icon).with(words))
    };
    let attack = stat("attack", Item::Weapon(0), hero.own_attack(), hero.weapon);
    let defense = stat("defense", Item::Armor(0), hero.own_defense(), hero.armor);
    let slot = |item: Option<Item>| {
        let tip = item.map_or_else(
            || say!(world, "empty-slot"),
            |item| format!("{}: {}", item_name(world, item), item_text(world, item)),
        );
        let sprite =
            item.map_or_else(|| icon("dot", 1.0).colour(palette::RAISED), |item| icon(SpriteId::item(item), 2.0));
        inset().height(40.0).grow().pad(0.0, 0.0).centre().tip(tip).with(sprite)
    };
    let worn = hero.worn.iter().map(|accessory| Some(Item::Accessory(accessory))).chain(std::iter::repeat(None));
    (column().gap(5.0))
        .with(meter("heart", bar(hero.hp, at_stake, hero.max_hp(), palette::DARK_RED, hp)))
        .with(meter("star", bar(hero.exp, 0, hero.exp_needed(), palette::DARK_BLUE, exp)))
        .with(row().gap(5.0).with(attack).with(defense))
        .with(row().gap(5.0).with_all(worn.take(Worn::SLOTS).map(slot)))
        .with_all(game.level().is_tower().then(|| keys_and_gems(world, hero)))
}

fn keys_and_gems(world: &World, hero: &Hero) -> Element {
    let count = |(item, sign, count): (Item, &str, u32)| {
        let (tint, ink) = if count > 0 { (Color::WHITE, palette::TEXT) } else { (palette::FAINT, palette::FAINT) };
        let number = text(format!("{sign}{count}")).small().bold().one_line().colour(ink);
        let tip = format!("{}: {}", item_name(world, item), item_text(world, item));
        row().gap(2.0).rigid().tip(tip).with(icon(SpriteId::item(item), 1.0).colour(tint)).with(number)
    };
    let keys = Colour::ALL.map(|colour| (Item::Key(colour), "", hero.keys_of(colour)));
    let gems = [Item::AttackGem(hero.attack_gems), Item::DefenseGem(hero.defense_gems)];
    let gems = gems.map(|gem| (gem, "+", gem.value().unwrap_or(0)));
    let line = row().wrap().style(|node| node.justify_content = JustifyContent::SpaceBetween);
    inset().pad(6.0, 3.0).with(line.with_all(keys.into_iter().chain(gems).map(count)))
}

fn crates(world: &World, game: &Game) -> Element {
    let all = (game.level().draft().occupants.len() - 1) as u32;
    let placed = all - game.loose_crates() as u32;
    let words = say!(world, "crates-placed", placed = placed, all = all);
    column().with(meter("crate_on_goal", bar(placed, 0, all, palette::DARK_GREEN, words)))
}
