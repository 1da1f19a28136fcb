//! The side panel: the hero's numbers, what is pointed at, and the log.

use bevy::prelude::*;

use super::{inspect, log, log::Events, planning::Planning, session::Session, table};
use crate::{
    app::{
        assets::{id_of, item_name, item_text},
        board::minimap_view,
        library::{Bests, Progress, Record},
        settings::Command,
        ui::{
            Action, Area, Element, Interface, PointerAction, PointerEvent, bar, blank_button, caption, chosen, column,
            icon, inset, offer_tool, palette, row, text,
        },
    },
    art::SpriteId,
    level::Occupant,
    rules::{Colour, Dir, Fight, Hero, Item, Worn},
    turn::Game,
};

/// What a screen puts in the side panel.
pub struct PanelParts<'a> {
    /// In place of the card of what the hero faces.
    pub card: Option<Element>,
    pub events: Events<'a>,
    /// Goes to a turn.
    pub seek: Action<usize>,
}

pub fn view(world: &World, PanelParts { card, events, seek }: PanelParts) -> Element {
    let game = world.resource::<Session>().game();
    let planning = world.resource::<Planning>();
    let is_dungeon = game.hero().is_some();
    let minimap = minimap_view(world);
    let numbers = game.hero().map_or_else(|| crates(world, game), |hero| hero_numbers(world, game, &hero));
    let is_wide = planning.is_wide && is_dungeon;
    let panel = column().width(if is_wide { 540.0 } else { 264.0 }).gap(6.0).pad(14.0, 12.0).fill(palette::PANEL);
    let panel = panel.clip().solid().framed("frame_panel");
    let hero = column().gap(6.0).rigid().with(heading(world, game));
    let hero = hero.with(numbers.rigid().label(say!(world, id_of("player", game.level().rules()))));
    let card = inspect::view(world, card, minimap.is_some() && world.resource::<Interface>().size.y < 640.0);
    let top = if is_wide {
        row().gap(10.0).stretch().with(hero.grow()).with(card.grow())
    } else {
        column().gap(6.0).with(hero).with(card)
    };
    let room = world.resource::<Interface>().area(Area::List).and_then(|list| Interface::rect(world, list));
    let room = room.map_or(0.0, |rect| rect.height() / world.resource::<Interface>().scale);
    let shows_log = !is_dungeon || !is_wide && planning.shows_log.unwrap_or(matches!(events, Events::Known(_)));
    let list = if shows_log { log::view(world, events, &seek, room) } else { table::view(world, room) };
    let tab = |(id, is_log): (&str, bool)| {
        let show = move |mut planning: ResMut<Planning>| (planning.shows_log, planning.is_wide) = (Some(is_log), false);
        chosen(
            blank_button().grow().centre().pad(4.0, 0.0).with(text(say!(world, id)).size(12.0)).on_press(show),
            is_log == shows_log,
        )
    };
    let widen = offer_tool(world, Command::Table, "table").width(22.0).height(22.0);
    let tabs = row()
        .height(22.0)
        .gap(3.0)
        .stretch()
        .with_all([("tab-monsters", false), ("tab-log", true)].map(tab))
        .with(widen);
    (panel.with(top.rigid()))
        .maybe(is_dungeon.then_some(tabs))
        .with(column().grow().clip().area(Area::List).with(list))
        .maybe(if is_wide { None } else { minimap })
}

fn heading(world: &World, game: &Game) -> Element {
    let session = world.resource::<Session>();
    let level = game.level();
    let (name, count) = match game.hero() {
        Some(hero) => (say!(world, "hero-level", level = hero.level), say!(world, "count-turns", count = game.turns())),
        None => (say!(world, "count-pushes", count = game.pushes()), say!(world, "count-moves", count = game.turns())),
    };
    // Sokoban has two lengths, which get a table of their own.
    let counts_turns = game.level().rules().has_fights();
    let record = world.resource::<Progress>().of(session.key());
    let best = if counts_turns { record.and_then(Record::own_best) } else { None };
    let par = level.par().map(|par| say!(world, "par", par = par));
    let target = match session.target() {
        Some([(turns, _), _]) if counts_turns => Some(say!(world, "target", target = turns)),
        _ => None,
    };
    let marks = [Some(count), par.or(target), best.map(|best| say!(world, "best", best = best))];
    let line = marks.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let floor = (level.draft().floor_count() > 1).then(|| {
        text(say!(world, "floor-number", floor = game.floor() + 1)).small().bold().one_line().colour(palette::GOLD)
    });
    let name = row().with(text(name).size(17.0).bold().grow()).with_all(floor);
    let words = column().grow().with(name).with(text(line).small().colour(palette::SOFT));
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
        let total = (own + gear).to_string();
        let parts = format!("{own}+{gear}");
        // No figure is ever cut: long ones take the icon's room, and then a line each.
        let is_long = total.len() + parts.len() > 7;
        let parts = text(parts).size(if is_long { 10.0 } else { 12.0 }).colour(if gear > 0 {
            palette::BLUE
        } else {
            palette::FAINT
        });
        let total = text(total).size(if is_long { 14.0 } else { 16.0 }).bold().one_line().rigid();
        let figures = row().wrap().style(|node| node.column_gap = px(5)).with(total).with(parts);
        let words = column().grow().with(text(say!(world, id)).size(11.0).colour(palette::FAINT)).with(figures);
        let gear_icon = icon(SpriteId::item(item), 2.0).colour(if gear > 0 { Color::WHITE } else { palette::FAINT });
        let tip = say!(world, format!("{id}.tip"), own = own, gear = gear);
        inset().grow().pad(6.0, 3.0).tip(tip).with(row().gap(6.0).maybe((!is_long).then_some(gear_icon)).with(words))
    };
    let imagine = |In(pointer): In<PointerEvent>, mut planning: ResMut<Planning>| {
        planning.is_on_level_up = pointer.action != PointerAction::Leave;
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
        inset().height(36.0).grow().pad(0.0, 0.0).centre().tip(tip).with(sprite)
    };
    let worn = hero.worn.iter().map(|accessory| Some(Item::Accessory(accessory))).chain(std::iter::repeat(None));
    (column().gap(4.0))
        .with(meter("heart", bar(hero.hp, at_stake, hero.max_hp(), palette::DARK_RED, hp)))
        .with(
            meter("star", bar(hero.exp, 0, hero.exp_needed(), palette::DARK_BLUE, exp))
                .on_pointer(imagine)
                .tip(say!(world, "exp.tip")),
        )
        .with(row().gap(5.0).stretch().with(attack).with(defense))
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
    let session = world.resource::<Session>();
    let own = world.resource::<Progress>().of(session.key()).and_then(Record::own_bests);
    let records = |(id, bests): (&str, Option<Bests>)| {
        let line = |(id, (pushes, moves)): (&str, (usize, usize))| {
            row()
                .with(text(say!(world, id)).small().colour(palette::SOFT).grow())
                .with(text(say!(world, "pushes-and-moves", pushes = pushes, moves = moves)).small().one_line())
        };
        let lines = ["fewest-pushes", "fewest-moves"].into_iter().zip(bests?).map(line);
        Some(inset().pad(8.0, 4.0).gap(0.0).with(caption(say!(world, id))).with_all(lines))
    };
    let records = [("records-own", own), ("records-file", session.target())].into_iter().filter_map(records);
    column().gap(6.0).with(meter("crate_on_goal", bar(placed, 0, all, palette::DARK_GREEN, words))).with_all(records)
}
