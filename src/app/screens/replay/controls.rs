//! The timeline, the buttons under it, and the move string.

use bevy::prelude::*;

use super::playback::{Playback, seek, step};
use crate::{
    app::{
        game::Session,
        settings::Command,
        ui::{
            Area, Element, IntoHandler, PointerAction, PointerEvent, Ui, chip, column, icon, offer_tool, palette,
            picture, row, text, tool,
        },
    },
    level::moves,
    rules::Dir,
    turn::Outcome,
};

/// The moves shown on each side of the current one.
const CONTEXT: usize = 40;

pub fn view(world: &World) -> Element {
    let (playback, turn) = (world.resource::<Playback>(), world.resource::<Session>().game().turns());
    let transport = [
        (Command::Restart, "to_start"),
        (Command::Undo, "step_back"),
        (Command::Confirm, if playback.playing { "pause" } else { "play" }),
        (Command::Redo, "step_forward"),
        (Command::ToEnd, "to_end"),
    ];
    let reading = |words: String, width: f32| {
        row().centre().rigid().style(|node| node.min_width = px(width)).with(text(words).small().one_line())
    };
    let buttons = (row().gap(4.0))
        .with_all(transport.map(|(command, sprite)| offer_tool(world, command, sprite)))
        .with(reading(say!(world, "turn-of", turn = turn, turns = playback.marks.end), 116.0))
        .with(letters(world))
        .with(tool("minus", say!(world, "slower"), step.into_handler().with(Dir::Down)))
        .with(reading(say!(world, "speed", speed = playback.speed), 62.0))
        .with(tool("plus", say!(world, "faster"), step.into_handler().with(Dir::Up)));
    column().rigid().gap(4.0).pad(14.0, 6.0).solid().with(timeline(playback, turn)).with(buttons)
}

fn timeline(playback: &Playback, turn: usize) -> Element {
    let share = |turn: usize| percent(100.0 * turn as f32 / playback.marks.end.max(1) as f32);
    let pin = |turn: usize, top: f32| row().at(share(turn), px(top)).width(0.0).centre();
    let icons = playback.marks.icons.iter().map(|&(turn, mark)| pin(turn, 0.0).with(icon(mark.look().0, 1.0)));
    let played = column().cover().round(3.0).fill(palette::DARK_BLUE).style(|node| node.width = share(turn));
    let track = column().cover().at(px(0), px(22)).height(10.0).round(3.0).fill(palette::RAISED);
    let track = track.with(played).with(picture(playback.marks.ticks.clone(), Vec2::ZERO).cover());
    let handle =
        pin(turn, 17.0).with(column().width(8.0).height(20.0).round(3.0).fill(palette::TEXT).edge(palette::BACKGROUND));
    column().height(38.0).area(Area::Timeline).on_pointer(scrub).with(track).with(handle).with_all(icons)
}

fn scrub(In(pointer): In<PointerEvent>, playback: Res<Playback>, mut ui: Ui) {
    if matches!(pointer.action, PointerAction::Press(MouseButton::Left) | PointerAction::Drag(MouseButton::Left)) {
        ui.run(seek.into_handler().with((pointer.across.x * playback.marks.end as f32).round() as usize));
    }
}

/// The move string, with the move just played lit in the middle.
fn letters(world: &World) -> Element {
    let timeline = world.resource::<Session>().timeline();
    let (all, turn) = (timeline.moves(), timeline.turn());
    let strip = row().grow().height(26.0).centre().gap(2.0).pad(6.0, 0.0).fill(palette::PANEL).round(4.0).clip();
    if all.is_empty() {
        return strip.with(text(say!(world, "no-moves")).small().one_line().colour(palette::FAINT));
    }
    let current = turn.saturating_sub(1);
    let part = |moves: &[Dir], colour| text(moves::letters(moves)).size(14.0).one_line().rigid().colour(colour);
    let before = row().grow().clip().style(|node| node.justify_content = JustifyContent::FlexEnd);
    let lit = row().width(16.0).centre().round(3.0).fill(if turn > 0 { palette::GOLD } else { palette::EDGE });
    strip
        .with(before.with(part(&all[current.saturating_sub(CONTEXT)..current], palette::FAINT)))
        .with(lit.with(part(&all[current..turn], palette::BACKGROUND).bold()))
        .with(row().grow().clip().with(part(&all[turn..all.len().min(turn + CONTEXT)], palette::TEXT)))
}

/// How the replay ended, once it has.
pub fn result(world: &World) -> Option<Element> {
    let timeline = world.resource::<Session>().timeline();
    let (sprite, id, colour) = match timeline.game().outcome() {
        Outcome::Won => ("flag", "victory", palette::GOLD),
        Outcome::Dead => ("skull", "defeat", palette::RED),
        Outcome::Unfinished if timeline.is_at_end() && timeline.turn() > 0 => ("pause", "out-of-moves", palette::SOFT),
        Outcome::Unfinished => ("eye", "replay", palette::FAINT),
    };
    Some(chip(sprite, say!(world, id), colour))
}
