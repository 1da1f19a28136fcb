//! The solvers on one thread: `[first|optimal SECONDS FILE_OR_FOLDER...]`. Without arguments, the
//! campaign.

mod support;

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use rpg_extreme::{
    level::Collection,
    solver::{Control, Options, solve},
};

fn files(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = std::fs::read_dir(path) else {
        return vec![path.to_owned()];
    };
    let mut files: Vec<PathBuf> = entries
        .flat_map(|entry| files(&entry.unwrap().path()))
        .collect();
    files.sort();
    files
}

fn main() {
    let given = Some(support::arguments()).filter(|given| given.len() > 2);
    let arguments =
        given.unwrap_or_else(|| ["optimal", "10", "levels"].map(str::to_owned).to_vec());
    let mut options = Options::default();
    options.optimal = arguments[0] == "optimal";
    options.time = Some(Duration::from_secs_f64(
        arguments[1]
            .parse()
            .expect("the second argument is the seconds"),
    ));
    let mut levels = 0;
    let mut solved = 0;
    let mut proven = 0;
    let began = Instant::now();
    for path in arguments[2..]
        .iter()
        .flat_map(|path| files(Path::new(path)))
    {
        let file = Collection::open(&path);
        for (index, level) in
            (0..file.count()).filter_map(|index| Some((index, file.level(index)?)))
        {
            let started = Instant::now();
            let verdict = solve(level, &[], &options, &Control::default());
            let is_proven = verdict.route().is_some_and(|route| route.optimal);
            let length = verdict
                .route()
                .map_or("-".to_owned(), |route| route.length.to_string());
            let seconds = started.elapsed().as_secs_f64();
            let mark = if is_proven { "proven" } else { "" };
            println!(
                "{seconds:6.2} s {length:>5} {mark:6} {} {}",
                path.display(),
                index + 1
            );
            levels += 1;
            solved += usize::from(length != "-");
            proven += usize::from(is_proven);
        }
    }
    println!(
        "{solved} of {levels} solved, {proven} proven shortest, in {:.1} s",
        began.elapsed().as_secs_f64()
    );
}
