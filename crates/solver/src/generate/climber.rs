//! Wins a tower one floor at a time, as it is built. A search of a very large one as a whole would
//! seldom find a win.

use rpg_extreme_engine::{
    level::{Draft, Monster, Occupant},
    rules::{Cell, Dir, Foe, Hero, Terrain},
    turn::Game,
};

use super::{dungeon::FIND_STEPS, recipe::Recipe, rooms::stairs};
use crate::{
    search::{control::Control, options::Options},
    solve::solve_game,
};

/// A hero, and their moves up to the next floor.
#[derive(Default)]
pub(super) struct Climber {
    /// None on the first floor.
    hero: Option<Hero>,
    pub moves: Vec<Dir>,
}

impl Climber {
    /// Goes through floor `number`, to the stairs up or to the boss. None, with nothing changed, if
    /// no way is found.
    pub fn climb(
        &mut self,
        floor: &Draft,
        number: usize,
        recipe: &Recipe,
        control: &Control,
    ) -> Option<()> {
        let level = on_its_own(floor, number).validate().ok()?;
        let start = || {
            let mut game = Game::new(&level);
            if let Some(hero) = self.hero {
                game.set_hero(hero);
            }
            game
        };
        let options = Options {
            time: None,
            steps: Some(FIND_STEPS * recipe.floor_scale()),
            ..Options::default()
        };
        let moves = solve_game(start(), &options, control)
            .route()?
            .moves
            .clone();
        let mut game = start();
        for &dir in &moves {
            game.play(dir);
            // In the tower, that cell is the stairs down.
            if game.position() == level.start() {
                return None;
            }
        }
        self.hero = game.hero();
        self.moves.extend(moves);
        Some(())
    }
}

/// The hero starts on the stairs down, and a boss who falls at a touch stands on those up.
fn on_its_own(floor: &Draft, number: usize) -> Draft {
    let mut alone = floor.clone();
    let is_stairs = |cell: &Cell| matches!(floor.terrain[*cell], Terrain::Stairs(_));
    for cell in floor.terrain.cells().filter(is_stairs) {
        let thing = if floor.terrain[cell] == stairs(number) {
            let foe = Foe {
                boss: true,
                ..Foe::new(0, 0, 1, 0)
            };
            Occupant::Monster(Monster::new("Stairs", foe))
        } else {
            Occupant::Player
        };
        alone.put(cell, Terrain::Floor, Some(thing));
    }
    alone
}
