//! The card that shows the result.

use bevy::prelude::*;

use super::goals;
use crate::{
    app::{
        game::{Motion, Session},
        library::{Medal, Progress},
        screens::play::{review, runs, story::chapter_ended, strip},
        settings::Command,
        ui::{
            Element, Shape, column, icon, inset, monster_icon, offer_button, offers_of, palette,
            row, shape, text,
        },
    },
    level::Objective,
    turn::{Game, Happening, Killer, Outcome},
    words::sentence_id,
};

pub fn card(world: &World) -> Option<Element> {
    let session = world.resource::<Session>();
    if !world
        .resource::<Motion>()
        .has_ended(session.game(), world.resource())
    {
        return None;
    }
    let card = column().gap(8.0);
    Some(if session.game().outcome() == Outcome::Won {
        let commands = [
            Command::StoreRoute,
            Command::EditRoute,
            Command::Lines,
            Command::Restart,
            Command::Watch,
            Command::GoBack,
            Command::Improve,
            Command::Pick,
        ];
        // The ways on come first, so that a low window scrolls only for the story.
        card.with(victory(world, session).maybe(goals::card_lines(world)))
            .with(buttons(world, &commands))
            .maybe(runs::view(world))
            .maybe(review::first_tip(world))
            .maybe(fallen_boss(world))
    } else {
        let commands = [Command::Undo, Command::Restart, Command::Watch];
        card.with(defeat(world, session))
            .with(buttons(world, &commands))
    })
}

fn victory(world: &World, session: &Session) -> Element {
    let game = session.game();
    let par = session.level().par();
    let medal = Medal::for_score(game.score(), session.level());
    let objective = session.level().objective();
    let unit = objective.name();
    let score = match health_at_last_blow(game) {
        Some(Health { hp, .. }) if objective == Objective::Hp => {
            say!(world, "won-classic", turns = game.turns(), hp = hp)
        }
        Some(Health { hp, max }) => say!(
            world,
            "won-dungeon",
            turns = game.turns(),
            hp = hp,
            max = max
        ),
        None => say!(
            world,
            "won-sokoban",
            pushes = game.pushes(),
            moves = game.turns()
        ),
    };
    let rating = match par {
        _ if session.is_helped() => Some(say!(world, "won-helped")),
        Some(par) if objective.is_better(game.score(), par as usize) => {
            Some(say!(world, "won-under-par", par = par))
        }
        Some(par) => Some(say!(
            world,
            sentence_id("won", medal),
            par = par,
            unit = unit
        )),
        None => None,
    };
    let sprite = if session.is_helped() {
        "medal_helped"
    } else {
        medal.sprite_name()
    };
    result(
        sprite,
        text(say!(world, "victory")).colour(palette::GOLD),
        score,
        rating,
    )
}

struct Health {
    hp: u32,
    max: u32,
}

/// How the boss left the hero, before Regeneration or a level-up healed them.
fn health_at_last_blow(game: &Game) -> Option<Health> {
    let max = game.hero_before_last_turn()?.max_hp();
    game.happenings(game.turns())
        .iter()
        .find_map(|happening| match happening {
            Happening::Fought { fight, .. } => Some(Health {
                hp: fight.hp_after,
                max,
            }),
            _ => None,
        })
}

fn defeat(world: &World, session: &Session) -> Element {
    let turn = session.game().turns();
    let killer = match session.game().killer() {
        Some(Killer::Monster(cell)) => say!(
            world,
            "killed-by",
            name = session.name_at(world, cell),
            turn = turn
        ),
        Some(Killer::Aura(cell)) => say!(
            world,
            "killed-by-aura",
            name = session.name_at(world, cell),
            turn = turn
        ),
        Some(Killer::Trap) | None => say!(world, "killed-by-trap", turn = turn),
    };
    result(
        "skull",
        text(say!(world, "defeat")).colour(palette::RED),
        killer,
        strip::loss(world),
    )
}

fn result(sprite: &str, title: Element, summary: String, remark: Option<String>) -> Element {
    column()
        .rigid()
        .gap(2.0)
        .with(
            row()
                .gap(10.0)
                .with(icon(sprite, 2.0))
                .with(title.size(24.0).bold()),
        )
        .with(text(summary).size(14.0))
        .maybe(remark.map(|remark| text(remark).size(14.0).colour(palette::SOFT)))
}

/// What Enter does, and then those of `commands` that are on offer.
fn buttons(world: &World, commands: &[Command]) -> Element {
    let offers = offers_of(world);
    let usual = offers
        .iter()
        .find(|offer| offer.command == Command::Confirm);
    let mut buttons = row()
        .rigid()
        .gap(4.0)
        .wrap()
        .maybe(usual.map(|offer| offer_button(world, offer).edge(palette::GOLD)));
    for offer in offers {
        let is_repeat = usual.is_some_and(|usual| usual.label == offer.label);
        // A phone has the others at the thumb, or in its menu.
        let fits = shape(world) == Shape::Wide
            || matches!(
                offer.command,
                Command::GoBack | Command::Lines | Command::Watch | Command::StoreRoute
            );
        if commands.contains(&offer.command) && !is_repeat && fits {
            buttons = buttons.with(offer_button(world, offer));
        }
    }
    buttons
}

/// The foot of the card, once a chapter's boss is beaten. The chapter is cleared only when all its
/// levels are won.
fn fallen_boss(world: &World) -> Option<Element> {
    let (chapter, boss) = chapter_ended(world)?;
    let id = format!("chapter-{}", chapter.folder);
    let name = say!(world, &id);
    let levels_left = chapter
        .medals(world.resource::<Progress>())
        .filter(Option::is_none)
        .count();
    let title;
    let words;
    if levels_left == 0 {
        title = say!(world, "chapter-cleared", chapter = name);
        words = say!(world, id + ".cleared");
    } else {
        title = say!(
            world,
            "boss-beaten",
            name = world.resource::<Session>().name_of(world, boss)
        );
        words = say!(world, "chapter-left", count = levels_left, chapter = name);
    }
    let title = text(title).bold().colour(palette::GOLD).grow();
    let head = row()
        .gap(8.0)
        .with(monster_icon(world, boss, 2.0))
        .with(title);
    Some(
        inset()
            .rigid()
            .with(head)
            .with(text(words).small().colour(palette::SOFT)),
    )
}
