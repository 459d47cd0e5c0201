//! The pages of `rules`, and which of them explains each refusal.

use crate::games::tokyo::model::Refusal;
use crate::view::Topic;
use crate::words::Keyword;

const TURN: Topic = Topic("turn");
const HOUSE: Topic = Topic("house");
pub(in crate::games::tokyo) const DICE: Topic = Topic("dice");
pub(in crate::games::tokyo) const MARKET: Topic = Topic("market");
const DECISIONS: Topic = Topic("decisions");
pub(crate) const CARDS: Topic = Topic("cards");
pub(crate) const USES: Topic = Topic("uses");
const ADJUST: Topic = Topic("adjust");

pub(crate) const PAGES: &[Keyword<Topic>] = &[
    Keyword::new(TURN, &["turn"], &["ход"]),
    Keyword::new(HOUSE, &["house", "duel"], &["дуэль", "домашние"]),
    Keyword::new(DICE, &["rolls"], &["броски"]),
    Keyword::new(MARKET, &["market", "real"], &["рынок", "вживую"]),
    Keyword::new(DECISIONS, &["answers"], &["решения"]),
    Keyword::new(CARDS, &["cards"], &["карты"]),
    Keyword::new(USES, &["uses"], &["применение"]),
    Keyword::new(ADJUST, &["adjust"], &["исправления"]),
];

pub(super) fn page_for(refusal: &Refusal) -> Option<Topic> {
    use Refusal::*;
    Some(match refusal {
        NotStarted | AlreadyStarted | NameTaken { .. } | GameOver => HOUSE,
        DecisionOpen { .. } | NothingToDecide | HealSingly { .. } => DECISIONS,
        EndEndsGame | EndOpensDecision | AlreadyRolled | NotRolled | ThrowingOver | NotResolved => DICE,
        WrongDiceCount { .. } | NoDice { .. } | NotShown { .. } | NoRerolls | ChangedWithoutReroll => DICE,
        BuyingOver | NotOnOffer { .. } | InDiscards { .. } | NoRoomOnOffer { .. } | NoCopyLeft { .. } => MARKET,
        NoCardsLeft | CannotAfford { .. } => MARKET,
        NotHeld { .. } | NotHoldersTurn { .. } | NeedsAnother { .. } | UsedAlready { .. } | TooLate { .. } => USES,
        NotCopyable { .. } | NotJustRevealed { .. } | NameTheCard | UseSeparately { .. } | TooFewOnes => USES,
        HeartsInTokyo | TooFewHearts { .. } | TooFewTokens { .. } | TooFewWounds { .. } => USES,
        OutOfRange { .. } => ADJUST,
        // No rule has been broken.
        Lapsed { .. } => return None,
    })
}
