//! Deals and debts between escaves. A deal's JSON is part of the journal's format.

use serde::{Deserialize, Serialize};

use super::*;

/// One escave gives or sells an object or a vanger to another.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Deal {
    pub from: EscaveId,
    pub to: EscaveId,
    pub thing: Thing,
    /// What the receiver pays.
    #[serde(default, skip_serializing_if = "is_default")]
    pub beebs: u32,
    /// The id that the receiver's technology gets. The giver keeps its own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub copy: Option<ObjectId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Debt {
    pub debtor: EscaveId,
    /// `None` is the host.
    pub creditor: Option<EscaveId>,
    pub beebs: u32,
    pub due: Option<u32>,
}

impl State {
    pub(crate) fn debt(&self, debtor: EscaveId, creditor: Option<EscaveId>) -> Option<&Debt> {
        self.debts.get(&(debtor, creditor))
    }

    pub(crate) fn debts_of(&self, debtor: EscaveId) -> impl Iterator<Item = &Debt> {
        self.debts.values().filter(move |it| it.debtor == debtor)
    }

    pub(crate) fn debts_to(&self, creditor: EscaveId) -> impl Iterator<Item = &Debt> {
        self.debts.values().filter(move |it| it.creditor == Some(creditor))
    }

    pub(super) fn set_debt(&mut self, debt: Debt) {
        let parties = (debt.debtor, debt.creditor);
        if debt.beebs == 0 {
            self.debts.remove(&parties);
        } else {
            self.debts.insert(parties, debt);
        }
    }

    pub(super) fn hand_over(&mut self, thing: Thing, to: EscaveId) {
        match thing {
            Thing::Object(id) => {
                self.change_object(id, |it| (it.location, it.controller) = (Location::In(to), Some(to)))
            }
            Thing::Vanger(id) => {
                self.change_vanger(id, |it| it.escave = Some(to));
                for cargo in self[id].cargo.clone() {
                    if let Cargo::Object(object) = cargo {
                        self.change_object(object, |it| it.controller = Some(to));
                    }
                }
            }
            _ => {}
        }
    }

    pub(super) fn share(&mut self, object: ObjectId, copy: ObjectId, name: &str, to: EscaveId) {
        self.objects.insert(copy, Object { kind: Kind::Technology, origin: Some(to), ..Object::default() });
        self.set_name(copy.into(), name);
        self.hand_over(copy.into(), to);
        if let Some(text) = self.description(object.into()).map(str::to_owned) {
            self.descriptions.insert(copy.into(), text);
        }
    }
}
