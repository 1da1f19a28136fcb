//! A monster in the inspector: how it fights on one page, and how it looks on another.

use bevy::prelude::*;

use super::{
    document::Document,
    fields::{number_field, refusal, tab_button, tick},
    picture,
    tools::{Editor, Panels},
};
use crate::{
    app::{
        assets::Locale,
        ui::{
            Element, blank_button, button, caption, chosen, column, field, icon, monster_icon,
            palette, row, text, tool,
        },
    },
    art::{SpriteId, look_of, tint_colour, trait_name, trait_text},
    level::{Appearance, Cause, Look, Monster, Occupant, Tint, limits},
    rules::{Fight, Foe, Trait},
    words::{HasWords, sentence_id},
};

pub fn view(world: &World, monster: &Monster) -> Element {
    let shows_looks = world.resource::<Panels>().shows_looks;
    let name = field(say!(world, "field-name"), &monster.name, rename)
        .grow()
        .tip(say!(world, "field-name"));
    let pages = [("page-fight", false), ("page-looks", true)].map(|(id, is_looks)| {
        let show = move |mut panels: ResMut<Panels>| panels.shows_looks = is_looks;
        tab_button(say!(world, id), is_looks == shows_looks, show).pad(2.0, 1.0)
    });
    column()
        .gap(3.0)
        .rigid()
        .with(
            row()
                .gap(8.0)
                .with(monster_icon(world, monster, 2.0))
                .with(name),
        )
        .maybe(refusal(world.resource(), "name"))
        .with(row().gap(3.0).with_all(pages))
        .maybe((!shows_looks).then(|| fight_page(world, &monster.foe)))
        .maybe(shows_looks.then(|| looks_page(world, monster)))
}

fn fight_page(world: &World, foe: &Foe) -> Element {
    let draft = world.resource::<Document>().draft();
    let value = |sprite: &str, limit, part: fn(&mut Foe) -> &mut u32| {
        let mut foe = *foe;
        number_field(sprite, *part(&mut foe), limit).of_thing(world, move |thing, value| {
            on_monster(|monster| *part(&mut monster.foe) = value)(thing);
        })
    };
    let [attack, defense, hp, exp] = limits::MONSTER_VALUES;
    // Under the classic rules it shows only so that it can be set to 0.
    let has_exp = draft.rules.has_levels() || foe.exp > 0;
    let toggle_boss = |mut editor: Editor| {
        editor.change_thing("boss", on_monster(|monster| monster.foe.boss ^= true));
    };
    let fight = Fight::new(&draft.first_hero(), foe);
    let cost = if !fight.can_hurt() {
        say!(world, "fight-unhurt", attack = foe.attack_needed())
    } else if fight.won() {
        say!(world, "costs-a-new-hero", cost = fight.cost())
    } else {
        say!(world, "kills-a-new-hero", cost = fight.cost())
    };
    let mut page = column()
        .gap(3.0)
        .with(value("weapon", attack, |foe| &mut foe.attack))
        .with(value("armor", defense, |foe| &mut foe.defense))
        .with(value("heart", hp, |foe| &mut foe.hp))
        .maybe(has_exp.then(|| value("star", exp, |foe| &mut foe.exp)))
        .with(value("gold", limits::MONSTER_GOLD, |foe| &mut foe.gold))
        .with(
            row()
                .gap(7.0)
                .with_all(Trait::ALL.map(|kind| trait_button(world, foe, kind))),
        );
    for kind in Trait::ALL {
        page = page.maybe(foe.traits.get(kind).and_then(|own| trait_field(world, own)));
    }
    page.with(tick(world, "field-boss", foe.boss, toggle_boss))
        .with(text(cost).small().colour(palette::FAINT))
}

fn trait_button(world: &World, foe: &Foe, kind: Trait) -> Element {
    let own = foe.traits.get(kind);
    let toggle = move |mut editor: Editor| {
        let change = on_monster(|Monster { foe, .. }| {
            let others = foe.traits.iter().filter(|&other| Some(other) != own);
            foe.traits = others.chain(own.is_none().then_some(kind)).collect();
        });
        editor.change_thing("traits", change);
    };
    let tip = format!(
        "{}: {}",
        trait_name(world, kind),
        trait_text(world, own.unwrap_or(kind))
    );
    chosen(tool(SpriteId::of_trait(kind), tip, toggle), own.is_some())
}

/// None for a trait without a number.
fn trait_field(world: &World, kind: Trait) -> Option<Element> {
    let (value, limit) = kind.value()?;
    let set = move |thing: &mut Occupant, number| {
        on_monster(|Monster { foe, .. }| foe.traits = foe.traits.with(kind.with_number(number)))(
            thing,
        );
    };
    Some(number_field(SpriteId::of_trait(kind), value, limit).of_thing(world, set))
}

fn looks_page(world: &World, monster: &Monster) -> Element {
    let tints = [None].into_iter().chain(Tint::ALL.map(Some));
    column()
        .gap(5.0)
        .with(
            row()
                .gap(2.0)
                .wrap()
                .with_all(Look::ALL.map(|look| look_button(look, monster))),
        )
        .with(caption(say!(world, "tint")))
        .with(
            row()
                .gap(2.0)
                .with_all(tints.map(|tint| tint_button(world, tint, monster))),
        )
        .with(caption(say!(world, "own-picture")))
        .with(picture_field(world, monster))
}

fn small_button() -> Element {
    blank_button()
        .width(22.0)
        .height(22.0)
        .pad(0.0, 0.0)
        .centre()
}

fn look_button(look: Look, monster: &Monster) -> Element {
    let pick = move |mut editor: Editor| {
        editor.change_thing(
            "look",
            on_monster(|monster| monster.look = Some(Appearance::Sprite(look))),
        );
    };
    let button = small_button().with(icon(SpriteId::look(look), 1.0));
    chosen(button, look == look_of(monster)).on_press(pick)
}

fn tint_button(world: &World, tint: Option<Tint>, monster: &Monster) -> Element {
    let pick = move |mut editor: Editor| {
        editor.change_thing("tint", on_monster(|monster| monster.tint = tint));
    };
    let (face, id) = match tint {
        Some(tint) => {
            let [red, green, blue] = tint_colour(tint);
            let swatch = row()
                .width(12.0)
                .height(12.0)
                .round(3.0)
                .fill(Color::srgb_u8(red, green, blue));
            (swatch, sentence_id("tint", tint))
        }
        None => (icon("cross", 1.0), "tint-none".to_owned()),
    };
    chosen(small_button().with(face), tint == monster.tint)
        .tip(say!(world, id))
        .on_press(pick)
}

fn picture_field(world: &World, monster: &Monster) -> Element {
    let typed = |In(typed): In<String>, mut editor: Editor, locale: Res<Locale>| {
        let look = Some(typed.trim())
            .filter(|path| !path.is_empty())
            .map(|path| Appearance::Picture(path.into()));
        if look.as_ref().is_none_or(Appearance::is_sound) {
            editor.change_thing("picture", on_monster(|monster| monster.look = look));
        } else {
            editor.refuse(
                "picture",
                Cause::PictureOutside { path: typed }.message(locale.words()),
            );
        }
    };
    let path = field(
        say!(world, "field-picture"),
        monster.picture().map_or("", |path| path),
        typed,
    );
    let line = row()
        .gap(6.0)
        .with(path.grow().tip(say!(world, "field-picture")))
        .with(button(say!(world, "choose-picture"), picture::pick).pad(8.0, 4.0));
    column()
        .rigid()
        .gap(2.0)
        .with(line)
        .maybe(refusal(world.resource(), "picture"))
}

fn rename(In(typed): In<String>, mut editor: Editor, locale: Res<Locale>) {
    match typed.replace(char::is_control, " ").trim() {
        "" => editor.refuse("name", Cause::BadName.message(locale.words())),
        name => editor.change_thing("name", on_monster(|monster| monster.name = name.into())),
    }
}

fn on_monster(change: impl FnOnce(&mut Monster)) -> impl FnOnce(&mut Occupant) {
    |thing| {
        if let Occupant::Monster(monster) = thing {
            change(monster);
        }
    }
}
