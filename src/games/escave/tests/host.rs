//! The host's word: `rename`, `destroy` and `adjust`.

use super::*;

const PROPS: &str = "
    grant podish mama Bull
    grant podish artifact Horn
    ask podish building Hall +5
    ask vigboo building Hall +5";

#[test]
fn adjust_sets_each_field_of_the_json() {
    let start = late(PROPS);
    let changes = [
        ("podish world xplo", "world=xplo"),
        ("podish race Moths", "race=others"),
        ("podish player none", "player=-"),
        ("podish patron spring", "patron=spring"),
        ("podish beebs 7", "beebs=7"),
        ("podish secrets +2", "secrets=2"),
        ("podish extinct true", "extinct=true vangers=-"),
        ("zeepa player Bob", "player=Bob"),
        ("r1 due 40", "due=40"),
        ("r1 due +1", "due=31"),
        ("r1 due x", "due=x"),
        ("r1 state done", "state=done due=30"),
        ("r1 state failed", "state=failed due=-"),
        ("r1 escave vigboo", "escave=vigboo \"title=Hall 2\""),
        ("Bull escave host", "escave=-"),
        ("Bull class raffa", "class=raffa"),
        ("Bull armed yes", "armed=true"),
        ("Bull alive false", "alive=false"),
        ("Bull world khox", "world=khox"),
        ("Bull keys glorx,xplo khox", "keys=glorx,xplo,khox"),
        ("Bull cargo Horn,cirt", "cargo=Horn,cirt"),
        ("Bull hold 2", "hold=2"),
        ("Bull task ambush", "task=ambush"),
        ("Bull hindered true", "hindered=true"),
        ("Horn kind building", "kind=building"),
        ("Horn state lost", "state=lost world=fostral"),
        ("Horn escave vigboo", "escave=vigboo controller=vigboo"),
        ("Horn controller vigboo", "escave=podish controller=vigboo"),
        ("Horn carrier Bull", "carrier=Bull escave=-"),
        ("Horn world khox", "state=lost world=khox"),
        ("xplo corridors khox,glorx", "corridors=khox,glorx"),
        ("xplo scourge 3", "scourge=3"),
        ("spring dead true", "dead=true"),
        ("spring larva captured vigboo", "larva=captured"),
    ];
    for (change, fields) in changes {
        let mut game = start.clone();
        assert!(!game.play(&format!("adjust {change} --reason test")).is_empty(), "{change} tells nothing");
        game.then(change.split(' ').next().unwrap(), fields);
    }
}

#[test]
fn adjust_keeps_the_state_meaningful() {
    let mut game = late(PROPS);
    game.forbids("adjust podish beebs -1", "below-zero");
    game.forbids("adjust Bull recipe xplo", "cannot-adjust");
    game.forbids("adjust exodus larva roaming", "cannot-adjust");
    assert!(game.misread("adjust podish cap 3").contains("follows from"));
    assert!(game.misread("adjust podish armed true").contains("beebs"));
    game.play("load Bull Horn\nadjust Bull alive false\nadjust Bull alive true\nadjust Horn state whole");
    game.then("Horn", "state=whole escave=podish");
    game.then("Bull", "alive=true cargo=-");
    assert!(
        EscaveGame::MOVES.iter().all(|it| (it.reason == crate::engine::Reason::Needed) == (it.verb.name == "adjust"))
    );
}

#[test]
fn a_renamed_thing_is_the_same_thing() {
    let mut game = late(PROPS);
    let bull = game.thing("Bull");
    game.forbids("rename Bull horn", "name-taken");
    game.play(
        "rename Bull Ox\nrename Ox OX\ngrant vigboo raffa Bull\nrename Ann Anna\nrename podish Deep\nrename r1 Dome",
    );
    assert_eq!(game.thing("ox"), bull);
    game.play("rename Horn Bugle");
    assert!(game.misread("destroy horn").ends_with("What was called \"horn\" now answers to Bugle."));
    game.play("rename Bugle Horn");
    game.then("Deep", "name=podish player=Anna vangers=OX");
    game.then("Подиш", "name=podish");
    game.play("done r1\nrename Dome Hall\narm OX");
    game.then("r1", "title=Hall");
    game.forbids("rename r3 Gun", "untitled");
    game.look_at_everything();
}

#[test]
fn a_hindrance_that_adjust_cannot_clear_gets_a_warning() {
    let mut game = late(PROPS);
    game.warns("adjust Bull hindered false --reason r", &[]);
    game.play("load Bull Horn");
    game.warns("adjust Bull hindered false --reason r", &["still-hindered"]);
}

#[test]
fn destroy_takes_an_object_a_vanger_an_escave_or_a_corridor() {
    let mut game = late(PROPS);
    game.forbids("destroy r1", "indestructible");
    game.forbids("destroy xplo khox", "no-corridor");
    assert!(game.misread("destroy xplo").contains("a world"));
    game.play("load Bull Horn\ndestroy Horn\ndestroy vigboo");
    game.then("Bull", "cargo=-");
    game.then("r2", "state=cancelled");
    game.forbids("destroy Horn", "destroyed");
}
