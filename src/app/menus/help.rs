//! The rules of both games, and the keys.

use bevy::prelude::*;

use super::keys;
use crate::{
    app::ui::{
        Action, Element, IntoAction, Shape, Ui, button, chosen, column, frame, icon, is_touched,
        palette, row, shape, text,
    },
    art::{SpriteId, item_name, item_text, trait_name},
    level::Rules,
    rules::{Accessory, Item, Trait},
    words::{HasWords, sentence_id},
};

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Dungeon,
    Accessories,
    Towers,
    Classic,
    Traits,
    Sokoban,
    Coach,
    Keys,
    Touch,
}

pub fn open_help(topic: Topic) -> Action {
    let open = move |mut ui: Ui| {
        ui.commands.insert_resource(topic);
        ui.open_dialog(view);
    };
    open.into_action()
}

fn view(world: &World) -> Element {
    let shown = *world.resource::<Topic>();
    let tab = |topic: Topic| {
        let tab = button(
            say!(world, sentence_id("topic", topic)),
            move |mut shown: ResMut<Topic>| *shown = topic,
        );
        chosen(tab, topic == shown).first(topic == shown)
    };
    // The last tab is about the device in use, unless the other one is open.
    let controls = match shown {
        Topic::Keys | Topic::Touch => shown,
        _ if is_touched(world) => Topic::Touch,
        _ => Topic::Keys,
    };
    let tabs = [
        Topic::Dungeon,
        Topic::Accessories,
        Topic::Towers,
        Topic::Classic,
        Topic::Traits,
        Topic::Sokoban,
        Topic::Coach,
        controls,
    ]
    .map(tab);

    let body = match shown {
        Topic::Dungeon => paragraphs(
            world,
            &[
                ("tyrant", "help-aim"),
                ("goblin", "help-fights"),
                ("skull", "help-costs"),
                ("star", "help-levels"),
                ("box_weapon", "help-gear"),
                ("warning", "help-traps"),
            ],
        ),
        Topic::Accessories => accessories(world),
        Topic::Towers => paragraphs(
            world,
            &[
                ("key_yellow", "help-doors"),
                ("crypt_gate_red", "help-gates"),
                ("crate", "help-crates"),
                ("potion", "help-potions"),
                ("crypt_stairs_up", "help-stairs"),
                ("shape_green", "help-shapes"),
            ],
        ),
        Topic::Classic => paragraphs(
            world,
            &[
                ("heart", "help-classic"),
                ("unhurt", "help-unhurt"),
                ("shop", "help-shops"),
                ("ward", "help-ward"),
                ("seal", "help-seals"),
                ("box_potion", "help-gather"),
                ("bulb", "help-reach"),
            ],
        ),
        Topic::Traits => page(
            world,
            Trait::ALL.into_iter().map(|kind| {
                paragraph(
                    SpriteId::of_trait(kind),
                    trait_name(world, kind),
                    say!(world, format!("trait-{}.help", kind.name())),
                )
            }),
        ),
        Topic::Sokoban => paragraphs(
            world,
            &[
                ("crate_on_goal", "help-goals"),
                ("crate", "help-pushing"),
                ("cursor", "help-dragging"),
                ("warning", "help-stuck"),
                ("dead_square", "help-dead-squares"),
                ("rotate", "help-turning"),
            ],
        ),
        Topic::Coach => coach(world),
        Topic::Touch => paragraphs(
            world,
            &[
                ("cursor", "help-tap"),
                ("eye", "help-hold"),
                ("arrow_right", "help-swipe"),
                ("crate", "help-dragging"),
                ("search", "help-pinch"),
                ("skull", "help-fatal"),
            ],
        ),
        Topic::Keys => keys::view(world),
    };
    frame(world, say!(world, "do-help"), 920.0)
        .with(row().gap(6.0).wrap().with_all(tabs))
        .with(body.rigid().style(|node| node.min_height = px(390)))
}

fn coach(world: &World) -> Element {
    let mut parts = vec![
        ("bulb", "help-hints"),
        ("table", "help-planning"),
        ("check", "help-light"),
        ("undo", "help-going-back"),
        ("medal_par", "help-medals"),
        ("bookmark", "help-bookmarks"),
    ];
    if !is_touched(world) {
        parts.extend([("cursor", "help-mouse"), ("eye", "help-gamepad")]);
    }
    paragraphs(world, &parts)
}

fn page(world: &World, paragraphs: impl Iterator<Item = Element>) -> Element {
    let width = if shape(world) == Shape::Upright {
        percent(100)
    } else {
        percent(49)
    };
    row()
        .wrap()
        .pad(0.0, 10.0)
        .stretch()
        .style(|node| {
            node.row_gap = px(18);
            node.align_content = AlignContent::Stretch;
            node.justify_content = JustifyContent::SpaceBetween;
        })
        .with_all(paragraphs.map(|paragraph| paragraph.style(|node| node.width = width)))
}

fn paragraph(sprite: impl Into<SpriteId>, title: String, body: String) -> Element {
    let words = column()
        .grow()
        .gap(2.0)
        .with(text(title).size(16.0).bold())
        .with(text(body).colour(palette::SOFT));
    row()
        .gap(12.0)
        .style(|node| node.align_items = AlignItems::Start)
        .with(icon(sprite, 2.0))
        .with(words)
}

/// Each is a sprite and the id of its heading, whose `.text` is the paragraph.
fn paragraphs(world: &World, parts: &[(&str, &str)]) -> Element {
    page(
        world,
        parts
            .iter()
            .map(|&(sprite, id)| paragraph(sprite, say!(world, id), body_of(world, id))),
    )
}

/// A paragraph that speaks of the mouse has other words for a finger, in its `.touch`.
fn body_of(world: &World, id: &str) -> String {
    let for_finger = format!("{id}.touch");
    if is_touched(world) && world.words().has(&for_finger) {
        say!(world, for_finger)
    } else {
        say!(world, format!("{id}.text"))
    }
}

fn accessories(world: &World) -> Element {
    let mut parts = Vec::new();
    for item in Accessory::ALL.map(Item::Accessory) {
        parts.push(paragraph(
            SpriteId::item(item),
            item_name(world, item),
            item_text(world, item, Rules::Dungeon),
        ));
    }
    parts.push(paragraph(
        "box_cursed",
        say!(world, "help-slots"),
        say!(world, "help-slots.text"),
    ));
    page(world, parts.into_iter())
}
