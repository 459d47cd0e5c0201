//! The fields and values of `adjust`.

use super::*;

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
    let names: Vec<_> = FIELDS.iter().copied().filter(|it| names_of(thing).contains(&it.value)).collect();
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
