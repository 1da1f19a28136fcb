//! Wakes a sleeping window from outside its frames.

use std::sync::{
    Arc, Mutex,
    mpsc::{Receiver, Sender, channel},
};

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

use super::news::News;

pub(super) fn plugin(app: &mut App) {
    let proxy = app
        .world()
        .get_resource::<EventLoopProxyWrapper>()
        .map(|proxy| (**proxy).clone());
    let wake = Arc::new(move || {
        if let Some(proxy) = &proxy {
            // Sending fails only when the window is gone.
            let _ = proxy.send_event(WinitUserEvent::WakeUp);
        }
    });
    let (news, inbox) = channel();
    app.insert_resource(Waker { wake, news })
        .insert_resource(Inbox(Mutex::new(inbox)))
        .add_systems(First, pass_on_news);
}

#[derive(Resource, Clone)]
pub struct Waker {
    wake: Arc<dyn Fn() + Send + Sync>,
    news: Sender<News>,
}

#[derive(Resource)]
struct Inbox(Mutex<Receiver<News>>);

impl Waker {
    pub fn wake(&self) {
        (self.wake)();
    }

    pub(super) fn tell(&self, news: News) {
        // Sending fails only when the window is gone.
        let _ = self.news.send(news);
        self.wake();
    }
}

fn pass_on_news(inbox: Res<Inbox>, mut news: MessageWriter<News>) {
    if let Ok(inbox) = inbox.0.lock() {
        news.write_batch(inbox.try_iter());
    }
}
