//! `suggest`, on lines of each kind that it is meant for. The lines are model-written.

use rand::{Rng as _, SeedableRng as _};
use serde_json::Value;

use super::host::{Host, for_each_game};
use crate::engine::Game;
use crate::games::escave::EscaveGame;
use crate::games::tokyo::TokyoGame;
use crate::words::quote;

const TABLE: &str = "join Аня podish\njoin Боря vigboo\npatron podish december\npatron vigboo saturday\ndraw spring
    grant podish raffa Шнырь\ngrant vigboo mama Бугай --armed --in fostral\ngrant podish beebs 3
    ask podish building \"Висячий сад\" +9";

pub(super) fn table(lang: &str) -> Host<EscaveGame> {
    Host::with(&format!("new --seed 1 --lang {lang}\n{TABLE}"), 1)
}

pub(super) fn lines<G: Game>(host: &mut Host<G>, flags: &str, text: &str) -> Vec<String> {
    let json: Value = serde_json::from_str(&host.must(&format!("suggest --json {flags} -- {}", quote(text)))).unwrap();
    let found = json.as_object().unwrap().values().next().unwrap().as_array().unwrap();
    found.iter().map(|it| it["line"].as_str().unwrap().to_owned()).collect()
}

#[track_caller]
pub(super) fn first_is<G: Game>(host: &mut Host<G>, pairs: &[(&str, &str)]) {
    let mut wrong = Vec::new();
    for (text, meant) in pairs {
        let found = lines(host, "", text);
        wrong.extend((!found[0].starts_with(meant)).then_some((text, found)));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_player_is_known_by_the_short_form_of_their_name() {
    let mut host = table("ru");
    host.must("join Виталий zeepa");
    first_is(&mut host, &[("Витя строит башню", "заявка ЦыПа постройка Башня")]);
    assert_eq!(lines(&mut host, "--post --by Аня", "Дарю Вите 2 биба."), ["подарить Подиш ЦыПа 2"]);
}

#[test]
fn a_question_about_debts_leads_to_the_table_that_has_them() {
    let mut host = table("en");
    host.must("lend podish vigboo 2");
    assert!(host.must("suggest who owes whom").contains("each escave's debts"));
    assert!(host.must("status").contains("owes"));
}

#[test]
fn what_is_forgiven_is_taken_off_the_debt() {
    let mut host = table("ru");
    host.must("lend podish vigboo 3");
    first_is(
        &mut host,
        &[
            ("Аня прощает Боре 1 биб долга", "долг ВигБу Подиш 2"),
            ("Аня прощает Боре 3 биба", "долг ВигБу Подиш 0"),
            ("Аня прощает Боре пять бибов", "долг ВигБу Подиш 0"),
            ("сад задержать на цикл из-за шторма", "сдвинуть r1 +1 --причина \"из-за шторма\""),
        ],
    );
}

#[test]
fn a_gift_or_a_ruling_keeps_what_it_is_for() {
    first_is(
        &mut table("ru"),
        &[
            ("Аня отдаёт Боре 1 биб за карту болот.", "подарить Подиш ВигБу 1 --причина \"за карту болот\""),
            ("Боре 4 биба за клад", "выдать ВигБу бибы 4 --причина \"за клад\""),
            ("в норах пожар, сад задержится на 2", "сдвинуть r1 +2 --причина \"в норах пожар\""),
            ("сад будет на цикл раньше, Аня меня убедила", "сдвинуть r1 -1 --причина \"Аня меня убедила\""),
            ("сад задержится на 2, шторм", "сдвинуть r1 +2 --причина шторм"),
            ("Аня за помощь дарит Боре 2 биба", "подарить Подиш ВигБу 2 --причина \"за помощь\""),
        ],
    );
    assert_eq!(
        lines(&mut table("ru"), "", "Аня продает Шныря Боре за 2 биба")[0],
        "подарить Подиш ВигБу Шнырь --бибы 2"
    );
}

#[test]
fn the_host_alone_is_led_to_a_dispute_or_a_what_if() {
    let mut host = table("ru");
    first_is(
        &mut host,
        &[
            ("сад надо было задержать на 1", "почему \"Висячий сад\""),
            ("исправить бой", "журнал"),
            ("исправить бибы Ани на 5", "поправить Подиш бибы 5"),
            ("пробная ветка", "ветка проба-1"),
            ("а что если выпадет другая карта", "ветка проба-1"),
            ("кто победит, Шнырь или Бугай", "бой Шнырь Бугай --проба"),
        ],
    );
    host.must("branch проба-1");
    first_is(&mut host, &[("давай новую ветку", "ветка проба-2")]);
    assert!(lines(&mut host, "--for Аня", "пробная ветка").iter().all(|line| !line.starts_with("ветка")));
}

#[test]
fn the_set_up_takes_a_drawn_card_for_a_patron_and_an_unknown_race_for_a_new_one() {
    first_is(
        &mut Host::<EscaveGame>::with("new --seed 1 --lang ru\njoin Аня podish", 1),
        &[
            ("Аня вытянула Исход", "покровитель Подиш Исход"),
            ("Петя придумал эскейв Нора в Глорксе, раса грибоеды", "вступить Петя Нора --мир Глоркс --раса Грибоеды"),
        ],
    );
    first_is(
        &mut table("ru"),
        &[("Аня выводит теневого червя за 3 цикла", "заявка Подиш существо \"Теневой червь\" +3")],
    );
}

#[test]
fn an_open_decision_need_not_be_named() {
    let mut host = table("ru");
    host.must("draw plump-up");
    first_is(&mut host, &[("сад на три", "эффект r1 -3"), ("боря пас", "пас ВигБу")]);
    first_is(&mut host, &[("прорвало шлюз, сад быстрее на 3", "эффект r1 -3 --история")]);
}

#[test]
fn a_question_gives_a_view_and_a_story_a_note() {
    let mut host = table("ru");
    let questions = [
        ("сколько бибов у Ани", "показать Подиш"),
        ("где Шнырь", "показать Шнырь"),
        ("когда будет сад", "показать"),
        ("кто ещё не ходил", "ждём"),
        ("почём мамочка", "правила цены"),
        ("Шнырь торгует?", "показать Шнырь"),
    ];
    first_is(&mut host, &questions);
    let journal = host.line().entries.len();
    for line in questions.iter().flat_map(|it| lines(&mut host, "", it.0)).collect::<Vec<_>>() {
        host.must(if line.starts_with("заметка") { "status" } else { &line });
    }
    assert_eq!(host.line().entries.len(), journal);
    first_is(&mut host, &[("Над Фостралом всю ночь висит рыжий туман, и никто не спит.", "заметка")]);
    assert!(lines(&mut host, "", "Шнырь рыжий и весь в заплатках.")[1].starts_with("описать Шнырь"));
    assert!(lines(&mut host, "", "шнырь торгует").iter().any(|line| line.starts_with("заметка")));
    assert!(host.run(&format!("suggest {}", "я".repeat(10_001))).is_err());
}

#[test]
fn a_whisper_is_not_for_whom_it_is_about_and_a_secrets_name_is_not_for_all() {
    let mut host = table("ru");
    host.must("join Вера lampasso\nask podish building \"Сторожевая башня\" --secret");
    for (text, readers) in [
        ("Ане в личку - Боря роет под неё подкоп", "--кому Аня"),
        ("шепни Ане что Боря роет подкоп", "--кому Аня"),
        ("Боря роет подкоп, шепни Ане", "--кому Аня"),
        ("шепни Ане, Боря врёт", "--кому Аня"),
        ("Ане: башню заметили", "--кому Аня"),
        ("шепни всем кроме Бори: Аня готовит засаду", "--кому Аня --кому Вера"),
        ("шепни всем кроме Бори и Веры: будет засада", "--кому Аня"),
        ("Аня с Верой тайно договорились ограбить Борю", "--кому Аня --кому Вера"),
        ("Вера шепчет Ане: давай вместе против Бори", "--кому Аня"),
        ("заметка только для Ани: привет всем", "--кому Аня"),
        ("шепни Ане про Борю: он врёт", "--кому Аня"),
        ("Ане и Вере на ухо: Боря что-то копает", "--кому Аня --кому Вера"),
        ("Аня по секрету сказала мне, что хочет предать Борю", "--ведущему"),
        ("только Вера замечает, что за Шнырём следят", "--кому Вера"),
        ("себе: червь на самом деле ручной", "--ведущему"),
        ("с башни видно весь Фострал, и ветер там злой", "--ведущему"),
    ] {
        let found = lines(&mut host, "", text);
        let note = found.iter().find(|line| line.starts_with("заметка")).unwrap();
        assert!(note.ends_with(&format!("\" {readers}")), "{text}: {found:?}");
    }
}

#[test]
fn whoever_is_not_to_know_neither_acts_nor_gets_nor_reads() {
    let mut host = table("ru");
    host.must("join Вера lampasso\ngrant vigboo beebs 1");
    let trap = "заявка ВигБу постройка Ловушка +2 --тайно";
    first_is(
        &mut host,
        &[
            ("Боря тайком от Ани строит ловушку, 2 цикла", trap),
            ("Боря строит ловушку за 2 цикла, Ане ни слова", trap),
            ("Боря строит ловушку за 2 цикла, чтобы никто не знал", trap),
            ("Боря тайком от Ани даёт Вере 1 биб", "подарить ВигБу Лампассы 1"),
            ("секрет от Ани: Боря готовит штурм", "заметка \"Боря готовит штурм\" --ведущему"),
            (
                "Аня не должна знать, что река отравлена",
                "заметка \"Аня не должна знать, что река отравлена\" --ведущему",
            ),
            ("не забыть: Боре дать 2 биба за рисунок", "напомнить"),
        ],
    );
    host.must("post Боря \"Всё тихо. (в личку ведущему: перемирие нарушу)\" --take none");
    assert_eq!(["Аня", "Боря"].map(|who| host.must(&format!("export --for {who}")).contains("нарушу")), [false, true]);
}

#[test]
fn the_chronicles_timeline_has_a_running_request_under_its_present_name() {
    let mut host = table("ru");
    host.must("rename r1 Оранжерея");
    let story: Value = serde_json::from_str(&host.must("export --format json")).unwrap();
    assert_eq!(story["timeline"][0]["label"], "Оранжерея");
}

#[test]
fn a_starting_vanger_is_granted() {
    let mut host = Host::<EscaveGame>::with("new --seed 1 --lang ru\njoin Аня podish\njoin Боря vigboo", 1);
    first_is(
        &mut host,
        &[
            ("у Бори с самого начала мамочка Бугай", "выдать ВигБу мамочка Бугай"),
            ("у Подиша есть лошадка Шмыга", "выдать Подиш лошадка Шмыга"),
            ("ВигБу начинает с раффой Юркий", "выдать ВигБу раффа Юркий"),
        ],
    );
}

#[test]
fn a_few_words_are_sooner_a_move_than_a_story() {
    let mut host = table("ru");
    host.must("ask podish building \"Сторожевая башня\"\ngrant fostral creature Червь --points 3");
    first_is(
        &mut host,
        &[
            ("дальше", "цикл"),
            ("Аня даёт Боре в долг 2 биба", "одолжить Подиш ВигБу 2"),
            ("Боря занял у Ани 2 биба", "одолжить Подиш ВигБу 2"),
            ("Боря должен Ане 2 биба", "долг ВигБу Подиш 2"),
            ("башня +1", "одобрить r2 +1"),
            ("башня 4 цикла", "одобрить r2 +4"),
            ("шепни Ане что Боря врёт", "заметка \"Боря врёт\""),
            ("Аня возвращает Боре 1 биб в счёт долга", "подарить Подиш ВигБу 1"),
            ("сад будет готов к 5 циклу", "сдвинуть r1 c5"),
            ("Аня одолжила Боре 2 биба до 5 цикла", "одолжить Подиш ВигБу 2 c5"),
            ("отмени", "назад"),
            ("башня будет через 3 цикла", "одобрить r2 +3"),
            ("Бугай идёт бить Червя", "бой Бугай Червь"),
            ("на Глорксе завёлся Болотный змей, сила 3", "выдать Глоркс существо \"Болотный змей\" --баллы 3"),
            ("Боря втихаря роет подкоп под Подиш, 4 цикла", "заявка ВигБу постройка \"Подкоп под Подиш\" +4 --тайно"),
        ],
    );
    host.must("owe vigboo podish 2\nsend Шнырь trade");
    first_is(
        &mut host,
        &[
            ("Боря должен Ане ещё 3 биба", "долг ВигБу Подиш 5"),
            ("Аня прощает Боре долг", "долг ВигБу Подиш 0"),
            ("Шнырь больше не торгует", "послать Шнырь отбой"),
        ],
    );
    host.must("grant podish raffa Туча\nsend Бугай attack Шнырь --demand 2");
    first_is(
        &mut host,
        &[("Аня отказывается, дерёмся", "бой Бугай Шнырь"), ("Аня платить не будет", "бой Бугай Шнырь")],
    );
    first_is(
        &mut host,
        &[("Аня платить отказывается, дерёмся", "бой Бугай Шнырь"), ("Аня не платит, дерёмся", "бой Бугай Шнырь")],
    );
}

#[test]
fn a_line_may_lack_its_verb_or_have_two_readings() {
    let mut host = table("ru");
    host.must(
        "join Ярополк zeepa\ngrant podish building Коптильня\ngrant fostral corridor glorx\ngrant fostral corridor khox\ngrant Шнырь key glorx\ngrant Бугай key khox\ngrant Бугай key glorx",
    );
    first_is(
        &mut host,
        &[
            ("шнырь -> глоркс", "послать Шнырь в Глоркс"),
            ("у Ани спёрли биб", "поправить Подиш бибы -1"),
            ("боря +2 биба", "выдать ВигБу бибы 2"),
            ("аня -2 биба", "поправить Подиш бибы -2"),
            ("Боря получил от Ани один биб", "подарить Подиш ВигБу 1"),
            ("Бугай возвращается домой", "послать Бугай в Глоркс"),
            ("Боря изучает холодную сварку", "заявка ВигБу технология \"Холодная сварка\""),
            ("цикл 2 - суббота", "цикл Суббота"),
            ("коридор Фострал-Глоркс схлопнулся", "уничтожить"),
            ("Аня хочет осушить болота, цикл 20", "заявка Подиш дело \"Осушить болота\" c20"),
            ("в Подише заложен Питомник личинок", "заявка Подиш постройка \"Питомник личинок\""),
            ("Шнырь ищет Зеркало", "послать Шнырь искать Зеркало x"),
            ("есть ли у Шныря ключ на глоркс", "показать Шнырь"),
            ("Аня строит «Липкую линейку»", "заявка Подиш постройка \"Липкая линейка\""),
            (
                "Шнырь ищет на Фострале уникальный артефакт, до 7 цикла",
                "послать Шнырь искать \"Уникальный артефакт\" c7",
            ),
            ("Боря изучает технологию приливной энергии", "заявка ВигБу технология \"Приливная энергия\""),
            ("Шнырь грустит и вспоминает далёкий Глоркс", "заметка"),
        ],
    );
    for (text, meant) in [
        ("ярик изучает некромантию, срок 10", "заявка ЦыПа технология Некромантия c10"),
        ("ярик изучает некромантию, срок 10", "заявка ЦыПа технология Некромантия +10"),
        ("метеорит раскатал коптильню и лёг на перехват", "уничтожить Коптильня"),
        ("коптильня-то будет называться Дворец плесени", "переименовать Коптильня \"Дворец плесени\""),
        ("заявка от Ани: осушить южную отмель", "заявка Подиш дело \"Осушить южную отмель\""),
        ("ц2 прогресс", "цикл Прогресс"),
        ("Коптильню корова языком слизнула", "уничтожить Коптильня"),
    ] {
        let found = lines(&mut host, "", text);
        assert!(found.iter().take(3).any(|line| line == meant), "{text}: {found:?}");
    }
}

#[test]
fn a_fight_is_offered_with_the_foe_that_is_named_and_says_who_that_is() {
    let mut host = table("ru");
    host.must("grant fostral creature Жабоглот --points 3");
    first_is(
        &mut host,
        &[
            ("Шнырь бьётся с Жабоглотом", "бой Шнырь Жабоглот"),
            ("на Шныря напал Кракен силой 5", "бой Шнырь --монстр 5 --имя Кракен"),
            ("Бугай дерётся с гигантским червём на 6 баллов", "бой Бугай --монстр 6 --имя \"Гигантский червь\""),
        ],
    );
    assert!(host.must("suggest Шнырь бьётся с Бугаем").contains("Шнырь вступит в бой с вангером по имени Бугай."));
}

#[test]
fn a_title_ends_where_its_place_begins_and_loses_its_case() {
    first_is(
        &mut table("ru"),
        &[
            ("Аня строит грибную сушилку рядом со складом", "заявка Подиш постройка \"Грибная сушилка\""),
            ("Аня изучает технологию огнеупорной ткани", "заявка Подиш технология \"Огнеупорная ткань\""),
            ("Аня заказывает раффу Головастика", "заявка Подиш раффа Головастик"),
            ("Боря роет подкоп к Подишу", "заявка ВигБу постройка \"Подкоп к Подишу\""),
        ],
    );
}

#[test]
fn a_span_after_which_a_thing_is_ready_counts_from_today() {
    first_is(
        &mut table("ru"),
        &[("сад готов через 2 цикла", "сдвинуть r1 c3"), ("сад будет готов через 2", "сдвинуть r1 c3")],
    );
}

#[test]
fn a_correction_takes_the_number_that_is_not_denied() {
    first_is(
        &mut table("ru"),
        &[
            ("сад будет не в 10, а в 11", "сдвинуть r1 c11"),
            ("сад будет не в 10, а в 9 цикле", "сдвинуть r1 c9"),
            ("Аня тянет коридор не на Глоркс, а на Некросс", "заявка Подиш коридор Некросс"),
            ("Аня оспаривает бой Шныря с Бугаем", "почему"),
            ("у Ани не 3 биба а 4", "поправить Подиш бибы 4"),
            ("у Ани должно быть 2 биба", "поправить Подиш бибы 2"),
            ("Боря взял у Ани 1 биб", "подарить Подиш ВигБу 1"),
        ],
    );
}

#[test]
fn a_fine_does_not_use_up_a_boon_and_an_effect_keeps_its_story() {
    let mut host = table("ru");
    host.must("draw december");
    first_is(
        &mut host,
        &[
            ("штраф Ане 1 биб", "поправить Подиш бибы -1"),
            ("Ане благо: сад расцвёл, -3 цикла", "эффект r1 -3 --история \"Ане благо: сад расцвёл"),
        ],
    );
}

#[test]
fn a_date_may_be_a_long_ordinal_and_a_title_may_come_first() {
    first_is(
        &mut table("ru"),
        &[
            ("сад переносим на двадцать первый", "сдвинуть r1 c21"),
            ("Радиорубку заказывает Боря", "заявка ВигБу постройка Радиорубка"),
            ("Аня строит мост, управится в 4 цикла", "заявка Подиш постройка Мост +4"),
            ("все сходили", "сходил Аня Боря"),
            ("когда будет готов сад?", "показать"),
            ("с Ани один биб за ремонт", "поправить Подиш бибы -1"),
            ("сад переносим с 10 на 14", "сдвинуть r1 c14"),
            ("Боря изучает дрессировку пиявок", "заявка ВигБу технология \"Дрессировка пиявок\""),
            ("переименуй сад в Рыбный цех", "переименовать r1 \"Рыбный цех\""),
            ("Аня строит пепельную библиотеку", "заявка Подиш постройка \"Пепельная библиотека\""),
            ("Театр Теней строит Боря", "заявка ВигБу постройка \"Театр Теней\""),
            ("у Ани не три биба, а четыре", "поправить Подиш бибы 4"),
            ("Аня проиграла Боре 2 биба", "подарить Подиш ВигБу 2"),
            ("Боря должен Ане 2 биба за проигранный спор", "долг ВигБу Подиш 2"),
            ("коптильня будет готова через два цикла", "заметка"),
            ("сад будет готов на два цикла раньше, мы договорились", "сдвинуть r1 -2"),
            ("Аня забрасывает сад", "отменить r1"),
            ("Аня: Между нами, велел собрать шепчущий гриб", "заявка Подиш постройка \"Шепчущий гриб\""),
            ("беру с Ани 2 биба", "поправить Подиш бибы -2"),
        ],
    );
}

#[test]
fn a_proposal_is_priced_by_a_bare_span() {
    let mut host = table("ru");
    host.must("ask vigboo building \"Смотровая вышка\"");
    first_is(&mut host, &[("смотровая будет через 2", "одобрить r2 +2")]);
}

#[test]
fn a_line_that_is_not_understood_plays_nothing_and_lists_what_it_may_mean() {
    let mut host = table("ru");
    for (line, meant) in [
        ("Аня строит верфь, она будет готова +3", "заявка Подиш постройка Верфь +3"),
        ("Аня строит верфь срок пока хз", "Верфь"),
        ("Аня: Строим док на рифе и растим вангера Ерша.", "заявка Подиш раффа"),
    ] {
        let error = host.run(line).unwrap_err().to_string();
        assert!(error.contains(meant), "{error}");
    }
    host.must("grant podish building Ветряк\nbreak Ветряк");
    assert!(host.run("ветряк починили").is_err());
    first_is(&mut host, &[("ветряк починили", "поправить Ветряк состояние")]);
    assert!(host.must("Аня заводит раффу Пиявка.").contains("раффа Пиявка\n"));
}

#[test]
fn a_title_keeps_all_its_words_and_loses_its_case() {
    let mut host = table("ru");
    for (words, title) in [
        ("создаёт артефакт чёрное зеркало", "Чёрное зеркало"),
        ("создаёт артефакт Око Глоркса", "Око Глоркса"),
        ("варит яд для колодцев", "Яд для колодцев"),
        ("строит паучью башню", "Паучья башня"),
        ("выводит светящихся слизней", "Светящиеся слизни"),
        ("выводит ездовых мокриц", "Ездовые мокрицы"),
    ] {
        let found = lines(&mut host, "", &format!("Аня {words}"));
        assert!(found[0].ends_with(&format!("\"{title}\"")), "{found:?}");
    }
    assert_eq!(lines(&mut host, "", "Аня строит навес от дождя")[1], "заявка Подиш постройка Навес");
    assert_eq!(
        lines(&mut host, "--post --by Аня", "Шнырь ищет в Топях старый мехос"),
        ["послать Шнырь искать \"Старый мехос\" x"]
    );
}

#[test]
fn a_question_is_answered_with_what_the_viewer_may_know() {
    let mut host = table("ru");
    host.must("owe vigboo podish 2\nready Аня\nask podish building Темница +2 --secret");
    for (question, answer) in [
        ("сколько бибов у Ани", "бибы: 3"),
        ("где Бугай", "где: Фострал"),
        ("есть у Шныря ключ", "ключи: нет"),
        ("кто кому должен", "ВигБу — вернуть долг: 2 биба (Подиш)"),
        ("кто ещё не ходил", "   Боря\n"),
        ("что строит Аня", "Темница"),
    ] {
        let told = host.must(&format!("suggest {question}"));
        assert!(told.contains(answer), "{told}");
    }
    for flags in ["", "--for Аня"] {
        let history = lines(&mut host, flags, "почему темница в 3 цикле?").remove(0);
        assert!(history.starts_with("почему") && host.must(&history).contains("Темница"), "{history}");
    }
    let told = host.must("suggest --for Боря что строит Аня");
    assert!(told.contains("Висячий сад") && !told.contains("Темница"), "{told}");
}

/// Whatever is suggested for the words of a random move is a line that can be read, and suggesting records nothing.
fn every_suggestion_is_a_strict_line<G: Game>(seed: u64) {
    let mut host = Host::<G>::random(seed);
    let entries = host.line().entries.len();
    for _ in 0..6 {
        let said = G::random_move(&host.state(), &mut host.rng);
        let text = said.split(' ').rev().collect::<Vec<_>>().join(" ").replace("--", "");
        for line in lines(&mut host, "", &text).into_iter().filter(|line| !line.starts_with("undo")) {
            let is_view =
                ["show", "why", "status", "todo", "waiting", "rules"].iter().any(|verb| line.starts_with(verb));
            let flag = if is_view || line.contains("--dry-run") { "" } else { " --dry-run" };
            let fault =
                host.run(&format!("{line}{flag}")).err().filter(|error| error.kind() == crate::error::ErrorKind::Usage);
            assert!(fault.is_none(), "{text} gave {line}: {fault:?}");
        }
    }
    assert_eq!(host.line().entries.len(), entries);
}

for_each_game!(every_suggestion_is_a_strict_line);

#[test]
fn a_move_is_found_whatever_the_order_the_case_or_the_voice() {
    first_is(
        &mut table("ru"),
        &[
            ("ну и шныря пускай на торговлю", "послать Шнырь торговля"),
            ("Шнырь атакован Бугаем", "послать Бугай перехват Шнырь"),
            ("аня строит зарядную станцию, к десятому циклу", "заявка Подиш постройка \"Зарядная станция\" c10"),
            (
                "Боря начинает строительство плавучего дока на четыре цикла",
                "заявка ВигБу постройка \"Плавучий док\" +4",
            ),
            ("Аня строит башню, циклов шесть", "заявка Подиш постройка Башня +6"),
            ("Аня строит башню до цикла 6", "заявка Подиш постройка Башня c6"),
            ("Аня заводит раффу Пиявка.", "заявка Подиш раффа Пиявка"),
            ("Аня дарит Боре два биба", "подарить Подиш ВигБу 2"),
            ("прогресс", "цикл Прогресс"),
            ("выпала элирекцыя", "цикл Элирекция"),
            ("шнырю помеха, буря", "поправить Шнырь помеха да"),
        ],
    );
    first_is(
        &mut table("en"),
        &[
            ("Аня wants to build a Water Tower in five cycles", "ask Podish building \"Water Tower\" +5"),
            ("let Шнырь do some trading", "send Шнырь trade"),
            ("we drew Heroism", "draw Heroism"),
        ],
    );
    let mut duel = Host::<TokyoGame>::with(
        "new --game tokyo-duel --seed 1 --lang ru\nstart Аня Конг Боря Кракен Гиг\nroll 12aaee",
        1,
    );
    first_is(&mut duel, &[("перекинь две лапы", "переброс лл"), ("хватит, оставляю", "итог")]);
}

#[test]
fn a_request_without_a_date_gets_the_one_that_is_said_or_else_the_nearest() {
    let mut host = table("ru");
    host.must("ask vigboo building Башня X\ndraw progress");
    first_is(
        &mut host,
        &[
            ("благо на башню", "эффект r2 c3"),
            ("башню ускорить на 2 цикла", "эффект r2 c4"),
            ("башне срок: 9", "сдвинуть r2 c9"),
        ],
    );
}

#[test]
fn a_suggestion_quotes_the_words_that_it_would_not_record() {
    let mut host = table("ru");
    let first = |host: &mut Host<_>, text: &str| {
        host.must(&format!("suggest {text}")).split("\n2  ").next().unwrap().to_owned()
    };
    assert!(first(&mut host, "Шнырь торгует тухлой рыбой").contains("не войдёт: «тухлой рыбой»"));
    assert!(!first(&mut host, "ну пусть Шнырь пока торгует").contains("не войдёт"));
}

#[test]
fn a_thing_may_be_named_by_its_owner_and_its_kind() {
    let mut host = table("ru");
    host.must("ask podish mama Зола\nask podish building Башня +5");
    first_is(&mut host, &[("мамочку Ани задержать на два цикла", "сдвинуть r2 +2")]);
}

#[test]
fn english_has_its_own_idioms_and_articles() {
    let mut host = table("en");
    first_is(
        &mut host,
        &[
            ("Аня gives Боря a beeb", "give Podish VigBoo 1"),
            ("from now on arming takes 3 cycles", "price arm 3"),
            ("Аня wants a mushroom brewery in 3 cycles", "ask Podish building \"Mushroom brewery\" +3"),
            ("go back two steps", "undo 2"),
            ("Бугай trades down to a workhorse", "refit Бугай workhorse"),
            ("on the quiet Аня is building a tower, don't tell the others", "ask Podish building Tower"),
        ],
    );
    let post = "We will not build the Bureau yet. Last year we built a tower and it sank.";
    assert_eq!(lines(&mut host, "--post --by Аня", post), [""; 0]);
    host.must("draw stagnation");
    assert!(host.run("the new escave is Driftwood, on Xplo").is_err());
}

#[test]
fn an_escave_is_offered_to_die_out_only_if_nothing_else_is_said() {
    let mut host = table("ru");
    let offers = |host: &mut Host<_>, text| lines(host, "", text).contains(&"уничтожить Подиш".to_owned());
    assert!(offers(&mut host, "Подиш вымер"));
    assert!(!offers(&mut host, "у Подиша обвал, сад задерживается на цикл"));
    assert!(!offers(&mut host, "Подиш сегодня гуляет"));
}

#[test]
fn a_refund_goes_to_whoever_is_named_first() {
    let mut host = table("ru");
    host.must("give podish vigboo 2\ngrant podish beebs 2");
    first_is(&mut host, &[("верни Ане 2 биба, которые она подарила Боре", "подарить ВигБу Подиш 2")]);
}

#[test]
fn a_line_of_several_moves_gives_its_first_and_says_what_comes_next() {
    let mut host = table("ru");
    host.must("ask vigboo building \"Плавучий док\" +7\nask podish building Маяк\nask podish artifact Эхолот\nask vigboo technology Двигатель");
    for (text, first, next) in [
        ("маяк к 5 циклу, эхолот к 7", "одобрить r3 c5", "эхолот к 7"),
        ("сад к 8 циклу, док к 14", "сдвинуть r1 c8", "док к 14"),
        ("сад +1, док -2", "сдвинуть r1 +1", "док -2"),
        ("сад 8, док 14", "сдвинуть r1 c8", "док 14"),
        ("сад задерживается на 2, док на 1", "сдвинуть r1 +2", "док задерживается на 1"),
        ("Аня строит мельницу, Боря кузницу", "заявка Подиш постройка Мельница", "Боря строит кузницу"),
        ("Аня строит мельницу и растит раффу Блоху", "заявка Подиш постройка Мельница", "Аня растит раффу Блоху"),
        ("Аня строит «Дом и двор», Боря изучает яды", "заявка Подиш постройка \"Дом и двор\"", "Боря изучает яды"),
        ("Ане 2 биба, Боре 3", "выдать Подиш бибы 2", "Боре 3 биба"),
        ("маяк и эхолот — оба к 5 циклу", "одобрить r3 c5", "эхолот к 5 циклу"),
        ("остальным заявкам срок пятый цикл", "одобрить r3 c5", "Эхолот срок пятый цикл; Двигатель срок пятый цикл"),
        ("дай Ане лошадку Мул и Боре раффу Угорь", "выдать Подиш лошадка Мул", "дай Боре раффу Угорь"),
        ("обе заявки Ани к 4 циклу", "одобрить r3 c4", "Эхолот к 4 циклу"),
        ("маяк 2 цикла, эхолот 3", "одобрить r3 +2", "эхолот 3 цикла"),
        ("Гоша берёт ЦыПу, а Лена Огород", "вступить Гоша ЦыПа", "Лена берёт Огород"),
        ("маяк 4 цикла, эхолот в цикле 6", "одобрить r3 +4", "эхолот в цикле 6"),
        ("двигатель +3, эхолот на 7 цикл", "одобрить r5 +3", "эхолот на 7 цикл"),
        ("тайно: Аня строит баню, Боря изучает яды", "заявка Подиш постройка Баня --тайно", "тайно: Боря изучает яды"),
        ("всем новым заявкам Ани срок 3 цикла", "одобрить r3 +3", "Эхолот срок 3 цикла"),
        ("маяк будет через 2 цикла, плавучий док к четвёртому", "одобрить r3 +2", "плавучий док будет к четвёртому"),
        ("всем по 3 биба", "выдать Подиш бибы 3", "Боря по 3 биба"),
        ("give Аня 2 beebs and Боря 3", "выдать Подиш бибы 2", "give Боря 3 beebs"),
    ] {
        assert_eq!(lines(&mut host, "", text)[0], first, "{text}");
        let listed = host.must(&format!("suggest {}", quote(text))).split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(listed.contains(&format!("Следом будет предложено: «{next}»")), "{listed}");
    }
}

#[test]
fn a_clause_that_prices_or_explains_a_move_is_no_second_one() {
    first_is(
        &mut table("ru"),
        &[
            ("Аня строит мельницу, будет к 8 циклу", "заявка Подиш постройка Мельница c8"),
            ("Аня строит мельницу, 5 циклов и 2 биба сверху", "заявка Подиш постройка Мельница +5 --бибы 2"),
            ("сад задержится на 2, Боря помешал", "сдвинуть r1 +2 --причина"),
        ],
    );
}

#[test]
fn a_mans_name_loses_the_ending_of_the_accusative() {
    let mut host = table("ru");
    first_is(
        &mut host,
        &[
            ("посади Олега за ЦыПу", "вступить Олег ЦыПа"),
            ("посади Петра за ЦыПу", "вступить Пётр ЦыПа"),
            ("добавь игрока Сергея, он берёт ЦыПу", "вступить Сергей ЦыПа"),
            ("добавь игрока Катя, она берёт ЦыПу", "вступить Катя ЦыПа"),
        ],
    );
    let both = lines(&mut host, "", "Аня растит раффу Краба");
    assert_eq!(both[..2], ["заявка Подиш раффа Краба", "заявка Подиш раффа Краб"]);
}

#[test]
fn an_undo_and_a_redo_say_what_they_would_take() {
    let mut host = table("en");
    host.must("note It rains");
    assert!(host.must("suggest take that back").contains("Take back the last entry: It rains"));
    assert!(!lines(&mut host, "", "redo that please").contains(&"redo".to_owned()));
    host.must("undo");
    assert!(host.must("suggest redo that please").contains("Bring back what was undone: It rains"));
    assert!(lines(&mut host, "", "отмени").iter().all(|line| !line.starts_with("cancel")));
}

#[test]
fn a_building_may_be_named_as_one_that_exists() {
    let mut host = table("ru");
    host.must("grant podish building Амбар");
    first_is(&mut host, &[("Боря строит амбар", "заявка ВигБу постройка Амбар")]);
}

#[test]
fn a_list_says_what_a_move_would_cost_somebody_and_what_the_others_learn_of_a_secret() {
    let mut host = table("en");
    host.must("adjust Шнырь class workhorse --reason x\narm Шнырь");
    let attack = host.must("suggest Шнырь attacks Бугай");
    assert!(attack.contains("arming is cancelled") && attack.contains("Шнырь dies"), "{attack}");
    assert!(host.must("suggest Podish secretly builds a tower").contains("The others see only"));
    assert!(!host.must("suggest Podish would like a tower").contains("The others see only"));
}

#[test]
fn loose_words_lead_to_all_the_letters_and_to_what_a_thing_can_do() {
    first_is(
        &mut table("ru"),
        &[
            ("дай письма для игроков", "письмо --всем --в письма"),
            ("что может Шнырь?", "действия Шнырь"),
            ("зацвело болото, лягушки поют, все счастливы", "заметка"),
            ("сад не на 5, а на 6", "сдвинуть r1"),
            ("r1 задерживается на два цикла", "сдвинуть r1 +2"),
            ("что там с r1?", "показать \"Висячий сад\""),
            ("Шнырь уже на Глорксе", "поправить Шнырь мир Глоркс"),
        ],
    );
}

#[test]
fn a_draw_for_a_task_promises_no_outcome() {
    let mut host = table("ru");
    host.must("send Шнырь key glorx\ndraw heroism\ndraw election --force x\npass\ndraw exodus --force x\npass");
    let listed = host.must("suggest тяни карту за Шныря");
    assert!(listed.contains("потянет карту") && !listed.contains("вернётся с ключом"), "{listed}");
}

#[test]
fn a_vangers_earnings_go_to_its_escave() {
    first_is(&mut table("ru"), &[("Бугай заработал 3 биба на нимбосе", "выдать ВигБу бибы 3")]);
}

#[test]
fn a_corrected_sum_is_an_undo_first_and_no_second_gift() {
    let mut host = table("ru");
    let said = "нет, Аня отдала Боре не 2 а 1 биб";
    assert_eq!(lines(&mut host, "", said)[0], "подарить Подиш ВигБу 1");
    host.must("give podish vigboo 2");
    assert_eq!(lines(&mut host, "", said)[..2], ["назад", "подарить Подиш ВигБу 1"]);
    assert!(host.must(&format!("suggest {said}")).contains("Следом будет предложено: «Аня отдала Боре 1 биб»"));
}

#[test]
fn a_correction_that_a_move_leaves_out_is_quoted_whole() {
    assert!(table("ru").must("suggest Шнырь торгует не 2 биба, а 3").contains("«не 2 биба, а 3»"));
}

#[test]
fn no_order_of_words_stops_the_suggestions() {
    let pieces = [
        "не 2 биба, а 3",
        "с 5 на 7",
        "сад",
        "Шнырь торгует",
        "Аня строит",
        "и",
        ",",
        "всем",
        "обе заявки",
        "«",
        "»",
        "тайком от Бори",
        "+1",
        "Глоркс-Фострал",
        "Боре",
        "за",
        "отмени",
        "вангера Ерша",
        ";",
    ];
    let (mut host, mut rng) = (table("ru"), rand_chacha::ChaCha8Rng::seed_from_u64(1));
    for _ in 0..300 {
        let line: Vec<_> = (0..rng.random_range(1..6)).map(|_| pieces[rng.random_range(0..pieces.len())]).collect();
        host.must(&format!("suggest -- {}", quote(&line.join(" "))));
    }
}

#[test]
fn a_bare_change_of_date_may_settle_a_boon_and_cancels_nothing() {
    let mut host = table("ru");
    host.must("draw december");
    let found = lines(&mut host, "", "сад -4");
    assert!(found[..2].contains(&"эффект r1 -4".to_owned()) && !found.contains(&"отменить r1".to_owned()), "{found:?}");
}
