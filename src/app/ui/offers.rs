//! Screens, and what they offer. One list of offers feeds the keys, the key bar and the menu.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{
    action::{Action, IntoAction},
    context::dialog_id,
    page::element::Element,
};
use crate::app::{
    settings::Command,
    state::{Screen, current_screen},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pages>().init_resource::<Offers>();
}

/// Something that can be done now.
#[derive(Clone)]
pub struct Offer {
    pub command: Command,
    pub action: Action,
    /// The id of its name.
    pub label: &'static str,
    pub in_bar: bool,
    pub in_menu: bool,
    /// A browser's Back takes it too.
    pub closes_panel: bool,
}

impl Offer {
    /// An offer that the menu lists.
    pub fn new<M>(command: Command, action: impl IntoAction<M>) -> Self {
        Self {
            command,
            action: action.into_action(),
            label: command.label(),
            in_bar: false,
            in_menu: true,
            closes_panel: false,
        }
    }

    pub fn in_bar(self) -> Self {
        Self {
            in_bar: true,
            ..self
        }
    }

    pub fn not_in_menu(self) -> Self {
        Self {
            in_menu: false,
            ..self
        }
    }

    pub fn called(self, label: &'static str) -> Self {
        Self { label, ..self }
    }
}

type Lister = fn(&World) -> Vec<Offer>;

#[derive(Resource, Default)]
struct Pages {
    screens: HashMap<Screen, ScreenFunctions>,
    common: Option<Lister>,
}

struct ScreenFunctions {
    view: fn(&World) -> Element,
    offers: Lister,
}

/// The screen's offers. Where a key stands for several, the first one wins.
#[derive(Resource, Default)]
struct Offers(Vec<Offer>);

pub trait AddScreen {
    fn add_screen(
        &mut self,
        screen: Screen,
        view: fn(&World) -> Element,
        offers: Lister,
    ) -> &mut Self;

    /// What every screen offers, unless it has its own use for the command.
    fn add_common_offers(&mut self, offers: Lister) -> &mut Self;
}

impl AddScreen for App {
    fn add_screen(
        &mut self,
        screen: Screen,
        view: fn(&World) -> Element,
        offers: Lister,
    ) -> &mut Self {
        self.world_mut()
            .resource_mut::<Pages>()
            .screens
            .insert(screen, ScreenFunctions { view, offers });
        self
    }

    fn add_common_offers(&mut self, offers: Lister) -> &mut Self {
        self.world_mut().resource_mut::<Pages>().common = Some(offers);
        self
    }
}

pub(super) fn screen_view(world: &World) -> Option<Element> {
    world
        .resource::<Pages>()
        .screens
        .get(&current_screen(world))
        .map(|page| (page.view)(world))
}

/// Runs once a frame, and between two keys of one frame.
pub(super) fn gather(world: &mut World) {
    let pages = world.resource::<Pages>();
    let screen = current_screen(world);
    let mut offers = pages
        .screens
        .get(&screen)
        .map(|page| (page.offers)(world))
        .unwrap_or_default();
    let is_running = !matches!(screen, Screen::Loading | Screen::Failed);
    if is_running && let Some(common_offers) = pages.common {
        for common in common_offers(world) {
            if offers.iter().all(|own| own.command != common.command) {
                offers.push(common);
            }
        }
    }
    world.resource_mut::<Offers>().0 = offers;
}

pub fn offers_of(world: &World) -> &[Offer] {
    &world.resource::<Offers>().0
}

pub fn offer_for(world: &World, command: Command) -> Option<&Offer> {
    offers_of(world)
        .iter()
        .find(|offer| offer.command == command)
}

pub(super) fn is_menu(world: &World) -> bool {
    dialog_id(world).is_some()
        || offers_of(world)
            .iter()
            .all(|offer| offer.command.dir().is_none())
}
