//! The fixed words of the moves, in both languages.

use super::*;
use crate::words::{Flag, Takes};

macro_rules! keywords {
    ($($(#[$meta:meta])* $name:ident: $type:ty { $($value:expr => $($en:literal)|+, $($ru:literal)|+;)* })*) => {$(
        $(#[$meta])*
        pub(crate) const $name: &[Keyword<$type>] = &[$(Keyword::new($value, &[$($en),+], &[$($ru),+])),*];
    )*};
}
pub(super) use keywords;

/// What follows the first name in `grant`, `ask` and `secret reveal`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ThingWord {
    Kind(Kind),
    Class(Class),
    Deed,
    Landmark,
    Corridor,
    Beebs,
    Secret,
    Key,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TaskWord {
    Key,
    To,
    Portal,
    Search,
    Recover,
    Other,
    Cirt,
    Larva,
    Assault,
    Demolish,
    Intercept,
    Trade,
    Idle,
}

keywords! {
    HOST: () { () => "host", "ведущий" | "ведущему"; }
    NONE: () { () => "none" | "null" | "-", "нет"; }
    CIRT: () { () => "cirt", "нюха"; }
    /// The `state` that `adjust` takes to reopen a request.
    RUNNING: () { () => "running" | "proposed", "выполняется"; }
    YES_NO: bool {
        true => "true" | "yes", "да";
        false => "false" | "no", "нет";
    }
    KINDS: Kind {
        Kind::Building => "building", "постройка" | "здание" | "постройку";
        Kind::Artifact => "artifact", "артефакт";
        Kind::Technology => "technology", "технология" | "технологию";
        Kind::Creature => "creature", "существо";
        Kind::Other => "other", "прочее" | "другое";
    }
    CLASSES: Class {
        Class::Raffa => "raffa", "раффа" | "раффу";
        Class::Workhorse => "workhorse" | "horse", "лошадка" | "рабочая лошадка" | "лошадку";
        Class::Mama => "mama", "мамочка" | "мамочку";
    }
    RACES: Race {
        Race::Eleepods => "eleepods", "эллиподы";
        Race::Beeboorats => "beeboorats", "бибураты";
        Race::Zeexen => "zeexen", "циксы";
        Race::Others => "others", "иные";
    }
    REQUEST_WORDS: ThingWord {
        ThingWord::Deed => "deed", "дело";
        ThingWord::Corridor => "corridor", "коридор";
        ThingWord::Landmark => "landmark", "знаковое";
    }
    GRANTS: ThingWord {
        ThingWord::Beebs => "beebs", "бибы" | "бибов";
        ThingWord::Secret => "secret", "секрет";
        ThingWord::Key => "key", "ключ";
        ThingWord::Corridor => "corridor", "коридор";
    }
    /// Whether the Secret is planted.
    SECRET_WORDS: bool {
        true => "plant", "заложить";
        false => "reveal", "вскрыть";
    }
    TASKS: TaskWord {
        TaskWord::Key => "key", "ключ";
        TaskWord::To => "to", "в" | "на" | "переход";
        TaskWord::Portal => "portal", "портал";
        TaskWord::Search => "search", "искать" | "поиск";
        TaskWord::Recover => "recover", "вернуть";
        TaskWord::Other => "other", "прочее" | "другое";
        TaskWord::Cirt => "cirt" | "scourge", "нюха" | "скверна";
        TaskWord::Larva => "larva", "кукла";
        TaskWord::Assault => "assault", "штурм";
        TaskWord::Demolish => "demolish", "разрушить";
        TaskWord::Intercept => "intercept" | "ambush", "перехват" | "засада";
        TaskWord::Trade => "trade", "торговля" | "торговать";
        TaskWord::Idle => "idle", "отбой";
    }
    DECISIONS: DecisionKind {
        DecisionKind::Boon => "boon", "благо";
        DecisionKind::Setback => "setback", "напасть";
        DecisionKind::Toll => "toll", "дань";
        DecisionKind::Stall => "stall", "заминка";
        DecisionKind::NewEscave => "new-escave", "новый-эскейв";
        DecisionKind::Secret => "secret", "секрет";
        DecisionKind::Resolve => "resolve" | "r", "развязка";
        DecisionKind::Larva => "larva", "кукла";
        DecisionKind::Ransom => "ransom", "выкуп";
    }
    STANCES: Stance {
        Stance::Trade => "trade", "торговля";
        Stance::Ambush => "ambush", "засада";
    }
    ENDINGS: Ending {
        Ending::Done => "done", "выполнена";
        Ending::Cancelled => "cancelled", "отменена";
        Ending::Declined => "declined", "отклонена";
        Ending::Failed => "failed", "провалена";
    }
    CONDITIONS: Condition {
        Condition::Whole => "whole", "цел";
        Condition::Broken => "broken", "сломан";
        Condition::Destroyed => "destroyed", "уничтожен";
        Condition::Lost => "lost", "потерян";
    }
    /// The names of the house rules. Each is paired with its default value.
    RULES: HouseRule {
        House::BY_THE_BOOK[0] => "max-requests", "лимит-заявок";
        HouseRule::DeckDepletes(false) => "deck", "колода";
        HouseRule::HomeKeyNeeded(false) => "home-key" | "h" | "ho", "ключ-домой";
        HouseRule::AssaultTakesAll(false) => "assault", "штурм";
        HouseRule::CurrentCardDies(false) => "dead-card", "мёртвая-карта";
        HouseRule::LarvaHastens(false) => "captured-larva", "пленная-кукла";
        HouseRule::CardsReachHost(false) => "host-escaves", "эскейвы-ведущего";
    }
    RULE_VALUES: HouseRule {
        HouseRule::DeckDepletes(false) => "reshuffle", "тасовать";
        HouseRule::DeckDepletes(true) => "deplete", "исчерпать";
        HouseRule::HomeKeyNeeded(false) => "implicit", "не-нужен";
        HouseRule::HomeKeyNeeded(true) => "needed", "нужен";
        HouseRule::AssaultTakesAll(false) => "one", "одно";
        HouseRule::AssaultTakesAll(true) => "all", "всё";
        HouseRule::CurrentCardDies(false) => "own", "своя";
        HouseRule::CurrentCardDies(true) => "current", "текущая";
        HouseRule::LarvaHastens(false) => "delay", "замедляет";
        HouseRule::LarvaHastens(true) => "hasten", "ускоряет";
        HouseRule::CardsReachHost(false) => "quiet", "без-карт";
        HouseRule::CardsReachHost(true) => "cards", "карты";
    }
    PRICES: Standard {
        Standard::Vanger(Class::Raffa) => "raffa", "раффа";
        Standard::Vanger(Class::Workhorse) => "workhorse", "лошадка";
        Standard::Vanger(Class::Mama) => "mama", "мамочка";
        Standard::Arm => "arm", "вооружить";
        Standard::RefitUp => "refit-up", "пересесть-выше";
        Standard::RefitDown => "refit-down", "пересесть-ниже";
        Standard::Repair => "repair", "починить";
        Standard::Landmark => "landmark", "знаковое";
        Standard::Corridor => "corridor", "коридор";
        Standard::Portal => "portal", "портал";
        Standard::Key => "key", "ключ";
        Standard::EmptyKey => "key-empty", "ключ-пустой";
        Standard::Transit(Class::Raffa) => "transit-raffa", "переход-раффа";
        Standard::Transit(Class::Workhorse) => "transit-workhorse", "переход-лошадка";
        Standard::Transit(Class::Mama) => "transit-mama", "переход-мамочка";
        Standard::Cirt => "cirt", "нюха";
        Standard::Assault => "assault", "штурм";
        Standard::Demolish => "demolish", "разрушить";
        Standard::RaffaDemolish => "demolish-raffa", "разрушить-раффа";
    }
}

/// The kinds of object and the classes of vanger, and then `more`.
pub(crate) fn things_or(more: &[Keyword<ThingWord>]) -> Vec<Keyword<ThingWord>> {
    let kinds = KINDS.iter().map(|it| Keyword::new(ThingWord::Kind(it.value), it.en, it.ru));
    let classes = CLASSES.iter().map(|it| Keyword::new(ThingWord::Class(it.value), it.en, it.ru));
    kinds.chain(classes).chain(more.iter().copied()).collect()
}

pub(crate) const ID: Flag = Flag::new("id", "номер", Takes::One);
/// `join` mints a player, and then maybe an escave.
pub(crate) const IDS: Flag = Flag { takes: Takes::OneEachTime, ..ID };
pub(crate) const WORLD: Flag = Flag::new("world", "мир", Takes::One);
pub(crate) const RACE: Flag = Flag::new("race", "раса", Takes::One);
pub(crate) const COUNSELOR: Flag = Flag::new("counselor", "советник", Takes::One);
pub(crate) const FRAME: Flag = Flag::new("frame", "фрейм", Takes::Nothing);
pub(crate) const ARMED: Flag = Flag::new("armed", "вооружён", Takes::Nothing);
pub(crate) const IN: Flag = Flag::new("in", "в", Takes::One);
pub(crate) const STORY: Flag = Flag::new("story", "история", Takes::Prose);
pub(crate) const BY: Flag = Flag::new("by", "от", Takes::One);
pub(crate) const BEEBS: Flag = Flag::new("beebs", "бибы", Takes::One);
pub(crate) const NEEDS: Flag = Flag::new("needs", "требует", Takes::One);
pub(crate) const DESTROY: Flag = Flag::new("destroy", "снести", Takes::One);
pub(crate) const DESTROY_SEVERAL: Flag = Flag { takes: Takes::List, ..DESTROY };
pub(crate) const PAY: Flag = Flag::new("pay", "оплата", Takes::One);
pub(crate) const CARD: Flag = Flag::new("card", "карта", Takes::One);
pub(crate) const TAKE: Flag = Flag::new("take", "взять", Takes::One);
pub(crate) const WAIT: Flag = Flag::new("wait", "ждать", Takes::Nothing);
pub(crate) const LUCK: Flag = Flag::new("luck", "удача", Takes::Nothing);
pub(crate) const LUCK_FOR: Flag = Flag { takes: Takes::OneEachTime, ..LUCK };
pub(crate) const HINDRANCE_FOR: Flag = Flag::new("hindrance", "помеха", Takes::OneEachTime);
pub(crate) const MONSTER: Flag = Flag::new("monster", "монстр", Takes::One);
pub(crate) const SLOW: Flag = Flag::new("slow", "замедлить", Takes::One);
pub(crate) const FREE: Flag = Flag::new("free", "освободить", Takes::Nothing);
pub(crate) const EFFECT: Flag = Flag::new("effect", "эффект", Takes::Prose);
pub(crate) const FINISH: Flag = Flag::new("finish", "достроить", Takes::One);
pub(crate) const WASTE: Flag = Flag::new("waste", "выбросить", Takes::Nothing);
pub(crate) const LARVA: Flag = Flag::new("larva", "кукла", Takes::One);
pub(crate) const BOON: Flag = Flag::new("boon", "благо", Takes::OneEachTime);
pub(crate) const SETBACK: Flag = Flag::new("setback", "напасть", Takes::OneEachTime);
pub(crate) const KEYWORDS: Flag = Flag::new("keywords", "слова", Takes::Prose);
pub(crate) const DESCRIPTION: Flag = Flag::new("description", "описание", Takes::Prose);
pub(crate) const IN_SECRET: Flag = Flag::new("secret", "тайно", Takes::Nothing);
pub(crate) const BREAKS: Flag = Flag::new("break", "сломать", Takes::OneEachTime);
pub(crate) const GAIN: Flag = Flag::new("gain", "получить", Takes::List);
pub(crate) const NAME: Flag = Flag::new("name", "имя", Takes::Prose);
pub(crate) const POINTS: Flag = Flag::new("points", "баллы", Takes::One);
pub(crate) const DEMAND: Flag = Flag::new("demand", "выкуп", Takes::One);
pub(crate) const INTEREST: Flag = Flag::new("interest", "сверху", Takes::One);
pub(crate) const ALWAYS: Flag = Flag::new("always", "везде", Takes::Nothing);
/// A forced `send VANGER key WORLD` takes an inhabited world for an empty one, unless it has this flag.
pub(crate) const WISH: Flag = Flag::new("wish", "желание", Takes::Nothing);
