//! A monster's sprite and tint, or a picture of its own.

use bevy::prelude::*;

use super::{fields::refusal_line, picture_import};
use crate::{
    app::{
        assets::Locale,
        screens::editor::{
            state::Editor,
            widgets::{SMALL_ICON, square_button},
        },
        ui::{Element, button, caption, chosen, column, field, icon, row},
    },
    art::{SpriteId, look_of, tint_colour},
    level::{Appearance, Cause, Look, Monster, Tint},
    words::{HasWords, sentence_id},
};

const CHOICE_BUTTON: f32 = 22.0;
const TINT_SWATCH: f32 = 12.0;
const PICTURE_FIELD: &str = "picture";

pub fn view(world: &World, monster: &Monster) -> Element {
    let looks = Look::ALL.map(|look| look_button(look, monster));
    let tints = row()
        .gap(2.0)
        .with(tint_button(world, None, monster))
        .with_all(Tint::ALL.map(|tint| tint_button(world, Some(tint), monster)));
    column()
        .gap(5.0)
        .with(row().gap(2.0).wrap().with_all(looks))
        .with(caption(say!(world, "tint")))
        .with(tints)
        .with(caption(say!(world, "own-picture")))
        .with(picture_field(world, monster))
}

fn look_button(look: Look, monster: &Monster) -> Element {
    let pick = move |mut editor: Editor| {
        editor.change_monster("look", |monster| {
            monster.look = Some(Appearance::Sprite(look));
        });
    };
    let button = square_button(CHOICE_BUTTON).with(icon(SpriteId::look(look), SMALL_ICON));
    chosen(button, look == look_of(monster)).on_press(pick)
}

fn tint_button(world: &World, tint: Option<Tint>, monster: &Monster) -> Element {
    let pick =
        move |mut editor: Editor| editor.change_monster("tint", |monster| monster.tint = tint);
    let (face, id) = match tint {
        Some(tint) => (tint_swatch(tint), sentence_id("tint", tint)),
        None => (icon("cross", SMALL_ICON), "tint-none".to_owned()),
    };
    let button = square_button(CHOICE_BUTTON).with(face);
    chosen(button, tint == monster.tint)
        .tip(say!(world, id))
        .on_press(pick)
}

fn tint_swatch(tint: Tint) -> Element {
    let [red, green, blue] = tint_colour(tint);
    row()
        .width(TINT_SWATCH)
        .height(TINT_SWATCH)
        .round(3.0)
        .fill(Color::srgb_u8(red, green, blue))
}

fn picture_field(world: &World, monster: &Monster) -> Element {
    let label = say!(world, "field-picture");
    let path = monster.picture().map_or("", |path| path);
    let input = field(label.clone(), path, set_picture).grow().tip(label);
    let choose = button(say!(world, "choose-picture"), picture_import::pick);
    column()
        .rigid()
        .gap(2.0)
        .with(row().gap(6.0).with(input).with(choose.pad(8.0, 4.0)))
        .maybe(refusal_line(world, PICTURE_FIELD))
}

/// With no path, the monster's sprite follows its name and numbers again.
fn set_picture(In(typed): In<String>, mut editor: Editor, locale: Res<Locale>) {
    let look = match typed.trim() {
        "" => None,
        path => Some(Appearance::Picture(path.into())),
    };
    if look.as_ref().is_none_or(Appearance::is_sound) {
        editor.change_monster(PICTURE_FIELD, |monster| monster.look = look);
    } else {
        let cause = Cause::PictureOutside { path: typed };
        editor.refuse(PICTURE_FIELD, cause.message(locale.words()));
    }
}
