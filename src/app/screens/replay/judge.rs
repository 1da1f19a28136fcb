//! For debugging a contest solution: the turn's fight blow by blow, and the judge's output beside a
//! program's.

use bevy::prelude::*;

use super::{
    excerpt::Excerpt,
    output::{PastedOutput, Place, first_difference, is_output, take_output},
    playback::{Playback, seek},
};
use crate::{
    app::{
        game::{Session, use_pasted},
        settings::Command,
        ui::{
            Element, IntoHandler, Shape, Ui, caption, column, frame, inset, monster_icon, palette,
            pasting, primary, row, shape, shortened, text, tool,
        },
    },
    rules::{Blow, Round},
    turn::Happening,
};

/// The fight of the turn that was just played, in at most `most` rounds.
pub fn blows(world: &World, most: u32) -> Option<Element> {
    let session = world.resource::<Session>();
    let turn = session.game().turns();
    let (at, fight) =
        session
            .game()
            .happenings(turn)
            .iter()
            .find_map(|happening| match *happening {
                Happening::Fought { at, fight, .. } => Some((at, fight)),
                _ => None,
            })?;
    let monster = session.level().monster(at)?;
    let title = text(say!(world, "fight-of-turn", turn = turn))
        .small()
        .bold();
    let hero_name = cell(say!(world, "player-dungeon"), palette::FAINT);
    let monster_name = cell(
        shortened(session.name_of(world, monster), 14),
        palette::FAINT,
    );
    let mut table = column()
        .gap(1.0)
        .with(
            row()
                .gap(6.0)
                .with(monster_icon(world, monster, 1.0))
                .with(title),
        )
        .with(round_line(String::new(), hero_name, monster_name));
    let describe = |blow: Blow| say!(world, "blow", damage = blow.damage, left = blow.hp_left);
    // The first rounds, and the last.
    for round in (1..fight.rounds().min(most)).chain([fight.rounds()]) {
        if round > most {
            table = table.with(
                text(say!(world, "more-rounds", count = round - most))
                    .size(11.0)
                    .colour(palette::FAINT),
            );
        }
        let Round { hero, foe } = fight.round(round, monster.foe.hp);
        let answer = cell(foe.map(describe).unwrap_or_default(), palette::ORANGE);
        table = table.with(round_line(
            round.to_string(),
            cell(hero.map(describe).unwrap_or_default(), palette::TEXT),
            answer,
        ));
    }
    Some(table)
}

fn cell(words: String, colour: Color) -> Element {
    row().grow().with(text(words).size(12.0).colour(colour))
}

fn round_line(number: String, hero: Element, monster: Element) -> Element {
    let number = text(number)
        .size(11.0)
        .one_line()
        .colour(palette::FAINT)
        .style(|node| node.min_width = px(14));
    row().gap(4.0).with(number).with(hero).with(monster)
}

pub fn open_judge(mut playback: ResMut<Playback>, mut ui: Ui) {
    playback.playing = false;
    ui.open_dialog(view);
}

/// A program's output opens the comparison. Moves and levels are taken as anywhere else.
pub fn paste_in_theatre(In(text): In<String>, mut ui: Ui) {
    if is_output(&text) {
        ui.run(take_output.into_handler().with(text));
        ui.run(open_judge);
    } else {
        ui.run(use_pasted.into_handler().with(text));
    }
}

fn view(world: &World) -> Element {
    let session = world.resource::<Session>();
    let game = session.game();
    let pasted = world.resource::<PastedOutput>().0.as_deref();
    let ours = game.report(session.level_number());
    let difference = pasted.and_then(|theirs| first_difference(&ours, theirs));
    let excerpt = Excerpt::new(game, difference);
    let is_upright = shape(world) == Shape::Upright;
    let output = |id: &str, words: &str| {
        let part = if is_upright { inset() } else { inset().grow() };
        part.clip()
            .gap(0.0)
            .with(caption(say!(world, id)))
            .with_all(excerpt.of(words))
    };
    let fight = blows(world, 14)
        .unwrap_or_else(|| text(say!(world, "no-fight")).small().colour(palette::FAINT));
    let (body, fight) = if is_upright {
        (column(), inset().with(fight))
    } else {
        (row(), inset().width(250.0).with(fight))
    };
    let body = body
        .gap(8.0)
        .stretch()
        .maybe(game.hero().map(|_| fight))
        .with(output("output-judge", &ours))
        .with(output("output-own", pasted.unwrap_or_default()));
    let verdict = match difference {
        _ if pasted.is_none() => text(say!(world, "output-advice")).colour(palette::FAINT),
        None => text(say!(world, "output-same")).colour(palette::GREEN),
        Some(Place { line, column }) => text(say!(
            world,
            "output-differs",
            line = line + 1,
            column = column + 1
        ))
        .colour(palette::RED),
    };
    let title = say!(
        world,
        "turn-of",
        turn = game.turns(),
        turns = world.resource::<Playback>().marks.end
    );
    frame(world, title, 920.0)
        .with(body)
        .with(controls(world, game.turns(), verdict))
}

fn controls(world: &World, turn: usize, verdict: Element) -> Element {
    let seek = seek.into_handler();
    let verdict = row().grow().pad(8.0, 0.0).with(verdict.size(14.0));
    row()
        .gap(6.0)
        .wrap()
        .with(
            tool(
                "step_back",
                say!(world, "step-back"),
                seek.with(turn.saturating_sub(1)),
            )
            .key(Command::PageBack),
        )
        .with(
            tool("step_forward", say!(world, "step-on"), seek.with(turn + 1)).key(Command::PageOn),
        )
        .with(verdict.style(|node| node.flex_basis = px(200)))
        .with(
            primary(say!(world, "output-paste"), pasting(take_output))
                .key(Command::Paste)
                .first(true),
        )
}
