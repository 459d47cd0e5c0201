//! L195, L255-257.

use super::*;

const SHOP: &str = "
    grant podish building Hall
    grant podish building Mill
    grant podish artifact Horn
    grant podish mama Bull";

#[test]
fn trade_pays_at_each_cycles_end_up_to_the_number_of_buildings() {
    let mut game = early(SHOP);
    game.play("grant podish raffa Flea\nsend Bull trade\nend");
    game.then("podish", "beebs=1 cap=2");
    game.play("draw spring\nsend Flea trade");
    game.forbids("send Flea trade", "already-doing");
    game.wait(2);
    game.then("podish", "beebs=2");
    game.play("destroy Hall");
    game.wait(1);
    game.then("podish", "beebs=2 cap=1");
}

#[test]
fn trade_needs_a_second_escave_and_warns_without_buildings() {
    let mut game = early("grant podish raffa Flea --in xplo\nfound Hermit --world xplo\ngrant podish raffa Tick");
    game.refuses("send Flea trade", "no-market");
    game.warns("send Tick trade", &["no-storage"]);
    game.play("grant podish building Hall\ndestroy incubator\nend");
    game.then("podish", "beebs=0");
}

#[test]
fn a_vanger_that_has_acted_in_this_cycle_cannot_start_to_trade() {
    for action in ["send Bull key\nsend Bull idle", "fight Bull --monster 0", "send Bull intercept"] {
        let mut game = early(SHOP);
        game.play(action);
        game.refuses("send Bull trade", "already-acted");
        game.play("draw spring\nsend Bull trade");
    }
}

#[test]
fn a_fight_spoils_one_cycles_trade_for_both_sides() {
    for fight in ["fight Thief Bull", "fight Bull Thief"] {
        let mut game = early(SHOP);
        game.play(&format!("grant host raffa Thief --in fostral\nsend Bull trade\n{fight}\ndraw spring"));
        game.then("podish", "beebs=0");
        game.wait(1);
        game.then("podish", "beebs=1");
    }
}

#[test]
fn import_export_fills_the_hold_which_comes_home_above_the_cap() {
    let mut game = early(SHOP);
    game.play(
        "grant podish beebs 2\ngrant podish raffa Flea --in glorx\ngrant glorx corridor fostral\nsend Flea trade",
    );
    game.wait(3);
    game.then("Flea", "hold=2 cargo=- hindered=false");
    let mut robbed = game.clone();
    robbed.play("fight Flea --monster 3\nresurrect Flea\ndone Flea");
    robbed.then("Flea", "hold=0");
    robbed.then("podish", "beebs=2");
    game.play("send Flea to fostral\ndraw spring");
    game.then("podish", "beebs=4 cap=2");
    game.then("Flea", "hold=0 task=-");
}

#[test]
fn a_ransom_is_one_to_five_beebs_above_any_cap() {
    let mut game = early(SHOP);
    game.play("grant podish beebs 6\ngrant vigboo raffa Eel --in fostral\ngrant vigboo raffa Fry\ngrant host mama Thief --in fostral");
    game.refuses("ransom Bull Eel 6", "ransom-range");
    game.refuses("ransom Bull Eel 0", "ransom-range");
    game.refuses("ransom Bull Fry 1", "elsewhere");
    game.forbids("ransom Eel Bull 1", "overdrawn");
    game.play("send Bull trade\nransom Bull Eel 5\nransom Bull Thief 1\nransom Thief Eel 2\nend");
    game.then("podish", "beebs=0");
    game.then("vigboo", "beebs=7 cap=0");
}

#[test]
fn a_gift_above_the_cap_only_warns() {
    let mut game = early(SHOP);
    game.warns("give host podish 2", &[]);
    game.warns("give podish vigboo 1", &["over-cap"]);
    game.forbids("give podish vigboo 2", "overdrawn");
    game.forbids("give podish podish 1", "same-purse");
    game.play("give vigboo host 1");
    game.then("vigboo", "beebs=0");
}
