//! L195: a ransom is offered before the fight.

use super::*;
use crate::engine::Right;

fn stopped() -> Given {
    early(
        "
        grant podish workhorse Ox
        grant vigboo raffa Eel --in fostral
        grant vigboo beebs 2
        send Ox key
        send Ox intercept Eel --demand 3",
    )
}

#[test]
fn a_demand_cancels_the_attackers_task_and_holds_both_vangers_and_the_cycle() {
    let mut game = stopped();
    game.then("r1", "state=cancelled");
    game.then("vigboo", "open=ransom");
    for line in ["send Eel key", "send Ox trade", "send Eel intercept", "give vigboo podish Eel"] {
        game.refuses(line, "demand-open");
    }
    game.refuses("draw spring", "decisions-open");
    let choices = EscaveGame::prompt(&game.state, &game.state.open[0], Lang::En).choices;
    let commands: Vec<&str> = choices.iter().map(|it| it.command.as_str()).collect();
    assert_eq!(commands, ["ransom Eel Ox 2", "fight Ox Eel", "pass VigBoo ransom", "ransom Eel Ox"]);
}

#[test]
fn it_is_paid_fought_dropped_or_outrun() {
    for (answer, eel, vigboo) in [
        ("ransom Eel Ox 1", "alive=true", "beebs=1"),
        ("fight Ox Eel", "alive=false", "beebs=2"),
        ("send Ox intercept Eel", "alive=false", "beebs=2"),
        ("pass", "alive=true", "beebs=2"),
        ("adjust Eel world glorx --reason test", "alive=true", "beebs=2"),
    ] {
        let mut game = stopped();
        game.play(answer);
        game.then("Eel", eel);
        game.then("vigboo", vigboo);
        assert_eq!(game.state.open, [], "{answer}");
    }
}

#[test]
fn the_luck_that_came_with_a_demand_counts_in_its_fight() {
    let mut game = early("grant podish raffa Ox --in xplo\ngrant vigboo raffa Eel --in xplo");
    game.play("send Ox intercept Eel --demand 1 --luck\nfight Ox Eel");
    game.then("Ox", "alive=true");
    game.then("Eel", "alive=false");
}

#[test]
fn the_defender_pays_or_fights_and_only_the_attacker_lets_go() {
    let game = stopped();
    let who = |line: &str| {
        ["Ann", "Bob"].map(|name| {
            EscaveGame::right(&game.state, PlayerId::of(name), &game.parse(line).unwrap().0) == Right::Order
        })
    };
    assert_eq!(who("ransom Eel Ox 2"), [false, true]);
    assert_eq!(who("fight Ox Eel"), [false, true]);
    assert_eq!(who("fight Ox Eel --luck Eel"), [false, false]);
    assert_eq!(who("pass vigboo ransom"), [true, false]);
    assert_eq!(who("pass vigboo"), [false, false]);
}
