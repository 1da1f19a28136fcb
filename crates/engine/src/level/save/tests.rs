use std::sync::Arc;

use proptest::prelude::*;

use super::encode::Encoded;
use crate::{
    level::{
        About, Base, Collection, Draft, FloorInfo, Level, Merged, Occupant, Pack, Rules, Slot,
        census::{Case, Census},
        format::Format,
        samples,
    },
    rules::{Cell, Dir, Item, Terrain},
};

const THREE: &str = "; One\n#####\n#@$.#\n#####\n\n; Two\n######\n#@$ .#\n######\n\n; Three\n#######\n#@$  .#\n#######\n";

const TYPED: &str = r#"// My first level.
(
    version: 1,
    title: "Hall", // for now
    rules: Dungeon,
    map: [
        "@.z.Q", // the way in
        ".z..w", // the armoury
    ],
    legend: {
        // Too easy?
        'z': Monster(name: "Rat", attack: 3, defense: 0, /* low */ hp: 4, exp: 1),
        'w': Box(Weapon(2)),
        'Q': Boss(name: "King", attack: 3, defense: 0, hp: 4, exp: 1)
    }
)
"#;

fn base(bytes: impl AsRef<[u8]>) -> Base {
    Base::of(Arc::new(Collection::read(bytes.as_ref())))
}

fn edit(pack: &mut Pack, index: usize, change: impl FnOnce(&mut Draft)) {
    change(Arc::make_mut(pack.slots[index].draft.as_mut().unwrap()));
}

fn saved(bytes: impl AsRef<[u8]>, change: impl FnOnce(&mut Pack)) -> Encoded {
    let base = base(bytes);
    let mut pack = base.pack.clone();
    change(&mut pack);
    pack.encode(base.file.format.unwrap(), Some(&base)).unwrap()
}

fn saved_text(text: &str, change: impl FnOnce(&mut Pack)) -> String {
    let Encoded { bytes, losses } = saved(text, change);
    assert_eq!(losses, []);
    String::from_utf8(bytes).unwrap()
}

fn titles(pack: &Pack) -> Vec<&str> {
    pack.slots
        .iter()
        .map(|slot| &*slot.get().unwrap().info.title)
        .collect()
}

fn wall_in(draft: &mut Draft) {
    draft.terrain[Cell::new(1, 3)] = Terrain::Wall;
}

#[test]
fn editing_one_level_of_a_latin_1_file_with_dos_line_ends_changes_no_other_byte() {
    let latin = |text: &str| {
        encoding_rs::WINDOWS_1252
            .encode(&text.replace('\n', "\r\n"))
            .0
            .into_owned()
    };
    let text = format!(
        "Une très belle série,\u{a0}créée à Orléans  \n\n{}\u{1a}",
        THREE.replace("Two", "Deuxième")
    );
    let text = text.replace("; Three\n", "; Three\r\n");
    let Encoded { bytes, losses } = saved(latin(&text), |pack| edit(pack, 1, wall_in));
    assert_eq!(
        (bytes, losses),
        (latin(&text.replace("#@$ .#", "#@$#.#")), vec![])
    );

    let Encoded { bytes, losses } = saved(latin(&text), |pack| {
        edit(pack, 1, |it| it.info.title = "둘".to_owned());
    });
    assert_eq!(
        (titles(&base(bytes).pack), losses.len()),
        (vec!["One", "둘", "Three"], 1)
    );
}

#[test]
fn any_change_to_one_level_leaves_the_others_as_they_were_in_every_style_of_heading() {
    let styles = [
        "Title: {name}\nAuthor: North\n\n{board}\n",
        "Title: {name}\n{board}\n",
        "{name}\nAuthor: North\n{board}\n",
        "L{n}\n{board}\n",
        "Level {n}\n{name}\n\n{board}\n",
        "Level {n}\nAuthor: North\n\n{board}\n",
        "; {n}\n; {name}\n; for the shelf\n\n{board}\n",
        "{board}; {name}\n\n",
        "{board}Title: {name}\nAuthor: North\nDusty.\n\n",
        "Level {n}\n\n{board}Title: {name}\n\nSolution\nRR\nTime: 1\n\n",
    ];
    let changes: [fn(&mut Draft); 7] = [
        wall_in,
        |it| {
            it.info.moves = vec![Dir::Left, Dir::Right, Dir::Right];
            it.info.par = Some(2);
        },
        |it| it.info.title = "Cellar".to_owned(),
        |it| it.info.author = "South".to_owned(),
        |it| it.info.author.clear(),
        |it| {
            it.info.notes += if it.info.notes.is_empty() {
                "Damp."
            } else {
                "\nDamp."
            }
        },
        |it| it.info.hint = "Go right.".to_owned(),
    ];
    for (style, change, index) in styles
        .iter()
        .flat_map(|style| (0..21).map(move |at| (style, at / 3, at % 3)))
    {
        let level = |(n, name): (&str, &str)| {
            style
                .replace("{n}", n)
                .replace("{name}", name)
                .replace("{board}", "######\n#@$ .#\n######\n")
        };
        let old = base(
            [("1", "Pantry"), ("2", "Attic"), ("3", "Porch")]
                .map(level)
                .concat(),
        );
        let mut pack = old.pack.clone();
        edit(&mut pack, index, changes[change]);
        let Encoded { bytes, losses } = pack.encode(Format::Xsb, Some(&old)).unwrap();
        let new = base(bytes);
        let case = format!("{style:?}, change {change} to level {index}");
        assert_eq!(losses, [], "{case}: {}", new.file.source.text);
        for (at, (read, wanted)) in new.pack.slots.iter().zip(&pack.slots).enumerate() {
            assert_eq!(
                read.get().unwrap().info,
                wanted.get().unwrap().info,
                "{case}"
            );
            assert!(
                at == index || new.file.text_of(at) == old.file.text_of(at),
                "{case}"
            );
        }
    }
}

#[test]
fn a_level_that_loses_its_heading_gets_its_number() {
    let text = ["One", "Two"]
        .map(|name| format!("Title: {name}\r\n\r\n#####\r\n#@$.#\r\n#####\r\n\r\n"))
        .concat();
    assert_eq!(
        saved_text(&text, |pack| edit(pack, 1, |it| it.info.title.clear())),
        text.replace("Two", "2")
    );
}

#[test]
fn levels_are_added_moved_and_removed_in_every_style_of_heading() {
    let styles = [
        "Title: {name}\n{board}\n",
        "{name}\n\n{board}\n",
        "{board}Title: {name}\n\n",
        "{board}; {name}\n\n",
        "{board}\n",
    ];
    let changes: [fn(&mut Pack); 4] = [
        |pack| {
            pack.slots
                .insert(1, Slot::holding(pack.slots[0].draft.clone()));
        },
        |pack| {
            pack.slots
                .insert(0, Slot::holding(pack.slots[2].draft.clone()));
        },
        |pack| pack.slots.rotate_left(1),
        |pack| pack.slots.truncate(1),
    ];
    for style in styles {
        let level = |name| {
            style
                .replace("{name}", name)
                .replace("{board}", "######\n#@$ .#\n######\n")
        };
        let header = if style.starts_with("Title") {
            "Collection: Rooms\n\n"
        } else {
            "Rooms\n\n"
        };
        let text = header.to_owned() + &["Pantry", "Attic", "Porch"].map(level).concat();
        for change in changes {
            let mut wanted = base(&text).pack;
            change(&mut wanted);
            let read = base(saved_text(&text, change)).pack;
            assert_eq!(
                (&*read.about.title, titles(&read)),
                ("Rooms", titles(&wanted)),
                "{style:?}"
            );
        }
    }
}

#[test]
fn an_edited_board_keeps_its_floor_characters() {
    let text = "--#####\n###---#\n#p$--.#\n#######\n";
    let without_wall = |draft: &mut Draft| draft.terrain[Cell::new(1, 2)] = Terrain::Floor;
    let taller = |draft: &mut Draft| *draft = draft.resized([0, 0, 0, 1], Terrain::Wall);
    assert_eq!(
        saved_text(text, |pack| edit(pack, 0, wall_in)),
        text.replace("###---#", "####--#")
    );
    assert!(saved_text(text, |pack| edit(pack, 0, without_wall)).contains("##----#\n#p$--.#"));
    assert_eq!(
        saved_text(text, |pack| edit(pack, 0, taller)),
        text.replace('p', "@") + "#######\n"
    );
}

#[test]
fn two_letters_for_one_thing_and_places_outlast_a_change_to_the_board() {
    let text = r#"(version: 1, rules: Dungeon, map: ["@ab?.K"], places: {(1,4): Box(Armour(1))},
        legend: {'a': Box(Weapon(1)), 'b': Box(Weapon(1)), 'K': Boss(name: "K", attack: 1, defence: 0, hp: 1, exp: 1)})"#;
    let trap = |draft: &mut Draft| draft.terrain[Cell::new(0, 4)] = Terrain::SPIKES;
    assert_eq!(
        saved_text(text, |pack| edit(pack, 0, trap)),
        text.replace("?.K", "?^K")
    );
    let wider = |draft: &mut Draft| *draft = draft.resized([1, 0, 0, 0], Terrain::Floor);
    assert!(saved_text(text, |pack| edit(pack, 0, wider)).contains(r#"".@ab?.K""#));
    let sharper = |draft: &mut Draft| {
        draft.put(
            Cell::new(0, 2),
            Terrain::Floor,
            Some(Occupant::Box(Item::Weapon(5))),
        );
    };
    assert_eq!(
        saved_text(text, |pack| edit(pack, 0, sharper)),
        text.replace("'b': Box(Weapon(1))", "'b': Box(Weapon(5))")
    );
}

#[test]
fn a_monster_that_becomes_shared_is_described_only_once() {
    let level = r#"(rules: Dungeon, map: ["@Q"], legend: {'Q': Boss(name: "King", attack: 3, defense: 0, hp: 4, exp: 1)})"#;
    for letter in ['K', 'Q'] {
        let saved = saved_text(
            &format!("(version: 1, levels: [{level}, {level}])"),
            |pack| {
                let king = pack.slots[0].get().unwrap().content(Cell::new(0, 1));
                pack.about.legend.push((letter, king));
            },
        );
        assert_eq!(saved.matches("King").count(), 1, "{saved}");
        assert_eq!(
            saved.matches(&format!("\"@{letter}\"")).count(),
            2,
            "{saved}"
        );
    }
}

#[test]
fn storing_a_route_leaves_places_and_twin_letters_as_typed() {
    for things in [
        r#""@?K"], /* a box */ places: {(1, 2): Box(Weapon(1))}, legend: {"#,
        r#""@abK"], legend: {'a': Box(Weapon(1)), 'b': Box(Weapon(1)), "#,
    ] {
        let start = format!(
            r#"(version: 1, rules: Dungeon, map: [{things}'K': Boss(name: "K", attack: 1, defense: 0, hp: 1, exp: 1)}}"#
        );
        let text = saved_text(&format!("{start})"), |pack| {
            edit(pack, 0, |it| it.info.moves = vec![Dir::Right]);
        });
        assert_eq!(
            text.replace("\nmoves: \"R\",", "")
                .replace(",\nmoves: \"R\"", ""),
            format!("{start})")
        );
    }
}

#[test]
fn a_file_in_utf_16_stays_in_it() {
    let wide = |text: &str| {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_be_bytes)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        saved(wide(THREE), |pack| edit(pack, 1, wall_in)).bytes,
        wide(&THREE.replace("#@$ .#", "#@$#.#"))
    );
}

#[test]
fn typed_ron_keeps_its_letters_and_comments() {
    assert_eq!(saved_text(TYPED, |_| {}), TYPED);
    let stronger = |draft: &mut Draft| {
        let rats = draft
            .occupants
            .values_mut()
            .filter(|thing| !thing.is_boss());
        for thing in rats {
            if let Occupant::Monster(rat) = thing {
                rat.foe.attack = 9;
            }
        }
    };
    assert_eq!(
        saved_text(TYPED, |pack| edit(pack, 0, stronger)),
        TYPED.replacen("attack: 3", "attack: 9", 1)
    );
    let changed = saved_text(TYPED, |pack| {
        edit(pack, 0, |draft| {
            draft.put(Cell::new(1, 4), Terrain::Floor, Some(Occupant::Crate));
            draft.info.author = "Me".to_owned();
            draft.info.moves = vec![Dir::Right];
        });
    });
    let wanted = (TYPED
        .replace("version: 1", "version: 2")
        .replace("..w", "..$"))
    .replace("// for now\n", "// for now\n    author: \"Me\",\n")
    .replace("        'w': Box(Weapon(2)),\n", "")
    .replace("    }\n)", "    },\n    moves: \"R\"\n)");
    assert_eq!(changed, wanted);
}

#[test]
fn a_typed_level_that_becomes_a_pack_is_indented_and_leaves_the_version_to_it() {
    let add_copy = |pack: &mut Pack| pack.slots.push(Slot::holding(pack.slots[0].draft.clone()));
    let text = saved_text(TYPED, add_copy);
    let start = r#"// My first level.
(
    version: 1,
    levels: [
        (
            title: "Hall", // for now
            rules: Dungeon,
            map: [
                "@.z.Q", // the way in
"#;
    assert!(text.starts_with(start), "{text}");
    assert_eq!(text.matches("version").count(), 1);

    // Its text needs the version that it states, and a line break in quotes is no indentation.
    let one_line = "(version: 3, notes: \"a\nb\", rules: Dungeon, map: [\"@K\"], \
        legend: {'K': Boss(name: \"K\", attack: 1, defense: 0, hp: 1)})";
    let text = saved_text(one_line, add_copy);
    let start = "(\n    version: 3,\n    levels: [\n        (notes: \"a\nb\", rules";
    assert!(text.starts_with(start), "{text}");
}

#[test]
fn a_shared_monster_is_changed_in_one_place() {
    let text = r#"(version: 2, legend: { 'K': Boss(name: "King", attack: 3, defense: 0, hp: 4, exp: 1) },
        levels: [(rules: Dungeon, map: ["@K"]), (rules: Dungeon, map: ["K.@"])])"#;
    let changed = saved_text(text, |pack| {
        let new = base(text.replace("hp: 4", "hp: 7")).pack;
        for (slot, new) in pack.slots.iter_mut().zip(new.slots) {
            slot.draft = new.draft;
        }
        pack.about = new.about;
    });
    assert_eq!(changed, text.replace("hp: 4", "hp: 7"));
    assert!(
        Collection::read(text.replace("version: 2", "version: 1").as_bytes())
            .level(0)
            .is_none()
    );
}

#[test]
fn a_faulty_level_and_an_unfinished_one_are_saved_in_their_pack() {
    let text = THREE.replace("#@$.#", "#@$.?#");
    let after = saved_text(&text, |pack| {
        edit(pack, 1, |draft| {
            drop(draft.occupants.remove(&Cell::new(1, 2)));
        });
        pack.slots.swap(1, 2);
    });
    let first = text.split("\n\n").next().unwrap();
    let rest = base(&after);
    assert!(
        after.starts_with(first) && after.ends_with("; Two\n######\n#@  .#\n######\n"),
        "{after}"
    );
    assert_eq!((rest.file.count(), rest.file.level(1).is_some()), (3, true));
}

#[test]
fn changes_to_other_levels_merge_and_changes_to_the_same_one_conflict() {
    let old = base(THREE);
    let mut ours = old.pack.clone();
    edit(&mut ours, 1, wall_in);
    let merged = |text: String| {
        ours.merged(
            &old.pack,
            &old.followed_by(Arc::new(Collection::read(text.as_bytes())))
                .pack,
        )
    };
    let Merged { pack, has_conflict } = merged(format!(
        "; New\n#####\n#.$@#\n#####\n\n{}",
        THREE.replace("Three", "Last")
    ));
    assert_eq!(
        (titles(&pack), &pack.slots[2], has_conflict),
        (vec!["New", "One", "Two", "Last"], &ours.slots[1], false)
    );
    let Merged { pack, has_conflict } = merged(THREE.replace("#@$ .#", "#@ $.#"));
    assert_eq!((pack, has_conflict), (ours.clone(), true));
}

#[test]
fn a_picture_outside_the_folder_is_refused() {
    for (path, is_allowed) in [
        ("art/imp.png", true),
        ("../imp.png", false),
        ("/imp.png", false),
        ("C:imp.png", false),
    ] {
        let text = TYPED.replace("exp: 1),", &format!("exp: 1, look: {path:?}),"));
        assert_eq!(
            Collection::read(text.as_bytes()).level(0).is_some(),
            is_allowed,
            "{path}"
        );
    }
}

/// Saves three levels, then replaces one of them, adds a fourth, and saves those of `order`.
/// Returns whether the format can hold the levels at all.
fn changes_pack(
    format: Format,
    levels: &[Level],
    changed: usize,
    order: &[usize],
) -> Result<bool, TestCaseError> {
    const ADDED: usize = 3;
    const REPLACEMENT: usize = 4;
    let anew = |levels| Pack::of_levels(About::default(), levels).write_anew(format);
    let (Ok(_), Ok(first)) = (anew(levels), anew(&levels[..ADDED])) else {
        return Ok(false);
    };
    let old = base(first.text);
    let mut slots = old.pack.slots.clone();
    slots.push(Slot::new(levels[ADDED].draft().clone()));
    slots[changed].draft = Ok(Arc::new(levels[REPLACEMENT].draft().clone()));
    let pack = Pack {
        slots: order.iter().map(|&at| slots[at].clone()).collect(),
        ..old.pack.clone()
    };
    let new = base(pack.encode(format, Some(&old)).unwrap().bytes).file;
    prop_assert_eq!(new.count(), order.len());
    for (index, &at) in order.iter().enumerate() {
        let read = new.level(index).unwrap().draft();
        let saved = slots[at].get().unwrap();
        prop_assert_eq!(read.occupants.len(), saved.occupants.len());
        if at != changed && at != ADDED {
            prop_assert_eq!(new.text_of(index), old.file.text_of(at));
        }
    }
    Ok(true)
}

/// Only the packs that every format holds are counted.
#[test]
fn a_changed_pack_reads_back_and_its_other_levels_keep_their_text() {
    let levels = prop_oneof![
        prop::collection::vec(samples::sokoban(), 5),
        prop::collection::vec(samples::level(), 5)
    ];
    let order = Just(vec![0, 1, 2, 3]).prop_shuffle();
    let cases = (levels, order, 0..3_usize, 1..5_usize);
    let census = Census::take(150, cases, |(levels, order, changed, kept)| {
        prop_assert!(changes_pack(Format::Ron, &levels, changed, &order[..kept])?);
        let mut is_held_by_all = true;
        for format in [Format::Text, Format::Xsb, Format::Slc] {
            is_held_by_all &= changes_pack(format, &levels, changed, &order[..kept])?;
        }
        Ok(Case::run_if(is_held_by_all))
    });
    census.assert_run(60);
}

const CLASSIC: &str = r#"(
    version: 3,
    rules: Classic,
    hero: (hp: 50), // tight
    floors: [
        ["@z.sK", "t^"], // the only one
    ],
    legend: {
        'z': Monster(name: "Rat", attack: 3, defense: 0, hp: 4, gold: 2), // rich
        's': Shop(sells: Potion(5), price: 2),
        't': Trap(9),
        'K': Boss(name: "King", attack: 3, defense: 0, hp: 4),
    },
)
"#;

#[test]
fn a_classic_level_is_changed_in_place() {
    let text = saved_text(CLASSIC, |pack| {
        edit(pack, 0, |draft| {
            draft.hero.hp = 60;
            draft.put(Cell::new(0, 2), Terrain::Wall, None);
            if let Some(Occupant::Shop(shop)) = draft.occupants.get_mut(&Cell::new(0, 3)) {
                shop.price = 7;
            }
        });
    });
    let wanted = CLASSIC
        .replace("hp: 50", "hp: 60")
        .replace("@z.s", "@z#s")
        .replace("price: 2", "price: 7");
    assert_eq!(text, wanted);
}

#[test]
fn a_floors_name_raises_the_version_and_moves_with_its_floor() {
    let text = saved_text(TYPED, |pack| {
        edit(pack, 0, |draft| {
            let name = "Cellar".to_owned();
            draft.info.set_floor(0, FloorInfo { name, theme: None });
            draft.change_floors(|floors| {
                floors.insert(0, Draft::filled(Rules::Dungeon, 1, 1, Terrain::Floor));
            });
        });
    });
    let file = Collection::read(text.as_bytes());
    let info = file.level(0).unwrap().info();
    assert!(
        text.contains("version: 3") && text.contains("// Too easy?"),
        "{text}"
    );
    assert_eq!([info.floor(0).name, info.floor(1).name], ["", "Cellar"]);
}
