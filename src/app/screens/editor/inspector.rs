//! The values of a monster or a box: of the paint, and of those just placed or picked.

use std::ops::RangeInclusive;

use bevy::{input_focus::InputFocus, prelude::*, text::EditableText};

use super::{
    document::Document,
    history::UndoGroup,
    paint::Paint,
    shared::{Uses, is_shared},
    tools::{Editor, Panels, Tools, Typing},
};
use crate::{
    app::{
        assets::{HasWords, Locale, item_name, item_text},
        ui::{
            Element, IntoAction, blank_button, button, caption, chosen, column, field, icon,
            monster_icon, palette, row, text, tool,
        },
    },
    art::{SpriteId, look_of},
    level::{Appearance, Cause, Look, Monster, Occupant, format::number, limits},
    rules::{Accessory, Colour, Fight, Foe, Hero, Item},
};

impl Editor<'_> {
    /// Changes the paint and each subject with it. `name` is that of the field.
    fn change_thing(&mut self, name: &'static str, change: impl FnOnce(&mut Occupant)) {
        self.cancel_gesture();
        let Tools {
            paint: Paint::Thing(thing),
            subjects,
            ..
        } = &mut *self.tools
        else {
            return;
        };
        let history = &mut self.document.history;
        let Panels {
            refusal, typing, ..
        } = &mut *self.panels;
        let latest = (thing.clone(), history.state());
        typing.take_if(|typing| typing.field != name || typing.latest != latest);
        let typing = typing.get_or_insert_with(|| Typing {
            field: name,
            before: thing.clone(),
            uses: Uses::of(history.pack(), thing),
            latest,
        });
        subjects.retain(|cell| history.committed().occupants.get(cell) == Some(thing));
        change(thing);
        let placed = subjects.iter().map(|&cell| (cell, thing.clone()));
        match &typing.uses {
            Some(uses) => history.edit_pack(Some(UndoGroup::Shared(name)), |pack, _| {
                uses.replace(pack, thing);
            }),
            None => history.edit(
                Some(UndoGroup::Placed(name, subjects.first().copied())),
                |draft| draft.occupants.extend(placed),
            ),
        }
        typing.latest = (thing.clone(), history.state());
        *refusal = None;
    }

    /// The first letters of what was typed may have been usable, but they are not what was meant.
    fn refuse(&mut self, name: &'static str, why: String) {
        if let Some(before) = self
            .panels
            .typing
            .as_ref()
            .filter(|it| it.field == name)
            .map(|it| it.before.clone())
        {
            self.change_thing(name, |thing| *thing = before);
        }
        self.panels.refusal = Some((name, why));
    }
}

fn on_monster(change: impl FnOnce(&mut Monster)) -> impl FnOnce(&mut Occupant) {
    |thing| {
        if let Occupant::Monster(monster) = thing {
            change(monster);
        }
    }
}

pub fn notice_end_of_typing(
    focus: Res<InputFocus>,
    fields: Query<(), With<EditableText>>,
    mut panels: ResMut<Panels>,
) {
    panels
        .typing
        .take_if(|_| focus.get().is_none_or(|focus| !fields.contains(focus)));
}

/// Why what was typed in the field `name` cannot be used.
fn refusal(panels: &Panels, name: &str) -> Option<Element> {
    panels
        .refusal
        .as_ref()
        .filter(|(field, _)| *field == name)
        .map(|(_, why)| text(why).small().rigid().colour(palette::RED))
}

fn number_field(
    world: &World,
    (sprite, value): (&str, u32),
    limit: (&'static str, RangeInclusive<u32>),
    set: impl Fn(&mut Occupant, u32) + Clone + Send + Sync + 'static,
) -> Element {
    let name = limit.0;
    let refusal = refusal(world.resource(), name);
    let label = say!(world, format!("field-{name}"));
    let line = field(
        label.clone(),
        &value.to_string(),
        move |In(typed): In<String>, mut editor: Editor, locale: Res<Locale>| match number(
            typed.trim(),
            &limit,
        ) {
            Ok(value) => editor.change_thing(name, |thing| set(thing, value)),
            Err(cause) => editor.refuse(name, cause.message(locale.words())),
        },
    );
    let label = text(label).small().one_line().width(84.0);
    let label = label.colour(if refusal.is_some() {
        palette::RED
    } else {
        palette::SOFT
    });
    let line = row()
        .gap(6.0)
        .with(icon(sprite, 1.0))
        .with(label)
        .with(line.grow());
    column().rigid().gap(2.0).with(line).maybe(refusal)
}

pub fn view(world: &World) -> Element {
    let Tools {
        paint, subjects, ..
    } = world.resource();
    let (thing, body) = match paint {
        Paint::Thing(thing @ Occupant::Monster(monster)) => (thing, monster_view(world, monster)),
        Paint::Thing(thing @ Occupant::Box(item)) => (thing, box_view(world, *item)),
        _ => {
            return text(say!(world, "nothing-to-inspect"))
                .small()
                .colour(palette::FAINT);
        }
    };
    let pack = world.resource::<Document>().pack();
    let shares = is_shared(pack, thing);
    let own = thing.clone();
    let toggle_sharing = move |mut editor: Editor| editor.toggle_sharing(&own);
    let share = (shares || pack.slots.len() > 1)
        .then(|| tick(world, "field-shared", shares, toggle_sharing));
    let scope = say!(
        world,
        if shares {
            "changes-all-levels"
        } else {
            "changes-count"
        },
        count = subjects.len()
    );
    // Each kind has a place of its own, so that a field of the one is never taken for a field of
    // the other.
    let inspector = if thing.monster().is_some() {
        column().with(body).maybe(None)
    } else {
        column().maybe(None).with(body)
    };
    inspector
        .gap(6.0)
        .maybe(share)
        .with(text(scope).small().colour(palette::BLUE).rigid())
        .maybe(if shares {
            None
        } else {
            change_all_button(world, thing, subjects.len())
        })
}

/// None if the level has no others like `thing` beside the `chosen` ones.
fn change_all_button(world: &World, thing: &Occupant, chosen: usize) -> Option<Element> {
    let alike: Vec<_> = world
        .resource::<Document>()
        .draft()
        .cells_of(|other| other == thing)
        .collect();
    if alike.len() <= chosen || (thing.is_boss() && chosen > 0) {
        return None;
    }
    let label = say!(world, "change-all", count = alike.len());
    Some(
        button(label, move |mut tools: ResMut<Tools>| {
            tools.subjects.clone_from(&alike);
        })
        .pad(6.0, 3.0),
    )
}

fn tick<M>(world: &World, id: &str, is_set: bool, toggle: impl IntoAction<M>) -> Element {
    let tick = chosen(
        tool(
            if is_set { "check" } else { "dot" },
            say!(world, id),
            toggle,
        ),
        is_set,
    );
    row()
        .gap(8.0)
        .rigid()
        .with(tick.width(22.0).height(22.0))
        .with(text(say!(world, id)).small())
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
        .with(icon("picture", 1.0))
        .with(path.grow().tip(say!(world, "field-picture")));
    column()
        .rigid()
        .gap(2.0)
        .with(line)
        .maybe(refusal(world.resource(), "picture"))
}

fn monster_view(world: &World, monster: &Monster) -> Element {
    let foe = monster.foe;
    let name = field(say!(world, "field-name"), &monster.name, rename)
        .grow()
        .tip(say!(world, "field-name"));
    let [attack, defense, hp, exp] = limits::MONSTER_VALUES;
    let toggle_boss = |mut editor: Editor| {
        editor.change_thing("boss", on_monster(|monster| monster.foe.boss ^= true));
    };
    let fight = Fight::new(&Hero::default(), &foe);
    let cost = say!(
        world,
        if fight.won() {
            "costs-a-new-hero"
        } else {
            "kills-a-new-hero"
        },
        cost = fight.cost()
    );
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
        .with(
            row()
                .gap(2.0)
                .wrap()
                .with_all(Look::ALL.map(|look| look_button(look, monster))),
        )
        .with(number_field(
            world,
            ("weapon", foe.attack),
            attack,
            setter(|foe| &mut foe.attack),
        ))
        .with(number_field(
            world,
            ("armor", foe.defense),
            defense,
            setter(|foe| &mut foe.defense),
        ))
        .with(number_field(
            world,
            ("heart", foe.hp),
            hp,
            setter(|foe| &mut foe.hp),
        ))
        .with(number_field(
            world,
            ("star", foe.exp),
            exp,
            setter(|foe| &mut foe.exp),
        ))
        .with(picture_field(world, monster))
        .with(tick(world, "field-boss", foe.boss, toggle_boss))
        .with(text(cost).small().colour(palette::FAINT))
}

fn setter(part: fn(&mut Foe) -> &mut u32) -> impl Fn(&mut Occupant, u32) + Clone {
    move |thing, value| {
        if let Occupant::Monster(monster) = thing {
            *part(&mut monster.foe) = value;
        }
    }
}

fn rename(In(typed): In<String>, mut editor: Editor, locale: Res<Locale>) {
    match typed.replace(char::is_control, " ").trim() {
        "" => editor.refuse("name", Cause::BadName.message(locale.words())),
        name => editor.change_thing("name", on_monster(|monster| monster.name = name.into())),
    }
}

fn look_button(look: Look, monster: &Monster) -> Element {
    let pick = move |mut editor: Editor| {
        editor.change_thing(
            "look",
            on_monster(|monster| monster.look = Some(Appearance::Sprite(look))),
        );
    };
    let button = blank_button()
        .width(22.0)
        .height(22.0)
        .pad(0.0, 0.0)
        .centre()
        .with(icon(SpriteId::look(look), 1.0));
    chosen(button, look == look_of(monster)).on_press(pick)
}

fn item_button(world: &World, item: Item) -> Element {
    let pick =
        move |mut editor: Editor| editor.change_thing("kind", |thing| *thing = Occupant::Box(item));
    blank_button()
        .width(40.0)
        .height(40.0)
        .pad(0.0, 0.0)
        .centre()
        .with(icon(SpriteId::item(item), 2.0))
        .tip(item_name(world, item))
        .on_press(pick)
}

fn box_view(world: &World, item: Item) -> Element {
    let value = item.value();
    let mut kinds = Vec::new();
    for with_value in [
        Item::Weapon,
        Item::Armor,
        Item::Potion,
        Item::AttackGem,
        Item::DefenseGem,
    ] {
        kinds.push(with_value(value.unwrap_or(2)));
    }
    kinds.extend(Accessory::ALL.map(Item::Accessory));
    kinds.extend(Colour::ALL.map(Item::Key));
    let buttons = kinds
        .into_iter()
        .map(|kind| chosen(item_button(world, kind), kind == item));
    let set = |thing: &mut Occupant, new| {
        if let Occupant::Box(item) = thing
            && let Some(value) = item.value_mut()
        {
            *value = new;
        }
    };
    column()
        .gap(6.0)
        .rigid()
        .with(caption(item_name(world, item)))
        .with(row().gap(3.0).wrap().with_all(buttons))
        .maybe(value.map(|value| number_field(world, ("plus", value), limits::ITEM_VALUE, set)))
        .with(text(item_text(world, item)).small().colour(palette::SOFT))
}
