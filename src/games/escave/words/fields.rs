//! The names of the fields that `adjust` sets.

use super::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FieldName {
    World,
    Race,
    Counselor,
    Player,
    Patron,
    Beebs,
    Secrets,
    Extinct,
    Escave,
    State,
    Due,
    Class,
    Armed,
    Alive,
    Keys,
    Cargo,
    Hold,
    Task,
    Hindered,
    Recipe,
    Kind,
    Controller,
    Carrier,
    Corridors,
    Scourge,
    Dead,
    Larva,
    Luck,
    Points,
}

/// The values of a card's `larva`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LarvaPlace {
    Roaming,
    Carried,
    Captured,
    Delivered,
}

keywords! {
    FIELDS: FieldName {
        FieldName::World => "world", "мир";
        FieldName::Race => "race", "раса";
        FieldName::Counselor => "counselor", "советник";
        FieldName::Player => "player", "игрок";
        FieldName::Patron => "patron", "покровитель";
        FieldName::Beebs => "beebs", "бибы";
        FieldName::Secrets => "secrets", "секреты";
        FieldName::Extinct => "extinct", "вымер";
        FieldName::Escave => "escave", "эскейв";
        FieldName::State => "state", "состояние";
        FieldName::Due => "due", "срок";
        FieldName::Class => "class", "класс";
        FieldName::Armed => "armed", "оружие";
        FieldName::Alive => "alive", "жив";
        FieldName::Keys => "keys", "ключи";
        FieldName::Cargo => "cargo", "груз";
        FieldName::Hold => "hold", "трюм";
        FieldName::Task => "task", "задание";
        FieldName::Hindered => "hindered", "помеха";
        FieldName::Recipe => "recipe", "рецепт";
        FieldName::Kind => "kind", "вид";
        FieldName::Controller => "controller", "хозяин";
        FieldName::Carrier => "carrier", "перевозчик";
        FieldName::Corridors => "corridors", "коридоры";
        FieldName::Scourge => "scourge", "скверна";
        FieldName::Dead => "dead", "мертва";
        FieldName::Larva => "larva", "кукла";
        FieldName::Luck => "luck", "удача";
        FieldName::Points => "points", "баллы";
    }
    /// Fields of `show --json` that are computed from others, and so cannot be adjusted.
    DERIVED: () {
        () => "cap" | "open" | "requests" | "vangers" | "escaves" | "id", "лимит" | "заявки" | "вангеры" | "эскейвы";
    }
    LARVAE: LarvaPlace {
        LarvaPlace::Roaming => "roaming", "бродит";
        LarvaPlace::Carried => "carried", "везут";
        LarvaPlace::Captured => "captured", "захвачена";
        LarvaPlace::Delivered => "delivered", "доставлена";
    }
}
