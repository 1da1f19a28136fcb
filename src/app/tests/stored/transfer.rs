use base64::{Engine, prelude::BASE64_STANDARD};

use crate::app::{
    library::{Progress, Record},
    platform::files,
    screens::editor::Document,
    tests::*,
};

/// The short way costs 5 HP.
const FORK: &str = r#"(version: 3, rules: Classic, map: ["@^K", "..."],
    legend: {'K': Boss(name: "King", attack: 0, defense: 0, hp: 1)})"#;

fn record(rig: &Rig, key: &crate::app::library::LevelKey) -> Record {
    rig.world().resource::<Progress>().of(key).unwrap().clone()
}

fn open_settings(rig: &mut Rig) {
    rig.app.world_mut().trigger(Navigate::Title);
    rig.until("the title", |rig| rig.screen() == Screen::Title);
    rig.click("Settings");
}

fn export(rig: &mut Rig) -> PathBuf {
    let path = rig.path("progress.ron");
    open_settings(rig);
    rig.click("Export…");
    rig.enter(&path.display().to_string());
    rig.keys("Enter");
    rig.see("is saved to");
    path
}

fn import(rig: &mut Rig, path: &std::path::Path) {
    rig.click("Import…");
    rig.enter(&path.display().to_string());
    rig.keys("Enter");
}

#[test]
fn an_import_keeps_the_better_record_and_both_games_in_progress() {
    let mut better = Rig::play(FORK);
    let key = better.session().key().clone();
    better.keys("Down Right Right Up");
    better.see("Victory");
    better.keys("r Down");
    let mut worse = Rig::play(FORK);
    worse.keys("Right Right");
    worse.see("Victory");
    worse.keys("r Right");
    let files = [export(&mut better), export(&mut worse)];

    import(&mut better, &files[1]);
    import(&mut worse, &files[0]);
    for (rig, own, other) in [(&mut better, "D", "R"), (&mut worse, "R", "D")] {
        let mut lines = record(rig, &key).attempt.lines.into_iter();
        assert!(lines.any(|line| line.moves.starts_with(other)));
        let merged = record(&rig.twin(), &key);
        assert_eq!((merged.own_best(), &*merged.attempt.moves), (Some(20), own));
    }
    import(&mut worse, &files[0]);
    worse.see("nothing new");
}

#[test]
fn what_is_no_export_is_refused_whole() {
    let mut rig = Rig::title();
    rig.click("Settings");
    let escape = r#"(version: 1, data: (best_streak: 1, records: {"../x": (was_helped: true)}))"#;
    for (name, text, words) in [
        ("a.ron", FORK, "is not a file of exported"),
        ("b.ron", escape, "is not a file of exported"),
        (
            "c.ron",
            "(version: 3, data: (best_streak: 1))",
            "is from a newer",
        ),
    ] {
        let path = rig.path(name);
        fs::write(&path, text).unwrap();
        import(&mut rig, &path);
        rig.see(&format!("{name} {words}"));
    }
    rig.store();
    assert!(!rig.path("home/x.ron").exists());
}

#[test]
fn an_imported_win_counts_only_as_the_game_confirms_it() {
    let mut rig = Rig::play(FORK);
    let key = rig.session().key().clone();
    rig.keys("Right Right");
    // The level is not at hand once another has been played.
    let other = Navigate::file(rig.path("other.xsb"), None, Purpose::Play);
    fs::write(rig.path("other.xsb"), PACK).unwrap();
    rig.app.world_mut().trigger(other);
    rig.until("another level", |rig| *rig.session().key() != key);
    open_settings(&mut rig);
    for (claim, best) in [
        (r#"(moves: "R", score: 999, own: true)"#, 15),
        (r#"(moves: "?", score: 999, own: true)"#, 15),
        (r#"(moves: "RR", score: 999, own: true)"#, 15),
        (r#"(moves: "DRRU", score: 1, own: true)"#, 20),
    ] {
        let path = rig.path("claim.ron");
        let record_text = format!("(solutions: [{claim}], runs: [(hp: 999, turns: 1)])");
        let text = format!(
            "(version: 1, data: (best_streak: 0, records: {{{:?}: {record_text}}}))",
            key.0
        );
        fs::write(&path, text).unwrap();
        import(&mut rig, &path);
        assert_eq!(record(&rig, &key).own_best(), Some(15), "{claim}");
        let mut opened = rig.twin();
        let confirmed = record(&opened, &key);
        assert_eq!(confirmed.own_best(), Some(best), "{claim}");
        assert!(confirmed.unconfirmed.is_empty());
        assert!(confirmed.runs.iter().all(|run| run.hp <= best));
        opened.store();
    }
}

#[test]
fn an_export_of_version_1_opens_whole() {
    let mut rig = Rig::play(HALL);
    let key = rig.session().key().clone();
    let record_text = r#"(solutions: [(moves: "DURRRRR", score: 7, own: true)], was_helped: true,
        attempt: (moves: "D", redo: "R", bookmarks: [
            (name: "door", moves: "RR", helped: false), (name: "", moves: "RRRDR*L", helped: true),
        ]))"#;
    let text = format!(
        "(version: 1, data: (records: {{{:?}: {record_text}}}, best_streak: 0))",
        key.0
    );
    fs::write(rig.path("old.ron"), text).unwrap();
    open_settings(&mut rig);
    let path = rig.path("old.ron");
    import(&mut rig, &path);
    let mut opened = rig.twin();
    opened.keys("y");
    assert_eq!(opened.played(), "DR");
    assert_eq!(opened.line_names(), ["door", "RRRDR*L", "Run 1"]);
    let merged = record(&opened, &key);
    assert!(merged.was_helped && merged.own_best() == Some(7));
}

fn open(rig: &mut Rig, path: &std::path::Path) {
    let to = Navigate::file(path.to_owned(), None, Purpose::Current);
    rig.app.world_mut().trigger(to);
    rig.settle();
}

fn save_own(rig: &Rig, name: &str, bytes: &[u8]) {
    files::create(&rig.path("home/levels").join(name), bytes).unwrap();
}

/// Each with its path among the player's own levels.
fn own_files(rig: &Rig) -> Vec<(String, Vec<u8>)> {
    let folder = rig.path("home/levels");
    let named = |path: PathBuf| {
        let name = path.strip_prefix(&folder).unwrap().display().to_string();
        (name, fs::read(path).unwrap())
    };
    let paths = files::all_below(&folder, |_| true);
    paths.into_iter().map(named).collect()
}

#[test]
fn an_export_carries_levels_pictures_and_a_draft_and_opening_it_imports_it() {
    let mut here = Rig::title();
    save_own(&here, "pack.xsb", PACK.as_bytes());
    save_own(&here, "art/왕.png", &[0x89, 0xff, 0]);
    let mut editing = here.twin();
    let to = Navigate::file(here.path("home/levels/pack.xsb"), None, Purpose::Edit);
    editing.app.world_mut().trigger(to);
    editing.until("the editor", |rig| rig.screen() == Screen::Editor);
    editing.keys("c Ctrl+d");
    editing.store();
    let file = export(&mut here);

    let mut there = Rig::play(FORK);
    open(&mut there, &file);
    there.see("1 file is new in “My levels”. There is 1 draft to recover.");
    assert_eq!(own_files(&there), own_files(&here));
    there.click("Recover");
    let document = there.world().resource::<Document>();
    let own_file = files::resolve(&there.path("home/levels/pack.xsb"));
    assert_eq!(document.pack().slots.len(), 3);
    assert_eq!(document.path, Some(own_file));
}

#[test]
fn an_import_never_replaces_a_level_and_adds_nothing_twice() {
    let mut here = Rig::title();
    save_own(&here, "mine.ron", FORK.as_bytes());
    let file = export(&mut here);
    let mut there = Rig::title();
    save_own(&there, "mine.ron", HALL.as_bytes());
    open(&mut there, &file);
    there.see("1 file is new");
    open(&mut there, &file);
    there.see("nothing new");
    let expected = [("imported-1/mine.ron", FORK), ("mine.ron", HALL)];
    let expected = expected.map(|(name, text)| (name.to_owned(), text.into()));
    assert_eq!(own_files(&there), expected);
}

#[test]
fn stored_records_among_the_files_are_merged_and_no_file_leaves_the_folder_of_levels() {
    let mut rig = Rig::play(FORK);
    let key = rig.session().key().clone();
    let won = r#"(version: 1, data: (solutions: [(moves: "DRRU", score: 20, own: true)]))"#;
    let entries = [
        (format!("progress/{}.ron", key.0), won),
        (format!("progress/{}.ron", "0".repeat(32)), "(vers"),
        ("levels/../out.ron".to_owned(), FORK),
        ("levels//out.ron".to_owned(), FORK),
        ("levels/run.sh".to_owned(), FORK),
        ("settings.ron".to_owned(), FORK),
    ];
    let entries =
        entries.map(|(name, text)| format!("{name:?}: {:?}", BASE64_STANDARD.encode(text)));
    let text = format!(
        "(version: 1, data: (records: {{}}, best_streak: 0, files: {{{}}}))",
        entries.join(",")
    );
    let path = rig.path("rescued.txt");
    fs::write(&path, text).unwrap();
    open(&mut rig, &path);
    rig.see("1 record in that file is damaged");
    assert_eq!(record(&rig, &key).own_best(), Some(20));
    assert_eq!(own_files(&rig), []);
    assert!(!rig.path("home/out.ron").exists() && !rig.path("home/settings.ron").exists());
}
