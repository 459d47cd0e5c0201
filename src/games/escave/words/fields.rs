//! The fields and values of `adjust`.

use super::lookup::{find, party};
use super::vocabulary::keywords;
use super::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Name {
    World,
    Race,
    Counselor,
    Player,
    Patron,
    Beebs,
    Secrets,
    Extinct,
    Escave,
    State,
    Due,
    Class,
    Armed,
    Alive,
    Keys,
    Cargo,
    Hold,
    Task,
    Hindered,
    Recipe,
    Kind,
    Controller,
    Carrier,
    Corridors,
    Scourge,
    Dead,
    Larva,
}

/// The values of a card's `larva`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Where {
    Roaming,
    Carried,
    Captured,
    Delivered,
}

keywords! {
    NAMES: Name {
        Name::World => "world", "мир";
        Name::Race => "race", "раса";
        Name::Counselor => "counselor", "советник";
        Name::Player => "player", "игрок";
        Name::Patron => "patron", "покровитель";
        Name::Beebs => "beebs", "бибы";
        Name::Secrets => "secrets", "секреты";
        Name::Extinct => "extinct", "вымер";
        Name::Escave => "escave", "эскейв";
        Name::State => "state", "состояние";
        Name::Due => "due", "срок";
        Name::Class => "class", "класс";
        Name::Armed => "armed", "оружие";
        Name::Alive => "alive", "жив";
        Name::Keys => "keys", "ключи";
        Name::Cargo => "cargo", "груз";
        Name::Hold => "hold", "трюм";
        Name::Task => "task", "задание";
        Name::Hindered => "hindered", "помеха";
        Name::Recipe => "recipe", "рецепт";
        Name::Kind => "kind", "вид";
        Name::Controller => "controller", "хозяин";
        Name::Carrier => "carrier", "перевозчик";
        Name::Corridors => "corridors", "коридоры";
        Name::Scourge => "scourge", "скверна";
        Name::Dead => "dead", "мертва";
        Name::Larva => "larva", "кукла";
    }
    /// Fields of the JSON that only sum up other things.
    DERIVED: () {
        () => "cap" | "open" | "requests" | "vangers" | "escaves" | "id", "лимит" | "заявки" | "вангеры" | "эскейвы";
    }
    LARVAE: Where {
        Where::Roaming => "roaming", "бродит";
        Where::Carried => "carried", "везут";
        Where::Captured => "captured", "захвачена";
        Where::Delivered => "delivered", "доставлена";
    }
}

fn names_of(thing: Thing) -> &'static [Name] {
    use Name::*;
    match thing {
        Thing::Escave(_) => &[World, Race, Counselor, Player, Patron, Beebs, Secrets, Extinct],
        Thing::Request(_) => &[Escave, State, Due],
        Thing::Vanger(_) => &[Escave, Class, Armed, Alive, World, Keys, Cargo, Hold, Task, Hindered, Recipe],
        Thing::Object(_) => &[Kind, State, Escave, Controller, Carrier, World],
        Thing::World(_) => &[Corridors, Scourge],
        Thing::Card(_) => &[Dead, Larva],
        Thing::Player(_) => &[],
    }
}

pub(super) fn read_field(state: &State, words: &mut Words, thing: Thing) -> Result<Field> {
    const VALUE: &str = "escave-slot-value";
    if let Some(word) = words.peek().filter(|word| Keyword::find(DERIVED, word).is_some()) {
        return Err(Error::usage(msg!("escave-field-derived", word = word)).hint(msg!("escave-field-derived.hint")));
    }
    let names: Vec<_> = NAMES.iter().copied().filter(|it| names_of(thing).contains(&it.value)).collect();
    let name = words.keyword("escave-slot-field", &names)?;
    let worlds = |words: &mut Words| list(state, words, |words| read::world(state, words));
    let owner = |words: &mut Words| or_none(words, |words| read::party(state, words)).map(Option::flatten);
    Ok(match name {
        Name::World => Field::World(read::world(state, words)?),
        Name::Race => Field::Race(or_none(words, read::people)?),
        Name::Counselor => Field::Counselor(or_none(words, |words| words.new_name("slot-name"))?),
        Name::Player => Field::Player(or_none(words, |words| read::player_where(state, words, |_| true))?),
        Name::Patron => Field::Patron(or_none(words, |words| read::card(state, words))?),
        Name::Beebs => Field::Beebs(amount(words)?),
        Name::Secrets => Field::Secrets(amount(words)?),
        Name::Extinct => Field::Extinct(words.keyword(VALUE, YES_NO)?),
        Name::Escave => Field::Escave(owner(words)?),
        Name::State if matches!(thing, Thing::Request(_)) => Field::Ending(words.keyword(VALUE, ENDINGS)?),
        Name::State => Field::Condition(words.keyword(VALUE, CONDITIONS)?),
        // The JSON gives a date as a bare number, so here that is a cycle.
        Name::Due if words.peek().is_some_and(|word| word.parse::<u32>().is_ok() && !word.starts_with('+')) => {
            Field::Due(When::Cycle(words.number(VALUE)?))
        }
        Name::Due => Field::Due(read::when(words)?),
        Name::Class => Field::Class(words.keyword("escave-slot-class", CLASSES)?),
        Name::Armed => Field::Armed(words.keyword(VALUE, YES_NO)?),
        Name::Alive => Field::Alive(words.keyword(VALUE, YES_NO)?),
        Name::Keys => Field::Keys(worlds(words)?),
        Name::Cargo => Field::Cargo(list(state, words, |words| cargo(state, words))?),
        Name::Hold => Field::Hold(amount(words)?),
        Name::Task => Field::Task(or_none(words, |words| words.keyword(VALUE, STANCES))?),
        Name::Hindered => Field::Hindered(words.keyword(VALUE, YES_NO)?),
        Name::Recipe => Field::Recipe(worlds(words)?),
        Name::Kind => Field::Kind(words.keyword("escave-slot-kind", KINDS)?),
        Name::Controller => Field::Controller(owner(words)?),
        Name::Carrier => Field::Carrier(or_none(words, |words| read::vanger(state, words))?),
        Name::Corridors => Field::Corridors(worlds(words)?),
        Name::Scourge => Field::Scourge(amount(words)?),
        Name::Dead => Field::Dead(words.keyword(VALUE, YES_NO)?),
        Name::Larva => Field::Larva(match words.keyword(VALUE, LARVAE)? {
            Where::Roaming => Larva::Roaming,
            Where::Carried => Larva::Carried(read::vanger(state, words)?),
            Where::Captured => Larva::Held(read::escave(state, words)?),
            Where::Delivered => Larva::Delivered,
        }),
    })
}

fn or_none<T>(words: &mut Words, read: impl FnOnce(&mut Words) -> Result<T>) -> Result<Option<T>> {
    if words.try_keyword(NONE).is_some() { Ok(None) } else { read(words).map(Some) }
}

/// `none`, or names with commas or spaces between them.
fn list<T>(state: &State, words: &mut Words, mut read: impl FnMut(&mut Words) -> Result<T>) -> Result<Vec<T>> {
    if words.try_keyword(NONE).is_some() {
        return Ok(Vec::new());
    }
    let is_name =
        |name: &str| name.rsplit('/').next().is_some_and(|it| state.names.exactly(&normalize(it)).next().is_some());
    let mut part = |words: &mut Words| read::comma_list(words, "escave-slot-value", is_name, &mut read);
    let first = part(words)?;
    Ok(first.into_iter().chain(words.each(part)?.into_iter().flatten()).collect())
}

fn cargo(state: &State, words: &mut Words) -> Result<Cargo> {
    if words.try_keyword(CIRT).is_some() {
        return Ok(Cargo::Cirt);
    }
    let fit = |thing| match thing {
        Thing::Card(card) if state[card].larva.is_none() => None,
        _ => matches!(thing, Thing::Object(_) | Thing::Card(_)).then_some(thing),
    };
    Ok(match find(state, words, "escave-slot-object", fit, |_| true)? {
        Thing::Card(card) => Cargo::Larva(card),
        other => Cargo::Object(ObjectId(other.source())),
    })
}

fn amount(words: &mut Words) -> Result<Amount> {
    match words.peek().map(Words::signed).transpose()?.flatten() {
        Some(change) => words.word("slot-number").map(|_| Amount::By(change)),
        None => words.number("slot-number").map(Amount::To),
    }
}

/// A field's name and its value, as they are typed.
pub(crate) fn field_words(voice: Voice, field: &Field) -> (&'static str, Vec<String>) {
    fn word<T: Copy + PartialEq>(voice: Voice, table: &[Keyword<T>], value: T) -> Vec<String> {
        vec![Keyword::spell(table, value, voice.lang).to_owned()]
    }
    fn names<T: Copy + Into<Thing>>(voice: Voice, things: &[T]) -> Vec<String> {
        things.iter().map(|thing| handle(voice, (*thing).into())).collect()
    }
    let yes_no = |flag: &bool| word(voice, YES_NO, *flag);
    let count = |amount: &Amount| match amount {
        Amount::To(count) => vec![count.to_string()],
        Amount::By(change) => vec![format!("{change:+}")],
    };
    let (name, value) = match field {
        Field::World(world) => (Name::World, names(voice, &[*world])),
        Field::Race(people) => (Name::Race, people.iter().map(|it| spell::people(it, voice.lang)).collect()),
        Field::Counselor(name) => (Name::Counselor, name.iter().cloned().collect()),
        Field::Player(player) => (Name::Player, names(voice, player.as_slice())),
        Field::Patron(card) => (Name::Patron, names(voice, card.as_slice())),
        Field::Beebs(amount) => (Name::Beebs, count(amount)),
        Field::Secrets(amount) => (Name::Secrets, count(amount)),
        Field::Extinct(flag) => (Name::Extinct, yes_no(flag)),
        Field::Escave(escave) => (Name::Escave, vec![party(voice, *escave)]),
        Field::Ending(ending) => (Name::State, word(voice, ENDINGS, *ending)),
        Field::Due(when) => (Name::Due, vec![spell::when(*when)]),
        Field::Class(class) => (Name::Class, word(voice, CLASSES, *class)),
        Field::Armed(flag) => (Name::Armed, yes_no(flag)),
        Field::Alive(flag) => (Name::Alive, yes_no(flag)),
        Field::Keys(worlds) => (Name::Keys, names(voice, worlds)),
        Field::Cargo(cargo) => {
            let item = |it: &Cargo| it.thing().map_or_else(|| word(voice, CIRT, ()), |thing| names(voice, &[thing]));
            (Name::Cargo, cargo.iter().flat_map(item).collect())
        }
        Field::Hold(amount) => (Name::Hold, count(amount)),
        Field::Task(stance) => (Name::Task, stance.iter().flat_map(|it| word(voice, STANCES, *it)).collect()),
        Field::Hindered(flag) => (Name::Hindered, yes_no(flag)),
        Field::Recipe(worlds) => (Name::Recipe, names(voice, worlds)),
        Field::Kind(kind) => (Name::Kind, word(voice, KINDS, *kind)),
        Field::Condition(condition) => (Name::State, word(voice, CONDITIONS, *condition)),
        Field::Controller(escave) => (Name::Controller, vec![party(voice, *escave)]),
        Field::Carrier(vanger) => (Name::Carrier, names(voice, vanger.as_slice())),
        Field::Corridors(worlds) => (Name::Corridors, names(voice, worlds)),
        Field::Scourge(amount) => (Name::Scourge, count(amount)),
        Field::Dead(flag) => (Name::Dead, yes_no(flag)),
        Field::Larva(larva) => {
            let (place, holder): (_, Option<Thing>) = match *larva {
                Larva::Roaming => (Where::Roaming, None),
                Larva::Carried(vanger) => (Where::Carried, Some(vanger.into())),
                Larva::Held(escave) => (Where::Captured, Some(escave.into())),
                Larva::Delivered => (Where::Delivered, None),
            };
            (Name::Larva, [word(voice, LARVAE, place), names(voice, holder.as_slice())].concat())
        }
    };
    (Keyword::spell(NAMES, name, voice.lang), if value.is_empty() { word(voice, NONE, ()) } else { value })
}
