//! The search of a fight, on its own points alone.
//!
//! Playouts of the whole board misjudge a seki, a capturing race and bent four in the corner. Here
//! either side may pass, and there are no ko threats, as in the Japanese rules' proof of life and
//! death. Lines meet often in so small a space, so this is UCT on a graph and not on a tree.

use alloc::{collections::BTreeMap, vec, vec::Vec};
use core::ops::Range;

use common::{Rng, Seed};

use super::{
    fight::Fight,
    playout::{self, Recent},
    survey::Survey,
};
use crate::go::{Board, Color, Point};

/// The games of one round of search. A second round follows if the first leaves a doubt.
const ROUND_GAMES: u32 = 2_000;
const VERDICT_GAMES: u32 = 64;
const EXPLORATION: f32 = 0.4;
/// The games through a node before its moves are tried, and before a verdict trusts them.
const RIPE_AT: u32 = 2;
const TRUSTED_AT: u32 = 8;
/// A ko can go round for ever.
const MAX_MOVES: usize = 60;
const ROOT: usize = 0;

/// How a `fight` ends under good play, if `first` begins.
pub(super) fn outcome(fight: &Fight, board: &Board, first: Color) -> Survey {
    let (mut graph, mut rng) = (Graph::new(fight, board, first), Seed::new(0).chance());
    let outcome = graph.round(&mut rng);
    let doubt = |point| 0.5 - (outcome.share(first, point) - 0.5).abs();
    let is_clear = fight.stones.iter().map(doubt).sum::<f32>() < 0.04 * fight.stones.len() as f32;
    if is_clear { outcome } else { graph.round(&mut rng) }
}

/// What a game is played for.
#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Learning,
    Verdict,
}

#[derive(Default)]
struct Node {
    edges: Range<usize>,
    games: u32,
    /// The games that left the graph here, and what Black gained in them.
    playouts: u32,
    playout_gains: f32,
    /// What Black gains from here, in units of all the stones in doubt.
    value: f32,
}

struct Edge {
    point: Option<Point>,
    /// Known once the move has been tried.
    to: Option<usize>,
    games: u32,
}

/// The stones, whether Black moves, the point that ko bars, and the passes in a row.
type Key = (u64, bool, Option<Point>, u8);

struct Graph<'a> {
    fight: &'a Fight,
    start: Board,
    first: Color,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    known: BTreeMap<Key, usize>,
    /// The board and the nodes of the game in hand.
    board: Board,
    path: Vec<usize>,
}

impl<'a> Graph<'a> {
    fn new(fight: &'a Fight, board: &Board, first: Color) -> Self {
        let mut start = board.clone();
        start.pass();
        Self {
            fight,
            board: start.clone(),
            start,
            first,
            nodes: vec![Node::default()],
            edges: Vec::new(),
            known: BTreeMap::new(),
            path: Vec::new(),
        }
    }

    /// Searches some more, and tells how the lines that it then believes in end.
    fn round(&mut self, rng: &mut Rng) -> Survey {
        for _ in 0..ROUND_GAMES {
            self.play_one(Purpose::Learning, rng);
        }
        let mut survey = Survey::default();
        for _ in 0..VERDICT_GAMES {
            self.play_one(Purpose::Verdict, rng);
            survey.add(&self.board);
        }
        survey
    }

    fn play_one(&mut self, purpose: Purpose, rng: &mut Rng) {
        self.board.clone_from(&self.start);
        self.path.clear();
        let (mut node, mut mover, mut recent, mut passes) = (ROOT, self.first, Recent::NOTHING, 0);
        let ripe_at = if purpose == Purpose::Learning { RIPE_AT } else { TRUSTED_AT };
        while passes < 2 && self.nodes[node].games >= ripe_at && self.path.len() < MAX_MOVES {
            if self.nodes[node].edges.is_empty() {
                self.expand(node, mover);
            }
            let edge = match purpose {
                Purpose::Learning => self.most_promising(node, mover),
                Purpose::Verdict => self.well_tried(node, rng),
            };
            let point = self.edges[edge].point;
            self.path.push(node);
            self.edges[edge].games += u32::from(purpose == Purpose::Learning);
            recent.make(&mut self.board, mover, point);
            (mover, passes) = (mover.opponent(), if point.is_some() { 0 } else { passes + 1 });
            node = self.edges[edge].to.unwrap_or_else(|| self.find(mover, passes));
            self.edges[edge].to = Some(node);
        }
        if passes < 2 {
            let allows = |color, point| self.fight.zone(color).contains(point);
            playout::play_out_within(&mut self.board, mover, recent, rng, allows);
        }
        if purpose == Purpose::Learning {
            self.learn(node);
        }
    }

    /// The node of the board in hand.
    fn find(&mut self, mover: Color, passes: u8) -> usize {
        let key = (self.board.grid().key(), mover == Color::Black, self.board.ko(mover), passes);
        *self.known.entry(key).or_insert_with(|| {
            self.nodes.push(Node::default());
            self.nodes.len() - 1
        })
    }

    fn expand(&mut self, node: usize, mover: Color) {
        let (board, start) = (&self.board, self.edges.len());
        let is_worth_trying = |&point: &Point| {
            board.grid().is_empty(point)
                && board.check(mover, point).is_ok()
                && (board.is_sensible(mover, point)
                    || !board.sides_in_atari(mover, point).is_empty())
        };
        let stones = self.fight.zone(mover).iter().filter(is_worth_trying).map(Some);
        let moves = [None].into_iter().chain(stones);
        self.edges.extend(moves.map(|point| Edge { point, to: None, games: 0 }));
        self.nodes[node].edges = start..self.edges.len();
    }

    fn most_promising(&self, node: usize, mover: Color) -> usize {
        let Node { edges, games, .. } = &self.nodes[node];
        let urge = EXPLORATION * libm::sqrtf(libm::logf(*games as f32 + 1.0));
        let mut best = (edges.start, f32::MIN);
        for (index, edge) in edges.clone().zip(&self.edges[edges.clone()]) {
            let Some(to) = edge.to else { return index };
            let promise = mover.sign() as f32 * self.nodes[to].value
                + urge / libm::sqrtf(edge.games as f32 + 0.5);
            if promise > best.1 {
                best = (index, promise);
            }
        }
        best.0
    }

    /// Draws a move by the square of its games, so that a close choice shows as a doubt.
    fn well_tried(&self, node: usize, rng: &mut Rng) -> usize {
        let mut edges = self.nodes[node].edges.clone();
        let odds = |edge: usize| self.edges[edge].games as f32 * self.edges[edge].games as f32;
        let (pass, mut left) =
            (edges.start, rng.fraction() as f32 * edges.clone().map(odds).sum::<f32>());
        let is_drawn = |&edge: &usize| {
            left -= odds(edge);
            left < 0.0
        };
        edges.find(is_drawn).unwrap_or(pass)
    }

    /// A node's value is worked out anew from those below it, as other lines change them too.
    fn learn(&mut self, leaf: usize) {
        let black: i32 = self.fight.stakes.iter().map(|at| playout::owner(&self.board, at)).sum();
        self.nodes[leaf].playouts += 1;
        self.nodes[leaf].playout_gains += 0.5 * black as f32 / self.fight.stones.len() as f32;
        self.path.push(leaf);
        for &node in self.path.iter().rev() {
            let Node { edges, playouts, playout_gains, .. } = &self.nodes[node];
            let (mut gains, mut games) = (*playout_gains, *playouts as f32);
            for edge in &self.edges[edges.clone()] {
                gains += edge.to.map_or(0.0, |to| edge.games as f32 * self.nodes[to].value);
                games += edge.games as f32;
            }
            self.nodes[node].value = gains / games;
            self.nodes[node].games += 1;
        }
    }
}
