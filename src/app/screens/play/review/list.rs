//! What the two lists have in common: their parts, their keys and their words.

use bevy::prelude::*;

use crate::{
    advice::Narrator,
    app::{
        board::BoardCursor,
        game::{Session, game_offers},
        menus::open_menu,
        settings::Command,
        ui::{
            Action, Element, Interface, IntoAction, Offer, PointerEvent, Shape, blank_button,
            column, is_touched, offer_button, offer_for, palette, row, shape, text, tool,
        },
    },
    words::HasWords,
};

/// The height of a row with its figures but no words, and of the gap after it.
pub const BARE_ROW: f32 = 38.0;
const LINE_HEIGHT: f32 = 16.0;
const BYTES_IN_A_LINE: usize = 31;

/// Lends `tell` the words for the open level's things.
pub fn narrate<T>(world: &World, tell: impl FnOnce(&Narrator) -> T) -> T {
    let session = world.resource::<Session>();
    tell(&Narrator {
        words: world.words(),
        level: session.level(),
        monster_name: &|cell| session.name_at(world, cell),
    })
}

pub fn title(words: String) -> Element {
    text(words).size(16.0).bold().colour(palette::GOLD)
}

/// A list's title, and the way out.
pub fn head<M>(world: &World, title: Element, close: impl IntoAction<M>) -> Element {
    row()
        .rigid()
        .gap(6.0)
        .with(title.grow())
        .with(tool("cross", say!(world, "close"), close))
}

/// An estimate for words in a row of the wide layout, which errs on the high side.
pub fn height_of(words: &str) -> f32 {
    words.len().div_ceil(BYTES_IN_A_LINE) as f32 * LINE_HEIGHT
}

/// The height that is left for rows beside the panel's `other_parts`. None on a phone, whose panel
/// takes its room from the board.
pub fn room(world: &World, other_parts: f32) -> Option<f32> {
    let height = world.resource::<Interface>().size.y;
    (shape(world) == Shape::Wide).then_some(height - other_parts)
}

/// A row with nothing in it yet. A press selects it.
pub fn blank_row<M>(is_selected: bool, select: impl IntoAction<M>) -> Element {
    let row = blank_button()
        .gap(2.0)
        .pad(8.0, 5.0)
        .stretch()
        .on_press(select);
    let row = row.style(|node| node.flex_direction = FlexDirection::Column);
    if is_selected {
        row.edge(palette::GOLD)
    } else {
        row.fill(palette::PANEL)
    }
}

pub fn remark(words: String) -> Element {
    text(words).small().rigid().colour(palette::SOFT)
}

/// For those of `commands` that are on offer.
pub fn buttons(world: &World, commands: &[Command]) -> Element {
    let offers = commands
        .iter()
        .filter_map(|&command| offer_for(world, command));
    let buttons = offers.map(|offer| offer_button(world, offer));
    row().rigid().gap(4.0).wrap().with_all(buttons)
}

pub fn body() -> Element {
    column().gap(6.0)
}

/// Up and down go to the row before and after. The board can still be looked over.
pub fn usual_offers(world: &World, step: Action<isize>, close: Action) -> Vec<Offer> {
    let mut offers = vec![
        Offer::new(Command::Up, step.with(-1)).not_in_menu(),
        Offer::new(Command::Down, step.with(1)).not_in_menu(),
    ];
    // On a phone the menu's button must stay what it says.
    if is_touched(world) {
        offers.push(Offer::new(Command::Menu, open_menu).not_in_menu().in_bar());
    }
    offers.push(Offer {
        in_bar: !is_touched(world),
        in_menu: !is_touched(world),
        closes_panel: true,
        ..Offer::new(Command::Menu, close).called("close")
    });
    let is_for_looking = |offer: &Offer| {
        use Command::*;
        matches!(
            offer.command,
            FloorDown | FloorUp | ZoomIn | ZoomOut | ZoomFit
        )
    };
    offers.extend(game_offers(world).into_iter().filter(is_for_looking));
    offers
}

pub fn only_point(In(pointer): In<PointerEvent>, mut cursor: BoardCursor) {
    cursor.follow(pointer);
}
