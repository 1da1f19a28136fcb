//! The frame round a game, and the offers that playing and watching share.

use bevy::prelude::*;

use super::{Motion, Session, panel, sharing};
use crate::{
    app::{
        board::{self, Pointing, Viewport},
        editor,
        input::Command,
        library::{self, Purpose},
        menus, replay,
        ui::{self, El, Offer, Pointer, clipped, column, icon, key_bar, offer_tool, palette, row, text},
    },
    rules::Dir,
    turn::Happening,
};

pub(in crate::app) struct Layout {
    pub touch: fn(&mut World, Pointer),
    /// Beside the title.
    pub status: Option<El>,
    /// Over the board, away from the hero.
    pub card: Option<El>,
    /// Between the board and the keys.
    pub strip: El,
    /// The id of what the arrow keys do.
    pub arrows: &'static str,
}

impl Layout {
    pub fn view(self, world: &World) -> El {
        let session = world.resource::<Session>();
        let offers = ui::offers(world);
        let zoom = [(Command::ZoomOut, "minus"), (Command::ZoomIn, "plus")]
            .map(|(command, sprite)| offer_tool(world, &offers, command, sprite));
        let title = clipped(text(ui::shortened(session.title(world), 50)).size(17.0).bold());
        let head = row()
            .height(40.0)
            .gap(6.0)
            .pad(12.0, 0.0)
            .fill(palette::BACKGROUND)
            .with(title)
            .maybe(self.status)
            .with_all(zoom);
        let viewport = world.resource::<Viewport>();
        let fault = session.fault.as_ref().map(|fault| fault.view(world, 2).width(600.0));
        let side = if fault.is_some() || viewport.is_in_lower_half(viewport.focus) {
            JustifyContent::Start
        } else {
            JustifyContent::End
        };
        let over = column().cover().pad(10.0, 10.0).centre().style(|node| node.justify_content = side);
        let board = board::view(self.touch).with(over.maybe(fault.or(self.card).or_else(|| banner(world))));
        let left = column().grow().with(head).with(board).with(self.strip.fill(palette::BACKGROUND));
        let arrows = if world.resource::<Pointing>().by_keys { "arrows-look" } else { self.arrows };
        column()
            .with(row().grow().stretch().style(|node| node.min_height = px(0)).with(left).with(panel::view(world)))
            .with(key_bar(world, Some(arrows)))
    }
}

fn banner(world: &World) -> Option<El> {
    let (sprite, words) = match world.resource::<Motion>().banner?.0 {
        Happening::Levelled(_) => {
            ("star", say!(world, "banner-level", level = world.resource::<Session>().game().hero()?.level))
        }
        _ => ("reincarnation", say!(world, "banner-revived")),
    };
    let plate = row().gap(10.0).pad(16.0, 6.0).fill(palette::PANEL).edge(palette::GOLD).round(8.0);
    Some(plate.with(icon(sprite, 2.0)).with(text(words).size(20.0).bold().colour(palette::GOLD)))
}

/// The arrow keys: they move the cursor while looking, and otherwise do `usual`.
pub(in crate::app) fn move_offers(world: &World, usual: fn(&mut World, Dir)) -> [Offer; 4] {
    let run = if world.resource::<Pointing>().by_keys { Pointing::nudge } else { usual };
    Command::MOVES.map(|(command, dir)| Offer::new(command, move |world| run(world, dir)).not_in_menu())
}

fn toggle_look(world: &mut World) {
    let by_keys = !world.resource::<Pointing>().by_keys;
    let cell = by_keys.then(|| world.resource::<Session>().game().position());
    world.insert_resource(Pointing { cell, by_keys });
}

pub(in crate::app) fn common_offers(world: &World) -> Vec<Offer> {
    let looking = world.resource::<Pointing>().by_keys;
    let mut offers = vec![Offer::new(Command::TypeMoves, replay::type_moves)];
    offers.extend(sharing::offers());
    offers.extend(board::zoom_offers());
    if looking {
        offers.push(Offer::new(Command::Look, toggle_look).called("stop-looking").in_bar());
        offers.push(Offer::new(Command::Menu, toggle_look).not_in_menu());
    } else {
        offers.insert(0, Offer::new(Command::Look, toggle_look));
        offers.push(Offer::new(Command::Menu, menus::pause).not_in_menu().in_bar());
    }
    offers
}

/// The ways to another level, or back to the editor from a playtest.
pub(in crate::app) fn leave_offers(world: &World, purpose: Purpose) -> Vec<Offer> {
    let Some(bookmark) = world.resource::<Session>().bookmark.clone() else {
        return vec![Offer::new(Command::Edit, editor::come_back).called("back-to-editor").in_bar()];
    };
    let next = match bookmark.recipe {
        Some(recipe) => Some(Offer::new(Command::Next, move |world| menus::next_endless(world, recipe))),
        None => bookmark
            .next(world)
            .map(|next| Offer::new(Command::Next, move |world| library::begin(world, next.clone(), purpose.clone()))),
    };
    next.into_iter().chain([Offer::new(Command::Edit, move |world| editor::edit_from_game(world, &bookmark))]).collect()
}
