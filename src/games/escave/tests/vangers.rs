//! L167-181, L193, L217-221.

use super::*;

#[test]
fn a_vanger_takes_three_four_or_five_cycles_and_there_are_three() {
    let mut game = early("ask podish raffa Flea\nask podish horse Mule\nask podish mama Bull");
    for (request, due) in [("Flea", 4), ("Mule", 5), ("Bull", 6)] {
        game.then(request, &format!("due={due}"));
    }
    game.refuses("grant podish raffa Tick", "too-many-vangers");
    game.forbids("ask vigboo raffa Flea", "name-taken");
    game.wait(3);
    game.then("Flea", "escave=podish class=raffa armed=false alive=true world=fostral keys=- cargo=- hold=0 task=-");
    game.refuses("ask podish raffa Tick", "too-many-vangers");
    game.play("cancel Bull\nask vigboo raffa Bull\nask podish raffa Tick\ndestroy Flea\nask podish raffa Gnat");
    game.refuses("resurrect Flea", "too-many-vangers");
}

#[test]
fn arming_takes_two_cycles_at_home_and_keeps_the_vanger_busy() {
    let mut game = early("grant podish raffa Flea\ngrant podish horse Mule\ngrant podish mama Bull --in xplo");
    game.refuses("arm Flea", "raffa-unarmed");
    game.refuses("arm Bull", "not-home");
    game.play("send Mule trade\narm Mule");
    game.then("Mule", "task=r1");
    game.then("podish", "requests=r1");
    game.refuses("send Mule key", "busy");
    game.wait(2);
    game.then("Mule", "armed=true task=-");
    game.refuses("arm Mule", "already-armed");
}

#[test]
fn only_an_own_working_buro_speeds_arming() {
    let mut game = early("grant vigboo building Buro\ngrant vigboo mama Hog\ngrant ogorod mama Sow\narm Hog\narm Sow");
    game.then("r1", "due=2");
    game.then("r2", "due=3");
    game.play("cancel r1\nadjust buro state broken --reason test\narm Hog");
    game.then("r3", "due=3");
}

#[test]
fn a_refit_takes_two_cycles_a_class_up_and_one_a_class_down() {
    for (from, to, due) in [("raffa", "horse", 3), ("raffa", "mama", 5), ("mama", "horse", 2), ("mama", "raffa", 3)] {
        early(&format!("grant podish {from} Bug\nrefit Bug {to}")).then("r1", &format!("due={due}"));
    }
    let mut game = early("grant podish mama Bull --armed");
    game.forbids("refit Bull mama", "same-class");
    game.play("refit Bull raffa\ndone Bull");
    game.then("Bull", "class=raffa armed=true");
}

#[test]
fn the_dead_come_back_home_unarmed_and_unladen_with_their_keys() {
    let mut game =
        early("grant podish horse Mule --armed\ngrant podish artifact Horn\nload Mule Horn\ngrant Mule key glorx");
    game.forbids("resurrect Mule", "alive");
    game.play("adjust Mule world xplo --reason test\nsend Mule key khox\nfight Mule --monster 5");
    game.then("r1", "state=cancelled");
    game.then("Mule", "alive=false world=- task=-");
    for line in ["send Mule trade", "arm Mule", "fight Mule --monster 0", "load Mule Horn", "grant Mule key xplo"] {
        game.forbids(line, "dead");
    }
    game.play("resurrect Mule");
    game.forbids("resurrect Mule", "already-ordered");
    game.wait(4);
    game.then("Mule", "alive=true world=fostral class=workhorse armed=false cargo=- keys=glorx");
}

#[test]
fn a_vanger_has_one_task_at_a_time() {
    let mut game = early("grant podish raffa Flea\nsend Flea intercept");
    game.then("Flea", "task=ambush");
    game.play("send Flea other Patrol +3");
    game.then("Flea", "task=r1");
    game.then("podish", "requests=-");
    game.refuses("send Flea key xplo", "busy");
    game.play("send Flea idle");
    game.then("r1", "state=cancelled");
    game.forbids("send Flea idle", "already-idle");
}

#[test]
fn the_hosts_vangers_have_no_home_and_no_limit() {
    let mut game = early("grant host raffa A --in xplo\ngrant host raffa B --in xplo\ngrant host raffa C --in xplo");
    game.play("grant host mama Thief --armed --in fostral\nsend Thief key xplo");
    game.then("Thief", "escave=- armed=true world=fostral");
    game.then("r1", "escave=- state=running");
    assert!(game.misread("grant host raffa D").contains("--in"));
    game.forbids("send A trade", "homeless");
    game.wait(3);
    game.then("Thief", "keys=xplo");
}
