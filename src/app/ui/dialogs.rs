//! A dialog's frame, and the two plainest dialogs: a question and a prompt.

use bevy::prelude::*;

use super::{
    action::{Action, IntoAction},
    context::{Ui, close_dialog},
    page::{
        element::{Element, column, row, text},
        interface::{Interface, Shape, shape},
    },
    palette,
    widgets::{blank_button, button, field, heading, primary, tool},
};
use crate::app::settings::Command;

/// A dialog's box, with its title and the way out.
pub fn frame(world: &World, title: String, width: f32) -> Element {
    let close = tool("cross", say!(world, "close"), close_dialog).key(Command::Menu);
    let head = row().gap(10.0).with(heading(title).grow()).with(close);
    column()
        .width(width.min(world.resource::<Interface>().size.x))
        .gap(10.0)
        .pad(
            if shape(world) == Shape::Upright {
                14.0
            } else {
                22.0
            },
            18.0,
        )
        .fill(palette::PANEL)
        .framed("frame_panel")
        .with(head)
}

/// Closes the dialog, and then acts.
pub fn closing<M>(action: impl IntoAction<M>) -> Action {
    let action = action.into_action();
    let close_first = move |mut ui: Ui| {
        ui.close_dialog();
        ui.run(action.clone());
    };
    close_first.into_action()
}

/// A button of a question.
#[derive(Clone)]
pub struct Answer {
    label: String,
    action: Action,
    loses_work: bool,
}

impl Answer {
    pub fn new<M>(label: String, action: impl IntoAction<M>) -> Self {
        Self {
            label,
            action: action.into_action(),
            loses_work: false,
        }
    }

    /// An answer that gives up work, a medal or a streak. It has to be aimed at.
    pub fn losing<M>(label: String, action: impl IntoAction<M>) -> Self {
        Self {
            loses_work: true,
            ..Self::new(label, action)
        }
    }

    fn button(&self, is_usual: bool) -> Element {
        let action = closing(self.action.clone());
        if self.loses_work {
            let label = text(&self.label).one_line().colour(palette::RED);
            blank_button()
                .centre()
                .with(label)
                .on_press(action)
                .behave(|it| it.loses_work = true)
        } else if is_usual {
            primary(self.label.clone(), action).first(true)
        } else {
            button(self.label.clone(), action)
        }
    }
}

#[derive(Resource)]
struct Prompt {
    typed: String,
    error: String,
}

impl Ui<'_, '_> {
    /// Puts a question. Each answer closes it and then acts. The first that loses nothing has the
    /// focus, or else Cancel.
    pub fn ask(&mut self, title: String, lines: Vec<String>, answers: Vec<Answer>) {
        let usual = answers.iter().position(|answer| !answer.loses_work);
        self.open_question(move |world| {
            let mut buttons = row().gap(8.0).wrap();
            buttons.node.justify_content = JustifyContent::End;
            for (index, answer) in answers.iter().enumerate() {
                buttons = buttons.with(answer.button(Some(index) == usual));
            }
            let cancel = button(say!(world, "cancel"), close_dialog).first(usual.is_none());
            let body = lines.iter().map(|line| text(line).colour(palette::SOFT));
            frame(world, title.clone(), 540.0)
                .with_all(body)
                .with(buttons.with(cancel))
        });
    }

    /// Asks for a line of text, until `parse` makes an action of it. `id` names the title, and
    /// `id.help` a line below.
    pub fn prompt(
        &mut self,
        id: &'static str,
        typed: String,
        parse: fn(&World, &str) -> Result<Action, String>,
    ) {
        self.commands.insert_resource(Prompt {
            typed,
            error: String::new(),
        });
        let submit = move |world: &World, prompt: Res<Prompt>, mut commands: Commands| match parse(
            world,
            prompt.typed.trim(),
        ) {
            Ok(action) => commands.queue(|world: &mut World| closing(action).run(world, ())),
            Err(error) => commands.insert_resource(Prompt {
                typed: prompt.typed.clone(),
                error,
            }),
        };
        self.open_dialog(move |world| {
            let Prompt { typed, error } = world.resource();
            let line = field(
                say!(world, id),
                typed,
                |In(typed), mut prompt: ResMut<Prompt>| {
                    *prompt = Prompt {
                        typed,
                        error: String::new(),
                    };
                },
            );
            let buttons = row()
                .gap(8.0)
                .with(text(error).small().colour(palette::RED).grow());
            frame(world, say!(world, id), 540.0)
                .with(
                    text(say!(world, format!("{id}.help")))
                        .small()
                        .colour(palette::FAINT),
                )
                .with(line.first(true).on_press(submit))
                .with(
                    buttons
                        .with(primary(say!(world, "ok"), submit))
                        .with(button(say!(world, "cancel"), close_dialog)),
                )
        });
    }
}
