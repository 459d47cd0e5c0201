//! Plain questions about the state, for the rules and the views alike.

use super::*;

impl State {
    pub(crate) fn has(&self, thing: Thing) -> bool {
        match thing {
            Thing::Escave(id) => self.escaves.contains_key(&id),
            Thing::Request(id) => self.requests.contains_key(&id),
            Thing::Vanger(id) => self.vangers.contains_key(&id),
            Thing::Object(id) => self.objects.contains_key(&id),
            Thing::World(id) => self.worlds.contains_key(&id),
            Thing::Card(id) => self.cards.contains_key(&id),
            Thing::Player(id) => self.players.contains_key(&id),
        }
    }

    /// All that was ever made.
    pub(crate) fn things(&self) -> Vec<Thing> {
        fn ids<'a, K: Copy + Into<Thing> + 'a>(keys: impl Iterator<Item = &'a K>) -> impl Iterator<Item = Thing> {
            keys.map(|id| (*id).into())
        }
        let made = ids(self.requests.keys()).chain(ids(self.vangers.keys())).chain(ids(self.objects.keys()));
        let given = ids(self.worlds.keys()).chain(ids(self.cards.keys())).chain(ids(self.players.keys()));
        ids(self.escaves.keys()).chain(made).chain(given).collect()
    }

    /// The escave that a thing belongs to.
    pub(crate) fn owner(&self, thing: Thing) -> Option<EscaveId> {
        match thing {
            Thing::Escave(id) => Some(id),
            Thing::Request(id) => self[id].escave,
            Thing::Vanger(id) => self[id].escave,
            Thing::Object(id) => self[id].location.escave().or(self[id].controller),
            Thing::Player(id) => self[id].seat,
            Thing::World(_) | Thing::Card(_) => None,
        }
    }

    pub(crate) fn description(&self, thing: Thing) -> Option<&str> {
        self.descriptions.get(&thing.or_its_request()).map(String::as_str)
    }

    /// The lower it is, the sooner the player has their turn.
    pub(crate) fn turn_rank(&self, player: PlayerId) -> usize {
        let seated = self.seating.iter().position(|it| *it == player);
        seated.unwrap_or(self.seating.len() + self[player].came_after)
    }

    /// The players of the living escaves, in the order of turns.
    pub(crate) fn turn_order(&self) -> Vec<PlayerId> {
        let mut players: Vec<PlayerId> = self.played().filter_map(|escave| self[escave].player).collect();
        players.sort_by_key(|player| self.turn_rank(*player));
        players.dedup();
        players
    }

    /// Those of them who have not had their turn in this cycle.
    pub(crate) fn waiting(&self) -> Vec<PlayerId> {
        self.turn_order().into_iter().filter(|player| !self.this_cycle.ready.contains(player)).collect()
    }

    // Time

    /// The cycle that dates count from. A game that is taken over stands just before its first draw.
    pub(crate) fn today(&self) -> u32 {
        if let Phase::TakingOver(first) = self.phase { first.saturating_sub(1) } else { self.cycle }
    }

    /// Whether this cycle is under that card, and the card is not dead.
    pub(crate) fn is_under(&self, card: CardId) -> bool {
        self.card == Some(card) && !self[card].dead
    }

    /// The cards that the next cycle can have.
    pub(crate) fn deck(&self) -> Vec<CardId> {
        let left: Vec<CardId> = self.cards.keys().copied().filter(|card| !self.spent.contains(card)).collect();
        let depleted = self.house.has(HouseRule::DeckDepletes) && !left.is_empty();
        if depleted { left } else { self.cards.keys().copied().collect() }
    }

    // Escaves and worlds

    pub(crate) fn living_escaves(&self) -> impl Iterator<Item = EscaveId> {
        self.escaves.iter().filter(|(_, it)| !it.extinct).map(|(id, _)| *id)
    }

    /// The living escaves that have a player.
    pub(crate) fn played(&self) -> impl Iterator<Item = EscaveId> {
        self.escaves.iter().filter(|(_, it)| !it.extinct && it.player.is_some()).map(|(id, _)| *id)
    }

    pub(crate) fn escaves_of(&self, player: PlayerId) -> impl Iterator<Item = EscaveId> {
        self.escaves.iter().filter(move |(_, it)| it.player == Some(player)).map(|(id, _)| *id)
    }

    /// The escave that a player has now. One that has died out counts only if they have no other.
    pub(crate) fn escave_of(&self, player: PlayerId) -> Option<EscaveId> {
        self.escaves_of(player).max_by_key(|escave| !self[*escave].extinct)
    }

    /// The escave that repairs the object. For a revealed Secret, that is not the one where it stands.
    pub(crate) fn keeper(&self, object: ObjectId) -> Option<EscaveId> {
        self[object].controller.or(self[object].location.escave())
    }

    pub(crate) fn escaves_in(&self, world: WorldId) -> impl Iterator<Item = EscaveId> {
        self.escaves.iter().filter(move |(_, it)| !it.extinct && it.world == world).map(|(id, _)| *id)
    }

    /// The worlds that have exactly one escave.
    pub(crate) fn lonely_worlds(&self) -> impl Iterator<Item = WorldId> {
        self.worlds.keys().copied().filter(|world| self.escaves_in(*world).count() == 1)
    }

    pub(crate) fn is_linked(&self, one: WorldId, other: WorldId) -> bool {
        self.corridors.contains(&Corridor::new(one, other))
    }

    /// The worlds one open corridor away.
    pub(crate) fn neighbours(&self, world: WorldId) -> impl Iterator<Item = WorldId> {
        self.corridors.iter().filter_map(move |link| link.beyond(world))
    }

    /// The corridors being built.
    pub(crate) fn planned(&self) -> impl Iterator<Item = Corridor> {
        self.running_in(GoalGroup::Corridor).filter_map(|id| self[id].goal.link())
    }

    /// The escave's own patron card, and then the cards of the Larvae that it keeps.
    pub(crate) fn patrons(&self, escave: EscaveId) -> impl Iterator<Item = CardId> {
        self[escave].patron.into_iter().chain(self.larvae_kept_in(escave))
    }

    pub(crate) fn has_working(&self, escave: EscaveId, landmark: Landmark) -> bool {
        self[escave].landmarks.iter().any(|id| self[*id].landmark == Some(landmark) && !self[*id].broken)
    }

    /// The buildings that stand in it, revealed Secrets included.
    pub(crate) fn buildings(&self, escave: EscaveId) -> impl Iterator<Item = ObjectId> {
        self[escave].objects.iter().copied().filter(|id| self[*id].kind == Kind::Building)
    }

    /// The other escaves that it can talk to.
    pub(crate) fn reach(&self, escave: EscaveId) -> Vec<EscaveId> {
        let home = self[escave].world;
        let mut worlds = vec![home];
        worlds.extend(self[escave].vangers.iter().filter_map(|id| self[*id].whereabouts()));
        let is_agent =
            |it: &Object| it.secret && it.controller == Some(escave) && !matches!(it.location, Location::Lost(_));
        let agents = self.stray.iter().filter(|id| is_agent(&self[**id]) && !self[**id].broken);
        worlds.extend(agents.filter_map(|id| self.world_of_object(*id)));
        worlds.extend(self.neighbours(home).filter(|_| self.has_working(escave, Landmark::Lens)));
        let hears = |other: &EscaveId| *other != escave && worlds.contains(&self[*other].world);
        self.living_escaves().filter(|_| !self[escave].extinct).filter(hears).collect()
    }

    pub(crate) fn balance(&self, purse: Purse) -> Option<u32> {
        match purse {
            Purse::Host => None,
            Purse::Treasury(escave) => Some(self[escave].beebs),
            Purse::Hold(vanger) => Some(self[vanger].hold),
        }
    }

    // Requests

    /// Requests and tasks, the soonest first.
    pub(crate) fn running(&self) -> impl Iterator<Item = RequestId> {
        self.agenda.iter().map(|(_, id)| *id)
    }

    /// The running requests of one group, the soonest first.
    pub(crate) fn running_in(&self, group: GoalGroup) -> impl Iterator<Item = RequestId> {
        let all = (group, Due::Cycle(0), RequestId(0))..=(group, Due::Never, RequestId(u32::MAX));
        self.agenda_by_group.range(all).map(|(.., id)| *id)
    }

    /// Whether this is a secret request that has been hidden from whoever looks at this state.
    pub(crate) fn is_concealed(&self, id: RequestId) -> bool {
        self.sealed.contains(&id) && self[id].title.is_none()
    }

    pub(crate) fn proposals_of(&self, escave: EscaveId) -> impl Iterator<Item = RequestId> {
        self.proposals.iter().copied().filter(move |id| self[*id].escave == Some(escave))
    }

    pub(crate) fn due_by(&self, cycle: u32) -> impl Iterator<Item = RequestId> {
        self.agenda.iter().take_while(move |(due, _)| *due <= Due::Cycle(cycle)).map(|(_, id)| *id)
    }

    /// Its running requests, without its vangers' tasks.
    pub(crate) fn requests_of(&self, escave: EscaveId) -> impl Iterator<Item = RequestId> {
        self[escave].running.iter().copied().filter(|id| !self[*id].is_task())
    }

    /// How many more requests the escave may have running.
    pub(crate) fn free_slots(&self, escave: EscaveId) -> u32 {
        self.house.max_requests().saturating_sub(self[escave].slots_used)
    }

    /// Its requests and tasks that have a date.
    pub(crate) fn dated(&self, escave: EscaveId) -> impl Iterator<Item = RequestId> {
        self[escave].running.iter().copied().filter(|id| self[*id].date().is_some())
    }

    pub(crate) fn running_for(&self, goal: &Goal) -> Option<RequestId> {
        self.running_in(goal.group()).find(|id| self[*id].goal == *goal)
    }

    /// Where the work is done: a task where its vanger is, a request in its escave's world.
    pub(crate) fn world_of_request(&self, id: RequestId) -> Option<WorldId> {
        match self[id].vanger {
            Some(vanger) => self[vanger].whereabouts(),
            None => self[id].escave.map(|escave| self[escave].world),
        }
    }

    // Vangers and objects

    pub(crate) fn home_of(&self, vanger: VangerId) -> Option<WorldId> {
        self[vanger].escave.map(|escave| self[escave].world)
    }

    pub(crate) fn race_of(&self, vanger: VangerId) -> Option<Race> {
        self[self[vanger].escave?].race()
    }

    pub(crate) fn is_home(&self, vanger: VangerId) -> bool {
        self.is_home_world(vanger, self[vanger].whereabouts())
    }

    pub(crate) fn is_home_world(&self, vanger: VangerId, world: Option<WorldId>) -> bool {
        world.is_some() && world == self.home_of(vanger)
    }

    /// The living vangers that belong to an escave.
    pub(crate) fn owned_vangers(&self) -> impl Iterator<Item = VangerId> {
        self.escaves.values().flat_map(|it| it.vangers.iter().copied())
    }

    /// Those of the escaves' vangers that carry something, seek a Larva, trade or lie in wait, escave by escave.
    pub(crate) fn active_vangers(&self) -> Vec<VangerId> {
        let mut vangers: Vec<VangerId> = self.active.iter().copied().filter(|id| self[*id].escave.is_some()).collect();
        vangers.sort_by_key(|id| self[*id].escave);
        vangers
    }

    /// The objects that stand in the escave, and those that it controls elsewhere.
    pub(crate) fn objects_of(&self, escave: EscaveId) -> impl DoubleEndedIterator<Item = ObjectId> {
        let mut objects: std::collections::BTreeSet<ObjectId> = self[escave].objects.iter().copied().collect();
        objects.extend(self.stray.iter().copied().filter(|id| self[*id].controller == Some(escave)));
        objects.into_iter()
    }

    /// The revealed Secrets that the escave controls.
    pub(crate) fn secrets_of(&self, escave: EscaveId) -> impl Iterator<Item = Thing> {
        let objects =
            self.stray.iter().copied().filter(move |id| self[*id].secret && self[*id].controller == Some(escave));
        let vangers = self[escave].vangers.iter().copied().filter(|id| self[*id].secret);
        objects.map(Thing::from).chain(vangers.map(Thing::from))
    }

    /// The things that belong to a world and to no escave, each with that world.
    pub(crate) fn things_of_worlds(&self) -> impl Iterator<Item = (ObjectId, WorldId)> {
        self.stray
            .iter()
            .filter_map(|id| if let Location::World(world) = self[*id].location { Some((*id, world)) } else { None })
    }

    pub(crate) fn things_of(&self, world: WorldId) -> impl Iterator<Item = ObjectId> {
        self.things_of_worlds().filter(move |it| it.1 == world).map(|it| it.0)
    }

    pub(crate) fn world_of_object(&self, id: ObjectId) -> Option<WorldId> {
        match self[id].location {
            Location::In(escave) => Some(self[escave].world),
            Location::Aboard(vanger) => self[vanger].whereabouts(),
            Location::Lost(world) | Location::World(world) => Some(world),
            Location::Destroyed => None,
        }
    }

    // Larvae

    pub(crate) fn larvae(&self) -> impl Iterator<Item = (CardId, Larva)> {
        self.cards.iter().filter_map(|(id, card)| Some((*id, card.larva?)))
    }

    pub(crate) fn larvae_kept_in(&self, escave: EscaveId) -> impl Iterator<Item = CardId> {
        self.larvae().filter(move |(_, larva)| *larva == Larva::Held(escave)).map(|(card, _)| card)
    }

    /// The escave of the Others that has this Larva, at home or on the road.
    pub(crate) fn captor(&self, card: CardId) -> Option<EscaveId> {
        match self[card].larva? {
            Larva::Held(escave) => Some(escave),
            Larva::Carried(vanger) if self.race_of(vanger) == Some(Race::Others) => self[vanger].escave,
            _ => None,
        }
    }

    pub(crate) fn world_of_larva(&self, card: CardId) -> Option<WorldId> {
        match self[card].larva? {
            Larva::Held(escave) => Some(self[escave].world),
            Larva::Carried(vanger) => self[vanger].whereabouts(),
            Larva::Roaming | Larva::Delivered => None,
        }
    }

    // Decisions

    /// The open demand for a ransom in which the vanger is on either side.
    pub(crate) fn demand_with(&self, vanger: VangerId) -> Option<Decision> {
        self.open.iter().copied().find(|it| it.sides().is_some_and(|sides| sides.contains(&vanger)))
    }

    /// The first open decision of that kind that is this escave's.
    pub(crate) fn decision(&self, escave: Option<EscaveId>, kind: DecisionKind) -> Option<Decision> {
        self.open.iter().copied().find(|it| it.kind() == kind && it.escave(self) == escave)
    }
}
