use proptest::prelude::*;

use super::{Game, Happening, Timeline};
use crate::{
    level::{Draft, Occupant, Rules, Symmetry, samples},
    rules::{Accessory, Cell, Dir, Fight, Foe, Forecast, Hero, Item, StartingHero, Terrain, Worn},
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
    let least = u32::from(!hero.is_classic);
    let defense = if foe.traits.is_magic {
        0
    } else {
        hero.defense()
    };
    let mut parries = foe.boss && wears(Accessory::Hunter);
    let mut multiplier = if wears(Accessory::Courage) {
        2 + u32::from(wears(Accessory::Dexterity))
    } else {
        1
    };
    let mut hp = if parries { hero.max_hp() } else { hero.hp };
    let mut ward = hero.ward;
    let mut foe_hp = foe.hp;
    let mut is_heros_turn = !foe.traits.is_swift;
    while hp > 0 && foe_hp > 0 {
        if is_heros_turn {
            let blow = (hero.attack() * multiplier)
                .saturating_sub(foe.defense)
                .max(least);
            foe_hp = foe_hp.saturating_sub(if foe.traits.is_solid {
                blow.min(1)
            } else {
                blow
            });
            multiplier = 1;
        } else {
            for _ in u32::from(parries)..foe.traits.strikes {
                let blow = foe.attack.saturating_sub(defense).max(least);
                hp = hp.saturating_sub(blow.saturating_sub(ward));
                ward = ward.saturating_sub(blow);
            }
            parries = false;
        }
        is_heros_turn = !is_heros_turn;
    }
    hp
}

fn state(game: &Game) -> (String, Option<Hero>, Cell, usize, u32) {
    (
        game.report(1),
        game.hero(),
        game.position(),
        game.pushes(),
        game.sales(game.floor()),
    )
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
    fn so_it_does_with_traits_and_a_ward_and_so_do_its_rounds(foe in samples::foe_with_traits(), boss: bool, hp in 1..40_u32, attack in 0..9_u32, defense in 0..9_u32, ward in 0..9_u32) {
        let first = StartingHero { hp, attack, defense, ward, ..StartingHero::default() };
        let foe = Foe { boss, ..foe };
        let wearing = |set: Vec<Accessory>| Hero { worn: set.into_iter().fold(Worn::default(), Worn::with), ..first.in_dungeon() };
        for hero in accessory_sets().map(wearing).chain([first.in_classic_tower()]).filter(|hero| hero.can_hurt(&foe)) {
            let fight = Fight::new(&hero, &foe);
            prop_assert_eq!(fight.hp_after, blow_by_blow(&hero, &foe));
            let last = fight.round(fight.rounds(), foe.hp);
            let losers_last_blow = if fight.won() { last.hero } else { last.foe };
            prop_assert_eq!(losers_last_blow.map(|blow| blow.hp_left), Some(0));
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
