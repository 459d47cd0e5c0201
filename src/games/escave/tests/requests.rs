//! L87-95, L199-229.

use super::*;

#[test]
fn a_request_is_announced_by_its_cycle_and_leaves_its_object() {
    let mut game = from_cycle(3, "");
    game.tells("ask podish artifact Horn +2", "due in cycle 5");
    game.play("ask podish deed Feast c4");
    game.wait(1);
    game.then("r1", "state=running");
    game.then("Feast", "id=r2 state=done due=4");
    game.wait(1);
    game.then("Horn", "kind=artifact state=whole escave=podish controller=podish carrier=- world=fostral");
    game.then("podish", "objects=Horn cap=0");
}

#[test]
fn a_date_is_never_before_the_next_cycle() {
    let mut game = from_cycle(5, "ask podish building Hall +2");
    for line in ["ask podish deed A +0", "ask podish deed A c5", "ask podish deed A c1", "shift r1 -2", "shift r1 c4"] {
        game.refuses(line, "past-date");
    }
    game.forbids("ask podish deed A +1000000", "too-far");
    game.play("shift r1 -1");
    game.then("r1", "due=6");
}

#[test]
fn x_takes_only_a_new_date_or_done() {
    let mut game = early("ask podish building Hall +2\nshift r1 x");
    game.wait(3);
    game.then("r1", "state=running due=x");
    game.forbids("shift r1 -1", "no-date");
    game.play("done r1");
    game.then("r1", "state=done due=4");
    game.forbids("done r1", "not-running");
}

#[test]
fn six_requests_run_at_once_and_a_third_new_one_warns() {
    let mut game = early("grant podish mama Bull\ngrant podish mama Hog\ngrant podish raffa Flea\nsend Flea key");
    game.warns("arm Bull", &[]);
    game.warns("ask podish deed A x", &[]);
    game.warns("ask podish deed B +9", &["many-new-requests"]);
    game.wait(1);
    game.warns("ask podish deed C +9", &[]);
    game.play("ask podish deed D +9\nask podish deed E +9\nask podish deed Idea");
    game.refuses("ask podish deed F +9", "too-many-requests");
    game.refuses("refit Hog raffa", "too-many-requests");
    game.refuses("approve Idea +2", "too-many-requests");
    game.play("send Hog key xplo\nrule max-requests 7\napprove Idea +2");
}

#[test]
fn a_proposal_pays_when_it_is_approved_and_cancelling_refunds_nothing() {
    let mut game = early("ask podish artifact Horn --beebs 3");
    game.forbids("shift r1 +1", "still-proposed");
    game.forbids("approve r1 +2", "overdrawn");
    game.play("grant podish beebs 4\napprove r1 +2");
    game.forbids("decline r1", "not-proposed");
    game.play("cancel r1");
    game.then("r1", "state=cancelled due=-");
    game.then("podish", "beebs=1");
}

#[test]
fn the_host_may_ask_for_a_technology() {
    let mut game = early("ask podish technology Sails +1\ngrant vigboo technology Oars\ngrant podish artifact Horn");
    for missing in ["Sails", "Oars", "Horn"] {
        game.refuses(&format!("ask podish building Dock +2 --needs {missing}"), "lacks-technology");
    }
    game.play("ask podish building Dock --needs Sails");
    game.wait(1);
    game.play("approve Dock +2\nadjust Sails state broken --reason test");
    game.refuses("ask podish building Pier +2 --needs Sails", "lacks-technology");
}

#[test]
fn the_price_list_can_be_added_to_and_changed() {
    let mut game = early("price Garden 2\nprice raffa 1\nask podish building garden\nask podish raffa Flea");
    game.then("r1", "due=3");
    game.then("r2", "due=2");
    game.play("price GARDEN 4\nask vigboo building Garden\nask vigboo building Garden +1");
    game.then("r3", "due=5");
    game.then("r4", "due=2");
    game.forbids("price Garden 0", "free-of-charge");
}

#[test]
fn a_broken_object_keeps_the_cap_and_takes_two_cycles_to_repair() {
    let mut game = early("grant podish building Hall");
    game.forbids("repair Hall", "not-broken");
    game.play("adjust Hall state broken --reason test");
    game.then("podish", "cap=1");
    game.refuses("repair Hall +1", "quick-repair");
    game.play("repair Hall");
    game.forbids("repair Hall +4", "already-ordered");
    let mut ruined = game.clone();
    ruined.play("destroy Hall");
    ruined.then("r1", "state=failed due=-");
    game.wait(2);
    game.then("Hall", "state=whole");
}

#[test]
fn each_race_has_one_landmark_standing() {
    let mut game = early("ask podish landmark\nask vigboo landmark");
    game.then("r1", "due=11");
    game.refuses("ask podish landmark", "has-landmark");
    game.play("done r1\ndone r2");
    game.then("Линза", "name=lens kind=building escave=podish");
    game.then("vigboo/buro", "escave=vigboo");
    game.then("podish", "cap=1");
    game.refuses("ask podish landmark", "has-landmark");
    game.play("destroy lens\nask podish landmark\ndone r3\nfound Void --world xplo");
    game.then("Линза", "state=whole");
    game.forbids("ask Void landmark", "no-race");
}

#[test]
fn an_escave_talks_through_its_world_its_vangers_and_its_lens() {
    let mut game = early("grant fostral corridor necross\ngrant necross corridor glorx");
    game.then("podish", "reach=incubator");
    game.play("ask podish landmark\ndone r1");
    game.then("podish", "reach=incubator,zeepa,b-zone");
    game.play("adjust lens state broken --reason test\ngrant podish raffa Flea --in glorx");
    game.then("podish", "reach=incubator,vigboo,lampasso,ogorod");
}

#[test]
fn a_toxickvatoria_plants_anywhere_and_may_then_reveal_any() {
    let mut game = early("join Cid zeepa\ngrant podish secret\nask zeepa landmark\ndone r1");
    game.then("zeepa", "open=secret");
    game.refuses("pass", "cannot-pass");
    game.refuses("secret reveal podish other Spy", "plant-first");
    game.play("secret plant zeepa");
    game.then("zeepa", "open=secret secrets=1");
    game.refuses("secret plant podish", "secrets-hidden");
    game.clone().play("pass");
    game.play("secret reveal zeepa creature Spy");
    game.then("zeepa", "open=- secrets=0 objects=toxickvatoria,Spy");
}

#[test]
fn a_quintessence_takes_a_card_and_is_built_once_ever() {
    let mut game = early(MOTHS);
    game.play("ask Burrow landmark\ndone r1");
    game.forbids("done r1", "awaits-answer");
    game.forbids("resolve r1 --wait", "wrong-answer");
    game.play("resolve r1 --card heroism");
    game.then("r1", "state=running card=heroism");
    game.then(".", "card=spring open=resolve");
    game.forbids("resolve r1", "choice-needed");
    game.refuses("resolve r1 --card spring --effect Wings", "already-drawn");
    game.play("resolve r1 --effect Wings");
    game.then("quintessence", "kind=building effect=Wings");
    game.play("destroy quintessence");
    game.refuses("ask Burrow landmark", "had-quintessence");
}

#[test]
fn a_landmark_asked_for_or_priced_by_its_name_is_the_landmark() {
    let mut game =
        early("grant podish raffa Flea --in glorx\nask vigboo building Бюро +1\nask podish building Buro +1");
    game.refuses("ask vigboo landmark", "has-landmark");
    game.wait(1);
    game.then("Flea", "hindered=true");
    game.play("price Линза 4\nask podish landmark");
    game.then("r3", "due=6");
    game.play("cancel r3\nask podish building Lens");
    game.then("r4", "state=running due=6");
    game.play("destroy vigboo/buro");
    game.then("Flea", "hindered=false");
}

#[test]
fn a_rebuilt_landmark_takes_its_name_over_from_the_ruins() {
    let mut game = early("ask podish landmark\ndone r1\ndestroy lens");
    let told = game.play("ask podish landmark\ndone r2");
    assert!(
        told.contains("What is left of Lens is now called Lens 2.") && told.contains("the Lens, now stands"),
        "{told}"
    );
    game.then("lens", "state=whole escave=podish");
    game.play("destroy линза\ngrant podish building Lens");
    for (name, state) in [("lens", "state=whole"), ("lens 2", "state=destroyed"), ("линза 3", "state=destroyed")] {
        game.then(name, state);
    }
    game.look_at_everything();
}

#[test]
fn an_assault_or_an_arming_is_not_reopened_from_another_world() {
    let mut game = late("grant podish mama Tank\narm Tank\ncancel r1\nadjust Tank armed yes --reason test");
    game.play("send Tank assault incubator\ncancel r2\nadjust Tank world glorx --reason test");
    game.refuses("reopen r1", "not-home");
    game.forbids("reopen r2", "elsewhere");
}

#[test]
fn a_date_that_is_too_far_to_be_given_does_not_stop_the_search_for_actions() {
    let mut game = from_cycle(999_999, "ask podish building Hut x");
    game.play("draw plump-up");
    game.look_at_everything();
    game.then("podish", "open=boon");
}
