//! What the table has to settle before a cycle can end.

use serde::{Deserialize, Serialize};

use super::*;

phrased! {
    /// Something that the table has to settle.
    #[derive(Copy)]
    enum Decision as "decision" {
        Boon { escave: EscaveId, card: CardId },
        Setback { escave: EscaveId, card: CardId },
        Toll { escave: EscaveId, card: CardId },
        Stall { escave: EscaveId },
        NewEscave,
        /// The patron's right: reveal a Secret of another escave or, if there is none, plant one.
        Secret { escave: EscaveId },
        /// A new Toxickvatoria plants a Secret in any escave.
        PlantAny { escave: EscaveId },
        /// After planting, a new Toxickvatoria may reveal a Secret in any escave.
        RevealAny { escave: EscaveId },
        /// A request needs a draw or a choice to finish.
        Finish { request: RequestId },
        Cirt { vanger: VangerId },
        LarvaFound { vanger: VangerId },
        LarvaHome { vanger: VangerId, card: CardId },
        /// A captured Larva acts on a request.
        Larva { escave: EscaveId, card: CardId },
        /// The attacker has named its price for not attacking. `luck` is the host's, for the fight that may follow.
        Ransom { attacker: VangerId, defender: VangerId, beebs: u32, luck: bool },
    }
}

/// A decision's kind, as `status` and `pass` name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum DecisionKind {
    Boon,
    Setback,
    Toll,
    Stall,
    NewEscave,
    Secret,
    Resolve,
    Larva,
    Ransom,
}

impl Decision {
    pub(crate) fn kind(self) -> DecisionKind {
        match self {
            Decision::Boon { .. } => DecisionKind::Boon,
            Decision::Setback { .. } => DecisionKind::Setback,
            Decision::Toll { .. } => DecisionKind::Toll,
            Decision::Stall { .. } => DecisionKind::Stall,
            Decision::NewEscave => DecisionKind::NewEscave,
            Decision::Secret { .. } | Decision::PlantAny { .. } | Decision::RevealAny { .. } => DecisionKind::Secret,
            Decision::Larva { .. } => DecisionKind::Larva,
            Decision::Ransom { .. } => DecisionKind::Ransom,
            Decision::Finish { .. } | Decision::Cirt { .. } => DecisionKind::Resolve,
            Decision::LarvaFound { .. } | Decision::LarvaHome { .. } => DecisionKind::Resolve,
        }
    }

    /// The escave that has to decide. `None` is the host.
    pub(crate) fn escave(self, state: &State) -> Option<EscaveId> {
        match self {
            Decision::Boon { escave, .. }
            | Decision::Setback { escave, .. }
            | Decision::Toll { escave, .. }
            | Decision::Stall { escave }
            | Decision::Secret { escave }
            | Decision::PlantAny { escave }
            | Decision::RevealAny { escave }
            | Decision::Larva { escave, .. } => Some(escave),
            Decision::NewEscave => None,
            Decision::Finish { request } => state[request].escave,
            Decision::Ransom { defender, .. } => state[defender].escave,
            Decision::Cirt { vanger } | Decision::LarvaFound { vanger } | Decision::LarvaHome { vanger, .. } => {
                state[vanger].escave
            }
        }
    }

    /// The card that opened it, or the Larva that it is about.
    pub(crate) fn card(self) -> Option<CardId> {
        match self {
            Decision::Boon { card, .. }
            | Decision::Setback { card, .. }
            | Decision::Toll { card, .. }
            | Decision::LarvaHome { card, .. }
            | Decision::Larva { card, .. } => Some(card),
            _ => None,
        }
    }

    /// The attacker and the defender, if it is a demand for a ransom.
    pub(crate) fn sides(self) -> Option<[VangerId; 2]> {
        if let Decision::Ransom { attacker, defender, .. } = self { Some([attacker, defender]) } else { None }
    }

    /// Whether its escave's requests wait for it, since it may still move their dates.
    pub(crate) fn holds_requests(self) -> bool {
        matches!(self.kind(), DecisionKind::Boon | DecisionKind::Setback | DecisionKind::Toll | DecisionKind::Stall)
    }
}
