//! The top of the side panel: how the hero stands, or the crates.

use bevy::prelude::*;

use crate::{
    app::{
        game::{inspector::card, planning::Planning, session::Session, sokoban_view},
        library::{Bests, Progress, Record},
        ui::{
            Element, PointerAction, PointerEvent, Shape, bar, caption, column, icon, inset,
            palette, row, shape, text,
        },
    },
    art::{SpriteId, item_name, item_text},
    level::Occupant,
    rules::{Colour, Dir, Fight, Hero, Item, Worn},
    turn::Game,
    words::sentence_id,
};

pub fn view(world: &World, game: &Game) -> Element {
    let numbers = match game.hero() {
        Some(hero) => hero_numbers(world, game, &hero),
        None => crates(world, game),
    };
    let label = say!(world, sentence_id("player", game.level().rules()));
    // An upright phone has the room for them beside this.
    let has_tools = game.level().rules().has_goals() && shape(world) != Shape::Upright;
    column()
        .gap(6.0)
        .rigid()
        .with(heading(world, game))
        .with(numbers.rigid().label(label))
        .maybe(has_tools.then(|| sokoban_view::tools(world)))
}

/// The same in a few wide lines, which leaves a phone the room for a card.
pub fn strip(world: &World, game: &Game, hero: &Hero) -> Element {
    let rules = game.level().rules();
    let heading = row()
        .gap(10.0)
        .with(text(title(world, game)).bold().one_line().rigid())
        .with(text(score_line(world, game)).small().colour(palette::SOFT));
    let meters = row()
        .gap(8.0)
        .with(hp_meter(world, game, hero).grow())
        .maybe(rules.has_levels().then(|| exp_meter(world, hero).grow()));
    let mut figures = row()
        .wrap()
        .gap(4.0)
        .stretch()
        .with(brief_stat(
            world,
            "attack",
            Item::Weapon(0),
            hero.own_attack(),
            hero.weapon,
        ))
        .with(brief_stat(
            world,
            "defense",
            Item::Armor(0),
            hero.own_defense(),
            hero.armor,
        ));
    if rules.has_levels() {
        figures = figures.with(accessory_slots(world, hero.worn, 1.0).width(124.0));
    }
    if let Some(purse) = ward_and_gold(world, hero) {
        figures = figures.with(purse.grow().style(|node| node.flex_basis = px(130)));
    }
    let numbers = column()
        .gap(4.0)
        .with(meters)
        .with(figures)
        .with_all(game.level().is_tower().then(|| keys_and_gems(world, hero)))
        .label(say!(world, sentence_id("player", rules)));
    column().gap(4.0).rigid().with(heading).with(numbers)
}

fn title(world: &World, game: &Game) -> String {
    let level = game.level();
    match game.hero() {
        Some(hero) if hero.is_classic => say!(world, "player-classic"),
        Some(hero) => say!(world, "hero-level", level = hero.level),
        None if level.is_reversed() => say!(world, "count-pulls", count = game.pushes()),
        None => say!(world, "count-pushes", count = game.pushes()),
    }
}

fn heading(world: &World, game: &Game) -> Element {
    let level = game.level();
    let mut title = row().with(text(title(world, game)).size(17.0).bold().grow());
    let is_upright = shape(world) == Shape::Upright;
    if level.draft().floor_count() > 1 {
        let floor = say!(world, "floor-number", floor = game.floor() + 1);
        title = title.with(text(floor).small().bold().one_line().colour(palette::GOLD));
    }
    let words = column()
        .grow()
        .with(title)
        .with(text(score_line(world, game)).small().colour(palette::SOFT));
    row()
        .gap(10.0)
        .rigid()
        .maybe((!is_upright).then(|| icon(SpriteId::player(level.rules(), Dir::Down), 2.0)))
        .with(words)
}

/// As in "12 turns · Par 20 · Best 22". Sokoban has two lengths, and so a table of its own for the
/// records.
fn score_line(world: &World, game: &Game) -> String {
    let session = world.resource::<Session>();
    let counts_turns = game.level().rules().has_fights();
    let mut parts = vec![say!(
        world,
        if counts_turns {
            "count-turns"
        } else {
            "count-moves"
        },
        count = game.moves_made()
    )];
    let unit = game.level().objective().name();
    if let Some(par) = game.level().par() {
        // Beside a count of moves, a bare number would read as one too.
        let id = if counts_turns { "par" } else { "par-pushes" };
        parts.push(say!(world, id, par = par, unit = unit));
    } else if counts_turns && let Some(target) = session.target() {
        parts.push(say!(world, "target", target = target.by_score.score));
    }
    let record = world.resource::<Progress>().of(session.key());
    if counts_turns && let Some(best) = record.and_then(Record::own_best) {
        parts.push(say!(world, "best", best = best));
    }
    // A line breaks between the parts, and not within one.
    let parts: Vec<String> = parts
        .iter()
        .map(|part| part.replace(' ', "\u{a0}"))
        .collect();
    parts.join(" · ")
}

fn meter(sprite: &str, bar: Element) -> Element {
    row().gap(8.0).with(icon(sprite, 1.0)).with(bar.grow())
}

fn hero_numbers(world: &World, game: &Game, hero: &Hero) -> Element {
    let attack = stat(
        world,
        "attack",
        Item::Weapon(0),
        hero.own_attack(),
        hero.weapon,
    );
    let defense = stat(
        world,
        "defense",
        Item::Armor(0),
        hero.own_defense(),
        hero.armor,
    );
    let has_levels = game.level().rules().has_levels();
    column()
        .gap(4.0)
        .with(hp_meter(world, game, hero))
        .maybe(has_levels.then(|| exp_meter(world, hero)))
        .with(row().gap(5.0).stretch().with(attack).with(defense))
        .maybe(has_levels.then(|| accessory_slots(world, hero.worn, 2.0)))
        .maybe(ward_and_gold(world, hero))
        .with_all(game.level().is_tower().then(|| keys_and_gems(world, hero)))
}

/// What the fight that is pointed at would take is drawn apart.
fn hp_meter(world: &World, game: &Game, hero: &Hero) -> Element {
    let pointed_at = card::subject(world).and_then(|cell| game.occupant(cell));
    let mut at_stake = 0;
    if let Some(Occupant::Monster(monster)) = pointed_at
        && let Some(fighter) = world.resource::<Planning>().hero(game)
        && fighter.can_hurt(&monster.foe)
    {
        let hp_after = Fight::new(&fighter, &monster.foe).hp_after;
        at_stake = hero.hp.saturating_sub(hp_after);
    }
    let (whole, words) = if hero.is_classic {
        (hero.hp.max(1), say!(world, "count-hp", count = hero.hp))
    } else {
        (
            hero.max_hp(),
            say!(world, "hp-of", hp = hero.hp, max = hero.max_hp()),
        )
    };
    meter(
        "heart",
        bar(hero.hp, at_stake, whole, palette::DARK_RED, words),
    )
}

/// None in a level that has neither.
fn ward_and_gold(world: &World, hero: &Hero) -> Option<Element> {
    if !world.resource::<Planning>().has_ward_or_gold {
        return None;
    }
    let figure = |id: &str, value: u32, colour| {
        let colour = if value == 0 { palette::FAINT } else { colour };
        let number = text(value.to_string())
            .size(14.0)
            .bold()
            .one_line()
            .colour(colour);
        let tip = format!("{}: {}", say!(world, id), say!(world, format!("{id}.text")));
        inset()
            .grow()
            .pad(4.0, 3.0)
            .tip(tip)
            .with(row().gap(4.0).with(icon(id, 1.0)).with(number))
    };
    Some(
        row()
            .gap(5.0)
            .with(figure("ward", hero.ward, palette::GREEN))
            .with(figure("gold", hero.gold, palette::GOLD)),
    )
}

fn exp_meter(world: &World, hero: &Hero) -> Element {
    let words = say!(world, "exp-of", exp = hero.exp, needed = hero.exp_needed());
    meter(
        "star",
        bar(hero.exp, 0, hero.exp_needed(), palette::DARK_BLUE, words),
    )
    .on_pointer(imagine_level_up)
    .tip(say!(world, "exp.tip"))
}

fn imagine_level_up(In(pointer): In<PointerEvent>, mut planning: ResMut<Planning>) {
    planning.is_on_level_up = pointer.action != PointerAction::Leave;
}

/// Attack or defence: the total, and its two parts.
fn stat(world: &World, id: &str, item: Item, own: u32, gear: u32) -> Element {
    /// No figure is ever cut: past this many letters they take the icon's room, and then a line
    /// each.
    const MOST_LETTERS: usize = 7;
    let total = (own + gear).to_string();
    let parts = format!("{own}+{gear}");
    let is_long = total.len() + parts.len() > MOST_LETTERS;
    let has_gear = gear > 0;
    let total = text(total)
        .size(if is_long { 14.0 } else { 16.0 })
        .bold()
        .one_line()
        .rigid();
    let parts = text(parts).size(if is_long { 10.0 } else { 12.0 });
    let parts = parts.colour(if has_gear {
        palette::BLUE
    } else {
        palette::FAINT
    });
    let figures = row()
        .wrap()
        .style(|node| node.column_gap = px(5))
        .with(total)
        .with(parts);
    let words = column()
        .grow()
        .with(text(say!(world, id)).size(11.0).colour(palette::FAINT))
        .with(figures);
    let gear_icon = icon(SpriteId::item(item), 2.0).colour(if has_gear {
        Color::WHITE
    } else {
        palette::FAINT
    });
    let tip = say!(world, format!("{id}.tip"), own = own, gear = gear);
    inset().grow().pad(6.0, 3.0).tip(tip).with(
        row()
            .gap(6.0)
            .maybe((!is_long).then_some(gear_icon))
            .with(words),
    )
}

/// Attack or defence on one line. Its tip has the two parts.
fn brief_stat(world: &World, id: &str, item: Item, own: u32, gear: u32) -> Element {
    let total = text((own + gear).to_string()).size(14.0).bold().one_line();
    let mut line = row()
        .gap(4.0)
        .with(icon(SpriteId::item(item), 1.0))
        .with(total);
    if gear > 0 {
        let parts = text(format!("{own}+{gear}")).size(11.0).one_line();
        line = line.with(parts.colour(palette::BLUE));
    }
    let parts = say!(world, format!("{id}.tip"), own = own, gear = gear);
    inset()
        .rigid()
        .pad(6.0, 3.0)
        .style(|node| node.flex_grow = 1.0)
        .label(say!(world, id))
        .tip(format!("{}: {parts}", say!(world, id)))
        .with(line)
}

fn item_tip(world: &World, item: Item) -> String {
    let rules = world.resource::<Session>().level().rules();
    format!(
        "{}: {}",
        item_name(world, item),
        item_text(world, item, rules)
    )
}

/// `times` is how much larger than life the icons are.
fn accessory_slots(world: &World, worn: Worn, times: f32) -> Element {
    let mut items = worn.iter().map(Item::Accessory);
    let mut slots = row().gap(5.0);
    for _ in 0..Worn::SLOTS {
        let slot = inset()
            .height(12.0 + 12.0 * times)
            .grow()
            .pad(0.0, 0.0)
            .centre();
        slots = slots.with(match items.next() {
            Some(item) => slot
                .tip(item_tip(world, item))
                .with(icon(SpriteId::item(item), times)),
            None => slot
                .tip(say!(world, "empty-slot"))
                .with(icon("dot", 1.0).colour(palette::RAISED)),
        });
    }
    slots
}

fn keys_and_gems(world: &World, hero: &Hero) -> Element {
    let mut line = row()
        .wrap()
        .style(|node| node.justify_content = JustifyContent::SpaceBetween);
    for colour in Colour::ALL {
        line = line.with(count_of(world, Item::Key(colour), "", hero.keys_of(colour)));
    }
    line = line.with(count_of(
        world,
        Item::AttackGem(hero.attack_gems),
        "+",
        hero.attack_gems,
    ));
    line = line.with(count_of(
        world,
        Item::DefenseGem(hero.defense_gems),
        "+",
        hero.defense_gems,
    ));
    inset().pad(6.0, 3.0).with(line)
}

fn count_of(world: &World, item: Item, sign: &str, count: u32) -> Element {
    let mut picture = icon(SpriteId::item(item), 1.0);
    let mut number = text(format!("{sign}{count}")).small().bold().one_line();
    if count == 0 {
        picture = picture.colour(palette::FAINT);
        number = number.colour(palette::FAINT);
    }
    row()
        .gap(2.0)
        .rigid()
        .tip(item_tip(world, item))
        .with(picture)
        .with(number)
}

fn crates(world: &World, game: &Game) -> Element {
    let session = world.resource::<Session>();
    // All but the worker are crates.
    let all = (game.level().draft().occupants.len() - 1) as u32;
    let placed = all - game.loose_crates() as u32;
    let words = say!(world, "crates-placed", placed = placed, all = all);
    let own = world
        .resource::<Progress>()
        .of(session.key())
        .and_then(Record::own_bests);
    column()
        .gap(6.0)
        .with(meter(
            "crate_on_goal",
            bar(placed, 0, all, palette::DARK_GREEN, words),
        ))
        .with_all(own.map(|bests| records(world, "records-own", bests)))
        .with_all(
            session
                .target()
                .map(|bests| records(world, "records-file", bests)),
        )
}

fn records(world: &World, title: &str, bests: Bests) -> Element {
    let mut table = inset()
        .pad(8.0, 4.0)
        .gap(0.0)
        .with(caption(say!(world, title)));
    for (id, length) in [
        ("fewest-pushes", bests.by_score),
        ("fewest-moves", bests.by_moves),
    ] {
        let name = text(say!(world, id)).small().colour(palette::SOFT).grow();
        let figures = say!(
            world,
            "pushes-and-moves",
            pushes = length.score,
            moves = length.moves
        );
        table = table.with(row().with(name).with(text(figures).small().one_line()));
    }
    table
}
