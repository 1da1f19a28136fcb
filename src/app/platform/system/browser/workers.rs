//! Jobs in web workers. Each worker is another instance of the game's own module.

use std::{any::type_name, sync::Arc};

use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use super::host;
use crate::{
    app::platform::task::{Mailbox, Task, TaskKind, decode, encode},
    solver::Control,
};

/// Dropping it cancels the task.
pub struct Running(u32);

impl Drop for Running {
    fn drop(&mut self) {
        host::cancel_task(self.0);
    }
}

/// None if it has failed already.
pub fn start_task<T: Task>(task: T, mailbox: Arc<Mailbox<T::Answer>>) -> Option<Running> {
    let own_mailbox = mailbox.clone();
    let listener = Closure::<dyn Fn(String, String)>::new(move |kind: String, text| {
        if let Err(reason) = hear(&own_mailbox, &kind, text) {
            own_mailbox.fail("job-failed", reason);
        }
    });
    let started = encode(&task).and_then(|task| {
        host::start_task(type_name::<T>(), &task, listener.into_js_value())
            .map_err(|error| error.message().into())
    });
    match started {
        Ok(id) => Some(Running(id)),
        Err(reason) => {
            mailbox.fail("job-failed", reason);
            None
        }
    }
}

/// Takes in a worker's reply. An error is why there will be no answer.
fn hear<T: DeserializeOwned>(mailbox: &Mailbox<T>, kind: &str, text: String) -> Result<(), String> {
    match kind {
        "answer" => mailbox.deliver(decode(&text)?),
        "route" => mailbox.set_best(decode(&text)?),
        _ if text.is_empty() => mailbox.fail("job-not-fetched", text),
        _ => return Err(text),
    }
    Ok(())
}

pub fn run_brief<T>(work: impl FnOnce() -> T, mailbox: Arc<Mailbox<T>>) {
    mailbox.deliver(work());
}

/// Says whether this instance is a worker, which from now on answers the page's tasks.
pub fn serve_if_worker(tasks: &'static [TaskKind]) -> bool {
    if !host::is_worker() {
        return false;
    }
    let run = move |name: String, task: String, memory: usize| {
        let kind = tasks.iter().find(|kind| (kind.name)() == name);
        run_task(kind.ok_or(name)?, &task, memory)
    };
    let run = Closure::<dyn Fn(String, String, usize) -> Result<String, String>>::new(run);
    host::serve_tasks(run.into_js_value());
    true
}

fn run_task(kind: &TaskKind, task: &str, memory: usize) -> Result<String, String> {
    let control = Control::with_most_memory(memory);
    if kind.reports_routes {
        control.listen(|route| {
            if let Ok(route) = encode(route) {
                host::report_route(&route);
            }
        });
    }
    (kind.run)(task, &control)
}
