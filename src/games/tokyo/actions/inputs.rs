//! The slots that take a monster, a card, a face or dice.

use super::*;

const MOST_DICE: usize = 200;

/// How much a move depends on being told what dice show.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Throw {
    /// The program usually throws them.
    Optional,
    /// The program could throw them, but the players have real ones.
    Real,
    Needed,
}

/// Makes the inputs of a move.
#[derive(Clone, Copy)]
pub(super) struct Inputs<'a> {
    pub duel: &'a Duel,
    pub lang: Lang,
}

impl<'a> Inputs<'a> {
    pub(super) fn monster(self, is_usual: impl Fn(Seat) -> bool + Copy + 'a) -> Input<'a, Seat> {
        let write = move |seat: &Seat, how| match how {
            Written::Id => TokyoGame::key(Thing::Monster(*seat)).0,
            _ => self.duel.name_of(Thing::Monster(*seat), self.lang),
        };
        let input =
            Input::new("monster", SlotKind::Choice, move |words| lookup::monster(self.duel, words, is_usual), write);
        input.among(move || self.duel.seats()).usually(move |seat| is_usual(*seat))
    }

    /// Any card. The `likely` ones make sense, and a typed prefix is tried among them first.
    pub(super) fn card(self, likely: impl Fn() -> Vec<Card> + 'a) -> Input<'a, Card> {
        let likely = Rc::new(LazyCell::new(likely));
        let (reads, judges) = (likely.clone(), likely.clone());
        let write = move |card: &Card, how| match how {
            Written::Id => TokyoGame::key(Thing::Card(*card)).0,
            Written::Label => card.name(self.lang),
            Written::Word => card.word(self.lang),
        };
        let all = move || {
            let mut all = Card::ALL;
            all.sort_by_key(|card| likely.iter().position(|it| it == card).unwrap_or(usize::MAX));
            all
        };
        Input::new("card", SlotKind::Choice, move |words| card_names::card(words, &|| reads.to_vec()), write)
            .among(all)
            .shown_as(Widget::Search)
            .usually(move |card| judges.contains(card))
            .taking(|id| card_named(id.strip_prefix("card-")?))
            .left_out_if(is_at_end)
    }

    pub(super) fn unheld_card(self) -> Input<'a, Card> {
        self.card(move || unheld_cards(self.duel))
    }

    pub(super) fn face(self, name: &'static str) -> Input<'a, Face> {
        self.faces(name, SlotKind::Choice).among(|| Face::ALL)
    }

    pub(super) fn shown_face(self) -> Input<'a, Face> {
        self.face("from").usually(move |face| self.duel.turn.dice.shows(*face))
    }

    fn faces(self, name: &'static str, kind: SlotKind) -> Input<'a, Face> {
        let write = move |face: &Face, how| match how {
            Written::Id => face.to_string(),
            Written::Label => face.in_words(self.lang),
            Written::Word => face.letter(self.lang).to_string(),
        };
        let take = |id: &str| Face::ALL.into_iter().find(|face| face.to_string() == id);
        Input::new(name, kind, one_face, write).shown_as(Widget::Faces).taking(take).left_out_if(is_at_end)
    }

    /// Whether the turn's dice lie on the real table, so that it is there that they are thrown again.
    pub(super) fn has_real_dice(self) -> bool {
        self.duel.has_real_deck() && self.duel.turn.dice_are_real
    }

    /// What a die shows once it is thrown. If it is not given, the program throws it.
    pub(super) fn thrown_face(self, name: &'static str, is_real: bool) -> Input<'a, Face> {
        let widget = if is_real { Widget::RealDice } else { Widget::Faces };
        self.face(name).hosts_if(!self.duel.has_real_deck()).shown_as(widget)
    }

    /// Some of the dice on the table.
    pub(super) fn picked_dice(self, slots: &mut Slots) -> Result<Dice> {
        let read = move |words: &mut Words| {
            words.offer(|| Some(self.duel.turn.dice.letters(self.lang)).filter(|letters| !letters.is_empty()));
            Ok(dice(words)?.faces().collect())
        };
        let picked = self.faces("picked", SlotKind::Dice).among(move || self.duel.turn.dice.faces()).reading_list(read);
        Ok(slots.many(picked.left_open(), Count::Set { least: 1 })?.into_iter().collect())
    }

    /// What real dice have shown. If they are not given, the program throws them.
    pub(super) fn thrown(
        self,
        slots: &mut Slots,
        count: i32,
        dice: Throw,
        typed: Option<Dice>,
    ) -> Result<Option<Dice>> {
        let most = usize::try_from(count).unwrap_or_default().max(1);
        let least = if dice == Throw::Needed { most } else { 0 };
        let dice =
            self.thrown_face("dice", dice == Throw::Real).left_open().typed(typed.into_iter().flat_map(Dice::faces));
        let dice: Dice = slots.many(dice, Count::List { least, most })?.into_iter().collect();
        Ok(Some(dice).filter(|dice| !dice.is_empty()))
    }
}

pub(super) fn unheld_cards(duel: &Duel) -> Vec<Card> {
    Card::ALL.into_iter().filter(|card| duel.unheld(*card) > 0).collect()
}

/// Whether the words of this throw or this card are over. In `keep FACES use CARD …`, the next `use` ends them.
pub(super) fn is_at_end(words: &Words) -> bool {
    words.peek().is_none_or(|word| Keyword::find(USING, word).is_some())
}

/// The dice that a line goes on with, if it does.
pub(super) fn typed_dice(slots: &mut Slots) -> Result<Option<Dice>> {
    Ok(slots.read(|words| (!is_at_end(words)).then(|| spaced_dice(words)).transpose())?.flatten())
}

fn faces(word: &str) -> Result<Dice> {
    let word = normalize(word);
    if word.is_empty() || word.chars().count() > MOST_DICE {
        return Err(Error::usage(msg!("tokyo-no-faces", most = MOST_DICE)).hint(msg!("tokyo-faces-hint")));
    }
    let face = |letter: char| {
        let cause = match letter {
            'c' => msg!("tokyo-latin-c"),
            _ => msg!("tokyo-unknown-face", letter = letter.escape_debug().to_string()),
        };
        Face::of_letter(letter).ok_or_else(|| Error::usage(cause).hint(msg!("tokyo-faces-hint")))
    };
    word.chars().map(face).collect()
}

pub(super) fn dice(words: &mut Words) -> Result<Dice> {
    faces(&words.word("tokyo-slot-faces")?)
}

/// Reads dice that may have spaces and commas between them.
fn spaced_dice(words: &mut Words) -> Result<Dice> {
    let mut letters = String::new();
    while !is_at_end(words) {
        letters += &words.word("tokyo-slot-faces")?;
    }
    faces(&letters.replace(|letter: char| letter == ',' || letter.is_whitespace(), ""))
}

fn one_face(words: &mut Words) -> Result<Face> {
    let dice = faces(&words.word("tokyo-slot-face")?)?;
    let only = dice.faces().next().filter(|_| dice.len() == 1);
    only.ok_or_else(|| Error::usage(msg!("tokyo-one-face", count = dice.len())).hint(msg!("tokyo-faces-hint")))
}
