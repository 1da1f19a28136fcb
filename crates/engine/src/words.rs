//! Looks up sentences in Fluent files.

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

/// The sentences of one language.
pub struct Words(FluentBundle<FluentResource>);

impl Words {
    /// Later sources override earlier ones, so English can stand behind a translation.
    pub fn new(language: &str, sources: &[&str]) -> Self {
        let mut bundle = FluentBundle::new_concurrent(language.parse().into_iter().collect());
        // The isolation marks would show as boxes in the window and as noise in a terminal.
        bundle.set_use_isolating(false);
        for source in sources {
            let resource = FluentResource::try_new((*source).to_owned())
                .unwrap_or_else(|(readable, _)| readable);
            bundle.add_resource_overriding(resource);
        }
        Self(bundle)
    }

    /// The sentence `id`, or the id itself where there is none.
    pub fn say(&self, id: &str, args: &FluentArgs) -> String {
        self.find(id, args).unwrap_or_else(|| id.to_owned())
    }

    pub fn has(&self, id: &str) -> bool {
        self.find(id, &FluentArgs::new()).is_some()
    }

    /// The sentence `id`, where `message.attribute` names an attribute.
    pub fn find(&self, id: &str, args: &FluentArgs) -> Option<String> {
        let pattern = match id.split_once('.') {
            Some((message, attribute)) => self
                .0
                .get_message(message)?
                .get_attribute(attribute)?
                .value(),
            None => self.0.get_message(id)?.value()?,
        };
        Some(
            self.0
                .format_pattern(pattern, Some(args), &mut Vec::new())
                .into_owned(),
        )
    }
}
