//! A language's messages by their ids.
//!
//! Parsing them all would take longer than the rest of a short command, so each is parsed when it is first said.

use std::collections::HashMap;
use std::sync::OnceLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

use super::Lang;

pub(super) type Bundle = FluentBundle<FluentResource>;

pub(super) struct Catalog {
    lang: Lang,
    messages: HashMap<&'static str, Message>,
}

struct Message {
    source: &'static str,
    bundle: OnceLock<Box<Bundle>>,
}

impl Catalog {
    pub(super) fn of(lang: Lang) -> &'static Catalog {
        static CATALOGS: [OnceLock<Catalog>; 2] = [OnceLock::new(), OnceLock::new()];
        CATALOGS[lang as usize].get_or_init(|| {
            // `build.rs` has put a NUL before each message.
            let sources = lang.source().split('\0').skip(1);
            let messages = sources.map(|source| (leading_id(source), Message { source, bundle: OnceLock::new() }));
            Catalog { lang, messages: messages.collect() }
        })
    }

    /// A bundle of that message and of those that it refers to.
    pub(super) fn bundle(&self, id: &str) -> Option<&Bundle> {
        Some(self.messages.get(id)?.bundle.get_or_init(|| {
            let mut bundle = Bundle::new_concurrent(self.lang.code().parse().into_iter().collect());
            // The isolation marks are invisible, but they break searching and column widths.
            bundle.set_use_isolating(false);
            self.add(id, &mut bundle);
            Box::new(bundle)
        }))
    }

    fn add(&self, id: &str, bundle: &mut Bundle) {
        let Some(Message { source, .. }) = self.messages.get(id).filter(|_| !bundle.has_message(id)) else { return };
        // A test rules out syntax errors.
        bundle.add_resource_overriding(FluentResource::try_new((*source).to_owned()).unwrap_or_else(|(rest, _)| rest));
        source.split('{').skip(1).for_each(|placeable| self.add(leading_id(placeable.trim_start()), bundle));
    }
}

fn leading_id(text: &str) -> &str {
    text.split(|letter: char| !letter.is_ascii_alphanumeric() && !matches!(letter, '-' | '_')).next().unwrap_or(text)
}
