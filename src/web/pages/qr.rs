//! A link as a QR code.

use std::fmt::Write;

use qrcode::{Color, EcLevel, QrCode};
use serde::Serialize;

use crate::web::site::Invitation;

/// The light margin that a scanner needs, in modules.
const MARGIN: usize = 4;

/// The code with its margin, a row at a time. A dark module is true. It is empty if the link is too long for a code.
fn qr_rows(link: &str) -> Vec<Vec<bool>> {
    let Ok(code) = QrCode::with_error_correction_level(link, EcLevel::L) else { return Vec::new() };
    let inner = |place: usize| place.checked_sub(MARGIN).filter(|place| *place < code.width());
    let is_dark = |x, y| inner(x).zip(inner(y)).is_some_and(|module| code[module] == Color::Dark);
    let side = code.width() + 2 * MARGIN;
    (0..side).map(|y| (0..side).map(|x| is_dark(x, y)).collect()).collect()
}

#[derive(Serialize)]
pub(super) struct InvitationCode {
    name: String,
    link: String,
    has_connected: bool,
    side: usize,
    path: String,
}

impl InvitationCode {
    pub(super) fn of(invitation: &Invitation) -> InvitationCode {
        let (rows, mut path) = (qr_rows(&invitation.link), String::new());
        for (y, row) in rows.iter().enumerate() {
            let mut x = 0;
            for run in row.chunk_by(bool::eq) {
                if run[0] {
                    _ = write!(path, "M{x} {y}h{0}v1h-{0}z", run.len());
                }
                x += run.len();
            }
        }
        InvitationCode {
            name: invitation.name.clone(),
            link: invitation.link.clone(),
            has_connected: invitation.has_connected,
            side: rows.len(),
            path,
        }
    }
}
