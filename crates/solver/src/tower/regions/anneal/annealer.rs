//! Decides what each cooling starts from, and hands the best win to the meter.

use rpg_extreme_engine::turn::Happening;

use super::{
    cooling::Cooling,
    first_route::take_everything,
    legs::Legs,
    population::{Exchange, Population},
    prices::Prices,
    route::{Route, Win, convert},
    schedule::Schedule,
};
use crate::{
    dice::Dice,
    search::budget::{GRACE_STEPS, Meter},
    tower::regions::{
        graph::{Graph, Kind, NodeId},
        spell,
    },
};

/// The sweeps of the first cooling, and how many times more each later one has.
const FIRST_SWEEPS: f64 = 60.0;
const GROWTH: f64 = 1.02;
/// A cooling that starts from a win has this share of them.
const SHARE_OF_SWEEPS: f64 = 0.7;
/// How often the temperature is halved in a cooling, and so how hot that starts.
const HOT_HALVINGS: usize = 6;
const LEAST_HALVINGS: usize = 3;
/// How often the first price of a key may be halved for a newcomer.
const MOST_KEY_HALVINGS: usize = 6;
const ODDS_OF_CROSSING: f32 = 0.7;
/// The odds that a route which is not crossed has all its purchases turned to one kind.
const ODDS_OF_CONVERTING: f32 = 0.5;
/// Two routes are crossed at the best of so many places.
const CUTS_TRIED: usize = 6;
/// A middling potion is about so many middling fights.
const FIGHTS_PER_POTION: f64 = 3.0;
/// Annealing, and spelling a route out, may each fill one part in this many of the memory.
const MEMORY_PARTS: usize = 4;
/// Spelling a route out takes long, so it gets at most one part in this many of the steps.
const SPELLING_PARTS: u64 = 20;

pub(in crate::tower) struct Annealer<'a> {
    graph: &'a Graph<'a>,
    schedule: Schedule<'a>,
    cooling: Cooling,
    /// Whether this cooling's win joins the population whatever it is worth.
    is_newcomer: bool,
    coolings: usize,
    sweeps: f64,
    population: Population,
    exchange: &'a Exchange,
    /// Of all coolings, if it is better than what has been offered.
    news: Option<Win>,
    best_hp: i64,
    /// What it last took to spell a route out, and the meter's steps after that.
    spelling_steps: u64,
    offered_at: u64,
}

impl<'a> Annealer<'a> {
    /// `given` is what happens on a known win. None if it has no route to start from, or no room.
    pub fn new(
        graph: &'a Graph<'a>,
        given: Option<&[Vec<Happening>]>,
        exchange: &'a Exchange,
        meter: &mut Meter,
    ) -> Option<Self> {
        let mut dice = Dice::new(meter.thread as u64);
        let greedy = take_everything(graph, &mut dice, &mut |work| meter.poll(work))?;
        let bytes_per_node = Legs::BYTES_PER_LEG + Population::MOST_ROUTES * size_of::<NodeId>();
        if greedy.route.log.len() * bytes_per_node > meter.memory / MEMORY_PARTS {
            return None;
        }
        let scale = scale_of(graph, greedy.median_cost);
        let prices = Prices::new(scale, graph.map.hero.is_classic);
        let mut schedule = Schedule::new(graph, prices, dice);
        let has_given = given.is_some_and(|turns| schedule.load(&Route::of_turns(graph, turns)));
        let cooling = if has_given {
            Cooling::new(
                &schedule,
                LEAST_HALVINGS,
                (FIRST_SWEEPS * SHARE_OF_SWEEPS) as usize,
            )
        } else if schedule.load(&greedy.route) {
            Cooling::new(&schedule, HOT_HALVINGS, FIRST_SWEEPS as usize)
        } else {
            return None;
        };
        Some(Self {
            graph,
            schedule,
            cooling,
            is_newcomer: true,
            coolings: 0,
            sweeps: FIRST_SWEEPS,
            population: Population::default(),
            exchange,
            news: None,
            best_hp: 0,
            spelling_steps: 0,
            offered_at: 0,
        })
    }

    /// Works for at least `steps`. Where HP is not the score, any win ends it.
    pub fn run(&mut self, meter: &mut Meter, steps: u64) {
        let until = meter.steps.saturating_add(steps);
        while meter.steps < until && !meter.is_stopped {
            self.note_best();
            if self.is_offer_due(meter) {
                self.offer_best(meter);
            }
            let is_answered = meter.best().is_some() && !self.graph.map.hero.is_classic;
            if is_answered || meter.is_stopped {
                return;
            }
            if self.cooling.is_over(self.best_hp > 0) {
                self.end_cooling(meter);
                self.begin_cooling(meter);
            }
            self.cooling.sweep(&mut self.schedule, meter);
        }
    }

    fn note_best(&mut self) {
        if let Some(best) = &self.cooling.best
            && best.hp > self.best_hp
        {
            self.best_hp = best.hp;
            self.news = Some(best.clone());
        }
    }

    /// The first win is offered at once. A later one is offered now and then, and before the stop
    /// if the grace after it would be too short.
    fn is_offer_due(&self, meter: &Meter) -> bool {
        let has_waited = meter.steps - self.offered_at > SPELLING_PARTS * self.spelling_steps;
        let is_last_chance = || {
            self.spelling_steps > GRACE_STEPS / 2 && meter.steps_left() < 2 * self.spelling_steps
        };
        self.news.is_some() && (meter.best().is_none() || has_waited || is_last_chance())
    }

    pub fn offer_best(&mut self, meter: &mut Meter) {
        self.note_best();
        let Some(win) = self.news.take() else {
            return;
        };
        let steps_before = meter.steps;
        if let Some(moves) = spell::moves_of(self.graph, &win.route.log, meter) {
            meter.offer(moves);
        }
        self.spelling_steps = meter.steps - steps_before;
        self.offered_at = meter.steps;
    }

    fn end_cooling(&mut self, meter: &Meter) {
        self.coolings += 1;
        self.sweeps *= GROWTH;
        if let Some(win) = self.cooling.best.take() {
            self.exchange.post(&win, meter.thread, meter.threads);
            if self.is_newcomer {
                self.population.add(win);
            } else {
                self.population.offer(win, self.graph);
            }
        }
        for win in self.exchange.collect(meter.thread) {
            self.population.offer(win, self.graph);
        }
    }

    fn begin_cooling(&mut self, meter: &mut Meter) {
        self.is_newcomer = self.population.wants_newcomer();
        self.cooling = if self.is_newcomer {
            self.start_afresh(meter);
            Cooling::new(&self.schedule, HOT_HALVINGS, self.sweeps as usize)
        } else {
            let halvings = self.start_from_population();
            let sweeps = self.sweeps * SHARE_OF_SWEEPS;
            Cooling::new(&self.schedule, halvings, sweeps as usize)
        };
    }

    /// The schedule keeps its route if the meter stops this.
    fn start_afresh(&mut self, meter: &mut Meter) {
        let trial = &mut self.schedule.trial;
        let halvings = if self.best_hp > 0 {
            trial.dice.between(0, MOST_KEY_HALVINGS)
        } else {
            0
        };
        trial.prices.reset(halvings);
        let greedy = take_everything(self.graph, &mut trial.dice, &mut |work| meter.spend(work));
        if let Some(greedy) = greedy {
            trial.forget_ways();
            self.schedule.load(&greedy.route);
        }
    }

    /// Loads a cross of two wins, or one win. Returns how often to halve the temperature.
    fn start_from_population(&mut self) -> usize {
        let dice = &mut self.schedule.trial.dice;
        let parents = self.population.some_pair(dice);
        let halvings = dice.between(LEAST_HALVINGS, HOT_HALVINGS);
        if dice.fraction() < ODDS_OF_CROSSING
            && let Some(child) = best_cross(parents, &mut self.schedule)
        {
            self.schedule.load(&child);
            return halvings;
        }
        let mut route = parents[0].route.clone();
        let dice = &mut self.schedule.trial.dice;
        if let Some(model) = dice.pick(&self.graph.shops)
            && dice.fraction() < ODDS_OF_CONVERTING
        {
            convert(&mut route.purchases, model, self.graph);
        }
        self.schedule.load(&route);
        HOT_HALVINGS
    }
}

/// The start of one route with the end of the other. None if that gives only the two again.
fn best_cross(mut parents: [&Win; 2], schedule: &mut Schedule) -> Option<Route> {
    schedule.trial.dice.shuffle(&mut parents);
    let [first, second] = parents;
    let mut best = None;
    let mut best_value = f64::NEG_INFINITY;
    for _ in 0..CUTS_TRIED {
        let cut = schedule.trial.dice.below(first.route.log.len());
        let child = first
            .route
            .crossed_with(&second.route, cut, schedule.graph());
        let is_new = schedule.load(&child) && ![first.hp, second.hp].contains(&schedule.ending.hp);
        let value = schedule.trial.prices.value_of(&schedule.ending);
        if is_new && value > best_value {
            best = Some(child);
            best_value = value;
        }
    }
    best
}

/// The HP that a choice in this tower is about: between a middling room of potions, and a few
/// middling fights.
fn scale_of(graph: &Graph, median_cost: i64) -> f64 {
    let by_fights = FIGHTS_PER_POTION * median_cost as f64;
    let rooms = graph.nodes.iter();
    let rooms = rooms.filter(|node| matches!(node.kind, Kind::Room(_)));
    let mut heals: Vec<i64> = rooms.map(|room| room.income.spare_hp).collect();
    heals.retain(|&heal| heal > 0);
    heals.sort_unstable();
    match heals.get(heals.len() / 2) {
        Some(&heal) => (heal as f64 * by_fights).sqrt(),
        None => by_fights,
    }
}
