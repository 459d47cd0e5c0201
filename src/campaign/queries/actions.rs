//! `actions`: what a viewer can do now, or do with one thing.

use serde::Serialize;

use crate::campaign::Viewpoint;
use crate::engine::{Action, Forecast, Game, Possibilities, Right, SlotKind};
use crate::error::Result;
use crate::view::Named;

/// What can be done now.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Actions"))]
pub(crate) struct ActionList {
    pub actions: Vec<ListedAction>,
    /// The thing that was asked about.
    #[serde(skip)]
    pub subject: Option<Named>,
}

/// One way to do something.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Action"))]
pub(crate) struct ListedAction {
    /// The move's English word.
    verb: &'static str,
    label: String,
    /// The strict line, if nothing is left to say.
    line: Option<String>,
    /// Why the rules do not allow it.
    refusal: Option<String>,
    #[serde(skip)]
    pub about: Option<Named>,
    #[serde(skip)]
    pub name: String,
    /// What tells this way from the action's other ways.
    #[serde(skip)]
    pub option: Option<String>,
    /// That is a date.
    #[serde(skip)]
    pub is_dated: bool,
    #[serde(skip)]
    pub explanation: String,
    #[serde(skip)]
    pub usage: Option<String>,
    #[serde(skip)]
    pub is_usual: bool,
    /// It carries the game on, or settles a decision.
    #[serde(skip)]
    pub is_pressing: bool,
    #[serde(skip)]
    pub forecast: Forecast,
}

/// A player stands for their escave too. What a player could do comes before what only the host can.
pub(super) fn actions_about<G: Game>(all: &Possibilities<'_, G>, thing: G::Thing) -> Vec<Action<G>> {
    let players = G::players(all.state);
    let player = players.iter().find(|it| G::player(thing) == Some(it.id));
    let things = [thing].into_iter().chain(player.and_then(|it| it.seat).filter(|seat| *seat != thing));
    let mut actions: Vec<_> =
        things.flat_map(|it| all.actions(Possibilities::<G>::verbs(), Some(&G::key(it)))).collect();
    actions.sort_by_cached_key(|action| is_hosts(all, action));
    actions
}

pub(super) fn is_hosts<G: Game>(all: &Possibilities<'_, G>, action: &Action<G>) -> bool {
    let players = G::players(all.state);
    action.content.as_move().is_none_or(|mv| players.iter().all(|it| G::right(all.state, it.id, mv) == Right::None))
}

pub(super) fn actions<G: Game>(point: &Viewpoint<'_, G>, thing: Option<G::Thing>) -> Result<ActionList> {
    let (state, lang) = (&point.state()?, point.lang());
    let all = &Possibilities::<G>::new(state, point.viewer(), lang);
    let found = thing.map_or_else(|| all.actions(Possibilities::<G>::verbs(), None), |thing| actions_about(all, thing));
    let settling = G::decisions(state).iter().flat_map(G::settling).collect::<Vec<_>>();
    let pressing: Vec<&str> = settling.into_iter().chain(G::pressing(state)).map(|verb| verb.name).collect();
    let listed = |way: Action<G>| {
        let (name, mut forecast, about) = (way.label(lang), all.forecast(&way), way.about().cloned());
        let option = way.varied().and_then(|slot| slot.chosen.first()).cloned();
        let is_dated = way.varied().is_some_and(|slot| slot.kind == SlotKind::Date);
        // The label of a date says its cycle already.
        if is_dated && forecast.outlook.cost == 0 {
            (forecast.outlook.due, forecast.terms) = Default::default();
        }
        let said = about.iter().map(|it| &it.text).chain([&name]).chain(&option);
        ListedAction {
            verb: way.verb.name,
            label: said.map(String::as_str).collect::<Vec<_>>().join(": "),
            line: way.line(state, lang).filter(|_| way.lacking().is_none()),
            refusal: forecast.refusal.clone(),
            explanation: way.lacking().unwrap_or(way.text()).to_owned(),
            usage: way.lacking().is_none().then(|| way.usage(state, lang)),
            is_pressing: pressing.contains(&way.verb.name),
            is_usual: way.is_usual(),
            about,
            name,
            option,
            is_dated,
            forecast,
        }
    };
    let actions = found.iter().flat_map(|action| all.ways(action)).map(listed).collect();
    Ok(ActionList { actions, subject: thing.map(|it| Named::new(G::key(it), G::title(state, it, lang))) })
}
