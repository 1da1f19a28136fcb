//! The level list.

mod groups;
mod list;
mod view;

use bevy::prelude::*;
use list::{List, add_own_levels, apply_filter, confirm_imported, list_levels, paint_thumbnails};
use view::view;

use crate::app::{
    library::{Progress, export_solutions, import_solutions, open_file, pick_levels},
    platform::Store,
    settings::Command,
    state::{Navigate, Phase, Screen},
    ui::{AddScreen, IntoAction, IntoHandler, Offer, Ui, type_in_first_field},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<List>()
        .add_screen(Screen::Levels, view, offers);
    app.add_systems(OnEnter(Screen::Levels), list_levels);
    app.add_systems(
        Update,
        (
            add_own_levels,
            confirm_imported,
            apply_filter,
            paint_thumbnails,
        )
            .chain()
            .in_set(Phase::Advance)
            .run_if(in_state(Screen::Levels)),
    );
    app.add_systems(OnExit(Screen::Levels), |mut list: ResMut<List>| {
        *list = List::default();
    });
}

fn go_to_number(mut ui: Ui) {
    ui.prompt("prompt-level", String::new(), |world, typed| {
        let count = world.resource::<List>().items().len();
        let number = typed
            .parse()
            .ok()
            .filter(|number| (1..=count).contains(number));
        let number: usize =
            number.ok_or_else(|| say!(world, "level-out-of-range", count = count))?;
        let go = move |mut list: ResMut<List>| {
            list.item = number - 1;
            list.search = String::new();
            list.only_unsolved = false;
            list.wants_focus = true;
        };
        Ok(go.into_action())
    });
}

fn offers(_: &World) -> Vec<Offer> {
    let export =
        |list: Res<List>, mut progress: ResMut<Progress>, store: Res<Store>, mut ui: Ui| {
            progress.refresh_all(&store);
            if let Some(group) = list.groups.get(list.group) {
                let sources: Vec<_> = group.items.iter().map(|item| &item.source).collect();
                export_solutions(group.name(&ui), &sources, &progress, &mut ui);
            }
        };
    vec![
        Offer::new(Command::Search, |mut commands: Commands| {
            commands.queue(type_in_first_field);
        })
        .in_bar(),
        Offer::new(Command::GoTo, go_to_number)
            .called("prompt-level")
            .in_bar(),
        Offer::new(Command::Unsolved, |mut list: ResMut<List>| {
            list.only_unsolved ^= true;
        })
        .in_bar(),
        Offer::new(Command::Export, export),
        Offer::new(
            Command::Import,
            pick_levels(import_solutions.into_handler()),
        )
        .called("import-solutions"),
        Offer::new(Command::Open, open_file).in_bar(),
        Offer::new(Command::Menu, Navigate::Title)
            .called("to-title")
            .in_bar(),
    ]
}
