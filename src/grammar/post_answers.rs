//! What a host may say at the prompt of a post whose orders have been listed.

use super::parse::is_strict;
use super::post::{EXCERPT, PRIVATE, PUBLIC, WHOLE, listed_orders, post_line};
use crate::campaign::Session;
use crate::engine::Game;
use crate::error::Result;
use crate::lang::{Lang, say};
use crate::offer::UnfinishedPost;
use crate::words::{Flag, Keyword, normalize, split_line};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PostAnswer {
    Take(Taken),
    List,
    Readers {
        is_private: bool,
    },
    /// Without a text, it asks for one to start from.
    Excerpt(Option<String>),
    Add(String),
    Mend(String),
}

/// Which of a post's orders are to be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Taken {
    Numbers(Vec<usize>),
    /// All of them, or none.
    Whole(bool),
    AllBut(Vec<usize>),
    /// All, if there are just two.
    Both,
    /// Those that have no warning.
    Likely,
}

impl Taken {
    /// `said` has no padding.
    fn read(said: &[&str]) -> Option<Taken> {
        // «Да, оба» says no more than «оба».
        let words: Vec<_> = said.iter().copied().filter(|word| place_in("yes", word).is_none()).collect();
        match words[..] {
            [] => (!said.is_empty()).then_some(Taken::Likely),
            ["0"] => Some(Taken::Whole(false)),
            [word] if let Some(place) = place_in("ordinals", word) => Some(Taken::Numbers(vec![place + 1])),
            [word] if place_in("both", word).is_some() => Some(Taken::Both),
            [word] if let Some(is_all) = Keyword::find(WHOLE, word) => Some(Taken::Whole(is_all)),
            // "None but 2" says the opposite of "all but 2".
            [whole, but, ref rest @ ..] if place_in("but", but).is_some() => {
                let is_all = Keyword::find(WHOLE, whole)?;
                numbers(rest).map(if is_all { Taken::AllBut } else { Taken::Numbers })
            }
            [but, ref rest @ ..] if place_in("but", but).is_some() => numbers(rest).map(Taken::AllBut),
            _ => numbers(&words).map(Taken::Numbers),
        }
    }

    /// The value of `--take`. It is `None` if the post has no such orders.
    fn spelled(self, post: &UnfinishedPost, lang: Lang) -> Option<String> {
        match self {
            Taken::Numbers(numbers) if numbers.is_empty() => Taken::Whole(false).spelled(post, lang),
            Taken::Numbers(numbers) => Some(numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(",")),
            Taken::AllBut(left) => {
                left.iter().all(|it| (1..=post.orders).contains(it)).then_some(())?;
                Taken::Numbers((1..=post.orders).filter(|it| !left.contains(it)).collect()).spelled(post, lang)
            }
            Taken::Whole(is_all) => Some(Keyword::spell(WHOLE, is_all, lang).to_owned()),
            Taken::Both => (post.orders == 2).then(|| "1,2".to_owned()),
            Taken::Likely => post.likely.clone(),
        }
    }
}

/// Each word is a number, or a range such as `1-3`.
fn numbers(words: &[&str]) -> Option<Vec<usize>> {
    let range = |word: &&str| {
        let (first, last) = word.split_once(['-', '–']).unwrap_or((word, word));
        let number = |word: &str| word.parse::<u8>().ok().filter(|_| is_number(word)).map(usize::from);
        Some(number(first)?..=number(last)?).filter(|it| !it.is_empty())
    };
    let ranges: Vec<_> = words.iter().map(range).collect::<Option<_>>()?;
    Some(ranges.into_iter().flatten().collect()).filter(|all: &Vec<_>| !all.is_empty())
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|it| it.is_ascii_digit())
}

impl PostAnswer {
    /// It is `None` for a line that may be about something else.
    pub(crate) fn read(typed: &str) -> Option<PostAnswer> {
        let is_padding = |word: &str| place_in("padding", word).is_some();
        let is = |flag: Flag, word: &str| [flag.name, flag.ru].contains(&word);
        let (typed, line) = (typed.trim(), normalize(typed));
        let (first, rest) = typed.split_once(char::is_whitespace).map_or((typed, ""), |(it, rest)| (it, rest.trim()));
        let said: Vec<_> = line.split([',', ' ', '.']).filter(|word| !word.is_empty() && !is_padding(word)).collect();
        let number = first.trim_end_matches([':', '.', ')']);
        Some(match said[..] {
            _ if first == "+" => PostAnswer::Add(rest.to_owned()),
            _ if is(EXCERPT, normalize(first).trim_end_matches(':')) => {
                PostAnswer::Excerpt((!rest.is_empty()).then(|| rest.to_owned()))
            }
            _ if let Some(taken) = Taken::read(&said) => PostAnswer::Take(taken),
            [word] if is(PRIVATE, word) || is(PUBLIC, word) => PostAnswer::Readers { is_private: is(PRIVATE, word) },
            _ if is_number(number) => PostAnswer::Mend(format!("{number} {rest}")),
            [word, _, ..] if let Some(place) = place_in("ordinals", word) => {
                let rest =
                    typed.split_whitespace().skip_while(|it| normalize(it).trim_end_matches(':') != word).skip(1);
                PostAnswer::Mend(format!("{} {}", place + 1, rest.collect::<Vec<_>>().join(" ")))
            }
            _ => return None,
        })
    }

    /// Loose words that give a listed order its date or its secrecy correct it. Those that plainly give another order
    /// of the writer's add that to the post.
    pub(crate) fn of_words<G: Game>(
        session: &Session<'_, G>,
        post: &UnfinishedPost,
        typed: &str,
    ) -> Result<Option<PostAnswer>> {
        let point = session.own_viewpoint()?;
        let player = G::players(&*point.state()?).into_iter().find(|it| it.name == post.writer);
        let Some(player) = player.filter(|_| !split_line(typed).is_ok_and(|it| is_strict(session, &it))) else {
            return Ok(None);
        };
        if point.mended_order(&listed_orders(&point, player.id, post)?, typed).is_some() {
            return Ok(Some(PostAnswer::Mend(typed.to_owned())));
        }
        let orders = point.orders_in(player.id, typed)?.orders;
        let is_plain = !orders.is_empty() && orders.iter().all(|it| it.caution.is_none() && it.is_writers);
        Ok(is_plain.then(|| PostAnswer::Add(typed.to_owned())))
    }

    /// The post's line with this answer.
    pub(crate) fn line(&self, post: &UnfinishedPost, lang: Lang) -> String {
        let (mut changes, mut numbers) = (post.changes.clone(), None);
        match self.clone() {
            PostAnswer::Take(taken) => numbers = taken.spelled(post, lang),
            PostAnswer::List => {}
            PostAnswer::Readers { is_private } => (changes.is_private, changes.excerpt) = (Some(is_private), None),
            PostAnswer::Excerpt(text) => changes.excerpt = text,
            PostAnswer::Add(words) => changes.added.push(words),
            PostAnswer::Mend(words) => changes.mends.push(words),
        }
        post_line(&post.writer, &post.text, &changes, numbers.as_deref(), lang)
    }

    /// The answer that gives the post an excerpt, for the host to go through.
    pub(crate) fn proposed_excerpt(post: &UnfinishedPost, lang: Lang) -> String {
        let word = EXCERPT.spelled(lang);
        format!("{} {}", word.trim_start_matches('-'), post.changes.excerpt.as_ref().unwrap_or(&post.open_part))
    }
}

/// Where the word stands in that list of either language. In a list, a slash parts the forms of one word.
fn place_in(list: &str, word: &str) -> Option<usize> {
    let place = |list: String| list.split(' ').position(|forms| forms.split('/').any(|form| form == word));
    Lang::ALL.iter().find_map(|lang| place(say!(*lang, format!("post-answer.{list}"))))
}
