//! A game of eight players, eleven worlds and a hundred cycles, with long names that begin alike.

pub const READER: &str = "Игрок1";
pub const PRIVATE_NOTES: u64 = 10;
pub const WORLDS: [&str; 8] = [
    "Дальний Солончак Восточный",
    "Дальний Солончак Западный",
    "Широчайшие Шуршащие Шхеры",
    "Междуколёснопространствие",
    "Погост Отживших Мехосов",
    "Жемчужная Муть",
    "ЩЕДРЫЕ ЮЖНЫЕ ЖЕЛОБА",
    "Край",
];

pub fn script() -> String {
    let escave = |player: usize| format!("\"Свободная Артель Старьёвщиков {}\"", player % 8);
    let mut lines = vec!["new --seed 1 --lang ru --title Большая --date 2025-01-01".to_owned()];
    for (player, world) in WORLDS.iter().enumerate() {
        let escave = escave(player);
        lines.push(format!("world \"{world}\""));
        lines.push(format!("join Игрок{player} {escave} --world \"{world}\" --race Народ{player}"));
        lines.push(format!("patron {escave} Heroism"));
        lines.push(format!("grant {escave} mama \"Неудержимая Колымага {player}\" --armed"));
    }
    let worlds = [&WORLDS[..], &["Fostral", "Glorx", "Necross"]].concat();
    for (from, step) in (0..11).map(|from| (from, 1)).chain((0..11).step_by(2).map(|from| (from, 4))) {
        lines.push(format!("grant \"{}\" corridor \"{}\"", worlds[from], worlds[(from + step) % 11]));
    }
    for cycle in 1..=100 {
        lines.push(format!("date 2025-{:02}-01", 1 + cycle / 10));
        lines.push("draw Progress".to_owned());
        for player in [cycle, cycle + 3] {
            lines.push(format!(
                "ask {} building \"Мастерская имени цикла {cycle}\" +{}",
                escave(player),
                2 + cycle % 7
            ));
        }
        if cycle % 10 == 0 {
            lines.push(format!("note \"Тайна {cycle}\" --to {READER} --on {}", escave(5)));
        }
    }
    lines.join("\n")
}
