//! The moves that the random player makes when nothing is pressing.

use super::*;

impl RandomHost<'_> {
    pub(super) fn free_move(&mut self) -> Option<String> {
        match self.up_to(106) {
            101..=106 => self.by_forum(),
            1..=9 => Some(format!("draw{}", self.sometimes(4, Self::card))),
            10 => Some("end".to_owned()),
            11..=28 => self.ask(),
            29..=40 => self.change_request(),
            41..=74 => self.send(),
            75..=86 => self.use_vanger(),
            87..=96 => self.grant(),
            97..=98 => self.adjust(),
            _ => self.hosts_word(),
        }
    }

    fn ask(&mut self) -> Option<String> {
        let state = self.state;
        let id = self.pick(state.played())?;
        let own = || state[id].objects.iter().copied();
        let order = match self.up_to(16) {
            1..=4 => format!("{} {}", self.class(), self.fresh_name()),
            5 => format!("corridor {}{}", self.world()?, self.sometimes(3, |_| Some("--pay 2".to_owned()))),
            6 => "landmark".to_owned(),
            7 => return Some(format!("repair {}", self.any(own().filter(|it| state[*it].broken))?)),
            8 => {
                let made = state.vangers.keys().rev().take(6);
                let granted = state.vangers.range(..RequestId(0).vanger()).rev().take(6).map(|(id, _)| id);
                return Some(format!(
                    "resurrect {}",
                    self.any(made.chain(granted).copied().filter(|it| !state[*it].is_alive()))?
                ));
            }
            _ => {
                let kind =
                    self.word(&["building", "building", "building", "artifact", "technology", "creature", "deed"]);
                let title = self.word(&["Garden", "Dam", "Hall", "Horn", "Sails", "\"Грибной сад\"", "Маяк"]);
                let proposes = state.proposals.len() < 3 && self.one_in(6);
                let when = if proposes { String::new() } else { self.when() };
                let beebs = self.sometimes(8, |_| Some("--beebs 1".to_owned()));
                let needs = self.sometimes(12, |it| Some(format!("--needs {}", it.any(own())?)));
                let odds = if state[id].burden.is_some() { 1 } else { 30 };
                let destroy = self.sometimes(odds, |it| Some(format!("--destroy {}", it.any(own())?)));
                format!("{kind} {title} {when}{beebs}{needs}{destroy}{}", self.details())
            }
        };
        Some(format!("ask {} {order}", id.typed(self.voice())))
    }

    /// Sometimes `--secret`, and sometimes a description.
    fn details(&mut self) -> String {
        let secret = self.sometimes(3, |_| Some("--secret".to_owned()));
        secret + &self.sometimes(4, |it| Some(format!("--description {}", it.description())))
    }

    fn description(&mut self) -> &'static str {
        self.word(&["\"It hums at night.\"", "\"Пахнет грибами.\"", "Rusty"])
    }

    /// Descriptions, secrets, turns, and the host's second thoughts.
    fn by_forum(&mut self) -> Option<String> {
        let state = self.state;
        let recent = || state.requests.keys().rev().take(12).copied();
        let sealed = || recent().filter(|id| state.sealed.contains(id));
        Some(match self.up_to(9) {
            1 => format!("describe {} {}", self.any(recent())?, self.description()),
            2 => format!("describe {} {}", self.any(state.living.iter().copied())?, self.description()),
            3 => format!("describe {} {}", self.any(state.played())?, self.description()),
            4 => format!("reveal {}", self.any(sealed())?),
            5 => format!("rename {} {}", self.any(sealed())?, self.word(&["Garden", "Plot"])),
            6 => format!("ready {}", self.any(state.waiting())?),
            7 => format!("break {}", self.any(self.recent_objects())?),
            _ => {
                let ended = self.any(recent().filter(|id| !state[*id].is_live()))?;
                format!("reopen {ended}{}", self.sometimes(3, |it| Some(it.when())))
            }
        })
    }

    fn change_request(&mut self) -> Option<String> {
        let state = self.state;
        if let Some(proposal) = self.pick(state.proposals.iter()).filter(|_| self.one_in(2)) {
            return Some(if self.one_in(3) {
                format!("decline {proposal}")
            } else {
                format!("approve {proposal} {}", self.when())
            });
        }
        let request = self.pick(state.running())?;
        Some(match self.up_to(8) {
            _ if state[request].due() == Some(Due::Never) && !self.one_in(6) => return None,
            _ if state[request].goal.rate().is_some() && self.one_in(2) => format!("pay {request} {}", self.up_to(4)),
            1..=2 => format!("done {request}"),
            3 => format!("cancel {request}"),
            4 => format!("effect {request} -3"),
            5 => format!("shift {request} {}", self.word(&["-1", "+2", "x"])),
            _ => format!("shift {request} c{}", state.today().saturating_add(self.up_to(4))),
        })
    }

    fn send(&mut self) -> Option<String> {
        let state = self.state;
        let careless = self.one_in(10);
        let id = self.pick(state.living.iter().copied().filter(|id| careless || state[*id].task.is_none()))?;
        let (it, home) = (&state[id], state.is_home(id));
        let can_enter = |world: &WorldId| careless || it.keys.contains(world) || state.home_of(id) == Some(*world);
        let pay = self.sometimes(8, |it| Some(format!("--pay {}", it.up_to(2))));
        let task = match if it.quest.is_some() && !careless { self.up_to(7) } else { self.up_to(20) } {
            1 => format!("key{pay}"),
            2 => format!(
                "key {}{pay}",
                self.any(state.neighbours(it.world).filter(|it| state.escaves_in(*it).count() == 0))?
            ),
            3..=7 => format!("to {}{pay}", self.any(state.neighbours(it.world).filter(can_enter))?),
            8 if careless || !home && it.class == Class::Raffa => format!("portal {}{pay}", self.world()?),
            9 if careless || !home => format!("search Relic {}{}", self.when(), self.details()),
            10 => {
                let lost = self.recent_objects().filter(|object| state[*object].location == Location::Lost(it.world));
                format!("recover {} {}", self.any(lost)?, self.when())
            }
            11 => format!("other Patrol {}{}", self.when(), self.details()),
            12..=13 if careless || !home && state.today() >= CIRT_FROM => "cirt".to_owned(),
            14 if careless || it.class == Class::Mama && state.today() >= LARVA_FROM => {
                format!("larva {} {} {}", self.world()?, self.world()?, self.world()?)
            }
            15..=16 if careless || it.armed => {
                format!("assault {}", self.any(state.escaves_in(it.world).filter(|target| Some(*target) != it.escave))?)
            }
            17 if careless || it.armed => format!("demolish {}", self.any(state.neighbours(it.world))?),
            18 => format!("intercept{}", self.sometimes(2, |me| me.rival(id))),
            19 => "trade".to_owned(),
            20 if careless || it.stance.is_some() => "idle".to_owned(),
            _ => return None,
        };
        Some(format!("send {} {task}", id.typed(self.voice())))
    }

    fn rival(&mut self, of: VangerId) -> Option<String> {
        let state = self.state;
        let is_rival = |id: &VangerId| state[*id].world == state[of].world && state[*id].escave != state[of].escave;
        self.any(state.living.iter().copied().filter(is_rival))
    }

    fn use_vanger(&mut self) -> Option<String> {
        let state = self.state;
        let id = self.pick(state.living.iter().copied())?;
        let (it, name) = (&state[id], id.typed(self.voice()));
        Some(match self.up_to(14) {
            1..=3 if !it.armed => format!("arm {name}"),
            4 => format!("refit {name} {}", self.class()),
            5 => format!("fight {name} {}{}", self.rival(id)?, self.sometimes(3, |_| Some(format!("--luck {name}")))),
            6 if self.one_in(2) => format!("fight {},{} {name} --hindrance {name}", self.rival(id)?, self.rival(id)?),
            7 => format!("fight {name} --monster {}{}", self.up_to(4) - 1, self.word(&["", " --name Gulper"])),
            8 => format!("ransom {name} {} {}", self.rival(id)?, self.up_to(3)),
            9..=10 => {
                let at_hand = state[it.escave?].objects.iter().copied().filter(|it| state[*it].kind != Kind::Building);
                format!("load {name} {}", self.any(at_hand)?)
            }
            11..=13 => {
                let object =
                    self.any(it.cargo.iter().filter_map(|it| it.thing()).filter(|it| matches!(it, Thing::Object(_))))?;
                format!("unload {name} {object}{}", self.sometimes(3, |me| me.any(state.escaves_in(it.world))))
            }
            14 => format!("give {} {} {}", self.any(state.played())?, self.any(state.played())?, self.up_to(3)),
            _ => return None,
        })
    }

    fn grant(&mut self) -> Option<String> {
        let state = self.state;
        let escave = self.any(state.played())?;
        let gift = match self.up_to(14) {
            1 => format!(
                "{escave} {} {}",
                self.pick([Kind::Building, Kind::Artifact, Kind::Other])?.id(),
                self.fresh_name()
            ),
            2 => format!(
                "{escave} mama {} --armed{}",
                self.fresh_name(),
                self.sometimes(2, |it| Some(format!("--in {}", it.world()?)))
            ),
            3 => format!("host {} {} --in {}", self.class(), self.fresh_name(), self.world()?),
            4..=5 => format!("{escave} beebs {}", self.up_to(4)),
            6 if self.one_in(3) => format!("{escave} secret"),
            7..=8 => {
                format!("{} corridor {}", state[self.pick(state.played())?].world.typed(self.voice()), self.world()?)
            }
            _ => {
                let vanger = self.pick(state.living.iter().copied())?;
                format!("{} key {}", vanger.typed(self.voice()), self.any(state.neighbours(state[vanger].world))?)
            }
        };
        Some(format!("grant {gift}"))
    }

    fn adjust(&mut self) -> Option<String> {
        let state = self.state;
        let (vanger, escave) = (self.any(state.living.iter().copied()), self.any(state.played()));
        let object = self.any(self.recent_objects());
        let change = match self.up_to(22) {
            1 => format!("{} beebs {}", escave?, self.word(&["0", "3", "+1", "-1"])),
            2 => format!("{} secrets {}", escave?, self.word(&["0", "-1"])),
            3 => format!("{} patron {}", escave?, self.card()?),
            4..=5 => format!("{} world {}", vanger?, self.world()?),
            6 => format!(
                "{} {}",
                vanger?,
                self.word(&["armed true", "alive false", "hindered true", "hold +2", "class mama"])
            ),
            7 => format!(
                "{} {}",
                vanger?,
                self.word(&["task trade", "task none", "keys none", "recipe none", "cargo cirt"])
            ),
            8 => format!("{} escave {}", vanger?, escave?),
            9 => format!("{} cargo {}", vanger?, object?),
            10 => format!("{} state {}", object?, self.word(&["whole", "broken", "lost", "destroyed"])),
            11 => format!("{} {} {}", object?, self.word(&["escave", "controller"]), escave?),
            12 => format!(
                "{} {}",
                self.any(state.running())?,
                self.word(&["due +2", "state failed", "escave podish", "luck true"])
            ),
            13 => format!("{} scourge {}", self.world()?, self.up_to(3)),
            14 => format!("{} corridors {}", self.world()?, self.world()?),
            15 => format!("{} larva carried {}", self.card()?, vanger?),
            16..=17 => {
                let others = state.played().filter(|id| state[*id].race() == Some(Race::Others));
                format!("{} larva captured {}", self.card()?, self.any(others)?)
            }
            _ => return self.renewal(),
        };
        Some(format!("adjust {change} --reason \"a slip of the pen\""))
    }

    /// Brings back what the Larvae have taken, so that the game never runs out.
    pub(super) fn renewal(&mut self) -> Option<String> {
        let state = self.state;
        let voice = self.voice();
        let extinct =
            state.escaves.iter().filter(|(_, it)| it.extinct).map(|(id, _)| (id.typed(voice), "extinct false"));
        let dead = state.cards.iter().filter(|(_, it)| it.dead).map(|(id, _)| (id.typed(voice), "dead false"));
        let taken =
            state.larvae().filter(|(_, it)| *it != Larva::Roaming).map(|(id, _)| (id.typed(voice), "larva roaming"));
        let (name, change) = self.pick(extinct.chain(dead).chain(taken))?;
        Some(format!("adjust {name} {change} --reason \"a new age\""))
    }

    fn hosts_word(&mut self) -> Option<String> {
        let state = self.state;
        Some(match self.up_to(12) {
            1 if state.worlds.len() < WORLDS.len() + 2 => format!("world {}", self.fresh_name()),
            2 if state.cards.len() < CARDS.len() + 2 => {
                format!("card {} --boon others --setback zeexen --keywords \"dusk, dust\"", self.fresh_name())
            }
            3 if state.escaves.len() < MOST_ESCAVES => format!("found {} --world {}", self.fresh_name(), self.world()?),
            3 => format!("rule deck {}", self.word(&["deplete", "reshuffle"])),
            4 => format!("rule {}", rule_words(self.pick(RULE_VALUES)?.value, Lang::En).join(" ")),
            5 => format!("rule max-requests {}", self.up_to(3) + 4),
            6 => format!("price {} {}", self.pick(PRICES)?.word(Lang::En), self.up_to(4)),
            7 => format!("price Dam {}", self.up_to(4)),
            8 => format!("rename {} {}z", self.any(state.living.iter().copied())?, self.fresh_name()),
            9 => format!("rename {} {}y", self.any(self.recent_objects())?, self.fresh_name()),
            10 => format!("destroy {}", self.any(state.living.iter().copied())?),
            11 if self.one_in(3) => format!("leave {}", self.any(state.players.keys().copied())?),
            12 if self.one_in(12) => format!("destroy {}", self.any(state.living_escaves())?),
            _ => return None,
        })
    }
}
