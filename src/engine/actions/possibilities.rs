//! Everything that one viewer can do in one state.

use super::slot::Slot;
use super::slots::{Found, Noted, Source};
use super::{Action, Declaration, Filled, Forecast, Input, Reason, Right, Scene, Slots, move_named, written};
use crate::engine::{Content, Detail, Game, Table, Viewer, Waiver};
use crate::error::{Error, Result};
use crate::lang::{Lang, msg};
use crate::view::{Filling, Key};
use crate::words::common::{NOTE, REASON, REMIND};
use crate::words::{Verb, Words, split_keeping_breaks};

/// How many ways to settle one decision are looked for with each verb. It keeps a prompt quick for a huge escave.
const MOST_WAYS: usize = 36;

pub(crate) struct Possibilities<'a, G: Game> {
    /// As the viewer sees it, so that neither an action nor its forecast can depend on a secret.
    pub state: &'a G::State,
    pub viewer: Viewer,
    pub lang: Lang,
    /// Those of the [`Scene`].
    latest: &'a G::State,
    replaced: Option<&'a G::Move>,
}

/// What a search for actions looks for.
#[derive(Clone, Copy)]
struct Search<'a> {
    about: Option<&'a Key>,
    /// How many slots, beyond those that fix the action, give an action for each of their options.
    branching: usize,
    is_usual_only: bool,
    /// The slot that it last branched at.
    varied: Option<&'a str>,
}

impl<'a, G: Game> Possibilities<'a, G> {
    pub(crate) fn new(state: &'a G::State, viewer: Viewer, lang: Lang) -> Self {
        Possibilities { state, viewer, lang, latest: state, replaced: None }
    }

    /// What the host could have done at a point in the past.
    pub(crate) fn in_scene(&Scene { state, latest, replaced }: &Scene<'a, G>, lang: Lang) -> Self {
        Possibilities { state, viewer: Viewer::Host, lang, latest, replaced }
    }

    fn scene(&self) -> Scene<'a, G> {
        Scene { state: self.state, latest: self.latest, replaced: self.replaced }
    }

    pub(crate) fn verbs() -> impl Iterator<Item = &'static Verb> {
        G::MOVES.iter().map(|declared| &declared.verb).chain([&NOTE, &REMIND])
    }

    /// All that the viewer can do with those verbs, or do with one thing. What makes sense is there even if the rules
    /// refuse it, and so is whatever else the host could force.
    pub(crate) fn actions(
        &self,
        verbs: impl IntoIterator<Item = &'static Verb>,
        about: Option<&Key>,
    ) -> Vec<Action<G>> {
        let search = Search { about, branching: 0, is_usual_only: false, varied: None };
        let is_about = |found: &Found| {
            about.is_none()
                || found.about.as_ref().and_then(|it| it.key.as_ref()) == about
                || found.concerns.as_ref() == about
        };
        let mut actions = Vec::new();
        for verb in verbs {
            self.search(verb, Vec::new(), search, &mut |action| {
                if is_about(&action.found) && self.is_theirs(&action.content) && self.is_listed(&action) {
                    actions.push(action);
                }
                true
            });
        }
        actions
    }

    /// Those of the verb's actions that make sense now, or only those about one thing. It tries none of them, and so is
    /// quick.
    pub(crate) fn usual(&self, verb: &'static Verb, about: Option<&Key>) -> Vec<Action<G>> {
        let (search, mut actions) = (Search { about, branching: 0, is_usual_only: true, varied: None }, Vec::new());
        self.search(verb, Vec::new(), search, &mut |action| {
            actions.extend(self.is_theirs(&action.content).then_some(action));
            true
        });
        actions
    }

    /// The actions that are about no thing.
    pub(crate) fn general(&self) -> Vec<Action<G>> {
        let (nothing, mut actions) = (Key(String::new()), Vec::new());
        let search = Search { about: Some(&nothing), branching: 0, is_usual_only: false, varied: None };
        for verb in Self::verbs().filter(|verb| verb.name != NOTE.name) {
            self.search(verb, Vec::new(), search, &mut |action| {
                let is_listed = action.about().is_none() && self.is_theirs(&action.content) && self.is_listed(&action);
                actions.extend(is_listed.then_some(action));
                true
            });
        }
        actions
    }

    /// The things that it makes sense to use the verb on, whoever may do so. It does not go on to their actions.
    pub(crate) fn subjects(&self, verb: &'static Verb, values: &[(String, String)]) -> Vec<G::Thing> {
        let mut slots = self.slots(Source::Partial(values));
        drop(Self::run(verb, &self.scene(), &mut slots));
        let is_new = |(name, _): &(String, _)| values.iter().all(|(given, _)| given != name);
        let Some((name, branches)) = slots.found.branches.filter(is_new) else { return Vec::new() };
        let under = |(id, _): (String, bool)| match G::thing_of(self.state, &id) {
            Some(thing) => vec![thing],
            None => self.subjects(verb, &[values, &[(name.clone(), id)]].concat()),
        };
        branches.into_iter().filter(|(_, is_usual)| *is_usual).flat_map(under).collect()
    }

    fn is_listed(&self, action: &Action<G>) -> bool {
        !action.found.is_unusual || action.is_arbitrary() || self.tried(action, Waiver::Everything)
    }

    /// The action once for each usual option of its first slot that needs one.
    pub(crate) fn ways(&self, action: &Action<G>) -> Vec<Action<G>> {
        let (fixed, mut ways) = (action.filling(|slot| slot.is_fixed).values, Vec::new());
        self.search(
            action.verb,
            fixed,
            Search { about: None, branching: 1, is_usual_only: false, varied: None },
            &mut |way| {
                ways.extend(self.is_theirs(&way.content).then_some(way));
                true
            },
        );
        ways
    }

    /// The legal ways to settle a decision, with every option chosen.
    pub(crate) fn settling(&self, decision: &G::Decision) -> Vec<Action<G>> {
        let (search, mut ways) =
            (Search { about: None, branching: usize::MAX, is_usual_only: true, varied: None }, Vec::new());
        for verb in G::settling(decision) {
            let most = ways.len() + MOST_WAYS;
            self.search(verb, Vec::new(), search, &mut |way| {
                let settles = way.content.as_move().is_some_and(|mv| G::settles(self.state, mv, decision));
                if settles && way.is_usual() && self.is_theirs(&way.content) && self.tried(&way, Waiver::Nothing) {
                    ways.push(way);
                }
                ways.len() < most
            });
        }
        ways
    }

    /// The action with these values, and with the options of every slot. It is `None` if there is no such action.
    pub(crate) fn form(&self, filling: &Filling) -> Option<Action<G>> {
        self.filled(filling, Noted::Options)
    }

    /// The options of that slot alone.
    pub(crate) fn options(&self, filling: &Filling, slot: &str) -> Option<Slot> {
        let mut slots = Slots { listed: Some(slot), ..self.slots(Source::Partial(&filling.values)) };
        Self::run(Self::verb(&filling.verb).ok()?, &self.scene(), &mut slots).ok()?;
        slots.found.slots.into_iter().find(|it| it.name == slot)
    }

    /// The action with these values, but without the options.
    pub(crate) fn action(&self, filling: &Filling) -> Option<Action<G>> {
        self.filled(filling, Noted::Labels)
    }

    fn filled(&self, filling: &Filling, noted: Noted) -> Option<Action<G>> {
        let mut slots = Slots { noted, ..self.slots(Source::Partial(&filling.values)) };
        let verb = Self::verb(&filling.verb).ok()?;
        let content = Self::run(verb, &self.scene(), &mut slots).ok()?.content;
        Some(Action { verb, content, found: slots.found }).filter(|action| self.is_theirs(&action.content))
    }

    /// The move or the note of a form's values. Whether it is the viewer's to make is for the campaign to say.
    pub(crate) fn fill(&self, filling: &Filling) -> Result<Filled<G>> {
        Self::run(Self::verb(&filling.verb)?, &self.scene(), &mut self.slots(Source::Posted(&filling.values)))
    }

    pub(crate) fn forecast(&self, action: &Action<G>) -> Forecast {
        let mut forecast = Forecast::of(self.state, &action.content, self.lang);
        // The move was tried with values that nobody has chosen, and what it says of those would only mislead.
        if action.found.lacking.is_some() && forecast.refusal.is_some() {
            forecast.refusal.clone_from(&action.found.lacking);
        }
        if action.is_arbitrary() || action.found.lacking.is_some() {
            (forecast.outlook, forecast.terms) = Default::default();
        }
        forecast
    }

    /// The order as it would be played now, and the slot for its price if it takes one. `price` is that slot's value.
    pub(crate) fn completed(&self, mut order: G::Move, price: Option<&str>) -> Result<(G::Move, Option<Slot>)> {
        let mut slots = Slots { noted: Noted::Options, labels: G::ID, ..self.slots(Source::Partial(&[])) };
        G::complete_order(self.state, &mut order, &mut slots)?;
        let slot = slots.found.slots.pop();
        if let Some((slot, price)) = slot.as_ref().zip(price) {
            let posted = [(slot.name.clone(), price.to_owned())];
            G::complete_order(
                self.state,
                &mut order,
                &mut Slots { labels: G::ID, ..self.slots(Source::Posted(&posted)) },
            )?;
        }
        Ok((order, slot))
    }

    fn verb(name: &str) -> Result<&'static Verb> {
        Self::verbs().find(|verb| verb.name == name).ok_or_else(|| Error::usage(msg!("form-gone")))
    }

    fn slots<'s>(&self, source: Source<'s>) -> Slots<'s> {
        Slots { viewer: self.viewer, noted: Noted::Labels, ..Slots::new(source, self.lang) }
    }

    pub(super) fn run(verb: &Verb, scene: &Scene<'_, G>, slots: &mut Slots) -> Result<Filled<G>> {
        let Some(declared) = move_named::<G>(verb.name) else {
            if verb.name == REMIND.name && !slots.is_host() {
                return Err(Error::not_yours(msg!("host-only")));
            }
            slots.labels = NOTE.name;
            return Ok(Filled { content: Content::Note(written::<G>(verb, scene.state, slots)?), reason: None });
        };
        slots.labels = G::ID;
        let content = Content::Move((declared.fill)(scene, slots)?);
        let reason = match declared.reason {
            Reason::Unasked => None,
            Reason::Offered => slots.maybe(Input::text("reason").flag(REASON).hosts())?,
            Reason::Needed => Some(slots.one(Input::text("reason").flag(REASON))?),
        };
        Ok(Filled { content, reason })
    }

    /// Gives `take` each action that has these values, until it returns false.
    fn search(
        &self,
        verb: &'static Verb,
        values: Vec<(String, String)>,
        search: Search<'_>,
        take: &mut dyn FnMut(Action<G>) -> bool,
    ) -> bool {
        let mut slots = self.slots(Source::Partial(&values));
        (slots.wanted, slots.branching) = (search.about, search.branching);
        let (filled, mut found) = (Self::run(verb, &self.scene(), &mut slots), slots.found);
        let Some((name, branches)) = found.branches.take() else {
            found.varied = search.varied.map(str::to_owned);
            return filled.map_or(true, |filled| take(Action { verb, content: filled.content, found }));
        };
        // The slot has refused one of its own options, and would offer it for ever.
        if values.iter().any(|(given, _)| *given == name) {
            return true;
        }
        let search = Search { branching: search.branching.saturating_sub(1), varied: Some(&name), ..search };
        let mut branches = branches.into_iter().filter(|(_, is_usual)| *is_usual || !search.is_usual_only);
        branches.all(|(id, _)| self.search(verb, [values.clone(), vec![(name.clone(), id)]].concat(), search, take))
    }

    fn is_theirs(&self, content: &Content<G>) -> bool {
        match (self.viewer, content.as_move()) {
            (Viewer::Player(player), Some(mv)) => G::right(self.state, player, mv) != Right::None,
            (viewer, _) => viewer != Viewer::All,
        }
    }

    /// Whether the rules would take it. What it would draw has no say in that.
    fn tried(&self, action: &Action<G>, waiver: Waiver<G>) -> bool {
        let tried = |mv| Table::<G>::try_out(self.state, mv, waiver).map_or_else(|it| it.is_after_draw(), |_| true);
        action.content.as_move().is_none_or(tried)
    }

    /// A move as the values that its form would post. A declaration has no inverse, so this goes by way of its line.
    pub(crate) fn of_move(&self, mv: &G::Move, reason: Option<&str>) -> Result<Action<G>> {
        let line = G::spell(self.state, mv, Detail::Brief, self.lang);
        let declared = line.clone().done().split(' ').next().and_then(move_named::<G>);
        let Declaration { verb, reason: asked, .. } = declared.ok_or_else(|| Error::usage(msg!("form-gone")))?;
        let tokens = split_keeping_breaks(&line.flag(REASON, reason.filter(|_| *asked != Reason::Unasked)).done())?;
        let mut words = Words::read(verb, &[REASON], tokens.get(1..).unwrap_or_default(), self.lang)?;
        let mut slots = self.slots(Source::Typed(&mut words));
        Ok(Action { verb, content: Self::run(verb, &self.scene(), &mut slots)?.content, found: slots.found })
    }
}
