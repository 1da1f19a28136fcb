//! The name and the theme of the floor on show.

use bevy::prelude::*;

use super::level_tab::theme_button;
use crate::{
    app::{
        screens::editor::{
            document::{Document, history::UndoGroup},
            state::{Editor, panels::Panels},
            widgets::tick,
        },
        ui::{Element, IntoHandler, caption, column, field, palette, row, text},
    },
    art::theme_of,
    level::{Draft, FloorInfo, Theme},
};

pub fn view(world: &World) -> Element {
    let draft = world.resource::<Document>().draft();
    let index = world.resource::<Panels>().floor_in(draft);
    let floor = draft.info.floor(index);
    let heading = text(say!(world, "floor-number", floor = index + 1));
    let themes = Theme::ALL.map(|theme| {
        let pick = set_theme.into_handler().with(Some(theme));
        theme_button(world, theme, floor.theme == Some(theme)).on_press(pick)
    });
    column()
        .gap(6.0)
        .with(heading.bold().colour(palette::GOLD))
        .with(caption(say!(world, "field-name")))
        .with(field(say!(world, "field-floor-name"), &floor.name, rename))
        .with(caption(say!(world, "theme")))
        .with(row().gap(3.0).rigid().with_all(themes))
        .with(follow_level_tick(world, draft, &floor))
}

/// Unticking it gives the floor the level's theme as its own, so nothing looks different yet.
fn follow_level_tick(world: &World, draft: &Draft, floor: &FloorInfo) -> Element {
    let follows_level = floor.theme.is_none();
    let toggled = follows_level.then(|| theme_of(draft));
    let toggle = set_theme.into_handler().with(toggled);
    tick(world, "theme-of-level", follows_level, toggle)
}

fn rename(In(typed): In<String>, mut editor: Editor) {
    editor.change_floor_info(Some("floor-name"), |floor| floor.name = typed);
}

fn set_theme(In(theme): In<Option<Theme>>, mut editor: Editor) {
    editor.change_floor_info(None, |floor| floor.theme = theme);
}

impl Editor<'_> {
    /// Changes in a row from the same `field` of one floor are undone together.
    fn change_floor_info(
        &mut self,
        field: Option<&'static str>,
        change: impl FnOnce(&mut FloorInfo),
    ) {
        self.cancel_gesture();
        let index = self.panels.floor_in(self.draft());
        let first = Some(self.floor().corner);
        let group = field.map(|field| UndoGroup::Placed { field, first });
        self.document.history.edit(group, |draft| {
            let mut floor = draft.info.floor(index);
            change(&mut floor);
            draft.info.set_floor(index, floor);
        });
    }
}
