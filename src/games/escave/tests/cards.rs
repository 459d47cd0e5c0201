//! What the cycle's card does (L131-165).

use super::*;

#[test]
fn each_card_favours_and_hampers_its_races() {
    let start = Given::new(
        "card Nobody
         join Ann podish
         join Bob vigboo
         join Cid zeepa
         join Dee Burrow --world necross --race Moths
         patron podish Nobody
         patron vigboo Nobody
         patron zeepa Nobody
         patron Burrow Nobody",
    );
    let effects = [
        ("plump-up eleection gulp-down", ["boon", "setback", "-", "-"]),
        ("progress election heroism", ["-", "boon", "setback", "-"]),
        ("saturday spring december", ["-", "-", "boon", "setback"]),
        ("exodus harkback", ["setback", "setback", "setback", "boon"]),
        ("stagnation", ["-", "-", "-", "-"]),
    ];
    for (cards, opened) in effects {
        for card in cards.split(' ') {
            let mut game = start.clone();
            game.play(&format!("draw {card}"));
            for (escave, open) in ["podish", "vigboo", "zeepa", "Burrow"].into_iter().zip(opened) {
                game.then(escave, &format!("open={open}"));
            }
            game.then("incubator", "open=-");
        }
    }
}

#[test]
fn a_draw_shows_the_cards_keywords() {
    early("").tells("draw eleection", "Cycle 2: Eleection (idealization, speed, concentration, mathematics)");
}

#[test]
fn a_boon_stops_at_today_and_other_amounts_only_warn() {
    let mut game = early("ask podish building Hall +3\nask podish building Mill +9\ndraw plump-up");
    game.forbids("effect r1 +1", "not-open");
    game.refuses("effect r2 c5", "already-dated");
    game.clone().warns("effect r2 -1", &["unusual-boon"]);
    game.tells("effect r1 -4", "Hall: due c4 → c2 (boon of Plump-up)");
    game.then("r1", "state=done due=2");
    game.forbids("effect r2 -3", "not-open");
}

#[test]
fn a_boon_dates_a_request_at_x() {
    let mut game = early("ask podish deed Dream x\ndraw plump-up");
    game.forbids("effect r1 -3", "no-date");
    game.refuses("effect r1 c2", "past-date");
    game.play("effect r1 c3");
    game.then("r1", "due=3");
}

#[test]
fn what_is_due_waits_for_its_own_escaves_decision_alone() {
    let mut game =
        early("ask podish building Hall +1\nask vigboo building Dam +1\nask vigboo deed Feast +1\ndraw gulp-down");
    game.play("pass podish");
    game.then("r1", "state=done");
    game.then("r3", "state=running");
    game.warns("effect r2 +3", &["unusual-setback"]);
    game.then("r2", "state=running due=5");
    game.then("r3", "state=done");
}

#[test]
fn a_task_will_do_for_a_card() {
    let mut game = early("grant vigboo raffa Eel\nsend Eel key xplo\ndraw plump-up\neffect Eel +2");
    game.then("r1", "due=6");
    game.tells("effect podish --story \"Mould blooms.\"", "Mould blooms.");
    game.forbids("effect podish --story Again", "not-open");
}

#[test]
fn a_cycle_cannot_end_with_a_decision_open() {
    let mut game = early("draw plump-up");
    game.refuses("end", "decisions-open");
    game.refuses("draw", "decisions-open");
    game.forbids("pass podish setback", "nothing-to-pass");
    game.tells("pass podish boon", "Podish's boon of Plump-up");
    game.then(".", "open=setback");
    game.play("pass");
    game.forbids("pass", "nothing-to-pass");
}

#[test]
fn a_forced_draw_passes_what_it_can_and_leaves_the_rest_open() {
    let mut game = early("grant podish raffa Flea\nsend Flea key\ndraw spring\ndraw heroism");
    game.play("draw spring --force \"time is short\"");
    game.then(".", "cycle=4 open=secret,resolve");
    game.play("secret plant vigboo --by podish\nresolve r1 --card progress --take glorx");
    game.then("r1", "state=done due=4");
}

#[test]
fn stagnation_delays_what_is_due_and_stalls_one_request_of_each_player() {
    let mut game = early("ask podish building Hall +1\nask podish building Mill +4\nask zeepa deed Rite +1");
    game.play("ask vigboo deed Dream x\ndraw stagnation");
    game.then("r1", "due=3");
    game.then("r2", "due=5");
    game.then("r3", "due=3");
    game.then(".", "open=stall");
    game.forbids("stall r4", "not-open");
    game.play("stall r2");
    game.then("r2", "due=x");
}

#[test]
fn stagnation_founds_an_escave_where_there_is_only_one() {
    let mut game = early("found Hermit --world xplo\ndraw stagnation");
    game.then(".", "open=new-escave");
    game.clone().play("pass host new-escave");
    game.warns("found Crowd --world glorx", &["not-lonely"]);
    game.tells("found Drifter --world xplo --frame", "flying frame");
    game.then(".", "open=-");
    game.then("Drifter", "race=- player=-");
}

#[test]
fn exodus_and_harkback_take_one_toll_for_hidden_secrets() {
    for card in ["exodus", "harkback"] {
        let mut game =
            early("grant podish secret\ngrant podish secret\ngrant zeepa secret\ngrant podish artifact Horn");
        game.play(&format!(
            "ask podish building Hall +1\nask vigboo building Dam +5\ndraw {card}\npass podish setback"
        ));
        game.then(".", "open=toll,setback");
        game.then("r1", "state=running");
        game.forbids("toll r2", "not-open");
        let mut other = game.clone();
        other.play("toll Horn");
        other.then("Horn", "state=broken");
        other.then("r1", "state=done");
        game.play("toll r1");
        game.then("r1", "due=4");
        game.then("podish", "secrets=2 open=-");
    }
}

#[test]
fn a_patron_replaces_the_races_effect() {
    let mut game = early("join Cid zeepa\npatron zeepa progress\ndraw progress");
    game.then("zeepa", "open=boon,secret");
    game.play("secret plant ogorod\npass\nadjust vigboo patron progress --reason test\ndraw progress");
    game.then("vigboo", "open=boon,secret");
}

#[test]
fn with_nothing_to_reveal_a_secret_must_be_planted_in_another_escave() {
    let mut game = early("grant podish secret\ndraw heroism\npass");
    game.then(".", "open=secret");
    game.refuses("pass", "cannot-pass");
    game.refuses("secret plant podish", "own-secret");
    game.refuses("secret reveal podish other Moth", "own-secret");
    game.refuses("secret reveal vigboo other Moth", "no-secret");
    game.forbids("secret plant podish --by vigboo", "not-open");
    game.play("secret plant zeepa --by podish");
    game.then("zeepa", "secrets=1");
}

#[test]
fn whether_to_plant_or_reveal_is_judged_when_it_is_settled() {
    let mut game = early("join Cid zeepa\npatron zeepa heroism\ndraw heroism\nsecret plant vigboo --by podish");
    game.refuses("secret plant ogorod --by zeepa", "secrets-hidden");
    game.clone().play("pass zeepa secret");
    game.play("secret reveal vigboo building Spire --by zeepa");
    game.then("Spire", "escave=vigboo controller=zeepa");
    game.then("vigboo", "secrets=0 cap=0");
    game.then("zeepa", "cap=0 reach=b-zone,vigboo,lampasso,ogorod");
}

#[test]
fn a_revealed_vanger_takes_nobodys_slot() {
    let mut game = early("grant vigboo secret\ndraw heroism\nsecret reveal vigboo mama Mole\npass");
    game.then("Mole", "escave=podish world=glorx");
    game.play(
        "grant podish raffa A\ngrant podish raffa B\ngrant podish raffa C\ndestroy Mole\nresurrect Mole\ndone r1",
    );
    game.then("podish", "vangers=A,B,C,Mole");
    game.then("Mole", "world=fostral");
}

#[test]
fn a_depleting_deck_repeats_no_card_until_all_have_come() {
    let mut game = Given::new("draw spring\nrule deck deplete");
    for _ in 0..2 {
        let mut seen = std::collections::BTreeSet::new();
        for _ in 0..12 {
            game.play("draw --force quickly");
            assert!(seen.insert(game.state.card));
        }
    }
    game.play("draw spring");
    game.refuses("draw spring", "card-spent");
    game.play("rule deck reshuffle\ndraw spring");
}

#[test]
fn the_tables_own_card_is_in_the_deck() {
    let mut game = early("");
    game.forbids("card Dusk --boon zeexen --setback zeexen", "boon-and-setback");
    game.play("card Eclipse --boon eleepods,others --setback beeboorats --keywords \"dark, awe\"");
    assert!(game.state.deck().iter().any(|card| Thing::from(*card) == game.thing("Eclipse")));
    game.tells("draw Eclipse", "Eclipse (dark, awe)");
    game.then(".", "card=Eclipse open=boon,setback");
    game.then("Eclipse", "dead=false larva=-");
}

#[test]
fn a_cycles_card_does_not_depend_on_the_moves_before_it() {
    let (mut one, mut other) = (early(""), early("ask podish building Hall +3\njoin Cid zeepa\npatron zeepa"));
    assert_eq!(one.attempt("draw").unwrap().draws, other.attempt("draw").unwrap().draws);
}

#[test]
fn a_boon_warns_on_a_request_that_was_filed_after_the_draw() {
    let mut game = Given::new("join Ann podish\npatron podish december\ndraw plump-up\nask podish building Hall +9");
    let choices = EscaveGame::prompt(&game.state, &game.state.open[0], Lang::En).choices;
    assert!(choices.iter().all(|choice| !choice.command.contains("Hall")), "{choices:?}");
    game.warns("effect Hall -3", &["filed-after-draw"]);
}
