//! The fields and values of `adjust`.

use super::lookup::{find, party};
use super::vocabulary::keywords;
use super::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FieldName {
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
    Luck,
}

/// The values of a card's `larva`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LarvaPlace {
    Roaming,
    Carried,
    Captured,
    Delivered,
}

keywords! {
    NAMES: FieldName {
        FieldName::World => "world", "мир";
        FieldName::Race => "race", "раса";
        FieldName::Counselor => "counselor", "советник";
        FieldName::Player => "player", "игрок";
        FieldName::Patron => "patron", "покровитель";
        FieldName::Beebs => "beebs", "бибы";
        FieldName::Secrets => "secrets", "секреты";
        FieldName::Extinct => "extinct", "вымер";
        FieldName::Escave => "escave", "эскейв";
        FieldName::State => "state", "состояние";
        FieldName::Due => "due", "срок";
        FieldName::Class => "class", "класс";
        FieldName::Armed => "armed", "оружие";
        FieldName::Alive => "alive", "жив";
        FieldName::Keys => "keys", "ключи";
        FieldName::Cargo => "cargo", "груз";
        FieldName::Hold => "hold", "трюм";
        FieldName::Task => "task", "задание";
        FieldName::Hindered => "hindered", "помеха";
        FieldName::Recipe => "recipe", "рецепт";
        FieldName::Kind => "kind", "вид";
        FieldName::Controller => "controller", "хозяин";
        FieldName::Carrier => "carrier", "перевозчик";
        FieldName::Corridors => "corridors", "коридоры";
        FieldName::Scourge => "scourge", "скверна";
        FieldName::Dead => "dead", "мертва";
        FieldName::Larva => "larva", "кукла";
        FieldName::Luck => "luck", "удача";
    }
    /// Fields of `show --json` that are computed from others, and so cannot be adjusted.
    DERIVED: () {
        () => "cap" | "open" | "requests" | "vangers" | "escaves" | "id", "лимит" | "заявки" | "вангеры" | "эскейвы";
    }
    LARVAE: LarvaPlace {
        LarvaPlace::Roaming => "roaming", "бродит";
        LarvaPlace::Carried => "carried", "везут";
        LarvaPlace::Captured => "captured", "захвачена";
        LarvaPlace::Delivered => "delivered", "доставлена";
    }
}

fn names_of(thing: Thing) -> &'static [FieldName] {
    use FieldName::*;
    match thing {
        Thing::Escave(_) => &[World, Race, Counselor, Player, Patron, Beebs, Secrets, Extinct],
        Thing::Request(_) => &[Escave, State, Due, Luck],
        Thing::Vanger(_) => &[Escave, Class, Armed, Alive, World, Keys, Cargo, Hold, Task, Hindered, Recipe],
        Thing::Object(_) => &[Kind, State, Escave, Controller, Carrier, World],
        Thing::World(_) => &[Corridors, Scourge],
        Thing::Card(_) => &[Dead, Larva],
        Thing::Player(_) => &[],
    }
}

/// Reads the field and the value of an `adjust`.
pub(super) fn read_adjustment(state: &State, words: &mut Words, thing: Thing) -> Result<Move> {
    if let Some(word) = words.peek().filter(|word| Keyword::find(DERIVED, word).is_some()) {
        return Err(Error::usage(msg!("escave-field-derived", word = word)).hint(msg!("escave-field-derived.hint")));
    }
    let names: Vec<_> = NAMES.iter().copied().filter(|it| names_of(thing).contains(&it.value)).collect();
    match (thing, words.keyword("escave-slot-field", &names)?) {
        (Thing::Request(request), FieldName::State) if words.try_keyword(RUNNING).is_some() => {
            Ok(Move::Reopen { request, when: None })
        }
        (_, name) => Ok(Move::Adjust { thing, field: read_value(state, words, thing, name)? }),
    }
}

fn read_value(state: &State, words: &mut Words, thing: Thing, name: FieldName) -> Result<Field> {
    const VALUE: &str = "escave-slot-value";
    let worlds = |words: &mut Words| list(state, words, |words| read::world(state, words));
    let owner = |words: &mut Words| or_none(words, |words| read::party(state, words)).map(Option::flatten);
    Ok(match name {
        FieldName::World => Field::World(read::world(state, words)?),
        FieldName::Race => Field::Race(or_none(words, read::people)?),
        FieldName::Counselor => Field::Counselor(or_none(words, |words| words.new_name("slot-name"))?),
        FieldName::Player => Field::Player(or_none(words, |words| read::player_where(state, words, |_| true))?),
        FieldName::Patron => Field::Patron(or_none(words, |words| read::card(state, words))?),
        FieldName::Beebs => Field::Beebs(read::amount(words)?),
        FieldName::Secrets => Field::Secrets(read::amount(words)?),
        FieldName::Extinct => Field::Extinct(words.keyword(VALUE, YES_NO)?),
        FieldName::Escave => Field::Escave(owner(words)?),
        FieldName::State if matches!(thing, Thing::Request(_)) => Field::Ending(words.keyword(VALUE, ENDINGS)?),
        FieldName::State => Field::Condition(words.keyword(VALUE, CONDITIONS)?),
        // The JSON gives a date as a bare number, so here that is a cycle.
        FieldName::Due if words.peek().is_some_and(|word| word.parse::<u32>().is_ok() && !word.starts_with('+')) => {
            Field::Due(When::Cycle(words.number(VALUE)?))
        }
        FieldName::Due => Field::Due(read::when(words)?),
        FieldName::Class => Field::Class(words.keyword("escave-slot-class", CLASSES)?),
        FieldName::Armed => Field::Armed(words.keyword(VALUE, YES_NO)?),
        FieldName::Alive => Field::Alive(words.keyword(VALUE, YES_NO)?),
        FieldName::Keys => Field::Keys(worlds(words)?),
        FieldName::Cargo => Field::Cargo(list(state, words, |words| cargo(state, words))?),
        FieldName::Hold => Field::Hold(read::amount(words)?),
        FieldName::Task => Field::Task(or_none(words, |words| words.keyword(VALUE, STANCES))?),
        FieldName::Hindered => Field::Hindered(words.keyword(VALUE, YES_NO)?),
        FieldName::Recipe => Field::Recipe(worlds(words)?),
        FieldName::Kind => Field::Kind(words.keyword("escave-slot-kind", KINDS)?),
        FieldName::Controller => Field::Controller(owner(words)?),
        FieldName::Carrier => Field::Carrier(or_none(words, |words| read::vanger(state, words))?),
        FieldName::Corridors => Field::Corridors(worlds(words)?),
        FieldName::Scourge => Field::Scourge(read::amount(words)?),
        FieldName::Luck => Field::Luck(words.keyword(VALUE, YES_NO)?),
        FieldName::Dead => Field::Dead(words.keyword(VALUE, YES_NO)?),
        FieldName::Larva => Field::Larva(match words.keyword(VALUE, LARVAE)? {
            LarvaPlace::Roaming => Larva::Roaming,
            LarvaPlace::Carried => Larva::Carried(read::vanger(state, words)?),
            LarvaPlace::Captured => Larva::Held(read::escave(state, words)?),
            LarvaPlace::Delivered => Larva::Delivered,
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
    Ok(match find(state, words, "escave-slot-object", &fit, &|_| true)? {
        Thing::Card(card) => Cargo::Larva(card),
        other => Cargo::Object(ObjectId(other.source())),
    })
}

/// A field's name and its value, as they are typed.
pub(crate) fn field_words(voice: Voice, field: &Field) -> (&'static str, Vec<String>) {
    fn word<T: Copy + PartialEq>(voice: Voice, table: &[Keyword<T>], value: T) -> Vec<String> {
        vec![Keyword::spell(table, value, voice.lang).to_owned()]
    }
    fn names<T: Copy + Into<Thing>>(voice: Voice, things: &[T]) -> Vec<String> {
        things.iter().map(|thing| unique_name(voice, (*thing).into())).collect()
    }
    let yes_no = |flag: &bool| word(voice, YES_NO, *flag);
    let count = |amount: &Amount| match amount {
        Amount::To(count) => vec![count.to_string()],
        Amount::By(change) => vec![format!("{change:+}")],
    };
    let (name, value) = match field {
        Field::World(world) => (FieldName::World, names(voice, &[*world])),
        Field::Race(people) => (FieldName::Race, people.iter().map(|it| spell::people(it, voice.lang)).collect()),
        Field::Counselor(name) => (FieldName::Counselor, name.iter().cloned().collect()),
        Field::Player(player) => (FieldName::Player, names(voice, player.as_slice())),
        Field::Patron(card) => (FieldName::Patron, names(voice, card.as_slice())),
        Field::Beebs(amount) => (FieldName::Beebs, count(amount)),
        Field::Secrets(amount) => (FieldName::Secrets, count(amount)),
        Field::Extinct(flag) => (FieldName::Extinct, yes_no(flag)),
        Field::Escave(escave) => (FieldName::Escave, vec![party(voice, *escave)]),
        Field::Ending(ending) => (FieldName::State, word(voice, ENDINGS, *ending)),
        Field::Due(when) => (FieldName::Due, vec![spell::when(*when)]),
        Field::Class(class) => (FieldName::Class, word(voice, CLASSES, *class)),
        Field::Armed(flag) => (FieldName::Armed, yes_no(flag)),
        Field::Alive(flag) => (FieldName::Alive, yes_no(flag)),
        Field::Keys(worlds) => (FieldName::Keys, names(voice, worlds)),
        Field::Cargo(cargo) => {
            let item = |it: &Cargo| it.thing().map_or_else(|| word(voice, CIRT, ()), |thing| names(voice, &[thing]));
            (FieldName::Cargo, cargo.iter().flat_map(item).collect())
        }
        Field::Hold(amount) => (FieldName::Hold, count(amount)),
        Field::Task(stance) => (FieldName::Task, stance.iter().flat_map(|it| word(voice, STANCES, *it)).collect()),
        Field::Hindered(flag) => (FieldName::Hindered, yes_no(flag)),
        Field::Recipe(worlds) => (FieldName::Recipe, names(voice, worlds)),
        Field::Kind(kind) => (FieldName::Kind, word(voice, KINDS, *kind)),
        Field::Condition(condition) => (FieldName::State, word(voice, CONDITIONS, *condition)),
        Field::Controller(escave) => (FieldName::Controller, vec![party(voice, *escave)]),
        Field::Carrier(vanger) => (FieldName::Carrier, names(voice, vanger.as_slice())),
        Field::Corridors(worlds) => (FieldName::Corridors, names(voice, worlds)),
        Field::Scourge(amount) => (FieldName::Scourge, count(amount)),
        Field::Luck(flag) => (FieldName::Luck, yes_no(flag)),
        Field::Dead(flag) => (FieldName::Dead, yes_no(flag)),
        Field::Larva(larva) => {
            let (place, holder): (_, Option<Thing>) = match *larva {
                Larva::Roaming => (LarvaPlace::Roaming, None),
                Larva::Carried(vanger) => (LarvaPlace::Carried, Some(vanger.into())),
                Larva::Held(escave) => (LarvaPlace::Captured, Some(escave.into())),
                Larva::Delivered => (LarvaPlace::Delivered, None),
            };
            (FieldName::Larva, [word(voice, LARVAE, place), names(voice, holder.as_slice())].concat())
        }
    };
    (Keyword::spell(NAMES, name, voice.lang), if value.is_empty() { word(voice, NONE, ()) } else { value })
}
