//! The buttons and short forms that a game offers on a page.
//!
//! A form is a typed line with gaps. Its parts, filled in and put together in order, go through the same parser and
//! the same checks as any other line, so a form can never do what its sender could not type.

use serde::Serialize;

use crate::view::{Choice, Prompt};

/// Forms that belong together.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Panel {
    /// It stays the same from move to move, so that a page can keep the panel open.
    pub title: String,
    pub text: String,
    pub style: PanelStyle,
    /// Dice to look at. Dice to tap are a [`Part`] of a form.
    pub dice: Vec<Die>,
    pub forms: Vec<Form>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum PanelStyle {
    /// The game is waiting for one of its forms.
    Decision,
    Open,
    /// Only its title shows until the reader opens it.
    Folded,
    /// Each form is a card that lies on the table, whether or not it can be taken.
    Cards,
}

impl Panel {
    pub(crate) fn new(style: PanelStyle, title: String, forms: impl IntoIterator<Item = Form>) -> Panel {
        Panel { title, text: String::new(), style, dice: Vec::new(), forms: forms.into_iter().collect() }
    }

    pub(crate) fn with_text(self, text: String) -> Panel {
        Panel { text, ..self }
    }

    /// An open decision, with a button for each way to settle it.
    pub(crate) fn of_decision(prompt: Prompt) -> Panel {
        let title = format!("{}: {}", prompt.who, prompt.what);
        let (buttons, open_ended): (Vec<_>, Vec<_>) = prompt.choices.into_iter().partition(|it| it.blank.is_none());
        let forms = buttons.into_iter().chain(open_ended).map(Form::from);
        Panel::new(PanelStyle::Decision, title, forms).with_text(prompt.detail)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Form {
    pub label: String,
    /// A line of explanation, such as what a card does.
    pub text: String,
    /// A short figure beside the label, such as a price.
    pub badge: String,
    /// Without any, there is nothing to press.
    pub parts: Vec<Part>,
    /// Why the rules do not allow it now.
    pub refusal: Option<String>,
    /// It is what the reader most likely came to do.
    pub is_main: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Part {
    /// Words that are always sent.
    Words {
        words: String,
    },
    /// Words that the reader types as at the prompt.
    Typed {
        label: String,
        value: String,
    },
    /// One name or text, whatever is in it. With a flag before it, it may be left empty.
    Text {
        label: String,
        flag: Option<&'static str>,
        is_long: bool,
        value: String,
    },
    Number {
        label: String,
        most: u32,
    },
    Select {
        label: String,
        options: Vec<Pick>,
    },
    /// Words that are sent if the box is ticked.
    Switch {
        label: String,
        words: String,
    },
    /// The letters of the dice that are ticked make one word.
    Dice {
        dice: Vec<Die>,
    },
    /// The line's answer is for the table's screen. If the form has no other part, it clears that screen.
    ForScreen,
}

/// One option of a [`Part::Select`].
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Pick {
    pub label: String,
    pub words: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Die {
    /// How the face is typed in English. A page chooses the face's picture by it.
    pub letter: char,
    pub name: String,
}

impl Form {
    pub(crate) fn new(label: String) -> Form {
        Form { label, ..Form::default() }
    }

    pub(crate) fn part(mut self, part: Part) -> Form {
        self.parts.push(part);
        self
    }

    pub(crate) fn words(self, words: impl Into<String>) -> Form {
        self.part(Part::Words { words: words.into() })
    }

    pub(crate) fn typed(self, label: String) -> Form {
        self.part(Part::Typed { label, value: String::new() })
    }

    /// A name that must be given.
    pub(crate) fn name(self, label: String) -> Form {
        self.part(Part::Text { label, flag: None, is_long: false, value: String::new() })
    }

    /// A text that must be given, and may have several lines.
    pub(crate) fn prose(self, label: String) -> Form {
        self.part(Part::Text { label, flag: None, is_long: true, value: String::new() })
    }

    /// A flag's text, which may be left out.
    pub(crate) fn optional(self, flag: &'static str, label: String) -> Form {
        self.part(Part::Text { label, flag: Some(flag), is_long: false, value: String::new() })
    }

    pub(crate) fn optional_prose(self, flag: &'static str, label: String) -> Form {
        self.part(Part::Text { label, flag: Some(flag), is_long: true, value: String::new() })
    }

    /// Each option is a label and its words.
    pub(crate) fn select(self, label: String, options: impl IntoIterator<Item = (String, String)>) -> Form {
        let options = options.into_iter().map(|(label, words)| Pick { label, words }).collect();
        self.part(Part::Select { label, options })
    }

    pub(crate) fn switch(self, words: impl Into<String>, label: String) -> Form {
        self.part(Part::Switch { label, words: words.into() })
    }

    pub(crate) fn main(self) -> Form {
        Form { is_main: true, ..self }
    }

    pub(crate) fn unless(self, refusal: Option<String>) -> Form {
        Form { refusal, ..self }
    }
}

impl From<Choice> for Form {
    fn from(choice: Choice) -> Form {
        let form = Form::new(choice.label).words(choice.command);
        match choice.blank {
            None => form,
            // A blank such as `KIND NAME` or `BUILDING…` stands for several words.
            Some(blank) if blank.contains([' ', '…']) => form.typed(blank),
            Some(blank) => form.name(blank),
        }
    }
}

/// A figure on the table whose numbers everybody watches, such as a monster.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Piece {
    pub name: String,
    pub player: String,
    pub is_yours: bool,
    /// It is having its turn.
    pub is_active: bool,
    /// Where it stands, if that is worth marking.
    pub place: Option<String>,
    /// Labels and their values.
    pub figures: Vec<(String, String)>,
    /// Names and what they do.
    pub belongings: Vec<(String, String)>,
}
