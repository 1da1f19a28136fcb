use super::{
    authoring::editing::{draft, edit},
    *,
};
use crate::{
    app::library::{Medal, Progress},
    level::{Occupant, Rules, Tint},
    rules::{Item, Terrain, Trait},
};

/// The gold must buy attack. The Imp is a needless fight, and its aura lies beside the way.
const TOWER: &str = r########"(
    version: 3, rules: Classic, hero: (hp: 40, attack: 10, defense: 10, gold: 5),
    map: ["a#n#m#", "@....K", "p#...#"],
    legend: {
        'a': Shop(sells: AttackGem(5), price: 5, rise: 1), 'p': Shop(sells: Potion(5), price: 5),
        'n': Sign("Mind the Imp."),
        'm': Monster(name: "Imp", attack: 13, defense: 0, hp: 30, traits: [Swift]),
        'K': Boss(name: "King", attack: 15, defense: 10, hp: 20),
    },
    moves: "URRRRR", par: 25,
)"########;

#[test]
fn pointing_tells_of_each_classic_thing() {
    let mut rig = Rig::play(TOWER);
    for (row, col, words) in [
        (0, 0, "Costs 5 gold, leaves 0"),
        (0, 0, "Saves 3 HP in 1 fight"),
        (0, 0, "You could then hurt 1 more monster"),
        (0, 2, "Mind the Imp."),
        (0, 4, "Swift: it strikes first"),
        (0, 4, "It strikes 3 times"),
        (1, 5, "You need attack 11"),
    ] {
        rig.point(rig.cell(row, col));
        assert!(rig.shows(words), "{words}");
    }
}

#[test]
fn a_click_buys_once_and_a_price_too_high_is_refused_without_a_turn() {
    let mut rig = Rig::play(TOWER);
    rig.keys("Right Right Right");
    rig.click_cell(0, 0);
    rig.click_cell(0, 0);
    rig.wait(1.0);
    assert_eq!(rig.played(), "RRRLLLU");
    rig.click_cell(0, 0);
    rig.see("Costs 6 gold: 6 short");
    assert_eq!(rig.played(), "RRRLLLU");
}

#[test]
fn a_clicked_walk_goes_round_an_aura() {
    let mut rig = Rig::play(
        &TOWER
            .replace("a#n#m#", "a#nm##")
            .replace("Swift", "Aura(2)"),
    );
    rig.click_cell(1, 4);
    rig.wait(1.0);
    assert_eq!(rig.played(), "RRDRRU");
}

#[test]
fn the_coach_blames_the_wrong_sale_and_tells_the_most_hp() {
    let mut rig = Rig::play(TOWER);
    rig.keys("x");
    rig.see("can leave 25 HP, and no more");
    rig.keys("Down i");
    rig.see("With that 5 gold for something else");
}

#[test]
fn more_hp_is_the_better_record_and_a_review_goes_to_the_mistake() {
    let mut rig = Rig::play(TOWER);
    let best = |rig: &Rig| {
        let record = rig
            .world()
            .resource::<Progress>()
            .of(rig.session().key())
            .unwrap();
        (record.own_best(), record.medal(rig.session().level()))
    };
    rig.keys("Up Right Right Right Right Up Down Right");
    rig.see("19 HP left");
    assert_eq!(best(&rig), (Some(19), Some(Medal::Won)));
    rig.keys("b");
    rig.see("+6 HP");
    rig.keys("Enter");
    assert_eq!(rig.played(), "URRRR");

    // More turns, and more HP.
    rig.keys("Left Left Right Right Right");
    rig.see("Right on the par");
    assert_eq!(best(&rig), (Some(25), Some(Medal::Par)));
}

#[test]
fn the_editor_sets_the_hero_traits_shops_traps_and_floors() {
    let mut rig = edit("tower.ron", TOWER);
    let first = draft(&rig);
    rig.see("Winnable with 25 HP, proven the most");
    let fill_in = |rig: &mut Rig, label: &str, text: &str| {
        rig.drag(rig.field(label), rig.field(label));
        rig.keys("Ctrl+A");
        rig.enter(text);
        rig.keys("Enter");
    };
    rig.click("Floor");
    fill_in(&mut rig, "The floor’s name", "Cellar");
    rig.click("Hero");
    fill_in(&mut rig, "HP", "90");
    rig.see("Winnable with 75 HP");

    rig.keys("6");
    rig.click_cell(0, 4);
    rig.click("Aura: 1 HP a turn beside it");
    fill_in(&mut rig, "Aura", "7");
    rig.click("Looks");
    rig.click("Violet");
    rig.keys("6");
    rig.click_cell(0, 0);
    fill_in(&mut rig, "Price", "4");
    rig.click("Spike trap");
    rig.click_cell(2, 2);
    fill_in(&mut rig, "Damage", "30");

    let now = draft(&rig);
    let imp = now.occupants[&Cell::new(0, 4)].monster().unwrap();
    assert_eq!(
        (now.rules, now.hero.hp, &*now.info.floor(0).name),
        (Rules::Classic, 90, "Cellar")
    );
    assert_eq!(
        (Vec::from_iter(imp.foe.traits.iter()), imp.tint),
        (vec![Trait::Swift, Trait::Aura(7)], Some(Tint::Violet))
    );
    assert!(
        matches!(now.occupants[&Cell::new(0, 0)], Occupant::Shop(shop) if shop.price == 4 && shop.sells == Item::AttackGem(5))
    );
    assert_eq!(now.terrain[Cell::new(2, 2)], Terrain::Trap(30));
    rig.keys(&["z"; 12].join(" "));
    assert_eq!(draft(&rig), first);
}
