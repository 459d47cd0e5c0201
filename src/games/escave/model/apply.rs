//! How each event changes the state and its indexes. An event about a thing that does not exist changes nothing.

use super::indexes::{change, toggle};
use super::*;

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
                let newcomer = Person { joined_as: name.clone(), came_after: self.players.len(), ..Person::default() };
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
                change(&mut self.requests, filing.request, |it| it.terms = terms);
                self.proposals.insert(filing.request);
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
            Event::Reopened { request, ref title, due } => self.reopen(request, title.as_deref(), due),
            Event::Unsealed { request, ref goal, ref title } => {
                self.sealed.remove(&request);
                self.change_request(request, |it| it.goal = goal.clone());
                self.set_title(request, title);
            }
            Event::SecretSeen { request, ref contents } => self.set_contents(request, contents.as_ref()),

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
            Event::Broken { object, .. } => self.change_object(object, |it| it.broken = true),
            Event::Repaired { object, .. } => self.change_object(object, |it| it.broken = false),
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
                self.change_vanger(vanger, |it| it.stance = to);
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

            Event::Renamed { thing, ref from, ref to } if self.has(thing) => self.rename(thing, from.as_deref(), to),
            Event::Renamed { .. } => {}
            Event::Described { thing, ref text } => self.descriptions.insert(thing.or_its_request(), text.clone()),
            Event::TurnTaken { ref players } => self.this_cycle.ready.extend(players.iter().copied()),
            Event::Adjusted { thing, ref to, .. } => self.adjust(thing, to.clone()),
            Event::Respelled { thing, ref from, ref to } => {
                // It is also applied to earlier states, in which the name may still be that of the thing's request.
                let is_misspelled = |it: &Thing| self.has(*it) && self.given_name(*it) == from.as_deref();
                if let Some(thing) = [thing, thing.or_its_request()].into_iter().find(is_misspelled) {
                    self.rename(thing, from.as_deref(), to);
                }
            }
            Event::Seated { ref players } => self.seating.clone_from(players),
            Event::DebtChanged { debtor, creditor, to, due, .. } => {
                self.set_debt(Debt { debtor, creditor, beebs: to, due })
            }
            Event::HandedOver { thing, to, .. } => self.hand_over(thing, to),
            Event::Shared { object, copy, ref name, to, .. } => self.share(object, copy, name, to),
            Event::Placed { object, ref name, kind, world, points } => {
                self.objects.insert(object, Object { kind, points, ..Object::default() });
                self.set_name(object.into(), name);
                self.change_object(object, |it| it.location = Location::World(world));
            }
        }
    }

    fn rename(&mut self, thing: Thing, from: Option<&str>, to: &str) {
        // A name that was secret must not come back later as a hint.
        if !matches!(thing, Thing::Request(id) if self.sealed.contains(&id)) {
            from.into_iter().for_each(|name| self.former_names.add(name, thing));
        }
        self.set_name(thing, to);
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
            (Thing::Object(id), Field::Points(points)) => change(&mut self.objects, id, |it| {
                it.points = if let Some(Amount::To(points)) = points { Some(points) } else { None }
            }),
            (Thing::Object(id), Field::Kind(kind)) => self.change_object(id, |it| it.kind = kind),
            (Thing::Object(id), Field::Controller(escave)) => self.change_object(id, |it| it.controller = escave),
            (Thing::Request(id), Field::Escave(escave)) => self.change_request(id, |it| it.escave = escave),
            (Thing::Request(id), Field::Luck(lucky)) => change(&mut self.requests, id, |it| it.lucky = lucky),
            (Thing::Card(id), Field::Dead(dead)) => change(&mut self.cards, id, |it| it.dead = dead),
            _ => {}
        }
    }

    fn count_draw(&mut self, subject: Thing) {
        let count = self.this_cycle.draws.entry(subject).or_default();
        *count = count.saturating_add(1);
    }
}
