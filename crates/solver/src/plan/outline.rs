//! A game as the player thinks of it: a list of decisions, each with the free things taken after it.

use std::ops::Range;

use rpg_extreme_engine::{
    level::{Objective, Tally},
    rules::{Cell, Fight, Hero},
    turn::{Game, Happening, Outcome},
};

use super::{
    steps::{Deed, Plan, PlanStep},
    walker::Hindrance,
};
use crate::{
    fights::site::Site,
    walking::blockage::{Blockage, blockage},
};

/// A step that an edit has left no way to take. Its turn is the one after which it was due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BlockedStep {
    pub step: PlanStep,
    pub hindrance: Hindrance,
}

impl BlockedStep {
    fn blockage(&self, game: &Game) -> Option<Blockage> {
        if self.hindrance != Hindrance::OutOfReach || self.step.landing().is_some() {
            return None;
        }
        blockage(game, self.step.cell)
    }
}

#[derive(Clone, Debug)]
pub struct Decision {
    /// The first of its own steps.
    pub step: PlanStep,
    /// Into [`Outline::steps`]. It is one step, or pushes of one crate in a row.
    pub own: Range<usize>,
    /// The free steps that follow those.
    pub free: Range<usize>,
    /// None if it was made.
    pub hindrance: Option<Hindrance>,
    /// The turn at which the player stands before it.
    pub before: usize,
    /// By its own steps, and by the traps and auras on the way to them and to its free steps. A fight
    /// counts at its cost, without any healing that followed.
    pub hp_change: i64,
    /// These two are as its free steps left them.
    pub tally: Tally,
    pub hero: Option<Hero>,
}

#[derive(Clone, Debug)]
pub struct Outline {
    /// All of them in order, the blocked ones too.
    pub steps: Vec<PlanStep>,
    pub decisions: Vec<Decision>,
    pub blocked: Vec<BlockedStep>,
    /// What is in the way at the end, if the first of those is out of reach.
    pub blockage: Option<Blockage>,
    /// The steps that were made and were not free.
    pub choices: Vec<PlanStep>,
    /// Of the steps that were made and were free, sorted.
    pub free_cells: Vec<Cell>,
    pub first_hero: Option<Hero>,
    pub objective: Objective,
    hp_after_boss: Option<usize>,
    /// These three are at the end.
    pub outcome: Outcome,
    pub tally: Tally,
    pub hero: Option<Hero>,
}

impl Outline {
    /// Of a game so far, with the steps that were meant for it and are `blocked`, in their order.
    pub fn of(game: &Game, blocked: &[BlockedStep]) -> Self {
        let last_fight = fight_in(game, game.turns());
        let mut outline = Self {
            steps: Vec::new(),
            decisions: Vec::new(),
            blocked: blocked.to_vec(),
            blockage: blocked.first().and_then(|first| first.blockage(game)),
            choices: Vec::new(),
            free_cells: Vec::new(),
            first_hero: game.hero_at(0),
            objective: game.level().objective(),
            hp_after_boss: last_fight
                .filter(|_| game.outcome() == Outcome::Won)
                .map(|fight| fight.hp_after as usize),
            outcome: game.outcome(),
            tally: game.tally(),
            hero: game.hero(),
        };
        let mut blocked = blocked.iter().copied().peekable();
        let mut reached = Tally::default();
        for step in Plan::of(game).steps {
            while let Some(due) = blocked.next_if(|due| due.step.turn < step.turn) {
                outline.add_blocked(due, reached);
            }
            let turn_before = reached.turns;
            reached = Tally {
                turns: step.turn,
                pushes: reached.pushes + usize::from(matches!(step.deed, Deed::Push(_))),
                hp: hp_at(game, step.turn) as usize,
            };
            outline.add_made(step, game, turn_before, reached);
        }
        for due in blocked {
            outline.add_blocked(due, reached);
        }
        outline.free_cells.sort_unstable();
        outline
    }

    pub fn is_won(&self) -> bool {
        self.outcome == Outcome::Won
    }

    /// In a win, as the boss left the hero, before any healing.
    pub fn hp_left(&self) -> usize {
        self.hp_after_boss.unwrap_or(self.tally.hp)
    }

    /// Whether it gets as far as it was meant to.
    pub fn is_whole(&self) -> bool {
        self.blocked.is_empty() || self.is_won()
    }

    /// Where it leaves its crate, if it pushes one.
    pub fn landing_of(&self, decision: &Decision) -> Option<Cell> {
        self.steps[decision.own.end - 1].landing()
    }

    /// The first decision that is blocked.
    pub fn first_failure(&self) -> Option<usize> {
        let mut decisions = self.decisions.iter();
        decisions.position(|decision| decision.hindrance.is_some())
    }

    /// The decision that comes next at `turn`. It is their count if none does.
    pub fn next_at(&self, turn: usize) -> usize {
        let is_ahead = |decision: &Decision| match decision.hindrance {
            Some(_) => decision.before >= turn,
            None => decision.step.turn > turn,
        };
        let next = self.decisions.iter().position(is_ahead);
        next.unwrap_or(self.decisions.len())
    }

    fn add_made(&mut self, step: PlanStep, game: &Game, turn_before: usize, reached: Tally) {
        let hero = game.hero_at(step.turn);
        let change_on_way = hp_at(game, step.turn - 1) - hp_at(game, turn_before);
        let follows_blocked = (self.decisions.last()).is_some_and(|last| last.hindrance.is_some());
        let is_free = was_free(step, game);
        if is_free {
            self.free_cells.push(step.cell);
        } else {
            self.choices.push(step);
        }
        if is_free && !follows_blocked {
            self.add_free(step);
        } else if !follows_blocked && self.pushes_on(step) {
            self.add_push(step);
        } else {
            self.add_decision(step, place_before(step, game, turn_before));
        }
        if let Some(last) = self.decisions.last_mut() {
            last.hp_change += change_on_way;
            if !is_free {
                last.hp_change += hp_change_in(game, step.turn);
            }
            last.tally = reached;
            last.hero = hero;
        }
    }

    fn add_blocked(&mut self, BlockedStep { step, hindrance }: BlockedStep, reached: Tally) {
        let follows_blocked = (self.decisions.last()).is_some_and(|last| last.hindrance.is_some());
        let is_free_box = matches!(step.deed, Deed::Box(item)
            if self.first_hero.is_some_and(|hero| Site::Box(item).is_free(&hero)));
        if follows_blocked && is_free_box {
            self.add_free(step);
        } else if follows_blocked && self.pushes_on(step) {
            self.add_push(step);
        } else {
            let decision = self.add_decision(step, reached.turns);
            decision.hindrance = Some(hindrance);
            decision.tally = reached;
        }
    }

    fn add_decision(&mut self, step: PlanStep, before: usize) -> &mut Decision {
        let index = self.steps.len();
        self.steps.push(step);
        self.decisions.push_mut(Decision {
            step,
            own: index..index + 1,
            free: index + 1..index + 1,
            hindrance: None,
            before,
            hp_change: 0,
            tally: Tally::default(),
            hero: None,
        })
    }

    fn add_free(&mut self, step: PlanStep) {
        self.steps.push(step);
        if let Some(last) = self.decisions.last_mut() {
            last.free.end = self.steps.len();
        }
    }

    /// Whether `step` pushes the crate that the step before it pushed.
    fn pushes_on(&self, step: PlanStep) -> bool {
        let landing = self.steps.last().and_then(PlanStep::landing);
        step.landing().is_some() && landing == Some(step.cell)
    }

    fn add_push(&mut self, step: PlanStep) {
        self.steps.push(step);
        let end = self.steps.len();
        if let Some(last) = self.decisions.last_mut() {
            last.own.end = end;
            last.free = end..end;
        }
    }
}

fn hp_at(game: &Game, turn: usize) -> i64 {
    game.hero_at(turn).map_or(0, |hero| hero.hp.into())
}

fn fight_in(game: &Game, turn: usize) -> Option<Fight> {
    for happening in game.happenings(turn) {
        if let Happening::Fought { fight, .. } = happening {
            return Some(*fight);
        }
    }
    None
}

fn hp_change_in(game: &Game, turn: usize) -> i64 {
    let Some(fight) = fight_in(game, turn) else {
        return hp_at(game, turn) - hp_at(game, turn - 1);
    };
    let mut loss = fight.cost();
    for happening in game.happenings(turn) {
        if let Happening::Stung { damage, .. } = happening {
            loss = loss.saturating_add(u64::from(*damage));
        }
    }
    -i64::try_from(loss).unwrap_or(i64::MAX)
}

fn was_free(step: PlanStep, game: &Game) -> bool {
    let Some(hero) = game.hero_at(step.turn - 1) else {
        return false;
    };
    let site = match step.deed {
        Deed::Box(item) => Some(Site::Box(item)),
        Deed::Fight => game.level().monster(step.cell).map(|it| Site::Foe(it.foe)),
        Deed::Door | Deed::Sale { .. } | Deed::Push(_) | Deed::Hazard | Deed::Wait(_) => None,
    };
    // A box in an aura is not free to the hero who stops there.
    let is_unhurt = hp_at(game, step.turn) >= i64::from(hero.hp);
    is_unhurt && site.is_some_and(|site| site.is_free(&hero))
}

/// As near to the step as the hero gets at no cost. Where turns count, that is where the step before
/// ended.
fn place_before(step: PlanStep, game: &Game, turn_before: usize) -> usize {
    if game.level().objective() != Objective::Hp {
        return turn_before;
    }
    let hp = hp_at(game, turn_before);
    let unhurt = (turn_before..step.turn).take_while(|&turn| hp_at(game, turn) == hp);
    unhurt.last().unwrap_or(turn_before)
}
