//! The pages of `rules`, as they stand in this campaign.

use super::*;
use crate::games::escave::voice::rule_words;
use crate::games::escave::words::{PRICES, RULE_VALUES, RULES};

pub(crate) fn rule_page(voice: Voice, topic: Topic) -> Vec<Block> {
    let page =
        |part: &str| say!(voice, &format!("escave-page-{}{part}", topic.0), most = voice.state.house.max_requests());
    let figures = match topic {
        rule_pages::PRICES => prices(voice),
        rule_pages::CARDS => cards(voice),
        rule_pages::FIGHTS => fights(voice),
        rule_pages::HOUSE => house_rules(voice),
        _ => None,
    };
    let how = (!is_for_page() && voice.lang.has(&format!("escave-page-{}.how", topic.0))).then(|| page(".how"));
    let notes =
        page(".notes").lines().chain(how.as_deref()).map(|line| Block::Text(format!("• {line}"))).collect::<Vec<_>>();
    [Block::Heading(page(""))].into_iter().chain(figures).chain(notes).collect()
}

fn prices(voice: Voice) -> Option<Block> {
    let house = &voice.state.house;
    let standard = PRICES.iter().map(|it| {
        let rate = it.value.rate().map(|rate| rate.to_string()).unwrap_or_default();
        vec![it.value.text(voice), house.cycles(it.value).to_string(), rate, it.word(voice.lang).to_owned()]
    });
    let own = house
        .titles
        .values()
        .map(|(title, cycles)| vec![title.clone(), cycles.to_string(), String::new(), String::new()]);
    // A page has no use for the word to type.
    let columns = &["request", "cycles", "rate", "word"][..if is_for_page() { 3 } else { 4 }];
    table(voice, columns, standard.chain(own).map(|row| row[..columns.len()].to_vec()))
}

fn cards(voice: Voice) -> Option<Block> {
    let row = |(id, card): (&CardId, &Card)| {
        let races = |races: &[Race]| if card.dead { label(voice, "dead") } else { commas(voice, races) };
        vec![id.text(voice), races(&card.boon), races(&card.setback), voice.keywords(*id).unwrap_or_default()]
    };
    table(voice, &["card", "boon", "setback", "keywords"], voice.state.cards.iter().map(row))
}

/// The points of each mechos against each other, before luck.
fn fights(voice: Voice) -> Option<Block> {
    let kinds = [
        (Class::Raffa, false),
        (Class::Workhorse, false),
        (Class::Workhorse, true),
        (Class::Mama, false),
        (Class::Mama, true),
    ];
    let name = |(class, armed): (Class, bool)| format!("{}{}", class.typed(voice), if armed { "*" } else { "" });
    let points = |one, other| {
        let (might, weapon) = rules::points_against(one, other);
        might + weapon
    };
    let row = |one| {
        let scores = kinds.map(|other| format!("{}:{}", points(one, other), points(other, one)));
        [name(one)].into_iter().chain(scores).collect()
    };
    let header = [String::new()].into_iter().chain(kinds.map(name)).collect();
    Some(Block::Grid(Grid { header, rows: kinds.map(row).into() }))
}

fn house_rules(voice: Voice) -> Option<Block> {
    if is_for_page() {
        let row =
            |rule: &Keyword<HouseRule>| voice::rule_in_words(voice, voice.state.house.rule_like(rule.value)).into();
        return table(voice, &["meaning", "now"], RULES.iter().map(row));
    }
    let row = |rule: &Keyword<HouseRule>| {
        let now = voice.state.house.rule_like(rule.value);
        let [name, value] = rule_words(now, voice.lang);
        let other =
            RULE_VALUES.iter().filter(|it| it.value.is_like(now) && it.value != now).map(|it| it.word(voice.lang));
        let meaning = voice.say(&format!("escave-rule.{}", rule.word(Lang::En)), &[]);
        vec![name, value, commas(voice, other), meaning]
    };
    table(voice, &["rule", "now", "or", "meaning"], RULES.iter().map(row))
}
