//! Signs that a public text was meant to be private.

use super::common::{TO_HOST, TO_PLAYER};
use super::text::is_dash;
use super::{Flag, Token, normalize};

/// One of these in the few words before a colon shows that they are an address.
const PRIVACY: &str = "only secretly privately только лично тайно секрету";
const LONGEST_ADDRESS: usize = 4;

/// The words at the start or the end of a text that address it to the host or to one player: «ведущему», `for Ann:`.
pub(crate) fn address_in(text: &str) -> Option<String> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let bare = |word: &str| normalize(word.trim_matches(|it: char| !it.is_alphanumeric()));
    let is_preposition = |word: &str| matches!(bare(word).as_str(), "для" | "for" | "to");
    let is_to_host = |words: &&[&str]| match **words {
        [only] => bare(only) == "ведущему",
        [first, second] if is_preposition(first) => matches!(bare(second).as_str(), "ведущего" | "host"),
        [first, second] => {
            matches!((bare(first).as_str(), bare(second).as_str()), ("только", "ведущему") | ("host", "only"))
        }
        _ => false,
    };
    let start = |count: usize| words.get(..count);
    let end = |count: usize| words.get(words.len().checked_sub(count)?..);
    let is_privacy = |word: &&str| PRIVACY.split(' ').any(|it| it == bare(word));
    let head = words.iter().take(LONGEST_ADDRESS).position(|word| word.ends_with(':')).and_then(|last| start(last + 1));
    let to_player = head.filter(|words| words.len() == 2 && is_preposition(words[0]) || words.iter().any(is_privacy));
    let found = [start(2), start(1), end(2), end(1)].into_iter().flatten().find(is_to_host).or(to_player);
    found.map(|words| words.join(" ").trim_end_matches([':', ',', '.']).to_owned())
}

/// The first word of the text that, outside a text, would have made a note private.
pub(crate) fn audience_flag_in(text: &str) -> Option<&str> {
    let words = text.split_whitespace().map(|word| word.trim_matches(|it: char| !it.is_alphanumeric() && !is_dash(it)));
    words.map(|word| word.find("--").map_or(word, |start| &word[start..])).find(|word| {
        // One dash before `to` or `кому` is more likely to be punctuation.
        let flags: &[Flag] = if word.starts_with("--") { &[TO_HOST, TO_PLAYER] } else { &[TO_HOST] };
        Flag::spelled_by(flags, &Token::bare(word)).is_some()
    })
}
