//! Edits of a game's decisions. The rest of the game is followed, and played to confirm it.

use std::ops::Range;

use rpg_extreme_engine::{
    level::{Level, Objective},
    rules::Dir,
    turn::Game,
};

use super::{
    follow::{Failure, Followed, Follower},
    outline::{BlockedStep, Outline},
    steps::{Deed, Plan, PlanStep},
};

/// The numbers are indices into [`Outline::decisions`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Revision {
    /// Puts the decisions just before the one at `to`, or last.
    Move {
        decisions: Range<usize>,
        to: usize,
    },
    Delete(Range<usize>),
    /// Changes no decision, but has all the walks between them made anew.
    Rewalk,
}

#[derive(Clone, Debug)]
pub struct Revised {
    /// From the start of the level.
    pub moves: Vec<Dir>,
    /// How many of them were not touched.
    pub kept_turns: usize,
    pub outline: Outline,
    /// Only the first, if there are several.
    pub put_off: Option<PutOff>,
}

/// A decision that could not be made where it was put, and was made later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PutOff {
    pub blocked: BlockedStep,
    /// The last of the decisions that it has waited for. None if it waited only for free things.
    pub after: Option<PlanStep>,
}

impl PutOff {
    fn in_line(blocked: BlockedStep, outline: &Outline) -> Self {
        let is_later = |step: &&PlanStep| step.turn > blocked.step.turn;
        let later_steps = outline.steps.iter().filter(is_later);
        let passed = later_steps.take_while(|step| !step.is_same_deed(&blocked.step));
        let last_turn = passed.last().map_or(0, |step| step.turn);
        let mut choices = outline.choices.iter().filter(is_later);
        let after = choices.rfind(|choice| choice.turn <= last_turn).copied();
        Self { blocked, after }
    }
}

impl Revision {
    fn decisions(&self) -> Range<usize> {
        match self {
            Self::Move { decisions, .. } | Self::Delete(decisions) => decisions.clone(),
            Self::Rewalk => 0..0,
        }
    }
}

/// One order of the steps, followed.
struct Attempt {
    plan: Plan,
    followed: Followed,
    /// A decision that was moved could not be made where it was put.
    is_late: bool,
}

impl Attempt {
    /// The least is the best.
    fn rank(&self, objective: Objective) -> impl Ord + use<> {
        let followed = &self.followed;
        let score = objective.rank(followed.tally());
        (
            !followed.is_won,
            followed.failures.len(),
            self.is_late,
            score,
        )
    }
}

impl Outline {
    /// `moves` are those of the outlined game.
    pub fn revise(&self, level: &Level, moves: &[Dir], revision: &Revision) -> Revised {
        let orders = self.orders_after(revision);
        let kept_steps = orders.iter().map(|order| self.steps_kept_by(order)).min();
        let kept_steps = match revision {
            Revision::Rewalk => 0,
            Revision::Move { .. } | Revision::Delete(_) => kept_steps.unwrap_or(0),
        };
        let kept_turns = self.steps[..kept_steps].last().map_or(0, |step| step.turn);
        let game = Game::replay(level, &moves[..kept_turns]);
        let follower = Follower::new(&game);

        let follow = |order: &Vec<usize>| self.try_order(&follower, &order[kept_steps..], revision);
        let mut attempts = Vec::from_iter(orders.iter().map(follow));
        if attempts.iter().all(|attempt| attempt.is_late) {
            let fetching = self.order_with_boxes_first(revision).as_ref().map(follow);
            attempts.extend(fetching.filter(|attempt| !attempt.is_late));
        }
        let best = attempts
            .into_iter()
            .min_by_key(|attempt| attempt.rank(self.objective));
        let Attempt {
            plan, mut followed, ..
        } = best.expect("a revision has at least one order");
        if let Revision::Delete(decisions) = revision {
            // What lay behind a deleted decision goes with it.
            let along = &self.steps[self.steps_of(decisions)];
            let is_along = |failure: &Failure| along.contains(&plan.steps[failure.index]);
            followed.failures.retain(|failure| !is_along(failure));
        }
        self.confirm(game, moves, &plan, &followed)
    }

    /// Follows what is left of the outlined game after `played`, which parts from it at `fork`.
    pub fn resume(&self, level: &Level, played: &[Dir], fork: usize) -> Revised {
        let game = Game::replay(level, played);
        // Sales are counted off, and a new one must not pass for one that was planned.
        let mut steps = Plan::of(&game).steps;
        steps.retain(|step| step.turn > fork && matches!(step.deed, Deed::Sale { .. }));
        steps.extend(&self.steps);
        let plan = Plan { steps };
        let followed = Follower::new(&game).follow_edited(&plan);
        self.confirm(game, played, &plan, &followed)
    }

    fn try_order(&self, follower: &Follower, order: &[usize], revision: &Revision) -> Attempt {
        let steps = order.iter().map(|&index| self.steps[index]);
        let plan = Plan {
            steps: steps.collect(),
        };
        let followed = follower.follow_whole(&plan);
        let mut delayed = followed.delays.iter().map(|delay| order[delay.index]);
        Attempt {
            is_late: delayed.any(|index| self.is_own_step(&revision.decisions(), index)),
            plan,
            followed,
        }
    }

    /// Plays on in `game`, which has made the first of `moves`.
    fn confirm(&self, mut game: Game, moves: &[Dir], plan: &Plan, followed: &Followed) -> Revised {
        let kept_turns = game.turns();
        let blocked = |failure: &Failure| BlockedStep {
            step: PlanStep {
                turn: kept_turns + failure.moves_before,
                ..plan.steps[failure.index]
            },
            hindrance: failure.hindrance,
        };
        let has_failed = |index| followed.failures.iter().any(|it| it.index == index);
        let is_choice = |index: usize| self.choices.contains(&plan.steps[index]);
        let mut delays = followed.delays.iter();
        let delay = delays.find(|delay| is_choice(delay.index) && !has_failed(delay.index));
        game.play_all(&followed.moves);
        let failures: Vec<BlockedStep> = followed.failures.iter().map(blocked).collect();
        let outline = Self::of(&game, &failures);
        Revised {
            moves: [&moves[..kept_turns], &followed.moves].concat(),
            kept_turns,
            put_off: delay.map(|delay| PutOff::in_line(blocked(delay), &outline)),
            outline,
        }
    }

    /// With their free steps.
    fn steps_of(&self, decisions: &Range<usize>) -> Range<usize> {
        self.first_step_of(decisions.start)..self.first_step_of(decisions.end)
    }

    fn first_step_of(&self, decision: usize) -> usize {
        let decision = self.decisions.get(decision);
        decision.map_or(self.steps.len(), |decision| decision.own.start)
    }

    /// The orders of the steps that carry a revision out. They differ only in the free steps, which
    /// are no decisions of the player's, so the best of them counts.
    fn orders_after(&self, revision: &Revision) -> Vec<Vec<usize>> {
        match revision {
            Revision::Rewalk => vec![(0..self.steps.len()).collect()],
            Revision::Delete(decisions) => {
                let mut order: Vec<usize> = (0..self.steps.len()).collect();
                order.retain(|&index| !self.is_own_step(decisions, index));
                vec![order]
            }
            Revision::Move { decisions, to } => {
                let is_earlier = *to < decisions.start;
                // A box is best early, and a fight late.
                let gains_by_it = |index: usize| {
                    let is_box = matches!(self.steps[index].deed, Deed::Box(_));
                    self.is_own_step(decisions, index) || is_box == is_earlier
                };
                let mut orders = vec![
                    self.order_with(decisions, *to, |_| true),
                    self.order_with(decisions, *to, gains_by_it),
                ];
                orders.dedup();
                orders
            }
        }
    }

    /// For decisions that are moved earlier than a key or a gem which they need: the free boxes that
    /// they pass are fetched first, as far as those are in reach.
    fn order_with_boxes_first(&self, revision: &Revision) -> Option<Vec<usize>> {
        let Revision::Move { decisions, to } = revision else {
            return None;
        };
        let passed = self.decisions.get(*to..decisions.start)?;
        let free = passed.iter().flat_map(|decision| decision.free.clone());
        let boxes = Vec::from_iter(free.filter(|&it| matches!(self.steps[it].deed, Deed::Box(_))));
        let mut order = self.order_with(decisions, *to, |_| true);
        order.retain(|index| !boxes.contains(index));
        let place = self.first_step_of(*to);
        order.splice(place..place, boxes);
        Some(order)
    }

    fn is_own_step(&self, decisions: &Range<usize>, index: usize) -> bool {
        let mut decisions = self.decisions[decisions.clone()].iter();
        decisions.any(|decision| decision.own.contains(&index))
    }

    /// Moves those steps of `decisions` that go along to just before the decision `to`.
    fn order_with(
        &self,
        decisions: &Range<usize>,
        to: usize,
        goes_along: impl Fn(usize) -> bool,
    ) -> Vec<usize> {
        let steps = self.steps_of(decisions);
        let is_moved = |&index: &usize| steps.contains(&index) && goes_along(index);
        let stays = |index: &usize| !is_moved(index);
        let place = self.first_step_of(to);
        let mut order: Vec<usize> = (0..place).filter(stays).collect();
        order.extend(steps.clone().filter(is_moved));
        order.extend((place..self.steps.len()).filter(stays));
        order
    }

    /// How many of the first steps were made, and keep their place in `order`.
    fn steps_kept_by(&self, order: &[usize]) -> usize {
        let mut decisions = self.decisions.iter();
        let blocked = decisions.find(|decision| decision.hindrance.is_some());
        let made = blocked.map_or(self.steps.len(), |decision| decision.own.start);
        let in_place = (0..made).take_while(|&index| order.get(index) == Some(&index));
        in_place.count()
    }
}
