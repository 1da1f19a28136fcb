//! Keeps the focus on something while a page's elements come and go.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};

use super::interface::{Interface, Target};
use crate::app::ui::fields::{start_typing, stop_typing, typing_in};

/// A command may have moved the selection, and the focus goes with it.
pub(crate) fn follow_selection(interface: &mut Interface) {
    let is_among_them = interface
        .target(interface.focused)
        .is_some_and(|target| target.behaviour.selection.is_some());
    let is_selected = |target: &&Target| {
        target
            .behaviour
            .selection
            .as_ref()
            .is_some_and(|it| it.is_selected)
    };
    if is_among_them && let Some(selected) = interface.targets.iter().find(is_selected) {
        interface.focused = Some(selected.entity);
    }
}

/// Gives a menu's focus to something, near the `place` of an element that had it and is gone.
pub(crate) fn settle_focus(world: &mut World, interface: &mut Interface, place: Option<usize>) {
    if !interface
        .target(interface.focused)
        .is_some_and(Target::takes_focus)
    {
        let chosen = if interface.is_menu {
            next_to_focus(&interface.targets, place)
        } else {
            None
        };
        match chosen {
            Some(field) if field.is_field() && field.behaviour.first => {
                start_typing(world, field.entity);
            }
            _ if interface.focused.is_some() => stop_typing(world),
            _ => {}
        }
        interface.focused = chosen.map(|target| target.entity);
    }
    // A screen reader follows Bevy's focus.
    if let Some(button) = interface
        .target(interface.focused)
        .filter(|target| !target.is_field())
        && typing_in(world).is_none()
        && world.resource::<InputFocus>().get() != Some(button.entity)
    {
        world
            .resource_mut::<InputFocus>()
            .set(button.entity, FocusCause::Navigated);
    }
}

/// The one nearest to `place`, or else the one that asks to be first, or else the first.
fn next_to_focus(targets: &[Target], place: Option<usize>) -> Option<&Target> {
    let candidates = targets
        .iter()
        .enumerate()
        .filter(|(_, target)| target.takes_focus());
    let (_, target) = match place {
        Some(place) => candidates.min_by_key(|(index, _)| index.abs_diff(place))?,
        None => candidates.min_by_key(|(_, target)| !target.behaviour.first)?,
    };
    Some(target)
}
