//! Any bytes give levels that can be played, or errors that have a place.

#![no_main]

use rpg_extreme::{level::Collection, turn::Game};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = Collection::read(bytes);
    assert!(file.count() > 0);
    for index in 0..file.count().min(20) {
        let problems = file.problems(index);
        assert_eq!(
            file.level(index).is_none(),
            problems.iter().any(|problem| problem.is_error())
        );
        for problem in problems {
            let (line, column) = file.line_and_column(index, problem);
            assert!(line > 0 && column > 0 && !problem.to_string().is_empty());
        }
        if let Some(level) = file.level(index) {
            let mut game = Game::replay(level, &level.moves()[..level.moves().len().min(200)]);
            game.rewind(0);
            assert_eq!(game.report(1), Game::new(level).report(1));
        }
    }
});
