//! The statistics of a search. A node is a sequence of actions, whatever cards lay hidden.

use std::{cmp::Ordering, iter};

use common::{ActionValue, Rng, Seat};

/// A tree this large stops growing, which holds it to about 300 MB.
const MOST_EDGES: usize = 4_000_000;
/// An expected line stops at an action that was tried less often than this.
const TRUSTED_VISITS: u32 = 8;

pub(super) const ROOT: usize = 0;

/// One action from one node.
struct Edge<A> {
    /// The seat that acts. It is part of the key, as chance can bring different seats to one node.
    seat: Seat,
    action: A,
    /// How often the action was legal when its node was reached.
    offers: u32,
    visits: u32,
    sum: f64,
    squares: f64,
    child: Option<u32>,
}

impl<A> Edge<A> {
    fn mean(&self) -> f64 {
        self.sum / f64::from(self.visits.max(1))
    }

    /// Orders edges by most visits, and then by best mean value.
    fn rank(&self, other: &Self) -> Ordering {
        other.visits.cmp(&self.visits).then(other.mean().total_cmp(&self.mean()))
    }
}

/// Where an edge is: its node, and its place there.
#[derive(Clone, Copy)]
pub(super) struct Step(usize, usize);

pub(super) struct Tree<A> {
    nodes: Vec<Vec<Edge<A>>>,
    edges: usize,
    /// The lowest and the highest value seen, to which exploration is scaled.
    range: (f64, f64),
    exploration: f64,
}

impl<A: Clone + PartialEq> Tree<A> {
    pub fn new(exploration: f64) -> Self {
        Self { nodes: vec![Vec::new()], edges: 0, range: (f64::MAX, f64::MIN), exploration }
    }

    /// Picks among the `legal` actions of a node: an untried one at random, or else by UCB1.
    pub fn select(&mut self, node: usize, seat: Seat, legal: &[A], rng: &mut Rng) -> Option<Step> {
        let spread = self.exploration * (self.range.1 - self.range.0).max(f64::EPSILON);
        let (mut best, mut best_bound, mut untried, mut next) = (None, f64::MIN, 0, 0);
        // Cache the logarithm, since most of a node's actions have been offered equally often.
        let mut logarithm = (0, 0.0);
        for action in legal {
            let place = self.place(node, seat, action, next);
            next = place + 1;
            let edge = &mut self.nodes[node][place];
            edge.offers += 1;
            if edge.visits == 0 {
                untried += 1;
                if rng.below(untried) == 0 {
                    best = Some(place);
                }
            } else if untried == 0 {
                if logarithm.0 != edge.offers {
                    logarithm = (edge.offers, libm::log(edge.offers.into()));
                }
                let bound = edge.mean() + spread * (logarithm.1 / f64::from(edge.visits)).sqrt();
                if best.is_none() || bound > best_bound {
                    (best, best_bound) = (Some(place), bound);
                }
            }
        }
        best.map(|place| Step(node, place))
    }

    /// The place of an action in a node, where it is added if it is new. Actions are mostly
    /// listed in the same order, so the search starts at `likely`.
    fn place(&mut self, node: usize, seat: Seat, action: &A, likely: usize) -> usize {
        let edges = &mut self.nodes[node];
        let mut places = (likely..edges.len()).chain(0..likely);
        places.find(|&at| edges[at].seat == seat && edges[at].action == *action).unwrap_or_else(
            || {
                let action = action.clone();
                let (sum, squares) = (0.0, 0.0);
                edges.push(Edge { seat, action, offers: 0, visits: 0, sum, squares, child: None });
                self.edges += 1;
                edges.len() - 1
            },
        )
    }

    pub fn action(&self, Step(node, place): Step) -> &A {
        &self.nodes[node][place].action
    }

    /// The node after a step, or `None` if a playout should start there.
    pub fn descend(&mut self, Step(node, place): Step) -> Option<usize> {
        let Edge { visits, child, .. } = self.nodes[node][place];
        if child.is_none() && visits > 0 && self.edges < MOST_EDGES {
            self.nodes[node][place].child = Some(self.nodes.len() as u32);
            self.nodes.push(Vec::new());
        }
        self.nodes[node][place].child.map(|child| child as usize)
    }

    /// Credits each step with the value of the seat that took it.
    pub fn back_up(&mut self, path: &[Step], values: &[f64]) {
        for &Step(node, place) in path {
            let edge = &mut self.nodes[node][place];
            let value = values[edge.seat.index()];
            edge.visits += 1;
            edge.sum += value;
            edge.squares += value * value;
            self.range = (self.range.0.min(value), self.range.1.max(value));
        }
    }

    /// The root's actions, the most trusted first.
    pub fn ranking(&self) -> Vec<Step> {
        let edges = &self.nodes[ROOT];
        let mut places: Vec<usize> = (0..edges.len()).collect();
        places.sort_by(|&one, &other| edges[one].rank(&edges[other]));
        places.into_iter().map(|place| Step(ROOT, place)).collect()
    }

    pub fn value(&self, Step(node, place): Step) -> ActionValue<A> {
        let edge = &self.nodes[node][place];
        // Add ¼, the largest variance of one try, so that a few equal results leave an error.
        let deviations = (edge.squares - edge.sum * edge.mean()).max(0.0) + 0.25;
        let line = iter::successors(self.reply(edge), |edge| self.reply(edge));
        ActionValue::new(edge.action.clone(), edge.mean())
            .with_error(deviations.sqrt() / f64::from(edge.visits.max(1)))
            .with_line(line.map(|edge| edge.action.clone()))
    }

    fn reply(&self, edge: &Edge<A>) -> Option<&Edge<A>> {
        let replies = self.nodes[edge.child? as usize].iter();
        replies.min_by(|one, other| one.rank(other)).filter(|edge| edge.visits >= TRUSTED_VISITS)
    }
}
