//! Keeps `schema/` as the types generate it. `UPDATE=1 cargo test` rewrites it.

use std::path::Path;

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;

use crate::campaign::{
    ActionList, Branches, DiffView, LogView, Preview, Replay, RulePages, Status, Todo, Waiting, Why,
};
use crate::chronicle::Story;
use crate::games::with_game;
use crate::log::{Entry, JournalLine};

fn is_fresh<T: JsonSchema>(name: &str) -> Result<(), String> {
    let schema = SchemaSettings::draft2020_12().for_serialize().into_generator().into_root_schema_for::<T>();
    let text = serde_json::to_string_pretty(&schema).unwrap() + "\n";
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("schema").join(format!("{name}.json"));
    if std::env::var_os("UPDATE").is_some() {
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, &text).unwrap();
    }
    std::fs::read_to_string(path).is_ok_and(|kept| kept == text).then_some(()).ok_or(name.to_owned())
}

#[test]
fn the_schemas_are_those_of_the_types() {
    let mut checks = vec![
        is_fresh::<Branches>("branches"),
        is_fresh::<Story>("chronicle"),
        is_fresh::<DiffView>("diff"),
        is_fresh::<crate::campaign::Inbox>("inbox"),
        is_fresh::<LogView>("log"),
        is_fresh::<Replay>("replay"),
        is_fresh::<Preview>("revise"),
        is_fresh::<RulePages>("rules"),
        is_fresh::<crate::games::tokyo::Simulation>("tokyo-duel/simulate"),
        is_fresh::<ActionList>("actions"),
        is_fresh::<crate::campaign::Suggestions>("suggest"),
        is_fresh::<crate::campaign::PostOrders>("suggest-post"),
        is_fresh::<Todo>("todo"),
        is_fresh::<Waiting>("waiting"),
        is_fresh::<Why>("why"),
    ];
    for game in crate::games::GameKind::ALL {
        with_game!(*game, G => checks.extend([
            is_fresh::<JournalLine<Entry<G>>>(&format!("{}/journal", game.id())),
            is_fresh::<Status<G>>(&format!("{}/status", game.id())),
            is_fresh::<<G as crate::engine::Views>::SheetJson>(&format!("{}/show", game.id())),
        ]));
    }
    let stale: Vec<String> = checks.into_iter().filter_map(Result::err).collect();
    assert!(stale.is_empty(), "{stale:?} are stale: run UPDATE=1 cargo test, and see that no field is lost");
}
