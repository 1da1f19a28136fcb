use proptest::prelude::*;
use rpg_extreme_engine::{
    level::{
        census::{Case, Census},
        samples,
    },
    turn::{ForwardLine, Game, Outcome},
};

use crate::{Control, Options, Verdict, sokoban::tests::sample::with_goals, solve};

#[test]
fn every_finished_reverse_game_gives_a_forward_win() {
    let games = (
        samples::sokoban(),
        samples::moves(60),
        any::<prop::sample::Index>(),
        samples::moves(12),
    );
    let census = Census::take(900, games, |(level, forward, jump, opening)| {
        let end = Game::replay(&level, &forward);
        let Some(level) = with_goals(&level, end.occupants().map(|(cell, _)| cell)) else {
            return Ok(Case::Skipped);
        };
        let floor: Vec<_> = level
            .terrain()
            .cells()
            .filter(|&cell| level.terrain().is_open(cell))
            .collect();
        let Some(reversed) = level.reversed(*jump.get(&floor)) else {
            return Ok(Case::Skipped);
        };
        let mut game = Game::replay(&reversed, &opening);
        let played = &opening[..game.turns()];
        let route = match solve(&reversed, played, &Options::default(), &Control::default()) {
            Verdict::Solved(route) => route,
            Verdict::Unsolvable => return Ok(Case::Lost),
            Verdict::Unknown => return Err(TestCaseError::fail("no verdict")),
        };
        game.play_all(&route.moves);
        prop_assert_eq!(game.outcome(), Outcome::Won);
        let win = ForwardLine::new(&level, &[]).meet(&game).unwrap();
        prop_assert_eq!(Game::replay(&level, &win.moves).outcome(), Outcome::Won);
        Ok(Case::Winnable)
    });
    census.assert_at_least(Census {
        winnable: 150,
        lost: 50,
        run: 500,
    });
}
