//! What the coach has to say: the line under the board, and the light.

use bevy::prelude::*;

use super::{
    coach::{Coach, Outlook},
    entering::TakenOver,
    walking::Walking,
};
use crate::app::{
    game::{Session, loss_sentence, speed_control},
    settings::{Command, Settings},
    ui::{Element, chip, icon, offer_button, offer_for, palette, row, text},
};

pub fn view(world: &World) -> Element {
    let session = world.resource::<Session>();
    let coach = world.resource::<Coach>();
    let own_hint = || session.source().map_or(Some(session.level().info().hint.clone()), |at| at.hint(world));
    let (sprite, words, colour) = match (coach.outlook, &coach.hint) {
        _ if session.game().is_over() => (None, String::new(), palette::SOFT),
        (Outlook::Lost { .. }, _) => (Some("skull"), loss(world).unwrap_or_default(), palette::RED),
        _ if world.resource::<Walking>().shown => (Some("eye"), say!(world, "coach-showing"), palette::BLUE),
        (_, Some(hint)) => (Some("bulb"), hint.sentence(world, session.game()), palette::BLUE),
        (Outlook::Thinking, _) if coach.request.is_some() => {
            (Some("bulb"), say!(world, "coach-thinking"), palette::SOFT)
        }
        (Outlook::Unknown, _) if coach.request.is_some() => {
            (Some("question"), say!(world, "coach-unknown"), palette::SOFT)
        }
        _ => (None, own_hint().unwrap_or_default(), palette::SOFT),
    };
    let go_back = if session.game().is_over() { None } else { offer_for(world, Command::GoBack) };
    let line = row().height(40.0).centre().gap(8.0).pad(12.0, 0.0).clip().maybe(sprite.map(|sprite| icon(sprite, 1.0)));
    let speed = world.resource::<Walking>().shown.then(|| speed_control(world));
    let size = if words.len() > 90 { 13.0 } else { 14.0 };
    line.with(text(words).size(size).colour(colour)).maybe(speed).maybe(go_back.map(|offer| offer_button(world, offer)))
}

/// When the game was lost, if that is proven.
pub fn loss(world: &World) -> Option<String> {
    let coach = world.resource::<Coach>();
    if !matches!(coach.outlook, Outlook::Lost { .. }) {
        return None;
    }
    coach.loss.as_ref().map(|loss| loss_sentence(world, loss))
}

/// Beside the title.
pub fn status(world: &World) -> Option<Element> {
    let is_taken_over = world.contains_resource::<TakenOver>();
    let origin = is_taken_over.then(|| chip("eye", say!(world, "taken-over-chip"), palette::BLUE));
    Some(row().gap(6.0).rigid().maybe(origin).maybe(light(world)))
}

fn light(world: &World) -> Option<Element> {
    let (sprite, id, colour) = match world.resource::<Coach>().outlook {
        Outlook::Winnable => ("check", "light-winnable", palette::GREEN),
        Outlook::Lost { .. } => ("skull", "light-lost", palette::RED),
        Outlook::Unknown => ("question", "light-unknown", palette::SOFT),
        Outlook::Thinking | Outlook::Unasked => ("question", "light-thinking", palette::FAINT),
    };
    world.resource::<Settings>().light.then(|| chip(sprite, say!(world, id), colour))
}
