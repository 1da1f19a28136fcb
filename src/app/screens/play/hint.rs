//! The next thing to do on a winning route, and the way to it.

use bevy::prelude::*;

use crate::{
    app::{
        assets::item_name,
        board::Overlay,
        game::Session,
        settings::Command,
        ui::{key_name, palette},
    },
    rules::{Cell, Dir},
    turn::{Game, Happening},
};

pub struct Hint {
    /// The moves from the start of the game to the end of the hint.
    line: Vec<Dir>,
    /// The turn at which it was given.
    given: usize,
    /// One for each move since then.
    way: Vec<Waypoint>,
    /// The fight, the box, the door, the stairs, the fatal trap or the last push.
    aim: Happening,
    /// A first press only says what to aim for.
    shows_way: bool,
}

/// Where a move takes the player or, if it is a push, the crate.
#[derive(Clone, Copy)]
struct Waypoint {
    cell: Cell,
    is_push: bool,
}

impl Hint {
    pub fn new(session: &mut Session, route: &[Dir], shows_way: bool) -> Option<Self> {
        let (way, aim) = session.imagine(|game| follow(game, route))?;
        let played = session.timeline().played();
        Some(Self {
            line: [played, &route[..way.len()]].concat(),
            given: played.len(),
            way,
            aim,
            shows_way,
        })
    }

    /// Whether the player is on the way and not yet there.
    pub fn is_ahead(&self, played: &[Dir]) -> bool {
        (self.given..self.line.len()).contains(&played.len()) && self.line.starts_with(played)
    }

    fn rest(&self, game: &Game) -> &[Waypoint] {
        self.way
            .get(game.turns().saturating_sub(self.given)..)
            .unwrap_or_default()
    }

    pub fn draw(&self, game: &Game, overlay: &mut Overlay) {
        let rest = self.rest(game);
        if self.shows_way {
            draw_way(rest, overlay);
        }
        let target = match rest.iter().position(|waypoint| waypoint.is_push) {
            // The crate, where it stands before that push.
            Some(step) => Some(
                rest[step]
                    .cell
                    .toward(self.line[game.turns() + step].opposite()),
            ),
            None => rest.last().map(|waypoint| waypoint.cell),
        };
        if let Some(cell) = target {
            overlay.over.mark(cell, "cursor", palette::BLUE);
            overlay.over.flag(cell, "bulb");
        }
    }

    pub fn sentence(&self, world: &World, game: &Game) -> String {
        let session = world.resource::<Session>();
        let key = key_name(world, Command::Hint).unwrap_or_default();
        let target = match self.aim {
            _ if self.shows_way => return self.step(world, game),
            Happening::Fought { at, .. } => session.name_at(world, at),
            Happening::Looted { item, .. } => item_name(world, item),
            Happening::Unlocked { colour, .. } => say!(world, "door", colour = colour.name()),
            Happening::Climbed { .. } => say!(world, "stairs"),
            Happening::Pushed { .. } => say!(world, "nudge-crate"),
            _ => say!(world, "trap"),
        };
        say!(world, "nudge", target = target, key = key)
    }

    fn step(&self, world: &World, game: &Game) -> String {
        match self.aim {
            Happening::Fought { at, fight, .. } => {
                say!(
                    world,
                    if fight.won() {
                        "hint-fight"
                    } else {
                        "hint-fall"
                    },
                    name = world.resource::<Session>().name_at(world, at)
                )
            }
            Happening::Looted { item, .. } => {
                say!(world, "hint-take", item = item_name(world, item))
            }
            Happening::Pushed { .. } => say!(world, "hint-push"),
            Happening::Unlocked { colour, .. } => say!(world, "hint-door", colour = colour.name()),
            Happening::Climbed { to, .. } => say!(
                world,
                "hint-stairs",
                floor = game.level().draft().floor_of(to) + 1
            ),
            _ => say!(world, "hint-trap"),
        }
    }
}

/// Plays the route up to its first encounter, or for as long as it keeps to its first crate.
fn follow(game: &mut Game, route: &[Dir]) -> Option<(Vec<Waypoint>, Happening)> {
    let mut way = Vec::new();
    let mut last_push = None;
    let mut crate_at = None;
    for &dir in route {
        let ahead = game.position().toward(dir);
        game.play(dir);
        match game.happenings(game.turns()).iter().copied().find(is_aim) {
            None => way.push(Waypoint {
                cell: game.position(),
                is_push: false,
            }),
            Some(push @ Happening::Pushed { from, to, .. })
                if crate_at.is_none_or(|at| at == from) =>
            {
                way.push(Waypoint {
                    cell: to,
                    is_push: true,
                });
                crate_at = Some(to);
                last_push = Some(push);
            }
            Some(_) if last_push.is_some() => break,
            Some(aim) => {
                way.push(Waypoint {
                    cell: ahead,
                    is_push: false,
                });
                return Some((way, aim));
            }
        }
    }
    way.truncate(way.iter().rposition(|waypoint| waypoint.is_push)? + 1);
    Some((way, last_push?))
}

fn is_aim(happening: &Happening) -> bool {
    use Happening::*;
    matches!(
        happening,
        Fought { .. }
            | Looted { .. }
            | Revived { .. }
            | Unlocked { .. }
            | Climbed { .. }
            | Pushed { .. }
    )
}

fn draw_way(way: &[Waypoint], overlay: &mut Overlay) {
    let mut is_crate_moving = false;
    for waypoint in way {
        is_crate_moving |= waypoint.is_push;
        // Once a crate is moving, the player's own steps would only clutter its track.
        if waypoint.is_push {
            overlay.under.mark(waypoint.cell, "dot", palette::GOLD);
        } else if !is_crate_moving {
            overlay.under.mark(waypoint.cell, "dot", palette::BLUE);
        }
    }
    if let Some(last) = way.last()
        && last.is_push
    {
        overlay
            .under
            .mark(last.cell, "crate", Color::WHITE.with_alpha(0.35));
    }
}
