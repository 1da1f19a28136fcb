//! The pieces that screens are built from.

use bevy::prelude::*;

use super::{
    action::{IntoAction, IntoHandler},
    key_names::{is_touched, key_name},
    offers::{Offer, offer_for, offers_of},
    page::{
        element::{Content, Element, column, icon, picture, row, text},
        interface::Interface,
    },
    palette,
};
use crate::{
    app::{
        assets::{OwnPictures, TintedSprites},
        settings::Command,
    },
    art::{SpriteId, look_of},
    level::Monster,
};

pub fn spacer() -> Element {
    row().grow()
}

/// `width`, or less where a phone's screen has no room for it inside a dialog.
pub fn fitting(world: &World, width: f32) -> f32 {
    const MARGINS: f32 = 30.0;
    width.min(world.resource::<Interface>().size.x - MARGINS)
}

pub fn heading(words: String) -> Element {
    text(words).size(20.0).bold().colour(palette::GOLD)
}

/// A small title over a part of a panel.
pub fn caption(words: String) -> Element {
    text(words.to_uppercase())
        .size(11.0)
        .bold()
        .colour(palette::FAINT)
        .rigid()
}

/// One line, cut off where the room ends.
pub fn clipped(line: Element) -> Element {
    row().grow().clip().with(line.one_line().rigid())
}

/// At most `most` narrow letters' worth, with an ellipsis for the rest.
pub fn shortened(words: String, most: usize) -> String {
    let mut width = 0;
    let end = words.char_indices().find(|&(_, letter)| {
        width += if letter.len_utf8() > 2 { 2 } else { 1 };
        width > most
    });
    end.map(|(at, _)| format!("{}…", words[..at].trim_end()))
        .unwrap_or(words)
}

/// Its level's own picture of a monster, or else its sprite.
pub fn monster_icon(world: &World, monster: &Monster, times: f32) -> Element {
    let own = world
        .resource::<OwnPictures>()
        .of(monster)
        .or_else(|| world.resource::<TintedSprites>().of(monster, 0))
        .map(|image| picture(image, Vec2::splat(16.0 * times)));
    own.unwrap_or_else(|| icon(SpriteId::look(look_of(monster)), times))
}

/// A dark inset in a panel.
pub fn inset() -> Element {
    column()
        .pad(10.0, 8.0)
        .gap(3.0)
        .fill(palette::BACKGROUND)
        .round(6.0)
}

pub fn labelled(sprite: impl Into<SpriteId>, line: Element) -> Element {
    row()
        .gap(6.0)
        .rigid()
        .with(icon(sprite, 1.0))
        .with(line.grow())
}

/// A button with nothing on it yet.
pub fn blank_button() -> Element {
    row()
        .gap(8.0)
        .pad(12.0, 6.0)
        .rigid()
        .fill(palette::RAISED)
        .edge(palette::EDGE)
        .round(5.0)
}

pub fn button<M>(label: String, run: impl IntoAction<M>) -> Element {
    blank_button()
        .centre()
        .with(text(label).one_line())
        .on_press(run)
}

/// The button that most people want.
pub fn primary<M>(label: String, run: impl IntoAction<M>) -> Element {
    blank_button()
        .centre()
        .with(text(label).one_line().bold().colour(palette::GOLD))
        .on_press(run)
}

/// A line of a menu or a list.
pub fn entry<M>(sprite: impl Into<SpriteId>, label: String, run: impl IntoAction<M>) -> Element {
    blank_button()
        .height(30.0)
        .pad(10.0, 0.0)
        .with(icon(sprite, 1.0))
        .with(clipped(text(label)))
        .on_press(run)
}

/// A square button with an icon, which explains itself when pointed at.
pub fn tool<M>(sprite: impl Into<SpriteId>, tip: String, run: impl IntoAction<M>) -> Element {
    blank_button()
        .width(30.0)
        .height(30.0)
        .pad(0.0, 0.0)
        .centre()
        .with(icon(sprite, 1.0))
        .tip(tip)
        .on_press(run)
}

/// Marks one of several buttons as the chosen one.
pub fn chosen(button: Element, is_chosen: bool) -> Element {
    if is_chosen {
        button.fill(palette::DARK_BLUE).edge(palette::BLUE)
    } else {
        button
    }
}

/// Give it `on_press` for what Enter should do.
pub fn field<M>(label: String, value: &str, typed: impl IntoHandler<String, M>) -> Element {
    let line = Element {
        content: Content::Field(value.to_owned(), 1),
        ..default()
    };
    line.behave(|it| it.typed = Some(typed.into_handler()))
        .label(label)
        .pad(6.0, 4.0)
        .rigid()
        .fill(palette::BACKGROUND)
        .edge(palette::EDGE)
        .round(4.0)
        .style(|node| node.min_width = px(0))
}

/// A bar filled to `part` of `whole`, with words on it. The last `at_stake` of the part is drawn
/// apart.
pub fn bar(part: u32, at_stake: u32, whole: u32, colour: Color, words: String) -> Element {
    let share = |amount: u32| {
        column()
            .cover()
            .round(3.0)
            .style(|node| node.width = percent(100.0 * amount as f32 / whole as f32))
    };
    let track = row()
        .height(20.0)
        .centre()
        .fill(palette::BACKGROUND)
        .round(3.0);
    let filled = [
        share(part).fill(colour.with_alpha(0.3)),
        share(part.saturating_sub(at_stake)).fill(colour),
    ];
    track.with_all(filled).with(text(words).small().bold())
}

/// Shows which of `count` lines are in view, if not all are.
pub fn scroll_bar(first: usize, shown: usize, count: usize) -> Element {
    let share = |lines: usize| 100.0 * lines as f32 / count.max(1) as f32;
    let length = share(shown).max(6.0);
    let thumb = column()
        .at(px(0), percent(share(first).min(100.0 - length)))
        .width(3.0)
        .fill(palette::FAINT);
    column()
        .width(3.0)
        .maybe((shown < count).then(|| thumb.style(|node| node.height = percent(length))))
}

pub fn key_cap(name: String) -> Element {
    let cap = row()
        .centre()
        .pad(5.0, 1.0)
        .rigid()
        .fill(palette::BACKGROUND)
        .edge(palette::EDGE)
        .round(3.0);
    cap.style(|node| node.min_width = px(20)).with(
        text(name)
            .size(12.0)
            .bold()
            .one_line()
            .colour(palette::GOLD),
    )
}

/// A button for an offer, with its key.
pub fn offer_button(world: &World, offer: &Offer) -> Element {
    let label = text(say!(world, offer.label)).small().one_line();
    let (sides, ends) = if is_touched(world) {
        (10.0, 9.0)
    } else {
        (6.0, 3.0)
    };
    let button = blank_button()
        .gap(6.0)
        .pad(sides, ends)
        .with_all(key_name(world, offer.command).map(key_cap))
        .with(label);
    button.on_press(offer.action.clone())
}

/// A square button for the offer with `command`, greyed out while there is none.
pub fn offer_tool(world: &World, command: Command, sprite: &str) -> Element {
    let Some(offer) = offer_for(world, command) else {
        return row()
            .width(30.0)
            .height(30.0)
            .centre()
            .with(icon(sprite, 1.0).colour(palette::EDGE));
    };
    let key = key_name(world, command)
        .map(|key| format!("  ({key})"))
        .unwrap_or_default();
    let tool = tool(
        sprite,
        say!(world, offer.label) + &key,
        offer.action.clone(),
    );
    guarded(tool, command)
}

/// A button for a thumb, greyed out while there is no offer with `command`. `id` names its caption.
pub fn thumb_button(world: &World, command: Command, sprite: &str, id: &str) -> Element {
    let offer = offer_for(world, command);
    let (tint, ink) = match offer {
        Some(_) => (Color::WHITE, palette::SOFT),
        None => (palette::EDGE, palette::EDGE),
    };
    let button = blank_button()
        .grow()
        .centre()
        .gap(0.0)
        .pad(0.0, 0.0)
        .style(|node| node.flex_direction = FlexDirection::Column)
        .with(icon(sprite, 1.5).colour(tint))
        .with(text(say!(world, id)).size(11.0).one_line().colour(ink));
    match offer {
        Some(offer) => button.on_press(offer.action.clone()),
        None => button,
    }
}

/// A double-click on a button that deletes counts once.
fn guarded(button: Element, command: Command) -> Element {
    if command.deletes() {
        button.deletes()
    } else {
        button
    }
}

/// The keys that work now, each of them a button too. `arrows` names what the arrow keys do.
pub fn key_bar(world: &World, arrows: Option<&str>) -> Element {
    let keys = [Command::Left, Command::Up, Command::Down, Command::Right]
        .map(|command| key_name(world, command));
    let cap = key_cap(keys.into_iter().flatten().collect());
    let arrows = if is_touched(world) { None } else { arrows };
    let arrows = arrows.map(|id| {
        row()
            .gap(6.0)
            .pad(6.0, 3.0)
            .with(cap)
            .with(text(say!(world, id)).small().one_line())
    });
    let shown = offers_of(world).iter().filter(|offer| offer.in_bar);
    let buttons = shown.map(|offer| {
        let mut button = offer_button(world, offer);
        if is_touched(world) {
            button.node.margin = UiRect::all(px(2));
        } else {
            button = button.fill(Color::NONE).edge(Color::NONE);
        }
        guarded(button, offer.command)
    });
    row()
        .rigid()
        .wrap()
        .centre()
        .pad(6.0, 3.0)
        .fill(palette::PANEL)
        .solid()
        .maybe(arrows)
        .with_all(buttons)
}

/// A word on how things stand, beside a title.
pub fn chip(sprite: &str, words: String, colour: Color) -> Element {
    let chip = row()
        .gap(6.0)
        .pad(10.0, 4.0)
        .rigid()
        .fill(palette::PANEL)
        .edge(colour)
        .round(12.0);
    chip.with(icon(sprite, 1.0))
        .with(text(words).small().bold().one_line().colour(colour))
}
