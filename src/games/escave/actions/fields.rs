//! `adjust`, which sets a field of a sheet.

use super::*;

fn names_of(thing: Thing) -> &'static [FieldName] {
    use FieldName::*;
    match thing {
        Thing::Escave(_) => &[World, Race, Counselor, Player, Patron, Beebs, Secrets, Extinct],
        Thing::Request(_) => &[Escave, State, Due, Luck],
        Thing::Vanger(_) => &[Escave, Class, Armed, Alive, World, Keys, Cargo, Hold, Task, Hindered, Recipe],
        Thing::Object(_) => &[Kind, State, Escave, Controller, Carrier, World, Points],
        Thing::World(_) => &[Corridors, Scourge],
        Thing::Card(_) => &[Dead, Larva],
        Thing::Player(_) => &[],
    }
}

const VALUE: &str = "escave-slot-value";

pub(super) fn adjust(it: Inputs, slots: &mut Slots) -> Result<Move> {
    let fit = |thing: Thing| (!matches!(thing, Thing::Player(_))).then_some(thing);
    let is_usual = |thing| !matches!(thing, Thing::Request(id) if !it.state[id].is_live());
    let thing = slots.about(it.thing("escave-slot-thing", fit, is_usual))?;
    slots.read(|words| match words.peek().filter(|word| Keyword::find(DERIVED, word).is_some()) {
        Some(word) => {
            Err(Error::usage(msg!("escave-field-derived", word = word)).hint(msg!("escave-field-derived.hint")))
        }
        None => Ok(()),
    })?;
    let names: Vec<_> = FIELDS.iter().copied().filter(|it| names_of(thing).contains(&it.value)).collect();
    let has = |name: &FieldName| *name != FieldName::Recipe || it.state[VangerId(thing.source())].quest.is_some();
    let name = slots.one(Input::keyword("field", "escave-slot-field", names, it.lang).usually(has))?;
    match (thing, name) {
        (Thing::Request(request), FieldName::State)
            if slots.read(|words| Ok(words.try_keyword(RUNNING)))?.flatten().is_some() =>
        {
            Ok(Move::Reopen { request, when: None })
        }
        _ => Ok(Move::Adjust { thing, field: value(it, slots, thing, name)? }),
    }
}

fn value(it: Inputs, slots: &mut Slots, thing: Thing, name: FieldName) -> Result<Field> {
    let (state, lang, field) = (it.state, it.lang, Keyword::spell(FIELDS, name, Lang::En));
    // Each field's slot has a name of its own, so that a form never carries a value over to another field.
    // It starts with the value that the sheet has.
    macro_rules! one {
        ($input:expr $(, $now:expr)?) => {
            slots.one($input$(.or_default($now))?.named("value").qualified(field))?
        };
    }
    macro_rules! or_none {
        ($input:expr, $now:expr) => {
            one!($input.or(NONE, "escave-none", lang), [$now])
        };
    }
    let yes_no = || {
        Input::keyword("", VALUE, YES_NO, lang)
            .labelled(move |yes| msg!(if yes { "escave-yes" } else { "escave-no" }).say(lang))
    };
    let owner = || {
        it.party().reading(|words| if words.try_keyword(NONE).is_some() { Ok(None) } else { it.party().parse(words) })
    };
    let worlds = |slots: &mut Slots, count, now: &[WorldId]| {
        slots.many(listed(state, || it.any_world()).qualified(field).or_default(now.to_vec()), count)
    };
    // Only the one of these that is of the thing's kind is used.
    let (id, set) = (thing.source(), Count::Set { least: 0 });
    let (escave, vanger, object) = (&state[EscaveId(id)], &state[VangerId(id)], &state[ObjectId(id)]);
    let request = &state[id.request().unwrap_or(RequestId(0))];
    let (world, holder) = match thing {
        Thing::Escave(_) => (Some(escave.world), None),
        Thing::Vanger(_) => (Some(vanger.world), vanger.escave),
        Thing::Object(id) => (state.world_of_object(id), object.location.escave()),
        _ => (None, request.escave),
    };
    Ok(match name {
        FieldName::World => Field::World(one!(it.any_world(), world)),
        FieldName::Race => {
            let typed =
                slots.read(|words| words.try_keyword(NONE).is_none().then(|| read_people(words)).transpose())?;
            Field::Race(people(
                it.race().named("value").qualified(field).or_default(escave.race()),
                Count::Expected,
                typed.flatten(),
                slots,
            )?)
        }
        FieldName::Counselor => {
            let typed =
                slots.read(|words| words.try_keyword(NONE).is_none().then(|| new_name().parse(words)).transpose())?;
            Field::Counselor(
                slots.at_most_one(
                    new_name()
                        .named("value")
                        .qualified(field)
                        .or_default(it.voice().counselor(EscaveId(id)))
                        .typed(typed.flatten()),
                    Count::Expected,
                )?,
            )
        }
        FieldName::Player => Field::Player(or_none!(it.player(|_| true), escave.player)),
        FieldName::Patron => Field::Patron(or_none!(it.any_card(), escave.patron)),
        FieldName::Beebs => Field::Beebs(one!(it.amount(escave.beebs))),
        FieldName::Secrets => Field::Secrets(one!(it.amount(escave.secrets))),
        FieldName::Extinct => Field::Extinct(one!(yes_no(), [escave.extinct])),
        FieldName::Escave => Field::Escave(one!(owner(), [holder])),
        FieldName::State if matches!(thing, Thing::Request(_)) => Field::Ending(one!(it.term("", VALUE, ENDINGS))),
        FieldName::State => Field::Condition(one!(it.term("", VALUE, CONDITIONS), [object.condition()])),
        // The JSON gives a date as a bare number, so here that is a cycle.
        FieldName::Due => Field::Due(one!(
            it.when().reading(|words| {
                let is_bare = words.peek().is_some_and(|word| word.parse::<u32>().is_ok() && !word.starts_with('+'));
                if is_bare { words.number(VALUE).map(When::Cycle) } else { read_when(words) }
            }),
            [request.date().map_or(When::X, When::Cycle)]
        )),
        FieldName::Class => Field::Class(one!(it.class(), [vanger.class])),
        FieldName::Armed => Field::Armed(one!(yes_no(), [vanger.armed])),
        FieldName::Alive => Field::Alive(one!(yes_no(), [vanger.is_alive()])),
        FieldName::Keys => Field::Keys(worlds(slots, set, &vanger.keys)?),
        FieldName::Cargo => Field::Cargo(
            slots.many(listed(state, || cargo(it)).qualified(field).or_default(vanger.cargo.clone()), set)?,
        ),
        FieldName::Hold => Field::Hold(one!(it.amount(vanger.hold))),
        FieldName::Task => Field::Task(or_none!(it.term("", VALUE, STANCES), vanger.stance)),
        FieldName::Hindered => Field::Hindered(one!(yes_no(), [vanger.shaken])),
        FieldName::Recipe => Field::Recipe(worlds(slots, Count::List { least: 0, most: 3 }, vanger.recipe())?),
        FieldName::Kind => Field::Kind(one!(it.term("", "escave-slot-kind", KINDS), [object.kind])),
        FieldName::Controller => Field::Controller(one!(owner(), [object.controller])),
        FieldName::Carrier => Field::Carrier(or_none!(it.present_vanger(), object.location.carrier())),
        FieldName::Corridors => Field::Corridors(worlds(slots, set, &Vec::from_iter(state.neighbours(WorldId(id))))?),
        FieldName::Scourge => Field::Scourge(one!(it.amount(state[WorldId(id)].scourge))),
        FieldName::Points => {
            let points =
                it.amount(0).or(NONE, "escave-none", lang).or_default([Some(Amount::To(object.points.unwrap_or(1)))]);
            Field::Points(one!(points))
        }
        FieldName::Luck => Field::Luck(one!(yes_no(), [request.lucky])),
        FieldName::Dead => Field::Dead(one!(yes_no(), [state[CardId(id)].dead])),
        FieldName::Larva => Field::Larva(match one!(Input::keyword("", VALUE, LARVAE, lang)) {
            LarvaPlace::Roaming => Larva::Roaming,
            LarvaPlace::Carried => Larva::Carried(slots.one(it.present_vanger())?),
            LarvaPlace::Captured => Larva::Held(slots.one(it.living_escave())?),
            LarvaPlace::Delivered => Larva::Delivered,
        }),
    })
}

/// In a line it is `none`, or names with commas or spaces between them.
fn listed<'a, T: Clone + 'a>(state: &'a State, input: impl Fn() -> Input<'a, T>) -> Input<'a, T> {
    let item = input();
    input().named("value").reading_list(move |words| {
        if words.try_keyword(NONE).is_some() {
            return Ok(Vec::new());
        }
        let is_name =
            |name: &str| name.rsplit('/').next().is_some_and(|it| state.names.exactly(&normalize(it)).next().is_some());
        let part = |words: &mut Words| comma_list(words, VALUE, is_name, |words| item.parse(words));
        Ok([vec![part(words)?], words.each(part)?].concat().concat())
    })
}

fn cargo(it: Inputs<'_>) -> Input<'_, Cargo> {
    let fit = |thing| match thing {
        Thing::Card(card) if it.state[card].larva.is_none() => None,
        _ => matches!(thing, Thing::Object(_) | Thing::Card(_)).then_some(thing),
    };
    let cargo = |thing| match thing {
        Some(Thing::Card(card)) => Cargo::Larva(card),
        Some(other) => Cargo::Object(ObjectId(other.source())),
        None => Cargo::Cirt,
    };
    it.thing("escave-slot-object", fit, move |thing| it.is_in_play(thing))
        .or(CIRT, "escave-cirt", it.lang)
        .map(cargo, |cargo| cargo.thing())
}
