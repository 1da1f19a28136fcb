//! The changes that annealing tries to the purchases that are still to be made.

use super::{
    route::{Purchase, convert},
    schedule::{Change, Schedule},
    shopping::MOST_PURCHASES,
};
use crate::{dice::Dice, tower::regions::graph::Graph};

#[derive(Clone, Copy)]
enum Edit {
    Insert,
    Remove,
    /// The next few are made at another shop.
    Replace,
    /// About the same gold goes to another shop, however many sales that makes.
    Exchange,
    /// Many purchases go to the same kind of thing, each on the floor where it was made.
    Convert,
    Swap,
    Hasten,
    Postpone,
}

const EDITS: [(Edit, usize); 8] = [
    (Edit::Insert, 2),
    (Edit::Remove, 2),
    (Edit::Replace, 4),
    (Edit::Exchange, 4),
    (Edit::Convert, 2),
    (Edit::Swap, 2),
    (Edit::Hasten, 1),
    (Edit::Postpone, 1),
];
/// A change tells most just before a sale. Elsewhere it is tried at these odds.
const ODDS_BETWEEN_SALES: f32 = 0.3;
/// The odds that a new purchase is worth a walk through traps and auras.
const ODDS_OF_TRIP: f32 = 0.5;
/// How many purchases an edit makes, or saves up for.
const LONGEST_RUN: usize = 8;
const LONGEST_INSERTION: usize = 32;

/// None if the change that was drawn cannot be made here.
pub(super) fn propose(schedule: &mut Schedule) -> Option<Change> {
    let graph = schedule.graph();
    let is_sale_near = is_sale_near(schedule);
    let dice = &mut schedule.trial.dice;
    if !is_sale_near && dice.fraction() > ODDS_BETWEEN_SALES {
        return None;
    }
    let purchase = some_purchase(graph, dice)?;
    let edit = dice.weighted(&EDITS);
    let mut has_changed = false;
    schedule.edit_purchases(|list, dice| {
        has_changed = edit.apply(list, purchase, graph, dice).is_some();
    });
    if !has_changed || schedule.trial.shopping.list.len() > MOST_PURCHASES {
        return None;
    }
    schedule.buy_what_is_due();
    Some(visit_shop(schedule, purchase))
}

fn is_sale_near(schedule: &Schedule) -> bool {
    let Some(after_next) = schedule.legs.next().checked_sub(1) else {
        return true;
    };
    schedule.legs.get(after_next).purchases_left != schedule.trial.shopping.left
}

fn some_purchase(graph: &Graph, dice: &mut Dice) -> Option<Purchase> {
    let mut purchase = Purchase::in_passing(dice.pick(&graph.shops)?);
    if graph.has_hazards && dice.fraction() < ODDS_OF_TRIP {
        purchase.savings = graph.first_price(purchase.shop) * dice.distance(LONGEST_RUN) as i64;
    }
    Some(purchase)
}

/// If the new purchase is the next and its shop is out of reach, the trial may open a way there.
fn visit_shop(schedule: &mut Schedule, purchase: Purchase) -> Change {
    let graph = schedule.graph();
    let next = schedule.legs.next();
    let trial = &mut schedule.trial;
    if trial.shopping.next() != Some(purchase) || trial.climb.is_in_reach(purchase.shop) {
        return Change::default();
    }
    let entries = &graph.node(purchase.shop).entries;
    let comes_later = entries.iter().any(|&entry| trial.is_planned(entry));
    if comes_later && trial.dice.one_in(2) {
        return Change::default();
    }
    let index = if trial.dice.one_in(3) {
        trial.dice.between(0, next)
    } else {
        next
    };
    Change {
        visit: Some((index, purchase.shop)),
        ..Change::default()
    }
}

impl Edit {
    /// The next purchase is the last of `list`. None if nothing would change.
    fn apply(
        self,
        list: &mut Vec<Purchase>,
        new: Purchase,
        graph: &Graph,
        dice: &mut Dice,
    ) -> Option<()> {
        match self {
            Self::Insert => {
                let count = run_length(LONGEST_INSERTION, dice);
                list.extend(std::iter::repeat_n(new, count));
            }
            Self::Remove => {
                list.pop()?;
            }
            Self::Replace => {
                list.last().filter(|&&next| next != new)?;
                let first = list.len().saturating_sub(run_length(LONGEST_RUN, dice));
                list[first..].fill(new);
            }
            Self::Exchange => exchange(list, new, graph, dice)?,
            Self::Convert => {
                let first = list.len().saturating_sub(dice.distance(list.len()));
                convert(&mut list[first..], new.shop, graph).then_some(())?;
            }
            Self::Swap => {
                let stretch = some_stretch(list, dice)?;
                stretch.swap(0, stretch.len() - 1);
            }
            Self::Hasten => some_stretch(list, dice)?.rotate_left(1),
            Self::Postpone => some_stretch(list, dice)?.rotate_right(1),
        }
        Some(())
    }
}

/// Most often 1.
fn run_length(most: usize, dice: &mut Dice) -> usize {
    if dice.one_in(3) {
        dice.distance(most)
    } else {
        1
    }
}

/// From a later purchase to the next one, if the two differ.
fn some_stretch<'a>(list: &'a mut [Purchase], dice: &mut Dice) -> Option<&'a mut [Purchase]> {
    let next = list.len().checked_sub(1).filter(|&next| next > 0)?;
    let later = next - dice.distance(next);
    (list[later] != list[next]).then(|| &mut list[later..])
}

fn exchange(list: &mut Vec<Purchase>, new: Purchase, graph: &Graph, dice: &mut Dice) -> Option<()> {
    let old_shop = list.last().filter(|next| next.shop != new.shop)?.shop;
    let spares_others = dice.one_in(2);
    let price = graph.first_price(new.shop);
    let wanted = price * dice.distance(LONGEST_RUN) as i64;
    let mut freed = 0;
    for index in (0..list.len()).rev() {
        if freed >= wanted {
            break;
        }
        if list[index].shop == old_shop || !spares_others {
            freed += graph.first_price(list.remove(index).shop);
        }
    }
    let count = ((freed + price / 2) / price) as usize;
    list.extend(std::iter::repeat_n(new, count.min(LONGEST_INSERTION)));
    Some(())
}
