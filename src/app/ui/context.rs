//! What an action can do to the interface: post a notice, open a dialog, go somewhere.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{action::IntoAction, page::element::Element};
use crate::{
    app::{
        assets::Locale,
        state::{Notice, NoticeKind, fresh_id},
    },
    words::{HasWords, Words},
};

type View = Arc<dyn Fn(&World) -> Element + Send + Sync>;

struct Dialog {
    id: u64,
    view: View,
    /// A question takes no press that was made before it could be read.
    is_question: bool,
}

/// The open dialogs, of which the top one shows.
#[derive(Resource, Default)]
pub struct Dialogs(Vec<Dialog>);

impl Dialogs {
    pub fn top(&self) -> Option<u64> {
        self.0.last().map(|dialog| dialog.id)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn close_all(&mut self) {
        self.0.clear();
    }

    /// Has the top dialog count as a new one, for when all that it offers has changed.
    pub fn renew_top(&mut self) {
        if let Some(dialog) = self.0.last_mut() {
            dialog.id = fresh_id();
        }
    }

    pub fn is_question(&self) -> bool {
        self.0.last().is_some_and(|dialog| dialog.is_question)
    }

    pub(super) fn view(&self, world: &World) -> Option<Element> {
        self.0.last().map(|dialog| (dialog.view)(world))
    }
}

pub fn dialog_id(world: &World) -> Option<u64> {
    world.resource::<Dialogs>().top()
}

pub fn close_dialog(mut dialogs: ResMut<Dialogs>) {
    dialogs.0.pop();
}

#[derive(SystemParam)]
pub struct Ui<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub dialogs: ResMut<'w, Dialogs>,
    locale: Res<'w, Locale>,
    notices: MessageWriter<'w, Notice>,
}

impl HasWords for Ui<'_, '_> {
    fn words(&self) -> &Words {
        self.locale.words()
    }
}

impl Ui<'_, '_> {
    pub fn tell(&mut self, words: String) {
        self.notices.write(Notice {
            kind: NoticeKind::Info,
            words,
        });
    }

    /// Says why something that was asked for did not happen.
    pub fn refuse(&mut self, words: String) {
        self.notices.write(Notice {
            kind: NoticeKind::Refusal,
            words,
        });
    }

    pub fn warn(&mut self, words: String) {
        self.notices.write(Notice {
            kind: NoticeKind::Warning,
            words,
        });
    }

    pub fn open_dialog(&mut self, view: impl Fn(&World) -> Element + Send + Sync + 'static) {
        self.dialogs.0.push(Dialog {
            id: fresh_id(),
            view: Arc::new(view),
            is_question: false,
        });
    }

    pub(super) fn open_question(
        &mut self,
        view: impl Fn(&World) -> Element + Send + Sync + 'static,
    ) {
        self.dialogs.0.push(Dialog {
            id: fresh_id(),
            view: Arc::new(view),
            is_question: true,
        });
    }

    pub fn close_dialog(&mut self) {
        self.dialogs.0.pop();
    }

    /// Runs an action, or goes somewhere, once the present system is done.
    pub fn run<M>(&mut self, action: impl IntoAction<M>) {
        let action = action.into_action();
        self.commands
            .queue(move |world: &mut World| action.run(world, ()));
    }
}
