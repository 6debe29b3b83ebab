//! Tree search by PUCT. The network says which moves to try, and values each new position.

use alloc::{vec, vec::Vec};
use core::{num::NonZeroU32, ops::Range};

use common::Rng;

use super::{
    network::{Guess, Network, planes::History},
    priors,
    value::{Goal, Value},
};
use crate::go::{Board, Color, Move, Point, Position, point::ByPoint};

/// How strongly likely moves with few visits are favoured, in points.
const EXPLORATION: f32 = 10.0;
/// A move with no visits is taken to be up to so many points worse than its parent.
const FIRST_PLAY_PENALTY: f32 = 3.0;
/// A move that is so many points worse than the most visited one has half its weight in its
/// parent's value, as it would not be played.
const TOLERANCE: f32 = 3.0;
/// Below the root, only so many of the network's favourites are tried.
const MAX_REPLIES: usize = 24;
/// A cycle of kos can go round for ever.
const MAX_DEPTH: usize = 100;
/// A line goes on for as long as its moves have so many visits.
const LINE_VISITS: u32 = 2;
const ROOT: usize = 0;

/// A position. Its values are for the player to move in it.
struct Node {
    edges: Range<usize>,
    visits: u32,
    /// The network's value, and its weight, which is less where the network is unsure.
    own: Value,
    own_weight: f32,
    /// The weighted mean of that and of the children's values, and the sum of their weights.
    mean: Value,
    weight: f32,
    /// The points by which the network is likely to be wrong, in units of its spread.
    doubt: f32,
}

struct Edge {
    point: Option<Point>,
    /// A move with a prior of 0 is tried only on request.
    prior: f32,
    child: Option<NonZeroU32>,
}

/// What the search makes of one move at the root.
#[derive(Clone, Copy, Debug)]
pub(super) struct Branch {
    edge: usize,
    pub played: Move,
    pub prior: f32,
    pub visits: u32,
    /// For the mover. With no visits, it is the value of the root.
    pub value: Value,
    /// The likely error of the chance of winning.
    pub error: f32,
}

pub(super) struct Tree<'a> {
    position: &'a Position,
    goal: Goal,
    network: Network,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    /// For each colour and move, the depth from which it may be played. A pass is on no point.
    allowed_from: [ByPoint<u8>; 2],
    /// The sum of each point's ownership over all the nodes.
    ownership: ByPoint<f32>,
    /// The board and the nodes of the visit in hand.
    board: Board,
    path: Vec<usize>,
}

impl<'a> Tree<'a> {
    /// A tree whose root has this `guess`, and these `moves` with their priors.
    pub fn new(
        position: &'a Position,
        goal: Goal,
        network: Network,
        guess: &Guess,
        moves: &[(Move, f32)],
    ) -> Self {
        let mut tree = Self {
            position,
            goal,
            network,
            nodes: Vec::new(),
            edges: Vec::new(),
            allowed_from: [ByPoint::filled(0), ByPoint::filled(0)],
            ownership: ByPoint::filled(0.0),
            board: position.board().clone(),
            path: vec![ROOT],
        };
        tree.add_node(guess, position.turn(), moves.iter().copied());
        tree
    }

    /// Keeps `color` from making a move among the first `plies` moves of any line.
    pub fn forbid(&mut self, color: Color, played: Move, plies: usize) {
        let from = &mut self.allowed_from[color as usize][played.point().unwrap_or(Point::NOWHERE)];
        *from = (plies.min(MAX_DEPTH) as u8).max(*from);
    }

    pub fn visits(&self) -> u32 {
        self.nodes[ROOT].visits - 1
    }

    /// The mean over the positions searched: from 1 if `point` ends as Black's to −1 if as White's.
    pub fn ownership(&self, point: Point) -> f32 {
        self.ownership[point] / self.nodes.len() as f32
    }

    /// The moves at the root that are not forbidden.
    pub fn branches(&self) -> impl Iterator<Item = Branch> {
        let edges = self.nodes[ROOT].edges.clone();
        edges
            .filter(|&edge| self.allows(edge, self.position.turn(), 0))
            .map(|edge| self.branch(edge))
    }

    /// A legal move at the root, even a forbidden one.
    pub fn find(&self, played: Move) -> Option<Branch> {
        let mut edges = self.nodes[ROOT].edges.clone();
        edges.find(|&edge| self.edges[edge].point == played.point()).map(|edge| self.branch(edge))
    }

    /// The play that the search expects, from `first` on.
    pub fn line(&self, first: Branch) -> Vec<Move> {
        let next = |&edge: &usize| {
            let replies = self.child(edge)?.edges.clone();
            // Of equals, the last wins, and the likeliest should.
            let most_visited = replies.rev().max_by_key(|&reply| self.visits_of(reply));
            most_visited.filter(|&reply| self.visits_of(reply) >= LINE_VISITS)
        };
        let edges = core::iter::successors(Some(first.edge), next);
        edges.map(|edge| self.edges[edge].point.map_or(Move::Pass, Move::Play)).collect()
    }

    /// Follows the most promising moves, from the `forced` one if there is one, to a new position.
    /// It values that, and then those on the way to it.
    pub fn visit(&mut self, forced: Option<Branch>, rng: &mut Rng) {
        self.board.clone_from(self.position.board());
        self.path.truncate(1);
        let (mut mover, mut history) = (self.position.turn(), History::of(self.position));
        let (mut forced, mut passes) = (forced.map(|branch| branch.edge), 0);
        while let Some(edge) = forced.take().or_else(|| self.most_promising(mover)) {
            let Edge { point, child, .. } = self.edges[edge];
            match point {
                Some(point) => _ = self.board.place(mover, point),
                None => self.board.pass(),
            }
            passes = if point.is_some() { 0 } else { passes + 1 };
            (mover, history) = (mover.opponent(), history.then(point));
            if let Some(child) = child {
                self.path.push(child.get() as usize);
                continue;
            }
            self.edges[edge].child = NonZeroU32::new(self.nodes.len() as u32);
            // Each position is seen one way only, so that the network's errors differ and cancel.
            let symmetry = rng.below(8);
            let guess = self.network.guess(&self.board, mover, history, symmetry..symmetry + 1);
            let mut moves = Vec::new();
            if passes < 2 && self.path.len() < MAX_DEPTH {
                moves = priors::moves(&self.board, mover, &guess, |_| true);
            }
            self.add_node(&guess, mover, moves.into_iter().take(MAX_REPLIES));
            break;
        }
        for at in (0..self.path.len()).rev() {
            self.update(self.path[at]);
        }
    }

    fn add_node(&mut self, guess: &Guess, mover: Color, moves: impl Iterator<Item = (Move, f32)>) {
        let first = self.edges.len();
        self.edges.extend(moves.map(|(played, prior)| Edge {
            point: played.point(),
            prior,
            child: None,
        }));
        let own = Value::of(guess, self.goal, self.position, &self.board, mover);
        let own_weight = 1.0 / (1.0 + guess.error);
        self.nodes.push(Node {
            edges: first..self.edges.len(),
            visits: 1,
            own,
            own_weight,
            mean: own,
            weight: own_weight,
            doubt: guess.error / guess.spread,
        });
        for point in self.board.size().points() {
            self.ownership[point] += guess.ownership(point);
        }
    }

    /// The edge to follow from the last node of the path.
    fn most_promising(&self, mover: Color) -> Option<usize> {
        let depth = self.path.len() - 1;
        let node = &self.nodes[self.path[depth]];
        let edges = node.edges.clone().filter(|&edge| self.allows(edge, mover, depth));
        let tried = edges.clone().filter(|&edge| self.edges[edge].child.is_some());
        let tried: f32 = tried.map(|edge| self.edges[edge].prior).sum();
        let untried = node.mean.utility() - FIRST_PLAY_PENALTY * libm::sqrtf(tried);
        let urge = EXPLORATION * libm::sqrtf(node.visits as f32);
        let mut best = (None, f32::NEG_INFINITY);
        for edge in edges {
            let (prior, child) = (self.edges[edge].prior, self.child(edge));
            let utility = child.map_or(untried, |child| child.mean.reversed().utility());
            let promise = utility + urge * prior / (1 + self.visits_of(edge)) as f32;
            let promise = if prior > 0.0 { promise } else { promise - 10_000.0 };
            if promise > best.1 {
                best = (Some(edge), promise);
            }
        }
        best.0
    }

    /// Counts a visit, and works out the node's value anew from its children's.
    fn update(&mut self, index: usize) {
        let node = &self.nodes[index];
        let children = node.edges.clone().filter_map(|edge| self.child(edge));
        let favourite = children.clone().rev().max_by_key(|child| child.visits);
        let expected = favourite.map_or(0.0, |child| child.mean.reversed().utility());
        let (mut total, mut counted) = (node.own_weight, node.own_weight);
        let (mut lead, mut chance) = (counted * node.own.lead, counted * node.own.chance);
        for child in children {
            let value = child.mean.reversed();
            let shortfall = (expected - value.utility()).max(0.0) / TOLERANCE;
            let weight = child.weight / (1.0 + shortfall * shortfall);
            (lead, chance) = (lead + weight * value.lead, chance + weight * value.chance);
            (total, counted) = (total + child.weight, counted + weight);
        }
        let node = &mut self.nodes[index];
        node.visits += 1;
        node.mean = Value { lead: lead / counted, chance: chance / counted };
        // The end of a line has no children, and gains weight by being reached again.
        node.weight = if node.edges.is_empty() { node.visits as f32 * total } else { total };
    }

    fn allows(&self, edge: usize, mover: Color, depth: usize) -> bool {
        let point = self.edges[edge].point.unwrap_or(Point::NOWHERE);
        depth >= self.allowed_from[mover as usize][point].into()
    }

    fn child(&self, edge: usize) -> Option<&Node> {
        self.edges[edge].child.map(|child| &self.nodes[child.get() as usize])
    }

    fn visits_of(&self, edge: usize) -> u32 {
        self.child(edge).map_or(0, |child| child.visits)
    }

    fn branch(&self, edge: usize) -> Branch {
        let (Edge { point, prior, .. }, root) = (&self.edges[edge], &self.nodes[ROOT]);
        let (value, doubt) =
            self.child(edge).map_or((root.mean, root.doubt), |it| (it.mean.reversed(), it.doubt));
        Branch {
            edge,
            played: point.map_or(Move::Pass, Move::Play),
            prior: *prior,
            visits: self.visits_of(edge),
            value,
            error: (value.chance * (1.0 - value.chance) * doubt).min(0.5),
        }
    }
}
