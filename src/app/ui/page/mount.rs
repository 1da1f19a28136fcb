//! Makes the interface's entities match its description, touching only what differs.

use std::mem::discriminant;

use accesskit::Role;
use bevy::{a11y::AccessibilityNode, prelude::*};

use super::{
    content::fill,
    element::{Area, Behaviour, Content, Element, column},
    interface::{Interface, Page, Target},
    keep_focus::{follow_selection, settle_focus},
    panes,
};
use crate::app::{
    assets::Redraw,
    state::current_screen,
    ui::{
        context::{Dialogs, dialog_id},
        fields::typing_in,
        notices, offers, palette,
        widgets::scroll_bar,
    },
};

pub struct Mounted {
    entity: Entity,
    content: Content,
    label: Option<(Role, String)>,
    children: Vec<Mounted>,
}

/// The layers of the interface, from the back.
#[derive(Default)]
pub struct Layers {
    screen: Option<Mounted>,
    dialog: Option<Mounted>,
    notices: Option<Mounted>,
}

pub fn refresh(world: &mut World, mut layers: Local<Layers>) {
    let dialog = dialog_layer(world);
    let screen = offers::screen_view(world);
    let notices = notices::view(world);
    let is_same_page = Interface::is_current(world);
    let dialog_id = dialog_id(world);
    let is_menu = offers::is_menu(world);
    world.resource_scope(|world, interface: Mut<Interface>| {
        let interface = interface.into_inner();
        let focused_place = interface
            .targets
            .iter()
            .position(|target| Some(target.entity) == interface.focused);
        interface.is_menu = is_menu;
        interface.targets.clear();
        interface.areas.clear();

        mount_layer(world, interface, &mut layers.screen, screen, "Page", 0);
        if interface.page.dialog != dialog_id {
            unmount(world, &mut layers.dialog);
            interface.dialog_scroll = 0.0;
        }
        if dialog.is_some() {
            // Nothing behind a dialog can be pressed.
            interface.targets.clear();
        }
        mount_layer(world, interface, &mut layers.dialog, dialog, "Dialog", 1);
        mount_layer(
            world,
            interface,
            &mut layers.notices,
            Some(notices),
            "Notices",
            2,
        );

        interface.page = Page {
            root: layers.screen.as_ref().map(|page| page.entity),
            dialog: dialog_id,
        };
        settle_focus(
            world,
            interface,
            if is_same_page { focused_place } else { None },
        );
        follow_selection(interface);
    });
}

fn mount_layer(
    world: &mut World,
    interface: &mut Interface,
    layer: &mut Option<Mounted>,
    view: Option<Element>,
    name: &'static str,
    depth: i32,
) {
    let Some(view) = view else {
        unmount(world, layer);
        return;
    };
    // Its entities are gone if the screen has changed.
    let old = layer
        .take()
        .filter(|old| world.get_entity(old.entity).is_ok());
    let is_new = old.is_none();
    let mounted = mount(world, interface, old, view.cover());
    if is_new {
        let screen = current_screen(world);
        world.entity_mut(mounted.entity).insert((
            Name::new(name),
            GlobalZIndex(depth),
            DespawnOnExit(screen),
        ));
    }
    *layer = Some(mounted);
}

fn unmount(world: &mut World, layer: &mut Option<Mounted>) {
    if let Some(old) = layer.take()
        && let Ok(entity) = world.get_entity_mut(old.entity)
    {
        entity.despawn();
    }
}

fn dialog_layer(world: &World) -> Option<Element> {
    /// Moves a dialog down by half of this, which is more than two rows of buttons.
    const ROOM_ABOVE: f32 = 180.0;
    let dialog = world.resource::<Dialogs>().view(world)?;
    let mut dialog = dialog.area(Area::Dialog);
    let interface = world.resource::<Interface>();
    let mut layer = column().centre().fill(palette::SHADE);
    let dialog_width = if let Val::Px(width) = dialog.node.width {
        width
    } else {
        interface.size.x
    };
    let mut bar_at_edge = None;
    if Interface::dialog_overflow(world) > 0.0 {
        layer.node.justify_content = JustifyContent::Start;
        dialog.node.top = px(-interface.dialog_scroll);
        let height = interface.size.y as usize;
        let whole = height + Interface::dialog_overflow(world) as usize;
        let bar = scroll_bar(interface.dialog_scroll as usize, height, whole);
        let edge = (interface.size.x + dialog_width) / 2.0 - 8.0;
        bar_at_edge = Some(bar.at(px(edge), px(0)).height(interface.size.y));
    } else if interface.lowered_dialog == dialog_id(world) {
        layer.node.padding.top = px(ROOM_ABOVE);
    }
    Some(layer.with(dialog).maybe(bar_at_edge))
}

/// What a screen reader says of an element.
fn label_of(el: &Element) -> Option<(Role, String)> {
    let Behaviour {
        press,
        typed,
        label,
        tip,
        ..
    } = &el.behaviour;
    let role = match (typed, press, label) {
        (Some(_), ..) => Role::TextInput,
        (_, Some(_), _) => Role::Button,
        (.., Some(_)) => Role::Group,
        _ => return None,
    };
    let shown = el.words_shown();
    let words = match label {
        Some(label) if shown.is_empty() => label.clone(),
        Some(label) => format!("{label}: {shown}"),
        None if shown.is_empty() => tip.clone()?,
        None => shown,
    };
    Some((role, words))
}

fn mount(
    world: &mut World,
    interface: &mut Interface,
    mut old: Option<Mounted>,
    mut el: Element,
) -> Mounted {
    if let Some(old) = old.take_if(|old| discriminant(&old.content) != discriminant(&el.content)) {
        world.despawn(old.entity);
    }
    let mut mounted = old.unwrap_or_else(|| {
        world.resource_mut::<Redraw>().request();
        Mounted {
            entity: world.spawn(Node::default()).id(),
            content: Content::Nothing,
            label: None,
            children: Vec::new(),
        }
    });
    let entity = mounted.entity;
    let label = label_of(&el);
    if mounted.label != label {
        match &label {
            Some((role, words)) => world.entity_mut(entity).insert((
                AccessibilityNode(accesskit::Node::new(*role)),
                AccessibleLabel::new(words),
            )),
            None => world
                .entity_mut(entity)
                .remove::<(AccessibilityNode, AccessibleLabel)>(),
        };
        mounted.label = label;
    }
    let is_pane = panes::is_pane(&el.node);
    if is_pane {
        panes::prepare(world, entity, &mut el);
    }
    let target = Target {
        entity,
        behaviour: std::mem::take(&mut el.behaviour),
    };
    if let Content::Icon(_, times, _) = el.content {
        let side = px(interface.icon_side(times));
        el.node.width = side;
        el.node.height = side;
    }
    highlight(&mut el, &target, interface, typing_in(world));
    let changed = set(world, entity, el.node)
        | set(
            world,
            entity,
            BackgroundColor(el.fill.unwrap_or(Color::NONE)),
        )
        | set(
            world,
            entity,
            BorderColor::all(el.edge.unwrap_or(Color::NONE)),
        );
    if changed || mounted.content != el.content {
        world.resource_mut::<Redraw>().request();
    }
    let Behaviour {
        pointer,
        tip,
        solid,
        ..
    } = &target.behaviour;
    let is_target = target.takes_focus() || pointer.is_some() || tip.is_some() || *solid;
    // Only a field that has the focus gets Bevy's own pointer events, to place its caret.
    set(
        world,
        entity,
        Pickable {
            should_block_lower: is_target,
            is_hoverable: typing_in(world) == Some(entity),
        },
    );
    if mounted.content != el.content || target.is_field() {
        fill(world.entity_mut(entity), &el.content);
        mounted.content = el.content;
    }
    interface
        .areas
        .extend(target.behaviour.area.map(|area| (area, entity)));
    if is_target {
        interface.targets.push(target);
    }
    mount_children(world, interface, &mut mounted, el.children);
    for (place, child) in mounted.children.iter().rev().enumerate() {
        panes::pin_bar(world, child.entity, is_pane && place == 0);
    }
    mounted
}

/// Shows that an element has the focus, is pointed at, or is being typed in.
fn highlight(el: &mut Element, target: &Target, interface: &Interface, typing_in: Option<Entity>) {
    let is_hovered = interface.hovered == Some(target.entity);
    let is_current = if interface.is_menu {
        interface.focused == Some(target.entity)
    } else {
        is_hovered
    };
    if target.is_field() {
        if is_current || typing_in == Some(target.entity) {
            el.edge = Some(palette::GOLD);
        }
    } else if target.takes_focus() && is_current {
        // A chosen button keeps its colour.
        if el.fill != Some(palette::DARK_BLUE) {
            el.fill = Some(palette::EDGE);
        }
        el.edge = Some(palette::GOLD);
    } else if target.takes_focus() && is_hovered {
        el.edge = Some(if target.behaviour.loses_work {
            palette::RED
        } else {
            palette::SOFT
        });
    }
}

fn mount_children(
    world: &mut World,
    interface: &mut Interface,
    parent: &mut Mounted,
    children: Vec<Element>,
) {
    let mut old = std::mem::take(&mut parent.children).into_iter();
    for (index, child) in children.into_iter().enumerate() {
        let before = old.next();
        let known = before.as_ref().map(|before| before.entity);
        let child = mount(world, interface, before, child);
        if known != Some(child.entity) {
            world
                .entity_mut(parent.entity)
                .insert_child(index, child.entity);
        }
        parent.children.push(child);
    }
    for gone in old {
        world.despawn(gone.entity);
        world.resource_mut::<Redraw>().request();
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
