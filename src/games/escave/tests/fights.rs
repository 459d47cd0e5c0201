//! L185-197.

use super::*;

#[test]
fn the_host_can_hinder_either_side_of_an_attack_which_still_drops_the_attackers_task() {
    let mut game =
        early("grant podish raffa Flea\ngrant vigboo raffa Tick --in fostral\ngrant vigboo raffa Mite\nsend Flea key");
    game.forbids("send Flea intercept Tick --hindrance Mite", "not-fighting");
    game.play("send Flea intercept Tick --hindrance Tick");
    game.then("Tick", "alive=false");
    game.then("Flea", "alive=true task=-");
}

#[derive(Clone, Copy, Debug)]
struct Fighter {
    class: usize,
    armed: bool,
    luck: bool,
    hindrance: bool,
}

impl Fighter {
    fn all() -> impl Iterator<Item = Fighter> {
        (0..24).map(|it| Fighter { class: it / 8, armed: it & 4 > 0, luck: it & 2 > 0, hindrance: it & 1 > 0 })
    }

    /// "If a vanger has both luck and a hindrance, they cancel each other."
    fn netted(self) -> Fighter {
        Fighter { luck: self.luck && !self.hindrance, hindrance: self.hindrance && !self.luck, ..self }
    }

    fn grant(self, escave: &str, name: &str) -> String {
        let (class, armed) = (["raffa", "workhorse", "mama"][self.class], if self.armed { "--armed" } else { "" });
        format!("grant {escave} {class} {name} {armed} --in xplo")
    }

    fn flags(self, name: &str) -> String {
        let flag = |given, flag| if given { format!(" --{flag} {name}") } else { String::new() };
        flag(self.luck, "luck") + &flag(self.hindrance, "hindrance")
    }
}

/// Whether `one` survives, clause by clause from the text. `lead` is its points less the foe's, luck aside.
fn survives(one: Fighter, foe: Fighter, lead: i32) -> bool {
    let (one, foe) = (one.netted(), foe.netted());
    let lead = lead + i32::from(one.luck) - i32::from(foe.luck);
    if lead != 0 {
        lead > 0
    } else if one.luck != foe.luck {
        one.luck
    } else if one.hindrance != foe.hindrance {
        foe.hindrance
    } else {
        false
    }
}

#[test]
fn every_pair_of_class_weapon_luck_and_hindrance() {
    let start = early("");
    for one in Fighter::all() {
        let mut alone = start.clone();
        alone.play(&one.grant("podish", "One"));
        for other in Fighter::all() {
            let mut game = alone.clone();
            game.play(&other.grant("vigboo", "Other"));
            game.play(&format!("fight One Other{}{}", one.flags("One"), other.flags("Other")));
            let lead = one.class as i32 - other.class as i32 + i32::from(one.armed) - i32::from(other.armed);
            let alive = [game.json("One")["alive"].clone(), game.json("Other")["alive"].clone()];
            assert_eq!(alive, [survives(one, other, lead), survives(other, one, -lead)], "{one:?} attacks {other:?}");
        }
    }
}

#[test]
fn every_vanger_against_every_monster() {
    let monster = Fighter { class: 0, armed: false, luck: false, hindrance: false };
    for one in Fighter::all() {
        let start = early(&one.grant("podish", "One"));
        for points in 0..=5 {
            let mut game = start.clone();
            game.play(&format!("fight One --monster {points}{}", one.flags("One")));
            let expected = survives(one, monster, one.class as i32 + i32::from(one.armed) - points);
            assert_eq!(game.json("One")["alive"], expected, "{one:?} against {points}");
        }
    }
    early("grant podish mama Bull").refuses("fight Bull --monster 6", "monster-range");
}

#[test]
fn the_home_world_is_luck_and_it_does_not_stack() {
    let mut game =
        early("grant podish raffa Flea\ngrant vigboo raffa Eel --in fostral\ngrant vigboo mama Hog --in fostral");
    game.tells("fight Eel Flea", "0 points to 1: Flea wins");
    game.tells("fight Hog Flea --luck Flea", "2 points to 1: Hog wins");
}

#[test]
fn only_the_world_of_the_fight_gives_luck_when_the_host_allows_one_between_worlds() {
    let mut game = early("grant podish raffa Flea\ngrant vigboo raffa Tick");
    game.play("fight Flea Tick --force dream");
    game.then("Flea", "alive=false");
    game.then("Tick", "alive=true");
}

#[test]
fn cargo_and_a_buro_hinder_and_they_do_not_stack() {
    let mut game = early("grant vigboo building Buro\ngrant podish raffa Flea --in glorx\ngrant vigboo raffa Eel");
    game.play("grant host raffa Thief --in glorx\ngrant ogorod raffa Fry\ngrant podish raffa Tick");
    for (vanger, hindered) in [("Flea", true), ("Thief", true), ("Eel", false), ("Fry", false), ("Tick", false)] {
        game.then(vanger, &format!("hindered={hindered}"));
    }
    game.play("grant vigboo artifact Oar\nload Flea Oar");
    game.tells("fight Flea Thief --luck Flea", "Thief is hindered, so Flea wins");
    game.play("unload Flea Oar vigboo\nadjust buro state broken --reason test");
    game.then("Flea", "hindered=false");
}

#[test]
fn several_against_several_is_a_series_of_pairs() {
    let mut game =
        early("grant podish raffa A --in xplo\ngrant podish horse B --in xplo\ngrant podish mama C --in xplo");
    game.play("grant host horse X --in xplo\ngrant host raffa Y --in xplo");
    let told = game.clone().play("fight A,B,C X,Y");
    let pairs: Vec<_> = told.lines().filter_map(|line| line.strip_prefix("In Xplo, ")?.split(',').next()).collect();
    assert_eq!(pairs, ["A attacks X", "B attacks X", "C attacks Y"]);
    game.play("fight A,C,B --monster 1");
    game.then("podish", "vangers=B,C");
}

#[test]
fn fighters_are_in_one_world_and_each_is_named_once() {
    let mut game = early("grant podish raffa Flea\ngrant vigboo raffa Eel\ngrant podish raffa Tick");
    game.refuses("fight Flea Eel", "elsewhere");
    game.forbids("fight Flea Flea", "fights-twice");
    game.forbids("fight Flea Tick --luck Eel", "not-fighting");
}

#[test]
fn a_fight_sets_its_points_side_by_side() {
    let mut game = early("grant podish raffa Flea\ngrant vigboo horse Eel --armed --in fostral");
    let told = game.attempt("fight Eel Flea --hindrance Eel").unwrap().told;
    let grid = told[0].grid.as_ref().unwrap();
    assert_eq!(grid.header, ["", "Eel", "Flea"]);
    let rows: Vec<String> = grid.rows.iter().map(|row| row.join("|")).collect();
    assert_eq!(rows, ["class|1|0", "weapon|1|0", "luck|0|1 (home world)", "hindrance|the host's word|—", "points|2|1"]);
}
