//! What `campaign` checks for every front end: who asks, and what they were looking at.

use super::host::Host;
use crate::campaign::{Actor, Base, BranchId, Caller, Mode, OpenCampaign, Version};
use crate::cli::play_script;
use crate::engine::PlayerId;
use crate::games::escave::EscaveGame;

const OPENING: &str = "new --seed 1 --lang en\njoin Ann podish\njoin Bob vigboo";

fn run(campaign: &mut OpenCampaign, caller: Caller, script: &str) -> Result<String, String> {
    play_script(campaign, caller, Mode::Commit, script).map(|(text, _)| text).map_err(|error| error.to_string())
}

#[test]
fn a_player_may_write_only_their_own_notes_and_look_only_as_themselves() {
    let mut host = Host::<EscaveGame>::with(OPENING, 1);
    let ann = Caller { actor: Actor::Player(PlayerId::of("Ann")), ..host.caller };
    for line in ["note hello --by Ann", "replay --for Ann", "export", "status --at c0"] {
        assert!(run(&mut host.campaign, ann, line).is_ok(), "{line}");
    }
    for line in [
        "note hello --by Bob",
        "undo",
        "draw --force x",
        "replay --for Bob",
        "log --for host",
        "status --at 2",
        "branches",
        "export --format script --for host",
    ] {
        assert!(run(&mut host.campaign, ann, line).unwrap_err().contains("Only the host"), "{line}");
    }
}

#[test]
fn two_open_copies_follow_each_other_and_each_stays_on_its_branch() {
    let folder = tempfile::tempdir().unwrap();
    let mut one = Host::<EscaveGame>::on_disk(folder.path(), OPENING, 1);
    let seen = Some(Version::of_tip(BranchId::MAIN, one.tip().entry));
    one.campaign.refresh().unwrap();
    let mut other = OpenCampaign::open(folder.path()).unwrap();
    other.refresh().unwrap();
    let on_main = Caller::host(other.default_base());
    let stale = Caller::host(Base { seen, ..on_main.base });

    one.must("note first\nbranch side\nnote aside");
    assert!(run(&mut other, stale, "set title Late").unwrap_err().contains("moved on"));
    run(&mut other, on_main, "note second").unwrap();
    let main = one.must("log --at main");
    assert!(main.contains("first") && main.contains("second") && !main.contains("aside"), "{main}");

    run(&mut other, on_main, "switch main\nbranch side --drop").unwrap();
    assert!(one.run("note lost").unwrap_err().to_string().contains("was dropped"));
    assert!(one.must("switch main").contains("Branch main"));
}
