//! Wakes a sleeping window: from another thread, at a set time, or for Ctrl+C.

use std::{
    sync::{
        Arc,
        mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    },
    time::{Duration, Instant},
};

use bevy::{
    app::{TerminalCtrlCHandlerPlugin, ctrlc},
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

pub(super) fn plugin(app: &mut App) {
    let proxy = app
        .world()
        .get_resource::<EventLoopProxyWrapper>()
        .map(|proxy| (**proxy).clone());
    let waker = Waker(Arc::new(move || {
        if let Some(proxy) = &proxy {
            // Sending fails only when the window is gone.
            let _ = proxy.send_event(WinitUserEvent::WakeUp);
        }
    }));
    let (times, inbox) = channel();
    app.insert_resource(waker.clone())
        .insert_resource(Alarm(times));
    std::thread::spawn(move || ring(&inbox, &waker));
}

#[derive(Resource, Clone)]
pub struct Waker(Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub fn wake(&self) {
        (self.0)();
    }
}

/// Bevy's own timer is part of `WinitSettings`, and each change to those draws a frame.
#[derive(Resource)]
pub struct Alarm(Sender<Option<Instant>>);

impl Alarm {
    /// Takes the place of the time that was set before.
    pub fn set(&self, time: Option<Instant>) {
        let _ = self.0.send(time);
    }
}

fn ring(inbox: &Receiver<Option<Instant>>, waker: &Waker) {
    let mut due: Option<Instant> = None;
    loop {
        due = match inbox.recv_timeout(due.map_or(Duration::MAX, |due| {
            due.saturating_duration_since(Instant::now())
        })) {
            Ok(time) => time,
            Err(RecvTimeoutError::Timeout) => {
                waker.wake();
                None
            }
            Err(RecvTimeoutError::Disconnected) => return,
        };
    }
}

/// Ctrl+C in the terminal stores what there is to store, and ends with status 130.
pub fn exit_on_interrupt(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    // This fails where the signal is ignored, as in a background job, and it should then stay so.
    let _ = ctrlc::try_set_handler(move || {
        TerminalCtrlCHandlerPlugin::gracefully_exit();
        waker.wake();
    });
    app.add_systems(Update, TerminalCtrlCHandlerPlugin::exit_on_flag);
}
