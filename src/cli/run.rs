//! `run`: the contest's output.

use std::{io::Write, mem::ManuallyDrop, path::PathBuf};

use serde::Serialize;
use serde_json::{Value, json};

use super::{
    contest::trace,
    failure::Outcome,
    input::{Heading, Input, LevelFlag, MovesFlag},
    output::json_line,
};
use crate::{
    rules::Hero,
    turn::{self, Game},
};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  rpg-extreme run < sample.in\n  rpg-extreme run pack.xsb --level 2 --moves @solution.txt --json"
)]
pub(super) struct Run {
    /// The level file, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    level: LevelFlag,
    #[command(flatten)]
    moves: MovesFlag,
    /// First print a line for each turn, with every blow
    #[arg(long)]
    trace: bool,
    /// Print one JSON object a line, for each level
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row<'a> {
    #[serde(flatten)]
    heading: Heading,
    outcome: turn::Outcome,
    turns: usize,
    board: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hero: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    killed_by: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pushes: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trace: Option<Vec<String>>,
}

impl Run {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let moves = self.moves.read()?;
        let input = Input::open(&self.file, self.level)?;
        // Nothing is freed that the end of the process will free faster.
        let input = ManuallyDrop::new(input);
        input.each(|index, level| {
            let mut game = Game::new(level);
            let mut lines = Vec::new();
            for &dir in moves.as_deref().unwrap_or(level.moves()) {
                if game.is_over() {
                    break;
                }
                game.play(dir);
                if self.trace && self.json {
                    lines.push(trace::line(&game, dir));
                } else if self.trace {
                    writeln!(out, "{}", trace::line(&game, dir))?;
                }
            }
            if !self.json {
                out.write_all(game.report(index + 1).as_bytes())?;
                // Nor is the last game.
                if index + 1 == input.chosen.end {
                    std::mem::forget(game);
                }
                return Ok(());
            }
            let row = Row {
                heading: input.heading(index),
                outcome: game.outcome(),
                turns: game.turns(),
                board: game.board_rows(),
                hero: game.hero().map(|hero| hero_json(&hero, &game)),
                killed_by: game.killer_name(),
                pushes: level.rules().has_goals().then(|| game.pushes()),
                trace: self.trace.then_some(lines),
            };
            json_line(out, &row)
        })
    }
}

fn hero_json(hero: &Hero, game: &Game) -> Value {
    let place = game.level().draft().local(game.position());
    let has_levels = game.level().rules().has_levels();
    json!({
        "floor": game.floor() + 1,
        "keys": hero.key_list(),
        "row": place.row + 1,
        "column": place.col + 1,
        "level": hero.level,
        "hp": hero.hp,
        "max_hp": has_levels.then(|| hero.max_hp()),
        "ward": hero.ward,
        "gold": hero.gold,
        "attack": hero.own_attack(),
        "weapon": hero.weapon,
        "defense": hero.own_defense(),
        "armor": hero.armor,
        "exp": hero.exp,
        "exp_needed": has_levels.then(|| hero.exp_needed()),
        "accessories": hero.worn.iter().map(|accessory| accessory.code()).collect::<Vec<_>>(),
    })
}
