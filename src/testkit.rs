//! The random player, for this crate's own tests and benchmarks. It is no part of the promised API.

use rand::{Rng as _, SeedableRng};

use crate::engine::{Chance, Game, Rng, Scene};
use crate::games::{GameKind, with_game};
use crate::grammar::parse_move;
use crate::history::FoldedState;
use crate::lang::Lang;
use crate::words::split_line;

/// After this many refusals in a row, the game is taken to be over.
const PATIENCE: usize = 30;

/// A script of legal moves and a few notes that brings a campaign made with `new --seed SEED` to `entries` entries,
/// or to the end of its game.
pub fn random_script(game: GameKind, seed: u64, entries: usize) -> String {
    with_game!(game, G => script::<G>(seed, entries))
}

fn script<G: Game>(seed: u64, entries: usize) -> String {
    let mut rng = Rng::seed_from_u64(seed);
    let mut folded = FoldedState::<G>::start();
    G::begin(None).into_iter().flatten().for_each(|event| G::apply(&mut folded.state, &event));
    let (mut lines, mut refused) = (Vec::new(), 0);
    while lines.len() + 1 < entries && refused < PATIENCE {
        let line = match rng.random_range(0..40) {
            0..3 if refused == 0 => format!("note \"The wind brings rumour number {}.\"", lines.len()),
            3 if refused == 0 => format!("note \"Only the host knows secret number {}.\" --host", lines.len()),
            _ => G::random_move(&folded.state, &mut rng),
        };
        if try_line(&mut folded, &line, seed).is_some() {
            lines.push(line + "\n");
            refused = 0;
        } else {
            refused += 1;
        }
    }
    lines.concat()
}

fn try_line<G: Game>(folded: &mut FoldedState<G>, line: &str, seed: u64) -> Option<()> {
    let request = parse_move(&Scene::now(&folded.state), &split_line(line).ok()?, Lang::En).ok()?;
    folded.decide(&request, chrono::NaiveDate::MIN, request.waiver(), Chance::new(seed, 0), None).ok().map(drop)
}
