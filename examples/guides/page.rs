//! One Markdown page as HTML that needs no other file for its looks.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

use crate::Result;

const STYLE: &str = concat!(include_str!("../../src/chronicle/html/palettes.css"), include_str!("style.css"));

pub(crate) struct Page {
    pub html: String,
    /// The ids of its headings.
    pub anchors: Vec<String>,
}

impl Page {
    /// `relink` gives the new address of each link within the project, or `None` to leave only the link's text.
    pub(crate) fn render(
        path: &str,
        markdown: &str,
        mut relink: impl FnMut(&str) -> Result<Option<String>>,
    ) -> Result<Page> {
        let parsed: Vec<Event> = Parser::new_ext(markdown, Options::ENABLE_TABLES).collect();
        let (mut events, mut anchors, mut title, mut is_unlinked) = (Vec::new(), Vec::new(), None, false);
        for (place, mut event) in parsed.iter().cloned().enumerate() {
            match &mut event {
                Event::Start(Tag::Heading { id, .. }) => {
                    let heading = heading_text(&parsed[place..]);
                    anchors.push(anchor(&heading));
                    *id = Some(anchor(&heading).into());
                    title.get_or_insert(heading);
                }
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) if !dest_url.contains(':') => {
                    let Some(address) = relink(dest_url)? else {
                        is_unlinked = true;
                        continue;
                    };
                    *dest_url = address.into();
                }
                Event::End(TagEnd::Link | TagEnd::Image) if is_unlinked => {
                    is_unlinked = false;
                    continue;
                }
                _ => {}
            }
            events.push(event);
        }
        let lang = if path.ends_with(".ru.md") { "ru" } else { "en" };
        let (title, body) = (to_html([Event::Text(title.unwrap_or_default().into())]), to_html(events));
        let html = format!(
            "<!doctype html>\n<html lang=\"{lang}\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>{title}</title>\n<style>\n{STYLE}</style>\n{body}</html>\n"
        );
        Ok(Page { html, anchors })
    }
}

fn to_html<'a>(events: impl IntoIterator<Item = Event<'a>>) -> String {
    let mut text = String::new();
    html::push_html(&mut text, events.into_iter());
    text
}

/// The words of the heading that `events` starts with.
fn heading_text(events: &[Event]) -> String {
    let inside = events.iter().take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
    inside
        .filter_map(|event| if let Event::Text(text) | Event::Code(text) = event { Some(&**text) } else { None })
        .collect()
}

/// The id that GitHub gives a heading, so that one link serves both there and here.
fn anchor(heading: &str) -> String {
    heading.to_lowercase().replace(' ', "-").replace(|it: char| !it.is_alphanumeric() && !"-_".contains(it), "")
}
