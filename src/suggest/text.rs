//! A text as words, with the punctuation that parts them.

use std::ops::Range;

use super::markup::Markup;
use crate::words::normalize;
use crate::words::speech::is_small_word;

/// A line is ranked by its first words alone, since a longer one is a story whatever it goes on to say.
const MOST_WORDS: usize = 80;
/// The full stop after one of these ends no sentence.
const ABBREVIATIONS: &str = "ц техн тех след постр арт p s з ы";

/// What stands before a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    Space,
    /// A dash, a colon or a quotation mark, after which a title often comes.
    Lead,
    Comma,
    Sentence,
}

#[derive(Clone, Debug)]
pub(super) struct Word<'a> {
    pub typed: &'a str,
    /// In lower case, with е for ё.
    pub plain: String,
    /// It is a preposition, an article or the like.
    pub is_small: bool,
    pub gap: Gap,
    pub is_quoted: bool,
    pub markup: Markup,
    pub bytes: Range<usize>,
    /// How much it counts. In a post, the words round a clause count less than its own.
    pub weight: f32,
}

impl<'a> Word<'a> {
    /// What stands before and after its hyphen, if it has one between two words that could be names.
    pub(super) fn halves(&self) -> Option<[Word<'a>; 2]> {
        let (one, other) =
            self.typed.split_once('-').filter(|it| [it.0, it.1].iter().all(|it| it.chars().count() > 3))?;
        let half = |typed: &'a str, start: usize, gap| Word {
            typed,
            plain: normalize(typed),
            bytes: start..start + typed.len(),
            gap,
            ..*self
        };
        Some([half(one, self.bytes.start, self.gap), half(other, self.bytes.end - other.len(), Gap::Lead)])
    }

    /// It has a capital that no start of a sentence explains.
    pub(super) fn is_proper(&self) -> bool {
        self.gap != Gap::Sentence && self.typed.starts_with(char::is_uppercase) && self.plain.chars().nth(1).is_some()
    }

    pub(super) fn is_infinitive(&self) -> bool {
        ["ать", "ять", "ить", "еть", "уть", "ыть"].iter().any(|ending| self.plain.ends_with(ending))
    }

    /// If it is a verb, it says what "I" or "we" do.
    pub(super) fn is_first_person(&self) -> bool {
        ["ем", "им", "аю", "яю", "ою"].iter().any(|ending| self.plain.ends_with(ending))
    }

    /// If it is a verb, it is in the past tense.
    pub(super) fn is_past(&self) -> bool {
        let word = self.plain.strip_suffix("ся").or(self.plain.strip_suffix("сь")).unwrap_or(&self.plain);
        let stem = word.strip_suffix(['а', 'о', 'и']).unwrap_or(word).strip_suffix('л');
        stem.is_some_and(|stem| stem.ends_with(['а', 'я', 'и', 'е', 'у', 'ы', 'ш']))
            || word.ends_with("ed") && !word.ends_with("eed")
    }

    /// In a post, it stands in a sentence before that of the clause.
    pub(super) fn is_earlier(&self) -> bool {
        self.weight < 0.7
    }

    pub(super) fn is_own(&self) -> bool {
        self.weight >= 1.0
    }
}

pub(super) struct Text<'a> {
    pub whole: &'a str,
    pub words: Vec<Word<'a>>,
}

impl<'a> Text<'a> {
    pub(super) fn of(whole: &'a str) -> Text<'a> {
        let whole = whole.trim();
        Text { whole, words: words(whole).into_iter().take(MOST_WORDS).collect() }
    }

    /// Where its first colon stands, in bytes, and how many words come before that. Without one, all do.
    pub(super) fn colon(&self) -> (Option<usize>, usize) {
        let colon = self.whole.find(':');
        (colon, self.words.partition_point(|word| colon.is_none_or(|colon| word.bytes.start < colon)))
    }
}

pub(super) fn words(text: &str) -> Vec<Word<'_>> {
    let letters: Vec<(usize, char)> = text.char_indices().collect();
    let is = |place: usize, kind: fn(char) -> bool| letters.get(place).is_some_and(|(_, letter)| kind(*letter));
    let is_in_word = |place: usize| match letters[place].1 {
        '\'' | '’' => place > 0 && is(place - 1, char::is_alphanumeric) && is(place + 1, char::is_alphanumeric),
        '-' if place > 0 && is(place - 1, char::is_alphanumeric) => is(place + 1, char::is_alphanumeric),
        '+' | '-' | '−' | '–' => is(place + 1, char::is_numeric),
        letter => letter.is_alphanumeric(),
    };
    let (mut words, mut gap, mut is_quoted, mut place) = (Vec::new(), Gap::Sentence, false, 0);
    let mut markup = Markup::default();
    while let Some(&(start, letter)) = letters.get(place) {
        markup.pass(letter);
        let (before, starts_line) = (markup, place == 0 || is(place - 1, |it| it == '\n'));
        if let Some(mark) = markup.read(&text[start..], starts_line) {
            place += mark.chars().count();
            gap = if markup.is_disowned() == before.is_disowned() { gap } else { Gap::Sentence };
            continue;
        }
        let length = (place..letters.len()).take_while(|it| is_in_word(*it)).count();
        place += length.max(1);
        if length > 0 {
            let bytes = start..letters.get(place).map_or(text.len(), |(end, _)| *end);
            let typed = &text[bytes.clone()];
            // The number of a list's item is no date.
            if gap == Gap::Sentence && typed.parse::<u8>().is_ok() && text[bytes.end..].starts_with(')') {
                continue;
            }
            let plain = normalize(typed);
            place += usize::from(is(place, |it| it == '.') && ABBREVIATIONS.split(' ').any(|it| it == plain));
            words.push(Word {
                typed,
                is_small: is_small_word(&plain),
                plain,
                gap,
                is_quoted,
                markup,
                bytes,
                weight: 1.0,
            });
            gap = Gap::Space;
            continue;
        }
        // An arrow is a preposition.
        if letter == '→' || letter == '>' && is(place.wrapping_sub(2), |it| "-=—".contains(it)) {
            let bytes = start..start + letter.len_utf8();
            let (typed, plain) = (&text[bytes.clone()], "→".to_owned());
            words.push(Word { typed, plain, is_small: true, gap: Gap::Space, is_quoted, markup, bytes, weight: 1.0 });
            gap = Gap::Space;
            continue;
        }
        is_quoted = if letter == '"' {
            !is_quoted
        } else {
            "«“".contains(letter) || is_quoted && !"»”\n".contains(letter)
        };
        gap = gap.max(match letter {
            '.' | '!' | '?' | '…' | '\n' | ';' => Gap::Sentence,
            // People end a sentence with an emoji as with a full stop.
            '\u{2600}'..='\u{27bf}' | '\u{1f300}'..='\u{1faff}' => Gap::Sentence,
            ',' | '(' | ')' => Gap::Comma,
            _ if letter.is_whitespace() => Gap::Space,
            _ => Gap::Lead,
        });
    }
    words
}
