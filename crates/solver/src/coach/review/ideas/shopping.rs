//! Spending gold that was left over, or spending it on something else.

use rpg_extreme_engine::rules::Fight;

use crate::coach::review::{
    edit::{Edit, MOST_CHANGED, Stop},
    layout::{PlaceId, Thing},
    screen::Screen,
    tip::{Change, ChangeKind},
};

/// How many more fights a sale may take to pay for.
const MOST_FIGHTS_FOR_GOLD: usize = 6;

#[derive(Clone, Copy)]
struct OpenShop {
    place: PlaceId,
    /// The first leg before which it was in reach.
    from: usize,
}

/// Those that the player could have used, and that sell something for more HP.
fn open_shops(screen: &Screen) -> Vec<OpenShop> {
    let layout = &screen.run.layout;
    let is_useful = |&place: &PlaceId| {
        let thing = layout.thing(place);
        matches!(thing, Thing::Shop(_)) && !thing.is_key()
    };
    let open = |place| {
        let from = screen.trial.reach.reached_from(place)?;
        Some(OpenShop { place, from })
    };
    layout.all().filter(is_useful).filter_map(open).collect()
}

pub fn buy_more(screen: &mut Screen) {
    let run = screen.run;
    let earners = cheapest_earners(screen);
    screen.for_each(open_shops(screen), |screen, shop| {
        let sale = Stop::new(shop.place);
        let edit_before = |leg| {
            let subject = run.layout.cell(shop.place);
            Edit::new(Change::new(ChangeKind::Buy, subject, run.cell(leg)))
        };
        let is_boost = run.layout.thing(shop.place).is_boost();
        for leg in screen.costly_legs(if is_boost { shop.from } else { run.boss() }) {
            buy_while_it_gains(screen, edit_before(leg), sale, leg);
            if !screen.has_time() {
                break;
            }
        }
        for count in 1..=earners.len() {
            let fights = earners[..count].iter().copied().map(Stop::new);
            let edit = edit_before(run.boss()).with(fights.chain([sale]), run.boss());
            if screen.offer(&edit).is_ok() {
                break;
            }
        }
    });
}

fn buy_while_it_gains(screen: &mut Screen, mut edit: Edit, sale: Stop, before: usize) {
    let mut most = 0;
    for _ in 0..MOST_CHANGED {
        edit = edit.with([sale], before);
        match screen.offer(&edit) {
            Ok(gain) if gain > most => most = gain,
            _ => return,
        }
    }
}

/// The monsters that were left in reach at the end, by the HP that each coin of theirs costs.
fn cheapest_earners(screen: &Screen) -> Vec<PlaceId> {
    let run = screen.run;
    let reach = &screen.trial.reach;
    let hero = &run.legs[run.boss()].hero;
    let mut earners = Vec::new();
    for place in run.layout.all() {
        let is_left = reach.reached_from(place).is_some() && reach.cleared_by(place).is_none();
        if let Thing::Monster(foe) = run.layout.thing(place)
            && is_left
            && foe.gold > 0
        {
            let hp_for_a_coin = Fight::new(hero, &foe).cost() as f64 / f64::from(foe.gold);
            earners.push((hp_for_a_coin, place));
        }
    }
    earners.sort_by(|(one, _), (other, _)| one.total_cmp(other));
    earners.truncate(MOST_FIGHTS_FOR_GOLD);
    earners.into_iter().map(|(_, place)| place).collect()
}

pub fn buy_elsewhere(screen: &mut Screen) {
    let run = screen.run;
    let shops = open_shops(screen);
    let sales = (0..run.boss()).filter(|&leg| matches!(run.thing(leg), Thing::Shop(_)));
    screen.for_each(sales, |screen, sale| {
        for shop in shops
            .iter()
            .filter(|shop| shop.place != run.legs[sale].place)
        {
            let subject = run.layout.cell(shop.place);
            let change = Change::new(ChangeKind::OtherShop, subject, run.cell(sale));
            // At once, or else at the end, where it cannot raise the price of another sale.
            for before in [sale.max(shop.from), run.boss()] {
                _ = screen.offer(
                    &Edit::new(change)
                        .without(sale)
                        .with([Stop::new(shop.place)], before),
                );
            }
            if !screen.has_time() {
                return;
            }
        }
    });
}
