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
    /// For each move since then, where the player or a pushed crate ends up, and whether it is a crate.
    way: Vec<(Cell, bool)>,
    /// The fight, the box, the door, the stairs, the fatal trap or the last push.
    aim: Happening,
    /// A first press only says what to aim for.
    shows_way: bool,
}

impl Hint {
    pub fn new(session: &mut Session, route: &[Dir], shows_way: bool) -> Option<Self> {
        let (way, aim) = session.imagine(|game| follow(game, route))?;
        let played = session.timeline().played();
        Some(Self { line: [played, &route[..way.len()]].concat(), given: played.len(), way, aim, shows_way })
    }

    /// Whether the player is on the way and not yet there.
    pub fn is_ahead(&self, played: &[Dir]) -> bool {
        (self.given..self.line.len()).contains(&played.len()) && self.line.starts_with(played)
    }

    fn rest(&self, game: &Game) -> &[(Cell, bool)] {
        self.way.get(game.turns().saturating_sub(self.given)..).unwrap_or_default()
    }

    pub fn draw(&self, game: &Game, Overlay { under, over }: &mut Overlay) {
        let rest = self.rest(game);
        // Once a crate is moving, the player's own steps would only clutter its track.
        let first_push = rest.iter().position(|&(_, is_crate)| is_crate);
        for (step, &(cell, is_crate)) in rest.iter().enumerate().filter(|_| self.shows_way) {
            if is_crate || first_push.is_none_or(|first| step < first) {
                under.mark(cell, "dot", if is_crate { palette::GOLD } else { palette::BLUE });
            }
        }
        if let Some(&(cell, true)) = rest.last().filter(|_| self.shows_way) {
            under.mark(cell, "crate", Color::WHITE.with_alpha(0.35));
        }
        let pushed = first_push.map(|step| rest[step].0.toward(self.line[game.turns() + step].opposite()));
        if let Some(cell) = pushed.or(rest.last().map(|&(cell, _)| cell)) {
            over.mark(cell, "cursor", palette::BLUE);
            over.flag(cell, "bulb");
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
                    if fight.won() { "hint-fight" } else { "hint-fall" },
                    name = world.resource::<Session>().name_at(world, at)
                )
            }
            Happening::Looted { item, .. } => say!(world, "hint-take", item = item_name(world, item)),
            Happening::Pushed { .. } => say!(world, "hint-push"),
            Happening::Unlocked { colour, .. } => say!(world, "hint-door", colour = colour.name()),
            Happening::Climbed { to, .. } => say!(world, "hint-stairs", floor = game.level().draft().floor_of(to) + 1),
            _ => say!(world, "hint-trap"),
        }
    }
}

/// Plays the route up to its first encounter, or for as long as it keeps to its first crate.
fn follow(game: &mut Game, route: &[Dir]) -> Option<(Vec<(Cell, bool)>, Happening)> {
    let mut way = Vec::new();
    let mut pushed = None::<(usize, Cell, Happening)>;
    for &dir in route {
        let ahead = game.position().toward(dir);
        game.play(dir);
        let is_aim = |it: &&Happening| {
            matches!(
                it,
                Happening::Fought { .. }
                    | Happening::Looted { .. }
                    | Happening::Revived { .. }
                    | Happening::Unlocked { .. }
                    | Happening::Climbed { .. }
                    | Happening::Pushed { .. }
            )
        };
        match game.happenings(game.turns()).iter().find(is_aim).copied() {
            Some(Happening::Pushed { from, .. }) if pushed.is_some_and(|(_, at, _)| at != from) => break,
            Some(push @ Happening::Pushed { to, .. }) => {
                way.push((to, true));
                pushed = Some((way.len(), to, push));
            }
            Some(_) if pushed.is_some() => break,
            Some(aim) => {
                way.push((ahead, false));
                return Some((way, aim));
            }
            None => way.push((game.position(), false)),
        }
    }
    let (length, _, push) = pushed?;
    way.truncate(length);
    Some((way, push))
}
