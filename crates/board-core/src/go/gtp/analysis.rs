//! A search that gives reports. `lz-analyze` and `kata-analyze` run until the next command comes.
//! `lz-genmove_analyze` and `kata-genmove_analyze` end with a move.

use alloc::{borrow::ToOwned, format, string::String, vec::Vec};
use core::{fmt::Write, time::Duration};

use common::Rng;

use super::request::{self, Answer, SYNTAX, argument};
use crate::go::{Analysis, Candidate, Color, Move, Position, Search, Size};

/// The engine whose form of the analysis command and its output is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dialect {
    LeelaZero,
    KataGo,
}

/// An analysis that a controller has asked for.
#[derive(Clone, Debug)]
pub(super) struct Analyser {
    dialect: Dialect,
    pub position: Position,
    /// Whether the search ends by making a move, and not when the next command comes.
    pub makes_move: bool,
    /// Moves that a player must not make in so many plies from now.
    avoided: Vec<(Color, Move, usize)>,
    /// The time between reports. With `None`, the search reports only when it stops.
    interval: Option<Duration>,
    most_moves: usize,
    has_ownership: bool,
    has_root: bool,
}

impl Analyser {
    /// Reads `[COLOR] [CENTISECONDS] [KEY VALUE]...`.
    pub(super) fn new(
        dialect: Dialect,
        makes_move: bool,
        mut words: &[String],
        mut position: Position,
    ) -> Answer<Self> {
        if let Ok(color) = request::color(words) {
            position.give_turn(color);
            words = &words[1..];
        }
        let mut centiseconds = argument::<u32>(words, 0).inspect(|_| words = &words[1..]).ok();
        let (mut most_moves, mut has_ownership, mut has_root) = (usize::MAX, false, false);
        let mut avoided = Vec::new();
        while let [key, values @ ..] = words {
            let key = key.to_ascii_lowercase();
            match key.as_str() {
                "interval" => centiseconds = Some(argument(values, 0)?),
                "maxmoves" => most_moves = argument(values, 0)?,
                "minmoves" => _ = argument::<usize>(values, 0)?,
                "ownership" => has_ownership = argument(values, 0)?,
                "rootinfo" => has_root = argument(values, 0)?,
                // These keys ask for optional fields, so they are accepted and ignored.
                "pvvisits" | "pvedgevisits" | "ownershipstdev" | "movesownership" => {
                    _ = argument::<bool>(values, 0)?;
                }
                "allow" | "avoid" => {
                    avoided.extend(restriction(key == "allow", values, position.board().size())?);
                    words = &words[2..];
                }
                _ => return Err(SYNTAX.into()),
            }
            words = &words[2..];
        }
        let interval =
            centiseconds.filter(|&it| it > 0).map(|it| Duration::from_millis(10 * u64::from(it)));
        Ok(Self {
            dialect,
            position,
            makes_move,
            avoided,
            interval,
            most_moves,
            has_ownership,
            has_root,
        })
    }

    /// Runs a `search` of its position until `is_over`, which is told the playouts so far.
    pub(super) fn run<E>(
        &self,
        mut search: Search<'_>,
        rng: &mut Rng,
        now: fn() -> Duration,
        is_over: impl Fn(u64) -> bool,
        mut print: impl FnMut(&str) -> Result<(), E>,
    ) -> Result<Analysis, E> {
        self.avoided.iter().for_each(|&(color, played, plies)| search.avoid(color, played, plies));
        let mut reported = now();
        loop {
            search.run(1, rng);
            if is_over(search.playouts()) {
                let analysis = search.analysis();
                return print(&self.report(&analysis)).and(Ok(analysis));
            } else if self.interval.is_some_and(|interval| now() >= reported + interval) {
                print(&self.report(&search.analysis()))?;
                reported = now();
            }
        }
    }

    /// One line of analysis, with every figure from the side of the player to move.
    fn report(&self, analysis: &Analysis) -> String {
        let (mover, size) = (self.position.turn(), self.position.board().size());
        let candidates = analysis.candidates().iter().take(self.most_moves.max(1)).enumerate();
        let mut parts: Vec<_> = candidates.map(|(order, it)| self.info(order, it)).collect();
        if self.dialect == Dialect::KataGo && self.has_root {
            let visits: u32 = analysis.candidates().iter().map(Candidate::playouts).sum();
            let (chance, lead) = (analysis.win_rate(), analysis.candidates()[0].lead());
            parts.push(format!(
                "rootInfo visits {visits} winrate {chance:.4} scoreMean {lead:.2} scoreLead {lead:.2}"
            ));
        }
        if self.dialect == Dialect::KataGo && self.has_ownership {
            parts.push(ownership(analysis, mover, size));
        }
        parts.join(" ")
    }

    fn info(&self, order: usize, candidate: &Candidate) -> String {
        let (chance, prior, lead) = (candidate.win_rate(), candidate.prior(), candidate.lead());
        let least = (chance - 2.0 * candidate.error()).max(0.0);
        let figures = match self.dialect {
            Dialect::LeelaZero => {
                let [chance, prior, least] = [chance, prior, least].map(|share| 10_000.0 * share);
                format!("winrate {chance:.0} prior {prior:.0} lcb {least:.0}")
            }
            Dialect::KataGo => format!(
                "winrate {chance:.4} scoreMean {lead:.2} scoreLead {lead:.2} prior {prior:.4} \
                 lcb {least:.4}"
            ),
        };
        let (played, visits) = (candidate.played(), candidate.playouts());
        let line = request::joined(candidate.line(), " ");
        format!("info move {played} visits {visits} {figures} order {order} pv {line}")
    }
}

/// The moves to avoid, from `COLOR VERTEX,VERTEX,... PLIES`. `allows` asks for all the others.
fn restriction(allows: bool, words: &[String], size: Size) -> Answer<Vec<(Color, Move, usize)>> {
    let (color, plies) = (request::color(words)?, argument(words, 2)?);
    let listed = words[1].split(',').filter(|vertex| !vertex.is_empty()).map(str::parse::<Move>);
    let listed: Vec<Move> = listed.collect::<Result<_, _>>().map_err(|_| SYNTAX)?;
    let moves = size.points().map(Move::Play).chain([Move::Pass]);
    Ok(moves.filter(|it| listed.contains(it) != allows).map(|it| (color, it, plies)).collect())
}

/// The `ownership` field: a value for each point, row by row from the top left.
fn ownership(analysis: &Analysis, mover: Color, size: Size) -> String {
    let sign = if mover == Color::Black { 1.0 } else { -1.0 };
    size.rows().flatten().fold("ownership".to_owned(), |mut text, point| {
        _ = write!(text, " {:.2}", sign * analysis.estimate().ownership(point));
        text
    })
}
