//! A route for annealing to start from. It opens everything, and need not win.

use rpg_extreme_engine::rules::Item;

use super::{
    route::{Purchase, Route},
    shopping::MOST_PURCHASES,
};
use crate::{
    dice::Dice,
    fights::site::Site,
    search::path::KeepOn,
    tower::regions::{
        climb::Climb,
        graph::{Graph, Kind, NodeId},
    },
};

/// It keeps the greedy route quick where thousands of steps are in reach.
const MOST_CHOICES: usize = 100;
/// Annealing plays a whole route without asking the meter. Among many traps, each step of one could
/// walk through them all.
const MOST_WORK: usize = 400_000;
/// What a step counts as, in fights that cost as much as the latest.
const DOOR_WITH_KEY: f32 = 0.5;
const DOOR_WITHOUT_KEY: f32 = 500.0;
const POINT_OF_ATTACK_LACKING: f32 = 1000.0;
/// The share of defence is drawn from this far below 0 to this far above 1.
const MARGIN_OF_SHARE: f32 = 0.5;

pub(super) struct Greedy {
    pub route: Route,
    /// Of its fights that cost anything.
    pub median_cost: i64,
}

/// Takes one of the cheapest steps in reach until only the boss is left. None if `keep_on` says to
/// stop, or if the route is too slow to play.
pub(super) fn take_everything(graph: &Graph, dice: &mut Dice, keep_on: KeepOn) -> Option<Greedy> {
    let mut climb = Climb::new(graph);
    let mut frontier = Frontier::new(graph);
    let mut costs = Vec::new();
    let mut work = 0;
    let mut buyer = Buyer::new(dice);
    loop {
        let looked_at = frontier.catch_up(&climb);
        work += climb.take_work();
        if !keep_on(1 + looked_at) || work > MOST_WORK {
            return None;
        }
        let latest_cost = costs.last().copied().unwrap_or(1);
        let Some(step) = frontier.cheap_step(&climb, latest_cost, dice) else {
            break;
        };
        if let Some(foe) = graph.node(step).foe() {
            let cost = climb.cost_of_fight(foe);
            if cost.hp > 0 && cost.lacking_attack == 0 {
                costs.push(cost.hp);
            }
        }
        climb.take(step);
        work += buyer.buy_gems(&mut climb, dice);
    }
    costs.sort_unstable();
    Some(Greedy {
        route: Route {
            log: climb.log,
            purchases: buyer.purchases,
        },
        median_cost: costs.get(costs.len() / 2).copied().unwrap_or(1),
    })
}

/// It spends all the gold on attack and defence, in a ratio of its own.
struct Buyer {
    share_of_defense: f32,
    wants_defense: bool,
    purchases: Vec<Purchase>,
}

impl Buyer {
    fn new(dice: &mut Dice) -> Self {
        Self {
            // Often it is all of one, since each pays best when there is much of it.
            share_of_defense: dice.fraction() * (1.0 + 2.0 * MARGIN_OF_SHARE) - MARGIN_OF_SHARE,
            wants_defense: false,
            purchases: Vec::new(),
        }
    }

    /// Buys for as long as the gold lasts. Returns how many shops it looked at.
    fn buy_gems(&mut self, climb: &mut Climb, dice: &mut Dice) -> usize {
        let mut looked_at = 0;
        while self.purchases.len() < MOST_PURCHASES {
            looked_at += climb.graph.shops.len();
            let wanted = best_gem_shop(climb, self.wants_defense);
            let shop = wanted.or_else(|| best_gem_shop(climb, !self.wants_defense));
            let Some(shop) = shop.filter(|&shop| climb.can_take(shop)) else {
                break;
            };
            climb.take(shop);
            self.purchases.push(Purchase::in_passing(shop));
            self.wants_defense = dice.fraction() < self.share_of_defense;
        }
        looked_at
    }
}

/// The one in reach that gives the most points for its price.
fn best_gem_shop(climb: &Climb, wants_defense: bool) -> Option<NodeId> {
    let mut best = None;
    let mut best_rate = 0.0;
    for &shop in &climb.graph.shops {
        let upgrade = climb.graph.node(shop).upgrades.first();
        let points = if wants_defense && let Some(&Item::DefenseGem(points)) = upgrade {
            points
        } else if !wants_defense && let Some(&Item::AttackGem(points)) = upgrade {
            points
        } else {
            continue;
        };
        let rate = f64::from(points) / climb.price_of(shop) as f64;
        if rate > best_rate && climb.is_in_reach(shop) {
            best = Some(shop);
            best_rate = rate;
        }
    }
    best
}

/// The steps that have come in reach, the latest last.
struct Frontier {
    steps: Vec<NodeId>,
    is_listed: Vec<bool>,
    /// How much of the climb's log it has seen.
    logged: usize,
}

impl Frontier {
    fn new(graph: &Graph) -> Self {
        let mut is_listed = vec![false; graph.nodes.len()];
        for &never in graph.shops.iter().chain([&graph.boss]) {
            is_listed[never as usize] = true;
        }
        Self {
            steps: Vec::new(),
            is_listed,
            logged: 0,
        }
    }

    /// Returns how many steps it looked at.
    fn catch_up(&mut self, climb: &Climb) -> usize {
        for &opened in &climb.log[self.logged..] {
            for &next in &climb.graph.node(opened).exits {
                if !self.is_listed[next as usize] {
                    self.is_listed[next as usize] = true;
                    self.steps.push(next);
                }
            }
        }
        self.logged = climb.log.len();
        // The rest is cleared as it comes to the end.
        let first_recent = self.steps.len().saturating_sub(2 * MOST_CHOICES);
        let mut recent = self.steps.split_off(first_recent);
        recent.retain(|&step| !climb.is_open(step));
        self.steps.extend(&recent);
        recent.len()
    }

    fn cheap_step(&self, climb: &Climb, latest_cost: i64, dice: &mut Dice) -> Option<NodeId> {
        let choices = self.steps.iter().rev();
        let choices = choices.filter(|&&step| climb.can_take(step));
        let mut cheapest = None;
        let mut least_cost = f32::INFINITY;
        for &step in choices.take(MOST_CHOICES) {
            let cost = cost_of(climb, step, latest_cost as f32) * (1.0 + dice.fraction());
            if cost < least_cost {
                least_cost = cost;
                cheapest = Some(step);
            }
        }
        cheapest
    }
}

fn cost_of(climb: &Climb, step: NodeId, latest_cost: f32) -> f32 {
    match &climb.graph.node(step).kind {
        Kind::Cell(Site::Foe(foe)) => {
            let cost = climb.cost_of_fight(foe);
            cost.hp as f32 + cost.lacking_attack as f32 * POINT_OF_ATTACK_LACKING * latest_cost
        }
        &Kind::Cell(Site::Door(colour)) if climb.state.purse.keys[colour as usize] > 0 => {
            DOOR_WITH_KEY * latest_cost
        }
        Kind::Cell(Site::Door(_)) => DOOR_WITHOUT_KEY * latest_cost,
        Kind::Cell(_) | Kind::Room(_) | Kind::Seal | Kind::Shop(_) => 0.0,
    }
}
