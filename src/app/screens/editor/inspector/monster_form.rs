//! A monster in the inspector: its name, and how it fights. Its looks have a page of their own.

use bevy::prelude::*;

use super::{
    fields::{number_field, refusal_line},
    monster_looks,
};
use crate::{
    app::{
        assets::Locale,
        screens::editor::{
            document::Document,
            state::{
                Editor,
                panels::{MonsterPage, Panels},
            },
            widgets::{LARGE_ICON, tab_button, tick},
        },
        ui::{Element, chosen, column, field, monster_icon, palette, row, text, tool},
    },
    art::{SpriteId, trait_name, trait_text},
    level::{Cause, Monster, limits},
    rules::{Fight, Foe, Trait},
    words::HasWords,
};

const NAME_FIELD: &str = "name";

pub fn view(world: &World, monster: &Monster) -> Element {
    let shown = world.resource::<Panels>().monster_page;
    let pages = row()
        .gap(3.0)
        .with(page_button(world, MonsterPage::Fight, "page-fight"))
        .with(page_button(world, MonsterPage::Looks, "page-looks"));
    column()
        .gap(3.0)
        .rigid()
        .with(name_row(world, monster))
        .maybe(refusal_line(world, NAME_FIELD))
        .with(pages)
        .maybe((shown == MonsterPage::Fight).then(|| fight_page(world, &monster.foe)))
        .maybe((shown == MonsterPage::Looks).then(|| monster_looks::view(world, monster)))
}

fn name_row(world: &World, monster: &Monster) -> Element {
    let label = say!(world, "field-name");
    let name = field(label.clone(), &monster.name, rename)
        .grow()
        .tip(label);
    row()
        .gap(8.0)
        .with(monster_icon(world, monster, LARGE_ICON))
        .with(name)
}

fn rename(In(typed): In<String>, mut editor: Editor, locale: Res<Locale>) {
    match typed.replace(char::is_control, " ").trim() {
        "" => editor.refuse(NAME_FIELD, Cause::BadName.message(locale.words())),
        name => editor.change_monster(NAME_FIELD, |monster| monster.name = name.into()),
    }
}

fn page_button(world: &World, page: MonsterPage, id: &str) -> Element {
    let is_shown = page == world.resource::<Panels>().monster_page;
    let show = move |mut panels: ResMut<Panels>| panels.monster_page = page;
    tab_button(say!(world, id), is_shown, show).pad(2.0, 1.0)
}

fn fight_page(world: &World, foe: &Foe) -> Element {
    let trait_buttons = Trait::ALL.map(|kind| trait_button(world, foe, kind));
    let mut page = value_fields(world, foe).with(row().gap(7.0).with_all(trait_buttons));
    for kind in Trait::ALL {
        page = page.maybe(trait_field(world, foe, kind));
    }
    page.with(tick(world, "field-boss", foe.boss, toggle_boss))
        .with(text(forecast(world, foe)).small().colour(palette::FAINT))
}

fn value_fields(world: &World, foe: &Foe) -> Element {
    let value = |sprite: &str, limit, part: fn(&mut Foe) -> &mut u32| {
        let mut foe = *foe;
        number_field(sprite, *part(&mut foe), limit).of_monster(world, move |monster, value| {
            *part(&mut monster.foe) = value;
        })
    };
    let [attack, defense, hp, exp] = limits::MONSTER_VALUES;
    // Under the classic rules it shows only so that it can be set to 0.
    let has_exp = world.resource::<Document>().draft().rules.has_levels() || foe.exp > 0;
    column()
        .gap(3.0)
        .with(value("weapon", attack, |foe| &mut foe.attack))
        .with(value("armor", defense, |foe| &mut foe.defense))
        .with(value("heart", hp, |foe| &mut foe.hp))
        .maybe(has_exp.then(|| value("star", exp, |foe| &mut foe.exp)))
        .with(value("gold", limits::MONSTER_GOLD, |foe| &mut foe.gold))
}

fn trait_button(world: &World, foe: &Foe, kind: Trait) -> Element {
    let toggle = move |mut editor: Editor| {
        editor.change_monster("traits", |monster| monster.foe.traits.toggle(kind));
    };
    let own = foe.traits.get(kind);
    let name = trait_name(world, kind);
    let effect = trait_text(world, own.unwrap_or(kind));
    let button = tool(
        SpriteId::of_trait(kind),
        format!("{name}: {effect}"),
        toggle,
    );
    chosen(button, own.is_some())
}

/// None if the monster lacks the trait, or the trait has no number.
fn trait_field(world: &World, foe: &Foe, kind: Trait) -> Option<Element> {
    let own = foe.traits.get(kind)?;
    let (value, limit) = own.value()?;
    let set = move |monster: &mut Monster, number| {
        monster.foe.traits = monster.foe.traits.with(own.with_number(number));
    };
    Some(number_field(SpriteId::of_trait(own), value, limit).of_monster(world, set))
}

fn toggle_boss(mut editor: Editor) {
    editor.change_monster("boss", |monster| monster.foe.boss = !monster.foe.boss);
}

/// What the fight would cost the hero at the start of the level.
fn forecast(world: &World, foe: &Foe) -> String {
    let hero = world.resource::<Document>().draft().first_hero();
    let fight = Fight::new(&hero, foe);
    if !fight.can_hurt() {
        say!(world, "fight-unhurt", attack = foe.attack_needed())
    } else if fight.won() {
        say!(world, "costs-a-new-hero", cost = fight.cost())
    } else {
        say!(world, "kills-a-new-hero", cost = fight.cost())
    }
}
