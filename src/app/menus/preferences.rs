//! The settings dialog.

use bevy::prelude::*;

use super::help::{Topic, open_help};
use crate::app::{
    assets::{PlaySound, id_of, skins_folder},
    platform::{Persistent, Store},
    settings::{Language, Settings},
    ui::{Action, Element, IntoAction, Ui, button, chosen, frame, palette, row, shortened, text, tool},
};

const VOLUMES: [u32; 11] = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100];
const SPEEDS: [u32; 6] = [50, 75, 100, 150, 200, 400];
const SCALES: [u32; 6] = [75, 100, 125, 150, 175, 200];

type Field<T> = fn(&mut Settings) -> &mut T;

pub fn open_settings(store: Res<Store>, mut ui: Ui) {
    let folder = skins_folder(&store);
    let skins: Vec<String> =
        [String::new()].into_iter().chain(crate::app::platform::files::pictures_in(&folder)).collect();
    ui.open_dialog(move |world| {
        let worn = &world.resource::<Settings>().skin;
        let next = skins[skins.iter().position(|skin| skin == worn).map_or(0, |at| (at + 1) % skins.len())].clone();
        let wear = move |mut settings: Persistent<Settings>| {
            let next = next.clone();
            settings.change(move |settings| settings.skin.clone_from(&next));
        };
        let skin = button(if worn.is_empty() { say!(world, "own-skin") } else { shortened(worn.clone(), 22) }, wear);
        let skin = skin.grow().tip(say!(world, "set-skin.help", folder = folder.display().to_string()));
        let languages = [Language::English, Language::Korean].map(|language| (id_of("language", language), language));
        let switch = |field: Field<bool>| choice(world, field, [("off".to_owned(), false), ("on".to_owned(), true)]);
        let keys = button(say!(world, "change-keys"), open_help(Topic::Keys)).grow();
        let lines = [
            ("set-volume", stepper(world, |settings| &mut settings.volume, &VOLUMES)),
            ("set-speed", stepper(world, |settings| &mut settings.animation_speed, &SPEEDS)),
            ("set-reduced-motion", switch(|settings| &mut settings.reduced_motion)),
            ("set-scale", stepper(world, |settings| &mut settings.interface_scale, &SCALES)),
            ("do-full-screen", switch(|settings| &mut settings.full_screen)),
            ("do-light", switch(|settings| &mut settings.light)),
            ("set-language", choice(world, |settings| &mut settings.language, languages)),
            ("set-skin", row().with(skin)),
            ("topic-keys", row().with(keys)),
        ];
        let line = |(id, control): (&str, Element)| row().with(text(say!(world, id)).grow()).with(control.width(220.0));
        frame(world, say!(world, "settings"), 520.0)
            .with_all(lines.map(line))
            .with(text(say!(world, "set-scale.help")).small().colour(palette::FAINT))
    });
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
        chosen(button(say!(world, id), set(field, value)).grow(), value == value_of(world, field))
    };
    row().gap(4.0).with_all(options.map(option))
}

fn stepper(world: &World, field: Field<u32>, steps: &[u32]) -> Element {
    let value = value_of(world, field);
    let less = steps.iter().copied().rfind(|&step| step < value).unwrap_or(value);
    let more = steps.iter().copied().find(|&step| step > value).unwrap_or(value);
    (row().gap(4.0))
        .with(tool("minus", say!(world, "less"), set(field, less)).first(true))
        .with(row().grow().centre().with(text(format!("{value}%"))))
        .with(tool("plus", say!(world, "more"), set(field, more)))
}
