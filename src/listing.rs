//! Lines with a number each, for the host to pick from at a terminal.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Heading,
    /// Numbers, dates and other asides.
    Faint,
    /// Something that the host can type.
    Command,
    Warning,
    Gone,
    New,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Listing {
    pub rows: Vec<ListingRow>,
    items: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ListingRow {
    /// An item's number, or as many spaces.
    pub lead: String,
    pub tone: Tone,
    pub text: String,
}

impl Listing {
    /// Starts the next item.
    pub(crate) fn item(&mut self, text: impl Into<String>) {
        self.items += 1;
        self.rows.push(ListingRow { lead: format!("{:>3}  ", self.items), tone: Tone::Plain, text: text.into() });
    }

    /// Lines that belong to the last item or remark.
    pub(crate) fn details(&mut self, tone: Tone, lines: impl IntoIterator<Item = impl Into<String>>) {
        self.rows.extend(lines.into_iter().map(|text| ListingRow { lead: " ".repeat(5), tone, text: text.into() }));
    }

    pub(crate) fn remark(&mut self, tone: Tone, text: String) {
        self.rows.push(ListingRow { lead: String::new(), tone, text });
    }
}
