//! The value of an `adjust` in words.

use super::*;
use crate::games::escave::words::*;
use crate::words::Keyword;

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
        Field::Due(when) => (FieldName::Due, vec![when_word(*when)]),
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
        Field::Points(points) => (FieldName::Points, points.iter().flat_map(count).collect()),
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
    (Keyword::spell(FIELDS, name, voice.lang), if value.is_empty() { word(voice, NONE, ()) } else { value })
}

/// What a house rule decides, and how it decides that.
pub(crate) fn rule_in_words(voice: Voice, rule: HouseRule) -> [String; 2] {
    let [name, value] = rule_words(rule, Lang::En);
    let is_number = matches!(rule, HouseRule::MaxRequests(_));
    let value = if is_number { value } else { voice.say(&format!("escave-rule-value.{value}"), &[]) };
    [voice.say(&format!("escave-rule.{name}"), &[]), value]
}
