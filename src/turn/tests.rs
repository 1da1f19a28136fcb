use proptest::prelude::*;

use super::{Game, Happening, Timeline};
use crate::{
    level::{Draft, Occupant, Rules, Symmetry, samples},
    rules::{Accessory, Cell, Dir, Fight, Foe, Forecast, Hero, Item, Terrain, Worn},
};

fn accessory_sets() -> impl Iterator<Item = Vec<Accessory>> {
    let set = |bits: u8| {
        Accessory::ALL
            .into_iter()
            .filter(|&one| (bits >> one as u8) & 1 == 1)
            .collect::<Vec<_>>()
    };
    (0..128).map(set).filter(|set| set.len() <= Worn::SLOTS)
}

/// The rules as they are worded, one blow at a time. Returns the hero's HP.
fn blow_by_blow(hero: &Hero, foe: &Foe) -> u32 {
    let wears = |accessory| hero.worn.has(accessory);
    let hunts = foe.boss && wears(Accessory::Hunter);
    let opening = if wears(Accessory::Courage) {
        2 + u32::from(wears(Accessory::Dexterity))
    } else {
        1
    };
    let mut hp = if hunts { hero.max_hp() } else { hero.hp };
    let mut foe_hp = foe.hp;
    let mut first = true;
    while hp > 0 {
        let attack = hero.attack() * if first { opening } else { 1 };
        foe_hp = foe_hp.saturating_sub(attack.saturating_sub(foe.defense).max(1));
        if foe_hp == 0 {
            break;
        } else if !(first && hunts) {
            hp = hp.saturating_sub(foe.attack.saturating_sub(hero.defense()).max(1));
        }
        first = false;
    }
    hp
}

fn state(game: &Game) -> (String, Option<Hero>, Cell, usize) {
    (game.report(1), game.hero(), game.position(), game.pushes())
}

proptest! {
    #![proptest_config(samples::seeded(100))]

    #[test]
    fn the_closed_form_fight_equals_blow_by_blow(foe in samples::foe(), boss: bool, hp in 1..=20_u32, weapon in 0..6_u32, armor in 0..9_u32) {
        for set in accessory_sets() {
            let hero = Hero { hp, weapon, armor, worn: set.into_iter().fold(Worn::default(), Worn::with), ..Hero::default() };
            let foe = Foe { boss, ..foe };
            prop_assert_eq!(Fight::new(&hero, &foe).hp_after, blow_by_blow(&hero, &foe));
        }
    }

    #[test]
    fn the_forecast_equals_what_the_game_then_does_for_every_accessory_set(foes in [samples::foe(), samples::foe()], weapon in 0..6_u32) {
        for set in accessory_sets() {
            let boxes = set.into_iter().map(Item::Accessory).chain([Item::Weapon(weapon)]).map(Occupant::Box);
            let fights = [foes[0], Foe { boss: true, ..foes[1] }].map(samples::monster);
            let things: Vec<Occupant> = [Occupant::Player].into_iter().chain(boxes).chain(fights).collect();
            let mut draft = Draft::filled(Rules::Dungeon, 1, things.len(), Terrain::Floor);
            draft.occupants.extend(draft.terrain.cells().zip(things));
            let mut game = Game::new(&draft.validate().unwrap());
            while !game.is_over() {
                let ahead = game.occupant(game.position().toward(Dir::Right)).and_then(Occupant::monster);
                let forecast = ahead.map(|monster| Forecast::new(&game.hero().unwrap(), &monster.foe));
                game.play(Dir::Right);
                if let Some(mut forecast) = forecast {
                    forecast.hero.apply_reincarnation();
                    prop_assert_eq!(game.hero(), Some(forecast.hero));
                    let levelled = game.happenings(game.turns()).iter().any(|it| matches!(it, Happening::Levelled(_)));
                    prop_assert_eq!(levelled, forecast.levels_up);
                }
            }
        }
    }

    #[test]
    fn the_breakpoint_is_the_least_attack_that_costs_less(foe in samples::foe(), weapon in 0..4_u32) {
        let hero = |extra| Hero { weapon: weapon + extra, ..Hero::default() };
        let cost = |extra| Fight::new(&hero(extra), &foe).cost();
        let least = (1..40).find(|&extra| cost(extra) < cost(0)).map(|extra| (hero(extra).attack(), cost(extra)));
        prop_assert_eq!(Forecast::breakpoint(&hero(0), &foe), least);
    }

    #[test]
    fn undo_gives_each_earlier_position_and_redo_each_later_one(level in samples::level(), moves in samples::moves(60)) {
        let mut timeline = Timeline::new(&level);
        let mut states = vec![state(timeline.game())];
        for dir in moves {
            if timeline.play(dir, false) {
                states.push(state(timeline.game()));
            }
        }
        for earlier in states.iter().rev().skip(1) {
            timeline.undo();
            prop_assert_eq!(&state(timeline.game()), earlier);
        }
        for later in &states[1..] {
            timeline.redo();
            prop_assert_eq!(&state(timeline.game()), later);
        }
    }
}

proptest! {
    #![proptest_config(samples::seeded(150))]

    #[test]
    fn stored_moves_turn_with_their_level(level in samples::level(), moves in samples::moves(30), is_mirrored: bool) {
        let mut draft = level.with_info(|info| info.moves.clone_from(&moves)).draft().clone();
        if is_mirrored { Symmetry::Mirror } else { Symmetry::Rotate }.apply(&mut draft);
        let turned = draft.validate().unwrap();
        let end = |game: Game| (game.outcome(), game.turns(), game.pushes(), game.hero(), game.occupants().count());
        prop_assert_eq!(end(Game::replay(&turned, turned.moves())), end(Game::replay(&level, &moves)));
    }
}
