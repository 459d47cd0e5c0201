//! Named values, as a form's body and an address's query have them.

use crate::view::Filling;

/// The field of an action's slot has this before the slot's name.
pub(super) const SLOT: &str = "slot.";
/// The same for the field that gives a date as so many chapters ahead, or that moves one by so many.
const AHEAD: &str = "ahead.";

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Fields(pub Vec<(String, String)>);

impl Fields {
    pub(super) fn parse(encoded: &[u8]) -> Fields {
        Fields(
            form_urlencoded::parse(encoded).map(|(name, value)| (name.into(), value.replace("\r\n", "\n"))).collect(),
        )
    }

    pub(super) fn of(filling: &Filling) -> Fields {
        let values = filling.values.iter().map(|(name, value)| (format!("{SLOT}{name}"), value.clone()));
        Fields([("verb".to_owned(), filling.verb.clone())].into_iter().chain(values).collect())
    }

    pub(super) fn encode(&self) -> String {
        form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.0).finish()
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().rfind(|field| field.0 == name).map(|(_, value)| value.as_str())
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub(super) fn number(&self, name: &str) -> Option<u32> {
        self.get(name)?.trim().parse().ok()
    }

    pub(super) fn only(&self, keeps: impl Fn(&str) -> bool) -> Fields {
        Fields(self.0.iter().filter(|(name, _)| keeps(name)).cloned().collect())
    }

    pub(super) fn with(mut self, name: &str, value: impl ToString) -> Fields {
        self.0.retain(|field| field.0 != name);
        self.0.push((name.to_owned(), value.to_string()));
        self
    }

    /// The values of the slots, by the slots' names.
    pub(super) fn slots(&self) -> Vec<(String, String)> {
        let slot = |(name, value): &(String, String)| match name.strip_prefix(AHEAD) {
            Some(name) => Some((name.to_owned(), format!("{:+}", value.trim().parse::<i64>().ok()?))),
            None => Some((name.strip_prefix(SLOT)?.to_owned(), value.clone())),
        };
        self.0.iter().filter_map(slot).collect()
    }

    /// The action and its values, if the fields name one.
    pub(super) fn filling(&self) -> Option<Filling> {
        Some(Filling { verb: self.get("verb")?.to_owned(), values: self.slots() })
    }
}
