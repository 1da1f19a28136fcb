//! The frame round a game, and the offers that playing and watching share.

use bevy::prelude::*;

use super::{
    about::notes_offer,
    feedback::motion::Motion,
    head,
    pasting::type_moves,
    planning::Planning,
    session::Session,
    sharing,
    side_panel::{
        frame::{self, PanelParts},
        phone, sorting, table,
    },
    sokoban_view, what_if,
};
use crate::{
    app::{
        board::{BoardCursor, Pointing, board_area, floor_offers, zoom_offers},
        library::{Campaign, EndlessRun, LevelRef},
        menus::{give_up_run, next_endless, open_menu, play_run},
        settings::Command,
        state::{Navigate, Purpose},
        ui::{
            Action, Element, FingerUse, IntoHandler, Offer, PointerEvent, Shape, chip, column,
            fitting, key_bar, palette, row, shape,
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
    /// How the game has ended. It takes the side panel's place.
    pub result: Option<Element>,
    /// Between the board and the keys.
    pub strip: Element,
    /// The id of what the arrow keys do.
    pub arrows: &'static str,
}

impl GameLayout<'_> {
    pub fn view(mut self, world: &World) -> Element {
        if world.resource::<Planning>().imagined.is_some() {
            self.on_pointer = what_if::sign::only_point.into_handler();
            self.strip = what_if::sign::view(world);
            self.arrows = "arrows-what-if";
        }
        let board = board_area(self.on_pointer).finger(FingerUse::Swipes);
        let fault = world.resource::<Session>().fault().map(|fault| {
            row()
                .rigid()
                .centre()
                .pad(10.0, 4.0)
                .fill(palette::BACKGROUND)
                .with(fault.view(world, 2).width(fitting(world, 600.0)))
        });
        let is_narrow = self.panel.sheet.is_some() || world.resource::<Planning>().is_wide;
        let left = column()
            .grow()
            .with(head::view(world, banner(world).or(self.status), is_narrow))
            .maybe(fault)
            .with(board)
            .with(self.strip.fill(palette::BACKGROUND));
        let panel = match shape(world) {
            Shape::Wide => frame::view(world, self.panel, self.result),
            Shape::Upright | Shape::Sideways => phone::panel(world, self.panel, self.result),
        };
        let page = match shape(world) {
            Shape::Upright => column(),
            Shape::Sideways => row().stretch(),
            Shape::Wide => {
                let body = row().grow().stretch().style(|node| node.min_height = px(0));
                let arrows = if world.resource::<Pointing>().by_keys {
                    "arrows-look"
                } else {
                    self.arrows
                };
                return column()
                    .with(body.with(left).with(panel))
                    .with(key_bar(world, Some(arrows)));
            }
        };
        page.with(left).with(panel).with(phone::thumb_bar(world))
    }
}

/// For a moment, beside the title. The floor's label names a new floor.
fn banner(world: &World) -> Option<Element> {
    let (sprite, words) = match world.resource::<Motion>().banner?.news {
        Happening::Levelled(_) => {
            let level = world.resource::<Session>().game().hero()?.level;
            ("star", say!(world, "banner-level", level = level))
        }
        _ => ("reincarnation", say!(world, "banner-revived")),
    };
    Some(chip(sprite, words, palette::GOLD))
}

/// The arrow keys: they move the cursor while looking, and otherwise do `usual`.
pub fn move_offers<M>(world: &World, usual: impl IntoHandler<Dir, M>) -> [Offer; 4] {
    let nudge = |In(dir), mut cursor: BoardCursor| cursor.nudge(dir);
    let run = if world.resource::<Pointing>().by_keys {
        nudge.into_handler()
    } else {
        usual.into_handler()
    };
    Command::MOVES.map(|(command, dir)| Offer::new(command, run.with(dir)).not_in_menu())
}

fn toggle_look(mut pointing: ResMut<Pointing>, session: Res<Session>) {
    let by_keys = !pointing.by_keys;
    let draft = session.level().draft();
    *pointing = Pointing {
        cell: by_keys.then(|| session.game().position()),
        by_keys,
        mouse: None,
    };
    pointing.change_floor(
        draft.floor(session.game().floor()),
        draft.floor(session.shown_floor()),
    );
}

pub fn view_floor(
    In(floor): In<usize>,
    mut session: ResMut<Session>,
    mut pointing: ResMut<Pointing>,
) {
    let draft = session.level().draft();
    pointing.change_floor(draft.floor(session.shown_floor()), draft.floor(floor));
    session.view_floor(floor);
}

pub fn game_offers(world: &World) -> Vec<Offer> {
    let mut offers = vec![Offer::new(Command::TypeMoves, type_moves)];
    offers.extend(sharing::offers());
    offers.extend(sokoban_view::offers(world));
    offers.extend(what_if::controls::offer(world));
    let session = world.resource::<Session>();
    offers.extend(floor_offers(
        session.shown_floor(),
        session.level().draft().floor_count(),
        view_floor.into_handler(),
    ));
    let widen = |mut planning: ResMut<Planning>| {
        planning.is_wide = !planning.is_wide;
        planning.kind = None;
    };
    let has_table = session.game().hero().is_some();
    let is_table_wide = has_table && world.resource::<Planning>().is_wide;
    if has_table {
        offers.push(Offer {
            closes_panel: is_table_wide,
            ..Offer::new(Command::Table, widen)
        });
        offers.push(sorting::offer());
    }
    if is_table_wide {
        let count = table::row_count(world) as isize;
        let scroll = |command, rows: isize| {
            let scroll = move |mut it: ResMut<Planning>| {
                it.table_scroll = (it.table_scroll + rows).clamp(0, count);
            };
            Offer::new(command, scroll).not_in_menu()
        };
        offers.extend([scroll(Command::PageBack, -5), scroll(Command::PageOn, 5)]);
    }
    offers.extend(notes_offer(session).into_iter().chain(zoom_offers()));
    if world.resource::<Pointing>().by_keys {
        offers.push(
            Offer::new(Command::Look, toggle_look)
                .called("stop-looking")
                .in_bar(),
        );
        offers.push(Offer::new(Command::Menu, toggle_look).not_in_menu());
    } else {
        offers.insert(0, Offer::new(Command::Look, toggle_look));
        // On a phone the menu's button must stay what it says.
        if is_table_wide && shape(world) == Shape::Wide {
            offers.push(Offer::new(Command::Menu, widen).not_in_menu());
        }
        offers.push(Offer::new(Command::Menu, open_menu).not_in_menu().in_bar());
    }
    offers
}

/// The ways to another level, or back to the editor from a playtest.
pub fn leave_offers(world: &World) -> Vec<Offer> {
    let Some(source) = world.resource::<Session>().source() else {
        return vec![
            Offer::new(Command::Edit, Navigate::BackToEditor { win: None })
                .called("back-to-editor")
                .in_bar(),
        ];
    };
    let mut offers = Vec::new();
    offers.extend(next_offer(world, source));
    if let Some(previous) = world.resource::<Campaign>().neighbours(source).previous {
        offers.push(Offer::new(
            Command::Previous,
            previous.opener(Purpose::Current),
        ));
    }
    offers.push(Offer::new(Command::Edit, source.opener(Purpose::Edit)));
    offers
}

fn next_offer(world: &World, source: &LevelRef) -> Option<Offer> {
    let campaign = world.resource::<Campaign>();
    let run = world.resource::<EndlessRun>();
    let session = world.resource::<Session>();
    Some(if run.is_at(session.key()) {
        Offer::new(Command::Next, give_up_run).called("run-give-up")
    } else if run.includes(session.key()) {
        Offer::new(Command::Next, play_run)
    } else if campaign.is_finale(source) && session.game().winning_score().is_some() {
        Offer::new(Command::Next, Navigate::Ending).called("to-ending")
    } else if let Some(recipe) = source.recipe {
        Offer::new(Command::Next, next_endless(recipe))
    } else {
        Offer::new(
            Command::Next,
            campaign.next(source)?.opener(Purpose::Current),
        )
    })
}
