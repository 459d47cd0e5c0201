//! Loose words that answer a waiting order, and questions that get their answer in place. They are model-written.

use super::suggest::{first_is, lines, table};
use crate::campaign::{Actor, Caller, Mode};
use crate::cli::play_script;
use crate::engine::PlayerId;
use crate::games::escave::EscaveGame;

fn with_orders(lang: &str) -> super::host::Host<EscaveGame> {
    let mut host = table(lang);
    for (name, order) in
        [("Аня", "ask podish building Сушилка"), ("Аня", "send Шнырь trade"), ("Боря", "ask vigboo building Причал")]
    {
        let player = Caller { actor: Actor::Player(PlayerId::of(name)), ..host.caller };
        play_script(&mut host.campaign, player, Mode::Commit, order).unwrap();
    }
    host
}

#[test]
fn a_waiting_order_is_priced_accepted_or_declined_in_loose_words() {
    let mut host = with_orders("ru");
    let numbers: serde_json::Value = serde_json::from_str(&host.must("inbox --json")).unwrap();
    let line =
        |reply: &str, place: usize, rest: &str| format!("почта {reply} {}{rest}", numbers["orders"][place]["number"]);
    first_is(
        &mut host,
        &[
            ("сушилке даю три цикла", &line("принять", 0, " +3")),
            ("Аня строит сушилку, 3 цикла", &line("принять", 0, " +3")),
            ("причал будет к 7 циклу", &line("принять", 2, " c7")),
            ("принимаю приказ Бори", &line("принять", 2, "")),
            ("торговлю Шныря разрешаю", &line("принять", 1, "")),
            ("причал отклоняю, нет леса", &line("отклонить", 2, " \"нет леса\"")),
            ("Аня строит мельницу за 3 цикла", "заявка Подиш постройка Мельница +3"),
            ("Шнырь едет за ключом", "послать Шнырь ключ"),
            ("сад задержать на 2 цикла", "сдвинуть r1 +2"),
        ],
    );
    host.must(&line("принять", 0, " +3"));
    assert!(host.must("show Сушилка").contains("c4"));
    let mut english = with_orders("en");
    assert!(lines(&mut english, "", "Сушилка takes three cycles")[0].starts_with("inbox accept"));
}

#[test]
fn only_the_host_in_the_real_game_is_offered_an_answer_to_an_order() {
    let mut host = with_orders("en");
    let offers = |host: &mut _, flags| lines(host, flags, "accept Сушилка in 3 cycles").join("\n");
    assert!(offers(&mut host, "").contains("inbox"));
    assert!(!offers(&mut host, "--for Боря").contains("inbox"));
    host.must("branch maybe");
    assert!(!offers(&mut host, "").contains("inbox"));
}

#[test]
fn a_price_a_date_and_leave_are_answered_under_the_first_suggestion() {
    let mut host = table("ru");
    host.must("ask vigboo corridor necross");
    for (question, answer) in [
        ("сколько стоит мамочка", "новая мамочка — циклы: 5\n"),
        ("что делает карта Героизм", "Героизм — благо: бибураты; напасть: циксы"),
        ("когда будет коридор", "c6: Коридор Глоркс — Некросс (ВигБу)\n"),
        ("когда у Бори откроется коридор", "c6: Коридор"),
        ("сколько строится портал", "портал из раффы — циклы: 7"),
        ("что будет в 10 цикле", "c10: Висячий сад (Подиш)\n"),
        ("что будет в следующем цикле", "сроков нет"),
        ("что было в прошлом цикле", "журнал"),
        ("можно ли Шнырю торговать", "так можно"),
        ("можно ли Шнырю поехать на Трилл", "коридор"),
    ] {
        let told = host.must(&format!("suggest {question}"));
        let first = told.split("\n2  ").next().unwrap();
        assert!(first.contains(answer) && first.contains("так можно") == (answer == "так можно"), "{told}");
    }
}

#[test]
fn a_player_whose_boon_is_still_open_in_a_what_if_is_not_said_to_be_unaffected() {
    let mut host = table("en");
    host.must("draw stagnation\nbranch maybe --at c1\ndraw progress");
    let told = host.must("diff main maybe");
    assert!(told.contains("Боря: still to be decided: boon"), "{told}");
}

#[test]
fn a_note_for_all_that_is_worded_as_a_private_one_is_warned_of() {
    let mut host = table("en");
    for text in ["for Аня only: it watches", "secretly, host only: a traitor", "по секрету Ане: следят"]
    {
        assert!(host.must(&format!("note {text}")).contains("everybody can read"), "{text}");
    }
    assert!(!host.must("note Then only the wind was left: all slept").contains("everybody can read"));
}

#[test]
fn what_is_due_in_a_cycle_includes_its_reminders() {
    let mut host = table("en");
    host.must("remind c13 the comet falls");
    assert!(host.must("suggest what is due in cycle 13?").contains("comet"));
    assert!(host.must("suggest what is due in cycle 12?").contains("Nothing is due"));
}

#[test]
fn a_players_view_and_letter_are_asked_for_in_loose_words() {
    first_is(
        &mut table("en"),
        &[
            ("what can Боря see?", "status --for Боря"),
            ("покажи стол глазами Ани", "status --for Аня"),
            ("letter for Боря", "letter Боря"),
        ],
    );
}

#[test]
fn a_change_of_date_is_the_boon_that_waits_for_it() {
    let mut host = super::host::Host::<EscaveGame>::with(
        "new --seed 1 --lang en\njoin Ann Podish\npatron Podish spring\ndraw saturday\nask Podish building Dock +5\ndraw gulp-down --force test",
        1,
    );
    let mut first = |line: &str| lines(&mut host, "", line).remove(0);
    assert!(first("the dock is moved three cycles earlier because of a fair wind").starts_with("effect r1 -3"));
    assert!(first("the dock is delayed by two cycles because of a storm").starts_with("shift r1 +2"));
}

#[test]
fn a_note_is_struck_out_in_loose_words_and_its_request_is_left_alone() {
    let mut host = table("ru");
    host.must("заявка Подиш постройка Сушка");
    first_is(
        &mut host,
        &[
            ("удали заметку 15", "пересмотреть 15 --убрать"),
            ("убери заметку про сушку", "журнал --для :host"),
            ("на сушку дай 4 цикла", "одобрить r2 +4"),
        ],
    );
}
