use proptest::prelude::*;

use super::{Game, Happening, Outcome, Timeline};
use crate::{
    level::{
        Draft, Occupant, Rules, Symmetry,
        census::{Case, Census},
        samples,
    },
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

fn case_of(outcome: Outcome) -> Case {
    match outcome {
        Outcome::Won => Case::Winnable,
        Outcome::Dead => Case::Lost,
        Outcome::Unfinished => Case::Run,
    }
}

fn wearing(hero: Hero, set: Vec<Accessory>) -> Hero {
    let worn = set.into_iter().fold(Worn::default(), Worn::with);
    Hero { worn, ..hero }
}

/// A fight's case is counted by how it ends for a hero with no accessory.
#[test]
fn the_closed_form_fight_equals_blow_by_blow() {
    let cases = (
        samples::foe(),
        any::<bool>(),
        1..=20_u32,
        0..6_u32,
        0..9_u32,
    );
    let census = Census::take(100, cases, |(foe, boss, hp, weapon, armor)| {
        let foe = Foe { boss, ..foe };
        let bare = Hero {
            hp,
            weapon,
            armor,
            ..Hero::default()
        };
        for set in accessory_sets() {
            let hero = wearing(bare, set);
            prop_assert_eq!(Fight::new(&hero, &foe).hp_after, blow_by_blow(&hero, &foe));
        }
        Ok(Case::winnable_if(Fight::new(&bare, &foe).won()))
    });
    census.assert_at_least(Census {
        winnable: 50,
        lost: 25,
        run: 100,
    });
}

#[test]
fn so_it_does_with_traits_and_a_ward_and_so_do_its_rounds() {
    let heroes =
        (1..40_u32, 0..9_u32, 0..9_u32, 0..9_u32).prop_map(|(hp, attack, defense, ward)| {
            StartingHero {
                hp,
                attack,
                defense,
                ward,
                ..StartingHero::default()
            }
        });
    let cases = (samples::foe_with_traits(), any::<bool>(), heroes);
    let census = Census::take(100, cases, |(foe, boss, first)| {
        let foe = Foe { boss, ..foe };
        let classic = first.in_classic_tower();
        let heroes = accessory_sets()
            .map(|set| wearing(first.in_dungeon(), set))
            .chain([classic]);
        for hero in heroes.filter(|hero| hero.can_hurt(&foe)) {
            let fight = Fight::new(&hero, &foe);
            prop_assert_eq!(fight.hp_after, blow_by_blow(&hero, &foe));
            let last = fight.round(fight.rounds(), foe.hp);
            let losers_last_blow = if fight.won() { last.hero } else { last.foe };
            prop_assert_eq!(losers_last_blow.map(|blow| blow.hp_left), Some(0));
        }
        // The classic hero is the one who may have had no fight.
        if !classic.can_hurt(&foe) {
            return Ok(Case::Run);
        }
        Ok(Case::winnable_if(Fight::new(&classic, &foe).won()))
    });
    census.assert_at_least(Census {
        winnable: 40,
        lost: 7,
        run: 100,
    });
}

/// A row of the hero, a box for each item, a monster and the boss.
fn corridor(items: impl Iterator<Item = Item>, [monster, boss]: [Foe; 2]) -> Game {
    let mut things = vec![Occupant::Player];
    things.extend(items.map(Occupant::Box));
    things.push(samples::monster(monster));
    things.push(samples::monster(Foe { boss: true, ..boss }));
    let mut draft = Draft::filled(Rules::Dungeon, 1, things.len(), Terrain::Floor);
    draft.occupants.extend(draft.terrain.cells().zip(things));
    Game::new(&draft.validate().unwrap())
}

fn step_right_as_forecast(game: &mut Game) -> Result<(), TestCaseError> {
    let ahead = game
        .occupant(game.position().toward(Dir::Right))
        .and_then(Occupant::monster);
    let forecast = ahead.map(|monster| Forecast::new(&game.hero().unwrap(), &monster.foe));
    game.play(Dir::Right);
    if let Some(mut forecast) = forecast {
        forecast.hero.apply_reincarnation();
        prop_assert_eq!(game.hero(), Some(forecast.hero));
        let happenings = game.happenings(game.turns());
        let levelled = happenings
            .iter()
            .any(|it| matches!(it, Happening::Levelled(_)));
        prop_assert_eq!(levelled, forecast.levels_up);
    }
    Ok(())
}

/// A case counts as lost if the hero dies with any of the sets.
#[test]
fn the_forecast_equals_what_the_game_then_does_for_every_accessory_set() {
    let cases = ([samples::foe(), samples::foe()], 0..6_u32);
    let census = Census::take(100, cases, |(foes, weapon)| {
        let mut always_wins = true;
        for set in accessory_sets() {
            let items = set
                .into_iter()
                .map(Item::Accessory)
                .chain([Item::Weapon(weapon)]);
            let mut game = corridor(items, foes);
            while !game.is_over() {
                step_right_as_forecast(&mut game)?;
            }
            always_wins &= game.outcome() == Outcome::Won;
        }
        Ok(Case::winnable_if(always_wins))
    });
    census.assert_at_least(Census {
        winnable: 50,
        lost: 25,
        run: 100,
    });
}

/// Only the cases that have a breakpoint are counted.
#[test]
fn the_breakpoint_is_the_least_attack_that_costs_less() {
    let census = Census::take(100, (samples::foe(), 0..4_u32), |(foe, weapon)| {
        let hero = |extra| Hero {
            weapon: weapon + extra,
            ..Hero::default()
        };
        let cost = |extra| Fight::new(&hero(extra), &foe).cost();
        let least_extra = (1..40).find(|&extra| cost(extra) < cost(0));
        let least = least_extra.map(|extra| (hero(extra).attack(), cost(extra)));
        prop_assert_eq!(Forecast::breakpoint(&hero(0), &foe), least);
        Ok(Case::run_if(least.is_some()))
    });
    census.assert_run(60);
}

#[test]
fn undo_gives_each_earlier_position_and_redo_each_later_one() {
    let cases = (samples::level(), samples::moves(60));
    let census = Census::take(300, cases, |(level, moves)| {
        let mut timeline = Timeline::new(&level);
        let mut states = vec![state(timeline.game())];
        for dir in moves {
            if timeline.play(dir, false) {
                states.push(state(timeline.game()));
            }
        }
        if states.len() == 1 {
            return Ok(Case::Skipped);
        }
        for earlier in states.iter().rev().skip(1) {
            timeline.undo();
            prop_assert_eq!(&state(timeline.game()), earlier);
        }
        for later in &states[1..] {
            timeline.redo();
            prop_assert_eq!(&state(timeline.game()), later);
        }
        Ok(case_of(timeline.game().outcome()))
    });
    census.assert_at_least(Census {
        winnable: 35,
        lost: 50,
        run: 280,
    });
}

#[test]
fn stored_moves_turn_with_their_level() {
    let end = |game: &Game| {
        let things_left = game.occupants().count();
        (
            game.outcome(),
            game.turns(),
            game.pushes(),
            game.hero(),
            things_left,
        )
    };
    let cases = (samples::level(), samples::moves(30), any::<bool>());
    let census = Census::take(300, cases, |(level, moves, is_mirrored)| {
        if moves.is_empty() {
            return Ok(Case::Skipped);
        }
        let symmetry = if is_mirrored {
            Symmetry::Mirror
        } else {
            Symmetry::Rotate
        };
        let mut draft = level.draft().clone();
        draft.info.moves.clone_from(&moves);
        symmetry.apply(&mut draft);
        let turned = draft.validate().unwrap();
        let game = Game::replay(&level, &moves);
        prop_assert_eq!(end(&Game::replay(&turned, turned.moves())), end(&game));
        Ok(case_of(game.outcome()))
    });
    census.assert_at_least(Census {
        winnable: 30,
        lost: 40,
        run: 270,
    });
}
