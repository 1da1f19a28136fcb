//! The pieces that screens are built from.

use std::sync::Arc;

use bevy::prelude::*;

use super::{El, Offer, column, element::Content, icon, offers, palette, row, text};
use crate::{
    app::input::{Command, key_name},
    art::Sprite,
};

pub(in crate::app) fn spacer() -> El {
    row().grow()
}

pub(in crate::app) fn heading(words: String) -> El {
    text(words).size(20.0).bold().colour(palette::GOLD)
}

/// A small title over a part of a panel.
pub(in crate::app) fn caption(words: String) -> El {
    text(words.to_uppercase()).size(11.0).bold().colour(palette::FAINT).rigid()
}

/// One line, cut off where the room ends.
pub(in crate::app) fn clipped(line: El) -> El {
    row().grow().clip().with(line.one_line().rigid())
}

/// At most `most` narrow letters' worth, with an ellipsis for the rest.
pub(in crate::app) fn shortened(words: String, most: usize) -> String {
    let mut width = 0;
    let end = words.char_indices().find(|&(_, letter)| {
        width += if letter.len_utf8() > 2 { 2 } else { 1 };
        width > most
    });
    end.map(|(at, _)| format!("{}…", words[..at].trim_end())).unwrap_or(words)
}

/// A dark inset in a panel.
pub(in crate::app) fn well() -> El {
    column().pad(10.0, 8.0).gap(3.0).fill(palette::BACKGROUND).round(6.0)
}

pub(in crate::app) fn labelled(sprite: impl Into<Sprite>, line: El) -> El {
    row().gap(6.0).rigid().with(icon(sprite, 1.0)).with(line.grow())
}

/// A button with nothing on it yet.
pub(in crate::app) fn plate() -> El {
    row().gap(8.0).pad(12.0, 6.0).rigid().fill(palette::RAISED).edge(palette::EDGE).round(5.0)
}

pub(in crate::app) fn button(label: String, run: impl Fn(&mut World) + Send + Sync + 'static) -> El {
    plate().centre().with(text(label).one_line()).on_press(run)
}

/// The button that most people want.
pub(in crate::app) fn primary(label: String, run: impl Fn(&mut World) + Send + Sync + 'static) -> El {
    plate().centre().with(text(label).one_line().bold().colour(palette::GOLD)).on_press(run)
}

/// A line of a menu or a list.
pub(in crate::app) fn entry(
    sprite: impl Into<Sprite>,
    label: String,
    run: impl Fn(&mut World) + Send + Sync + 'static,
) -> El {
    plate().height(30.0).pad(10.0, 0.0).with(icon(sprite, 1.0)).with(clipped(text(label))).on_press(run)
}

/// A square button with an icon, which explains itself when pointed at.
pub(in crate::app) fn tool(
    sprite: impl Into<Sprite>,
    tip: String,
    run: impl Fn(&mut World) + Send + Sync + 'static,
) -> El {
    plate().width(30.0).height(30.0).pad(0.0, 0.0).centre().with(icon(sprite, 1.0)).tip(tip).on_press(run)
}

/// Marks one of several buttons as the chosen one.
pub(in crate::app) fn chosen(button: El, is_chosen: bool) -> El {
    if is_chosen { button.fill(palette::DARK_BLUE).edge(palette::BLUE) } else { button }
}

/// Give it `on_press` for what Enter should do.
pub(in crate::app) fn field(value: &str, typed: impl Fn(&mut World, &str) + Send + Sync + 'static) -> El {
    let line =
        El { content: Content::Field(value.to_owned()), ..default() }.behave(|it| it.typed = Some(Arc::new(typed)));
    line.pad(6.0, 4.0)
        .rigid()
        .fill(palette::BACKGROUND)
        .edge(palette::EDGE)
        .round(4.0)
        .style(|node| node.min_width = px(0))
}

/// A bar filled to `part` of `whole`, with words on it. The last `at_stake` of the part is drawn apart.
pub(in crate::app) fn bar(part: u32, at_stake: u32, whole: u32, colour: Color, words: String) -> El {
    let share = |amount: u32| {
        column().cover().round(3.0).style(|node| node.width = percent(100.0 * amount as f32 / whole as f32))
    };
    let track = row().height(20.0).centre().fill(palette::BACKGROUND).round(3.0);
    let filled = [share(part).fill(colour.with_alpha(0.3)), share(part.saturating_sub(at_stake)).fill(colour)];
    track.with_all(filled).with(text(words).small().bold())
}

pub(in crate::app) fn key_cap(name: String) -> El {
    let cap = row().centre().pad(5.0, 1.0).rigid().fill(palette::BACKGROUND).edge(palette::EDGE).round(3.0);
    cap.style(|node| node.min_width = px(20)).with(text(name).size(12.0).bold().one_line().colour(palette::GOLD))
}

/// A button for an offer, with its key.
pub(in crate::app) fn offer_button(world: &World, offer: &Offer) -> El {
    let action = offer.action.clone();
    let label = text(say!(world, offer.label)).small().one_line();
    let button = plate().gap(6.0).pad(6.0, 3.0).with_all(key_name(world, offer.command).map(key_cap)).with(label);
    button.on_press(move |world| action(world))
}

/// A square button for the offer with `command`, greyed out while there is none.
pub(in crate::app) fn offer_tool(world: &World, offers: &[Offer], command: Command, sprite: &str) -> El {
    let Some(offer) = offers.iter().find(|offer| offer.command == command).cloned() else {
        return row().width(30.0).height(30.0).centre().with(icon(sprite, 1.0).colour(palette::EDGE));
    };
    let key = key_name(world, command).map(|key| format!("  ({key})")).unwrap_or_default();
    tool(sprite, say!(world, offer.label) + &key, move |world| (offer.action)(world))
}

/// The keys that work now, each of them a button too. `arrows` names what the arrow keys do.
pub(in crate::app) fn key_bar(world: &World, arrows: Option<&str>) -> El {
    let keys = [Command::Left, Command::Up, Command::Down, Command::Right].map(|command| key_name(world, command));
    let cap = key_cap(keys.into_iter().flatten().collect());
    let arrows = arrows.map(|id| row().gap(6.0).pad(6.0, 3.0).with(cap).with(text(say!(world, id)).small().one_line()));
    let shown = offers(world).into_iter().filter(|offer| offer.in_bar);
    let buttons = shown.map(|offer| offer_button(world, &offer).fill(Color::NONE).edge(Color::NONE));
    row().rigid().wrap().centre().pad(6.0, 3.0).fill(palette::PANEL).solid().maybe(arrows).with_all(buttons)
}

/// One page of a long list.
#[derive(Clone, Copy)]
pub(in crate::app) struct Paging {
    pub page: usize,
    pub per_page: usize,
    pub count: usize,
}

impl Paging {
    fn pages(self) -> usize {
        self.count.div_ceil(self.per_page).max(1)
    }

    pub fn shown(self) -> std::ops::Range<usize> {
        let first = self.page.min(self.pages() - 1) * self.per_page;
        first..self.count.min(first + self.per_page)
    }

    /// The buttons that turn the page, where there is more than one. `keyed` gives them the page keys and the wheel.
    pub fn turner(self, world: &World, keyed: bool, turn_to: fn(&mut World, usize)) -> Option<El> {
        let (pages, page) = (self.pages(), self.page.min(self.pages() - 1));
        let turn = |sprite, command: Command, to: usize| {
            let button = tool(sprite, say!(world, command.label()), move |world| turn_to(world, to % pages));
            if keyed { button.key(command) } else { button }
        };
        let leap = |sprite, id, to: usize| {
            (pages > 10).then(|| tool(sprite, say!(world, id), move |world| turn_to(world, to)))
        };
        (pages > 1).then(|| {
            (row().gap(6.0).rigid().centre())
                .with_all(leap("to_start", "ten-back", page.saturating_sub(10)))
                .with(turn("arrow_left", Command::PageBack, page + pages - 1))
                .with(text(format!("{} / {pages}", page + 1)).small().one_line().colour(palette::SOFT))
                .with(turn("arrow_right", Command::PageOn, page + 1))
                .with_all(leap("to_end", "ten-on", (page + 10).min(pages - 1)))
        })
    }
}
