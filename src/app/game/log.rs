//! The last things of note, read from the game's journal, so that it is right after any undo or seek.

use bevy::prelude::*;

use crate::{
    app::{
        assets::item_name,
        ui::{Element, column, palette, row, text},
    },
    rules::Loot,
    turn::{Game, Happening, Outcome},
};

const LINES: usize = 8;
/// How far back to look for them.
const TURNS: usize = 500;

pub fn view(world: &World, game: &Game) -> Element {
    let turns = (1..=game.turns()).rev().take(TURNS);
    let events = turns.flat_map(|turn| game.happenings(turn).iter().rev().map(move |happening| (turn, happening)));
    let line = |(turn, happening): (usize, &Happening)| {
        let (words, colour) = sentence(world, game, happening)?;
        let number = text(turn.to_string()).size(11.0).one_line().colour(palette::FAINT);
        let number = row().rigid().style(|node| node.min_width = px(18)).with(number);
        Some(row().gap(6.0).width(232.0).with(number).with(text(words).small().colour(colour).grow()))
    };
    // Wrapping sends the lines that do not fit out of sight whole.
    column().grow().gap(2.0).wrap().clip().with_all(events.filter_map(line).take(LINES))
}

fn sentence(world: &World, game: &Game, happening: &Happening) -> Option<(String, Color)> {
    Some(match *happening {
        Happening::Pushed { onto_goal: true, .. } => (say!(world, "log-goal"), palette::GREEN),
        Happening::Trapped { damage } => (say!(world, "log-trap", damage = damage), palette::ORANGE),
        Happening::Looted { item, loot: Loot::AlreadyWorn | Loot::NoFreeSlot, .. } => {
            (say!(world, "log-lost-item", item = item_name(world, item)), palette::ORANGE)
        }
        Happening::Looted { loot: Loot::Drunk { healed }, .. } => {
            (say!(world, "log-potion", hp = healed), palette::GREEN)
        }
        Happening::Climbed { to, .. } => {
            (say!(world, "log-stairs", floor = game.level().draft().floor_of(to) + 1), palette::SOFT)
        }
        Happening::Jammed { .. } => (say!(world, "log-jam"), palette::GREEN),
        Happening::Unlocked { colour, .. } => (say!(world, "log-door", colour = colour.name()), palette::BLUE),
        Happening::GatesMoved { colour, open } => {
            (say!(world, if open { "log-gate-open" } else { "log-gate-shut" }, colour = colour.name()), palette::SOFT)
        }
        Happening::Looted { item, .. } => (say!(world, "log-item", item = item_name(world, item)), palette::BLUE),
        Happening::Fought { at, fight, .. } => {
            let name: String = game.level().monster_name(at).chars().take(24).collect();
            let id = match fight.cost() {
                _ if !fight.won() => "log-fell",
                0 => "log-beat-unhurt",
                _ => "log-beat",
            };
            (say!(world, id, name = name, cost = fight.cost()), if fight.won() { palette::SOFT } else { palette::RED })
        }
        Happening::Healed(hp) => (say!(world, "log-healed", hp = hp), palette::GREEN),
        Happening::Revived { .. } => (say!(world, "log-revived"), palette::BLUE),
        Happening::Levelled(level) => (say!(world, "log-level", level = level), palette::GOLD),
        Happening::Ended(Outcome::Won) => (say!(world, "log-won"), palette::GOLD),
        Happening::Ended(_) => (say!(world, "log-died"), palette::RED),
        _ => return None,
    })
}
