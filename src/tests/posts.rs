//! The orders that `suggest --post` finds, and what `post` records. The posts are model-written.

use serde_json::Value;

use super::host::Host;
use super::suggest::{first_is, lines, table};
use crate::games::escave::EscaveGame;
use crate::words::quote;

#[test]
fn an_order_takes_no_title_kind_or_goods_from_the_one_before_it() {
    let mut host = table("ru");
    let mut orders = |post: &str| lines(&mut host, "--post --by Аня", post);
    for post in ["Хочу создать артефакт «Око». Строю мельницу.", "Создаём артефакт «Око» и строим мельницу"]
    {
        assert_eq!(orders(post), ["заявка Подиш артефакт Око", "заявка Подиш постройка Мельница"]);
    }
    assert_eq!(orders("Шнырь идёт торговать. Передаю Боре 1 биб за молчание.")[1], "подарить Подиш ВигБу 1");
    assert_eq!(orders("Тихо, чтобы Боря не узнал, строим темницу."), ["заявка Подиш постройка Темница --тайно"]);
    assert_eq!(
        orders("Нам нужна пекарня и ещё верфь."),
        ["заявка Подиш постройка Пекарня", "заявка Подиш постройка Верфь"]
    );
    assert_eq!(
        orders("Строим Компостную яму и Сторожевую вышку."),
        ["заявка Подиш постройка \"Компостная яма\"", "заявка Подиш постройка \"Сторожевая вышка\""]
    );
    assert_eq!(
        orders("Заказываю две раффы: Редиску и Пиявку."),
        ["заявка Подиш раффа Редиска", "заявка Подиш раффа Пиявка"]
    );
    assert_eq!(orders("Закажу двух рафф — Пику и Чику"), ["заявка Подиш раффа Пика", "заявка Подиш раффа Чика"]);
    assert_eq!(orders("Выращиваем мамочку, имя ей будет Квашня."), ["заявка Подиш мамочка Квашня"]);
    assert_eq!(orders("Растим существо Сторож. А ещё варим Зелье.")[1], "заявка Подиш артефакт Зелье");
    assert_eq!(orders("Строим подземный ход за два цикла."), ["заявка Подиш постройка \"Подземный ход\" +2"]);
    assert_eq!(orders("Изучаем гончарный круг"), ["заявка Подиш технология \"Гончарный круг\""]);
    assert_eq!(
        orders("Боря, одолжи 3 биба. Занимаю у Бори 2 биба. Боря, ты мне должен 2 биба. Прощаю Боре долг."),
        [""; 0]
    );
    assert_eq!(orders("Боре даю в долг 2 биба, вернёт с процентами."), ["одолжить Подиш ВигБу 2"]);
    assert_eq!(orders("Ладно, Боря, держи 3 биба в долг до 8 цикла"), ["одолжить Подиш ВигБу 3 c8"]);
    assert_eq!(orders("Даю Боре в долг 2 биба, вернёт три к пятому циклу").len(), 1);
    assert_eq!(orders("[31.12.2026 19:42] Аня: выроем садок"), ["заявка Подиш постройка Садок"]);
    assert_eq!(orders("Портал на Некросс не строим, дорого. Коридор на Глоркс не открываем."), [""; 0]);
    assert_eq!(orders("Строим навес. Шнырь пусть не болтается.")[0], "заявка Подиш постройка Навес");
    assert_eq!(orders("Строим навес, только пусть соседи не знают"), ["заявка Подиш постройка Навес --тайно"]);
    assert_eq!(orders("кидаю Боре 2 биба в долг"), ["одолжить Подиш ВигБу 2"]);
    assert_eq!(orders("Разводим Боевых Слизней."), ["заявка Подиш существо \"Боевые Слизни\""]);
    assert_eq!(
        orders("Тишь. [spoiler=Ведущему]Под горой строим [b]темницу[/b].[/spoiler]"),
        ["заявка Подиш постройка Темница --тайно"]
    );
    assert_eq!(orders("Боре даю в долг 2 биба до пятого цикла."), ["одолжить Подиш ВигБу 2 c5"]);
    assert_eq!(orders("Выращиваю вангера-мамочку по имени Толстуха"), ["заявка Подиш мамочка Толстуха"]);
    assert_eq!(orders("Сад пока строим дальше. Копаем нору-питомник."), ["заявка Подиш постройка Нора-питомник"]);
}

#[test]
fn the_orders_of_a_post_name_no_balance_since_each_depends_on_the_others() {
    let told = table("en").must("suggest --post --by Аня -- \"We give Боря 2 beebs.\"");
    assert!(told.contains("2 beebs from Podish to VigBoo (a gift).") && !told.contains("now have"), "{told}");
}

#[test]
fn a_posts_second_payment_is_told_as_the_first_leaves_the_debt() {
    let mut host = table("en");
    host.must("owe podish vigboo 1");
    let json = host.must("suggest --json --post --by Аня -- \"We give Боря 1 beeb. We give Боря 2 beebs.\"");
    let json: Value = serde_json::from_str(&json).unwrap();
    let told = json["orders"][1]["told"].as_str().unwrap();
    assert!(told.starts_with("2 beebs from Podish to VigBoo (a gift). Without the payments above: 1 beeb"), "{told}");
}

#[test]
fn an_order_takes_no_title_from_another_part_of_the_post() {
    let mut host = table("ru");
    for (post, meant) in [
        (
            "Липкий кричит: «Мы им ещё покажем!» Строим сторожевую башню.",
            &["заявка Подиш постройка \"Сторожевая башня\""][..],
        ),
        (
            "Закладываем казарму и заказываем вторую лошадку, назовём Молния.",
            &["заявка Подиш постройка Казарма", "заявка Подиш лошадка Молния"],
        ),
        (
            "Строим казарму и водяную мельницу.",
            &["заявка Подиш постройка Казарма", "заявка Подиш постройка \"Водяная мельница\""],
        ),
        ("Строим казарму и ждём весны.", &["заявка Подиш постройка Казарма"]),
    ] {
        assert_eq!(lines(&mut host, "--post --by Аня", post), meant);
    }
}

#[test]
fn each_item_of_a_list_is_an_order_and_an_aside_is_none() {
    let mut host = table("ru");
    let mut titles =
        |post: &str| lines(&mut host, "--post --by Аня", post).join(",").replace("заявка Подиш постройка ", "");
    assert_eq!(titles("Строим амбар, мельницу и колодец."), "Амбар,Мельница,Колодец");
    assert_eq!(titles("Закажу пекарню, кузницу, склад."), "Пекарня,Кузница,Склад");
    assert_eq!(titles("Строим казарму, хорошую такую."), "Казарма");
    assert_eq!(titles("Строим казарму, пригодится."), "Казарма");
    assert_eq!(titles("Строим театр, народ просит зрелищ."), "Театр");
    assert_eq!(titles("Закладываем новую постройку, сушильню."), "Сушильня");
}

#[test]
fn what_a_post_strikes_out_or_quotes_is_no_order() {
    let mut host = table("ru");
    for before in [
        "~~Строим храм~~ ",
        "[s]Строим храм.[/s] ",
        "[quote=\"Боря\"][quote]Вы где?[/quote]строим храм[/quote]",
        "> строим храм\n",
        "Ну вот ~~ ",
    ] {
        assert_eq!(
            lines(&mut host, "--post --by Аня", &format!("{before}Строим причал.")),
            ["заявка Подиш постройка Причал"]
        );
    }
    assert_eq!(lines(&mut host, "--post --by Аня", "Тишь. ||Рою подкоп||"), ["заявка Подиш постройка Подкоп --тайно"]);
}

#[test]
fn an_order_may_end_with_a_question_or_an_emoji() {
    let mut host = table("ru");
    for post in ["Строим вышку, ок?", "Строим вышку 💚 Плесень рада", "Что будет, если строим мост, а? Строим вышку."]
    {
        assert_eq!(lines(&mut host, "--post --by Аня", post), ["заявка Подиш постройка Вышка"], "{post}");
    }
    assert!(lines(&mut host, "", "Аня не даёт Боре 2 биба")[0].starts_with("заметка"));
}

#[test]
fn a_plea_for_secrecy_covers_the_order_beside_it() {
    let mut host = table("ru");
    for post in [
        "Строю ловушку для Шептуна. Это между нами, ок?",
        "P.S. Это не для общего чата. Строю ловушку для Шептуна.",
        "Строю ловушку для Шептуна. Боре про неё знать рано.",
        "Остальным не показывай. Строю ловушку для Шептуна.",
        "(ведущему, остальным не показывай: строю ловушку для Шептуна)",
    ] {
        assert_eq!(
            lines(&mut host, "--post --by Аня", post),
            ["заявка Подиш постройка \"Ловушка для Шептуна\" --тайно"],
            "{post}"
        );
    }
    assert_eq!(lines(&mut host, "--post --by Аня", "Строю мост. Тайно строю склад.")[0], "заявка Подиш постройка Мост");
}

#[test]
fn a_post_that_asks_not_to_tell_is_private() {
    let mut host = table("ru");
    for plea in ["Только Боре не говорите", "Не выдавайте нас", "Боре незачем знать", "Это секрет", "Мастеру: жду"]
    {
        host.must(&format!("post Аня \"Шнырь караулит у брода. {plea}.\" --take none"));
        assert!(!host.must("export --for Боря").contains("у брода"), "{plea}");
    }
}

#[test]
fn a_post_that_names_a_player_does_not_name_a_secret_about_them() {
    let mut host = table("ru");
    host.must("ask vigboo building \"Бомба против Ани\" +5 --secret");
    assert_eq!(lines(&mut host, "--post --by Боря", "Мастерим бомбу."), ["заявка ВигБу артефакт Бомба --тайно"]);
    host.must("post Боря \"Аня, привет.\" --take none");
    host.must("post Боря \"Бомбу бы скорее.\" --take none");
    let public = host.must("export");
    assert!(public.contains("Аня, привет") && !public.contains("Бомбу"), "{public}");
}

#[test]
fn what_an_order_is_for_is_no_other_order() {
    let mut host = table("ru");
    host.must("ask podish corridor necross");
    assert_eq!(
        lines(&mut host, "--post --by Аня", "Плачу 2 биба, чтобы ускорить коридор в Некросс."),
        ["оплатить r2 2"]
    );
}

#[test]
fn a_question_in_a_post_is_no_order_and_a_repayment_is_no_debt() {
    let mut host = table("ru");
    host.must("owe podish vigboo 1");
    assert_eq!(lines(&mut host, "--post --by Аня", "Шнырь едет за ключом от Бузины."), ["послать Шнырь ключ Бузина"]);
    let gift = "Отдаю Боре 1 биб, пусть заберёт своего слизня.";
    assert_eq!(lines(&mut host, "--post --by Аня", gift), ["подарить Подиш ВигБу 1"]);
    let post = "Долг Боре возвращаю, вот твой биб, подавись. Сколько будет стоить Линза?";
    assert_eq!(lines(&mut host, "--post --by Аня", post), ["подарить Подиш ВигБу 1"]);
}

#[test]
fn a_post_is_recorded_whole_or_not_at_all() {
    let post = "Всю ночь капало. Решено: строим Жестяной навес. Нападать мы не станем. Шнырь проснулся поздно. \
        Пусть едет торговать! А ещё изучаем стеклодувное дело, к 8 циклу.";
    let mut host = table("ru");
    let meant = [
        "заявка Подиш постройка \"Жестяной навес\"",
        "послать Шнырь торговля",
        "заявка Подиш технология \"Стеклодувное дело\" c8",
    ];
    assert_eq!(lines(&mut host, "--post --by Аня", post), meant);
    assert_eq!(lines(&mut host, "--post --by Боря", "Шнырь едет торговать."), [""; 0]);

    let before = host.line().entries.len();
    for take in ["", "--take 4", "--take 1,x"] {
        assert!(host.run(&format!("post Аня {} {take}", quote(post))).is_err());
    }
    assert!(
        host.run(
            "rule max-requests 2
post Аня \"Строим Навес к 8 циклу. Строим Мост к 9 циклу.\" --take all"
        )
        .is_err()
    );
    assert_eq!(host.line().entries.len(), before);
    host.must(&format!("post Аня {} --take 1,3", quote(post)));
    let log = host.must("log --last 4");
    assert!(["автор: Аня", meant[0], meant[2], "сходил Аня"].iter().all(|it| log.contains(it)), "{log}");
}

#[test]
fn a_lists_numbers_are_no_dates_and_a_secret_order_keeps_its_post_private() {
    let mut host = table("ru");
    let post = "1) Строим Мельницу\n2) Тайно строим Склад";
    assert_eq!(
        lines(&mut host, "--post --by Аня", post),
        ["заявка Подиш постройка Мельница", "заявка Подиш постройка Склад --тайно"]
    );
    host.must(&format!("post Аня {} --take 1", quote(post)));
    assert_eq!(["Аня", "Боря"].map(|who| host.must(&format!("export --for {who}")).contains("Склад")), [true, false]);
}

#[test]
fn a_threat_a_rumour_or_a_word_that_names_no_thing_is_no_order() {
    let mut host = table("ru");
    for post in [
        "Коридор гудит, бибураты пляшут",
        "Вода прибывает",
        "Если Боря полезет, построим стену",
        "Говорят, сосед строит водорослевую пушку.",
        "Липкому снилось, что он открыл коридор в Бузину.",
        "Я передумала.",
        "Кидаю 2 биба, чтоб шевелились.",
    ] {
        assert_eq!(lines(&mut host, "--post --by Аня", post), [""; 0], "{post}");
    }
    for post in ["Если можно, строим мост.", "Если Боря полезет, ответим, а пока строим мост."]
    {
        assert_eq!(lines(&mut host, "--post --by Аня", post), ["заявка Подиш постройка Мост"], "{post}");
    }
}

/// What is said of each order of the post.
fn told_orders(host: &mut Host<EscaveGame>, post: &str) -> Vec<String> {
    let told = host.must(&format!("suggest --post --by Аня -- {}", quote(post)));
    let mut orders = Vec::<String>::new();
    for line in told.lines().take_while(|line| line.starts_with(' ')) {
        orders.extend(line[..3].ends_with(char::is_numeric).then(String::new));
        orders.last_mut().unwrap().push_str(line);
    }
    orders
}

#[test]
fn a_plan_the_past_and_a_retraction_are_warned_of_beside_their_own_order() {
    let mut host = table("ru");
    for (post, warning, warned) in [
        ("Строим мост. Шныря потом пересадим в лошадку.", "план на потом", &[false, true][..]),
        ("В шестом отдам Боре 2 биба.", "план на потом", &[true]),
        ("Липкий ворчит, что Боря строит склад. Боря, строим мост.", "о другом игроке", &[true, false]),
        ("Бугай надоел. Шнырь атакует гидру!", "не сказано", &[true]),
        ("Шнырь атакует Бугая!", "не сказано", &[false]),
        ("Возводим Бюро.", "положено другое", &[true]),
        ("Возводим Линзу.", "положено другое", &[false]),
        ("Строим мост, хотелось бы к 8 циклу.", "план на потом", &[false]),
        ("Дети построили крепость. Пробиваем портал в Икспло.", "в прошедшем", &[true, false]),
        ("Строим мост. Шнырь торгует. Хотя стоп.", "не передумал", &[false, true]),
        ("Строим мост. Шнырь торгует. Про мост забудь.", "не передумал", &[true, false]),
        ("Шнырь торгует. Хотя стоп, нет, Шнырь пусть сидит в засаде", "не передумал", &[true, false]),
        ("Сад отменяем... а впрочем нет, пригодится", "не передумал", &[true]),
        ("Даю Боре 2 биба. Ой, нет, один", "не передумал", &[true]),
    ] {
        let orders = told_orders(&mut host, post);
        assert_eq!(Vec::from_iter(orders.iter().map(|it| it.contains(warning))), warned, "{orders:?}");
    }
}

#[test]
fn a_post_is_recorded_once_in_a_cycle_and_only_the_host_is_told_of_an_earlier_one() {
    let (mut host, post) = (table("en"), "\"We secretly build a Trap.\"");
    host.must(&format!("post Аня {post} --take all"));
    assert!(
        host.run(&format!("post Аня {post} --take all")).unwrap_err().to_string().contains("already been recorded")
    );
    let mut is_warned =
        |flags: &str| host.must(&format!("suggest --post --by Боря {flags} {post}")).contains("Аня's post of cycle 1");
    assert_eq!([is_warned(""), is_warned("--for Боря")], [true, false]);
    host.must(&format!("draw progress\npost Аня {post} --take none"));
}

#[test]
fn a_sum_for_speed_is_a_payment_and_never_a_reason() {
    let mut host = table("ru");
    host.must("ask podish corridor necross");
    for (text, meant) in
        [("коридор на цикл раньше за 2 биба", "оплатить r2 2"), ("сад ускорить за 2 биба", "оплатить r1 2")]
    {
        let found = lines(&mut host, "", text);
        assert!(found[0] == meant && found.iter().all(|it| !it.contains("--причина")), "{found:?}");
    }
    let post = "Плачу два биба, чтобы коридор открылся на цикл раньше.";
    assert_eq!(lines(&mut host, "--post --by Аня", post), ["оплатить r2 2"]);
    let post = "Два биба сразу трачу, чтобы коридор открылся побыстрее.";
    assert_eq!(lines(&mut host, "--post --by Аня", post), ["оплатить r2 2"]);
    let orders = told_orders(&mut host, "Ускоряю сад за 2 биба");
    assert!(orders[0].contains("оплатить r1 2") && orders[0].contains("только коридоры"), "{orders:?}");
}

#[test]
fn a_clause_does_not_give_its_order_to_a_thing_that_is_named_in_another() {
    let mut host = table("ru");
    host.must("grant podish raffa Туча\nsend Туча key\nask podish corridor necross");
    let mut orders = |post: &str| lines(&mut host, "--post --by Аня", post);
    assert_eq!(orders("Шныря ставлю на перехват."), ["послать Шнырь перехват"]);
    assert_eq!(orders("Шнырь идёт торговать. Туча как добудет ключ — сразу на Глоркс."), ["послать Шнырь торговля"]);
    assert_eq!(
        orders("Шнырь устал. Снимаю его, пусть ищет ключ от Некросса").iter().find(|it| it.starts_with("отменить")),
        None
    );
    assert_eq!(
        orders("Шнырь выходит из засады и пересаживается на лошадку").last().unwrap(),
        "пересесть Шнырь лошадка"
    );
}

#[test]
fn a_refused_post_names_the_order_that_cannot_be_played() {
    let mut host = table("en");
    host.must("rule max-requests 2");
    let error =
        host.run("post Аня \"We build a Hut in two cycles. We build a Dam in two cycles.\" --take all").unwrap_err();
    assert!(error.to_string().contains("Dam") && !error.to_string().contains("Hut"), "{error}");
}

#[test]
fn a_proposal_that_is_priced_is_not_told_as_a_second_request() {
    let mut host = table("ru");
    host.must("post Аня \"Тайно строим темницу.\" --take all\napprove r2 +3");
    let news = host.must("export --for Боря");
    assert!(news.contains("получает добро") && !news.contains("затевает что-то"), "{news}");
}

#[test]
fn a_loan_is_known_by_its_terms_and_may_have_interest() {
    let mut host = table("ru");
    for (post, meant) in [
        ("Швыряю Боре 2 биба в долг", &["одолжить Подиш ВигБу 2"][..]),
        ("Даю Боре 2 биба в долг до 7 цикла, вернёт 3.", &["одолжить Подиш ВигБу 2 c7 --сверху 1"]),
        ("Боре 2 биба взаймы, один сверху.", &["одолжить Подиш ВигБу 2 --сверху 1"]),
        ("Боря, держи 2 биба, отдашь через три цикла", &["одолжить Подиш ВигБу 2 +3"]),
        ("Беру у Бори 2 биба в долг.", &[]),
        ("Не дам Боре 2 биба в долг.", &[]),
    ] {
        assert_eq!(lines(&mut host, "--post --by Аня", post), meant, "{post}");
    }
    first_is(&mut host, &[("Боря выклянчил у Ани 2 биба в долг", "одолжить Подиш ВигБу 2")]);
    assert_eq!(lines(&mut host, "--post --by Боря", "Ань, дарю тебе биб."), ["подарить ВигБу Подиш 1"]);
    let told = host.must("lend podish vigboo 2 --interest 1");
    assert!(told.contains("2 биба") && told.contains("должен эскейву Подиш 3 биба"), "{told}");
}

#[test]
fn each_vanger_of_a_list_gets_the_order() {
    let mut host = table("ru");
    host.must("grant podish workhorse Шуруп\ngrant podish building Склад");
    let both = ["послать Шнырь торговля", "послать Шуруп торговля"];
    for post in [
        "Шнырь и Шуруп оба идут торговать.",
        "Отправляю Шныря и Шурупа торговать.",
        "Отправляю торговать Шныря и Шурупа.",
        "Шнырь торгует. Шуруп тоже.",
    ] {
        assert_eq!(lines(&mut host, "--post --by Аня", post), both, "{post}");
    }
    for post in [
        "Шнырь торгует, а Шуруп спит.",
        "Шуруп спит и Шнырь торгует.",
        "Шнырь торгует. Бугай тоже.",
        "Шнырь торгует. Склад тоже.",
    ] {
        assert_eq!(lines(&mut host, "--post --by Аня", post), both[..1], "{post}");
    }
}

#[test]
fn a_verb_that_is_not_wanted_cancels_nothing_and_half_a_debt_is_half() {
    let mut host = table("ru");
    host.must("owe podish vigboo 2");
    for text in
        ["Сад отменять не надо, пусть стоит.", "Сад ускорять не надо.", "Не надо отменять сад", "Сад отменять не будем"]
    {
        assert_eq!(lines(&mut host, "--post --by Аня", text), [""; 0], "{text}");
        assert!(!lines(&mut host, "", text)[0].starts_with("отменить"), "{text}");
    }
    first_is(&mut host, &[("сад строить не надо", "отменить r1"), ("сад больше не нужен", "отменить r1")]);
    assert_eq!(lines(&mut host, "--post --by Аня", "Возвращаю Боре половину долга."), ["подарить Подиш ВигБу 1"]);
}

#[test]
fn a_paste_with_another_players_message_is_warned_of() {
    let mut host = table("en");
    for (post, is_warned) in [
        ("Аня, [03.01.2027 20:00]\nIt rained.\n\nБоря, [03.01.2027 20:04]\nWe build a Dock.", true),
        ("[03.01.2027 20:04] Боря: We build a Dock.", true),
        ("[03.01.2027 20:04] Аня: Боря, we build a Dock.", false),
    ] {
        let told = host.must(&format!("suggest --post --by Аня -- {}", quote(post)));
        assert_eq!(told.contains("a message from Боря"), is_warned, "{told}");
    }
}

#[test]
fn a_common_word_is_not_taken_for_a_race_with_a_slip() {
    let mut host = table("ru");
    host.must("join Вера zeepa");
    assert_eq!(lines(&mut host, "--post --by Аня", "Отдам биб сейчас, а второй в седьмом цикле."), [""; 0]);
}

#[test]
fn a_corridor_may_replace_another_without_being_named_again() {
    let mut host = table("ru");
    host.must("ask podish corridor glorx");
    let post = "Коридор на Глоркс бросаем, откроем лучше на Некросс.";
    assert_eq!(lines(&mut host, "--post --by Аня", post), ["отменить r2", "заявка Подиш коридор Некросс"]);
}

#[test]
fn a_memory_gives_no_order_and_a_title_may_be_a_known_name_or_stand_in_for_another() {
    let mut host = table("ru");
    host.must("grant podish building Склад");
    for (post, meant) in [
        ("Липкий вспоминает, как дед строил плотину, и плачет.", ""),
        ("Шнырь вернулся с ключом.", ""),
        ("Дед строил плотину, и плачет.", "постройка Плотина"),
        (
            "Строим склад, а рядом, никому не говорите, тайную винокурню.",
            "постройка Склад --тайно,постройка \"Тайная винокурня\" --тайно",
        ),
        ("Строим инкубатор пиявок.", "постройка \"Инкубатор пиявок\""),
        ("Строим вместо мельницы кузницу.", "постройка Кузница"),
        ("Роем подкоп к Карману.", "постройка \"Подкоп к Карману\""),
        ("Эллиподы тем временем сколачивают плавучий рынок.", "постройка \"Плавучий рынок\""),
        ("Шнырь едет за ключом от Трилла. Кину 2 биба чтоб побыстрее.", "послать Шнырь ключ Трилл --оплата 2"),
        ("Изобретём Споровую пушку (артефакт, глушит мехосы).", "артефакт \"Споровая пушка\""),
        ("Шнырь зевает. Строим кузницу и сторожевую вышку.", "постройка Кузница,постройка \"Сторожевая вышка\""),
        ("Хочу к Парафину в гости.", ""),
        ("Ещё учёные пусть займутся водорослевым шёлком.", "технология \"Водорослевый шёлк\""),
        ("Сад не отменяем ни в коем случае! Третьего вангера пока не надо.", ""),
        ("Сад надоел. Отменяем его.", "отменить r1"),
        ("Построишь башню — я к тебе в гости не приеду.", ""),
        ("Давай сначала грибной питомник разобьём у входа.", "постройка \"Грибной питомник\""),
        ("Шнырь устал, он из раффы вырос.", ""),
        ("Мне тогда вышку дозорную поставь.", "постройка \"Вышка дозорная\""),
        ("Нужна грибная пекарня и лазарет.", "постройка \"Грибная пекарня\",постройка Лазарет"),
        ("Строим обсерваторию, чтобы следить за Карманом.", "постройка Обсерватория"),
        ("Завод подождёт, лучше заведём вторую раффу, назову Мушка.", "раффа Мушка"),
        ("Хочу изучить яды, чтобы отравить Машин пруд.", "технология Яды"),
        ("Кто-то построил шалаш и сбежал.", "постройка Шалаш"),
        ("Роем Яму Шёпота.", "постройка \"Яма Шёпота\""),
        ("Изучаем технологию сушки плесени.", "технология \"Сушка плесени\""),
        ("Выращиваем ручную крысу-шпиона.", "существо \"Ручная крыса-шпион\""),
    ] {
        assert_eq!(lines(&mut host, "--post --by Аня", post).join(",").replace("заявка Подиш ", ""), meant);
    }
}

#[test]
fn an_order_that_cannot_be_hidden_is_not_taken_with_all_and_a_rivals_secret_hides_no_post() {
    let mut host = table("en");
    let post = "post Аня \"Between you and me, I'm growing a raffa called Whisper.\"";
    let refusal = host.run(&format!("{post} --take all")).unwrap_err().to_string();
    assert!(refusal.contains("all will learn of it"), "{refusal}");
    assert!(host.must(&format!("{post} --take 1")).contains("Whisper"));

    host.must("ask vigboo technology \"Spore poison\" +3 --secret\ndraw spring\npost Аня \"The spores are thick.\" --take none");
    host.must("post Боря \"The spore poison reeks.\" --take none");
    let public = host.must("log --for all");
    assert!(public.contains("are thick") && !public.contains("reeks"), "{public}");
}

#[test]
fn an_order_that_stands_in_for_another_says_so() {
    let told =
        table("ru").must("suggest --post --by Аня Коридор переносим: не на Икспло, а на Глоркс, раз уж ключ есть.");
    assert!(told.contains("коридор Глоркс") && told.contains("вместо другого"), "{told}");
}

#[test]
fn a_heading_says_whose_post_it_is_unless_it_names_a_reader() {
    let mut host = table("en");
    let mut read = |text: &str| {
        let found = host.campaign.look::<EscaveGame, _>(host.caller, |session| {
            Ok(crate::grammar::possible_post(session, text, true)?
                .map(|it| (it.writers.join(" "), it.text.to_string(), it.likelihood)))
        });
        found.unwrap().map(|(writers, text, likelihood)| format!("{writers}|{text}|{likelihood:?}")).unwrap_or_default()
    };
    for heading in ["пост Ани:", "Аня пишет:", "Вот Анин пост —", "Аня's post:", "post from Аня:", "Podish writes:\n"]
    {
        assert_eq!(read(&format!("{heading} «Роем ров»")), "Аня|Роем ров|Certain", "{heading}");
    }
    for heading in ["Аня:", "Аня — Today at 20:03", "Аня, [19.03.2025 20:10]"] {
        assert_eq!(read(&format!("{heading}\nРоем ров")), "Аня|Роем ров|Certain", "{heading}");
    }
    assert_eq!(read("Аня: Роем ров. Ждём."), "Аня|Роем ров. Ждём.|Certain");
    for line in ["письмо Ане: роем ров", "post for Аня: dig", "Аня роет: ров", "post Аня \"Роем ров\" --take all"]
    {
        assert_eq!(read(line), "", "{line}");
    }
}

#[test]
fn undo_and_redo_take_a_post_whole_unless_they_are_given_a_count() {
    let mut host = table("en");
    let before = host.must("log");
    host.must("post Аня \"We build a Hut. We dig a Dam.\" --take all");
    let after = host.must("log");
    host.must("undo");
    assert_eq!(host.must("log"), before);
    host.must("redo");
    assert_eq!(host.must("log"), after);
    host.must("undo 1");
    assert!(host.must("log").contains("Dam") && !host.must("log").contains("ready"));
}

#[test]
fn the_host_can_overrule_who_reads_a_post() {
    let mut host = table("en");
    host.must(
        "post Аня \"We secretly dig a Pit.\" --take none --public\npost Боря \"It rained.\" --take none --private",
    );
    let log = host.must("log --for :all");
    assert!(log.contains("Pit") && !log.contains("rained"), "{log}");
}

#[test]
fn english_orders_are_found_without_their_usual_verbs() {
    let mut host = table("en");
    for (post, meant) in [
        ("We start a library, two cycles.", "ask Podish building Library +2"),
        ("We want a watchtower under the hill.", "ask Podish building Watchtower"),
        ("Шнырь goes to Lampasso.", "send Шнырь to Glorx"),
    ] {
        assert_eq!(lines(&mut host, "--post --by Аня", post), [meant]);
    }
}

#[test]
fn a_list_of_orders_names_no_request_by_a_number_that_it_may_not_get() {
    for lang in ["en", "ru"] {
        let told = told_orders(&mut table(lang), "We build a Hut. We secretly dig a Pit.").concat();
        assert!(!told.contains("(r") && !told.contains("(з") && told.contains(')'), "{told}");
    }
}

#[test]
fn a_plea_makes_the_order_before_it_a_secret_and_an_aside_does_not() {
    let mut host = table("en");
    for (post, is_secret) in [
        ("We build a Hut. Don't let Боря find out.", true),
        ("We build a Hut. This stays secret.", true),
        ("Don't let Боря find out, but we are building a Hut.", true),
        ("We build a Hut. P.S. for your eyes only - the greetings were a lie.", false),
        ("Строим Хижину. Только для ведущего: приветы были ложью с самого начала.", false),
    ] {
        assert_eq!(lines(&mut host, "--post --by Аня", post)[0].ends_with("--secret"), is_secret, "{post}");
    }
}

#[test]
fn words_that_keep_a_player_out_make_a_secret_and_are_quoted_with_the_name() {
    let mut host = table("ru");
    let post = "Боря не должен об этом узнать: роем подкоп";
    assert_eq!(lines(&mut host, "--post --by Аня", post), ["заявка Подиш постройка Подкоп --тайно"]);
    assert!(told_orders(&mut host, post)[0].contains("«Боря не должен"));
    let post = "Копаем колодец. Тайно: готовим яд для водорослей Буравчика, никому не говори.";
    let orders = lines(&mut host, "--post --by Аня", post);
    assert!(orders[0].ends_with("Колодец") && orders[1].contains("Яд") && orders[1].ends_with("--тайно"), "{orders:?}");
}

#[test]
fn an_added_order_is_a_secret_if_the_post_names_it_in_secret() {
    let mut host = table("ru");
    host.must("post Аня \"Дождь. Тайно: бурлим зелье.\" --add зелье --add \"строим мост\" --take all");
    let public = host.must("log --for Боря");
    assert!(
        host.must("log --for :host").contains("Зелье --тайно") && public.contains("Мост") && !public.contains("елье")
    );
}

#[test]
fn a_title_keeps_a_last_word_that_could_be_a_verb() {
    let mut host = table("en");
    for (post, meant) in [
        ("We build the Obsidian Forge.", "building \"Obsidian Forge\""),
        ("We study Magma Weaving.", "technology \"Magma Weaving\""),
        ("We research poison brewing.", "technology \"Poison brewing\""),
    ] {
        assert_eq!(lines(&mut host, "--post --by Аня", post), [format!("ask Podish {meant}")]);
    }
}

#[test]
fn no_words_of_a_post_use_up_a_boon_by_chance() {
    let mut host = table("en");
    host.must("draw plump-up --force test");
    assert!(host.must("todo").contains("pass Podish"));
    assert!(!lines(&mut host, "--post --by Аня", "Instead we hum by the docks.").concat().contains("effect"));
    host.must("post Аня Hello --add \"Basalt Jail\" --take all");
    assert!(host.must("log").contains("Basalt Jail") && host.must("todo").contains("pass Podish"));
}

#[test]
fn a_refusal_or_an_aside_gives_no_order_and_hides_no_other() {
    let mut host = table("ru");
    let post = "Изучаем технологию Воск.\nТайно: растим раффу Оса.\nКоридор на Некросс пока строить не буду, дорого.";
    assert_eq!(lines(&mut host, "--post --by Аня", post), ["заявка Подиш технология Воск", "заявка Подиш раффа Оса"]);
    let told = host.must("suggest --post --by Аня Заводим второго вангера, мамочку, имя Толстуха.");
    assert!(told.contains("мамочка Толстуха") && !told.contains("не вышло"), "{told}");
    host.must("post Аня \"Дождь. ((для мастера: Жужень беглый))\" --take none");
    assert!(!host.must("log --for Боря").contains("Жужень"));
}

#[test]
fn a_post_that_only_names_a_secret_says_which_and_hides_no_added_order() {
    let mut host = table("en");
    host.must("ask Podish artifact \"Ash Mask\" +3 --secret");
    let listed = host.run("post Аня \"Ash falls on the jail.\" --add \"build a Jail\"").unwrap_err().to_string();
    assert!(listed.contains("the secret “Ash Mask”") && !listed.contains("--secret"), "{listed}");
}

#[test]
fn a_letter_after_a_post_has_the_posts_that_came_before_it() {
    let mut host = table("en");
    host.must("post Боря \"Let us be allies.\" --take none\npost Аня Hello --take none");
    assert!(host.must("letter Аня").contains("allies"));
    host.must("draw spring --force test");
    assert!(host.must("letter Аня").contains("allies"));
}

#[test]
fn a_vanger_is_no_building_and_its_kind_is_no_title() {
    let mut host = table("en");
    assert_eq!(lines(&mut host, "--post --by Аня", "- raise a vanger named Dusty"), ["ask Podish raffa Dusty"]);
    let secret = lines(&mut host, "--post --by Аня", "Nobody else should know that we are making a barbed net.");
    assert!(secret[0].ends_with("\"Barbed net\" --secret"), "{secret:?}");
    let refused = host.run("post Аня \"We build a Hut.\" --mend \"1 raffa\" --take all").unwrap_err();
    assert!(refused.to_string().contains("corrects no order"));
}

#[test]
fn a_cancellation_that_is_only_hinted_at_is_warned_of_and_an_aside_is_private() {
    let mut host = table("ru");
    host.must("ask Podish raffa Жук");
    let told = host.must("suggest --post --by Аня Строим башню, а Жук пусть будет не на раффе, а на мехосе получше.");
    assert!(told.contains("отменить r") && told.contains("Прямо об этом"), "{told}");
    host.must("post Аня \"We build a hut, but keep this one off the public board.\" --take all");
    host.must("post Боря \"It rained. ((OOC to Max: somebody cheats))\" --take none");
    let public = host.must("log --for :all").to_lowercase();
    assert!(!public.contains("hut") && !public.contains("cheats"), "{public}");
}

#[test]
fn a_title_keeps_a_word_that_is_also_a_hint_or_a_counselors_name() {
    let mut host = table("ru");
    let mut orders = |post: &str| lines(&mut host, "--post --by Аня", post);
    assert_eq!(orders("Куём липкий гарпун."), ["заявка Подиш артефакт \"Липкий гарпун\""]);
    assert_eq!(orders("Возводим храм Цифры."), ["заявка Подиш постройка \"Храм Цифры\""]);
    assert_eq!(orders("Закажем второго вангера, Клопа, на мамочке."), ["заявка Подиш мамочка Клоп"]);
    assert_eq!(
        orders("Нам нужна водокачка, а учёные пусть изучают технологию сушки.")[0],
        "заявка Подиш постройка Водокачка"
    );
    assert!(!orders("Шнырь везёт нимбос в Инкубатор на продажу.").concat().contains("Инкубатор"));
    assert_eq!(orders("We order a workhorse, Ox."), ["заявка Подиш лошадка Ox"]);
    assert_eq!(orders("We also start on a Foundry."), ["заявка Подиш постройка Foundry"]);
    assert_eq!(orders("The tinkers sing all night. They say somebody is building a tower."), [""; 0]);
}

#[test]
fn a_refused_order_is_listed_with_its_own_refusal_and_can_be_overruled() {
    let mut host = table("en");
    assert!(host.must("suggest --post --by Аня Шнырь drives to Fostral").contains("from Fostral to itself"));
    let post = "post Аня \"Put a gun on Шнырь. We build a Shed.\"";
    assert!(host.run(&format!("{post} --take all")).is_err());
    assert!(host.run(&format!("{post} --mend \"2 --force why not\" --take 2")).is_err());
    let told = host.must(&format!("{post} --mend \"1 --force a big raffa\" --mend \"2 Big Shed +4\" --take all"));
    assert!(
        told.contains("By the host's word: a big raffa") && told.contains("Big Shed (r3), due in cycle 5"),
        "{told}"
    );
}

#[test]
fn an_aside_or_another_orders_plea_makes_no_secret_of_the_order_before_it() {
    let mut host = table("ru");
    let mut orders = |post: &str| lines(&mut host, "--post --by Аня", post);
    assert_eq!(
        orders("Ставим башню.\n(ведущему, между нами: я собираюсь кинуть Борю)"),
        ["заявка Подиш постройка Башня"]
    );
    assert_eq!(
        orders("Изучаем алхимию. И пока никто не видит, копаем лаз, другим об этом знать незачем."),
        ["заявка Подиш технология Алхимия", "заявка Подиш постройка Лаз --тайно"]
    );
    assert_eq!(orders("Ставим башню. Это между нами."), ["заявка Подиш постройка Башня --тайно"]);
}
