//! What a key, a button or an answer does: a system that is run once.

use std::sync::Arc;

use bevy::{
    ecs::system::{RunSystemError, RunSystemOnce},
    prelude::*,
};

use crate::app::state::Navigate;

pub struct Action<I = ()>(Arc<dyn Fn(&mut World, I) + Send + Sync>);

impl<I> Clone for Action<I> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<I> Action<I> {
    pub fn nothing() -> Self {
        Self(Arc::new(|_, _| {}))
    }
    pub fn run(&self, world: &mut World, input: I) {
        (self.0)(world, input);
        world.flush();
    }
}

fn check(ran: Result<(), RunSystemError>) {
    debug_assert!(!matches!(ran, Err(RunSystemError::Failed(_))), "{ran:?}");
}

/// A system, a place to go, or an action.
pub trait IntoAction<Marker> {
    fn into_action(self) -> Action;
}

impl IntoAction<()> for Action {
    fn into_action(self) -> Action {
        self
    }
}

impl IntoAction<()> for Navigate {
    fn into_action(self) -> Action {
        Action(Arc::new(move |world, ()| world.trigger(self.clone())))
    }
}

impl<M, S: IntoSystem<(), (), M> + Clone + Send + Sync + 'static> IntoAction<(M,)> for S {
    fn into_action(self) -> Action {
        Action(Arc::new(move |world, ()| {
            check(world.run_system_once(self.clone()));
        }))
    }
}

/// A system that takes `In<I>`.
pub trait IntoHandler<I, Marker> {
    fn into_handler(self) -> Action<I>;
}

impl<I: 'static, M, S: IntoSystem<In<I>, (), M> + Clone + Send + Sync + 'static> IntoHandler<I, M>
    for S
{
    fn into_handler(self) -> Action<I> {
        Action(Arc::new(move |world, input| {
            check(world.run_system_once_with(self.clone(), input));
        }))
    }
}

impl<I: Clone + Send + Sync + 'static> Action<I> {
    /// The same with its input given.
    pub fn with(&self, input: I) -> Action {
        let action = self.clone();
        Action(Arc::new(move |world, ()| action.run(world, input.clone())))
    }
}
