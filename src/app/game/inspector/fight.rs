//! The card of a monster.

use bevy::prelude::*;

use super::cards::{card_note, card_title, card_verdict};
use crate::{
    app::{
        game::session::Session,
        ui::{Element, icon, labelled, monster_icon, palette, row, text},
    },
    art::{SpriteId, trait_name, trait_text},
    level::Monster,
    rules::{Accessory, Fight, Foe, Forecast, Hero, Trait},
};

pub fn card(world: &World, hero: &Hero, monster: &Monster) -> Element {
    let foe = &monster.foe;
    let mut name = world.resource::<Session>().name_of(world, monster);
    if foe.boss {
        name = say!(world, "boss-named", name = name);
    }
    let title = card_title(
        monster_icon(world, monster, 2.0),
        name,
        Some(values(hero, foe)),
    );
    let traits = foe.traits.iter().map(|kind| trait_line(world, kind));
    if !hero.can_hurt(foe) {
        let needs = say!(world, "fight-unhurt", attack = foe.attack_needed());
        return title
            .with(labelled("unhurt", card_verdict(needs, palette::RED)))
            .with(card_note(say!(world, "fight-unhurt.text")))
            .with_all(traits);
    }
    let forecast = Forecast::new(hero, foe);
    let fight = &forecast.fight;
    let cheaper = Forecast::breakpoint(hero, foe).map(|(attack, cost)| {
        card_note(say!(world, "fight-cheaper", attack = attack, cost = cost))
    });
    let warded =
        (fight.warded() > 0).then(|| card_note(say!(world, "fight-warded", hp = fight.warded())));
    title
        .with(fight_verdict(world, &forecast))
        .with_all(real_cost(world, fight, foe))
        .with(card_note(hero_blows(world, fight)))
        .with(card_note(foe_blows(world, fight)))
        .with_all(warded)
        .with_all(traits)
        .with_all(reward(world, hero, &forecast))
        .with_all(cheaper)
}

/// Where the card's hero is imagined, and the fight costs another price for that.
fn real_cost(world: &World, fight: &Fight, foe: &Foe) -> Option<Element> {
    let real = Fight::new(&world.resource::<Session>().game().living_hero()?, foe);
    if real.cost() == fight.cost() {
        return None;
    }
    let words = if real.can_hurt() {
        say!(world, "what-if-real-cost", cost = real.cost())
    } else {
        say!(world, "what-if-real-unhurt")
    };
    Some(card_note(words).colour(palette::BLUE))
}

fn trait_line(world: &World, kind: Trait) -> Element {
    let words = format!("{}: {}", trait_name(world, kind), trait_text(world, kind));
    labelled(
        SpriteId::of_trait(kind),
        text(words).size(12.0).colour(palette::PURPLE),
    )
}

fn values(hero: &Hero, foe: &Foe) -> Element {
    let mut shown = vec![
        ("weapon", foe.attack),
        ("armor", foe.defense),
        ("heart", foe.hp),
    ];
    if !hero.is_classic {
        shown.push(("star", foe.exp));
    }
    if foe.gold > 0 {
        shown.push(("gold", foe.gold));
    }
    let value = |(sprite, value): (&str, u32)| {
        row()
            .gap(2.0)
            .with(icon(sprite, 1.0))
            .with(text(value.to_string()).small().one_line())
    };
    row().gap(7.0).wrap().with_all(shown.into_iter().map(value))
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
        count = u64::from(fight.foe_rounds_to_win()) * u64::from(fight.strikes),
        damage = fight.foe_blow
    )
}

fn reward(world: &World, hero: &Hero, forecast: &Forecast) -> Option<Element> {
    if hero.is_classic {
        None
    } else if forecast.levels_up {
        Some(card_note(say!(world, "fight-levels-up", exp = forecast.exp)).colour(palette::GREEN))
    } else if forecast.fight.won() {
        Some(card_note(say!(world, "fight-exp", exp = forecast.exp)).colour(palette::BLUE))
    } else if hero.worn.has(Accessory::Reincarnation) {
        Some(card_note(say!(world, "would-revive")).colour(palette::BLUE))
    } else {
        None
    }
}
