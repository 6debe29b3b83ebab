//! Monte Carlo tree search. The network says which moves to try (PUCT), playouts say how they end,
//! and all-moves-as-first statistics (RAVE) stand in until a move has games of its own.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use common::Rng;

use super::{
    network::{Guess, Network, planes::History},
    playout::{self, Recent},
    priors,
    survey::Survey,
};
use crate::go::{Board, Color, Move, Point, Position, point::ByPoint, point_set::PointSet};

/// How much of a game's worth comes from its margin, so that a sure game is still played well.
const MARGIN_SHARE: f32 = 0.05;
/// A move starts as if it had had so many games that went as its parent's have.
const FIRST_GAMES: f32 = 4.0;
/// Below the root, only so many of the network's favourites are tried.
const MAX_REPLIES: usize = 40;
/// The tree stops growing at about 100 MB.
const MAX_NODES: usize = 2_500_000;
const ROOT: usize = 0;

/// What the players play for.
#[derive(Clone, Copy, Debug)]
pub(super) enum Goal {
    /// The game, which Black wins with this much more area than White.
    Area(f32),
    /// Most of these points, whatever it costs elsewhere.
    Points(PointSet),
}

/// How far the network is trusted over the playouts.
#[derive(Clone, Copy)]
struct Balance {
    exploration: f32,
    /// After about this many games a move's own results weigh as much as its RAVE results.
    rave_horizon: f32,
    /// The games through a node before the network is asked about it.
    ripe_at: u32,
}

impl Balance {
    /// The longer a playout, the less it says about one move.
    fn of(board: &Board, goal: Goal) -> Self {
        match (board.size().area(), goal) {
            (..=120, _) | (_, Goal::Points(_)) => {
                Self { exploration: 0.7, rave_horizon: 500.0, ripe_at: 3 }
            }
            _ => Self { exploration: 2.5, rave_horizon: 300.0, ripe_at: 7 },
        }
    }
}

#[derive(Clone, Debug, Default)]
struct Node {
    point: Option<Point>,
    children: Range<u32>,
    prior: f32,
    /// Games through this node, and how many of them its mover won.
    games: u32,
    wins: u32,
    /// The sum of its mover's leads at the end of those games.
    leads: f32,
    /// Games and wins again, with margins counted, and with losses added to a move out of favour.
    weight: f32,
    worth: f32,
    /// Games in which the mover played this point at any later time.
    rave_weight: f32,
    rave_worth: f32,
}

impl Node {
    fn new(point: Point, prior: f32) -> Self {
        Self { point: Some(point), prior, ..Self::default() }
    }

    /// The network never passes, so the pass is tried once the stones have done badly.
    fn pass() -> Self {
        Self { prior: 0.002, weight: 16.0, ..Self::default() }
    }

    fn children(&self) -> Range<usize> {
        self.children.start as usize..self.children.end as usize
    }
}

/// What the search makes of one move at the root.
#[derive(Clone, Copy, Debug)]
pub(super) struct Branch {
    node: usize,
    pub played: Move,
    pub prior: f32,
    pub games: u32,
    pub win_rate: f64,
    /// The mover's mean lead in points.
    pub lead: f64,
}

pub(super) struct Tree<'a> {
    position: &'a Position,
    goal: Goal,
    balance: Balance,
    nodes: Vec<Node>,
    network: Network,
    /// How the games so far have ended.
    survey: Survey,
    /// The board, the nodes and the moves of the game in hand.
    board: Board,
    path: Vec<usize>,
    moves: Vec<Option<Point>>,
    first_to_play: ByPoint<Option<Color>>,
}

impl<'a> Tree<'a> {
    /// A tree whose root has the pass and these `stones`, each with its prior.
    pub fn new(
        position: &'a Position,
        network: Network,
        stones: &[(Point, f32)],
        goal: Goal,
    ) -> Self {
        let mut tree = Self {
            position,
            goal,
            balance: Balance::of(position.board(), goal),
            nodes: vec![Node::default()],
            network,
            survey: Survey::default(),
            board: position.board().clone(),
            path: Vec::new(),
            moves: Vec::new(),
            first_to_play: ByPoint::filled(None),
        };
        tree.adopt(ROOT, stones);
        tree
    }

    /// Starts the root's stones on such points with some losses.
    pub fn discourage(&mut self, is_idle: impl Fn(Point) -> bool) {
        for node in self.nodes.iter_mut().filter(|node| node.point.is_some_and(&is_idle)) {
            node.weight += 60.0;
        }
    }

    pub fn survey(&self) -> &Survey {
        &self.survey
    }

    /// The pass is the root's first child.
    pub fn pass(&self) -> Branch {
        self.branch(self.nodes[ROOT].children().start)
    }

    /// The moves at the root.
    pub fn branches(&self) -> impl Iterator<Item = Branch> {
        self.nodes[ROOT].children().map(|node| self.branch(node))
    }

    /// The move at the root, which must be legal. One that the search left out is added.
    pub fn find(&mut self, played: Move) -> Branch {
        if let Some(branch) = self.branches().find(|branch| branch.played == played) {
            return branch;
        }
        let children = self.nodes[ROOT].children();
        let mut start = children.start;
        if children.end != self.nodes.len() {
            start = self.nodes.len();
            self.nodes.extend_from_within(children);
        }
        self.nodes.push(Node { point: played.point(), ..Node::pass() });
        self.nodes[ROOT].children = start as u32..self.nodes.len() as u32;
        self.branch(self.nodes.len() - 1)
    }

    /// The stone that was searched most, if any can be played.
    pub fn best_stone(&self) -> Option<Branch> {
        self.most_searched(self.nodes[ROOT].children().skip(1)).map(|node| self.branch(node))
    }

    /// The play that the search expects, as far as it has tried it a few times.
    pub fn line(&self, first: Branch) -> Vec<Move> {
        let next = |&node: &usize| {
            self.most_searched(self.nodes[node].children()).filter(|&n| self.nodes[n].games >= 10)
        };
        let nodes = core::iter::successors(Some(first.node), next);
        nodes.map(|node| self.branch(node).played).collect()
    }

    /// Plays one game, from the `forced` move if there is one, and learns from it.
    pub fn play_one(&mut self, forced: Option<Branch>, rng: &mut Rng) {
        self.board.clone_from(self.position.board());
        self.path.clear();
        self.moves.clear();
        let (mut color, mut recent) = (self.position.turn(), Recent::of(self.position));
        let (mut node, mut forced) = (ROOT, forced.map(|branch| branch.node));
        self.path.push(ROOT);
        while let Some(child) = forced.take().or_else(|| self.most_promising(node)) {
            node = child;
            recent.make(&mut self.board, color, self.nodes[node].point);
            color = color.opponent();
            self.path.push(node);
            self.moves.push(self.nodes[node].point);
            if self.is_ripe(node) {
                let guess = self.guess(color);
                let stones = priors::stones(&self.board, color, &guess, |_| true);
                self.adopt(node, &stones[..stones.len().min(MAX_REPLIES)]);
            }
        }
        playout::play_out(&mut self.board, color, recent, rng, |point| self.moves.push(point));
        let area = self.survey.add(&self.board);
        self.learn(match self.goal {
            Goal::Area(komi) => area as f32 - komi,
            Goal::Points(points) => {
                points.iter().map(|point| playout::owner(&self.board, point)).sum::<i32>() as f32
            }
        });
    }

    fn guess(&mut self, mover: Color) -> Guess {
        let history = self.moves.iter().copied().fold(History::of(self.position), History::then);
        self.network.guess(&self.board, mover, history, 1)
    }

    fn is_ripe(&self, node: usize) -> bool {
        let has_ended = self.moves.ends_with(&[None, None]);
        let has_room = self.nodes.len() < MAX_NODES && self.path.len() < 100;
        self.nodes[node].games == self.balance.ripe_at && has_room && !has_ended
    }

    fn adopt(&mut self, node: usize, stones: &[(Point, f32)]) {
        let start = self.nodes.len() as u32;
        self.nodes.push(Node::pass());
        self.nodes.extend(stones.iter().map(|&(point, prior)| Node::new(point, prior)));
        self.nodes[node].children = start..self.nodes.len() as u32;
    }

    fn most_promising(&self, node: usize) -> Option<usize> {
        let parent = &self.nodes[node];
        let usual = 1.0 - (parent.worth + 0.5) / (parent.games as f32 + 1.0);
        let urge = self.balance.exploration * libm::sqrtf(parent.games as f32 + 1.0);
        let fading = 1.0 / self.balance.rave_horizon;
        let mut best = (None, -1.0);
        for (index, child) in parent.children().zip(&self.nodes[parent.children()]) {
            let trust = 1.0 + child.rave_weight * fading;
            let value = (child.rave_worth + (child.worth + FIRST_GAMES * usual) * trust)
                / (child.rave_weight + (child.weight + FIRST_GAMES) * trust);
            let promise = value + urge * child.prior / (1.0 + child.weight);
            if promise > best.1 {
                best = (Some(index), promise);
            }
        }
        best.0
    }

    fn most_searched(&self, nodes: impl Iterator<Item = usize>) -> Option<usize> {
        // Floats that are not negative sort as their bits do.
        nodes.max_by_key(|&node| (self.nodes[node].games, self.nodes[node].prior.to_bits()))
    }

    fn branch(&self, node: usize) -> Branch {
        let Node { point, prior, games, wins, leads, .. } = self.nodes[node];
        let win_rate = (f64::from(wins) + 0.5) / (f64::from(games) + 1.0);
        let lead = f64::from(leads) / f64::from(games.max(1));
        Branch { node, played: point.map_or(Move::Pass, Move::Play), prior, games, win_rate, lead }
    }

    /// Goes back through the game, so that `first_to_play` always speaks of the moves from the
    /// node in hand onward.
    fn learn(&mut self, black_margin: f32) {
        let scale = 0.15 * self.board.size().area() as f32;
        let black_worth = 0.5
            + 0.5 * (1.0 - MARGIN_SHARE) * f32::from(i8::from(black_margin > 0.0))
            - 0.5 * (1.0 - MARGIN_SHARE) * f32::from(i8::from(black_margin < 0.0))
            + 0.5 * MARGIN_SHARE * black_margin / (black_margin.abs() + scale);
        let worth_to = |color| if color == Color::Black { black_worth } else { 1.0 - black_worth };

        let first = self.position.turn();
        for (ply, &point) in self.moves.iter().enumerate().rev() {
            let color = if ply % 2 == 0 { first } else { first.opponent() };
            self.first_to_play[point.unwrap_or(Point::NOWHERE)] = point.and(Some(color));
            let Some(&parent) = self.path.get(ply) else { continue };

            let (worth, children) = (worth_to(color), self.nodes[parent].children());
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
        self.nodes[ROOT].games += 1;
        self.nodes[ROOT].worth += worth_to(first.opponent());
        self.moves.iter().flatten().for_each(|&point| self.first_to_play[point] = None);
    }
}
