//! Screens, and what they offer. One list of offers feeds the keys, the key bar and the menu.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{Action, El, action, dialog_id};
use crate::app::{Screen, input::Command, screen};

/// Something that can be done now.
#[derive(Clone)]
pub(in crate::app) struct Offer {
    pub command: Command,
    pub action: Action,
    /// The id of its name.
    pub label: &'static str,
    pub in_bar: bool,
    pub in_menu: bool,
}

impl Offer {
    /// An offer that the menu lists.
    pub fn new(command: Command, run: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self { command, action: action(run), label: command.label(), in_bar: false, in_menu: true }
    }

    pub fn in_bar(self) -> Self {
        Self { in_bar: true, ..self }
    }

    pub fn not_in_menu(self) -> Self {
        Self { in_menu: false, ..self }
    }

    pub fn called(self, label: &'static str) -> Self {
        Self { label, ..self }
    }
}

type Offers = fn(&World) -> Vec<Offer>;

#[derive(Resource, Default)]
pub(in crate::app) struct Pages {
    screens: HashMap<Screen, (fn(&World) -> El, Offers)>,
    /// What every screen offers, unless it has its own use for the command.
    pub common: Option<Offers>,
}

pub(in crate::app) trait AddScreen {
    fn add_screen(&mut self, screen: Screen, view: fn(&World) -> El, offers: Offers) -> &mut Self;
}

impl AddScreen for App {
    fn add_screen(&mut self, screen: Screen, view: fn(&World) -> El, offers: Offers) -> &mut Self {
        self.world_mut().resource_mut::<Pages>().screens.insert(screen, (view, offers));
        self
    }
}

pub(super) fn view(world: &World) -> Option<El> {
    world.resource::<Pages>().screens.get(&screen(world)).map(|(view, _)| view(world))
}

/// The screen's offers. Where a key stands for several, the first one wins.
pub(in crate::app) fn offers(world: &World) -> Vec<Offer> {
    let pages = world.resource::<Pages>();
    let Some(mut offers) = pages.screens.get(&screen(world)).map(|(_, offers)| offers(world)) else {
        return Vec::new();
    };
    for common in pages.common.filter(|_| screen(world) != Screen::Failed).into_iter().flat_map(|common| common(world))
    {
        if offers.iter().all(|own| own.command != common.command) {
            offers.push(common);
        }
    }
    offers
}

pub(super) fn is_menu(world: &World) -> bool {
    dialog_id(world).is_some() || offers(world).iter().all(|offer| offer.command.dir().is_none())
}
