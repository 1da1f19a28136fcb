//! The player's win, cut into legs: each step of its plan, with the walk that led to it.

use std::ops::Range;

use rpg_extreme_engine::{
    rules::{Cell, Dir, Hero},
    turn::{Game, Happening},
};

use super::layout::{Layout, PlaceId, Thing};
use crate::plan::{Plan, PlanStep};

/// HP that a trap or an aura took.
#[derive(Clone, Copy)]
pub struct Toll {
    /// The trap, or the monster with the aura.
    pub source: Cell,
    pub damage: u32,
}

/// In these turns of the game, counted from 0. `from` is where the hero stood before them.
pub fn tolls_in(game: &Game, turns: Range<usize>, from: Cell) -> Vec<Toll> {
    let mut here = from;
    let mut tolls = Vec::new();
    for happening in turns.flat_map(|turn| game.happenings(turn + 1)) {
        match *happening {
            Happening::Moved { to, .. } | Happening::Climbed { to, .. } => here = to,
            Happening::Trapped { damage } => tolls.push(Toll {
                source: here,
                damage,
            }),
            Happening::Stung { from, damage } => tolls.push(Toll {
                source: from,
                damage,
            }),
            _ => {}
        }
    }
    tolls
}

pub fn total(tolls: &[Toll]) -> u64 {
    tolls.iter().map(|toll| u64::from(toll.damage)).sum()
}

pub struct Leg {
    pub step: PlanStep,
    /// Of a push, the room.
    pub place: PlaceId,
    /// Its part of the moves. The last of them makes the step.
    pub moves: Range<usize>,
    /// Where the hero stood before it, and how.
    pub from: Cell,
    pub hero: Hero,
    /// Where the hero stood after it.
    pub to: Cell,
    pub tolls: Vec<Toll>,
    /// The HP that its fight took.
    pub damage: u64,
}

impl Leg {
    pub fn cost(&self) -> u64 {
        self.damage + total(&self.tolls)
    }
}

pub struct Run {
    pub layout: Layout,
    pub moves: Vec<Dir>,
    /// The last is the fight with the boss.
    pub legs: Vec<Leg>,
    /// At the win.
    pub hp: u32,
    /// By floor, the legs that end in a sale.
    sales: Vec<Vec<usize>>,
}

impl Run {
    /// Plays `moves` in a game that is at its start. None unless they win.
    pub fn play(game: &mut Game, moves: &[Dir]) -> Option<Self> {
        game.play_all(moves);
        let mut run = Self {
            layout: Layout::of(game.level()),
            moves: moves[..game.turns()].to_vec(),
            legs: Vec::new(),
            hp: game.winning_score()? as u32,
            sales: vec![Vec::new(); game.level().draft().floor_count()],
        };
        let plan = Plan::of(game);
        game.rewind(0);
        for step in plan.steps {
            run.play_leg(game, step)?;
        }
        Some(run)
    }

    fn play_leg(&mut self, game: &mut Game, step: PlanStep) -> Option<()> {
        let from = game.position();
        let hero = game.hero()?;
        let moves = game.turns()..step.turn;
        game.play_all(&self.moves[moves.clone()]);
        let place = self.layout.place_at(step.cell)?;
        if let Thing::Shop(_) = self.layout.thing(place) {
            self.sales[self.layout.places[place].floor].push(self.legs.len());
        }
        self.legs.push(Leg {
            step,
            place,
            from,
            hero,
            to: game.position(),
            tolls: tolls_in(game, moves.clone(), from),
            damage: damage_in(game, step.turn),
            moves,
        });
        Some(())
    }

    /// The index of the last leg.
    pub fn boss(&self) -> usize {
        self.legs.len() - 1
    }

    pub fn thing(&self, leg: usize) -> Thing {
        self.layout.thing(self.legs[leg].place)
    }

    pub fn cell(&self, leg: usize) -> Cell {
        self.legs[leg].step.cell
    }

    /// How many sales a floor had made before this leg.
    pub fn sales_before(&self, leg: usize, floor: usize) -> usize {
        self.sales[floor].partition_point(|&sale| sale < leg)
    }
}

/// The HP that a fight took in this turn, counted from 1.
pub fn damage_in(game: &Game, turn: usize) -> u64 {
    let damage = |happening: &Happening| match happening {
        Happening::Fought { fight, .. } => fight.cost(),
        _ => 0,
    };
    game.happenings(turn).iter().map(damage).sum()
}
