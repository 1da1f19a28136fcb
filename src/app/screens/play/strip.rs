//! What the coach has to say: the line under the board, and the light.

use bevy::prelude::*;

use super::{
    coach::{Coach, Outlook, Request},
    ending::goals,
    entering::TakenOver,
    walking::{Walker, Walking},
};
use crate::{
    app::{
        game::{Session, loss_sentence, speed_control},
        settings::{Command, Settings},
        ui::{
            Element, Shape, button, chip, column, icon, is_touched, offer_button, offer_for,
            palette, row, shape, text,
        },
    },
    level::Objective,
    solver::{Prospect, Standing},
};

/// A longer line than fits this scrolls, and leaves the board its room.
const MOST_HEIGHT: f32 = 120.0;

pub fn view(world: &World) -> Element {
    let is_upright = shape(world) == Shape::Upright;
    // It has room for the usual lines, so that the board seldom moves.
    let strip = if is_upright {
        column().least_height(56.0).gap(4.0)
    } else {
        row().least_height(40.0).gap(8.0)
    };
    let strip = strip.centre().pad(12.0, 1.0);
    if world.resource::<Session>().game().is_over() {
        return strip;
    }
    let speed = world
        .resource::<Walking>()
        .shown
        .then(|| showing_controls(world));
    let go_back = offer_for(world, Command::GoBack).map(|offer| offer_button(world, offer));
    let line = row().rigid().gap(8.0);
    let line = match coach_line(world) {
        Some(coach) => line
            .with(icon(coach.sprite, 1.0))
            .with(fitted(coach.words).colour(coach.colour)),
        None => line.with(fitted(own_hint(world)).colour(palette::SOFT)),
    };
    let pane = column().scrolls().with(line).style(|node| {
        node.max_width = percent(100);
        node.max_height = px(MOST_HEIGHT);
    });
    let mark = goals::reminder(world).filter(|_| speed.is_none());
    let aside = (go_back.is_some() || mark.is_some()).then(|| {
        let aside = if is_upright {
            row().wrap().gap(8.0)
        } else {
            column()
        };
        aside.rigid().centre().maybe(go_back).maybe(mark)
    });
    strip.with(pane).maybe(speed).maybe(aside)
}

fn showing_controls(world: &World) -> Element {
    let stop = button(say!(world, "stop"), |mut walker: Walker| {
        walker.end_walk();
    });
    row().gap(8.0).rigid().with(speed_control(world)).with(stop)
}

struct CoachLine {
    sprite: &'static str,
    words: String,
    colour: Color,
}

/// None while the coach has nothing to say.
fn coach_line(world: &World) -> Option<CoachLine> {
    let line = |sprite, words, colour| {
        Some(CoachLine {
            sprite,
            words,
            colour,
        })
    };
    let coach = world.resource::<Coach>();
    if let Outlook::Lost { .. } = coach.outlook {
        return line("skull", loss(world).unwrap_or_default(), palette::RED);
    }
    if world.resource::<Walking>().shown {
        return line("eye", showing(world, coach), palette::BLUE);
    }
    if let Some(hint) = &coach.hint {
        return line(
            "bulb",
            hint.sentence(world, world.resource::<Session>().game()),
            palette::BLUE,
        );
    }
    let request = coach.request?;
    if request == Request::BestHp
        && let Some(words) = coach.prospect.as_ref().and_then(|it| best_hp(world, it))
    {
        return line("heart", words, palette::GOLD);
    }
    match coach.outlook {
        Outlook::Thinking => line("bulb", say!(world, "coach-thinking"), palette::SOFT),
        Outlook::Winnable => line("bulb", say!(world, "coach-refining"), palette::SOFT),
        Outlook::Unknown => line("question", say!(world, "coach-unknown"), palette::SOFT),
        Outlook::Unasked | Outlook::Lost { .. } => None,
    }
}

fn showing(world: &World, coach: &Coach) -> String {
    let counts_hp = world.resource::<Session>().level().objective() == Objective::Hp;
    match coach.shown_score {
        Some(hp) if counts_hp => say!(world, "coach-showing-hp", hp = hp),
        _ => say!(world, "coach-showing"),
    }
}

/// None while no win is known.
fn best_hp(world: &World, prospect: &Prospect) -> Option<String> {
    let id = match prospect.standing {
        Standing::Unsearched => "reach-searching",
        Standing::Searched => "reach-known",
        Standing::Proven => "reach-proven",
    };
    Some(say!(world, id, hp = prospect.score?))
}

/// The hint that the level's author wrote.
fn own_hint(world: &World) -> String {
    let session = world.resource::<Session>();
    if session.is_reversed() {
        let may_jump = session.game().pushes() == 0;
        let id = if may_jump && is_touched(world) {
            "reverse-jump.touch"
        } else if may_jump {
            "reverse-jump"
        } else if session.game().loose_crates() == 0 {
            "reverse-shut-out"
        } else {
            "reverse-pull"
        };
        return say!(world, id);
    }
    match session.source() {
        Some(source) => source.hint(world).unwrap_or_default(),
        None => session.level().info().hint.clone(),
    }
}

fn fitted(words: String) -> Element {
    const LONG_BYTES: usize = 90;
    let size = if words.len() > LONG_BYTES { 13.0 } else { 14.0 };
    text(words).size(size)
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
    let is_reversed = world.resource::<Session>().is_reversed();
    let direction = is_reversed.then(|| chip("undo", say!(world, "reverse-chip"), palette::PURPLE));
    Some(
        row()
            .gap(6.0)
            .rigid()
            .maybe(origin)
            .maybe(direction)
            .maybe(light(world)),
    )
}

fn light(world: &World) -> Option<Element> {
    let (sprite, id, colour) = match world.resource::<Coach>().outlook {
        Outlook::Winnable => ("check", "light-winnable", palette::GREEN),
        Outlook::Lost { .. } => ("skull", "light-lost", palette::RED),
        Outlook::Unknown => ("question", "light-unknown", palette::SOFT),
        Outlook::Thinking | Outlook::Unasked => ("question", "light-thinking", palette::FAINT),
    };
    world
        .resource::<Settings>()
        .light
        .then(|| chip(sprite, say!(world, id), colour))
}
