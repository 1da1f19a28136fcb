//! The edits that are worth a trial, by kind.

mod errands;
mod keys;
mod omissions;
mod order;
mod shopping;
mod ways;

use super::{
    run::Run,
    screen::{Candidate, Screen},
};
use crate::search::control::Control;

/// The best edit for each subject, where there is one that gains.
pub fn candidates(run: &Run, control: &Control) -> Vec<Candidate> {
    let screen = &mut Screen::new(run, control);
    let mut keys = keys::Ledger::default();
    order::do_earlier(screen);
    order::put_off(screen);
    omissions::leave_out(screen, &mut keys);
    omissions::go_round(screen, &mut keys);
    errands::fetch(screen, &mut keys);
    keys.match_up(screen);
    shopping::buy_more(screen);
    shopping::buy_elsewhere(screen);
    std::mem::take(&mut screen.candidates)
}
