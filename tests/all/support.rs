//! Running the binary in a folder of its own.

use std::{
    collections::HashMap,
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use image::{GenericImageView, RgbaImage};
use rpg_extreme::level::{Collection, Level};
use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_rpg-extreme");

pub const TILE: u32 = 16;

/// A sprite's frames run up to the next sprite that has a name.
pub fn frames(name: &str) -> Vec<RgbaImage> {
    let index: HashMap<String, u32> =
        ron::from_str(include_str!("../../assets/sprites/sprites.ron")).unwrap();
    let sheet = image::open(project("assets/sprites/sprites.png")).unwrap();
    let columns = sheet.width() / TILE;
    let end = index
        .values()
        .copied()
        .filter(|&cell| cell > index[name])
        .min()
        .unwrap_or(index[name] + 1);
    (index[name]..end)
        .map(|cell| {
            sheet
                .view(cell % columns * TILE, cell / columns * TILE, TILE, TILE)
                .to_image()
        })
        .collect()
}

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn level(text: &str) -> Level {
    let file = Collection::read(text.as_bytes());
    file.level(0)
        .unwrap_or_else(|| panic!("{:?}\n{text}", file.problems(0)))
        .clone()
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            fs::write(folder.path(name), text).unwrap();
        }
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The words of `line` are the arguments.
    pub fn command(&self, line: &str) -> Command {
        self.command_of(Command::new(BINARY), line)
    }

    /// Tests that run as a background job would otherwise pass on that interrupts are ignored.
    pub fn interruptible_command(&self, line: &str) -> Command {
        if !cfg!(target_os = "linux") {
            return self.command(line);
        }
        let mut command = Command::new("env");
        command.args(["--default-signal=INT", BINARY]);
        self.command_of(command, line)
    }

    pub fn command_of(&self, mut command: Command, line: &str) -> Command {
        command
            .args(line.split_whitespace())
            .current_dir(self.0.path())
            .env("RPG_EXTREME_HOME", self.path("home"));
        for name in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
            command.env_remove(name);
        }
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        self.feed(line, "")
    }

    pub fn feed(&self, line: &str, input: &str) -> Ran {
        let mut child = self
            .command(line)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child
            .stdin
            .take()
            .unwrap()
            .write_all(input.as_bytes())
            .unwrap();
        let done = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            status: done.status.code(),
            out: text(done.stdout),
            err: text(done.stderr),
        }
    }
}
