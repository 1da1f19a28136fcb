//! What decisions and results are called.

use bevy::prelude::*;

use crate::{
    app::{
        game::Session,
        screens::play::review::narrate,
        ui::{Element, icon, monster_icon},
    },
    art::{SpriteId, item_name, score_words},
    level::{Objective, Occupant, Tally},
    rules::Cell,
    solver::{BlockedStep, Deed, Hindrance, PlanStep},
    turn::Outcome,
};

/// With a real minus sign.
pub fn signed(value: i64) -> String {
    match value {
        0 => "±0".to_owned(),
        1.. => format!("+{value}"),
        _ => format!("−{}", value.unsigned_abs()),
    }
}

pub fn decision_icon(world: &World, step: &PlanStep, times: f32) -> Element {
    let level = world.resource::<Session>().level();
    let thing = level.draft().occupants.get(&step.cell);
    match (step.deed, thing) {
        (Deed::Fight, Some(Occupant::Monster(monster))) => monster_icon(world, monster, times),
        (Deed::Box(item) | Deed::Sale { item, .. }, _) => icon(SpriteId::item(item), times),
        (Deed::Door, Some(door)) => icon(SpriteId::occupant(door, level.draft(), step.cell), times),
        (Deed::Push(_), _) => icon("crate", times),
        (Deed::Fight | Deed::Door | Deed::Hazard | Deed::Wait(_), _) => icon("warning", times),
    }
}

/// Short enough for a row, as in "Bat" or "Red door". `landing` is where a crate is left.
pub fn decision_name(world: &World, step: &PlanStep, landing: Option<Cell>) -> String {
    let session = world.resource::<Session>();
    let cell = step.cell;
    match step.deed {
        Deed::Fight => session.name_at(world, cell),
        Deed::Box(item) => item_name(world, item),
        Deed::Sale { item, .. } => say!(world, "route-buy", item = item_name(world, item)),
        Deed::Door => door_name(world, session, cell),
        Deed::Push(_) => say!(
            world,
            "route-push",
            from = place(session, cell),
            to = place(session, landing.unwrap_or(cell))
        ),
        Deed::Hazard if session.level().terrain()[cell].is_trap() => say!(world, "trap"),
        Deed::Hazard => say!(world, "aura"),
        Deed::Wait(_) => say!(world, "route-wait"),
    }
}

fn door_name(world: &World, session: &Session, cell: Cell) -> String {
    let Some(Occupant::Door(colour)) = session.level().draft().occupants.get(&cell) else {
        return String::new();
    };
    say!(world, "door", colour = colour.name())
}

/// Its row and column on its floor, from 1.
fn place(session: &Session, cell: Cell) -> String {
    let Cell { row, col } = session.level().draft().local(cell);
    format!("{},{}", row + 1, col + 1)
}

/// As in "Fight Bat on floor 2".
pub fn step_words(world: &World, step: &PlanStep) -> String {
    let at = place(world.resource(), step.cell);
    match step.deed {
        Deed::Push(_) => say!(world, "route-step-push", at = at),
        Deed::Hazard | Deed::Wait(_) => say!(world, "route-step-hazard", at = at),
        Deed::Fight | Deed::Door | Deed::Box(_) | Deed::Sale { .. } => {
            narrate(world, |narrator| narrator.order(step.cell))
        }
    }
}

/// As in "no yellow key left".
pub fn hindrance_words(world: &World, BlockedStep { step, hindrance }: BlockedStep) -> String {
    let is_push = matches!(step.deed, Deed::Push(_));
    match hindrance {
        Hindrance::NoKey(colour) => say!(world, "route-why.key", colour = colour.name()),
        Hindrance::NoGold => say!(world, "route-why.gold"),
        Hindrance::CannotHurt => say!(world, "route-why.attack"),
        Hindrance::WouldKill => say!(world, "route-why.fatal"),
        Hindrance::OutOfReach if is_push => say!(world, "route-why.stuck"),
        Hindrance::OutOfReach => say!(world, "route-why.reach"),
        Hindrance::Missing => say!(world, "route-why.missing"),
        Hindrance::NotTried => say!(world, "route-why.over"),
    }
}

/// The score, and in Sokoban the moves too.
pub fn result_words(world: &World, objective: Objective, tally: Tally) -> String {
    let score = score_words(world, objective, objective.score(tally));
    if objective == Objective::Pushes {
        format!(
            "{score}, {}",
            score_words(world, Objective::Moves, tally.turns)
        )
    } else {
        score
    }
}

pub fn outcome_sprite(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won => "flag",
        Outcome::Dead => "skull",
        Outcome::Unfinished => "pause",
    }
}

/// As in "Red key, Bat and 3 more".
pub fn free_words(world: &World, steps: &[PlanStep]) -> String {
    const MOST_NAMED: usize = 3;
    let names = steps.iter().map(|step| decision_name(world, step, None));
    let names = Vec::from_iter(names.take(MOST_NAMED)).join(", ");
    match steps.len().saturating_sub(MOST_NAMED) {
        0 => names,
        count => say!(world, "route-more", names = names, count = count),
    }
}
