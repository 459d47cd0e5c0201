//! The public API, beside the command.

use escave::{Campaign, ErrorKind, GameKind, Lang};

use crate::table::{OPENING, Table};

#[test]
fn the_library_and_the_command_share_a_campaign() {
    let table = Table::with(OPENING);
    let campaign = Campaign::open(table.path()).unwrap();
    assert!(campaign.play("ask podish building Garden +2").unwrap().concat().contains("Garden"));
    table.out("shift r1 +1");
    assert_eq!(campaign.show_json("r1").unwrap() + "\n", table.out("show r1 --json"));
    campaign.undo().unwrap();
    assert_eq!(campaign.status_json().unwrap() + "\n", table.out("status --json"));
    assert_eq!(campaign.chronicle().unwrap(), table.out("export"));
    assert_eq!(table.json("show r1")["due"], 3);
}

#[test]
fn an_error_has_its_kind_and_both_languages() {
    let table = Table::empty();
    assert_eq!(Campaign::open(table.path()).unwrap_err().kind(), ErrorKind::Usage);
    let campaign = Campaign::create(table.path(), GameKind::TokyoDuel, Lang::En).unwrap();
    assert_eq!(Campaign::create(table.path(), GameKind::Escave, Lang::En).unwrap_err().kind(), ErrorKind::Refused);
    assert_eq!(campaign.play("roll").unwrap_err().kind(), ErrorKind::Refused);
    assert!(campaign.play("draw").unwrap_err().message(Lang::Ru).contains("ход из «Эскейва»"));
}

#[test]
fn mended_damage_is_told_once() {
    let table = Table::with(OPENING);
    table.file("journal.jsonl", [table.journal(), b"{\"hash\":\"torn".to_vec()].concat());
    let campaign = Campaign::open(table.path()).unwrap();
    assert_eq!((campaign.take_notices().len(), campaign.take_notices().len()), (1, 0));
}
