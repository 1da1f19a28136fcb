//! Work on another thread, which wakes the window when it is done and is cancelled when nobody
//! waits for it.

use std::sync::{Arc, Mutex};

use super::wake::Waker;
use crate::solver::Control;

pub struct Job<T> {
    answer: Arc<Mutex<Option<T>>>,
    pub control: Control,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(waker: &Waker, work: impl FnOnce(&Control) -> T + Send + 'static) -> Self {
        let job = Self {
            answer: Arc::default(),
            control: Control::default(),
        };
        let answer = job.answer.clone();
        let control = job.control.clone();
        let waker = waker.clone();
        std::thread::spawn(move || {
            let found = work(&control);
            if let Ok(mut answer) = answer.lock() {
                *answer = Some(found);
            }
            waker.wake();
        });
        job
    }

    /// Takes the answer out of a job that is done, and the job with it.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let answer = slot.as_ref()?.answer.lock().ok()?.take()?;
        *slot = None;
        Some(answer)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.control.cancel();
    }
}
