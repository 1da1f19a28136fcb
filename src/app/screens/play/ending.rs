//! The card that shows the result.

use bevy::prelude::*;

use super::{story::chapter_ended, strip};
use crate::{
    app::{
        assets::id_of,
        game::{Motion, Session},
        library::Medal,
        settings::Command,
        ui::{Element, column, heading, icon, monster_icon, offer_button, offers_of, palette, row, text},
    },
    turn::{Killer, Outcome},
};

pub fn card(world: &World) -> Option<Element> {
    let session = world.resource::<Session>();
    let (game, par) = (session.game(), session.level().par());
    if !world.resource::<Motion>().has_ended(game, world.resource()) {
        return None;
    }
    let won = game.outcome() == Outcome::Won;
    let (sprite, title, lines) = if won {
        let medal = Medal::for_score(game.score(), par);
        let score = match game.hero() {
            Some(hero) => say!(world, "won-dungeon", turns = game.turns(), hp = hero.hp, max = hero.max_hp()),
            None => say!(world, "won-sokoban", pushes = game.pushes(), moves = game.turns()),
        };
        let rating = match par {
            _ if session.helped => Some(say!(world, "won-helped")),
            Some(par) if game.score() < par as usize => Some(say!(world, "won-under-par", par = par)),
            par => par.map(|par| say!(world, id_of("won", medal), par = par)),
        };
        (
            if session.helped { "medal_helped" } else { medal.sprite_name() },
            say!(world, "victory"),
            [Some(score), rating],
        )
    } else {
        let killer = match game.killer() {
            Some(Killer::Monster(cell)) => {
                say!(world, "killed-by", name = session.name_at(world, cell), turn = game.turns())
            }
            _ => say!(world, "killed-by-trap", turn = game.turns()),
        };
        ("skull", say!(world, "defeat"), [Some(killer), strip::loss(world)])
    };
    let offers = offers_of(world);
    let usual = offers.iter().find(|offer| offer.command == Command::Confirm);
    let wanted: &[Command] = match won {
        true => &[Command::StoreRoute, Command::Restart, Command::Watch, Command::Improve, Command::Pick],
        false => &[Command::Undo, Command::Restart, Command::Watch],
    };
    let others = offers
        .iter()
        .filter(|offer| wanted.contains(&offer.command) && usual.is_none_or(|usual| usual.label != offer.label));
    let buttons = usual
        .map(|offer| offer_button(world, offer).edge(palette::GOLD))
        .into_iter()
        .chain(others.map(|offer| offer_button(world, offer)));
    let colour = if won { palette::GOLD } else { palette::RED };
    let words = column().with(text(title).size(24.0).bold().colour(colour));
    let words = words.with_all(lines.into_iter().flatten().map(|line| text(line).size(14.0)));
    let card = column().gap(10.0).pad(22.0, 18.0).fill(palette::PANEL).solid().framed(if won {
        "frame_gold"
    } else {
        "frame_panel"
    });
    // A chapter's boss has the top of the card to itself.
    let fallen = chapter_ended(world).filter(|_| won).map(|(chapter, boss)| {
        let id = format!("chapter-{}", chapter.folder);
        (column().centre().gap(4.0))
            .with(row().gap(16.0).with(icon("star", 2.0)).with(monster_icon(world, boss, 5.0)).with(icon("star", 2.0)))
            .with(heading(say!(world, "chapter-cleared", chapter = say!(world, id))))
            .with(text(say!(world, id + ".cleared")).centred().colour(palette::SOFT))
    });
    let card = card.style(|node| node.max_width = px(660)).maybe(fallen);
    let card = card.with(row().gap(14.0).with(icon(sprite, 3.0)).with(words));
    Some(card.with(row().gap(6.0).wrap().with_all(buttons)))
}
