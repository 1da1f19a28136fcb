//! The next thing to do on a winning route, and the way to it.

use bevy::prelude::*;

use super::reason::Reason;
use crate::{
    app::{
        board::Overlay,
        game::Session,
        settings::Command,
        ui::{key_name, palette},
    },
    art::item_name,
    rules::{Cell, Colour, Dir, Item},
    turn::{Game, Happening},
};

pub struct Hint {
    /// From the start of the game to the end of the hint.
    moves: Vec<Dir>,
    given_at_turn: usize,
    /// One for each move since then.
    way: Vec<Waypoint>,
    aim: Aim,
    /// Of the aim, counted from 0.
    floor: usize,
    reason: Option<Reason>,
    /// A first press only says what to aim for.
    shows_way: bool,
}

/// What a hint leads to.
#[derive(Clone, Copy)]
enum Aim {
    Fight {
        at: Cell,
        is_won: bool,
    },
    Box(Item),
    Sale(Item),
    Door(Colour),
    Push {
        from: Cell,
        to: Cell,
    },
    /// Dying on a trap, to be revived.
    Trap,
}

impl Aim {
    /// None for a turn that was only a step.
    fn of_last_turn(game: &Game) -> Option<Self> {
        for happening in game.happenings(game.turns()) {
            return Some(match *happening {
                Happening::Fought { at, fight, .. } => Self::Fight {
                    at,
                    is_won: fight.won(),
                },
                Happening::Looted { item, .. } => Self::Box(item),
                Happening::Bought { item, .. } => Self::Sale(item),
                Happening::Unlocked { colour, .. } => Self::Door(colour),
                Happening::Pushed { from, to, .. } => Self::Push { from, to },
                Happening::Revived { .. } => Self::Trap,
                _ => continue,
            });
        }
        None
    }
}

#[derive(Clone, Copy)]
enum Waypoint {
    /// The player walks into this cell.
    Step(Cell),
    /// The player steps onto stairs, and comes out at their other end.
    Stairs { from: Cell, to: Cell },
    /// The crate's move.
    Push { from: Cell, to: Cell },
}

impl Waypoint {
    /// For a turn that was only a step, and led to `ahead`.
    fn of_walk(game: &Game, ahead: Cell) -> Self {
        let is_climb = |it: &Happening| matches!(it, Happening::Climbed { .. });
        if game.happenings(game.turns()).iter().any(is_climb) {
            Self::Stairs {
                from: ahead,
                to: game.position(),
            }
        } else {
            Self::Step(game.position())
        }
    }

    /// The cell that the player steps onto.
    fn cell(self) -> Cell {
        match self {
            Self::Step(cell) | Self::Stairs { from: cell, .. } | Self::Push { from: cell, .. } => {
                cell
            }
        }
    }
}

impl Hint {
    pub fn new(session: &mut Session, route: &[Dir], shows_way: bool) -> Option<Self> {
        // This plays the route on the session's game, and rewinds it.
        let (way, aim) = session.imagine(|game| follow(game, route))?;
        let reason = session.imagine(|game| Reason::find(game, route, way.len()));
        let played = session.timeline().played();
        Some(Self {
            floor: session.level().draft().floor_of(way.last()?.cell()),
            moves: [played, &route[..way.len()]].concat(),
            given_at_turn: played.len(),
            way,
            aim,
            reason,
            shows_way,
        })
    }

    /// Whether the player is on the way and not yet there.
    pub fn is_being_followed(&self, played: &[Dir]) -> bool {
        let turns = self.given_at_turn..self.moves.len();
        turns.contains(&played.len()) && self.moves.starts_with(played)
    }

    fn rest(&self, game: &Game) -> &[Waypoint] {
        self.way
            .get(game.turns().saturating_sub(self.given_at_turn)..)
            .unwrap_or_default()
    }

    pub fn draw(&self, game: &Game, overlay: &mut Overlay) {
        let rest = self.rest(game);
        if self.shows_way {
            draw_way(rest, overlay);
        }
        for cell in next_stairs(rest).into_iter().chain(target(rest)) {
            overlay.over.mark(cell, "cursor", palette::BLUE);
            overlay.over.flag(cell, "bulb");
        }
    }

    pub fn sentence(&self, world: &World, game: &Game) -> String {
        if self.shows_way {
            self.directions(world, game)
        } else {
            self.nudge(world, game)
        }
    }

    fn directions(&self, world: &World, game: &Game) -> String {
        let deed = self.deed(world, game);
        let hint = if self.floor == game.floor() {
            say!(world, "hint-here", deed = deed)
        } else {
            say!(world, "hint-elsewhere", deed = deed, floor = self.floor + 1)
        };
        let rest = self.rest(game);
        if next_stairs(rest) == Some(game.position()) {
            say!(world, "hint-step-off", hint = hint)
        } else if crosses_stairs(rest) {
            say!(world, "hint-crossing", hint = hint)
        } else {
            hint
        }
    }

    fn nudge(&self, world: &World, game: &Game) -> String {
        let target = match self.aim {
            Aim::Fight { at, .. } => world.resource::<Session>().name_at(world, at),
            Aim::Box(item) => item_name(world, item),
            Aim::Sale(item) => say!(world, "nudge-sale", item = item_name(world, item)),
            Aim::Door(colour) => say!(world, "door", colour = colour.name()),
            Aim::Push { .. } => say!(world, "nudge-crate"),
            Aim::Trap => say!(world, "trap"),
        };
        let target = if self.floor == game.floor() {
            target
        } else {
            let floor = self.floor + 1;
            say!(world, "nudge-elsewhere", target = target, floor = floor)
        };
        let target = match self.reason {
            Some(reason) => say!(
                world,
                "nudge-because",
                target = target,
                reason = reason.words(world, game)
            ),
            None => target,
        };
        match key_name(world, Command::Hint) {
            Some(key) => say!(world, "nudge", target = target, key = key),
            None => say!(world, "nudge.touch", target = target),
        }
    }

    fn deed(&self, world: &World, game: &Game) -> String {
        match self.aim {
            Aim::Fight { at, is_won } => {
                let name = world.resource::<Session>().name_at(world, at);
                if is_won {
                    say!(world, "hint-fight", name = name)
                } else {
                    say!(world, "hint-fall", name = name)
                }
            }
            Aim::Box(item) => say!(world, "hint-take", item = item_name(world, item)),
            Aim::Sale(item) => say!(world, "hint-buy", item = item_name(world, item)),
            Aim::Door(colour) => say!(world, "hint-door", colour = colour.name()),
            Aim::Push { .. } if game.level().is_reversed() => say!(world, "hint-pull"),
            Aim::Push { .. } => say!(world, "hint-push"),
            Aim::Trap => say!(world, "hint-trap"),
        }
    }
}

/// Plays the route up to its first aim. If that is a push, the hint goes on for as long as the
/// route keeps to that crate.
fn follow(game: &mut Game, route: &[Dir]) -> Option<(Vec<Waypoint>, Aim)> {
    let mut way = Vec::new();
    for (index, &dir) in route.iter().enumerate() {
        let ahead = game.position().toward(dir);
        game.play(dir);
        match Aim::of_last_turn(game) {
            None => way.push(Waypoint::of_walk(game, ahead)),
            Some(push @ Aim::Push { from, to }) => {
                way.push(Waypoint::Push { from, to });
                way.extend(follow_crate(game, &route[index + 1..], to));
                return Some((way, push));
            }
            Some(aim) => {
                way.push(Waypoint::Step(ahead));
                return Some((way, aim));
            }
        }
    }
    None
}

/// The way up to the last of the crate's pushes that come before any other aim.
fn follow_crate(game: &mut Game, route: &[Dir], mut crate_at: Cell) -> Vec<Waypoint> {
    let mut way = Vec::new();
    let mut steps_since_push = Vec::new();
    for &dir in route {
        let ahead = game.position().toward(dir);
        game.play(dir);
        match Aim::of_last_turn(game) {
            None => steps_since_push.push(Waypoint::of_walk(game, ahead)),
            Some(Aim::Push { from, to }) if from == crate_at => {
                way.append(&mut steps_since_push);
                way.push(Waypoint::Push { from, to });
                crate_at = to;
            }
            Some(_) => break,
        }
    }
    way
}

/// The crate that is to be pushed next, or else the end of the way.
fn target(way: &[Waypoint]) -> Option<Cell> {
    let push = way.iter().find(|it| matches!(it, Waypoint::Push { .. }));
    push.or(way.last()).map(|waypoint| waypoint.cell())
}

/// The first stairs on the way to the target. Stairs that the way only crosses, by going there and
/// straight back, do not count.
fn next_stairs(way: &[Waypoint]) -> Option<Cell> {
    let mut taken = None;
    for &waypoint in way {
        match waypoint {
            Waypoint::Step(_) => {}
            Waypoint::Stairs { to, .. } if taken == Some(to) => taken = None,
            Waypoint::Stairs { from, .. } if taken.is_none() => taken = Some(from),
            Waypoint::Stairs { .. } | Waypoint::Push { .. } => break,
        }
    }
    taken
}

/// Whether the way leads over other stairs before it comes to the next ones, or to the target.
fn crosses_stairs(way: &[Waypoint]) -> bool {
    for &waypoint in way {
        match waypoint {
            Waypoint::Step(_) => {}
            Waypoint::Stairs { from, .. } => return next_stairs(way) != Some(from),
            Waypoint::Push { .. } => break,
        }
    }
    false
}

fn draw_way(way: &[Waypoint], overlay: &mut Overlay) {
    let mut crate_at = None;
    for &waypoint in way {
        match waypoint {
            Waypoint::Push { to, .. } => {
                overlay.under.mark(to, "dot", palette::GOLD);
                crate_at = Some(to);
            }
            // Once a crate is moving, the player's own steps would only clutter its track.
            Waypoint::Step(_) | Waypoint::Stairs { .. } if crate_at.is_some() => {}
            Waypoint::Step(cell) | Waypoint::Stairs { from: cell, .. } => {
                overlay.under.mark(cell, "dot", palette::BLUE);
            }
        }
    }
    if let Some(cell) = crate_at {
        overlay
            .under
            .mark(cell, "crate", Color::WHITE.with_alpha(0.35));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::{Collection, moves};

    #[test]
    fn stairs_that_the_way_only_crosses_are_not_marked() {
        let tower = r#"(version: 3, rules: Classic, floors: [["@1.2"], ["1."], ["2K"]],
            legend: {'1': Stairs, '2': Stairs, 'K': Boss(name: "King", attack: 0, defense: 0, hp: 1)})"#;
        let file = Collection::read(tower.as_bytes());
        let mut game = Game::new(file.level(0).unwrap());
        let (way, _) = follow(&mut game, &moves::parse("RRLRRR").unwrap()).unwrap();
        assert_eq!(next_stairs(&way), Some(Cell::new(0, 3)));
    }
}
