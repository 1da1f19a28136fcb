//! The review of one game, as JSON and as text.

use std::io::Write;

use serde::Serialize;

use crate::{
    advice::{ENGLISH_REVIEW, Narrator},
    art::ENGLISH_GAME,
    cli::{failure::Outcome, input::Heading, output::counted},
    level::{Level, moves, printable},
    rules::Dir,
    solver::{Control, Tip, Verdict, best_win, review},
    turn::{self, Game},
    words::Words,
};

/// It keeps a number with its word in the window, and would only hinder a search of the output.
const NO_BREAK_SPACE: char = '\u{a0}';

#[derive(Serialize)]
pub struct Row {
    #[serde(flatten)]
    heading: Heading,
    outcome: turn::Outcome,
    turns: usize,
    hp: usize,
    best: Option<Best>,
    /// Whether it is proven that the game cannot be won any more.
    lost: bool,
    advice: Vec<Advice>,
}

#[derive(Serialize)]
struct Best {
    hp: usize,
    proven: bool,
    moves: String,
}

#[derive(Serialize)]
struct Advice {
    message: String,
    gain: u32,
    turn: usize,
    moves: String,
}

impl Row {
    pub fn of(heading: Heading, level: &Level, moves: &[Dir]) -> Self {
        let game = Game::replay(level, moves);
        let played = &moves[..game.turns()];
        let control = Control::default();
        let tips = review(level, played, &control);
        let mut known = Vec::from_iter(tips.iter().map(|tip| tip.moves.clone()));
        let mut so_far = played;
        if game.outcome() == turn::Outcome::Won {
            known.push(played.to_vec());
            so_far = &[];
        }
        let verdict = best_win(level, so_far, &known, &control);
        Self {
            heading,
            outcome: game.outcome(),
            turns: game.turns(),
            hp: game.tally().hp,
            best: verdict.route().map(|route| Best {
                hp: route.score(),
                proven: route.optimal,
                moves: moves::letters(&[so_far, &route.moves].concat()),
            }),
            lost: verdict == Verdict::Unsolvable,
            advice: in_words(level, &tips),
        }
    }

    pub fn print(&self, out: &mut impl Write) -> Outcome {
        let title = printable(&self.heading.title);
        writeln!(
            out,
            "level {} ({title}): {}",
            self.heading.level,
            self.standing()
        )?;
        for advice in &self.advice {
            writeln!(
                out,
                "  turn {}: {}",
                advice.turn,
                printable(&advice.message)
            )?;
        }
        let is_perfect = |best: &Best| best.proven && best.hp == self.hp;
        if self.is_won() && self.advice.is_empty() && !self.best.as_ref().is_some_and(is_perfect) {
            writeln!(out, "  no small change was found that gains HP")?;
        }
        if self.outcome != turn::Outcome::Dead {
            writeln!(out, "{}", self.prospect())?;
        }
        Ok(())
    }

    fn is_won(&self) -> bool {
        self.outcome == turn::Outcome::Won
    }

    fn standing(&self) -> String {
        let turns = counted(self.turns, "turn", "turns");
        match self.outcome {
            turn::Outcome::Won => format!("won in {turns} with {} HP left", self.hp),
            turn::Outcome::Unfinished => format!("unfinished after {turns}, with {} HP", self.hp),
            turn::Outcome::Dead => format!("the hero dies in turn {}", self.turns),
        }
    }

    fn prospect(&self) -> String {
        let Some(Best { hp, proven, .. }) = self.best else {
            return if self.lost {
                "it cannot be won from here".to_owned()
            } else {
                "no win from here was found".to_owned()
            };
        };
        let proof = if proven { ", proven the most" } else { "" };
        if !self.is_won() {
            format!("the best win known from here leaves {hp} HP{proof}")
        } else if hp > self.hp {
            format!(
                "the best route known leaves {hp} HP, {} more{proof}",
                hp - self.hp
            )
        } else if proven {
            "no route leaves more".to_owned()
        } else {
            "no better route is known".to_owned()
        }
    }
}

fn in_words(level: &Level, tips: &[Tip]) -> Vec<Advice> {
    let narrator = Narrator {
        words: &Words::new("en", &[ENGLISH_GAME, ENGLISH_REVIEW]),
        level,
        monster_name: &|cell| level.monster_name(cell).to_owned(),
    };
    let advice = |tip: &Tip| {
        let headline = format!("{}: +{} HP.", narrator.headline(tip), tip.gain);
        let sentences = [vec![headline], narrator.notes(tip)].concat();
        Advice {
            message: sentences.join(" ").replace(NO_BREAK_SPACE, " "),
            gain: tip.gain,
            turn: tip.turn,
            moves: moves::letters(&tip.moves),
        }
    };
    tips.iter().map(advice).collect()
}
