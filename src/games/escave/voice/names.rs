//! From a thing to a name that can be typed.

use super::*;
use crate::games::escave::words::{HOST, best};
use crate::words::{Keyword, normalize};

/// The shortest name that reads back as this thing: its own, `ESCAVE/NAME`, or a request's id.
pub(crate) fn unique_name(voice: Voice, thing: Thing) -> String {
    let Some(escave) = voice.state.namespace(thing).filter(|_| voice.state.has(thing)) else {
        return voice.name(thing);
    };
    let titled = voice.state.given_name(thing).is_some();
    if let (Thing::Request(id), false) = (thing, titled) {
        return id.to_string();
    }
    let name = voice.name(thing);
    let means_it = |name: &str| best(voice.state, &normalize(name), true, &Some) == [thing];
    if titled && means_it(&name) {
        return name;
    }
    let qualified = format!("{}/{name}", party(voice, escave));
    match thing {
        Thing::Request(id) if !means_it(&qualified) => id.to_string(),
        _ => qualified,
    }
}

/// An escave, or the word for the host.
pub(super) fn party(voice: Voice, escave: Option<EscaveId>) -> String {
    escave.map_or_else(|| Keyword::spell(HOST, (), voice.lang).to_owned(), |escave| voice.name(escave.into()))
}
