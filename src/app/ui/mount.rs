//! Makes the interface's entities match its description, touching only what differs.

use std::{collections::HashMap, mem::discriminant};

use bevy::{prelude::*, text::LineHeight, ui::UiGlobalTransform};

use super::{
    Area, El, dialog_id, dialogs,
    element::{Behaviour, Content},
    fields, notices, pages, palette,
};
use crate::{
    app::{
        Screen,
        assets::{Art, sheet_rect},
        pace::Pace,
        screen,
        speech::Speech,
    },
    art::TILE,
};

#[derive(Resource, Default)]
pub(in crate::app) struct Interface {
    /// The screen, the dialog, and the notices over both.
    layers: [Option<Mounted>; 3],
    /// The screen and the dialog that are mounted.
    pub page: (Screen, Option<u64>),
    /// What the top page lets one point at or press, the topmost last.
    pub targets: Vec<Target>,
    areas: HashMap<Area, Entity>,
    pub hovered: Option<Entity>,
    pub focused: Option<Entity>,
    /// The arrow keys move the focus, and do not play.
    pub is_menu: bool,
    /// Physical pixels to one of the interface.
    pub scale: f32,
    /// The window in the interface's pixels.
    pub size: Vec2,
}

#[derive(Clone)]
pub(in crate::app) struct Target {
    pub entity: Entity,
    pub behaviour: Behaviour,
}

impl Target {
    pub fn is_field(&self) -> bool {
        self.behaviour.typed.is_some()
    }

    pub fn takes_focus(&self) -> bool {
        self.behaviour.press.is_some() || self.is_field()
    }
}

struct Mounted {
    entity: Entity,
    content: Content,
    children: Vec<Mounted>,
}

impl Interface {
    /// In the window's physical pixels, as last laid out.
    pub fn rect(world: &World, entity: Entity) -> Option<Rect> {
        let (node, place) = world.get::<ComputedNode>(entity).zip(world.get::<UiGlobalTransform>(entity))?;
        Some(Rect::from_center_size(place.translation, node.size()))
    }

    pub fn area(world: &World, area: Area) -> Option<Rect> {
        Self::rect(world, *world.resource::<Self>().areas.get(&area)?)
    }

    pub fn target(&self, entity: Option<Entity>) -> Option<&Target> {
        self.targets.iter().find(|target| Some(target.entity) == entity)
    }
}

pub(super) fn refresh(world: &mut World) {
    let Ok(window) = world.query::<&Window>().single(world) else { return };
    let ui_scale = world.resource::<UiScale>().0;
    let (scale, size) = (window.scale_factor() * ui_scale, window.size() / ui_scale);
    let mut interface = world.resource_mut::<Interface>();
    (interface.scale, interface.size) = (scale, size);
    let views = [pages::view(world), dialogs::view(world), Some(notices::view(world))];
    let (page, is_menu) = ((screen(world), dialog_id(world)), pages::is_menu(world));
    world.resource_scope(|world, interface: Mut<Interface>| {
        let interface = interface.into_inner();
        let old_page = std::mem::replace(&mut interface.page, page);
        let renewed = [old_page.0 != page.0, old_page.1 != page.1, false];
        let place = interface.targets.iter().position(|target| Some(target.entity) == interface.focused);
        interface.is_menu = is_menu;
        interface.targets.clear();
        interface.areas.clear();
        for (layer, view) in views.into_iter().enumerate() {
            let mut old = interface.layers[layer].take();
            if let Some(old) = old.take_if(|_| renewed[layer] || view.is_none()) {
                world.despawn(old.entity);
            }
            let Some(view) = view else { continue };
            if layer == 1 {
                interface.targets.clear();
            }
            let is_new = old.is_none();
            let mounted = mount(world, interface, old, view.cover());
            if is_new {
                world.entity_mut(mounted.entity).insert(GlobalZIndex(layer as i32));
            }
            interface.layers[layer] = Some(mounted);
        }
        settle_focus(world, interface, place.filter(|_| old_page == page));
    });
}

/// Gives a menu's focus to something, near the `place` of an element that had it and is gone.
fn settle_focus(world: &mut World, interface: &mut Interface, place: Option<usize>) {
    if interface.target(interface.focused).is_some_and(Target::takes_focus) {
        return;
    }
    let takers = || interface.targets.iter().enumerate().filter(|(_, target)| target.takes_focus());
    let near = place.and_then(|place| takers().min_by_key(|(index, _)| index.abs_diff(place)));
    let chosen = near.or_else(|| takers().find(|(_, target)| target.behaviour.first)).or_else(|| takers().next());
    let chosen = chosen.map(|(_, target)| target).filter(|_| interface.is_menu);
    match chosen {
        Some(field) if field.is_field() && field.behaviour.first => fields::start_typing(world, field.entity),
        _ if interface.focused.is_some() => fields::stop_typing(world),
        _ => {}
    }
    interface.focused = chosen.map(|target| target.entity);
}

fn mount(world: &mut World, interface: &mut Interface, mut old: Option<Mounted>, mut el: El) -> Mounted {
    if let Some(old) = old.take_if(|old| discriminant(&old.content) != discriminant(&el.content)) {
        world.despawn(old.entity);
    }
    let mut mounted = old.unwrap_or_else(|| {
        world.resource_mut::<Pace>().stir();
        Mounted {
            entity: world.spawn((Node::default(), Pickable::IGNORE)).id(),
            content: Content::Nothing,
            children: Vec::new(),
        }
    });
    let entity = mounted.entity;
    let target = Target { entity, behaviour: std::mem::take(&mut el.behaviour) };
    if let Content::Icon(_, times, _) = el.content {
        // Whole pixels of the screen for each pixel of the art.
        let side = px((times * interface.scale).round().max(1.0) * TILE as f32 / interface.scale);
        (el.node.width, el.node.height) = (side, side);
    }
    let lit = if interface.is_menu { interface.focused } else { interface.hovered };
    if target.takes_focus() && lit == Some(entity) && !target.is_field() {
        (el.fill, el.edge) =
            (el.fill.filter(|&fill| fill == palette::DARK_BLUE).or(Some(palette::EDGE)), Some(palette::GOLD));
    } else if target.is_field() && (lit == Some(entity) || fields::typing_in(world) == Some(entity)) {
        el.edge = Some(palette::GOLD);
    }
    let changed = set(world, entity, el.node)
        | set(world, entity, BackgroundColor(el.fill.unwrap_or(Color::NONE)))
        | set(world, entity, BorderColor::all(el.edge.unwrap_or(Color::NONE)));
    if changed || mounted.content != el.content {
        world.resource_mut::<Pace>().stir();
    }
    if target.is_field() {
        // Once a field has the focus, Bevy places its caret by the mouse.
        set(
            world,
            entity,
            if fields::typing_in(world) == Some(entity) { Pickable::default() } else { Pickable::IGNORE },
        );
    }
    if mounted.content != el.content || target.is_field() {
        fill(world, entity, &el.content);
        mounted.content = el.content;
    }
    interface.areas.extend(target.behaviour.area.map(|area| (area, entity)));
    if target.takes_focus() || target.behaviour.pointer.is_some() || target.behaviour.tip.is_some() {
        interface.targets.push(target);
    }
    mount_children(world, interface, &mut mounted, el.children);
    mounted
}

fn mount_children(world: &mut World, interface: &mut Interface, parent: &mut Mounted, children: Vec<El>) {
    let mut old = std::mem::take(&mut parent.children).into_iter();
    for (index, child) in children.into_iter().enumerate() {
        let before = old.next();
        let known = before.as_ref().map(|before| before.entity);
        let child = mount(world, interface, before, child);
        if known != Some(child.entity) {
            world.entity_mut(parent.entity).insert_child(index, child.entity);
        }
        parent.children.push(child);
    }
    for gone in old {
        world.despawn(gone.entity);
        world.resource_mut::<Pace>().stir();
    }
}

/// Says whether the component changed.
fn set<C: Component + PartialEq>(world: &mut World, entity: Entity, component: C) -> bool {
    let differs = world.get::<C>(entity) != Some(&component);
    if differs {
        world.entity_mut(entity).insert(component);
    }
    differs
}

/// Korean would otherwise be broken between any two syllables.
fn with_whole_words(text: &str) -> String {
    const WORD_JOINER: char = '\u{2060}';
    let is_hangul = |letter: char| ('가'..='힣').contains(&letter);
    let mut joined = String::new();
    for letter in text.chars() {
        let is_inside_word = is_hangul(letter) && joined.ends_with(|last: char| !last.is_whitespace());
        joined.extend(is_inside_word.then_some(WORD_JOINER).into_iter().chain([letter]));
    }
    joined
}

fn fill(world: &mut World, entity: Entity, content: &Content) {
    let typeface = world.resource::<Speech>().typeface.clone();
    let font = |size, weight| TextFont { font: typeface.into(), font_size: FontSize::Px(size), weight, ..default() };
    match content {
        Content::Nothing => {}
        Content::Text(words, style) => {
            let justify = if style.centred { Justify::Center } else { Justify::Left };
            let breaks = if style.wraps { LineBreak::WordOrCharacter } else { LineBreak::NoWrap };
            let font = font(style.size, if style.bold { FontWeight::BOLD } else { FontWeight::NORMAL });
            let layout = (TextLayout::new(justify, breaks), LineHeight::RelativeToFont(1.3));
            let words = if style.wraps { with_whole_words(words) } else { words.clone() };
            world.entity_mut(entity).insert((Text::new(words), font, TextColor(style.colour), layout));
        }
        &Content::Icon(cell, _, color) => {
            let image = world.get_resource::<Art>().map(|art| art.sprites.clone()).unwrap_or_default();
            world.entity_mut(entity).insert(ImageNode { image, color, rect: Some(sheet_rect(cell)), ..default() });
        }
        Content::Picture(image) => {
            world.entity_mut(entity).insert(ImageNode::new(image.clone()).with_mode(NodeImageMode::Stretch));
        }
        Content::Field(value) => fields::show(world, entity, value, font(14.0, FontWeight::NORMAL)),
    }
}
