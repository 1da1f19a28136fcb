//! Tells the player how things have gone in the storage, in a job or in the browser.

use bevy::prelude::*;

use super::context::Ui;
use crate::app::{
    platform::{IN_BROWSER, News, Store, StoreError, files::shown},
    state::Phase,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (report_store_errors, report_news)
            .after(Phase::React)
            .before(Phase::Animate),
    );
}

fn report_store_errors(store: Res<Store>, mut ui: Ui, mut told_unwritable: Local<bool>) {
    for error in store.take_errors() {
        ui.warn(match error {
            // A full disk would otherwise say so at every move.
            StoreError::Unwritable { .. } if std::mem::replace(&mut *told_unwritable, true) => {
                continue;
            }
            StoreError::Unwritable { reason, .. } if IN_BROWSER => {
                say!(ui, "browser-storage", reason = reason)
            }
            StoreError::Unwritable { path, reason } => {
                say!(ui, "store-unwritable", file = shown(&path), reason = reason)
            }
            StoreError::Unreadable { path, reason } => {
                say!(ui, "store-unreadable", file = shown(&path), reason = reason)
            }
            StoreError::SetAside { to, newer: true } => say!(ui, "store-newer", file = shown(&to)),
            StoreError::SetAside { to, newer: false } => {
                say!(ui, "store-damaged", file = shown(&to))
            }
        });
    }
}

fn report_news(mut news: MessageReader<News>, mut ui: Ui) {
    for news in news.read() {
        match news {
            News::Done(id) => ui.tell(say!(ui, id)),
            News::Trouble { id, reason } => ui.warn(say!(ui, id, reason = &**reason)),
            News::Picked(_) | News::Link(_) | News::Back | News::Pressed(_) => {}
        }
    }
}
