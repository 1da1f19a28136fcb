//! The frame round a game, and the offers that playing and watching share.

use bevy::prelude::*;

use super::{
    about::{notes_offer, whereabouts},
    motion::Motion,
    panel,
    panel::PanelParts,
    pasting::type_moves,
    planning::Planning,
    session::Session,
    sharing,
};
use crate::{
    app::{
        board::{BoardCursor, Pointing, Viewport, board_area, floor_offers, floor_switch, zoom_offers, zoom_tools},
        library::{Campaign, EndlessRun},
        menus::{give_up_run, next_endless, open_menu, play_run},
        settings::Command,
        state::{Navigate, Purpose},
        ui::{
            Action, Element, IntoAction, IntoHandler, Offer, PointerEvent, clipped, column, icon, key_bar,
            notices_height, offer_for, offer_tool, palette, row, shortened, text,
        },
    },
    rules::Dir,
    turn::Happening,
};

pub struct GameLayout<'a> {
    pub panel: PanelParts<'a>,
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

impl GameLayout<'_> {
    pub fn view(self, world: &World) -> Element {
        let session = world.resource::<Session>();

        let title = row().with(clipped(text(shortened(session.title(world), 50)).size(16.0).bold()));
        let place = Some(whereabouts(world)).filter(|place| !place.is_empty());
        let title = column()
            .grow()
            .with(title)
            .maybe(place.map(|place| row().with(clipped(text(place).size(11.0).colour(palette::FAINT)))));
        let floors = session.level().draft().floor_count();
        let head = row()
            .height(40.0)
            .gap(6.0)
            .pad(12.0, 0.0)
            .fill(palette::BACKGROUND)
            .with(title)
            .maybe((floors > 1).then(|| floor_switch(world, session.shown_floor(), floors).pad(8.0, 0.0)))
            .maybe(self.status)
            .maybe(offer_for(world, Command::Notes).map(|_| offer_tool(world, Command::Notes, "book")))
            .with_all(zoom_tools(world));
        let viewport = world.resource::<Viewport>();
        let fault = session.fault().map(|fault| fault.view(world, 2).width(600.0));
        let side = if fault.is_some() || viewport.is_in_lower_half(viewport.focus) {
            JustifyContent::Start
        } else {
            JustifyContent::End
        };
        let over = column()
            .cover()
            .pad(10.0, 10.0)
            .centre()
            .style(|node| (node.justify_content, node.padding.top) = (side, px(10.0 + notices_height(world))));
        let board = board_area(self.on_pointer).with(over.maybe(fault.or(self.card).or_else(|| banner(world))));
        let left = column().grow().with(head).with(board).with(self.strip.fill(palette::BACKGROUND));
        let arrows = if world.resource::<Pointing>().by_keys { "arrows-look" } else { self.arrows };
        column()
            .with(
                row()
                    .grow()
                    .stretch()
                    .style(|node| node.min_height = px(0))
                    .with(left)
                    .with(panel::view(world, self.panel)),
            )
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
    *pointing = Pointing { cell: by_keys.then(|| session.game().position()), by_keys, mouse: None };
    pointing.change_floor(draft.floor(session.game().floor()), draft.floor(session.shown_floor()));
}

fn view_floor(In(floor): In<usize>, mut session: ResMut<Session>, mut pointing: ResMut<Pointing>) {
    let draft = session.level().draft();
    pointing.change_floor(draft.floor(session.shown_floor()), draft.floor(floor));
    session.view_floor(floor);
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
    let widen = |mut planning: ResMut<Planning>| (planning.is_wide, planning.kind) = (!planning.is_wide, None);
    offers.extend(session.game().hero().map(|_| Offer::new(Command::Table, widen)));
    if world.resource::<Planning>().is_wide && session.game().hero().is_some() {
        let count = world.resource::<Planning>().kinds.len() as isize;
        let scroll = |command, rows: isize| {
            let scroll = move |mut it: ResMut<Planning>| it.scrolled[0] = (it.scrolled[0] + rows).clamp(0, count);
            Offer::new(command, scroll).not_in_menu()
        };
        offers.extend([scroll(Command::PageBack, -5), scroll(Command::PageOn, 5)]);
    }
    offers.extend(notes_offer(session).into_iter().chain(zoom_offers()));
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
    let Some(source) = world.resource::<Session>().source() else {
        return vec![Offer::new(Command::Edit, Navigate::BackToEditor(None)).called("back-to-editor").in_bar()];
    };

    let (campaign, run, session) =
        (world.resource::<Campaign>(), world.resource::<EndlessRun>(), world.resource::<Session>());
    let [previous, next] = campaign.neighbours(source).map(|level| level.map(|it| it.opener(Purpose::Current)));
    let next = match source.recipe {
        _ if run.is_at(session.key()) => Some((give_up_run.into_action(), "run-give-up")),
        _ if run.includes(session.key()) => Some((play_run.into_action(), "do-next")),
        _ if campaign.is_finale(source) && session.game().winning_score().is_some() => {
            Some((Navigate::Ending.into_action(), "to-ending"))
        }
        Some(recipe) => Some((next_endless(recipe), "do-next")),
        None => next.map(|next| (next, "do-next")),
    };
    let next = next.map(|(action, id)| Offer::new(Command::Next, action).called(id));
    let edit = Offer::new(Command::Edit, source.opener(Purpose::Edit));
    next.into_iter().chain(previous.map(|it| Offer::new(Command::Previous, it))).chain([edit]).collect()
}
