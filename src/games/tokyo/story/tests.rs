use super::*;
use crate::chronicle::tests::recorder::Recorder;

#[test]
fn a_turn_is_told_by_what_came_of_it() {
    let script = "start Ann Kong Bob Rex Zilla\nkeep 333aee\nkeep 12aaah\nyield\nkeep 1122hh\nkeep 12aahe\nstay";
    let game = Recorder::<TokyoGame>::new(None, script);
    let (russian, english) = (game.told(Lang::Ru, 4), game.told(Lang::En, 4));
    let expected = "Kong запасает единицу энергии, зализывает рану и бьёт по Токио в две лапы: Rex получает две раны. \
        Rex из Токио не уходит.";
    assert_eq!(russian, expected);
    let expected = "Kong stores up one energy, shakes off one wound and strikes at Tokyo with two claws: \
        Rex takes two wounds. Rex will not leave Tokyo.";
    assert_eq!(english, expected);
}

/// A missing message or variable fails an assertion in the Fluent code, so this also tries most of the messages.
#[test]
fn random_duels_are_told_without_brackets_or_stray_markers() {
    for told in (0..4).flat_map(|seed| Recorder::<TokyoGame>::told_at_random(seed, 300)) {
        for line in told.lines() {
            assert!(!line.contains(['[', '{', '(']) && !line.contains("  "), "{line}");
        }
    }
}
