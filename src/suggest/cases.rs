//! Puts a title into the nominative, by its endings and the word before it.

use std::ops::Range;

use super::evidence::Evidence;
use super::text::Gap;
use super::titles::ends_in;
use crate::words::normalize;
use crate::words::speech::nominative;

/// Genitives whose ending does not show that they are neuter.
const NEUTERS: [&str; 8] = ["дела", "масла", "стекла", "железа", "зеркала", "гнезда", "окна", "колеса"];

/// A man's name has an ending in the accusative that many a name has in the nominative, so these are known by heart.
const MEN: &str = "Александр Алексей Анатолий Андрей Антон Аркадий Арсений Артём Артур Богдан Борис Вадим Валентин \
    Валерий Василий Виктор Виталий Влад Владимир Владислав Вячеслав Геннадий Георгий Герман Глеб Григорий Давид Даниил \
    Денис Дмитрий Евгений Егор Захар Иван Игорь Кирилл Константин Леонид Макар Макс Максим Марат Марк Матвей Мирон \
    Михаил Николай Олег Пётр Родион Роман Руслан Семён Сергей Станислав Стас Степан Тарас Тимофей Тимур Фёдор Филипп \
    Эдуард Юрий Яков Ярослав";

/// The name that «Ерша» or «Олега» would be the accusative of, and whether that is a common man's name.
pub(super) fn as_masculine(typed: &str) -> Option<(String, bool)> {
    let changes = "Павла:Павел Льва:Лев ея:ей ая:ай ия:ий ря:рь ля:ль а:";
    let name = Some(with_endings(&[typed], 0, |_| changes)).filter(|name| name != typed)?;
    let known = MEN.split_whitespace().chain(["Павел", "Лев"]).find(|it| normalize(it) == normalize(&name));
    Some(known.map_or((name, false), |it| (it.to_owned(), true)))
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
            "ков:ки ов:ы цев:цы ьев:ьи ей:и ок:ки ек:ки к:ки г:ги х:хи ж:жи ш:ши ч:чи ь:и б:бы в:вы д:ды з:зы л:лы м:мы н:ны п:пы р:ры с:сы т:ты ф:фы ц:цы"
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
        false => "ием:ие щем:ще еем:ей ом: ём:ь ем:ь ой:а цей:ца шей:ша ей:я ёй:я ью:ь",
    };
    with_endings(words, adjectives, changes)
}

/// The dictionary form of «зарядную станцию», «яму» or «крысу-шпиона».
fn from_accusative(title: &str) -> String {
    let changed = |words: &str| {
        let (first, rest) = words.split_at(words.find(' ').unwrap_or(words.len()));
        let is_short_noun = |stem: &&str| stem.chars().count() == 2 && stem.ends_with(|it| !"аеиоуыэюя".contains(it));
        let short = || Some(format!("{}а{rest}", first.strip_suffix('у').filter(is_short_noun)?));
        nominative(words).or_else(short)
    };
    // Each half of a noun has its own ending, and a creature's is that of the genitive.
    match title.split_once('-').filter(|(one, _)| one.ends_with(['у', 'ю']) || !title.contains(' ')) {
        Some((one, other)) => {
            let creature = other.strip_suffix('а').filter(|_| one.ends_with(['у', 'ю']));
            let other = changed(other).unwrap_or(creature.unwrap_or(other).to_owned());
            format!("{}-{other}", changed(one).unwrap_or(one.to_owned()))
        }
        // An adjective may follow its noun: «вышку дозорную».
        None => match (changed(title), title.split_once(' ')) {
            (Some(_), Some((noun, last))) if !last.contains(' ') && last.ends_with("ую") => {
                [noun, last].map(|word| changed(word).unwrap_or(word.to_owned())).join(" ")
            }
            (whole, _) => whole.unwrap_or(title.to_owned()),
        },
    }
}

/// Changes the adjectives, and the noun after them, by the first `FROM:TO` that fits each.
fn with_endings(words: &[&str], adjectives: usize, changes: impl Fn(usize) -> &'static str) -> String {
    let changed = |(place, word): (usize, &&str)| {
        let mut changes = changes(place).split(' ').filter(|_| place <= adjectives).filter_map(|it| it.split_once(':'));
        changes.find_map(|(from, to)| Some(format!("{}{to}", word.strip_suffix(from)?))).unwrap_or((*word).to_owned())
    };
    words.iter().enumerate().map(changed).collect::<Vec<_>>().join(" ")
}

pub(super) fn in_nominative(evidence: &Evidence<'_>, places: Range<usize>, is_name: bool) -> String {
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
                || is("title.of", start.wrapping_sub(1)) && ends_in(typed[0], "ки ния")
                || typed.len() == 2 && ends_in(typed[0], "ой ей") && ends_in(typed[1], "и ы"))
            && nominative(&typed.join(" ")).is_none() =>
        {
            from_genitive(&typed)
        }
        _ if is("title.instrumental", start.wrapping_sub(1)) && words[start].gap == Gap::Space => {
            from_instrumental(&typed)
        }
        // «С раффой Кляксой». A short name may end so by itself, as Прибой does.
        title
            if is_name
                && is("title.kind", start.wrapping_sub(1))
                && ends_in(&words[start - 1].plain, "ой")
                && title.chars().count() > 6
                && ends_in(&title, "ой") =>
        {
            from_instrumental(&typed)
        }
        // A creature's accusative is its genitive: «выращивает теневого червя».
        _ if typed.len() > 1 && ends_in(&words[start].plain, "ого его") && ends_in(&words[start + 1].plain, "а я") => {
            from_genitive(&typed)
        }
        _ if typed.len() > 1 && ends_in(&words[start].plain, "ых их ихся") && !ends_in(typed[1], "а е и о у ы ю я") => {
            from_genitive(&typed)
        }
        // Hardly any name ends so in the nominative: «заказываю раффу Головастика».
        title if is_name && ends_in(&title, "стика чика щика ыша") => {
            title.trim_end_matches('а').to_owned()
        }
        title => from_accusative(&title),
    }
}
