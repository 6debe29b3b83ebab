//! Monte Carlo tree search, with all-moves-as-first statistics (RAVE) and priors.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use common::Rng;

use super::{
    playout::{self, Recent},
    priors::{self, Judge, Prior},
    tactics::Ladders,
};
use crate::go::{Board, Color, Move, Point, Position, point::ByPoint, point_set::PointSet};

/// After about this many games a move's own results weigh as much as its RAVE results.
const RAVE_HORIZON: f32 = 2500.0;
/// How much of a game's worth comes from its margin, so that a sure game is still played well.
const MARGIN_SHARE: f32 = 0.05;
/// The tree stops growing at about 100 MB.
const MAX_NODES: usize = 3_000_000;
const ROOT: usize = 0;

#[derive(Clone, Debug)]
struct Node {
    point: Option<Point>,
    children: Range<u32>,
    /// Games through this node, and how many of them its mover won.
    games: u32,
    wins: u32,
    /// The sum of its mover's leads at the end of those games.
    leads: f32,
    /// The same with the prior added, and with margins counted.
    weight: f32,
    worth: f32,
    /// Games in which the mover played this point at any later time.
    rave_weight: f32,
    rave_worth: f32,
}

impl Node {
    fn new(point: Option<Point>, prior: Prior) -> Self {
        let (weight, worth) = (prior.wins + prior.losses, prior.wins);
        let (games, wins, leads, rave_weight, rave_worth) = (0, 0, 0.0, 0.0, 0.0);
        Self { point, children: 0..0, games, wins, leads, weight, worth, rave_weight, rave_worth }
    }

    #[inline]
    fn promise(&self) -> f32 {
        let trust = 1.0 + self.rave_weight * (1.0 / RAVE_HORIZON);
        (self.rave_worth + self.worth * trust) / (self.rave_weight + self.weight * trust)
    }

    fn children(&self) -> Range<usize> {
        self.children.start as usize..self.children.end as usize
    }
}

/// What the search makes of one move at the root.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    node: usize,
    pub played: Move,
    pub games: u32,
    pub win_rate: f64,
    /// The mover's mean lead in points.
    pub lead: f64,
}

pub(super) struct Tree<'a> {
    position: &'a Position,
    /// What Black's area must exceed White's by, in points.
    komi: f32,
    nodes: Vec<Node>,
    board: Board,
    ladders: Ladders,
    /// The nodes and the moves of the game in hand.
    path: Vec<usize>,
    moves: Vec<Option<Point>>,
    first_to_play: ByPoint<Option<Color>>,
}

impl<'a> Tree<'a> {
    /// Only the root knows of superko, so the move that is chosen always obeys it. Points that are
    /// `idle` start out of favour.
    pub fn new(position: &'a Position, idle: PointSet) -> Self {
        let mut tree = Self {
            position,
            komi: area_komi(position),
            nodes: vec![Node::new(None, Prior::PASS)],
            board: position.board().clone(),
            ladders: Ladders::new(position.board()),
            path: Vec::new(),
            moves: Vec::new(),
            first_to_play: ByPoint::filled(None),
        };
        let is_legal = |point: Point| position.check(point.into()).is_ok();
        tree.expand(ROOT, position.turn(), Recent::of(position), is_legal);
        for node in &mut tree.nodes {
            if node.point.is_some_and(|point| idle.contains(point)) {
                node.weight += 60.0;
            }
        }
        tree
    }

    /// The pass is the root's first child.
    pub fn pass(&self) -> Candidate {
        self.candidate(self.nodes[ROOT].children().start)
    }

    /// The move at the root, which must be legal. One that the search left out is added.
    pub fn find(&mut self, played: Move) -> Candidate {
        let children = self.nodes[ROOT].children();
        if let Some(node) = children.clone().find(|&node| self.nodes[node].point == played.point())
        {
            return self.candidate(node);
        }
        let mut start = children.start;
        if children.end != self.nodes.len() {
            start = self.nodes.len();
            self.nodes.extend_from_within(children);
        }
        self.nodes.push(Node::new(played.point(), Prior::PASS));
        self.nodes[ROOT].children = start as u32..self.nodes.len() as u32;
        self.candidate(self.nodes.len() - 1)
    }

    /// The stone that was searched most, if any can be played.
    pub fn best_stone(&self) -> Option<Candidate> {
        self.most_searched(self.nodes[ROOT].children().skip(1)).map(|node| self.candidate(node))
    }

    /// The play that the search expects, as far as it has tried it a few times.
    pub fn line(&self, first: Candidate) -> Vec<Move> {
        let next = |&node: &usize| {
            self.most_searched(self.nodes[node].children()).filter(|&n| self.nodes[n].games >= 10)
        };
        let nodes = core::iter::successors(Some(first.node), next);
        nodes.map(|node| self.candidate(node).played).collect()
    }

    /// Plays one game, from the `forced` move if there is one, and learns from it.
    pub fn play_one(&mut self, forced: Option<Candidate>, rng: &mut Rng) {
        self.board.clone_from(self.position.board());
        self.path.clear();
        self.moves.clear();
        let (mut color, mut recent) = (self.position.turn(), Recent::of(self.position));
        let (mut node, mut forced) = (ROOT, forced.map(|candidate| candidate.node));
        self.path.push(ROOT);
        while let Some(child) = forced.take().or_else(|| self.most_promising(node)) {
            node = child;
            recent.make(&mut self.board, color, self.nodes[node].point);
            color = color.opponent();
            self.path.push(node);
            self.moves.push(self.nodes[node].point);
            if self.is_ripe(node) {
                self.expand(node, color, recent, |_| true);
            }
        }
        playout::play_out(&mut self.board, color, recent, rng, |point| self.moves.push(point));

        let points = self.board.size().points();
        let area: i32 = points.map(|point| playout::owner(&self.board, point)).sum();
        self.learn(area as f32 - self.komi);
    }

    fn is_ripe(&self, node: usize) -> bool {
        let wait = if priors::is_large(self.board.size()) { 5 } else { 2 };
        let has_ended = self.moves.ends_with(&[None, None]);
        let has_room = self.nodes.len() < MAX_NODES && self.path.len() < 100;
        self.nodes[node].games == wait && has_room && !has_ended
    }

    fn expand(
        &mut self,
        node: usize,
        color: Color,
        recent: Recent,
        allows: impl Fn(Point) -> bool,
    ) {
        let (board, start) = (&self.board, self.nodes.len() as u32);
        let mut judge = Judge::new(board, color, recent, &mut self.ladders);
        self.nodes.push(Node::new(None, Prior::PASS));
        for point in board.grid().empty_points() {
            // A true eye is filled only to connect a chain that is in atari.
            let connects = || {
                !board.sides_in_atari(color, point).is_empty() && board.check(color, point).is_ok()
            };
            if (board.is_sensible(color, point) || connects()) && allows(point) {
                self.nodes.push(Node::new(Some(point), judge.prior(point)));
            }
        }
        self.nodes[node].children = start..self.nodes.len() as u32;
    }

    fn most_promising(&self, node: usize) -> Option<usize> {
        let children = self.nodes[node].children();
        let mut best = (None, -1.0);
        for (index, child) in children.clone().zip(&self.nodes[children]) {
            if child.promise() > best.1 {
                best = (Some(index), child.promise());
            }
        }
        best.0
    }

    fn most_searched(&self, nodes: impl Iterator<Item = usize>) -> Option<usize> {
        // Floats that are not negative sort as their bits do.
        nodes.max_by_key(|&node| (self.nodes[node].games, self.nodes[node].promise().to_bits()))
    }

    fn candidate(&self, node: usize) -> Candidate {
        let Node { point, games, wins, leads, .. } = self.nodes[node];
        let win_rate = (f64::from(wins) + 0.5) / (f64::from(games) + 1.0);
        let lead = f64::from(leads) / f64::from(games.max(1));
        Candidate { node, played: point.map_or(Move::Pass, Move::Play), games, win_rate, lead }
    }

    /// Goes back through the game, so that `first_to_play` always speaks of the moves from the
    /// node in hand onward.
    fn learn(&mut self, black_margin: f32) {
        let scale = 0.15 * self.board.size().area() as f32;
        let black_worth = 0.5
            + 0.5 * (1.0 - MARGIN_SHARE) * f32::from(i8::from(black_margin > 0.0))
            - 0.5 * (1.0 - MARGIN_SHARE) * f32::from(i8::from(black_margin < 0.0))
            + 0.5 * MARGIN_SHARE * black_margin / (black_margin.abs() + scale);

        let first = self.position.turn();
        for (ply, &point) in self.moves.iter().enumerate().rev() {
            let color = if ply % 2 == 0 { first } else { first.opponent() };
            self.first_to_play[point.unwrap_or(Point::NOWHERE)] = point.and(Some(color));
            let Some(&parent) = self.path.get(ply) else { continue };

            let worth = if color == Color::Black { black_worth } else { 1.0 - black_worth };
            let children = self.nodes[parent].children();
            for child in &mut self.nodes[children] {
                let player = self.first_to_play[child.point.unwrap_or(Point::NOWHERE)];
                let weight = f32::from(u8::from(player == Some(color)));
                child.rave_weight += weight;
                child.rave_worth += weight * worth;
            }
            if let Some(&child) = self.path.get(ply + 1) {
                let child = &mut self.nodes[child];
                (child.games, child.wins) = (child.games + 1, child.wins + u32::from(worth >= 0.5));
                child.leads += color.sign() as f32 * black_margin;
                (child.weight, child.worth) = (child.weight + 1.0, child.worth + worth);
            }
        }
        self.moves.iter().flatten().for_each(|&point| self.first_to_play[point] = None);
    }
}

/// Playouts count area. Territory differs from it by the stones that each side has played, and
/// the player to move may get one more of those.
fn area_komi(position: &Position) -> f32 {
    let (rules, board) = (position.rules(), position.board());
    let played =
        |color: Color| (board.stones(color).count() + board.prisoners(color.opponent())) as f32;
    let extra = if rules.set().counts_prisoners() {
        played(Color::Black) - played(Color::White) + 0.25 * position.turn().sign() as f32
    } else {
        rules.set().compensation(position.handicap()) as f32
    };
    rules.komi().score().points() as f32 + extra
}
