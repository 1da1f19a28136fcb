use proptest::prelude::*;
use rpg_extreme_engine::{
    level::{Level, Occupant, samples},
    rules::{Dir, Terrain},
    turn::{ForwardLine, Game, Outcome},
};

use crate::{Control, Options, Verdict, solve};

/// A level with its goals where `moves` leave its crates, so that it can be won.
fn won_by(level: &Level, moves: &[Dir]) -> Option<Level> {
    let game = Game::replay(level, moves);
    let mut draft = level.draft().clone();
    for goal in level.draft().goals() {
        draft.terrain[goal] = Terrain::Floor;
    }
    for (cell, _) in game.occupants().filter(|(_, it)| **it == Occupant::Crate) {
        draft.terrain[cell] = Terrain::Goal;
    }
    draft.validate().ok()
}

#[test]
fn every_finished_reverse_game_gives_a_forward_win() {
    let finished = std::cell::Cell::new(0);
    let games = (samples::sokoban(), samples::moves(60), samples::moves(12));
    proptest!(samples::seeded(300), |((level, forward, opening) in games)| {
        let Some(level) = won_by(&level, &forward) else { return Ok(()) };
        for reversed in level.terrain().cells().step_by(3).filter_map(|jump| level.reversed(jump)) {
            let mut game = Game::replay(&reversed, &opening);
            let played = &opening[..game.turns()];
            let Verdict::Solved(route) = solve(&reversed, played, &Options::default(), &Control::default()) else {
                continue;
            };
            game.play_all(&route.moves);
            prop_assert_eq!(game.outcome(), Outcome::Won);
            let win = ForwardLine::new(&level, &[]).meet(&game).unwrap();
            prop_assert_eq!(Game::replay(&level, &win.moves).outcome(), Outcome::Won);
            finished.set(finished.get() + 1);
        }
    });
    assert!(finished.get() > 100, "{}", finished.get());
}
