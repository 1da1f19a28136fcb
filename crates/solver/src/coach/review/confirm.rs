//! Plays a candidate to the end in the real game, and makes a tip of it if it does what it says.

use rpg_extreme_engine::{rules::Cell, turn::Game};

use super::{
    edit::{Edit, Insertion, Stop, differ_little, is_decision},
    layout::{PlaceId, Thing},
    missteps::Misstep,
    run::{Run, damage_in, tolls_in, total},
    screen::Candidate,
    stage::Stage,
    tip::{Change, ChangeKind, Tip},
    trial::Course,
};
use crate::plan::{Plan, PlanStep};

/// A new walk may pick up a gem in passing, or miss a trap that the player need not have trodden on.
/// A tip may owe no more than one part in this many of its gain to such luck.
const PARTS_OF_A_GAIN: i64 = 10;

pub struct Referee<'a> {
    run: &'a Run,
    pub stage: Stage<'a>,
    missteps: &'a [Misstep],
    own_decisions: Vec<PlaceId>,
}

impl<'a> Referee<'a> {
    pub fn new(run: &'a Run, mut stage: Stage<'a>, missteps: &'a [Misstep]) -> Self {
        stage.go_to(run.boss());
        stage.walk_as_player(&run.legs[run.boss()]);
        Self {
            run,
            own_decisions: decisions_in(run, &stage.game),
            stage,
            missteps,
        }
    }

    pub fn confirm(&mut self, candidate: &Candidate) -> Option<Tip> {
        let kept_walks = self.play(candidate)?;
        let hp = self.stage.game.winning_score()? as u32;
        let gain = hp.checked_sub(self.run.hp).filter(|&gain| gain > 0)?;
        let is_earned = self.luck(candidate, gain, &kept_walks) * PARTS_OF_A_GAIN <= gain.into();
        let is_small = differ_little(
            &self.own_decisions,
            &decisions_in(self.run, &self.stage.game),
        );
        (is_earned && is_small).then(|| self.tip(candidate, gain))
    }

    /// Says for each leg whether it was walked as the player did. None if a step cannot be made.
    fn play(&mut self, Candidate { edit, course, .. }: &Candidate) -> Option<Vec<bool>> {
        let run = self.run;
        let mut kept_walks = Vec::from_iter((0..run.legs.len()).map(|leg| leg < course.leaves_at));
        let changed = course.made.iter().map(|made| made.stop);
        let rest = (course.rejoins_at..run.legs.len()).map(|leg| Stop::of_leg(run, leg));
        self.stage.go_to(course.leaves_at);
        for stop in changed.chain(rest) {
            if let Some(leg) = stop.leg
                && !edit.rewalked.contains(&leg)
                && self.stage.walk_as_player(&run.legs[leg])
            {
                kept_walks[leg] = true;
            } else if self.stage.is_spent() || !self.stage.walk_afresh(stop) {
                return None;
            }
        }
        Some(kept_walks)
    }

    /// The part of `gain` that the change itself does not explain.
    fn luck(&self, candidate: &Candidate, gain: u32, kept_walks: &[bool]) -> i64 {
        let game = &self.stage.game;
        let own_tolls: u64 = self.run.legs.iter().map(|leg| total(&leg.tolls)).sum();
        let tolls = total(&tolls_in(game, 0..game.turns(), game.level().start()));
        let gained_otherwise = i64::from(gain) - (own_tolls as i64 - tolls as i64);
        let foreseen = candidate.gain - candidate.course.tolls_saved;
        let is_mended_by_chance =
            |it: &&Misstep| !kept_walks[it.leg] && !candidate.edit.rewalked.contains(&it.leg);
        let mended = self.missteps.iter().filter(is_mended_by_chance);
        let spared: u64 = mended.map(|misstep| misstep.waste).sum();
        (gained_otherwise - foreseen).max(0) + spared as i64
    }

    fn tip(&self, Candidate { edit, course, .. }: &Candidate, gain: u32) -> Tip {
        let cell_of = |stop: &Stop| self.run.layout.cell(stop.place);
        let is_named = |cell: &Cell| *cell == edit.change.subject;
        let inserted = edit.inserted.iter().map(|it| cell_of(&it.stop));
        let (named, along): (Vec<Cell>, _) = inserted.partition(is_named);
        let delayed = course
            .made
            .iter()
            .filter(|it| it.has_waited && it.is_decision);
        let is_thing = |stop: &&Stop| self.run.layout.thing(stop.place) != Thing::Room;
        Tip {
            change: edit.change,
            times: if edit.change.kind == ChangeKind::WalkRound {
                edit.rewalked.len()
            } else {
                named.len().max(1)
            },
            when: when(self.run, edit),
            along,
            meanwhile: meanwhile(self.run, edit, course),
            delayed: delayed
                .map(|made| cell_of(&made.stop))
                .filter(|cell| !is_named(cell))
                .collect(),
            given_up: given_up(self.run, edit, course)
                .iter()
                .filter(is_thing)
                .map(cell_of)
                .collect(),
            gain,
            turn: self.stage.shared_turns() + 1,
            moves: self.stage.moves.clone(),
        }
    }
}

/// A sale or a door that takes the place of another need not come at the same time.
fn when(run: &Run, edit: &Edit) -> Option<Cell> {
    let Change {
        kind,
        subject,
        other,
    } = edit.change;
    let is_subject = |it: &&Insertion| run.layout.cell(it.stop.place) == subject;
    let next = run.cell(edit.inserted.iter().find(is_subject)?.before);
    let is_swap = matches!(kind, ChangeKind::OtherShop | ChangeKind::OtherDoor);
    (is_swap && other != Some(next)).then_some(next)
}

/// The boosts that now come before the subject, but for the one that the change names.
fn meanwhile(run: &Run, edit: &Edit, course: &Course) -> Vec<Cell> {
    let mut boosts = Vec::new();
    if edit.change.kind != ChangeKind::Later {
        return boosts;
    }
    for made in &course.made {
        let cell = run.layout.cell(made.stop.place);
        if cell == edit.change.subject {
            break;
        }
        if run.layout.thing(made.stop.place).is_boost() && edit.change.other != Some(cell) {
            boosts.push(cell);
        }
    }
    boosts
}

/// The steps that are no longer made, but for the one that the change names.
fn given_up(run: &Run, edit: &Edit, course: &Course) -> Vec<Stop> {
    let Change { subject, other, .. } = edit.change;
    let is_unnamed = |leg: usize| run.cell(leg) != other.unwrap_or(subject);
    let removed = edit.removed.iter().copied();
    let left_out = removed.filter(|&leg| edit.leaves_out(leg) && is_unnamed(leg));
    let left_out = left_out.map(|leg| Stop::of_leg(run, leg));
    left_out.chain(course.given_up.iter().copied()).collect()
}

/// A fight also counts if it costs nothing but ends in an aura.
fn decisions_in(run: &Run, game: &Game) -> Vec<PlaceId> {
    let decision = |step: PlanStep| {
        let place = run.layout.place_at(step.cell)?;
        let tolls = tolls_in(game, step.turn - 1..step.turn, step.cell);
        let cost = damage_in(game, step.turn) + total(&tolls);
        is_decision(run.layout.thing(place), cost).then_some(place)
    };
    Plan::of(game)
        .steps
        .into_iter()
        .filter_map(decision)
        .collect()
}
