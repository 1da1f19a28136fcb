//! Jobs on threads.

use std::{
    any::Any,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
    thread,
};

use crate::{
    app::platform::task::{Mailbox, Task, TaskKind},
    solver::Control,
};

/// Dropping it cancels the task.
pub struct Running(Control);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

pub fn start_task<T: Task>(task: T, mailbox: Arc<Mailbox<T::Answer>>) -> Option<Running> {
    let control = Control::default();
    if T::REPORTS_ROUTES {
        let mailbox = mailbox.clone();
        control.listen(move |route| mailbox.set_best(route.clone()));
    }
    let running = Running(control.clone());
    let run = runner::<T>();
    run_brief(move || run(task, &control), mailbox);
    Some(running)
}

pub fn run_brief<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
    mailbox: Arc<Mailbox<T>>,
) {
    let own_mailbox = mailbox.clone();
    let started =
        thread::Builder::new().spawn(move || match catch_unwind(AssertUnwindSafe(work)) {
            Ok(answer) => own_mailbox.deliver(answer),
            Err(panic) => own_mailbox.fail("job-failed", message_of(&*panic)),
        });
    if let Err(error) = started {
        mailbox.fail("job-failed", error.to_string());
    }
}

fn message_of(panic: &(dyn Any + Send)) -> String {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    let plain = panic.downcast_ref::<&str>().copied();
    formatted.or(plain).unwrap_or_default().to_owned()
}

pub fn serve_if_worker(_tasks: &'static [TaskKind]) -> bool {
    false
}

#[cfg(not(test))]
fn runner<T: Task>() -> fn(T, &Control) -> T::Answer {
    T::run
}

#[cfg(test)]
thread_local!(static TASKS_FAIL: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });

/// For the tasks that this thread starts from now on.
#[cfg(test)]
pub fn set_tasks_failing(fail: bool) {
    TASKS_FAIL.set(fail);
}

/// Tests send each task and its answer through text, as a browser does.
#[cfg(test)]
fn runner<T: Task>() -> fn(T, &Control) -> T::Answer {
    use crate::app::platform::task::{decode, encode};
    if TASKS_FAIL.get() {
        return |_, _| panic!("out of order");
    }
    |task, control| {
        let answer = (TaskKind::of::<T>().run)(&encode(&task).unwrap(), control);
        decode(&answer.unwrap()).unwrap()
    }
}
