//! Assault, demolition and interception (L249-253).

use super::*;

/// Bull has stormed VigBoo for two cycles (r2), and Dam (r1) is due in cycle 10.
fn siege() -> Given {
    let mut game =
        early("grant podish mama Bull --armed --in glorx\ngrant vigboo building Pier\ngrant vigboo other Oar");
    game.play("ask vigboo building Dam +9\nsend Bull assault vigboo");
    game.wait(2);
    game
}

#[test]
fn an_assault_takes_an_armed_unhindered_workhorse_or_mama_on_the_spot() {
    let mut game = early("grant podish raffa Flea --armed --in glorx\ngrant podish horse Mule --in glorx");
    game.play("grant podish mama Bull --armed\ngrant podish artifact Horn\nload Bull Horn");
    game.refuses("send Flea assault vigboo", "raffa-assault");
    game.refuses("send Mule assault vigboo", "unarmed");
    game.refuses("send Bull assault vigboo", "elsewhere");
    game.refuses("send Bull assault podish", "own-side");
    // At home, luck cancels the cargo.
    game.clone().play("send Bull assault incubator");
    game.play("adjust Bull world glorx --reason test");
    game.refuses("send Bull assault vigboo", "hindered");
    game.play("send Bull assault vigboo --luck");
    game.wait(2);
    game.then("podish", "open=resolve");
}

#[test]
fn only_a_special_card_fails_an_assault_and_costs_the_weapon() {
    let siege = siege();
    for card in CARDS.iter().map(|listing| listing.id) {
        let mut game = siege.clone();
        game.play(&format!("resolve r2 --card {card} --slow r1"));
        let fails = ["exodus", "harkback", "stagnation"].contains(&card);
        game.then("r2", if fails { "state=failed" } else { "state=done" });
        game.then("r1", if fails { "due=10" } else { "due=15" });
        game.then("Bull", &format!("armed={} alive=true task=-", !fails));
    }
}

#[test]
fn a_successful_assault_takes_one_spoil_or_by_a_house_rule_all() {
    let mut game = siege();
    game.play("resolve Bull --card spring\ngrant ogorod building Shed");
    game.refuses("resolve r2 --destroy Oar", "not-building");
    game.refuses("resolve r2 --destroy Shed", "not-theirs");
    game.forbids("resolve r2 --free", "no-captive");
    game.refuses("resolve r2 --slow r1 --destroy Pier", "one-spoil");
    game.play("rule assault all\nresolve Bull --slow Dam --destroy Pier");
    game.then("r1", "due=15");
    game.then("Pier", "state=destroyed escave=- world=-");
}

#[test]
fn with_luck_no_card_is_drawn() {
    let mut game = siege();
    game.clone().warns("resolve r2 --luck --card exodus --slow r1", &["no-draw-needed"]);
    assert!(game.attempt("resolve r2 --luck").unwrap().draws.is_empty());
    game.forbids("resolve r2", "choice-needed");
    assert!(game.attempt("resolve r2 --destroy Pier").unwrap().draws.is_empty());
    game.then("r2", "state=done");
}

#[test]
fn with_nothing_to_take_an_assault_is_simply_done() {
    let mut game = early("grant podish mama Bull --armed\ngrant podish mama Hog --armed --in glorx");
    game.play("send Bull assault incubator\nsend Hog assault ogorod");
    game.wait(2);
    game.then("r1", "state=done");
    game.play("resolve r2 --card spring");
    game.then("r2", "state=done");
    game.then(".", "open=-");
}

#[test]
fn hindered_at_its_end_an_assault_fails_and_keeps_the_weapon() {
    let mut game =
        early("grant podish mama Bull --armed --in glorx\nsend Bull assault ogorod\nask vigboo landmark\ndone r2");
    game.wait(2);
    game.then("r1", "state=failed");
    game.then("Bull", "armed=true");
}

#[test]
fn a_demolition_takes_two_cycles_armed_or_five_on_a_raffa() {
    let mut game = early("grant podish raffa Flea --in xplo\ngrant podish mama Bull --armed --in khox");
    game.play("grant podish horse Mule --in xplo");
    game.refuses("send Bull demolish xplo", "no-corridor");
    game.play("grant xplo corridor khox");
    game.refuses("send Mule demolish khox", "unarmed");
    game.play("send Flea demolish khox\nsend Bull demolish xplo");
    game.then("r1", "due=6");
    game.wait(2);
    game.then("xplo", "corridors=-");
    game.wait(3);
    game.then("r1", "state=failed");
    game.then("Flea", "hindered=false");
}

#[test]
fn a_demolition_hinders_until_a_fight_or_until_the_vanger_leaves() {
    let mut game =
        early("grant podish mama Bull --armed --in xplo\ngrant xplo corridor khox\ngrant xplo corridor fostral");
    game.play("send Bull demolish khox\ndone r1");
    game.refuses("send Bull demolish fostral", "hindered");
    for relief in ["fight Bull --monster 1", "send Bull to fostral\ndone Bull"] {
        let mut game = game.clone();
        game.play(relief);
        game.then("Bull", "hindered=false alive=true");
    }
    game.tells("fight Bull --monster 3", "Bull is hindered, so the monster wins");
}

#[test]
fn an_interception_cancels_the_attackers_task_and_not_the_defenders() {
    let mut game = early("grant podish mama Bull\ngrant vigboo raffa Eel --in fostral\ngrant podish raffa Flea");
    game.play("send Bull key\nsend Eel key");
    game.refuses("send Bull intercept Flea", "own-side");
    game.play("send Eel intercept Bull");
    game.then("r1", "state=running");
    game.then("r2", "state=cancelled");
    game.then("Eel", "alive=false");
}

#[test]
fn the_host_is_told_who_lies_in_wait_for_a_hostile_act() {
    let mut start =
        early("grant podish mama Bull\ngrant podish raffa Flea\ngrant vigboo mama Hog --armed --in fostral");
    start.play("grant vigboo raffa Eel --in fostral\ngrant zeepa raffa Gnat\ngrant fostral corridor xplo");
    start.play("send Bull intercept\nsend Eel intercept\nsend Gnat intercept");
    for act in ["send Hog assault podish", "send Hog demolish xplo", "send Hog intercept Flea", "fight Hog Flea"] {
        start.clone().tells(act, "Lying in wait, Bull may strike at Hog now: send Bull intercept Hog");
    }
    assert!(!start.play("send Hog key").contains("strike"));
}

#[test]
fn an_assault_on_an_escave_that_has_died_out_fails_and_keeps_the_weapon() {
    let mut game = early("grant podish mama Bull --armed --in glorx\nsend Bull assault vigboo\ndestroy vigboo");
    game.play("draw spring\ndraw spring");
    game.then("r1", "state=failed");
    game.then("Bull", "armed=true task=-");
}
