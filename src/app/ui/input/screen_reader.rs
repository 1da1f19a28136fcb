//! A screen reader's presses, and in a browser the mirror in which it finds the game's words.

use accesskit::{Action, Role};
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest},
    prelude::*,
    ui::{UiStack, UiSystems},
};

use super::{
    focus,
    queue::{Flow, Input, InputQueue},
};
use crate::app::{
    assets::Redraw,
    platform::{self, IN_BROWSER, News},
    ui::page::interface::Interface,
};

/// A screen reader's request does not wake the window.
const SECONDS_BETWEEN_LOOKS: f64 = 0.1;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>()
        .add_systems(PostUpdate, offer_presses.before(UiSystems::PostLayout))
        .add_systems(Last, (mirror_text, mirror_buttons).run_if(|| IN_BROWSER));
}

fn offer_presses(mut nodes: Query<&mut AccessibilityNode, Changed<AccessibilityNode>>) {
    for mut node in &mut nodes {
        let can_be_pressed = matches!(node.role(), Role::Button | Role::TextInput);
        if can_be_pressed && !node.supports_action(Action::Click) {
            node.add_action(Action::Click);
        }
    }
}

pub(super) fn gather(
    mut requests: MessageReader<ActionRequest>,
    mut news: MessageReader<News>,
    reader: Res<AccessibilityRequested>,
    mut queue: ResMut<InputQueue>,
    mut redraw: ResMut<Redraw>,
    time: Res<Time<Real>>,
) {
    if reader.get() {
        redraw.request_in(SECONDS_BETWEEN_LOOKS);
    }
    for request in requests.read() {
        if request.action == Action::Click
            && let Some(entity) = Entity::try_from_bits(request.target_node.0)
        {
            queue.push(Input::Press(entity), &time);
        }
    }
    for news in news.read() {
        if let News::Pressed(entity) = *news {
            queue.push(Input::Press(entity), &time);
        }
    }
}

/// What lies behind a dialog is no target, and takes no press.
pub(super) fn press(world: &mut World, entity: Entity) -> Flow {
    if let Some(target) = world.resource::<Interface>().target(Some(entity)).cloned() {
        focus::press(world, &target);
    }
    Flow::AwaitLayout
}

fn mirror_text(stack: Res<UiStack>, texts: Query<&Text>, mut mirrored: Local<String>) {
    let lines: Vec<&str> = texts
        .iter_many(&stack.uinodes)
        .map(|text| text.as_str())
        .collect();
    let all = lines.join("\n");
    if *mirrored != all {
        platform::mirror_text(&all);
        *mirrored = all;
    }
}

fn mirror_buttons(
    interface: Res<Interface>,
    labels: Query<&AccessibleLabel>,
    mut mirrored: Local<Vec<(Entity, String)>>,
) {
    let mut buttons = Vec::new();
    for target in &interface.targets {
        if target.takes_focus()
            && let Ok(label) = labels.get(target.entity)
        {
            buttons.push((target.entity, label.0.clone()));
        }
    }
    if *mirrored != buttons {
        platform::mirror_buttons(&buttons);
        *mirrored = buttons;
    }
}
