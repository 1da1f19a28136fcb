//! Work in the background, which wakes the window when it is done and is cancelled when nobody waits
//! for it.

use std::sync::Arc;

use super::{
    system::{self, Running},
    task::{Failed, Mailbox, Task},
    waker::Waker,
};
use crate::solver::Route;

pub struct Job<T> {
    mailbox: Arc<Mailbox<T>>,
    _running: Option<Running>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(waker: &Waker, task: impl Task<Answer = T>) -> Self {
        let mailbox = Mailbox::new(waker);
        Self {
            _running: system::start_task(task, mailbox.clone()),
            mailbox,
        }
    }

    /// For work of a few milliseconds that needs the game's own memory. A browser does it at once.
    pub fn brief(waker: &Waker, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let mailbox = Mailbox::new(waker);
        let job = Self {
            mailbox: mailbox.clone(),
            _running: None,
        };
        system::run_brief(work, mailbox);
        job
    }

    /// The best route so far, of a task that reports its routes.
    pub fn best(&self) -> Option<Route> {
        self.mailbox.best()
    }

    /// Takes the result out of a job that has ended, and the job with it.
    pub fn finish(slot: &mut Option<Self>) -> Option<Result<T, Failed>> {
        let answer = slot.as_ref()?.mailbox.take()?;
        *slot = None;
        Some(answer)
    }
}
