//! The things of note in a replay. A line goes to its turn when it is pressed.

use bevy::prelude::*;

use super::frame::list_room;
use crate::{
    app::{
        game::{planning::Planning, session::Session},
        ui::{
            Action, Element, PointerAction, PointerEvent, Ui, clipped, column, palette, row,
            scroll_bar, shortened, text,
        },
    },
    art::item_name,
    rules::Loot,
    turn::{Happening, Outcome},
};

const LINE: f32 = 19.0;

pub fn is_of_note(happening: &Happening) -> bool {
    use crate::turn::Happening::*;
    !matches!(
        happening,
        Moved { .. }
            | Bumped(_)
            | Gained(_)
            | Earned(_)
            | Refused { .. }
            | Read { .. }
            | Rebuffed { .. }
            | Pushed {
                onto_goal: false,
                ..
            }
    )
}

/// Which lines are on show, counted from the latest event.
#[derive(Clone, Copy)]
struct Scroll {
    first: isize,
    /// What `first` is until the player scrolls: the present, with a little of what is to come
    /// above it.
    usual: isize,
    most: isize,
}

/// `events` are those of the whole replay with their turns, in order.
pub fn log_view(world: &World, events: &[(usize, Happening)], seek: &Action<usize>) -> Element {
    let game = world.resource::<Session>().game();
    let rows = (list_room(world) / LINE).max(1.0) as usize;
    let ahead = events.len() - events.partition_point(|(turn, _)| *turn <= game.turns());
    let most = events.len().saturating_sub(rows) as isize;
    let usual = (ahead.saturating_sub(rows / 4) as isize).min(most);
    let first = (usual + world.resource::<Planning>().log_scroll).clamp(0, most);
    let mut lines = column().grow().clip();
    for (turn, happening) in events.iter().rev().skip(first as usize).take(rows) {
        lines = lines.with_all(line(
            world,
            *turn,
            happening,
            seek.with(*turn),
            Scroll { first, usual, most },
        ));
    }
    row()
        .grow()
        .stretch()
        .gap(2.0)
        .with(lines)
        .with(scroll_bar(first as usize, rows, events.len()))
}

fn line(
    world: &World,
    turn: usize,
    happening: &Happening,
    seek: Action,
    scroll: Scroll,
) -> Option<Element> {
    const LINES_IN_A_NOTCH: isize = 2;
    let now = world.resource::<Session>().game().turns();
    let (words, colour) = log_sentence(world, happening)?;
    let follow = move |In(pointer): In<PointerEvent>,
                       mut planning: ResMut<Planning>,
                       mut ui: Ui| match pointer.action {
        PointerAction::Wheel(notches) => {
            let first = (scroll.first - LINES_IN_A_NOTCH * notches as isize).clamp(0, scroll.most);
            planning.log_scroll = first - scroll.usual;
        }
        PointerAction::Press(MouseButton::Left) => ui.run(seek.clone()),
        _ => {}
    };
    let number_colour = if turn == now {
        palette::GOLD
    } else {
        palette::FAINT
    };
    let number = text(turn.to_string())
        .size(11.0)
        .one_line()
        .colour(number_colour);
    let number = row()
        .rigid()
        .style(|node| node.min_width = px(18))
        .with(number);
    let colour = if turn > now { palette::FAINT } else { colour };
    let sentence = clipped(text(shortened(words.clone(), 34)).small().colour(colour));
    Some(
        row()
            .height(LINE)
            .gap(6.0)
            .on_pointer(follow)
            .with(number)
            .with(sentence)
            .tip(words),
    )
}

pub fn log_sentence(world: &World, happening: &Happening) -> Option<(String, Color)> {
    let session = world.resource::<Session>();
    Some(match *happening {
        Happening::Pushed {
            onto_goal: true, ..
        } => (say!(world, "log-goal"), palette::GREEN),
        Happening::Pushed { .. } => (say!(world, "log-push"), palette::SOFT),
        Happening::Trapped { damage } => {
            (say!(world, "log-trap", damage = damage), palette::ORANGE)
        }
        Happening::Looted { item, loot, .. } => {
            let name = item_name(world, item);
            match loot {
                Loot::AlreadyWorn => (
                    say!(world, "log-already-worn", item = name),
                    palette::ORANGE,
                ),
                Loot::Unused => (say!(world, "log-unused", item = name), palette::SOFT),
                Loot::NoFreeSlot => (say!(world, "log-no-slot", item = name), palette::ORANGE),
                Loot::Replaced { old, .. } if loot.is_loss() => (
                    say!(world, "log-downgrade", item = name, old = old),
                    palette::ORANGE,
                ),
                Loot::Drunk { healed } => (
                    say!(
                        world,
                        "log-potion",
                        hp = healed,
                        of = item.value().unwrap_or(healed)
                    ),
                    palette::GREEN,
                ),
                Loot::Replaced { .. } | Loot::Worn | Loot::Kept => {
                    (say!(world, "log-item", item = name), palette::BLUE)
                }
            }
        }
        Happening::Climbed { to, .. } => (
            say!(
                world,
                "log-stairs",
                floor = session.level().draft().floor_of(to) + 1
            ),
            palette::SOFT,
        ),
        Happening::Jammed { .. } => (say!(world, "log-jam"), palette::GREEN),
        Happening::Unlocked { colour, .. } => (
            say!(world, "log-door", colour = colour.name()),
            palette::BLUE,
        ),
        Happening::GatesMoved { colour, open } => (
            say!(
                world,
                if open {
                    "log-gate-open"
                } else {
                    "log-gate-shut"
                },
                colour = colour.name()
            ),
            palette::SOFT,
        ),
        Happening::Bought { item, price, .. } => (
            say!(
                world,
                "log-bought",
                item = item_name(world, item),
                price = price
            ),
            palette::GOLD,
        ),
        Happening::Stung { damage, .. } => {
            (say!(world, "log-aura", damage = damage), palette::ORANGE)
        }
        Happening::Unsealed { .. } => (say!(world, "log-unsealed"), palette::GREEN),
        Happening::Fought {
            at, fight, gold, ..
        } => {
            let name = shortened(session.name_at(world, at), 16);
            let id = match fight.cost() {
                _ if !fight.won() => "log-fell",
                0 => "log-beat-unhurt",
                _ => "log-beat",
            };
            let mut words = say!(world, id, name = name, cost = fight.cost());
            if fight.won() && gold > 0 {
                words = say!(world, "log-with-gold", line = words, gold = gold);
            }
            (
                words,
                if fight.won() {
                    palette::SOFT
                } else {
                    palette::RED
                },
            )
        }
        Happening::Healed(hp) => (say!(world, "log-healed", hp = hp), palette::GREEN),
        Happening::Revived { .. } => (say!(world, "log-revived"), palette::BLUE),
        Happening::Levelled(level) => (say!(world, "log-level", level = level), palette::GOLD),
        Happening::Ended(Outcome::Won) => (say!(world, "log-won"), palette::GOLD),
        Happening::Ended(_) => (say!(world, "log-died"), palette::RED),
        Happening::Moved { .. }
        | Happening::Bumped(_)
        | Happening::Gained(_)
        | Happening::Earned(_)
        | Happening::Refused { .. }
        | Happening::Read { .. }
        | Happening::Rebuffed { .. } => return None,
    })
}
