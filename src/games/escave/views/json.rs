//! `status --json` and `show --json`. What the rules list appears by its id, and all else by its present name.

use serde::Serialize;

use super::*;

/// Escave's part of the status.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct StatusJson {
    /// 0 before the first draw.
    cycle: u32,
    card: Option<String>,
    /// Whether the cycle has begun and not yet ended.
    under_way: bool,
    /// The escaves that have a player.
    escaves: Vec<String>,
    /// The players who have not had their turn in this cycle.
    waiting: Vec<String>,
    /// The first of them in the order of turns.
    next: Option<String>,
}

/// One thing's sheet.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "thing", rename_all = "kebab-case")]
pub(crate) enum SheetJson {
    Escave {
        name: String,
        description: Option<String>,
        world: String,
        race: Option<Race>,
        /// What an invented race is called.
        people: Option<String>,
        player: Option<String>,
        patron: Option<String>,
        beebs: u32,
        cap: u32,
        /// All the beebs that it owes.
        debt: u32,
        /// All that are owed to it.
        credit: u32,
        /// How many hidden Secrets it has.
        secrets: u32,
        open: Vec<DecisionKind>,
        /// Its running requests, without its vangers' tasks.
        requests: Vec<RequestId>,
        /// The living ones that it controls.
        vangers: Vec<String>,
        /// What stands in it.
        objects: Vec<String>,
        /// The escaves that it can talk to.
        reach: Vec<String>,
        /// The captured Larvae that it keeps.
        larvae: Vec<String>,
        burdened: bool,
        extinct: bool,
        /// Its player, unless they have had their turn in this cycle.
        waiting: Vec<String>,
    },
    /// A request or a task.
    Request {
        id: RequestId,
        /// Null also for a secret request that the viewer may not know.
        title: Option<String>,
        description: Option<String>,
        /// True while it is a secret that is neither done nor revealed.
        secret: bool,
        escave: Option<String>,
        /// The vanger that it keeps busy.
        vanger: Option<String>,
        /// `proposed`, `running`, `done`, `cancelled`, `declined` or `failed`.
        state: &'static str,
        /// Once done, the cycle that it was done in.
        due: Option<DueJson>,
        /// The card drawn to finish it.
        card: Option<String>,
    },
    Vanger {
        name: String,
        description: Option<String>,
        escave: Option<String>,
        class: Class,
        armed: bool,
        alive: bool,
        /// Null in transit or dead.
        world: Option<String>,
        keys: Vec<String>,
        /// Objects' names, `cirt`, or a Larva by its card.
        cargo: Vec<String>,
        hold: u32,
        /// A request's id, `trade` or `ambush`.
        task: Option<String>,
        /// Whether cargo, a Buro or a demolition hinders it, even if luck cancels that.
        hindered: bool,
        /// The worlds still to enter.
        recipe: Vec<String>,
    },
    Object {
        name: String,
        description: Option<String>,
        kind: Kind,
        state: Condition,
        /// Where it stands.
        escave: Option<String>,
        controller: Option<String>,
        carrier: Option<String>,
        world: Option<String>,
        /// What a Quintessence does.
        effect: Option<String>,
        /// What a creature has in a fight.
        points: Option<u32>,
    },
    World {
        name: String,
        description: Option<String>,
        escaves: Vec<String>,
        /// The worlds at the far ends of its open corridors.
        corridors: Vec<String>,
        scourge: u32,
        /// Its own things, which are nobody's.
        objects: Vec<String>,
    },
    Card {
        name: String,
        dead: bool,
        /// `roaming`, `carried`, `captured` or `delivered`.
        larva: Option<&'static str>,
        boon: Vec<Race>,
        setback: Vec<Race>,
    },
    Player {
        name: String,
        escave: Option<String>,
        cycle: u32,
        /// Whether they have had their turn in this cycle.
        ready: bool,
        /// The sheet of their escave.
        home: Option<Box<SheetJson>>,
        /// How many more requests it may have running.
        free_slots: u32,
        /// Its running requests and its vangers' tasks, the soonest first.
        requests: Vec<SheetJson>,
        proposals: Vec<SheetJson>,
        /// What stands in it, and what it controls elsewhere.
        objects: Vec<SheetJson>,
        vangers: Vec<SheetJson>,
        /// The names of the revealed Secrets that it controls.
        controlled_secrets: Vec<String>,
    },
}

/// A cycle, or `x`.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub(crate) enum DueJson {
    Cycle(u32),
    X(&'static str),
}

fn name_of(state: &State, thing: impl Into<Thing>) -> String {
    let thing = thing.into();
    thing.listing().map(|listing| listing.id).or(state.given_name(thing)).unwrap_or_default().to_owned()
}

fn maybe(state: &State, thing: Option<impl Into<Thing>>) -> Option<String> {
    thing.map(|thing| name_of(state, thing))
}

fn all(state: &State, things: impl IntoIterator<Item = impl Into<Thing>>) -> Vec<String> {
    things.into_iter().map(|thing| name_of(state, thing)).collect()
}

pub(crate) fn status_json(state: &State) -> StatusJson {
    let (under_way, escaves) = (state.phase == Phase::UnderWay, all(state, state.played()));
    StatusJson {
        cycle: state.cycle,
        card: maybe(state, state.card),
        under_way,
        escaves,
        waiting: all(state, state.waiting()),
        next: maybe(state, state.waiting().first().copied()),
    }
}

pub(super) fn stage_id(stage: Stage) -> &'static str {
    match stage {
        Stage::Proposed => "proposed",
        Stage::Running(_) => "running",
        Stage::Ended(ending) => ending.id(),
    }
}

pub(super) fn larva_id(state: &State, card: CardId) -> Option<&'static str> {
    Some(match state[card].larva? {
        _ if state.captor(card).is_some() => "captured",
        Larva::Roaming => "roaming",
        Larva::Delivered => "delivered",
        Larva::Carried(_) | Larva::Held(_) => "carried",
    })
}

pub(crate) fn sheet_json(state: &State, thing: Thing) -> SheetJson {
    let (name, description) = (name_of(state, thing), state.description(thing).map(str::to_owned));
    match thing {
        Thing::Escave(id) => {
            let it = &state[id];
            SheetJson::Escave {
                name,
                description,
                world: name_of(state, it.world),
                race: it.race(),
                people: it.people.clone().and_then(|people| people.name),
                player: maybe(state, it.player),
                patron: maybe(state, it.patron),
                beebs: it.beebs,
                cap: it.cap,
                debt: state.debts_of(id).map(|it| it.beebs).fold(0, u32::saturating_add),
                credit: state.debts_to(id).map(|it| it.beebs).fold(0, u32::saturating_add),
                secrets: it.secrets,
                open: state.open.iter().filter(|it| it.escave(state) == Some(id)).map(|it| it.kind()).collect(),
                requests: state.requests_of(id).collect(),
                vangers: all(state, it.vangers.iter().copied()),
                objects: all(state, it.objects.iter().copied()),
                reach: all(state, state.reach(id)),
                larvae: all(state, state.larvae_kept_in(id)),
                burdened: it.burden.is_some(),
                extinct: it.extinct,
                waiting: all(state, state.waiting().into_iter().filter(|player| it.player == Some(*player))),
            }
        }
        Thing::Request(id) => {
            let it = &state[id];
            SheetJson::Request {
                id,
                title: it.title.clone().or(maybe(state, it.goal.product(id))),
                description,
                secret: state.sealed.contains(&id),
                escave: maybe(state, it.escave),
                vanger: maybe(state, it.vanger),
                state: stage_id(it.stage),
                due: match it.stage {
                    Stage::Running(Due::Cycle(cycle)) => Some(DueJson::Cycle(cycle)),
                    Stage::Running(Due::X) => Some(DueJson::X("x")),
                    Stage::Ended(Ending::Done) => Some(DueJson::Cycle(it.since)),
                    _ => None,
                },
                card: maybe(state, it.drawn),
            }
        }
        Thing::Vanger(id) => {
            let it = &state[id];
            let stance = it.stance.filter(|_| it.task.is_none()).map(|stance| stance.id().to_owned());
            SheetJson::Vanger {
                name,
                description,
                escave: maybe(state, it.escave),
                class: it.class,
                armed: it.armed,
                alive: it.is_alive(),
                world: maybe(state, it.whereabouts()),
                keys: all(state, it.keys.iter().copied()),
                cargo: it
                    .cargo
                    .iter()
                    .map(|it| maybe(state, it.thing()).unwrap_or_else(|| "cirt".to_owned()))
                    .collect(),
                hold: it.hold,
                task: stance.or(it.occupation().map(|request| request.to_string())),
                hindered: rules::fortune(state, id).hindrance.is_some(),
                recipe: all(state, it.recipe().iter().copied()),
            }
        }
        Thing::Object(id) => SheetJson::Object {
            name,
            description,
            kind: state[id].kind,
            state: state[id].condition(),
            escave: maybe(state, state[id].location.escave()),
            controller: maybe(state, state[id].controller),
            carrier: maybe(state, state[id].location.carrier()),
            world: maybe(state, state.world_of_object(id)),
            effect: state[id].effect.clone(),
            points: state[id].points,
        },
        Thing::World(id) => {
            let (escaves, corridors) = (all(state, state.escaves_in(id)), all(state, state.neighbours(id)));
            SheetJson::World {
                name,
                description,
                escaves,
                corridors,
                scourge: state[id].scourge,
                objects: all(state, state.things_of(id)),
            }
        }
        Thing::Card(id) => {
            let Card { dead, boon, setback, .. } = state[id].clone();
            SheetJson::Card { name, dead, larva: larva_id(state, id), boon, setback }
        }
        Thing::Player(id) => player_json(state, id, name),
    }
}

fn player_json(state: &State, player: PlayerId, name: String) -> SheetJson {
    fn sheets(state: &State, things: impl Iterator<Item = impl Into<Thing>>) -> Vec<SheetJson> {
        things.map(|thing| sheet_json(state, thing.into())).collect()
    }
    let (escaves, home) = (|| state.escaves_of(player), state.escave_of(player));
    SheetJson::Player {
        name,
        escave: maybe(state, home),
        cycle: state.cycle,
        ready: state.this_cycle.ready.contains(&player),
        home: home.map(|escave| Box::new(sheet_json(state, escave.into()))),
        free_slots: home.map_or(0, |escave| state.free_slots(escave)),
        requests: sheets(state, escaves().flat_map(|escave| by_date(state, escave))),
        proposals: sheets(state, escaves().flat_map(|escave| state.proposals_of(escave))),
        objects: sheets(state, escaves().flat_map(|escave| state.objects_of(escave))),
        vangers: sheets(state, escaves().flat_map(|escave| state[escave].vangers.iter().copied())),
        controlled_secrets: all(state, escaves().flat_map(|escave| state.secrets_of(escave))),
    }
}
