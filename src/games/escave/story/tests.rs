use super::*;
use crate::chronicle::tests::recorder::{EDITION, OPENING, Recorder};

/// The sentences of the chapters from `from` on, in Russian and in English.
fn told(script: &str, from: u32) -> String {
    let game = Recorder::<EscaveGame>::new(None, &format!("{OPENING}\n{script}"));
    format!("{}\n{}", game.told(Lang::Ru, from), game.told(Lang::En, from))
}

#[test]
fn a_cause_and_its_result_are_one_sentence() {
    let expected = "Жирогон подстёгивает Подиш: эскейв открывает коридор между Фостралом и Глорксом — на три цикла раньше срока.\n\
        Plump-up spurs Podish on: the escave opens the corridor between Fostral and Glorx, three cycles early.";
    assert_eq!(told("draw Spring\nask Podish corridor Glorx\ndraw Spring\ndraw Plump-up\neffect r1 -3", 3), expected);
}

#[test]
fn trade_is_summed_over_its_stretch_and_told_before_it_is_spent() {
    let set_up = "grant Podish raffa Whale\ngrant Podish building Mill\ndraw Spring\ngrant Podish building Barn\ngrant Podish building Silo";
    let script = format!("{set_up}\nsend Whale trade\ndraw Spring\ndraw Spring\ndraw Spring\ngive Podish VigBoo 3");
    let expected = "За три цикла Whale наторговывает три биба. Подиш отправляет в ВигБу подарок — три биба.\n\
        Over three cycles at the market, Whale earns three beebs. Podish makes VigBoo a present of three beebs.";
    assert_eq!(
        told(&script, 1).lines().filter(|it| it.contains("биб") || it.contains("beeb")).collect::<Vec<_>>().join("\n"),
        expected
    );
}

#[test]
fn a_fight_is_told_with_its_reasons_and_its_losses() {
    let script = "grant Podish mama Boar\ngrant VigBoo raffa Gnat\ngrant VigBoo artifact Pearl\n\
        draw Spring\nload Gnat Pearl\nadjust Boar world Glorx --reason why\ndraw Spring\nfight Boar Gnat";
    let expected = "На Глорксе Boar нападает, Gnat отбивается, но уступает, 0:2, и гибнет. На стороне победителя — мощный мехос.\n\
        Артефакт «Pearl» остаётся лежать где-то на Глорксе.\n\
        On Glorx, Boar falls on Gnat, who is beaten 2 to 0 and dies. The winner has a heavy mechos to thank.\n\
        The Pearl is left lying somewhere on Glorx.";
    assert_eq!(told(script, 2), expected);
}

#[test]
fn an_invented_or_plural_name_stays_as_typed_after_a_noun_that_declines() {
    let script = "world Пустошь\njoin Eve \"Три Колодца\" --world Пустошь --race Moles\njoin Max Lampasso\n\
        patron \"Три Колодца\" Heroism\npatron Lampasso Heroism\ndraw Stagnation\npass\ndraw Spring\npass\n\
        ask \"Три Колодца\" corridor Fostral\nask Lampasso corridor Пустошь";
    let expected = "Эскейв Три Колодца прокладывает коридор на Фострал — работы на пять циклов.\n\
        Эскейв Лампассы тянет коридор в мир Пустошь и рассчитывает управиться к 7-му циклу.\n\
        Три Колодца begins a corridor to Fostral, a matter of five cycles.\n\
        Lampasso drives a corridor towards Пустошь, and means to be done by cycle 7.";
    assert_eq!(told(script, 2), expected);
}

#[test]
fn a_cards_story_and_all_its_results_have_one_cause() {
    let script = "grant Podish building Mill\ndraw Plump-up\n\
        effect Podish --story Flood. --break Mill --gain artifact Pearl --beebs +1";
    let expected = "Plump-up spurs Podish on: the Mill breaks down, the escave gains the Pearl and the treasury of the escave grows by one beeb.";
    assert!(told(script, 1).ends_with(expected), "{}", told(script, 1));
}

#[test]
fn each_description_stands_where_it_was_written() {
    let script = "draw Spring\nask Podish artifact Compass +1 --description Old.\ndraw Spring\ndescribe Compass New.";
    let story = Recorder::<EscaveGame>::new(None, &format!("{OPENING}\n{script}")).story(EDITION);
    let descriptions = |chapter: usize| {
        let all = story.chapters[chapter].parts.iter().flat_map(|part| &part.descriptions);
        all.map(|it| format!("{}: {}", it.name, it.text)).collect::<Vec<_>>()
    };
    assert_eq!([1, 2].map(descriptions), [["Compass: Old."], ["Compass: New."]]);
}

#[test]
fn every_listed_name_has_its_cases() {
    let landmarks = Landmark::ALL.map(|landmark| landmark.listing().ru);
    let listed = WORLDS.iter().chain(&ESCAVES).chain(&CARDS).map(|listing| listing.ru).chain(landmarks);
    assert_eq!(listed.filter(|name| declension::of_listed(name).is_none()).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_larva_that_is_on_its_way_home_has_a_date_on_the_timeline() {
    let script =
        format!("{OPENING}\ngrant Podish mama Barge\ndraw Spring\nsend Barge larva Glorx Xplo Khox\ndraw December");
    let story = Recorder::<EscaveGame>::new(Some(30), &script).story(EDITION);
    assert_eq!(story.timeline[0].dates.iter().map(|it| it.due).collect::<Vec<_>>(), [None, Some(36)]);
}

/// A missing message or variable fails an assertion in the Fluent code, so this also tries most of the messages.
#[test]
fn random_games_are_told_without_ids_arrows_or_stray_markers() {
    for told in (0..6).flat_map(|seed| Recorder::<EscaveGame>::told_at_random(seed, 500)) {
        let is_id = |word: &str| word.strip_prefix(['r', 'c']).is_some_and(|rest| rest.parse::<u32>().is_ok());
        for line in told.lines() {
            assert!(!line.split(|it: char| !it.is_alphanumeric()).any(is_id), "{line}");
            assert!(!line.contains(['[', '{', '→']) && !line.contains("  "), "{line}");
        }
    }
}
