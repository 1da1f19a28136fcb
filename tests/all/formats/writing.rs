//! The one way to write a user's file, as the commands use it.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Stdio},
};

use image::{Rgba, RgbaImage};

use crate::support::{Folder, project};

const ONE: &str = "; One\n#####\n#@$.#\n#####\n";
const PORTRAIT: &str = r#"(version: 2, rules: Dungeon, map: ["@K"],
    legend: {'K': Boss(name: "King", attack: 1, defense: 0, hp: 1, exp: 1, look: "art/king.png")})"#;

fn with_portrait() -> Folder {
    let folder = Folder::with(&[("l.ron", PORTRAIT)]);
    for name in ["art", "other"] {
        fs::create_dir(folder.path(name)).unwrap();
    }
    RgbaImage::from_pixel(4, 4, Rgba([9, 9, 9, 255]))
        .save(folder.path("art/king.png"))
        .unwrap();
    folder
}

#[test]
fn pictures_follow_their_level_into_another_folder() {
    for line in ["convert l.ron other/l.ron", "solve l.ron --out other/l.ron"] {
        let folder = with_portrait();
        assert_eq!(folder.run(line).err, "");
        assert_eq!(
            fs::read(folder.path("other/art/king.png")).unwrap(),
            fs::read(folder.path("art/king.png")).unwrap()
        );
    }
}

#[test]
fn another_picture_of_the_same_name_is_kept_and_warned_of() {
    let folder = with_portrait();
    fs::create_dir(folder.path("other/art")).unwrap();
    fs::write(folder.path("other/art/king.png"), "mine").unwrap();
    assert!(
        folder
            .run("convert l.ron other/l.ron")
            .err
            .contains("cannot be taken along")
    );
    assert_eq!(folder.read("other/art/king.png"), "mine");
}

#[test]
fn a_picture_file_past_its_limit_is_not_read() {
    let folder = with_portrait();
    let picture = fs::File::options()
        .write(true)
        .open(folder.path("art/king.png"))
        .unwrap();
    picture.set_len(4 << 20).unwrap();
    assert_eq!(folder.run("check l.ron").err, "");
    picture.set_len((4 << 20) + 1).unwrap();
    assert!(folder.run("check l.ron").err.contains("over 4 MiB"));
}

#[cfg(unix)]
#[test]
fn a_picture_is_not_copied_through_a_link_that_leads_out_of_the_folder() {
    let folder = with_portrait();
    let [outside, link] = ["outside", "other/art"].map(|name| folder.path(name));
    fs::create_dir(&outside).unwrap();
    std::os::unix::fs::symlink(&outside, link).unwrap();
    assert_eq!(folder.run("convert l.ron other/l.ron").status, Some(0));
    assert_eq!(fs::read_dir(outside).unwrap().count(), 0);
}

#[test]
fn a_read_only_file_is_never_replaced() {
    let folder = Folder::with(&[("a.xsb", ONE), ("b.xsb", "mine"), ("b.png", "mine")]);
    for (line, name) in [
        ("convert a.xsb b.xsb", "b.xsb"),
        ("solve a.xsb --out b.xsb", "b.xsb"),
        ("render a.xsb b.png", "b.png"),
    ] {
        let mut permissions = fs::metadata(folder.path(name)).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(folder.path(name), permissions).unwrap();
        let ran = folder.run(&format!("{line} --force"));
        assert!(
            ran.status == Some(1) && ran.err.contains("read-only"),
            "{line}: {}",
            ran.err
        );
        assert_eq!(folder.read(name), "mine");
    }
}

#[test]
fn a_missing_folder_is_found_before_the_search() {
    let ran = Folder::with(&[("a.xsb", ONE)]).run("solve a.xsb --out no/b.xsb");
    assert_eq!((ran.status, &*ran.out), (Some(1), ""));
}

#[test]
fn moves_that_do_not_win_are_kept_beside_the_route() {
    for par in ["", "par: 9,"] {
        let text = PORTRAIT.replace(
            "map: [\"@K\"],",
            &format!("map: [\"@.K\"], moves: \"UUL\", {par}"),
        );
        let folder = Folder::with(&[("l.ron", &text)]);
        assert_eq!(
            folder.run("solve l.ron --out l.ron --force").status,
            Some(0)
        );
        let stored = folder.read("l.ron");
        assert!(
            stored.contains("moves: \"RR\"") && stored.contains("moves: \"UUL\""),
            "{stored}"
        );
    }
}

/// Starts `solve --out` on an easy level and a tower that no search proves, and waits until it is
/// at the tower.
fn solving_slowly(seconds: u32) -> (Folder, Child) {
    let tower = fs::read_to_string(project("levels/11-towers/04-the-watchers-spire.ron")).unwrap();
    let folder = Folder::with(&[("a.xsb", ONE), ("b.ron", &tower)]);
    assert_eq!(folder.run("convert a.xsb b.ron pack.ron").status, Some(0));
    let line =
        format!("solve pack.ron --optimal --threads 1 --time {seconds} --out pack.ron --force");
    let mut child = folder
        .interruptible_command(&line)
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    BufReader::new(child.stdout.as_mut().unwrap())
        .lines()
        .nth(1)
        .unwrap()
        .unwrap();
    (folder, child)
}

#[test]
fn an_edit_made_during_the_search_is_kept_with_the_routes() {
    let (folder, mut child) = solving_slowly(2);
    fs::write(
        folder.path("pack.ron"),
        folder.read("pack.ron").replace("\"One\"", "\"Uno\""),
    )
    .unwrap();
    assert!(child.wait().unwrap().success());
    let stored = folder.read("pack.ron");
    assert!(
        stored.contains("\"Uno\"") && stored.contains("par: 1,"),
        "{stored}"
    );
}

#[cfg(target_os = "linux")]
mod linux {
    use std::{
        os::unix::fs::{MetadataExt, PermissionsExt, chown},
        process::Command,
    };

    use super::*;
    use crate::support::BINARY;

    #[test]
    fn an_interrupt_writes_the_routes_that_were_found() {
        let (folder, mut child) = solving_slowly(600);
        Command::new("sh")
            .args(["-c", &format!("kill -INT {}", child.id())])
            .status()
            .unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert!(folder.read("pack.ron").contains("par: 1,"));
    }

    #[test]
    fn a_process_that_dies_while_writing_leaves_only_the_old_file() {
        let folder = Folder::with(&[
            ("a.xsb", &format!("{ONE}\n").repeat(2000)),
            ("b.ron", "mine"),
        ]);
        // Passing the limit on a file's size kills the process in the middle of the write.
        let mut shell = Command::new("sh");
        shell.args(["-c", "ulimit -c 0; ulimit -f 8; exec \"$0\" \"$@\"", BINARY]);
        assert!(
            !folder
                .command_of(shell, "convert a.xsb b.ron --force")
                .status()
                .unwrap()
                .success()
        );
        assert_eq!(folder.read("b.ron"), "mine");
        assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 2);
    }

    #[test]
    fn a_picture_whose_last_write_fails_leaves_the_old_one() {
        for name in ["b.png", "b.gif"] {
            let folder = Folder::with(&[("a.xsb", ONE), (name, "mine")]);
            let mut shell = Command::new("sh");
            let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" \"$@\"";
            shell.args(["-c", script, BINARY]);
            let line = format!("render a.xsb {name} --plain --scale 3 --force");
            let ran = folder.command_of(shell, &line).output().unwrap();
            assert_eq!(ran.status.code(), Some(1));
            assert!(String::from_utf8_lossy(&ran.stderr).contains(name));
            assert_eq!(folder.read(name), "mine");
        }
    }

    #[test]
    fn a_file_keeps_its_owner_and_its_mode_and_its_other_names_are_warned_of() {
        let folder = Folder::with(&[("a.xsb", ONE), ("b.ron", "old")]);
        let path = folder.path("b.ron");
        fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
        // Only root can give a file away. For anyone else the owner stays their own.
        let _ = chown(&path, Some(4321), Some(4321));
        let owner_and_mode = || {
            fs::metadata(&path)
                .map(|file| (file.uid(), file.gid(), file.mode()))
                .unwrap()
        };
        let before = owner_and_mode();
        assert_eq!(folder.run("convert a.xsb b.ron --force").err, "");
        assert_eq!(owner_and_mode(), before);

        fs::hard_link(&path, folder.path("c.ron")).unwrap();
        assert!(
            folder
                .run("convert a.xsb b.ron --force")
                .err
                .contains("hard link")
        );
    }
}
