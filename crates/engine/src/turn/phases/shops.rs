//! A step against a shop buys what it sells, and raises the prices on its floor. A step against a
//! sign reads it.

use bevy_ecs::prelude::*;

use crate::turn::{
    board::Board,
    components::{Position, Shop, Sign, Stats},
    history::{happening::Happening, journal::Journal},
    standing::Sales,
};

pub(crate) fn sell(
    hero: Single<(&Position, &mut Stats)>,
    shops: Query<&Shop>,
    board: Res<Board>,
    mut sales: ResMut<Sales>,
    mut journal: ResMut<Journal>,
) {
    let (&Position(here), mut stats) = hero.into_inner();
    let Some(at) = journal.bumped().map(|dir| here.toward(dir)) else {
        return;
    };
    let Some(shop) = board.occupant(at).and_then(|shop| shops.get(shop).ok()) else {
        return;
    };
    let item = shop.terms.sells;
    let price = shop.terms.price_after(sales.0[shop.floor]);
    let Some(loot) = stats.buy(item, price) else {
        journal.note(Happening::Refused { at, price });
        return;
    };
    sales.0[shop.floor] += 1;
    journal.note(Happening::Bought {
        at,
        item,
        loot,
        price,
    });
}

pub(crate) fn read_sign(
    hero: Single<&Position, With<Stats>>,
    signs: Query<(), With<Sign>>,
    board: Res<Board>,
    mut journal: ResMut<Journal>,
) {
    if let Some(at) = journal.bumped().map(|dir| hero.0.toward(dir))
        && board.occupant(at).is_some_and(|sign| signs.contains(sign))
    {
        journal.note(Happening::Read { at });
    }
}
