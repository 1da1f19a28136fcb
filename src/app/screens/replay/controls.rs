//! The timeline, the buttons under it, and the move string.

use bevy::prelude::*;

use super::playback::{Playback, seek};
use crate::{
    app::{
        board::Pointing,
        game::{Session, loss_sentence, speed_control},
        settings::Command,
        ui::{
            Area, Element, FingerUse, IntoHandler, PointerAction, PointerEvent, Shape, Ui, chip,
            column, icon, labelled, offer_tool, palette, picture, row, shape, spacer, text,
        },
    },
    art::SpriteId,
    rules::{Cell, Dir},
    turn::Outcome,
};

/// The moves shown on each side of the current one.
const CONTEXT: usize = 40;

pub fn view(world: &World) -> Element {
    let playback = world.resource::<Playback>();
    let turn = world.resource::<Session>().game().turns();
    let transport = [
        (Command::Restart, "to_start"),
        (Command::Undo, "step_back"),
        (
            Command::Confirm,
            if playback.playing { "pause" } else { "play" },
        ),
        (Command::Redo, "step_forward"),
        (Command::ToEnd, "to_end"),
    ];
    let reading = |words: String, width: f32| {
        row()
            .centre()
            .rigid()
            .style(|node| node.min_width = px(width))
            .with(text(words).small().one_line())
    };
    let buttons = row()
        .gap(4.0)
        .with_all(transport.map(|(command, sprite)| offer_tool(world, command, sprite)))
        .with(reading(
            say!(world, "turn-of", turn = turn, turns = playback.marks.end),
            116.0,
        ))
        .with(if shape(world) == Shape::Wide {
            letters(world)
        } else {
            spacer()
        })
        .with(speed_control(world))
        .wrap();
    let loss = playback.loss.as_ref().map(|loss| {
        let line = labelled(
            "skull",
            text(loss_sentence(world, loss))
                .small()
                .colour(palette::RED),
        );
        line.pad(4.0, 1.0)
            .round(4.0)
            .tip(say!(world, "do-go-to"))
            .on_press(seek.into_handler().with(loss.moves.len()))
    });
    column()
        .rigid()
        .gap(4.0)
        .pad(14.0, 6.0)
        .solid()
        .maybe(loss)
        .with(timeline(playback, turn))
        .with(buttons)
}

fn timeline(playback: &Playback, turn: usize) -> Element {
    let share = |turn: usize| percent(100.0 * turn as f32 / playback.marks.end.max(1) as f32);
    let pin = |turn: usize, top: f32| row().at(share(turn), px(top)).width(0.0).centre();
    let icons = playback
        .marks
        .icons
        .iter()
        .map(|mark| pin(mark.turn, 0.0).with(icon(mark.sprite, 1.0)));
    let played = column()
        .cover()
        .round(3.0)
        .fill(palette::DARK_BLUE)
        .style(|node| node.width = share(turn));
    let track = column()
        .cover()
        .at(px(0), px(22))
        .height(10.0)
        .round(3.0)
        .fill(palette::RAISED);
    let track = track
        .with(played)
        .with(picture(playback.marks.ticks.clone(), Vec2::ZERO).cover());
    let handle = pin(turn, 17.0).with(
        column()
            .width(8.0)
            .height(20.0)
            .round(3.0)
            .fill(palette::TEXT)
            .edge(palette::BACKGROUND),
    );
    let lost = playback.loss.as_ref().map(|loss| {
        column()
            .at(share(loss.moves.len()), px(33))
            .height(3.0)
            .fill(palette::RED)
            .style(|node| node.right = px(0))
    });
    column()
        .height(38.0)
        .area(Area::Timeline)
        .on_pointer(scrub)
        .finger(FingerUse::Drags)
        .with(track)
        .maybe(lost)
        .with(handle)
        .with_all(icons)
}

fn scrub(In(pointer): In<PointerEvent>, playback: Res<Playback>, mut ui: Ui) {
    if matches!(
        pointer.action,
        PointerAction::Press(MouseButton::Left) | PointerAction::Drag(MouseButton::Left)
    ) {
        ui.run(
            seek.into_handler()
                .with((pointer.across.x * playback.marks.end as f32).round() as usize),
        );
    }
}

/// The move string, with the move just played lit in the middle.
fn letters(world: &World) -> Element {
    let all = &world.resource::<Playback>().marks.letters;
    let turn = world.resource::<Session>().game().turns().min(all.len());
    let strip = row()
        .grow()
        .height(26.0)
        .centre()
        .gap(2.0)
        .pad(6.0, 0.0)
        .fill(palette::PANEL)
        .round(4.0)
        .clip();
    if all.is_empty() {
        return strip.with(
            text(say!(world, "no-moves"))
                .small()
                .one_line()
                .colour(palette::FAINT),
        );
    }
    let current = turn.saturating_sub(1);
    let part = |letters: &str, colour| text(letters).size(14.0).one_line().rigid().colour(colour);
    let before = row()
        .grow()
        .clip()
        .style(|node| node.justify_content = JustifyContent::FlexEnd);
    let lit = row().width(16.0).centre().round(3.0).fill(if turn > 0 {
        palette::GOLD
    } else {
        palette::EDGE
    });
    strip
        .with(before.with(part(
            &all[current.saturating_sub(CONTEXT)..current],
            palette::FAINT,
        )))
        .with(lit.with(part(&all[current..turn], palette::BACKGROUND).bold()))
        .with(row().grow().clip().with(part(
            &all[turn..all.len().min(turn + CONTEXT)],
            palette::TEXT,
        )))
}

/// Where the player and the pointer are, and how the replay ended, once it has.
pub fn status(world: &World) -> Element {
    if shape(world) != Shape::Wide {
        return result(world);
    }
    let game = world.resource::<Session>().game();
    let pointed = world.resource::<Pointing>().cell;
    let place = |(sprite, id, cell): (SpriteId, &str, Cell)| {
        let words = text(game.level().draft().local(cell).to_string())
            .small()
            .one_line();
        row()
            .gap(3.0)
            .rigid()
            .tip(say!(world, id))
            .with(icon(sprite, 1.0))
            .with(words)
    };
    let player = (
        SpriteId::player(game.level().rules(), Dir::Down),
        "place-of-player",
        game.position(),
    );
    let pointer = pointed.map(|cell| place(("cursor".into(), "place-of-pointer", cell)));
    row()
        .gap(10.0)
        .rigid()
        .maybe(pointer)
        .with(place(player))
        .with(result(world))
}

fn result(world: &World) -> Element {
    let timeline = world.resource::<Session>().timeline();
    let (sprite, id, colour) = match timeline.game().outcome() {
        _ if timeline.game().level().is_reversed() => ("undo", "reverse-chip", palette::PURPLE),
        Outcome::Won => ("flag", "victory", palette::GOLD),
        Outcome::Dead => ("skull", "defeat", palette::RED),
        Outcome::Unfinished if timeline.is_at_end() && timeline.turn() > 0 => {
            ("pause", "out-of-moves", palette::SOFT)
        }
        Outcome::Unfinished => ("eye", "replay", palette::FAINT),
    };
    chip(sprite, say!(world, id), colour)
}
