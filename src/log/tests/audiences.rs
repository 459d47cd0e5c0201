//! Who may read a note after two copies have amended it, and one is restored into the other.

use chrono::TimeDelta;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::engine::{PlayerId, Viewer};

const NOTE: Hash = Hash([1; 16]);
const VIEWERS: [Viewer; 4] =
    [Viewer::All, Viewer::Player(PlayerId(1)), Viewer::Player(PlayerId(2)), Viewer::Player(PlayerId(3))];

fn audiences() -> Vec<Audience> {
    let players = |ids: &[u32]| Audience::Players(ids.iter().copied().map(PlayerId).collect());
    vec![Audience::All, Audience::Host, players(&[1]), players(&[2]), players(&[1, 2]), players(&[2, 3])]
}

/// Amends each note for its audience, in one commit.
fn amend(store: &mut Store, second: i64, text: &str, notes: impl IntoIterator<Item = (Hash, Audience)>) {
    let time = NOW + TimeDelta::seconds(second);
    let operation = |(note, audience)| Operation { time, op: Op::Amend { note, text: text.to_owned(), audience } };
    store.commit(Commit { entries: Vec::new(), operations: notes.into_iter().map(operation).collect() }).unwrap();
}

fn readers(store: &Store, note: Hash) -> [bool; 4] {
    VIEWERS.map(|viewer| viewer.may_read(&store.refs().amended[&note].1))
}

#[test]
fn a_host_may_open_a_note_again_after_a_merge_has_narrowed_it() {
    let ours = Campaign::of(&["a"]);
    let theirs = ours.fork("x");
    amend(&mut ours.open(), 1, "typo mended", [(NOTE, Audience::All)]);
    amend(&mut theirs.open(), 2, "typo", [(NOTE, Audience::Host)]);
    assert_eq!(readers(&ours.restore(&theirs).0, NOTE), [false; 4]);
    amend(&mut ours.open(), 3, "typo mended", [(NOTE, Audience::All)]);
    assert_eq!(readers(&ours.restore(&theirs).0, NOTE), [true; 4]);
    assert_eq!(readers(&theirs.restore(&ours).0, NOTE), [true; 4]);
}

proptest! {
    #![proptest_config(Config { cases: 4, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    /// Each case has a note for every pair of last audiences, and gives each note a random past on both sides.
    #[test]
    fn a_note_keeps_just_the_readers_that_both_copies_last_allowed(
        earlier in prop::collection::vec(prop::sample::select(audiences()), 4 * 36),
        texts in prop::array::uniform4(prop::sample::select(&["secrt", "secret"][..])),
    ) {
        let pairs: Vec<[Audience; 2]> = audiences().into_iter()
            .flat_map(|ours| audiences().into_iter().map(move |theirs| [ours.clone(), theirs]))
            .collect();
        let notes = || (0..36).map(|number| Hash([number; 16]));
        let ours = Campaign::of(&["a"]);
        let copies = [ours.fork("x"), ours];
        for (side, copy) in copies.iter().enumerate() {
            let (mut store, start) = (copy.open(), side as i64 * 10);
            for (second, past) in (start..).zip(earlier.chunks(36).skip(side * 2).take(2)) {
                amend(&mut store, second, texts[side], notes().zip(past.to_vec()));
            }
            amend(&mut store, start + 5, texts[2 + side], notes().zip(pairs.iter().map(|pair| pair[side].clone())));
        }
        for side in [0, 1] {
            let (store, _) = copies[side].restore(&copies[1 - side]);
            for (note, pair) in notes().zip(&pairs) {
                let both = VIEWERS.map(|viewer| pair.iter().all(|audience| viewer.may_read(audience)));
                prop_assert_eq!(readers(&store, note), both, "{:?}", pair);
            }
        }
        prop_assert!(copies[0].restore(&copies[1]).1.contains("Nothing was changed"));
    }
}
