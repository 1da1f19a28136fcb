//! The settings dialog.

use bevy::prelude::*;

use super::help::{Topic, open_help};
use crate::{
    app::{
        assets::{PlaySound, skins_folder},
        library::{export_progress, import_progress},
        platform::{IN_BROWSER, Persistent, Store, files},
        settings::{Language, Settings, is_full_screen, toggle_full_screen},
        ui::{
            Action, Element, IntoAction, IntoHandler, Ui, button, chosen, frame, palette, row,
            shortened, text, tool,
        },
    },
    words::sentence_id,
};

const VOLUMES: [u32; 11] = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100];
const SPEEDS: [u32; 6] = [50, 75, 100, 150, 200, 400];
const SCALES: [u32; 6] = [75, 100, 125, 150, 175, 200];

type Field<T> = fn(&mut Settings) -> &mut T;

pub fn open_settings(store: Res<Store>, mut ui: Ui) {
    // The empty name is the game's own skin.
    let mut skins = vec![String::new()];
    skins.extend(files::pictures_in(&skins_folder(&store)));
    ui.open_dialog(move |world| view(world, &skins));
}

fn view(world: &World, skins: &[String]) -> Element {
    let line = |id: &str, control: Element| {
        row()
            .with(text(say!(world, id)).grow())
            .with(control.width(220.0))
    };
    let languages = [Language::English, Language::Korean]
        .map(|language| (sentence_id("language", language), language));
    let keys = button(say!(world, "change-keys"), open_help(Topic::Keys)).grow();
    let transfers = [
        button(say!(world, "export-progress"), export_progress).grow(),
        button(say!(world, "import-progress"), import_progress).grow(),
    ];
    frame(world, say!(world, "settings"), 520.0)
        .gap(7.0)
        .with(line(
            "set-volume",
            stepper(world, |settings| &mut settings.volume, &VOLUMES),
        ))
        .with(line(
            "set-speed",
            stepper(world, |settings| &mut settings.animation_speed, &SPEEDS),
        ))
        .with(line(
            "set-reduced-motion",
            switch(world, |settings| &mut settings.reduced_motion),
        ))
        .with(line(
            "set-scale",
            stepper(world, |settings| &mut settings.interface_scale, &SCALES),
        ))
        .maybe(full_screen_switch(world).map(|switch| line("do-full-screen", switch)))
        .with(line(
            "do-light",
            switch(world, |settings| &mut settings.light),
        ))
        .with(line(
            "set-gathers",
            switch(world, |settings| &mut settings.gathers),
        ))
        .with(line(
            "set-language",
            choice(world, |settings| &mut settings.language, languages),
        ))
        // A browser has no folder to put skins in.
        .maybe((!IN_BROWSER).then(|| line("set-skin", row().with(skin_button(world, skins)))))
        .with(line("topic-keys", row().with(keys)))
        .with(line("set-progress", row().gap(4.0).with_all(transfers)))
        .with(
            text(say!(world, "set-scale.help"))
                .small()
                .colour(palette::FAINT),
        )
}

/// Each press takes the next of `skins`.
fn skin_button(world: &World, skins: &[String]) -> Element {
    let worn = &world.resource::<Settings>().skin;
    let next = skins
        .iter()
        .position(|skin| skin == worn)
        .map_or(0, |at| (at + 1) % skins.len());
    let label = if worn.is_empty() {
        say!(world, "own-skin")
    } else {
        shortened(worn.clone(), 22)
    };
    let folder = skins_folder(world.resource()).display().to_string();
    button(label, wear.into_handler().with(skins[next].clone()))
        .grow()
        .tip(say!(world, "set-skin.help", folder = folder))
}

fn wear(In(skin): In<String>, mut settings: Persistent<Settings>) {
    settings.change(move |settings| settings.skin.clone_from(&skin));
}

fn switch(world: &World, field: Field<bool>) -> Element {
    choice(
        world,
        field,
        [("off".to_owned(), false), ("on".to_owned(), true)],
    )
}

fn full_screen_switch(world: &World) -> Option<Element> {
    let is_on = is_full_screen(world.resource())?;
    let option = |(id, turns_on): (&str, bool)| {
        let action = if turns_on == is_on {
            Action::nothing()
        } else {
            toggle_full_screen.into_action()
        };
        chosen(button(say!(world, id), action).grow(), turns_on == is_on)
    };
    let options = [("off", false), ("on", true)].map(option);
    Some(row().gap(4.0).with_all(options))
}

fn value_of<T: Copy>(world: &World, field: Field<T>) -> T {
    *field(&mut world.resource::<Settings>().clone())
}

fn set<T: Copy + Send + Sync + 'static>(field: Field<T>, value: T) -> Action {
    let set = move |mut settings: Persistent<Settings>, mut sounds: MessageWriter<PlaySound>| {
        settings.change(move |settings| *field(settings) = value);
        sounds.write(PlaySound("loot"));
    };
    set.into_action()
}

fn choice<T: Copy + PartialEq + Send + Sync + 'static>(
    world: &World,
    field: Field<T>,
    options: [(String, T); 2],
) -> Element {
    let option = |(id, value): (String, T)| {
        chosen(
            button(say!(world, id), set(field, value)).grow(),
            value == value_of(world, field),
        )
    };
    row().gap(4.0).with_all(options.map(option))
}

fn stepper(world: &World, field: Field<u32>, steps: &[u32]) -> Element {
    let value = value_of(world, field);
    let less = steps
        .iter()
        .copied()
        .rfind(|&step| step < value)
        .unwrap_or(value);
    let more = steps
        .iter()
        .copied()
        .find(|&step| step > value)
        .unwrap_or(value);
    row()
        .gap(4.0)
        .with(tool("minus", say!(world, "less"), set(field, less)).first(true))
        .with(row().grow().centre().with(text(format!("{value}%"))))
        .with(tool("plus", say!(world, "more"), set(field, more)))
}
