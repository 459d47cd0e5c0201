//! What a move costs and promises, read from its events.

use super::*;
use crate::engine::{Disputes, Outlook, Score};
use crate::lang::is_for_page;

pub(super) fn outlook(voice: Voice, mv: &Move, events: &[Event]) -> Outlook {
    let (mut outlook, things) = (Outlook::default(), [mv.minted(), mv.named()].concat());
    let is_its_aim = matches!(mv, Move::Cancel { .. } | Move::Decline { .. });
    let is_fought = events.iter().any(|event| matches!(event, Event::Fought(_)));

    // Both sides need the score of the fight that a demand threatens.
    let threatened = if let Move::Demand { vanger, foe, luck, .. } = *mv {
        rules::bout(voice.state, vanger, foe, luck).map(Event::Fought)
    } else {
        None
    };
    // A new cycle also pays and redates, but that is not the price of drawing it. A correction has no price.
    for event in
        events.iter().chain(&threatened).filter(|_| !matches!(mv, Move::Draw { .. } | Move::End | Move::Adjust { .. }))
    {
        match *event {
            Event::BeebsMoved { from: Purse::Treasury(_) | Purse::Hold(_), beebs, ref cause, .. } => {
                let is_paid = matches!(cause, Cause::Price { .. } | Cause::Ransom { .. })
                    || matches!(cause, Cause::Gift | Cause::Loan | Cause::Repayment);
                outlook.cost = outlook.cost.saturating_add(if is_paid { beebs } else { 0 });
            }
            Event::Filed { filing: Filing { request, .. }, due }
            | Event::Approved { request, due }
            | Event::Redated { request, to: due, .. }
            | Event::Reopened { request, due: Some(due), .. }
                if things.contains(&request.into()) && due != Due::Never =>
            {
                outlook.due = Some(due.cycle());
            }
            Event::Proposed { .. } => outlook.due = Some(None),
            Event::Fought(ref bout) => {
                let told = voice::fought(voice, bout);
                // The score has only points, and a player at a phone has no board at hand to see what they stand for.
                let fighters = [&bout.attacker, &bout.defender]
                    .into_iter()
                    .filter_map(|side| side.vanger)
                    .filter(|_| is_for_page());
                let fighter = |id: VangerId| {
                    let mechos =
                        say!(voice, "escave-mechos", class = voice.state[id].class, armed = voice.state[id].armed);
                    say!(voice, "escave-card.fighter", vanger = id, mechos, armed = voice.state[id].armed)
                };
                let text = fighters.map(fighter).chain([told.text]).collect::<Vec<_>>().join(" ");
                outlook.scores.push(Score { text, grid: told.grid });
            }
            Event::Dropped { .. } | Event::Died { .. } | Event::DiedOut { .. } if !is_its_aim => {
                outlook.losses.extend(voice::tell(voice, event).map(|told| EscaveGame::without_ids(&told.text)));
            }
            // Finishing a secret request tells it to all, which no undo takes back.
            Event::Unsealed { .. } if !matches!(mv, Move::Unseal { .. }) => {
                outlook.losses.extend(voice::tell(voice, event).map(|told| EscaveGame::without_ids(&told.text)));
            }
            // A fight is worded by what is meant, so nothing else tells beforehand what it ends.
            Event::ObjectMoved { to: Location::Destroyed | Location::Lost(_), .. }
            | Event::StanceChanged { from: Some(_), .. }
                if is_fought =>
            {
                outlook.losses.extend(voice::tell(voice, event).map(|told| told.text));
            }
            _ => {}
        }
    }
    outlook
}
