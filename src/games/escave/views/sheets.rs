//! All that is known of one thing, for `show` and `diff`.

use super::json::{larva_id, stage_id};
use super::*;
use crate::games::escave::voice::rule_words;
use crate::games::escave::words::PRICES;
use crate::view;

struct SheetBuilder<'a> {
    voice: Voice<'a>,
    fields: Vec<view::Field>,
}

/// A thing, in other words than its name.
struct Alias(Thing, String);

impl Spoken for Alias {
    fn text(&self, _: Voice) -> String {
        self.1.clone()
    }

    fn mention(&self, _: &State, about: &mut Vec<Thing>) {
        about.push(self.0);
    }
}

impl SheetBuilder<'_> {
    fn own<T: Spoken>(&mut self, name: &'static str, values: impl IntoIterator<Item = T>) {
        let named = |value: T| {
            let mut about = Vec::new();
            value.mention(self.voice.state, &mut about);
            Named { text: value.text(self.voice), key: about.first().map(|thing| EscaveGame::key(*thing)) }
        };
        let items: Vec<Named> = values.into_iter().map(named).collect();
        let value = commas(self.voice, items.iter().map(|item| &item.text));
        self.fields.push(view::Field { id: name, label: label(self.voice, name), value, items, derived: false });
    }

    /// Adds a field that only repeats what other sheets say, so that `diff` skips it.
    fn derived<T: Spoken>(&mut self, name: &'static str, values: impl IntoIterator<Item = T>) {
        self.own(name, values);
        self.fields.last_mut().into_iter().for_each(|field| field.derived = true);
    }

    fn flag(&mut self, name: &'static str, set: bool) {
        self.own(name, set.then(|| say!(self.voice, "escave-yes")));
    }

    fn escave(&mut self, id: EscaveId) {
        let (voice, state, it) = (self.voice, self.voice.state, &self.voice.state[id]);
        self.own("player", it.player);
        self.own("world", [it.world]);
        self.own("race", &it.people);
        self.own("counselor", voice.counselor(id));
        self.own("patron", state.patrons(id));
        self.own("beebs", [it.beebs]);
        self.own("cap", [it.cap]);
        let (owed, debts) = (state.debts_of(id).count(), debts(voice, id));
        self.own("debts", &debts[..owed]);
        self.derived("credit", &debts[owed..]);
        self.own("secrets", [it.secrets]);
        self.flag("frame", it.frame);
        self.flag("burden", it.burden.is_some());
        self.flag("extinct", it.extinct);
        self.derived("open", state.open.iter().filter(|it| it.escave(state) == Some(id)).map(|it| it.kind()));
        self.derived(
            "requests",
            by_date(state, id).into_iter().map(|request| Alias(request.into(), brief(voice, request))),
        );
        self.derived("vangers", &it.vangers);
        self.derived("objects", it.objects.iter().map(|object| Alias((*object).into(), marked(voice, *object))));
        self.derived("reach", state.reach(id));
        let things = it.objects.iter().map(|id| Thing::from(*id)).chain(it.vangers.iter().map(|id| Thing::from(*id)));
        for thing in things.chain(by_date(state, id).into_iter().map(Thing::from)) {
            let described = |text: &str| view::Field {
                label: thing.text(voice),
                value: text.to_owned(),
                derived: true,
                ..view::Field::default()
            };
            self.fields.extend(state.description(thing).map(described));
        }
    }

    fn request(&mut self, id: RequestId) {
        let (voice, it) = (self.voice, &self.voice.state[id]);
        let done = (it.stage == Stage::Ended(Ending::Done)).then_some(Due::Cycle(it.since));
        let terms = if it.stage == Stage::Proposed { it.terms } else { Terms::default() };
        self.own("escave", [it.escave]);
        self.own("vanger", it.vanger);
        self.own("kind", if let Goal::Object { kind } = it.goal { Some(kind) } else { None });
        self.own("class", if let Goal::Vanger { class } = it.goal { Some(class) } else { None });
        self.own("state", [voice.say(&format!("escave-stage.{}", stage_id(it.stage)), &[])]);
        self.own("due", it.due().filter(|due| *due != Due::Never).or(done));
        self.flag("sealed", voice.state.sealed.contains(&id));
        self.own("card", it.drawn);
        self.flag("luck", it.lucky);
        self.own("beebs", Some(terms.beebs).filter(|beebs| *beebs > 0));
        self.own("needs", terms.needs);
        self.own("destroys", terms.destroy);
    }

    fn vanger(&mut self, id: VangerId) {
        let (voice, it) = (self.voice, &self.voice.state[id]);
        let tasks = it.task.into_iter().chain(it.quest.as_ref().map(|quest| quest.request));
        self.own("escave", [it.escave]);
        self.own("mechos", [mechos(voice, id)]);
        self.own("where", [whereabouts(voice, id)]);
        self.derived("task", tasks.map(|request| Alias(request.into(), brief(voice, request))));
        self.own("stance", it.stance);
        self.own("keys", &it.keys);
        self.own("cargo", &it.cargo);
        self.own("hold", Some(it.hold).filter(|hold| *hold > 0));
        self.own("hindrance", rules::fortune(voice.state, id).hindrance);
        self.own("recipe", it.recipe());
        self.own("homing", it.homing().map(Due::Cycle));
        self.flag("secret", it.secret);
    }

    fn object(&mut self, id: ObjectId) {
        let it = &self.voice.state[id];
        self.own("state", [it.condition()]);
        self.own("escave", it.location.escave());
        self.own("carrier", it.location.carrier());
        self.own(
            "world",
            self.voice
                .state
                .world_of_object(id)
                .filter(|_| matches!(it.location, Location::Lost(_) | Location::World(_))),
        );
        self.own("points", it.points);
        self.own("controller", Some(it.controller).filter(|_| !matches!(it.location, Location::World(_))));
        self.own("effect", &it.effect);
        self.flag("secret", it.secret);
    }

    fn world(&mut self, id: WorldId) {
        let state = self.voice.state;
        self.derived("escaves", state.escaves_in(id));
        self.own("corridors", state.neighbours(id));
        self.derived("planned", state.planned().filter_map(|link| link.beyond(id)));
        self.own("scourge", [state[id].scourge]);
        self.derived("vangers", state.living.iter().filter(|vanger| state[**vanger].whereabouts() == Some(id)));
        self.derived(
            "objects",
            state.things_of(id).map(|object| Alias(object.into(), with_points(self.voice, object))).collect::<Vec<_>>(),
        );
        self.derived("lost", state.stray.iter().filter(|object| state[**object].location == Location::Lost(id)));
    }

    fn card(&mut self, id: CardId) {
        let (voice, it) = (self.voice, &self.voice.state[id]);
        self.own("keywords", voice.keywords(id));
        self.own("boon", &it.boon);
        self.own("setback", &it.setback);
        self.flag("dead", it.dead);
        self.own("larva", larva(voice, id));
        self.derived(
            "patron-of",
            voice.state.played().filter(|escave| voice.state.patrons(*escave).any(|it| it == id)),
        );
    }
}

/// "Lamp (broken)".
pub(crate) fn marked(voice: Voice, object: ObjectId) -> String {
    let name = object.text(voice);
    if voice.state[object].broken { format!("{name} ({})", Condition::Broken.text(voice)) } else { name }
}

/// Where a card's Larva is, and with whom.
pub(crate) fn larva(voice: Voice, card: CardId) -> Option<String> {
    let holder = match voice.state[card].larva? {
        Larva::Carried(vanger) => vanger.text(voice),
        Larva::Held(escave) => escave.text(voice),
        Larva::Roaming | Larva::Delivered => String::new(),
    };
    Some(say!(voice, &format!("escave-larva.{}", larva_id(voice.state, card)?), holder))
}

pub(crate) fn sheet(voice: Voice, thing: Thing) -> Sheet {
    let mut sheet = SheetBuilder { voice, fields: Vec::new() };
    match thing {
        Thing::Card(_) | Thing::Player(_) => {}
        // A finished request shares its description with what it made, and `diff` should list a change only once.
        Thing::Request(id) if voice.state[id].goal.product(id).is_some_and(|made| voice.state.has(made)) => {
            sheet.derived("description", voice.state.description(thing));
        }
        _ => sheet.own("description", voice.state.description(thing)),
    }
    match thing {
        Thing::Escave(id) => sheet.escave(id),
        Thing::Request(id) => sheet.request(id),
        Thing::Vanger(id) => sheet.vanger(id),
        Thing::Object(id) => sheet.object(id),
        Thing::World(id) => sheet.world(id),
        Thing::Card(id) => sheet.card(id),
        Thing::Player(id) => {
            sheet.derived("escave", voice.state.escaves_of(id));
            sheet.flag("ready", voice.state.this_cycle.ready.contains(&id));
        }
    }
    let kind = match thing {
        Thing::Object(id) => voice.state[id].kind.text(voice),
        Thing::Request(id) => {
            say!(voice, "escave-thing.request", task = voice.state[id].is_task(), id = id.to_string())
        }
        _ => voice.say(&format!("escave-thing.{}", thing.key().0), &[]),
    };
    Sheet { name: voice.name(thing), kind, fields: sheet.fields }
}

/// All that is on no thing's sheet.
pub(crate) fn overview(voice: Voice) -> Sheet {
    let (state, house) = (voice.state, &voice.state.house);
    let mut sheet = SheetBuilder { voice, fields: Vec::new() };
    let changed =
        House::BY_THE_BOOK.into_iter().map(|rule| (rule, house.rule_like(rule))).filter(|(old, new)| old != new);
    let repriced = PRICES.iter().filter(|it| house.cycles(it.value) != it.value.by_the_book());
    let repriced = repriced.map(|it| format!("{} {}", it.word(voice.lang), house.cycles(it.value)));
    let worded = |rule| match is_for_page() {
        true => voice::rule_in_words(voice, rule).join(": "),
        false => rule_words(rule, voice.lang).join(" "),
    };
    sheet.own("cycle", [state.cycle]);
    sheet.own("card", state.card);
    sheet.flag("ended", state.phase == Phase::Ended);
    sheet.own("open", &state.open);
    sheet.own("turns", state.turn_order().into_iter().filter(|_| !state.seating.is_empty()));
    sheet.own("house-rules", changed.map(|(_, rule)| worded(rule)));
    sheet.own("prices", repriced.chain(house.titles.values().map(|(title, cycles)| format!("{title} {cycles}"))));
    sheet.own("spent", state.spent.iter().filter(|_| house.has(HouseRule::DeckDepletes)));
    Sheet { name: say!(voice, "escave-chain"), kind: say!(voice, "escave-thing.game"), fields: sheet.fields }
}
