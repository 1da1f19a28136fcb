//! For debugging a contest solution: the turn's fight blow by blow, and the judge's output beside a program's.

use std::ops::Range;

use bevy::prelude::*;

use super::{
    output::{PastedOutput, first_difference, is_output, take_output},
    playback::{Playback, seek},
};
use crate::{
    app::{
        game::{Session, use_pasted},
        platform::SystemClipboard,
        settings::Command,
        ui::{
            Element, IntoHandler, Ui, caption, column, frame, inset, monster_icon, palette, primary, row, shortened,
            text, tool,
        },
    },
    rules::{Blow, Round},
    turn::Happening,
};

/// How much of a board the dialog shows, in rows and columns.
const EXCERPT: (usize, usize) = (9, 22);

/// The fight of the turn that was just played, in at most `most` rounds.
pub fn blows(world: &World, most: u32) -> Option<Element> {
    let session = world.resource::<Session>();
    let fought = |it: &Happening| if let Happening::Fought { at, fight, .. } = *it { Some((at, fight)) } else { None };
    let (at, fight) = session.game().happenings(session.game().turns()).iter().find_map(fought)?;
    let monster = session.level().monster(at)?;
    let rounds = fight.rounds();
    let cell = |words: String, colour| row().grow().with(text(words).size(12.0).colour(colour));
    let line = |number: String, [own, its]: [Element; 2]| {
        row()
            .gap(4.0)
            .with(text(number).size(11.0).one_line().colour(palette::FAINT).style(|it| it.min_width = px(14)))
            .with(own)
            .with(its)
    };
    let round = |round: u32| {
        let Round { hero: own, foe: its } = fight.round(round, monster.foe.hp);
        let blow = |blow: Blow| say!(world, "blow", damage = blow.damage, left = blow.hp_left);
        let gap = (round > most)
            .then(|| text(say!(world, "more-rounds", count = round - most)).size(11.0).colour(palette::FAINT));
        let cells = [cell(blow(own), palette::TEXT), cell(its.map(blow).unwrap_or_default(), palette::ORANGE)];
        gap.into_iter().chain([line(round.to_string(), cells)])
    };
    let names = [say!(world, "player-dungeon"), shortened(session.name_of(world, monster), 14)];
    let title = say!(world, "fight-of-turn", turn = session.game().turns());
    Some(
        (column()
            .gap(1.0)
            .with(row().gap(6.0).with(monster_icon(world, monster, 1.0)).with(text(title).small().bold())))
        .with(line(String::new(), names.map(|name| cell(name, palette::FAINT))))
        .with_all((1..rounds.min(most)).chain([rounds]).flat_map(round)),
    )
}

pub fn open_judge(mut playback: ResMut<Playback>, mut ui: Ui) {
    playback.playing = false;
    ui.open_dialog(view);
}

fn paste_output(mut clipboard: SystemClipboard, mut ui: Ui) {
    if let Some(text) = ui.paste(&mut clipboard) {
        ui.run(take_output.into_handler().with(text));
    }
}

/// A program's output opens the comparison. Moves and levels are taken as anywhere else.
pub fn paste_in_theatre(mut clipboard: SystemClipboard, mut ui: Ui) {
    let Some(text) = ui.paste(&mut clipboard) else { return };
    if is_output(&text) {
        ui.run(take_output.into_handler().with(text));
        ui.run(open_judge);
    } else {
        ui.run(use_pasted.into_handler().with(text));
    }
}

fn view(world: &World) -> Element {
    let session = world.resource::<Session>();
    let pasted = world.resource::<PastedOutput>().0.as_deref();
    let game = session.game();
    let number = session.number();
    let ours = game.report(number);
    let turn = game.turns();
    let difference = pasted.and_then(|theirs| first_difference(&ours, theirs));
    // Sokoban's output has a line above the board.
    let top = usize::from(game.hero().is_none());
    let hero = session.level().draft().local(game.position());
    let board = top..top + session.level().draft().floor(game.floor()).rows;
    let centre =
        difference.filter(|(line, _)| board.contains(line)).unwrap_or((top + usize::from(hero.row), hero.col.into()));
    let output = |id: &str, words: &str| {
        inset().grow().clip().gap(0.0).with(caption(say!(world, id))).with_all(excerpt(
            words,
            board.clone(),
            centre,
            difference,
        ))
    };

    let verdict = match (pasted, difference) {
        (None, _) => text(say!(world, "output-advice")).colour(palette::FAINT),
        (_, None) => text(say!(world, "output-same")).colour(palette::GREEN),
        (_, Some((line, column))) => {
            text(say!(world, "output-differs", line = line + 1, column = column + 1)).colour(palette::RED)
        }
    };
    let step = |sprite, id, command, turn| tool(sprite, say!(world, id), seek.into_handler().with(turn)).key(command);
    let fight = blows(world, 14).unwrap_or_else(|| text(say!(world, "no-fight")).small().colour(palette::FAINT));
    frame(world, say!(world, "turn-of", turn = turn, turns = world.resource::<Playback>().marks.end), 920.0)
        .with(
            (row().gap(8.0).stretch())
                .maybe(game.hero().map(|_| inset().width(250.0).with(fight)))
                .with(output("output-judge", &ours))
                .with(output("output-own", pasted.unwrap_or_default())),
        )
        .with(
            (row().gap(6.0))
                .with(step("step_back", "step-back", Command::PageBack, turn.saturating_sub(1)))
                .with(step("step_forward", "step-on", Command::PageOn, turn + 1))
                .with(row().grow().pad(8.0, 0.0).with(verdict.size(14.0)))
                .with(primary(say!(world, "output-paste"), paste_output).key(Command::Paste).first(true)),
        )
}

/// The lines of an output, with only those of its `board` that are round `centre`.
fn excerpt(output: &str, board: Range<usize>, centre: (usize, usize), marked: Option<(usize, usize)>) -> Vec<Element> {
    let top = centre.0.saturating_sub(EXCERPT.0 / 2).min(board.end.saturating_sub(EXCERPT.0)).max(board.start);
    let left = centre.1.saturating_sub(EXCERPT.1 * 2 / 3);
    let is_shown = |line: &usize| !board.contains(line) || (top..top + EXCERPT.0).contains(line);
    let line = |(line, words): (usize, &str)| {
        let mark = marked.filter(|(at, _)| *at == line).map(|(_, column)| column);
        let number = row().width(24.0).with(text((line + 1).to_string()).size(10.0).one_line().colour(palette::FAINT));
        let part = |words: String, is_marked: bool| {
            let part = row().rigid().centre().fill(if is_marked { palette::DARK_RED } else { Color::NONE });
            part.with(text(words.replace(char::is_whitespace, "\u{2002}")).small().one_line())
        };
        let letters: Vec<char> = words.chars().take(2000).chain([' ']).collect();
        let parts: Vec<Element> = match mark.unwrap_or(usize::MAX).min(letters.len() - 1) {
            _ if board.contains(&line) => {
                let cells = letters.iter().enumerate().skip(left).take(EXCERPT.1);
                cells.map(|(at, letter)| part(letter.to_string(), mark == Some(at)).width(11.0)).collect()
            }
            at => [(0..at, false), (at..at + 1, mark.is_some()), (at + 1..letters.len(), false)]
                .map(|(span, is_marked)| part(letters[span].iter().collect(), is_marked))
                .into(),
        };
        row().height(17.0).with(number).with_all(parts)
    };
    output.lines().enumerate().filter(|(line, _)| is_shown(line)).take(EXCERPT.0 + 9).map(line).collect()
}
