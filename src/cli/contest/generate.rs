//! `generate --contest`: the inputs of `judge`, for people who have scripts of their own.

use std::{fs, path::Path};

use crate::{
    cli::{
        diagnostics::note,
        failure::{Failure, Outcome},
        output::{Force, Output, counted},
    },
    judge,
    level::{Rules, RulesKind},
};

/// Successive seeds go through all the kinds of input.
pub(crate) fn write_one(path: &Path, rules: Rules, seed: u64, force: Force) -> Outcome {
    let output = Output::open(path, force)?;
    let index = (seed % judge::USUAL_CASES as u64) as usize;
    output.write_other(judge::input(rules, seed, index).input.as_bytes())?;
    note(format_args!("{}: seed {seed}", path.display()));
    Ok(())
}

/// Each input has the right output beside it.
pub(crate) fn write_many(
    folder: &Path,
    rules: Rules,
    seed: u64,
    count: usize,
    force: Force,
) -> Outcome {
    fs::create_dir_all(folder)
        .map_err(|error| Failure::Message(format!("{}: {error}", folder.display())))?;
    let digits = count.to_string().len();
    let open = |index: usize, ending: &str| {
        Output::open(
            &folder.join(format!("{:0digits$}.{ending}", index + 1)),
            force,
        )
    };
    // A file that is in the way is found before any is written.
    for index in 0..count {
        open(index, "in")?;
        open(index, "out")?;
    }
    for index in 0..count {
        let case = judge::input(rules, seed, index);
        open(index, "in")?.write_other(case.input.as_bytes())?;
        open(index, "out")?.write_other(case.expected().as_bytes())?;
    }
    note(format_args!(
        "{}: {}, seed {seed}",
        folder.display(),
        counted(count, "input", "inputs")
    ));
    Ok(())
}

pub(crate) fn refuse_classic(rules: Rules) -> Outcome {
    match rules.kind() {
        RulesKind::Dungeon | RulesKind::Sokoban => Ok(()),
        RulesKind::Classic => Err(Failure::Usage(
            "no contest has the classic rules".to_owned(),
        )),
    }
}
