//! How each event changes the state and its indexes. An event about a thing that does not exist changes nothing.

use std::collections::BTreeMap;

use super::*;

fn change<K: Ord, V>(map: &mut BTreeMap<K, V>, id: K, how: impl FnOnce(&mut V)) {
    if let Some(sheet) = map.get_mut(&id) {
        how(sheet);
    }
}

fn toggle<T: Ord>(set: &mut std::collections::BTreeSet<T>, item: T, present: bool) {
    if present {
        set.insert(item);
    } else {
        set.remove(&item);
    }
}

impl State {
    pub(crate) fn apply(&mut self, event: &Event) {
        match *event {
            Event::TakenOver { cycle } => self.phase = Phase::TakingOver(cycle),
            Event::WorldInvented { world, ref name } => {
                self.worlds.entry(world).or_default();
                self.set_name(world.into(), name);
            }
            Event::Founded(NewEscave { id, ref name, world, frame, ref people, ref counselor }) => {
                let (people, counselor) = (people.clone(), counselor.clone());
                self.escaves.insert(id, Escave { world, frame, people, counselor, ..Escave::default() });
                self.set_name(id.into(), name);
            }
            Event::Joined { player, ref name, escave } => {
                let newcomer = Person { came_after: self.players.len(), ..Person::default() };
                self.players.entry(player).or_insert(newcomer).seat = Some(escave);
                self.set_name(player.into(), name);
                change(&mut self.escaves, escave, |it| it.player = Some(player));
            }
            Event::Left { escave, .. } => change(&mut self.escaves, escave, |it| it.player = None),
            Event::PatronFound { escave, card, ref after } => {
                change(&mut self.escaves, escave, |it| it.patron = Some(card));
                (0..=after.len()).for_each(|_| self.count_draw(escave.into()));
            }
            Event::CardAdded(OwnCard { id, ref name, ref boon, ref setback, ref keywords }) => {
                let (boon, setback, keywords) = (boon.clone(), setback.clone(), keywords.clone());
                self.cards.insert(id, Card { boon, setback, keywords, ..Card::default() });
                self.set_name(id.into(), name);
            }
            Event::RuleSet { to, .. } => self.house.set_rule(to),
            Event::PriceSet { ref item, to, .. } => self.house.set_price(item, to),

            Event::Reshuffled => self.spent.clear(),
            Event::CycleOpened { cycle, card } => {
                (self.cycle, self.phase, self.card) = (cycle, Phase::UnderWay, Some(card));
                self.this_cycle = ThisCycle::default();
                self.spent.insert(card);
            }
            Event::CycleEnded { .. } => self.phase = Phase::Ended,
            Event::Opened(decision) => self.open.push(decision),
            Event::Settled(decision)
            | Event::Passed(decision)
            | Event::Lapsed(decision)
            | Event::Narrated { decision, .. } => {
                if let Some(place) = self.open.iter().position(|open| *open == decision) {
                    self.open.remove(place);
                }
            }

            Event::Proposed { ref filing, terms } => {
                self.enter(filing);
                self.proposals.insert(filing.request, terms);
            }
            Event::Filed { ref filing, due } => {
                self.enter(filing);
                self.start(filing.request, due);
            }
            Event::Approved { request, due } => self.start(request, due),
            Event::Redated { request, from, to, .. } if from != to => self.stage(request, Stage::Running(to)),
            Event::Redated { .. } | Event::Alerted { .. } => {}
            Event::Drawn { request, card } => {
                change(&mut self.requests, request, |it| it.drawn = Some(card));
                let subject = self[request].vanger.map(Thing::from).or(self[request].escave.map(Thing::from));
                subject.into_iter().for_each(|subject| self.count_draw(subject));
            }
            Event::LuckGiven { request } => change(&mut self.requests, request, |it| it.lucky = true),
            Event::Done { request } => self.end(request, Ending::Done),
            Event::Dropped { request, ending, .. } => self.end(request, ending),

            Event::ObjectMade { object, ref name, kind, landmark, controller, location, ref cause } => {
                let (origin, secret) = (location.escave().or(controller), matches!(cause, Cause::Secret { .. }));
                self.objects.insert(object, Object { kind, landmark, origin, controller, secret, ..Object::default() });
                self.set_name(object.into(), name);
                self.change_object(object, |it| it.location = location);
                if let (Some(Landmark::Quintessence), Some(escave)) = (landmark, controller) {
                    change(&mut self.escaves, escave, |it| it.had_quintessence = true);
                }
            }
            Event::ObjectMoved { object, to, controller, .. } => {
                self.change_object(object, |it| (it.location, it.controller) = (to, controller));
            }
            Event::Broken { object, .. } => change(&mut self.objects, object, |it| it.broken = true),
            Event::Repaired { object, .. } => change(&mut self.objects, object, |it| it.broken = false),
            Event::EffectWorded { object, ref text } => {
                change(&mut self.objects, object, |it| it.effect = Some(text.clone()));
            }

            Event::VangerMade { vanger, ref name, escave, class, armed, world, ref cause } => {
                let secret = matches!(cause, Cause::Secret { .. });
                self.vangers.insert(vanger, Vanger { escave, class, armed, secret, world, ..Vanger::default() });
                self.set_name(vanger.into(), name);
                self.index_vanger(vanger, true);
            }
            Event::Died { vanger, ref cause } => {
                let presence = Presence::Dead { cycle: self.today(), cause: cause.clone() };
                self.change_vanger(vanger, |it| (it.presence, it.stance, it.shaken) = (presence, None, false));
            }
            Event::Revived { vanger, world, armed, .. } => {
                self.change_vanger(vanger, |it| (it.presence, it.world, it.armed) = (Presence::Here, world, armed));
            }
            Event::Armed { vanger } => change(&mut self.vangers, vanger, |it| it.armed = true),
            Event::Disarmed { vanger, .. } => change(&mut self.vangers, vanger, |it| it.armed = false),
            Event::Refitted { vanger, to, .. } => change(&mut self.vangers, vanger, |it| it.class = to),
            Event::KeyGained { vanger, world, .. } => change(&mut self.vangers, vanger, |it| {
                it.keys.retain(|key| *key != world);
                it.keys.push(world);
            }),
            Event::Departed { vanger, .. } => {
                self.change_vanger(vanger, |it| (it.presence, it.shaken) = (Presence::InTransit, false));
            }
            Event::Arrived { vanger, to, .. } => {
                self.change_vanger(vanger, |it| (it.presence, it.world, it.shaken) = (Presence::Here, to, false));
            }
            Event::StanceChanged { vanger, to, .. } => {
                change(&mut self.vangers, vanger, |it| it.stance = to);
                self.this_cycle.acted.extend((to == Some(Stance::Ambush)).then_some(vanger));
            }
            Event::Shaken { vanger } => change(&mut self.vangers, vanger, |it| it.shaken = true),
            Event::CirtTaken { vanger, .. } => self.stow(vanger, Cargo::Cirt, true),
            Event::CirtSpent { vanger, .. } => self.stow(vanger, Cargo::Cirt, false),

            Event::Fought(ref bout) => {
                for vanger in [bout.attacker.vanger, bout.defender.vanger].into_iter().flatten() {
                    change(&mut self.vangers, vanger, |it| it.shaken = false);
                    self.this_cycle.acted.insert(vanger);
                    self.this_cycle.attacked.insert(vanger);
                }
            }
            Event::Ransomed { payer, .. } => self.this_cycle.attacked.extend([payer]),

            Event::BeebsMoved { from, to, beebs, .. } => {
                self.change_purse(from, |has| has.saturating_sub(beebs));
                self.change_purse(to, |has| has.saturating_add(beebs));
            }
            Event::SecretsChanged { escave, to, .. } => change(&mut self.escaves, escave, |it| it.secrets = to),
            Event::CorridorOpened { from, to, .. } => toggle(&mut self.corridors, Corridor::new(from, to), true),
            Event::CorridorClosed { from, to, .. } => toggle(&mut self.corridors, Corridor::new(from, to), false),
            Event::ScourgeChanged { world, to, .. } => change(&mut self.worlds, world, |it| it.scourge = to),

            Event::RecipeFollowed { vanger, world } => {
                self.change_quest(vanger, |it| it.recipe.retain(|left| *left != world));
            }
            Event::LarvaSensed { vanger, home, .. } => {
                self.change_quest(vanger, |it| (it.recipe, it.homing) = (Vec::new(), Some(home)));
            }
            Event::LarvaMoved { card, to, .. } => {
                for (larva, aboard) in [(self[card].larva, false), (Some(to), true)] {
                    if let Some(Larva::Carried(vanger)) = larva {
                        self.stow(vanger, Cargo::Larva(card), aboard);
                    }
                }
                change(&mut self.cards, card, |it| it.larva = Some(to));
            }
            Event::CardDied { card, .. } => change(&mut self.cards, card, |it| it.dead = true),
            Event::Burdened { escave, race } => change(&mut self.escaves, escave, |it| it.burden = race),
            Event::DiedOut { escave, .. } => change(&mut self.escaves, escave, |it| it.extinct = true),

            Event::Renamed { thing, ref from, ref to } if self.has(thing) => {
                from.iter().for_each(|name| self.former_names.add(name, thing));
                self.set_name(thing, to);
            }
            Event::Renamed { .. } => {}
            Event::Adjusted { thing, ref to, .. } => self.adjust(thing, to.clone()),
        }
    }

    fn adjust(&mut self, thing: Thing, field: Field) {
        match (thing, field) {
            (Thing::Escave(id), field) => change(&mut self.escaves, id, |it| match field {
                Field::World(world) => it.world = world,
                Field::Race(people) => it.people = people,
                Field::Counselor(name) => it.counselor = name,
                Field::Patron(card) => it.patron = card,
                Field::Extinct(extinct) => it.extinct = extinct,
                _ => {}
            }),
            (Thing::Vanger(id), Field::Recipe(recipe)) => self.change_quest(id, |it| it.recipe = recipe),
            (Thing::Vanger(id), field) => self.change_vanger(id, |it| match field {
                Field::Escave(escave) => it.escave = escave,
                Field::Class(class) => it.class = class,
                Field::Armed(armed) => it.armed = armed,
                Field::Keys(keys) => it.keys = keys,
                Field::Hindered(shaken) => it.shaken = shaken,
                _ => {}
            }),
            (Thing::Object(id), Field::Kind(kind)) => self.change_object(id, |it| it.kind = kind),
            (Thing::Object(id), Field::Controller(escave)) => self.change_object(id, |it| it.controller = escave),
            (Thing::Request(id), Field::Escave(escave)) => self.change_request(id, |it| it.escave = escave),
            (Thing::Card(id), Field::Dead(dead)) => change(&mut self.cards, id, |it| it.dead = dead),
            _ => {}
        }
    }

    /// Gives a thing its name, first or new.
    fn set_name(&mut self, thing: Thing, name: &str) {
        self.unname(thing);
        // Once a request has made its thing, the name means that thing and no longer the request.
        if let Some(request) = thing.source().request().filter(|_| !matches!(thing, Thing::Request(_))) {
            self.unname(request.into());
            change(&mut self.requests, request, |it| it.title = None);
        }
        self.names.add(name, thing);
        self.last_serial = self.last_serial.max(thing.serial().unwrap_or_default());
        let name = name.to_owned();
        match thing {
            Thing::Escave(id) => change(&mut self.escaves, id, |it| it.name = Some(name)),
            Thing::Request(id) => change(&mut self.requests, id, |it| it.title = Some(name)),
            Thing::Vanger(id) => change(&mut self.vangers, id, |it| it.name = name),
            Thing::Object(id) => change(&mut self.objects, id, |it| it.name = name),
            Thing::World(id) => change(&mut self.worlds, id, |it| it.name = Some(name)),
            Thing::Card(id) => change(&mut self.cards, id, |it| it.name = Some(name)),
            Thing::Player(id) => change(&mut self.players, id, |it| it.name = name),
        }
    }

    /// Takes the thing's given name out of the index. The names under which the rules list it always stay.
    fn unname(&mut self, thing: Thing) {
        if let Some(old) = self.given_name(thing).map(str::to_owned) {
            self.names.remove(&old, thing);
            thing.listing().into_iter().flat_map(Listing::spellings).for_each(|name| self.names.add(name, thing));
        }
    }

    fn count_draw(&mut self, subject: Thing) {
        let count = self.this_cycle.draws.entry(subject).or_default();
        *count = count.saturating_add(1);
    }

    fn enter(&mut self, filing: &Filing) {
        let Filing { request, escave, vanger, goal, title } = filing.clone();
        self.requests.insert(request, Request { escave, vanger, goal, since: self.today(), ..Request::default() });
        self.last_request = self.last_request.max(request.0);
        let Some(title) = title else { return };
        // If an ended request of this escave had the same title, the title now means the new one.
        let yields =
            |old: &Thing| matches!(*old, Thing::Request(id) if !self[id].is_live() && self[id].escave == escave);
        for old in self.names.exactly(&crate::words::normalize(&title)).filter(yields).collect::<Vec<_>>() {
            self.names.remove(&title, old);
        }
        self.set_name(request.into(), &title);
    }

    fn start(&mut self, request: RequestId, due: Due) {
        self.stage(request, Stage::Running(due));
        let sheet = self[request].clone();
        if let Some(escave) = sheet.escave.filter(|_| !sheet.is_task()) {
            let filed = self.this_cycle.filed.entry(escave).or_default();
            *filed = filed.saturating_add(1);
        }
        let Some(vanger) = sheet.vanger else { return };
        self.this_cycle.acted.insert(vanger);
        change(&mut self.vangers, vanger, |it| match sheet.goal {
            Goal::Larva { recipe } => it.quest = Some(LarvaSearch { request, recipe, homing: None }),
            _ => it.task = Some(request),
        });
    }

    fn end(&mut self, request: RequestId, ending: Ending) {
        self.stage(request, Stage::Ended(ending));
        let Some(vanger) = self[request].vanger else { return };
        change(&mut self.vangers, vanger, |it| {
            it.task.take_if(|task| *task == request);
            it.quest.take_if(|quest| quest.request == request);
        });
    }

    fn stage(&mut self, request: RequestId, stage: Stage) {
        let today = self.today();
        self.proposals.remove(&request);
        self.change_request(request, |it| {
            (it.stage, it.since) = (stage, today);
            // A new date means a new draw.
            it.drawn.take_if(|_| matches!(stage, Stage::Running(_)));
        });
    }

    fn change_request(&mut self, id: RequestId, how: impl FnOnce(&mut Request)) {
        self.index_request(id, false);
        change(&mut self.requests, id, how);
        self.index_request(id, true);
    }

    fn index_request(&mut self, id: RequestId, present: bool) {
        let Some(due) = self[id].due() else { return };
        toggle(&mut self.agenda, (due, id), present);
        if let Some(escave) = self[id].escave {
            change(&mut self.escaves, escave, |it| toggle(&mut it.running, id, present));
        }
    }

    fn change_vanger(&mut self, id: VangerId, how: impl FnOnce(&mut Vanger)) {
        self.index_vanger(id, false);
        change(&mut self.vangers, id, how);
        self.index_vanger(id, self.vangers.get(&id).is_some_and(Vanger::is_alive));
    }

    fn index_vanger(&mut self, id: VangerId, present: bool) {
        toggle(&mut self.living, id, present);
        if let Some(escave) = self[id].escave {
            change(&mut self.escaves, escave, |it| toggle(&mut it.vangers, id, present));
        }
    }

    fn change_quest(&mut self, vanger: VangerId, how: impl FnOnce(&mut LarvaSearch)) {
        if let Some(quest) = self.vangers.get_mut(&vanger).and_then(|it| it.quest.as_mut()) {
            how(quest);
        }
    }

    fn change_object(&mut self, id: ObjectId, how: impl FnOnce(&mut Object)) {
        self.index_object(id, false);
        change(&mut self.objects, id, how);
        self.index_object(id, true);
    }

    fn index_object(&mut self, id: ObjectId, present: bool) {
        let Object { location, kind, secret, landmark, .. } = self[id];
        match location {
            Location::In(escave) => change(&mut self.escaves, escave, |it| {
                toggle(&mut it.objects, id, present);
                toggle(&mut it.landmarks, id, present && landmark.is_some());
                if kind == Kind::Building && !secret {
                    it.cap = it.cap.saturating_add_signed(if present { 1 } else { -1 });
                }
            }),
            Location::Aboard(vanger) => self.stow(vanger, Cargo::Object(id), present),
            Location::Lost(_) | Location::Destroyed => {}
        }
    }

    fn stow(&mut self, vanger: VangerId, cargo: Cargo, aboard: bool) {
        change(&mut self.vangers, vanger, |it| {
            if aboard {
                it.cargo.push(cargo);
            } else if let Some(place) = it.cargo.iter().position(|carried| *carried == cargo) {
                it.cargo.remove(place);
            }
        });
    }

    fn change_purse(&mut self, purse: Purse, how: impl FnOnce(u32) -> u32) {
        match purse {
            Purse::Host => {}
            Purse::Treasury(escave) => change(&mut self.escaves, escave, |it| it.beebs = how(it.beebs)),
            Purse::Hold(vanger) => change(&mut self.vangers, vanger, |it| it.hold = how(it.hold)),
        }
    }
}
