//! A move as the command that makes it.

use super::*;
use crate::engine::Detail;
use crate::games::escave::words::verbs::*;
use crate::games::escave::words::{BEEBS, *};
use crate::words::{Keyword, Spelling, Verb};

/// The move as a host would type it.
pub(crate) fn command(voice: Voice, mv: &Move) -> String {
    spell(voice, mv, Detail::Brief).done()
}

pub(crate) fn spell(voice: Voice, mv: &Move, detail: Detail) -> Spelling {
    let line = Speller(voice).spell(mv);
    // What a request makes derives its id, and needs none of its own.
    let is_minted = |thing: &Thing| matches!(thing, Thing::Request(_)) || thing.source().serial().is_some();
    let ids = if detail == Detail::Exact { mv.minted() } else { Vec::new() };
    let is_wish = matches!(mv.base(), Move::Send { task: Task::WishedKey { .. }, .. });
    line.switch(WISH, is_wish && detail == Detail::Exact)
        .flag(ID, ids.into_iter().filter(is_minted).map(|thing| thing.key().1))
}

pub(crate) fn when_word(when: When) -> String {
    match when {
        When::In(cycles) => format!("+{cycles}"),
        When::Cycle(cycle) => format!("c{cycle}"),
        When::X => "x".to_owned(),
    }
}

pub(crate) fn shift_word(shift: Shift) -> String {
    match shift {
        Shift::By(cycles) => format!("{cycles:+}"),
        Shift::Cycle(cycle) => when_word(When::Cycle(cycle)),
        Shift::X => when_word(When::X),
    }
}

pub(super) fn people(people: &People, lang: Lang) -> String {
    people.name.clone().unwrap_or_else(|| Keyword::spell(RACES, people.race, lang).to_owned())
}

/// A house rule's name and its value.
pub(crate) fn rule_words(rule: HouseRule, lang: Lang) -> [String; 2] {
    let name = RULES.iter().find(|it| it.value.is_like(rule)).map_or("", |it| it.word(lang));
    match rule {
        HouseRule::MaxRequests(most) => [name.to_owned(), most.to_string()],
        _ => [name, Keyword::spell(RULE_VALUES, rule, lang)].map(str::to_owned),
    }
}

fn new_thing(line: Spelling, what: NewThing, name: &str) -> Spelling {
    match what {
        NewThing::Object { kind, .. } => line.keyword(KINDS, kind).word(name),
        NewThing::Vanger { class, .. } => line.keyword(CLASSES, class).word(name),
    }
}

/// A move that has been hidden for a viewer has an empty text where its secret was. An ellipsis stands for that.
fn or_ellipsis(text: &str) -> &str {
    if text.is_empty() { "…" } else { text }
}

#[derive(Clone, Copy)]
struct Speller<'a>(Voice<'a>);

impl Speller<'_> {
    /// A request is spelled by its id, which no later move can make ambiguous; so is an object that is yet to be made.
    fn name(self, thing: impl Into<Thing>) -> String {
        match thing.into() {
            Thing::Request(id) => id.to_string(),
            thing if !self.0.state.has(thing) => thing.key().1,
            thing => unique_name(self.0, thing),
        }
    }

    fn names<T: Copy + Into<Thing>>(self, things: &[T]) -> Vec<String> {
        things.iter().map(|thing| self.name(*thing)).collect()
    }

    fn verb(self, verb: Verb) -> Spelling {
        Spelling::new(&verb, self.0.lang)
    }

    /// The verb, and the name that comes first.
    fn on(self, verb: Verb, thing: impl Into<Thing>) -> Spelling {
        self.verb(verb).word(self.name(thing))
    }

    fn spell(self, mv: &Move) -> Spelling {
        let (voice, lang) = (self.0, self.0.lang);
        let send = |vanger, task| self.on(SEND, vanger).keyword(TASKS, task);
        match *mv {
            Move::World { ref name, .. } => self.verb(INVENT_WORLD).word(name),
            Move::Join(Joining { ref name, ref seat, .. }) => match seat {
                Seat::Invented(new_escave) => self.new_escave(self.verb(JOIN).word(name), new_escave),
                Seat::Taken { escave, people, counselor } => self.race_and_counselor(
                    self.verb(JOIN).word(name).word(self.name(*escave)),
                    people.as_ref(),
                    counselor.as_ref(),
                ),
            },
            Move::Leave { player } => self.on(LEAVE, player),
            Move::Found(ref new_escave) => self.new_escave(self.verb(FOUND), new_escave),
            Move::Patron { escave, ref cards } => self.on(PATRON, escave).words(self.names(cards)),
            Move::GrantObject { escave, kind, ref name, .. } => self.on(GRANT, escave).keyword(KINDS, kind).word(name),
            Move::GrantVanger(NewVanger { escave, class, ref name, armed, world, .. }) => {
                let line = self.verb(GRANT).word(party(voice, escave)).keyword(CLASSES, class).word(name);
                line.switch(ARMED, armed).flag(IN, self.names(world.as_slice()))
            }
            Move::GrantBeebs { escave, beebs } => self.on(GRANT, escave).keyword(GRANTS, ThingWord::Beebs).word(beebs),
            Move::GrantSecret { escave } => self.on(GRANT, escave).keyword(GRANTS, ThingWord::Secret),
            Move::GrantKey { vanger, world } => {
                self.on(GRANT, vanger).keyword(GRANTS, ThingWord::Key).word(self.name(world))
            }
            Move::GrantCorridor { from, to } => {
                self.on(GRANT, from).keyword(GRANTS, ThingWord::Corridor).word(self.name(to))
            }

            Move::Draw { card } => self.verb(DRAW).words(self.names(card.as_slice())),
            Move::End => self.verb(END),
            Move::Effect { request, shift: by } => self.on(SETTLE_EFFECT, request).word(shift_word(by)),
            Move::Story { escave, ref text } => self.on(SETTLE_EFFECT, escave).flag(STORY, [text]),
            Move::EffectWithStory { request, shift: by, ref text } => {
                self.on(SETTLE_EFFECT, request).word(shift_word(by)).flag(STORY, [text])
            }
            Move::StoryWithOutcome { escave, ref text, ref outcome } => {
                self.outcome(self.on(SETTLE_EFFECT, escave).flag(STORY, [text]), outcome)
            }
            Move::TollRequest { request } => self.on(TOLL, request),
            Move::TollObject { object } => self.on(TOLL, object),
            Move::Stall { request } => self.on(STALL, request),
            Move::Larva { request } => self.on(USE_LARVA, request),
            Move::Plant { escave, by } => {
                self.verb(SECRET).keyword(SECRET_WORDS, true).word(self.name(escave)).flag(BY, [self.name(by)])
            }
            Move::Reveal { escave, by, what, ref name } => {
                let line = self.verb(SECRET).keyword(SECRET_WORDS, false).word(self.name(escave));
                new_thing(line, what, name).flag(BY, [self.name(by)])
            }
            Move::PassAll => self.verb(PASS),
            Move::Pass { escave, kind, larva } => {
                let kind = kind.map(|kind| Keyword::spell(DECISIONS, kind, lang));
                self.verb(PASS).word(party(voice, escave)).words(kind).words(self.names(larva.as_slice()))
            }

            Move::Ask { escave, ref requested, terms, .. } => {
                self.terms(self.requested(self.on(ASK, escave), requested), terms)
            }
            Move::Approve { request, when: due, terms } => {
                self.terms(self.on(APPROVE, request).word(when_word(due)), terms)
            }
            Move::Decline { request } => self.on(DECLINE, request),
            Move::Arm { vanger, .. } => self.on(ARM, vanger),
            Move::Refit { vanger, class, .. } => self.on(REFIT, vanger).keyword(CLASSES, class),
            Move::Resurrect { vanger, .. } => self.on(RESURRECT, vanger),
            Move::Repair { object, when: due, .. } => self.on(REPAIR, object).words(due.map(when_word)),
            Move::Shift { request, shift: by } => self.on(SHIFT, request).word(shift_word(by)),
            Move::Done { request } => self.on(DONE, request),
            Move::Cancel { request } => self.on(CANCEL, request),
            Move::Reopen { request, when: due } => self.on(REOPEN, request).words(due.map(when_word)),
            Move::Unseal { request } => self.on(UNSEAL, request),
            Move::Pay { request, beebs } => self.on(SHORTEN, request).word(beebs),

            Move::Send { vanger, task: Task::Other { ref title, when: due }, .. } if title.is_empty() => {
                self.on(SEND, vanger).word(or_ellipsis(title)).word(when_word(due))
            }
            Move::Send { vanger, ref task, .. } => self.task(|word| send(vanger, word), task),
            Move::Intercept { vanger, foe, luck } => {
                send(vanger, TaskWord::Intercept).words(self.names(foe.as_slice())).switch(LUCK, luck)
            }
            Move::Trade { vanger } => send(vanger, TaskWord::Trade),
            Move::Idle { vanger } => send(vanger, TaskWord::Idle),
            Move::Resolve { request, ref answer } => self.answer(self.on(RESOLVE, request), answer),
            Move::SpendCirt { vanger, finish } => {
                self.on(RESOLVE, vanger).flag(FINISH, finish).switch(WASTE, finish.is_none())
            }
            Move::NameLarva { vanger, card } => self.on(RESOLVE, vanger).flag(LARVA, [self.name(card)]),
            Move::DeliverLarva { vanger, ref destroy } => {
                self.on(RESOLVE, vanger).switch(DESTROY, !destroy.is_empty()).words(self.names(destroy))
            }

            Move::Fight(ref clash) => {
                let line = self.verb(FIGHT).word(self.names(&clash.attackers).join(","));
                let line = match &clash.against {
                    Foes::Vangers(defenders) => line.word(self.names(defenders).join(",")),
                    Foes::Creature(object) => line.word(self.name(*object)),
                    Foes::Monster(points) => line.flag(MONSTER, [points]),
                    Foes::NamedMonster { points, name } => line.flag(MONSTER, [points]).flag(NAME, [name]),
                };
                line.flag(LUCK_FOR, self.names(&clash.luck)).flag(HINDRANCE_FOR, self.names(&clash.hindrance))
            }
            Move::Ransom { payer, payee, beebs } => self.on(RANSOM, payer).word(self.name(payee)).word(beebs),
            Move::Load { vanger, object } => self.on(LOAD, vanger).word(self.name(object)),
            Move::Unload { vanger, object, escave } => {
                self.on(UNLOAD, vanger).word(self.name(object)).words(self.names(escave.as_slice()))
            }
            Move::Give { from, to, beebs } => {
                self.verb(GIVE).word(party(voice, from)).word(party(voice, to)).word(beebs)
            }

            Move::Destroy { thing } => self.on(RUIN, thing),
            Move::DestroyCorridor { from, to } => self.on(RUIN, from).word(self.name(to)),
            Move::Rename { thing, ref name } => self.on(RENAME, thing).word(or_ellipsis(name)),
            Move::Describe { thing, ref text } => self.on(DESCRIBE, thing).word(or_ellipsis(text)),
            Move::Respell { thing, ref name } => self.on(RENAME, thing).word(or_ellipsis(name)).switch(ALWAYS, true),
            Move::Demand { vanger, foe, beebs, luck } => {
                send(vanger, TaskWord::Intercept).word(self.name(foe)).flag(DEMAND, [beebs]).switch(LUCK, luck)
            }
            Move::Owe { debtor, creditor, beebs, when } => {
                self.on(OWE, debtor).word(party(voice, creditor)).word(beebs).words(when.map(when_word))
            }
            Move::Lend { creditor, debtor, beebs, interest, when } => self
                .on(LEND, creditor)
                .word(self.name(debtor))
                .word(beebs)
                .words(when.map(when_word))
                .flag(INTEREST, interest),
            Move::Attack { vanger, foe, luck, ref hindrance } => {
                self.spell(&Move::Intercept { vanger, foe: Some(foe), luck }).flag(HINDRANCE_FOR, self.names(hindrance))
            }
            Move::HandOver(Deal { from, to, thing, beebs, .. }) => {
                self.on(GIVE, from).word(self.name(to)).word(self.name(thing)).flag(BEEBS, (beebs > 0).then_some(beebs))
            }
            Move::Place { world, kind, ref name, points, .. } => {
                self.on(GRANT, world).keyword(KINDS, kind).word(name).flag(POINTS, points)
            }
            Move::Seat { ref players } => self.verb(SEAT).words(self.names(players)),
            Move::Break { object } => self.on(BREAK, object),
            Move::Ready { ref players } => self.verb(READY).words(self.names(players)),
            Move::Detailed { ref base, ref description, secret } => {
                self.spell(base).switch(IN_SECRET, secret).flag(DESCRIPTION, description)
            }
            Move::Adjust { thing, ref field } => {
                let (name, value) = field_words(voice, field);
                self.on(ADJUST, thing).word(name).words(value)
            }
            Move::Rule(rule) => self.verb(RULE).words(rule_words(rule, lang)),
            Move::Price { item: Priced::Standard(item), cycles } => self.verb(PRICE).keyword(PRICES, item).word(cycles),
            Move::Price { item: Priced::Title(ref title), cycles } => self.verb(PRICE).word(title).word(cycles),
            Move::Card(ref card) => {
                let race = |race: &Race| Keyword::spell(RACES, *race, lang);
                let line = self.verb(ADD_CARD).word(&card.name).flag(BOON, card.boon.iter().map(race));
                line.flag(SETBACK, card.setback.iter().map(race)).flag(KEYWORDS, &card.keywords)
            }
        }
    }

    fn new_escave(self, line: Spelling, new_escave: &NewEscave) -> Spelling {
        let line =
            line.word(&new_escave.name).flag(WORLD, [self.name(new_escave.world)]).switch(FRAME, new_escave.frame);
        self.race_and_counselor(line, new_escave.people.as_ref(), new_escave.counselor.as_ref())
    }

    fn race_and_counselor(self, line: Spelling, race: Option<&People>, counselor: Option<&String>) -> Spelling {
        line.flag(RACE, race.map(|it| people(it, self.0.lang))).flag(COUNSELOR, counselor)
    }

    fn requested(self, line: Spelling, requested: &Requested) -> Spelling {
        match *requested {
            Requested::Custom { ref title, when: due, .. } if title.is_empty() => {
                line.word(or_ellipsis(title)).words(due.map(when_word))
            }
            Requested::Custom { kind, ref title, when: due } => line
                .keyword(&things_or(REQUEST_WORDS), kind.map_or(ThingWord::Deed, ThingWord::Kind))
                .word(title)
                .words(due.map(when_word)),
            Requested::Vanger { class, ref name } => line.keyword(CLASSES, class).word(name),
            Requested::Corridor { to, pay } => {
                line.keyword(REQUEST_WORDS, ThingWord::Corridor).word(self.name(to)).flag(PAY, pay)
            }
            Requested::Landmark => line.keyword(REQUEST_WORDS, ThingWord::Landmark),
        }
    }

    fn outcome(self, line: Spelling, outcome: &Outcome) -> Spelling {
        let line = line.flag(BREAKS, self.names(&outcome.breaks));
        let line = outcome.gain.iter().fold(line, |line, it| new_thing(line.switch(GAIN, true), it.what, &it.name));
        line.flag(BEEBS, (outcome.beebs != 0).then(|| format!("{:+}", outcome.beebs)))
    }

    fn terms(self, line: Spelling, terms: Terms) -> Spelling {
        let line = line.flag(BEEBS, Some(terms.beebs).filter(|beebs| *beebs > 0));
        line.flag(NEEDS, self.names(terms.needs.as_slice())).flag(DESTROY, self.names(terms.destroy.as_slice()))
    }

    fn task(self, send: impl Fn(TaskWord) -> Spelling, task: &Task) -> Spelling {
        match *task {
            Task::Key { world, pay } => send(TaskWord::Key).words(self.names(world.as_slice())).flag(PAY, pay),
            Task::WishedKey { world, pay } => send(TaskWord::Key).word(self.name(world)).flag(PAY, pay),
            Task::Transit { to, pay } => send(TaskWord::To).word(self.name(to)).flag(PAY, pay),
            Task::Portal { to, pay } => send(TaskWord::Portal).word(self.name(to)).flag(PAY, pay),
            Task::Search { ref name, when: due } => send(TaskWord::Search).word(name).word(when_word(due)),
            Task::Recover { object, when: due } => send(TaskWord::Recover).word(self.name(object)).word(when_word(due)),
            Task::Other { ref title, when: due } => send(TaskWord::Other).word(title).word(when_word(due)),
            Task::Cirt => send(TaskWord::Cirt),
            Task::Larva { ref recipe } => send(TaskWord::Larva).words(self.names(recipe)),
            Task::Assault { target, luck } => send(TaskWord::Assault).word(self.name(target)).switch(LUCK, luck),
            Task::Demolish { to } => send(TaskWord::Demolish).word(self.name(to)),
        }
    }

    fn answer(self, line: Spelling, answer: &Resolution) -> Spelling {
        line.flag(CARD, self.names(answer.card.as_slice()))
            .flag(TAKE, self.names(answer.take.as_slice()))
            .switch(WAIT, answer.wait)
            .switch(LUCK, answer.luck)
            .flag(SLOW, answer.slow)
            .flag(DESTROY, self.names(answer.destroy.as_slice()))
            .switch(FREE, answer.free)
            .flag(LARVA, self.names(answer.larva.as_slice()))
            .flag(EFFECT, &answer.effect)
    }
}
