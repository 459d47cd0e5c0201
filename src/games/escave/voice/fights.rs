//! A fight as a sentence, with a table of its points.

use super::told::{FIGHTS, Told};
use super::*;
use crate::view::{Grid, Weight};

pub(crate) fn fought(voice: Voice, bout: &Bout) -> Told {
    let Bout { world, attacker, defender, winner, ref monster, creature } = *bout;
    let name =
        |side: Side| monster.clone().filter(|_| side.vanger.is_none()).unwrap_or_else(|| side.vanger.text(voice));
    let sides = match winner {
        Winner::Attacker => Some((attacker, defender)),
        Winner::Defender => Some((defender, attacker)),
        Winner::Nobody => None,
    };
    let outcome = match sides {
        None => say!(voice, "escave-outcome.nobody"),
        Some((won, lost)) if won.points != lost.points => say!(voice, "escave-outcome", winner = name(won)),
        Some((won, _)) if won.fortune.is_lucky() => say!(voice, "escave-outcome.luck", winner = name(won)),
        Some((won, lost)) => say!(voice, "escave-outcome.hindrance", winner = name(won), loser = name(lost)),
    };
    let row = |label: String, cell: &dyn Fn(Side) -> String| vec![label, cell(attacker), cell(defender)];
    let label = |name: &str| voice.say(&format!("escave-bout.{name}"), &[]);
    let omen = |omen: Option<FortuneSource>, counts: bool, points: u32| match omen {
        Some(omen) if counts => format!("{points} ({})", omen.text(voice)),
        Some(omen) => say!(voice, "escave-bout.cancelled", omen),
        None => "0".to_owned(),
    };
    let hindrance = |side: Side| match side.fortune.hindrance {
        Some(omen) if side.fortune.is_hindered() => omen.text(voice),
        Some(omen) => say!(voice, "escave-bout.cancelling", omen),
        None => "—".to_owned(),
    };
    let grid = Grid {
        header: row(String::new(), &name),
        rows: vec![
            row(label("class"), &|side| side.might.to_string()),
            row(label("weapon"), &|side| side.weapon.to_string()),
            row(label("luck"), &|side| omen(side.fortune.luck, side.fortune.is_lucky(), 1)),
            row(label("hindrance"), &hindrance),
            row(label("points"), &|side| side.points.to_string()),
        ],
    };
    let (one, other, ours, theirs) = (attacker.vanger, defender.vanger, attacker.points, defender.points);
    let key = match (other, monster) {
        (Some(_), _) => "escave-told-fight",
        (None, Some(_)) => "escave-told-fight-named",
        (None, None) => "escave-told-fight.monster",
    };
    let told = voice.told(Weight::Major, key, fields![one, other, world, ours, theirs, outcome, name = name(defender)]);
    let defending = other.and_then(|vanger| voice.state[vanger].escave).map(Thing::from);
    told.about(defending).about(creature.map(Thing::from)).topic(FIGHTS).grid(grid)
}
