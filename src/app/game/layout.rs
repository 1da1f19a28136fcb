//! The frame round a game, and the offers that playing and watching share.

use bevy::prelude::*;

use super::{motion::Motion, panel, pasting::type_moves, session::Session, sharing};
use crate::{
    app::{
        board::{BoardCursor, Pointing, Viewport, board_area, floor_offers, floor_switch, zoom_offers},
        library::Campaign,
        menus::{next_endless, open_menu},
        settings::Command,
        state::{Navigate, Purpose},
        ui::{
            Action, Element, IntoHandler, Offer, PointerEvent, clipped, column, icon, key_bar, offer_tool, palette,
            row, shortened, text,
        },
    },
    rules::Dir,
    turn::Happening,
};

pub struct GameLayout {
    pub on_pointer: Action<PointerEvent>,
    /// Beside the title.
    pub status: Option<Element>,
    /// Over the board, away from the hero.
    pub card: Option<Element>,
    /// Between the board and the keys.
    pub strip: Element,
    /// The id of what the arrow keys do.
    pub arrows: &'static str,
}

impl GameLayout {
    pub fn view(self, world: &World) -> Element {
        let session = world.resource::<Session>();

        let zoom = [(Command::ZoomOut, "minus"), (Command::ZoomIn, "plus")]
            .map(|(command, sprite)| offer_tool(world, command, sprite));
        let title = clipped(text(shortened(session.title(world), 50)).size(17.0).bold());
        let floors = session.level().draft().floor_count();
        let head = row()
            .height(40.0)
            .gap(6.0)
            .pad(12.0, 0.0)
            .fill(palette::BACKGROUND)
            .with(title)
            .maybe((floors > 1).then(|| floor_switch(world, session.shown_floor(), floors).pad(8.0, 0.0)))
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
        let board = board_area(self.on_pointer).with(over.maybe(fault.or(self.card).or_else(|| banner(world))));
        let left = column().grow().with(head).with(board).with(self.strip.fill(palette::BACKGROUND));
        let arrows = if world.resource::<Pointing>().by_keys { "arrows-look" } else { self.arrows };
        column()
            .with(row().grow().stretch().style(|node| node.min_height = px(0)).with(left).with(panel::view(world)))
            .with(key_bar(world, Some(arrows)))
    }
}

fn banner(world: &World) -> Option<Element> {
    let (sprite, words) = match world.resource::<Motion>().banner?.0 {
        Happening::Levelled(_) => {
            ("star", say!(world, "banner-level", level = world.resource::<Session>().game().hero()?.level))
        }
        Happening::Climbed { .. } => {
            ("stairs", say!(world, "floor-number", floor = world.resource::<Session>().game().floor() + 1))
        }
        _ => ("reincarnation", say!(world, "banner-revived")),
    };
    let plate = row().gap(10.0).pad(16.0, 6.0).fill(palette::PANEL).edge(palette::GOLD).round(8.0);
    Some(plate.with(icon(sprite, 2.0)).with(text(words).size(20.0).bold().colour(palette::GOLD)))
}

/// The arrow keys: they move the cursor while looking, and otherwise do `usual`.
pub fn move_offers<M>(world: &World, usual: impl IntoHandler<Dir, M>) -> [Offer; 4] {
    let nudge = |In(dir), mut cursor: BoardCursor| cursor.nudge(dir);
    let run = if world.resource::<Pointing>().by_keys { nudge.into_handler() } else { usual.into_handler() };
    Command::MOVES.map(|(command, dir)| Offer::new(command, run.with(dir)).not_in_menu())
}

fn toggle_look(mut pointing: ResMut<Pointing>, session: Res<Session>) {
    let (by_keys, draft) = (!pointing.by_keys, session.level().draft());
    *pointing = Pointing { cell: by_keys.then(|| session.game().position()), by_keys };
    pointing.change_floor(draft.floor(session.game().floor()), draft.floor(session.shown_floor()));
}

fn view_floor(In(floor): In<usize>, mut session: ResMut<Session>, mut pointing: ResMut<Pointing>) {
    let draft = session.level().draft();
    pointing.change_floor(draft.floor(session.shown_floor()), draft.floor(floor));
    session.viewed_floor = Some(floor);
}

pub fn game_offers(world: &World) -> Vec<Offer> {
    let mut offers = vec![Offer::new(Command::TypeMoves, type_moves)];
    offers.extend(sharing::offers());
    let session = world.resource::<Session>();
    offers.extend(floor_offers(
        session.shown_floor(),
        session.level().draft().floor_count(),
        view_floor.into_handler(),
    ));
    offers.extend(zoom_offers());
    if world.resource::<Pointing>().by_keys {
        offers.push(Offer::new(Command::Look, toggle_look).called("stop-looking").in_bar());
        offers.push(Offer::new(Command::Menu, toggle_look).not_in_menu());
    } else {
        offers.insert(0, Offer::new(Command::Look, toggle_look));
        offers.push(Offer::new(Command::Menu, open_menu).not_in_menu().in_bar());
    }
    offers
}

/// The ways to another level, or back to the editor from a playtest.
pub fn leave_offers(world: &World) -> Vec<Offer> {
    let Some(source) = &world.resource::<Session>().source else {
        return vec![Offer::new(Command::Edit, Navigate::BackToEditor).called("back-to-editor").in_bar()];
    };

    let next = match source.recipe {
        Some(recipe) => Some(next_endless(recipe)),
        None => world.resource::<Campaign>().next(source).map(|next| next.opener(Purpose::Current)),
    };
    let edit = Offer::new(Command::Edit, source.opener(Purpose::Edit));
    next.map(|next| Offer::new(Command::Next, next)).into_iter().chain([edit]).collect()
}
