//! Runs a property test and counts its cases. A test whose levels are all lost, or all passed over,
//! holds nothing and still passes, unless it asserts these counts.

use std::cell::Cell;

use proptest::{
    prelude::*,
    test_runner::{TestError, TestRunner},
};

use super::samples::seeded;

/// What a case turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    /// Its level can be won, or the game that was played in it was won.
    Winnable,
    /// Its level cannot be won, or the game that was played in it ended in death.
    Lost,
    /// It was run, and is not known to be either.
    Run,
    /// The property had nothing to say of it.
    Skipped,
}

impl Case {
    pub fn winnable_if(is_winnable: bool) -> Self {
        if is_winnable {
            Self::Winnable
        } else {
            Self::Lost
        }
    }

    pub fn run_if(was_run: bool) -> Self {
        if was_run { Self::Run } else { Self::Skipped }
    }
}

#[must_use = "assert how many cases there were of each kind"]
#[derive(Clone, Copy, Debug, Default)]
pub struct Census {
    pub winnable: u32,
    pub lost: u32,
    /// All that were not skipped.
    pub run: u32,
}

impl Census {
    /// Panics with the smallest case that fails, if one does.
    #[track_caller]
    pub fn take<S: Strategy>(
        cases: u32,
        strategy: S,
        test: impl Fn(S::Value) -> Result<Case, TestCaseError>,
    ) -> Self {
        let census = Cell::new(Self::default());
        let result = TestRunner::new(seeded(cases)).run(&strategy, |value| {
            let case = test(value)?;
            census.update(|census| census.with(case));
            Ok(())
        });
        match result {
            Ok(()) => census.get(),
            Err(TestError::Fail(reason, value)) => panic!("{reason}\nin the case {value:?}"),
            Err(TestError::Abort(reason)) => panic!("{reason}"),
        }
    }

    fn with(self, case: Case) -> Self {
        Self {
            winnable: self.winnable + u32::from(case == Case::Winnable),
            lost: self.lost + u32::from(case == Case::Lost),
            run: self.run + u32::from(case != Case::Skipped),
        }
    }

    /// For a test that plays no game.
    #[track_caller]
    pub fn assert_run(self, least: u32) {
        self.assert_at_least(Self {
            run: least,
            ..Self::default()
        });
    }

    #[track_caller]
    pub fn assert_at_least(self, least: Self) {
        let is_enough =
            self.winnable >= least.winnable && self.lost >= least.lost && self.run >= least.run;
        assert!(
            is_enough,
            "there were {self:?}, and should be at least {least:?}"
        );
    }
}
