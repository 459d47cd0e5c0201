//! A text as words, with the punctuation that parts them.

use std::ops::Range;

use crate::words::normalize;
use crate::words::speech::is_small_word;

/// A line is ranked by its first words alone, since a longer one is a story whatever it goes on to say.
const MOST_WORDS: usize = 80;
const TAGS: &str = "b i u s strike color size font quote spoiler hide list * center";
/// The full stop after one of these ends no sentence.
const ABBREVIATIONS: &str = "ц техн тех след постр арт p s з ы";
const LONGEST_TAG: usize = 60;

/// What stands before a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    Space,
    /// A dash, a colon or a quotation mark, after which a title often comes.
    Lead,
    Comma,
    Sentence,
}

/// The marks of a forum or a chat that a word stands in.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Markup {
    /// It is folded away, which is how a player writes to the host alone.
    pub is_spoiler: bool,
    is_struck: bool,
    /// How many `[quote]` it is in.
    quotations: usize,
    /// Its line starts with `>`.
    is_quoted_line: bool,
}

impl Markup {
    /// The writer has taken it back, or it is somebody else's.
    pub(super) fn is_disowned(self) -> bool {
        self.is_struck || self.quotations > 0 || self.is_quoted_line
    }

    /// Applies the mark that the text starts with, if there is one, and returns it.
    fn read<'a>(&mut self, text: &'a str, starts_line: bool) -> Option<&'a str> {
        let (mark, is_open) = match text.get(..2) {
            // Without its second pair, it is only a smiley or a rule.
            Some(pair @ "~~") => (pair, !self.is_struck && text[2..].contains(pair)),
            Some(pair @ "||") => (pair, !self.is_spoiler && text[2..].contains(pair)),
            _ if starts_line && text.starts_with('>') => (">", true),
            _ => (forum_tag(text).or_else(|| time_stamp(text))?, !text.starts_with("[/")),
        };
        match tag_name(mark).as_str() {
            "~~" | "s" | "strike" => self.is_struck = is_open,
            "||" | "spoiler" | "hide" => self.is_spoiler = is_open,
            "quote" => self.quotations = if is_open { self.quotations + 1 } else { self.quotations.saturating_sub(1) },
            ">" => self.is_quoted_line = true,
            _ => {}
        }
        Some(mark)
    }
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
        stem.is_some_and(|stem| stem.ends_with(['а', 'я', 'и', 'е', 'у', 'ы', 'ш'])) || word.ends_with("ed")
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

/// The `[b]`, `[/b]` or `[spoiler=Title]` that the text starts with.
fn forum_tag(text: &str) -> Option<&str> {
    let inner = text.strip_prefix('[')?;
    let inner = &inner[..inner.char_indices().take(LONGEST_TAG).find(|(_, letter)| *letter == ']')?.0];
    let name = tag_name(inner);
    TAGS.split(' ').any(|tag| name == tag).then(|| &text[..inner.len() + 2])
}

/// The `[31.12.2026 19:42]` that a messenger puts before a copied message. Its numbers are no dates in the game.
fn time_stamp(text: &str) -> Option<&str> {
    let rest = text.strip_prefix('[')?.trim_start_matches(|it: char| it.is_ascii_digit() || " .,:/-APM".contains(it));
    let stamp = &text[..text.len() - rest.strip_prefix(']')?.len()];
    stamp.contains(':').then_some(stamp)
}

/// One of its lines starts as a messenger's copy of a message from that person does, with a name and a time.
pub(super) fn has_message_from(text: &str, name: &str) -> bool {
    let is_header = |line: &str| match time_stamp(line) {
        Some(stamp) => line[stamp.len()..].trim_start().strip_prefix(name).is_some_and(|rest| rest.starts_with(':')),
        None => line.strip_prefix(name).and_then(|rest| time_stamp(rest.strip_prefix(", ")?)).is_some(),
    };
    text.lines().any(|line| is_header(line.trim_start()))
}

fn tag_name(tag: &str) -> String {
    tag.trim_start_matches(['[', '/']).split(['=', ' ', ']']).next().unwrap_or_default().to_ascii_lowercase()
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
        markup.is_quoted_line &= letter != '\n';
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
