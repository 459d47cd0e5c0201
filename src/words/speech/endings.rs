//! Whether a typed word is a form of a known one.
//!
//! A stemmer cuts both words and compares what is left, so it takes «Вера» for «Верен» and misses «Улей → Улья». Here
//! the known word is in its dictionary form, which says what its stems and endings can be. All words are normalized.

const CONSONANT: &str = "а у ом ем е ы и ов ев ей ам ами ах ым";
const SOFT: &str = "я ю ем е и ью ей ев ям ями ях";
const ADJECTIVE: &str = "ого его ому ему ым им ом ем ые ие ых их ыми ими ый ий ое ее ая ую ой";

/// The ending of a dictionary form, and what may stand in its place. Every row that fits is tried.
const DECLENSIONS: &[(&str, &str)] = &[
    ("ый", ADJECTIVE),
    ("ий", ADJECTIVE),
    ("ой", ADJECTIVE),
    ("ое", ADJECTIVE),
    ("ее", ADJECTIVE),
    ("ые", ADJECTIVE),
    ("ие", ADJECTIVE),
    ("ая", "ой ей ую"),
    ("яя", "ей юю"),
    ("ей", "ья ью ьем ье ьи ьев ьего ьему ьим"),
    ("й", "я ю ем е и ев ям ями ях"),
    ("ь", SOFT),
    ("а", "ы и е у ой ей ою ам ами ах"),
    ("я", "и е ю ей ею ям ями ях"),
    ("о", "а у ом е"),
    ("е", "а я у ю ем и"),
    ("ы", "- ам ами ах ов"),
    ("и", "- ам ям ами ями ах ях ов ев ей"),
];

/// The endings by which a host orders something done: «вооружить», «вооружи», «вооружаем».
const ORDERS: &str = "ть ти ить ать ять еть овать и й ай яй уй ь ите йте айте яйте уйте ьте им ем аем яем уем аю яю ую";
/// The endings by which somebody is said to do it. The passive ones are left out, since they swap who does what.
const DEEDS: &str = "ет ит ает яет ует ут ют ят ат ают яют уют л ла ли ил ила или ал ала али ял яла яли овал овала \
    ся юсь аюсь ться иться аться яться ется ится ается яется утся ются ятся ился илась ались ался алась s es d ed ing";

fn ends_in(typed: &str, stem: &str, endings: &str) -> bool {
    let is_listed = |rest: &str| endings.split(' ').any(|ending| ending == rest || ending == "-" && rest.is_empty());
    !stem.is_empty() && typed.strip_prefix(stem).is_some_and(is_listed)
}

/// The stems that are left when the last vowel drops out, as in «Палец → Пальца» and «Боец → Бойца».
fn without_last_vowel(stem: &str) -> Vec<String> {
    let mut letters = stem.chars();
    let (Some(last), Some('е' | 'о')) = (letters.next_back(), letters.next_back()) else { return Vec::new() };
    ["", "ь", "й"].map(|mark| format!("{}{mark}{last}", letters.as_str())).into()
}

/// Whether `typed` is `noun` in any case, or its English possessive or plural. Adjectives count as nouns.
pub(crate) fn is_case_of(typed: &str, noun: &str) -> bool {
    if typed == noun {
        return true;
    }
    if typed.chars().next() != noun.chars().next() || noun.chars().nth(1).is_none() {
        return false;
    }
    if noun.is_ascii() {
        return typed.strip_suffix('s') == Some(noun);
    }
    let fits = |stem: &str, endings: &str| {
        ends_in(typed, stem, endings) || without_last_vowel(stem).iter().any(|stem| ends_in(typed, stem, endings))
    };
    if !noun.ends_with(|last| "аеиоуыэюяйь".contains(last)) {
        return fits(noun, CONSONANT);
    }
    DECLENSIONS.iter().any(|(ending, endings)| match noun.strip_suffix(ending) {
        Some(stem) if *ending == "ь" => fits(stem, endings),
        Some(stem) => ends_in(typed, stem, endings),
        None => false,
    })
}

/// Whether `typed` is what a phrasebook's entry stands for: see [`Phrasebook::meanings`](super::Phrasebook::meanings).
pub(super) fn is_form_of(typed: &str, entry: &str) -> bool {
    if let Some(stem) = entry.strip_suffix('*') {
        stem.is_ascii() && typed == stem || ends_in(typed, stem, ORDERS) || ends_in(typed, stem, DEEDS)
    } else if let Some(stem) = entry.strip_suffix('!') {
        ends_in(typed, stem, ORDERS)
    } else if let Some(word) = entry.strip_suffix('.') {
        typed == word
    } else {
        is_case_of(typed, entry)
    }
}

/// The dictionary form of a title that looks as if it were in the accusative: «Зарядную станцию».
pub(crate) fn nominative(title: &str) -> Option<String> {
    let mut words: Vec<String> = title.split(' ').map(str::to_owned).collect();
    // A short word is a noun only after an adjective, as in «компостную яму».
    for (_, word) in words.iter_mut().enumerate().take_while(|(place, word)| word.chars().count() + place.min(&1) > 3) {
        let changes = [("ую", "ая"), ("юю", "яя"), ("у", "а"), ("ю", "я")];
        let Some((stem, ending)) = changes.iter().find_map(|(from, to)| Some((word.strip_suffix(from)?, *to))) else {
            break;
        };
        *word = format!("{stem}{ending}");
        // The noun is the last word that agrees. «Паучью» is an adjective, short as its ending is.
        if ending.chars().count() == 1 && !word.ends_with("ья") {
            break;
        }
    }
    Some(words.join(" ")).filter(|changed| changed != title)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_declension_is_known() {
        let forms = "блоха блоху блохе блохой, улей улья улью ульем, палец пальца, обурец обурцу, боец бойцом, лев льва, \
            шепоток шепотка, камень камню, липкий липкого липкому, ржавая ржавую ржавой, опреснение опреснению, \
            лампассы лампасс лампассам, соты сот, аня ане аню аней, андрей андрея, мария марии, эхо эху, мышь мышью, \
            гнездо гнезда, старший старшего, вечный вечному, flea fleas";
        for family in forms.split(", ") {
            let (noun, cases) = family.split_once(' ').unwrap();
            assert!(cases.split(' ').all(|typed| is_case_of(typed, noun)), "{family}");
        }
    }

    #[test]
    fn another_word_is_no_form() {
        for (typed, noun) in [("верен", "вера"), ("китай", "кит"), ("садок", "сад"), ("крот", "кроть"), ("на", "н")]
        {
            assert!(!is_case_of(typed, noun), "{typed}");
        }
        assert!(is_form_of("атакует", "атак*") && !is_form_of("атакован", "атак*") && !is_form_of("выдает", "выда!"));
    }

    #[test]
    fn a_title_in_the_accusative_has_a_dictionary_form() {
        assert_eq!(nominative("Зарядную станцию у реки").as_deref(), Some("Зарядная станция у реки"));
        assert_eq!(nominative("Дорога к дому"), None);
    }
}
