//! How large the interface is drawn, and which of its layouts the window has room for.

use bevy::prelude::*;

use super::{
    key_names::InputDevice,
    page::interface::{Interface, Shape},
};
use crate::app::{settings::Settings, state::Screen};

/// A window that is lower than this, and is touched, is a phone on its side.
const PHONE_HEIGHT: f32 = 480.0;

pub(super) fn fit_window(
    window: Single<&Window>,
    settings: Res<Settings>,
    device: Res<InputDevice>,
    screen: Res<State<Screen>>,
    mut interface: ResMut<Interface>,
    mut ui_scale: ResMut<UiScale>,
) {
    let size = window.size();
    // The editor shrinks its one layout, but not to the width of an upright phone.
    let is_upright_phone = size.y > size.x && size.x < PHONE_HEIGHT;
    let shape = if *screen == Screen::Editor && !is_upright_phone {
        Shape::Wide
    } else if size.y > size.x && size.x < Shape::Wide.least_room().x {
        Shape::Upright
    } else if size.y < PHONE_HEIGHT && *device == InputDevice::Touch {
        Shape::Sideways
    } else {
        Shape::Wide
    };
    let most = (size / shape.least_room()).min_element().max(0.1);
    let usual = ((most * 0.85 * 4.0).floor() / 4.0).max(1.0);
    let scale = (usual * settings.interface_scale.clamp(50, 300) as f32 / 100.0).min(most);
    if ui_scale.0 != scale {
        ui_scale.0 = scale;
    }
    interface.shape = shape;
    interface.scale = window.scale_factor() * scale;
    interface.size = size / scale;
}
