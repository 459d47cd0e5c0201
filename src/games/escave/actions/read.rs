//! The parts that moves are made of: names of each kind, dates, and new ids.

use super::lookup::is_vanger;
use super::*;

/// The letter of `c9`, and what a Russian keyboard has for it.
const CYCLE: &[char] = &['c', 'с', 'ц'];

macro_rules! readers {
    ($($reader:ident: $variant:ident($id:ty), $slot:literal;)*) => {$(
        /// Reads the name of any thing of this kind. Tab suggests only those for which `offered` is true.
        pub(super) fn $reader(state: &State, words: &mut Words, offered: impl Fn($id) -> bool) -> Result<$id> {
            find(state, words, $slot, &|thing| if let Thing::$variant(id) = thing { Some(id) } else { None }, &offered)
        }
    )*};
}
readers! {
    escave_where: Escave(EscaveId), "escave-slot-escave";
    world_where: World(WorldId), "escave-slot-world";
    card_where: Card(CardId), "escave-slot-card";
    vanger_where: Vanger(VangerId), "escave-slot-vanger";
    object_where: Object(ObjectId), "escave-slot-object";
    player_where: Player(PlayerId), "slot-player";
}

pub(super) fn escave(state: &State, words: &mut Words) -> Result<EscaveId> {
    escave_where(state, words, |id| !state[id].extinct)
}

/// An escave, or `host`.
pub(super) fn party(state: &State, words: &mut Words) -> Result<Option<EscaveId>> {
    if words.try_keyword(HOST).is_some() { Ok(None) } else { escave(state, words).map(Some) }
}

pub(super) fn world(state: &State, words: &mut Words) -> Result<WorldId> {
    world_where(state, words, |_| true)
}

pub(super) fn card(state: &State, words: &mut Words) -> Result<CardId> {
    card_where(state, words, |_| true)
}

pub(super) fn vanger(state: &State, words: &mut Words) -> Result<VangerId> {
    vanger_where(state, words, |id| state[id].whereabouts().is_some())
}

pub(super) fn request_where(state: &State, words: &mut Words, offered: impl Fn(&Request) -> bool) -> Result<RequestId> {
    find(state, words, "escave-slot-request", &|thing| request_for(state, thing), &|id| offered(&state[id]))
}

pub(super) fn dated_request(state: &State, words: &mut Words) -> Result<RequestId> {
    request_where(state, words, |it| it.date().is_some())
}

/// Reads a list such as `A,B,C`. A name that has a comma of its own stays whole.
pub(super) fn comma_list<T>(
    words: &mut Words,
    slot: &'static str,
    is_name: impl Fn(&str) -> bool,
    mut read: impl FnMut(&mut Words) -> Result<T>,
) -> Result<Vec<T>> {
    if !words.peek().is_some_and(|word| word.contains(',')) {
        return read(words).map(|only| vec![only]);
    }
    let word = words.word(slot)?;
    let mut rest: &[&str] = &word.split(',').collect::<Vec<_>>();
    let mut names = Vec::new();
    while !rest.is_empty() {
        // No name is longer than 200 characters, and no host types a longer list of names with commas of their own.
        let sizes = rest.iter().scan(0, |size, part| {
            *size += part.chars().count() + 1;
            Some(*size)
        });
        let most = if names.len() < 50 { sizes.take_while(|size| *size <= 201).count() } else { 1 };
        let length = (2..=most).rev().find(|length| is_name(&rest[..*length].join(","))).unwrap_or(1);
        names.push(Token::text(&rest[..length].join(",")));
        rest = &rest[length..];
    }
    words.over(names).each(read)
}

pub(super) fn vangers(state: &State, words: &mut Words) -> Result<Vec<VangerId>> {
    comma_list(words, "escave-slot-vanger", |name| is_vanger(state, name), |words| vanger(state, words))
}

pub(super) fn beebs(words: &mut Words) -> Result<u32> {
    words.number("escave-slot-beebs")
}

/// A count, or a change of one: `3`, `+1`, `-2`.
pub(super) fn amount(words: &mut Words) -> Result<Amount> {
    match words.peek().map(Words::signed).transpose()?.flatten() {
        Some(change) => words.word("slot-number").map(|_| Amount::By(change)),
        None => words.number("slot-number").map(Amount::To),
    }
}

/// A listed race, or the name of an invented one, which is of the Others.
pub(super) fn people(words: &mut Words) -> Result<People> {
    if let Some(race) = words.try_keyword(RACES) {
        return Ok(People { race, name: None });
    }
    let name = words.new_name("escave-slot-race")?;
    // A shorter prefix is as likely to be a new race's whole name.
    let begins = |it: &&Keyword<Race>| it.en.iter().chain(it.ru).any(|word| word.starts_with(&normalize(&name)));
    Ok(match RACES.iter().find(begins).filter(|_| name.chars().count() >= 4) {
        Some(listed) => People { race: listed.value, name: None },
        None => People { race: Race::Others, name: Some(name) },
    })
}

/// Reads a date in any form. A bare number is refused, because it could mean "in 3 cycles" or "in cycle 3".
fn any_date(words: &mut Words, slot: &'static str, forms: fn(u32) -> String) -> Result<Shift> {
    let word = words.word(slot)?;
    if let Some(number) = Words::amount(&word)? {
        let cause = msg!("escave-date-bare", number = number);
        return Err(Error::usage(cause).hint(msg!("escave-date-bare.hint", forms = forms(number), number = number)));
    }
    match (Words::signed(&word)?, Words::lettered(&word, CYCLE)?) {
        (Some(cycles), _) => Ok(Shift::By(cycles)),
        (_, Some(cycle)) => Ok(Shift::Cycle(cycle)),
        _ if matches!(normalize(&word).as_str(), "x" | "х" | "икс") => Ok(Shift::X),
        _ => Err(not_a_date(slot)),
    }
}

pub(super) fn not_a_date(slot: &'static str) -> Error {
    Error::usage(msg!("escave-date-unknown", what = msg!(slot))).hint(msg!("escave-date-unknown.hint"))
}

pub(crate) fn when(words: &mut Words) -> Result<When> {
    const SLOT: &str = "escave-slot-when";
    words.offer(|| ["+1", "+2", "+3", "+5", "+7", "x"].map(str::to_owned));
    match any_date(words, SLOT, |number| format!("+{number}"))? {
        Shift::By(cycles) => u32::try_from(cycles).map(When::In).map_err(|_| not_a_date(SLOT)),
        Shift::Cycle(cycle) => Ok(When::Cycle(cycle)),
        Shift::X => Ok(When::X),
    }
}

pub(super) fn shift(words: &mut Words, slot: &'static str, usual: &[&str]) -> Result<Shift> {
    words.offer(|| usual.iter().map(|it| (*it).to_owned()));
    match any_date(words, slot, |number| format!("-{number} / +{number}"))? {
        Shift::By(0) => Err(not_a_date(slot)),
        shift => Ok(shift),
    }
}

// A new id is the one given with `--id`, or else that of the move which this one replaces, or else the next free one.

fn bad_id(example: &str) -> Error {
    Error::usage(msg!("escave-id-unknown", example = example)).hint(msg!("escave-id-unknown.hint"))
}

fn inherited(scene: &Scene) -> impl Iterator<Item = Thing> {
    scene.replaced.map(Move::minted).into_iter().flatten()
}

pub(super) fn new_request(scene: &Scene, words: &mut Words) -> Result<RequestId> {
    let read = |words: &mut Words| request_id(&normalize(&words.word("escave-slot-id")?)).ok_or_else(|| bad_id("r7"));
    let given = words.flag(ID, |words| read(words).and_then(|id| if id.0 > 0 { Ok(id) } else { Err(bad_id("r7")) }))?;
    let next = RequestId(scene.latest.last_request.max(scene.state.last_request).saturating_add(1));
    Ok(given.or_else(|| inherited(scene).find_map(|thing| thing.source().request())).unwrap_or(next))
}

pub(super) fn serial(words: &mut Words) -> Result<u32> {
    numbered(&normalize(&words.word("escave-slot-id")?), &['n', 'н']).filter(|it| *it > 0).ok_or_else(|| bad_id("n7"))
}

/// A player's id comes from their name. If a renamed player still has that id, another is derived from it.
pub(super) fn new_player(scene: &Scene, name: &str) -> PlayerId {
    let mut id = PlayerId::of(name);
    while scene.state.has(id.into()) || scene.latest.has(id.into()) {
        id = PlayerId::of(&format!("{name} {}", id.0));
    }
    id
}

/// A new id of the form `n12`. It is never inherited from a player.
pub(super) fn mint(scene: &Scene, given: Option<u32>) -> IdSource {
    let next = scene.latest.last_serial.max(scene.state.last_serial).saturating_add(1);
    IdSource::Minted(given.or_else(|| inherited(scene).find_map(Thing::serial)).unwrap_or(next))
}

pub(super) fn new_source(scene: &Scene, words: &mut Words) -> Result<IdSource> {
    Ok(mint(scene, words.flag(ID, serial)?))
}
