//! The sizes and the small controls that the editor's pages share.

use bevy::prelude::*;

use crate::{
    app::{
        assets::Swatches,
        settings::Command,
        ui::{
            Element, IntoAction, blank_button, caption, chosen, column, icon, offer_tool, palette,
            picture, row, text,
        },
    },
    level::Theme,
    rules::Terrain,
};

pub const HEADING_TEXT: f32 = 14.0;
pub const NOTE_TEXT: f32 = 12.0;
/// The scales at which sprites are shown.
pub const SMALL_ICON: f32 = 1.0;
pub const LARGE_ICON: f32 = 2.0;
/// The side of a button that shows a tile or a thing.
pub const PAINT_BUTTON: f32 = 40.0;
const TICK_BOX: f32 = 22.0;

/// A button that shows a sprite and gives a command.
#[derive(Clone, Copy)]
pub struct CommandButton {
    pub command: Command,
    sprite: &'static str,
}

impl CommandButton {
    pub const fn new(command: Command, sprite: &'static str) -> Self {
        Self { command, sprite }
    }

    pub fn view(self, world: &World) -> Element {
        offer_tool(world, self.command, self.sprite)
    }
}

/// A panel to the left or the right of the board.
pub fn board_panel(width: f32) -> Element {
    column()
        .width(width)
        .pad(12.0, 10.0)
        .fill(palette::PANEL)
        .clip()
        .solid()
        .framed("frame_panel")
}

/// The side panel of the overview or of the Balance page.
pub fn page_panel(width: f32) -> Element {
    column()
        .width(width)
        .pad(14.0, 12.0)
        .fill(palette::PANEL)
        .clip()
        .framed("frame_panel")
}

pub fn square_button(side: f32) -> Element {
    blank_button()
        .width(side)
        .height(side)
        .pad(0.0, 0.0)
        .centre()
}

/// A button that fits in a line of small text.
pub fn inline_button(label: String, colour: Color) -> Element {
    let label = text(label).small().one_line().colour(colour);
    blank_button().pad(8.0, 1.0).with(label)
}

pub fn tab_button<M>(label: String, is_chosen: bool, show: impl IntoAction<M>) -> Element {
    let button = blank_button()
        .grow()
        .centre()
        .pad(2.0, 4.0)
        .with(text(label).small().one_line());
    chosen(button, is_chosen).on_press(show)
}

/// A tick box, labelled with the sentence `id`.
pub fn tick<M>(world: &World, id: &str, is_set: bool, toggle: impl IntoAction<M>) -> Element {
    let mark = is_set.then(|| icon("check", SMALL_ICON));
    let square = blank_button().pad(0.0, 0.0).centre().maybe(mark);
    let tick = chosen(square, is_set).tip(say!(world, id)).on_press(toggle);
    row()
        .gap(8.0)
        .rigid()
        .with(tick.width(TICK_BOX).height(TICK_BOX))
        .with(text(say!(world, id)).small())
}

/// A field under its caption, which is the sentence `id`.
pub fn captioned(world: &World, id: &str, input: Element) -> Element {
    column()
        .gap(2.0)
        .rigid()
        .with(caption(say!(world, id)))
        .with(input)
}

pub fn tile_swatch(world: &World, theme: Theme, terrain: Terrain, side: f32) -> Element {
    let image = world.resource::<Swatches>().of(theme, terrain);
    picture(image, Vec2::splat(side))
}
