//! L163, L243-247.

use super::*;

impl Given {
    /// A new mama of that escave comes home with that Larva.
    #[track_caller]
    fn fetch(&mut self, escave: &str, card: &str) {
        self.play(&format!(
            "grant {escave} mama Carrier-{card} --force \"any number\"
             send Carrier-{card} larva xplo khox weexow
             done Carrier-{card}
             resolve Carrier-{card} --larva {card}"
        ));
    }

    #[track_caller]
    fn deliver(&mut self, escave: &str, card: &str) {
        self.fetch(escave, card);
        self.play(&format!("resolve Carrier-{card}"));
    }
}

#[test]
fn a_search_takes_an_unladen_mama_from_cycle_thirty() {
    let mut game = from_cycle(29, "grant podish mama Bull\ngrant podish horse Mule\ngrant podish artifact Horn");
    game.refuses("send Bull larva xplo khox glorx", "larva-too-early");
    game.play("draw spring\nload Bull Horn");
    game.refuses("send Mule larva xplo khox glorx", "not-mama");
    game.refuses("send Bull larva xplo khox glorx", "only-larva");
    game.play("unload Bull Horn");
    game.refuses("send Bull larva xplo khox xplo", "bad-recipe");
    game.play("send Bull larva xplo khox glorx");
    game.then("r1", "state=running due=-");
    game.refuses("load Bull Horn", "only-larva");
    game.refuses("send Bull other Nap +1", "busy");
    game.forbids("shift r1 c40", "undatable");
    game.play("draw stagnation");
    game.then(".", "open=-");
    game.play("draw plump-up");
    game.forbids("effect r1 -3", "undatable");
    game.play("send Bull idle");
    game.then("Bull", "task=- recipe=-");
}

#[test]
fn the_recipes_worlds_are_entered_in_any_order_after_the_start() {
    let mut game = late("grant podish mama Bull --in xplo\nsend Bull larva xplo khox weexow");
    game.play(
        "grant xplo corridor khox\ngrant xplo corridor weexow\ngrant weexow corridor fostral\nsend Bull key khox",
    );
    game.then("Bull", "task=r2 recipe=xplo,khox,weexow");
    game.play(
        "done r2\ngrant Bull key xplo\ngrant Bull key weexow\nsend Bull to khox\ndone r3\nsend Bull to xplo\ndone r4",
    );
    game.then("Bull", "task=r1 recipe=weexow");
    game.play("send Bull to weexow");
    game.wait(3);
    game.refuses("resolve Bull --larva spring", "foreign-larva");
    game.forbids("resolve Bull --larva exodus", "larva-not-free");
    game.play("resolve Bull --larva gulp-down");
    game.then("Bull", "cargo=gulp-down hindered=true task=r1");
    game.then("gulp-down", "larva=carried dead=false");
    game.refuses("cancel r1", "larva-aboard");
    let mut ambushed = game.clone();
    ambushed.play("fight Bull --monster 5");
    ambushed.then("gulp-down", "larva=roaming");
    game.play("send Bull to fostral\ndone Bull\nresolve Bull");
    game.then("r1", "state=done");
    game.then("Bull", "cargo=- task=-");
}

#[test]
fn the_patron_finds_the_larva_at_once_and_it_is_home_in_five_cycles() {
    let mut game = late("grant podish mama Bull --in xplo\nsend Bull larva glorx khox weexow\nsend Bull key khox");
    game.play("draw heroism\nresolve Bull --larva eleection\nsecret plant zeepa\npass");
    game.then("r2", "state=cancelled");
    game.refuses("send Bull key khox", "busy");
    game.play("draw stagnation");
    game.wait(3);
    game.then("Bull", "world=xplo cargo=eleection");
    game.wait(1);
    game.then("Bull", "world=fostral");
    game.then(".", "cycle=36 open=resolve");
}

#[test]
fn a_delivery_builds_cancels_destroys_hides_and_kills_its_card() {
    let mut game =
        late("grant podish building Hall\ngrant podish building Mill\ngrant podish other Horn\nask podish landmark");
    game.play("ask podish building Tower +20\nask podish building Dream x\nask podish artifact Moon +20");
    game.fetch("podish", "plump-up");
    for (request, state) in [("r1", "done"), ("r2", "done"), ("r3", "cancelled"), ("r4", "running")] {
        game.then(request, &format!("state={state}"));
    }
    game.refuses("resolve Carrier-plump-up", "wrong-ruins");
    game.refuses("resolve Carrier-plump-up --destroy Hall Mill", "wrong-ruins");
    game.forbids("resolve Carrier-plump-up --destroy Hall Mill Mill", "wrong-ruins");
    game.refuses("resolve Carrier-plump-up --destroy Hall Mill Horn", "not-building");
    game.play("resolve Carrier-plump-up --destroy Hall Tower lens");
    game.then("podish", "objects=Mill,Horn secrets=3 extinct=false burdened=false");
    game.then("plump-up", "dead=true larva=delivered");
}

#[test]
fn no_fight_comes_between_the_halves_of_a_delivery() {
    let mut game = late("grant vigboo mama Hog --armed --in fostral");
    game.fetch("podish", "plump-up");
    for fight in ["send Hog intercept Carrier-plump-up", "fight Carrier-plump-up --monster 5"] {
        game.refuses(fight, "delivering");
    }
    game.play("resolve Carrier-plump-up\nsend Hog intercept Carrier-plump-up");
    game.then("plump-up", "dead=true larva=delivered");
}

#[test]
fn with_three_buildings_or_fewer_all_fall() {
    let mut game = late("grant podish building Hall\nask podish building Mill +5");
    game.deliver("podish", "plump-up");
    game.then("podish", "cap=0 secrets=3");
}

#[test]
fn a_dead_card_is_neutral_for_all_even_as_a_patron() {
    let mut game = late("");
    game.deliver("vigboo", "heroism");
    game.tells("draw heroism", "dead card");
    game.then(".", "open=-");
    game.then("podish", "patron=heroism");
}

#[test]
fn by_a_house_rule_the_cycles_card_dies_instead() {
    let mut game = late("rule dead-card current");
    game.deliver("podish", "plump-up");
    game.then("plump-up", "dead=false larva=delivered");
    game.then("spring", "dead=true larva=roaming");
}

#[test]
fn the_last_larva_of_a_race_ends_the_escave_that_delivers_it() {
    let mut game = late("ask podish artifact Moon +9\nask podish deed Idea");
    game.deliver("incubator", "plump-up");
    game.deliver("podish", "eleection");
    game.then("podish", "extinct=false");
    game.deliver("podish", "gulp-down");
    game.then("podish", "extinct=true vangers=- requests=-");
    game.then("r1", "state=cancelled");
    game.then("r2", "state=cancelled");
    game.then("fostral", "escaves=incubator");
    game.forbids("ask podish deed Hope +1", "extinct");
    game.refuses("send Carrier-plump-up larva xplo khox weexow", "no-free-larva");
    game.play("draw exodus\njoin Ann zeepa");
    game.then("podish", "open=-");
}

#[test]
fn a_captured_larva_is_a_patron_and_triggers_no_delivery() {
    let mut game = late(MOTHS);
    game.play("grant Burrow building Lamp\nask Burrow building Dream x");
    game.fetch("Burrow", "saturday");
    game.then("saturday", "larva=captured dead=false");
    game.then("Burrow", "cap=1 secrets=0 requests=r1 open=- larvae=saturday");
    game.then("Carrier-saturday", "cargo=- task=-");
    game.play("draw saturday");
    game.then("Burrow", "open=boon,secret,larva");
}

#[test]
fn a_captured_larva_moves_a_request_in_the_world_where_it_is() {
    let mut game = late(MOTHS);
    game.play(
        "grant Burrow mama Moth --in fostral\nsend Moth larva xplo glorx weexow\nadjust Moth recipe none --reason test",
    );
    game.play(
        "resolve Moth --larva progress\nask podish deed Feast +5\nask vigboo deed Race +5\nask Burrow deed Nap +1",
    );
    game.then("progress", "larva=captured");
    game.play("draw plump-up");
    game.then("Burrow", "open=larva");
    game.then("Nap", "state=done");
    game.refuses("larva Race", "larva-elsewhere");
    game.play("larva Feast\npass\nrule captured-larva hasten");
    game.then("Feast", "due=38");
    game.forbids("larva Feast", "not-open");
    game.play("draw spring\nlarva Feast");
    game.then("Feast", "due=35");
}

#[test]
fn a_delivery_burdens_its_escave_while_others_hold_a_larva_of_that_race() {
    let mut game = late(MOTHS);
    game.fetch("Burrow", "eleection");
    game.deliver("vigboo", "progress");
    game.deliver("podish", "plump-up");
    game.then("vigboo", "burdened=false");
    game.play("grant podish artifact Horn\nask podish building Shed\nask podish artifact Moon +2");
    for line in ["ask podish building Hall +2", "ask podish landmark", "approve Shed +2"] {
        game.refuses(line, "burdened");
    }
    game.play("ask podish building Hall +2 --destroy Horn\nask podish raffa Flea");
    game.then("Horn", "state=destroyed");
    game.then("Flea", "due=35");

    game.play("grant podish mama Bull --armed --in khox\nsend Bull assault Burrow\ndone Bull\nresolve Bull --card spring --free");
    game.then("eleection", "larva=roaming");
    game.play("approve Shed +2");
}

#[test]
fn of_two_captured_larvae_the_one_in_the_requests_world_acts_and_its_keeper_orders_that() {
    let mut game = late(&format!("{MOTHS}\njoin Eve Nest --world xplo --race Wasps\npatron Nest election"));
    game.fetch("Burrow", "saturday");
    game.fetch("Nest", "progress");
    game.play("ask Nest deed Den +9\ndraw spring");
    let (mv, _) = game.parse("larva Den").unwrap();
    let may_order = |name| EscaveGame::right(&game.state, PlayerId::of(name), &mv) == crate::engine::Right::Order;
    assert_eq!(["Dee", "Eve"].map(may_order), [false, true]);
}
