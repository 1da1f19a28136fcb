//! The name and the theme of the floor on show.

use bevy::prelude::*;

use super::{
    document::Document,
    fields::tick,
    history::UndoGroup,
    level_tab::theme_button,
    tools::{Editor, Panels},
};
use crate::{
    app::ui::{Element, caption, column, field, palette, row, text},
    art::theme_of,
    level::{FloorInfo, Theme},
};

impl Editor<'_> {
    fn change_floor_info(
        &mut self,
        name: Option<&'static str>,
        change: impl FnOnce(&mut FloorInfo),
    ) {
        self.cancel_gesture();
        let index = self.panels.floor_in(self.draft());
        let corner = self.floor().corner;
        let group = name.map(|name| UndoGroup::Placed(name, Some(corner)));
        self.document.history.edit(group, |draft| {
            let mut floor = draft.info.floor(index);
            change(&mut floor);
            draft.info.set_floor(index, floor);
        });
    }
}

pub fn view(world: &World) -> Element {
    let draft = world.resource::<Document>().draft();
    let index = world.resource::<Panels>().floor_in(draft);
    let floor = draft.info.floor(index);
    let rename = |In(typed): In<String>, mut editor: Editor| {
        editor.change_floor_info(Some("floor-name"), |floor| floor.name = typed);
    };
    let set_theme = |theme: Option<Theme>| {
        move |mut editor: Editor| editor.change_floor_info(None, |floor| floor.theme = theme)
    };
    let themes = Theme::ALL.map(|theme| {
        theme_button(world, theme, floor.theme == Some(theme)).on_press(set_theme(Some(theme)))
    });
    let toggled = floor.theme.is_none().then(|| theme_of(draft));
    column()
        .gap(6.0)
        .with(
            text(say!(world, "floor-number", floor = index + 1))
                .bold()
                .colour(palette::GOLD),
        )
        .with(caption(say!(world, "field-name")))
        .with(field(say!(world, "field-floor-name"), &floor.name, rename))
        .with(caption(say!(world, "theme")))
        .with(row().gap(3.0).rigid().with_all(themes))
        .with(tick(
            world,
            "theme-of-level",
            floor.theme.is_none(),
            set_theme(toggled),
        ))
}
