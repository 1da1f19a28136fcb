use super::*;
use crate::app::{
    library::{AttemptWriter, StoredLine},
    state::Line,
};

fn export(rig: &mut Rig, name: &str) -> String {
    let path = rig.path(name).display().to_string();
    rig.keys("g");
    rig.click("Export…");
    rig.enter(&path);
    rig.keys("Enter");
    if name.ends_with(".sok") {
        rig.read_dialog();
        rig.click("Save anyway");
    }
    rig.until("the file", |_| std::path::Path::new(&path).exists());
    path
}

fn import(rig: &mut Rig, path: &str) {
    rig.click("Import…");
    rig.enter(path);
    rig.keys("Enter");
    rig.see("are now among your lines");
}

/// Each line as its name, its moves in capitals, and whether it is helped.
fn described(rig: &mut Rig) -> Vec<(String, String, bool)> {
    rig.store();
    let lines = rig.attempt().lines().iter();
    let mut lines =
        Vec::from_iter(lines.map(|it| (it.name.clone(), it.moves.to_uppercase(), it.helped)));
    lines.sort();
    lines
}

fn bookmark(rig: &mut Rig, name: &str) {
    rig.app
        .world_mut()
        .run_system_cached_with(
            |In(name): In<String>, session: Res<Session>, mut attempt: AttemptWriter| {
                attempt.name(&StoredLine::of(&session.line(), session.real_level()), name);
            },
            name.to_owned(),
        )
        .unwrap();
}

#[test]
fn lines_go_out_as_stored_games_and_come_back_as_they_were() {
    for (file, names) in [
        (
            "lines.sok",
            ["둘 in", "At move 3, push 2", "Try 3", "#####"],
        ),
        ("lines.ron", ["둘; \\", "Author: me", "#####", "LURD"]),
    ] {
        let mut rig = Rig::play(TWO_CRATES);
        rig.walk("RRRLLLDRRR");
        for (moves, name) in ["RR", "DRR", "DRLUR", "RLDR"].into_iter().zip(names) {
            rig.keys("r");
            rig.walk(moves);
            bookmark(&mut rig, name);
        }
        let win = whole_walks(
            rig.session().level(),
            moves::parse("DRRRLLLURRR").unwrap(),
            &[],
        );
        let helped = Line {
            helped: true,
            ..win
        };
        rig.app.world_mut().resource_mut::<Session>().load(helped);
        rig.store();
        let path = export(&mut rig, file);

        let mut other = Rig::play(TWO_CRATES);
        other.keys("g");
        import(&mut other, &path);
        assert_eq!(described(&mut other), described(&mut rig), "{file}");
        assert_eq!(other.record().own_best(), Some(6));
        import(&mut other, &path);
        assert_eq!(described(&mut other).len(), 6);
    }
}
