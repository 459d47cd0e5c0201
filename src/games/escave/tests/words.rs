//! Names, ids, Russian words, Tab and help.

use super::*;
use crate::engine::{Detail, Scene, move_named};
use crate::lang::{Arg, Msg, msg};
use crate::words::{Token, Words, split_line};

fn read(scene: &Scene<'_, EscaveGame>, tokens: &[Token]) -> (crate::error::Result<Move>, Vec<String>) {
    let known = move_named::<EscaveGame>(&tokens[0].text).unwrap();
    let mut words = Words::read(&known.verb, &[], &tokens[1..], Lang::En).unwrap();
    (known.parse(scene, &mut words), words.take_offers())
}

fn parse(scene: &Scene<'_, EscaveGame>, line: &str) -> Move {
    read(scene, &split_line(line).unwrap()).0.unwrap()
}

fn tab(game: &Given, line: &str) -> Vec<String> {
    let mut offers = read(&Scene::now(&game.state), &[split_line(line).unwrap(), vec![Token::cursor()]].concat()).1;
    offers.sort();
    offers
}

#[test]
fn a_whole_game_can_be_typed_on_a_russian_keyboard() {
    let mut game = Given::new(
        "вступить Аня подиш
         покровитель под исход декабрь
         выдать Подиш мамочка Ёжик --вооружён --в Глоркс
         выдать ведущий раффа Вор --в глоркс
         цикл жирогон
         заявка Подиш постройка Мечта х --номер р7
         эффект з7 ц9
         сдвинуть мечта с8
         правило мёртвая-карта текущая
         поправить ежик ключи Икспло,Кокс --причина проба
         бой Вор Ёжик --помеха Вор
         послать ёж торговля --вопреки уговор",
    );
    game.then("r7", "due=8");
    game.then("ЕЖИК", "armed=true keys=xplo,khox task=trade");
    assert!(game.misread("ask podish building Сад 9").contains("+9 to count, or c9"));
    assert!(game.misread("shift r7 2").contains("-2 / +2"));
}

#[test]
fn twins_are_told_apart_by_their_escave_or_a_number() {
    let mut game = early("ask podish building Garden +1\nask vigboo building Garden +2\nask podish building garden +3");
    assert!(game.misread("shift Garden +1").contains("Podish/Garden, VigBoo/Garden"));
    game.then("vig/gar", "id=r2");
    game.then("garden 2", "id=r3");
    game.wait(1);
    // Only one of them is still a request.
    game.play("shift Garden +1\ndone r2");
    game.then("podish/Garden", "kind=building escave=podish");
    game.then("ВигБу/Garden", "escave=vigboo");
    game.forbids("grant zeepa building Garden", "name-taken");
    game.play("cancel r3\nask podish building Garden +2\nask podish artifact Spring +1\ndone r5");
    game.then("Garden 2", "id=r4");
    game.then("Spring", "thing=card");
    game.look_at_everything();
}

#[test]
fn a_prefix_matches_only_what_fits_and_an_id_is_never_one() {
    let mut game = early("grant podish raffa Podlets\nask podish deed Feast +2 --id r12");
    game.play("send pod key\ngrant pod beebs 1\ngrant pod key xplo");
    game.then("r13", "vanger=Podlets");
    assert!(game.misread("cancel r1").contains("r1"));
    game.forbids("ask podish deed Nap +2 --id r12", "id-taken");
    game.play("ask podish deed Nap +2 --id r1\nask podish deed Tea +2");
    game.then("Tea", "id=r14");
}

#[test]
fn a_name_must_read_back_as_itself() {
    let mut game = early("");
    for name in ["r5", "Р5", "host", "Ведущий", "cirt", "none", "podish/Hall"] {
        game.forbids(&format!("grant podish raffa {name}"), "name-reserved");
        game.forbids(&format!("ask podish building {name} +1"), "name-reserved");
    }
    for name in ["spring", "Глоркс", "B-Zone", "ann"] {
        game.forbids(&format!("world {name}"), "name-taken");
    }
    game.play("grant podish mama \"Big, Bad\"\ngrant podish raffa Big\ngrant host raffa <b>x</b> --in fostral");
    game.play("grant podish other \"--force\"\nload Big \"--force\"\nfight \"Big, Bad,Big\" <b>x</b>");
    game.then("<b>x</b>", "alive=false");
    game.look_at_everything();
}

#[test]
fn a_replacement_inherits_ids_and_an_insertion_mints_above_the_old_line() {
    let (past, present) = (early(""), early("ask podish deed A +1\nask podish deed B +1\njoin Cid zeepa\nworld Hmok"));
    let spelled = |replaced: Option<&str>, line: &str| {
        let replaced = replaced.map(|old| parse(&Scene::now(&past.state), old));
        let mv = parse(&Scene { state: &past.state, latest: &present.state, replaced: replaced.as_ref() }, line);
        EscaveGame::spell(&past.state, &mv, Detail::Exact, Lang::En).done()
    };
    assert_eq!(spelled(Some("ask podish deed A +1"), "ask vigboo raffa Eel"), "ask VigBoo raffa Eel --id r1");
    assert_eq!(spelled(None, "ask podish landmark"), "ask Podish landmark --id r3");
    assert_eq!(spelled(Some("grant podish raffa A"), "grant podish mama B"), "grant Podish mama B --id n1");
    assert_eq!(spelled(None, "grant podish mama B"), "grant Podish mama B --id n2");
    let cid = PlayerId::of("Cid").0;
    assert_eq!(spelled(Some("join Cid zeepa"), "join cid ogorod"), format!("join cid Ogorod --id n{cid}"));
    assert_eq!(spelled(Some("join Cid zeepa"), "join Eve zeepa"), format!("join Eve ZeePa --id n{cid}"));
}

#[test]
fn tab_offers_what_is_legal_in_that_place() {
    let mut game = early("grant podish raffa Flea\ngrant podish mama Bull\ngrant podish raffa Tick\ndestroy Tick");
    game.play("grant fostral corridor xplo\nask podish deed Feast +5\nask vigboo deed Race +5\nask podish deed Idea");
    game.play("draw plump-up\npass vigboo");
    assert_eq!(tab(&game, "send"), ["Bull", "Flea"]);
    assert_eq!(tab(&game, "arm"), ["Bull"]);
    assert_eq!(tab(&game, "resurrect"), ["Tick"]);
    assert_eq!(tab(&game, "send Flea to"), ["Xplo"]);
    assert_eq!(tab(&game, "approve"), ["Idea"]);
    assert_eq!(tab(&game, "effect"), ["Feast", "Podish"]);
    assert_eq!(tab(&game, "effect Feast"), ["-3", "-4"]);
    assert_eq!(tab(&game, "rule deck"), ["deplete", "reshuffle"]);
    assert!(["host", "Podish", "Flea", "Xplo"].iter().all(|name| tab(&game, "grant").iter().any(|it| it == name)));
}

#[test]
fn every_move_has_help_and_a_word_of_its_own_in_both_languages() {
    let mut seen = std::collections::BTreeSet::new();
    for verb in EscaveGame::MOVES.iter().map(|words| words.verb) {
        assert!(verb.ru.iter().chain([&verb.name]).all(|word| seen.insert(*word)), "{}", verb.name);
        for lang in Lang::ALL {
            let help = |part: &str| msg!(format!("help-escave-{}.{part}", verb.name)).say(lang);
            assert!(lang.has(verb.group));
            assert!(help("usage").lines().chain([help("example").as_str()]).all(|it| it.starts_with(verb.word(lang))));
        }
    }
}

/// A message that names a variable it is not given fails a debug assertion.
#[test]
fn every_variant_has_its_message_and_uses_only_its_own_fields() {
    let check = |phrases: Vec<(String, Vec<&'static str>)>, attributes: &[&str], more: &[&'static str]| {
        for ((key, fields), lang) in phrases.iter().flat_map(|phrase| Lang::ALL.map(|lang| (phrase, lang))) {
            let typed = fields.iter().map(|field| &*format!("{field}_typed").leak());
            let args: Vec<_> = fields.iter().chain(more).copied().chain(typed).map(|it| (it, Arg::from(2))).collect();
            for key in attributes.iter().map(|attribute| format!("{key}{attribute}")) {
                assert!(!Msg::Keyed { key: key.into(), args: args.clone() }.say(lang).contains(['{', '$']));
            }
        }
    };
    check(Refusal::phrases(), &["", ".way"], &[]);
    check(Goal::phrases(), &["", ".filed"], &["escave", "vanger", "title", "sort"]);
    check([Cause::phrases(), Decision::phrases(), FortuneSource::phrases()].concat(), &[""], &[]);
}

#[test]
fn the_journals_json_is_plain() {
    let mut game = early("ask podish building Garden +6\ndraw plump-up");
    let mv = parse(&Scene::now(&game.state), "effect Garden -3");
    assert_eq!(serde_json::to_string(&mv).unwrap(), r#"{"effect":{"request":"r1","shift":{"by":-3}}}"#);
    let events = game.attempt("effect Garden -3").unwrap().events;
    assert_eq!(
        serde_json::to_string(&events).unwrap(),
        concat!(
            r#"[{"settled":{"boon":{"escave":"podish","card":"plump-up"}}},"#,
            r#"{"redated":{"request":"r1","from":{"cycle":7},"to":{"cycle":4},"cause":{"boon":{"card":"plump-up"}}}}]"#
        )
    );
}
