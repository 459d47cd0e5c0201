//! The tables that the benchmark prints, in Markdown.

/// A limit that the project has set itself, and what was measured.
pub struct Target {
    pub what: String,
    pub limit: f64,
    pub unit: &'static str,
    /// `None` if it could not be measured here.
    pub measured: Option<f64>,
}

impl Target {
    /// The worst of these figures must be within the limit.
    pub fn new(what: &str, limit: f64, unit: &'static str, figures: impl IntoIterator<Item = Option<f64>>) -> Target {
        Target { what: what.to_owned(), limit, unit, measured: figures.into_iter().flatten().max_by(f64::total_cmp) }
    }
}

pub fn shown(value: Option<f64>, unit: &str) -> String {
    let decimals = |value: f64| usize::from(value < 100.0) + usize::from(value < 1.0);
    value.map_or("–".to_owned(), |value| format!("{value:.*}{unit}", decimals(value)))
}

/// Starts a table. Its first column is text, and the others are figures.
pub fn print_header(columns: &[&str]) {
    println!("\n| {} |\n|---|{}", columns.join(" | "), "--:|".repeat(columns.len() - 1));
}

pub fn print_row(name: &str, figures: impl IntoIterator<Item = String>) {
    println!("| {name} | {} |", figures.into_iter().collect::<Vec<_>>().join(" | "));
}

pub fn print_targets(targets: &[Target]) {
    print_header(&["Target", "At most", "Measured", "Met"]);
    for Target { what, limit, unit, measured } in targets {
        let met = measured.map_or("–", |measured| if measured <= *limit { "yes" } else { "no" });
        print_row(what, [format!("{limit}{unit}"), shown(*measured, unit), met.to_owned()]);
    }
}
