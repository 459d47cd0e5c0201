//! Cuts a new name or title out of the words that an action has left over.

use std::ops::Range;

use super::evidence::Evidence;
use super::text::{Gap, Word};
use crate::lang::capitalized;
use crate::words::speech::nominative;

const LONGEST: usize = 4;
const VERB_ENDINGS: &str = "ает яет еет ует ирует ают яют уют аем яем уем ать ять ить еть уть ться тся лся лась лись лось ала ила али или ало ило шли шла шел";
const ADJECTIVE_ENDINGS: &str = "ый ий ой ая яя ое ее ые ие ую юю ого его ых их ей";
/// Genitives whose ending does not show that they are neuter.
const NEUTERS: [&str; 8] = ["дела", "масла", "стекла", "железа", "зеркала", "гнезда", "окна", "колеса"];

fn ends_in(word: &str, endings: &str) -> bool {
    endings.split(' ').any(|ending| word.strip_suffix(ending).is_some_and(|stem| stem.chars().count() > 2))
}

/// The dictionary form of «плавучего дока» or «зарядной станции».
fn from_genitive(words: &[&str]) -> String {
    let adjectives =
        words[..words.len() - 1].iter().take_while(|word| ends_in(word, "ого его ой ей ых их ихся")).count();
    let is_plural = adjectives > 0 && ends_in(words[0], "ых их ихся");
    let is_neuter = ends_in(words[adjectives], "ния тия ства лива жия") || NEUTERS.contains(&words[adjectives]);
    let changes = |place: usize| match (place < adjectives, is_neuter) {
        (true, true) => "ого:ое его:ее",
        (true, false) => {
            "торого:торой евого:евой яного:яной кого:кий гого:гий хого:хой ого:ый его:ий ой:ая чей:чая щей:щая ей:яя ых:ые их:ие ихся:иеся"
        }
        (false, true) => "ия:ие а:о",
        (false, false) if is_plural => {
            "ков:ки ов:ы цев:цы ьев:ьи ей:и ок:ки ек:ки к:ки г:ги х:хи ж:жи ш:ши ч:чи ь:и :ы"
        }
        (false, false) => {
            "ии:ия кани:кань тали:таль оли:оль ки:ка ги:га хи:ха чи:ча ши:ша жи:жа ни:ня ы:а сти:сть зи:зь фи:фь ля:ль ря:рь вя:вь ня:нь ея:ей а:"
        }
    };
    with_endings(words, adjectives, changes)
}

/// The dictionary form of «гигантским червём».
fn from_instrumental(words: &[&str]) -> String {
    let adjectives = words[..words.len() - 1].iter().take_while(|word| ends_in(word, "ым им ой ей")).count();
    let changes = |place: usize| match place < adjectives {
        true => "ым:ый им:ий ой:ая чей:чая щей:щая ей:яя",
        false => "щем:ще еем:ей ом: ём:ь ем:ь ой:а цей:ца шей:ша ей:я ёй:я ью:ь",
    };
    with_endings(words, adjectives, changes)
}

/// Changes the adjectives, and the noun after them, by the first `FROM:TO` that fits each.
fn with_endings(words: &[&str], adjectives: usize, changes: impl Fn(usize) -> &'static str) -> String {
    let changed = |(place, word): (usize, &&str)| {
        let mut changes = changes(place).split(' ').filter(|_| place <= adjectives).filter_map(|it| it.split_once(':'));
        changes.find_map(|(from, to)| Some(format!("{}{to}", word.strip_suffix(from)?))).unwrap_or((*word).to_owned())
    };
    words.iter().enumerate().map(changed).collect::<Vec<_>>().join(" ")
}

pub(super) fn follows_adjective(evidence: &Evidence<'_>, place: usize) -> bool {
    let (words, before) = (&evidence.text.words, place.wrapping_sub(1));
    let is_adjective = words.get(before).is_some_and(|it| ends_in(&it.plain, ADJECTIVE_ENDINGS));
    is_adjective && words[place].gap == Gap::Space && !evidence.is_at("title.never", before)
}

/// The last word has no ending that a verb or an adjective has.
pub(super) fn ends_with_noun(words: &[Word<'_>]) -> bool {
    words.last().is_some_and(|it| {
        [ADJECTIVE_ENDINGS, VERB_ENDINGS, "ит ет ят ут ют им ем о ше же че ей"]
            .iter()
            .all(|endings| !ends_in(&it.plain, endings))
    })
}

pub(super) struct Title {
    pub places: Range<usize>,
    pub title: String,
    /// How sure the cut is.
    pub sure: f32,
    /// The same with or without the words that may only say what it is for: «яд для колодцев».
    pub other: Option<String>,
}

/// `is_used` says which words the action accounts for already, and `cue` is the key of the words that come before this
/// slot's value. A name is one word, unless capitals say otherwise.
pub(super) fn cut(evidence: &Evidence<'_>, is_used: &dyn Fn(usize) -> bool, cue: &str, is_name: bool) -> Option<Title> {
    let words = &evidence.text.words;
    let is = |key: &str, place: usize| evidence.is_at(key, place);
    // A new player is the subject of their sentence.
    let is_subject = cue == "slot.player";
    let is_noun_by_lead = |place: usize| {
        let before = place.wrapping_sub(1);
        words[place].plain.ends_with('о') && (follows_adjective(evidence, place) || is("title.kind", before))
    };
    let is_free = |place: usize| {
        // An adjective needs its noun, whatever else that hints at: «холодная сварка».
        let ends_title = || {
            let is_plain = |place: usize| !evidence.is_named(place) && !words[place].is_proper();
            follows_adjective(evidence, place)
                && !is_used(place - 1)
                && is_plain(place)
                && !ends_in(&words[place].plain, "ит ет ят ут ют им ем")
        };
        let Some(word) = words.get(place).filter(|_| !is_used(place) || ends_title()) else { return false };
        // «Подземный ход» counts no time.
        let is_unit = is("unit.chapter", place) && (!ends_title() || is("date.next", place));
        let is_dull =
            word.is_small || is_unit || ["title.never", "title.cue", "unit.amount"].iter().any(|key| is(key, place));
        let is_number = evidence.numbers.iter().any(|it| it.places.contains(&place));
        word.is_quoted
            || is("title.verb", place)
            || word.is_proper() && !is_number && (!is_dull || word.plain.chars().count() > 2)
            // «Зеркало» only looks like a verb, as the adjective or the kind before it shows.
            || !is_dull && !is_number && (!ends_in(&word.plain, VERB_ENDINGS) || word.is_past() && is_noun_by_lead(place))
    };
    let end_of = |start: usize| {
        let goes_on = |place: &usize| {
            let (last, word): (&Word<'_>, _) = (&words[place - 1], &words[*place]);
            let is_link = is("title.link", *place) && is_free(place + 1) && words[place + 1].gap == Gap::Space;
            let belongs =
                !is_name || word.is_proper() || ends_in(&last.plain, ADJECTIVE_ENDINGS) && !word.plain.is_ascii();
            // In «Око Глоркса», the name says whose it is.
            let is_owner = last.is_proper() && !is_name && ends_in(&word.plain, "а я ы и");
            let is_other_name =
                word.is_proper() && evidence.is_named(*place) && !is_owner && !ends_in(&last.plain, ADJECTIVE_ENDINGS)
                    || word.plain.is_ascii() && words[start].is_proper() && !word.is_proper() && !is_link;
            word.is_quoted && last.is_quoted
                || word.gap == Gap::Space
                    && (is_free(*place) || is_link)
                    && belongs
                    && !is_other_name
                    && place - start < LONGEST
        };
        let end = start + 1 + (start + 1..words.len()).take_while(goes_on).count();
        // «Подкоп под Подиш» keeps its target.
        let has_target = !is_name
            && is("title.target", end)
            && words.get(end + 1).is_some_and(|it| it.gap == Gap::Space && words[end].gap == Gap::Space)
            && evidence.is_named(end + 1)
            && !is_used(end + 1);
        if has_target { end + 2 } else { end - usize::from(end > start + 1 && is("title.link", end - 1)) }
    };
    let sureness = |start: usize| {
        let (word, before) = (&words[start], start.wrapping_sub(1));
        let lead = (0..start).rev().take(3).find(|it| !words[*it].is_small && !is("title.never", *it) || is_used(*it));
        let is_cued = (1..=2).any(|back| {
            [cue, "title.cue"].iter().any(|key| is(key, start.wrapping_sub(back))) && (back == 1 || !is_free(before))
        });
        // «Имя ей будет Квашня».
        let last_said = (0..start).rev().take(3).find(|it| !is("title.never", *it));
        let is_cued = is_cued || word.is_proper() && last_said.is_some_and(|it| is("title.cue", it));
        // «Новую постройку, сушильню».
        let is_cued = is_cued
            || word.gap == Gap::Comma
                && is("title.kind", before)
                && ends_with_noun(&words[..end_of(start)])
                && is("title.new", before.wrapping_sub(1));
        // In a post, «назовём Молния» is about the clause just before it, and about no other.
        let since = words[..start].iter().rposition(Word::is_own).map(|last| last + 1..start);
        let is_padding = |it: usize| words[it].is_small || is("title.never", it) || is("title.cue", it) || is(cue, it);
        let is_cued = is_cued && (word.is_own() || since.is_some_and(|mut between| between.all(is_padding)));
        let follows_place =
            is("title.in", before.wrapping_sub(1)) && words[before].is_proper() && is_free(before) && !word.is_proper();
        // «Радиорубку строит Аня».
        let is_first_object = start == 0
            && !is_name
            && nominative(word.typed).is_some()
            && !evidence.is_hint(start)
            && is_used(end_of(start).min(words.len() - 1));
        // «Театр Теней строит Аня».
        let starts_with_two_capitals = word.gap == Gap::Sentence
            && word.typed.starts_with(char::is_uppercase)
            && !evidence.is_hint(start)
            && end_of(start) > start + 1
            && words[start + 1].is_proper();
        let signs = [
            (word.is_quoted && word.gap != Gap::Space, 3.0),
            (is_cued || is("title.verb", start), 3.0),
            // «Ищет в Топях старый мехос» says where, and not what.
            (!is_name && word.is_proper() && word.gap == Gap::Space && is("title.in", before), -3.5),
            (follows_place, 1.2),
            (word.is_proper() && !(is_free(before) && words[before].is_proper() && word.gap == Gap::Space), 2.0),
            (word.gap <= Gap::Lead && lead.is_some_and(is_used), 1.2),
            (word.gap <= Gap::Lead && is("title.kind", before), 1.0),
            (is_subject && (0..start).all(|it| is("title.never", it)), 4.0),
            (is_first_object, 2.0),
            (starts_with_two_capitals, 2.5),
            (is("title.unlikely", start), -3.0),
            (word.gap == Gap::Lead, 0.6),
            // In «строю ловушку для Шептуна», the title has come already.
            (word.gap == Gap::Space && is("title.place", before) && is_free(before.wrapping_sub(1)), -1.5),
            (is_free(before) && word.gap == Gap::Space && !follows_place, -0.5),
            (evidence.is_named(start) && !word.is_quoted, -2.6),
            (evidence.is_named(start) && !word.is_quoted && before < start && words[before].is_small, -1.5),
            (!word.is_own() && !is_cued, -2.5),
            (word.is_earlier(), -3.0),
            (ends_in(&word.plain, "ит ет ят ут ют ал ил ел ем им ing ed") && !word.is_proper(), -0.9),
            (
                words.get(before).is_some_and(|it| is("title.place", before) && it.plain != "the") && !word.is_proper(),
                -0.8,
            ),
        ];
        signs.iter().filter(|(is_there, _)| *is_there).map(|(_, worth)| worth).sum::<f32>()
    };
    let mut starts: Vec<_> =
        (0..words.len()).filter(|place| is_free(*place)).map(|start| (start, sureness(start))).collect();
    // However well a title stands out in the words before a clause, the clause's own comes first.
    let own = starts.iter().find(|(start, sure)| words[*start].is_own() && *sure >= 1.0).map_or(0, |it| it.0);
    starts.retain(|(start, _)| *start >= own || words[*start].is_own());
    let (start, sure) =
        starts.into_iter().reduce(|best, it| if it.1 > best.1 { it } else { best }).filter(|(_, sure)| *sure > -1.0)?;
    let end = end_of(start);
    let has_tail = !is_name
        && !words[start].is_quoted
        && is("title.tail", end)
        && (end..=end + 1).all(|it| words.get(it).is_some_and(|word| word.gap == Gap::Space))
        && is_free(end + 1);
    let title = |end: usize| capitalized(&in_nominative(evidence, start..end, is_name));
    // A capital shows that the writer has thought of the words as a title, and one word alone is seldom all of it.
    let ends_clause = |far: usize| words.get(far).is_none_or(|it| it.gap != Gap::Space);
    let (end, other) = match has_tail.then(|| end_of(end + 1)) {
        Some(far) if words[start].is_proper() || end == start + 1 && ends_clause(far) => (far, Some(end)),
        far => (end, far),
    };
    Some(Title { places: start..end, title: title(end), sure, other: other.map(title) })
}

fn in_nominative(evidence: &Evidence<'_>, places: Range<usize>, is_name: bool) -> String {
    let (words, start, is) = (&evidence.text.words, places.start, |key: &str, place: usize| evidence.is_at(key, place));
    let typed: Vec<&str> = words[places.clone()].iter().map(|word| word.typed).collect();
    match typed.join(" ") {
        // No title starts with an adjective in the accusative, though it stand in quotes.
        title if words[start].is_quoted && typed.len() > 1 && ends_in(&words[start].plain, "ую юю") => {
            nominative(&title).unwrap_or(title)
        }
        title if is("title.verb", start) => title,
        title if words[start].is_quoted || is("title.cue", start.wrapping_sub(1)) && is_name => title,
        _ if is("title.genitive", start.wrapping_sub(1))
            && words[start].gap == Gap::Space
            && nominative(&typed.join(" ")).is_none()
            && !words[start].is_proper() | ends_in(&words[start].plain, "ого его") =>
        {
            from_genitive(&typed)
        }
        _ if is("title.kind", start.wrapping_sub(1))
            && words[start].gap == Gap::Space
            && !words[start].is_proper()
            && (ends_in(&words[places.end - 1].plain, "ии ения ания")
                || typed.len() == 2 && ends_in(typed[0], "ой ей") && ends_in(typed[1], "и ы"))
            && nominative(&typed.join(" ")).is_none() =>
        {
            from_genitive(&typed)
        }
        _ if is("title.instrumental", start.wrapping_sub(1)) && words[start].gap == Gap::Space => {
            from_instrumental(&typed)
        }
        // A creature's accusative is its genitive: «выращивает теневого червя».
        _ if typed.len() > 1 && ends_in(&words[start].plain, "ого его") && ends_in(&words[start + 1].plain, "а я") => {
            from_genitive(&typed)
        }
        _ if typed.len() > 1 && ends_in(&words[start].plain, "ых их ихся") => from_genitive(&typed),
        // Hardly any name ends so in the nominative: «заказываю раффу Головастика».
        title if is_name && ends_in(&title, "стика чика щика ыша") => {
            title.trim_end_matches('а').to_owned()
        }
        // In «нору-питомник» each half has its own ending.
        title if typed.len() == 1 => {
            title.split('-').map(|half| nominative(half).unwrap_or(half.to_owned())).collect::<Vec<_>>().join("-")
        }
        title => nominative(&title).unwrap_or(title),
    }
}
