//! What an error offers in place of the line that failed.

/// What a front end can let the host take in place of the line that failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Offer {
    /// The line can be read as each of these.
    Readings(Vec<String>),
    /// The line may mean one of these.
    Suggestions {
        lines: Vec<OfferedLine>,
        /// They say more than the error does, so a prompt lists them in its place.
        replaces_error: bool,
    },
    /// The nearest line that would work.
    Nearest(String),
    Orders {
        post: Box<UnfinishedPost>,
        /// No numbers were given, so there is no fault for a prompt to tell of.
        replaces_error: bool,
    },
}

impl Offer {
    pub(crate) fn replaces_error(&self) -> bool {
        matches!(
            self,
            Offer::Readings(_)
                | Offer::Suggestions { replaces_error: true, .. }
                | Offer::Orders { replaces_error: true, .. }
        )
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct OfferedLine {
    pub start: String,
    /// If a name or a text has still to be typed after `start`, the rest of the line.
    pub rest: Option<String>,
    /// The words of further moves, which are to be offered after it.
    pub further: Option<String>,
}

impl From<String> for OfferedLine {
    fn from(start: String) -> OfferedLine {
        OfferedLine { start, ..OfferedLine::default() }
    }
}

/// A `post` line that lacks only the numbers of its orders.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct UnfinishedPost {
    pub writer: String,
    pub text: String,
    pub changes: PostChanges,
    pub is_private: bool,
    /// What an excerpt for all may start from.
    pub open_part: String,
    /// How many orders it has.
    pub orders: usize,
    /// The numbers of the orders that have no warning. It is `None` if there are none.
    pub likely: Option<String>,
}

/// What the host has said of a post so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PostChanges {
    /// With `None`, the post's words decide.
    pub is_private: Option<bool>,
    pub excerpt: Option<String>,
    /// The words of further orders.
    pub added: Vec<String>,
    /// Each is an order's number, and the words that correct it.
    pub mends: Vec<String>,
}
