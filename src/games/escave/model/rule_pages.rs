//! The pages of `rules`. A refusal names the one that explains it.

use crate::view::Topic;
use crate::words::Keyword;

/// Each line is a page with its English and its Russian words. Its text is the Fluent message `escave-page-WORD`.
macro_rules! pages {
    ($($page:ident: $id:literal $(| $en:literal)*, $($ru:literal)|+;)*) => {
        $(pub(crate) const $page: Topic = Topic($id);)*
        pub(crate) const ALL: &[Keyword<Topic>] = &[$(Keyword::new($page, &[$id $(, $en)*], &[$($ru),+])),*];
    };
}

// The words of a letter or three are abbreviations that scripts may use, and that other pages would make ambiguous.
pages! {
    SETUP: "setup", "подготовка";
    CYCLE: "cycle" | "decisions" | "d" | "de", "цикл" | "решения";
    CARDS: "cards" | "c" | "ca" | "car", "карты" | "к";
    SECRETS: "secrets", "секреты" | "с";
    REQUESTS: "requests", "заявки";
    PRICES: "prices", "цены" | "ц";
    LANDMARKS: "landmarks", "знаковые";
    VANGERS: "vangers", "вангеры";
    TRAVEL: "travel" | "corridors" | "keys", "переходы" | "коридоры" | "ключи";
    CARGO: "cargo" | "cirt", "груз" | "нюха";
    TRADE: "trade" | "beebs", "торговля" | "бибы";
    FIGHTS: "fights" | "f", "бои" | "б";
    DEALS: "deals" | "debts", "сделки" | "долги";
    WAR: "war" | "assault", "война" | "штурм";
    LARVAE: "larvae", "куклы";
    FORUM: "forum", "форум";
    HOUSE: "house" | "house-rules", "домашние" | "д" | "до";
}
