//! What a move would do, found by trying it on a copy of the state, so that no view has to repeat a rule.

use serde::Serialize;

use crate::engine::{Chance, Content, Decided, Game, Refused, Table, Waiver};
use crate::lang::{Lang, say};
use crate::view::Grid;

/// What a move costs and promises.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Outlook {
    /// In the game's own money.
    pub cost: u32,
    /// The chapter in which what the move starts or changes is due. The inner `None` is no date yet.
    pub due: Option<Option<u32>>,
    pub scores: Vec<Score>,
    /// What would be lost along the way, a sentence each.
    pub losses: Vec<String>,
}

/// A fight's score in a sentence, and the points that it is made of.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Score {
    pub text: String,
    pub grid: Option<Grid>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Forecast {
    /// Why the rules do not allow it.
    pub refusal: Option<String>,
    /// The host can overrule the refusal. The outlook is then that of the forced move.
    pub is_waivable: bool,
    #[serde(flatten)]
    pub outlook: Outlook,
    /// The cost and the date in words.
    pub terms: String,
    pub warnings: Vec<String>,
    /// The move goes on with a draw. All the rest is of what comes before that.
    pub draws: bool,
    /// The move would change nothing.
    #[serde(skip)]
    pub is_idle: bool,
}

impl Forecast {
    /// `state` must be as the viewer sees it. The move is tried on that, so the answer cannot depend on a secret.
    pub(crate) fn of<G: Game>(state: &G::State, content: &Content<G>, lang: Lang) -> Forecast {
        let Some(mv) = content.as_move() else { return Forecast::default() };
        let mut after = state.clone();
        match Table::<G>::play(&mut after, mv, Waiver::Nothing, Chance::new(0, 0), None) {
            Ok(Decided { before_draw: Some(before), .. }) | Err(Refused { before_draw: Some(before), .. }) => {
                let outlook = G::outlook(state, mv, &before.events, lang);
                Forecast { terms: terms::<G>(state, &outlook, lang), outlook, draws: true, ..Forecast::default() }
            }
            Err(refused) => {
                // The first reason may be a passing one, with a lasting one behind it.
                let (reasons, is_waivable, outlook) =
                    match Table::<G>::play(&mut after, mv, Waiver::Everything, Chance::new(0, 0), None) {
                        Ok(forced) if forced.before_draw.is_none() => {
                            (forced.waived, true, G::outlook(state, mv, &forced.events, lang))
                        }
                        Err(last) if !last.is_after_draw() => (vec![last.refusal], false, Outlook::default()),
                        _ => (vec![refused.refusal], refused.waivable, Outlook::default()),
                    };
                let causes: Vec<String> = reasons.iter().map(|reason| G::explain(state, reason, lang).cause).collect();
                let terms = terms::<G>(state, &outlook, lang);
                Forecast { refusal: Some(causes.join(" ")), is_waivable, outlook, terms, ..Forecast::default() }
            }
            Ok(decided) => {
                let outlook = G::outlook(state, mv, &decided.events, lang);
                let warnings = decided.warnings.iter().map(|warning| G::explain(&after, warning, lang).cause).collect();
                let is_idle = after == *state;
                Forecast { terms: terms::<G>(state, &outlook, lang), outlook, warnings, is_idle, ..Forecast::default() }
            }
        }
    }
}

fn terms<G: Game>(state: &G::State, outlook: &Outlook, lang: Lang) -> String {
    let key = |part: &str| format!("game-{}.{part}", G::ID);
    let cost = (outlook.cost > 0).then(|| say!(lang, key("cost"), cost = outlook.cost));
    let due = outlook.due.map(|due| match due {
        Some(due) => say!(lang, key("due"), due = due, wait = due.saturating_sub(G::chapter(state))),
        None => say!(lang, key("undated")),
    });
    cost.into_iter().chain(due).collect::<Vec<_>>().join(", ")
}
