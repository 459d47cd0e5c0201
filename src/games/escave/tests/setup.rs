//! L19-69.

use super::*;

#[test]
fn the_listed_escaves_are_the_hosts_and_have_nothing() {
    let game = Given::new("");
    game.then("fostral", "escaves=podish,incubator corridors=- scourge=0");
    game.then("glorx", "escaves=vigboo,lampasso,ogorod");
    game.then("necross", "escaves=zeepa,b-zone");
    for empty in ["xplo", "threall", "weexow", "khox", "ark-a-znoy", "boozeena"] {
        game.then(empty, "escaves=-");
    }
    game.then("incubator", "race=eleepods player=- patron=- beebs=0 cap=0 secrets=0 vangers=- extinct=false");
    game.then("ogorod", "race=beeboorats");
    game.then("b-zone", "race=zeexen");
    game.then(".", "cycle=0 card=- open=-");
}

#[test]
fn a_player_takes_one_free_escave() {
    let mut game = Given::new("join Ann podish");
    game.then("podish", "player=Ann");
    game.forbids("join Bob podish", "escave-taken");
    game.refuses("join Ann vigboo", "already-playing");
    game.refuses("join Bob vigboo --race zeexen", "other-race");
    game.tells("join Bob vigboo --world glorx --race beeboorats --counselor Drill", "Boorawchick → Drill");
}

#[test]
fn an_invented_race_is_of_the_others() {
    let mut game =
        Given::new("world Hmok\njoin Ann Pod --world Hmok --race Moths\njoin Bob Den --world xplo --race циксы");
    game.then("Pod", "world=Hmok race=others people=Moths player=Ann");
    game.then("Den", "race=zeexen people=-");
    assert!(game.misread("join Cid Nest").contains("--world"));
    assert!(game.misread("join Cid Nest --world khox").contains("--race"));
    game.forbids("join Cid zeepa --world khox --race Moths", "name-taken");
    game.forbids("join Nest Nest --world khox --race Moths", "name-taken");
}

#[test]
fn special_cards_before_the_patron_give_secrets() {
    let mut game = Given::new("join Ann podish\njoin Bob vigboo");
    game.refuses("draw spring", "no-patron");
    game.refuses("patron podish harkback", "special-patron");
    game.refuses("patron podish spring heroism", "patron-came-earlier");
    game.refuses("patron podish exodus exodus heroism", "drawn-twice");
    game.play("patron podish exodus harkback stagnation heroism\npatron vigboo heroism");
    game.then("podish", "patron=heroism secrets=3");
    game.then("vigboo", "patron=heroism secrets=0");
    game.refuses("patron podish spring", "has-patron");
}

#[test]
fn the_program_draws_until_an_ordinary_card_comes() {
    let mut with_secrets = 0;
    for seed in 0..80 {
        let mut game = Given { seed, ..Given::new("join Ann podish") };
        let draws = game.attempt("patron podish").unwrap().draws;
        let (patron, specials) = draws.split_last().unwrap();
        let is_special = |value: &str| ["exodus", "harkback", "stagnation"].contains(&value);
        assert!(specials.iter().all(|draw| is_special(&draw.value)) && !is_special(&patron.value));
        assert!(specials.windows(2).all(|pair| pair[0] != pair[1]));
        game.then("podish", &format!("patron={} secrets={}", patron.value, specials.len()));
        with_secrets += usize::from(!specials.is_empty());
    }
    assert!((8..36).contains(&with_secrets), "a quarter of 80 is not {with_secrets}");
}

#[test]
fn a_players_escave_starts_with_two_named_objects() {
    let mut game = Given::new(TWO_PLAYERS);
    game.play("grant podish creature Worm\ngrant podish mama Bull\ngrant podish beebs 3");
    game.refuses("grant podish artifact Horn", "too-many-objects");
    game.refuses("grant podish raffa Flea", "too-many-objects");
    game.play("grant zeepa other A\ngrant zeepa other B\ngrant zeepa other C");
    game.refuses("join Cid zeepa", "too-many-objects");
    game.play("draw spring\ngrant podish artifact Horn");
}

#[test]
fn players_act_only_while_a_cycle_is_under_way() {
    let mut game = Given::new(TWO_PLAYERS);
    game.play("grant podish mama Bull");
    game.refuses("ask podish building Hall +2", "no-cycle");
    game.forbids("end", "no-cycle");
    game.play("draw spring\nask podish building Hall +2\nend");
    for line in ["ask podish raffa Flea", "cancel r1", "arm Bull", "send Bull trade", "fight Bull --monster 1"] {
        game.refuses(line, "no-cycle");
    }
    game.forbids("end", "no-cycle");
    game.play("shift r1 +1\ndraw spring");
    game.then(".", "cycle=2");
}

#[test]
fn a_player_may_leave_and_come_back() {
    let mut game = early("ask podish building Hall +1\ndraw plump-up");
    let ann = game.thing("Ann");
    game.tells("leave Ann", "No longer to decide");
    game.then("podish", "player=- open=- cap=1");
    game.forbids("leave Ann", "not-playing");
    game.play("pass\ndraw gulp-down");
    game.then("podish", "open=-");
    game.play("join Cid podish\njoin Ann zeepa");
    assert_eq!(game.thing("Ann"), ann);
    game.then("podish", "player=Cid patron=heroism");
}

#[test]
fn a_game_on_paper_is_entered_before_its_first_draw() {
    let mut game = Given::starting_at(Some(12), TWO_PLAYERS);
    game.play(
        "grant podish building Hall
         grant podish building Lens
         grant podish raffa Flea
         grant podish workhorse Mule
         grant fostral corridor glorx
         grant Mule key glorx
         send Flea trade
         send Mule to glorx
         ask podish building Mill c12
         ask podish building Well c14",
    );
    game.warns("ask podish building Gate x", &[]);
    game.refuses("ask podish building Late c11", "past-date");
    game.then(".", "cycle=0");
    game.play("draw spring");
    game.then(".", "cycle=12");
    game.then("podish", "beebs=0 cap=3 reach=incubator,vigboo,lampasso,ogorod");
    game.then("Mule", "world=-");
    assert!(EscaveGame::begin(Some(0)).is_err());
}

#[test]
fn a_player_has_their_living_escave_and_none_of_the_rights_of_one_that_they_have_left() {
    let game = early("join Cid zeepa\ndestroy zeepa\njoin Cid lampasso\nleave Ann");
    game.then("Cid", "escave=lampasso");
    let character = |name| crate::engine::character_of::<EscaveGame>(&game.state, PlayerId::of(name), Lang::En);
    assert!(character("Ann").is_none() && character("Bob").is_some());
}
