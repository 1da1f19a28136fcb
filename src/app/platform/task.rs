//! Long work as data, so that it can be sent to a web worker, which shares no memory with the page.

use std::{
    any::type_name,
    sync::{Arc, Mutex},
};

use serde::{Serialize, de::DeserializeOwned};

use super::{news::News, waker::Waker};
use crate::solver::{Control, Route};

/// Each is listed in `launch::TASKS`.
pub trait Task: Serialize + DeserializeOwned + Send + 'static {
    type Answer: Serialize + DeserializeOwned + Send + 'static;
    /// Whether the job hears of each better route while the work goes on.
    const REPORTS_ROUTES: bool = false;

    fn run(self, control: &Control) -> Self::Answer;
}

/// What a worker needs to run one type of task.
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub struct TaskKind {
    pub name: fn() -> &'static str,
    /// From the task as text to its answer as text.
    pub run: fn(&str, &Control) -> Result<String, String>,
    pub reports_routes: bool,
}

impl TaskKind {
    pub const fn of<T: Task>() -> Self {
        Self {
            name: type_name::<T>,
            run: |task, control| encode(&decode::<T>(task)?.run(control)),
            reports_routes: T::REPORTS_ROUTES,
        }
    }
}

pub fn encode(value: &impl Serialize) -> Result<String, String> {
    ron::to_string(value).map_err(|error| error.to_string())
}

pub fn decode<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    ron::from_str(text).map_err(|error| error.to_string())
}

/// Work has ended without an answer. The player has been told why.
#[derive(Clone, Copy, Debug)]
pub struct Failed;

/// Where work leaves what it has found.
pub struct Mailbox<T> {
    answer: Mutex<Option<Result<T, Failed>>>,
    best: Mutex<Option<Route>>,
    waker: Waker,
}

impl<T> Mailbox<T> {
    pub fn new(waker: &Waker) -> Arc<Self> {
        Arc::new(Self {
            answer: Mutex::default(),
            best: Mutex::default(),
            waker: waker.clone(),
        })
    }

    pub fn deliver(&self, found: T) {
        self.end(Ok(found));
    }

    /// `id` is that of the warning which gives the `reason`.
    pub fn fail(&self, id: &str, reason: String) {
        let id = id.to_owned();
        self.waker.tell(News::Trouble { id, reason });
        self.end(Err(Failed));
    }

    fn end(&self, result: Result<T, Failed>) {
        if let Ok(mut answer) = self.answer.lock() {
            *answer = Some(result);
        }
        self.waker.wake();
    }

    pub fn take(&self) -> Option<Result<T, Failed>> {
        self.answer.lock().ok()?.take()
    }

    pub fn set_best(&self, route: Route) {
        if let Ok(mut best) = self.best.lock() {
            *best = Some(route);
        }
    }

    pub fn best(&self) -> Option<Route> {
        self.best.lock().ok()?.clone()
    }
}
