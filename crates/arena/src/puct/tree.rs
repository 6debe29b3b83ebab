//! The search of one game. A node is a sequence of action numbers, whatever cards lay hidden and
//! however the dice fell.

use std::num::NonZeroU32;

use common::{Encode, Layout, Rng, Sample, Seat, Turn, View};

use super::{
    Puct, PuctError,
    noise::{dirichlet, softmax},
};

/// The limit on a leaf's value. A network in half precision may give slightly more than 1.
const LARGEST_VALUE: f64 = 1.01;

struct Edge {
    number: u32,
    prior: f32,
    visits: u32,
    /// The sum of the simulations' values, for the seat that takes the action.
    sum: f32,
    /// The index of the child node. Index 0 is the root, which is never a child.
    child: Option<NonZeroU32>,
}

struct Node {
    seat: Seat,
    /// `visits` and `sum` count the node's own value as a first visit.
    visits: u32,
    sum: f32,
    edges: Vec<Edge>,
}

pub(super) struct Tree<G> {
    root: G,
    seat: Seat,
    row: usize,
    rng: Rng,
    nodes: Vec<Node>,
    edges_left: usize,
    /// The lowest and the highest value that a simulation has had for the root's seat.
    range: (f32, f32),
    root_payoffs: Vec<f64>,
    /// The node and the edge of each step of the simulation under way.
    path: Vec<(usize, usize)>,
    /// The seat to act at the leaf that awaits its value.
    leaf: Option<Seat>,
    /// The legal action numbers at the leaf that awaits its value.
    legal: Vec<u32>,
    /// What the simulation is worth to each seat.
    values: Vec<f64>,
}

impl<G: Encode + Sample> Tree<G> {
    /// `None` if no seat has a numbered action to take.
    pub fn new(game: &G, row: usize, edges_left: usize, rng: Rng) -> Option<Self> {
        let Turn::Seat(seat) = game.turn() else { return None };
        let view = game.view(seat);
        view.legal_actions()?.iter().find_map(|action| G::number(&view, action))?;
        let mut root_payoffs = vec![0.0; game.seats()];
        game.payoffs(&mut root_payoffs);
        Some(Self {
            root: game.clone(),
            seat,
            row,
            rng,
            nodes: Vec::new(),
            edges_left,
            range: (f32::MAX, f32::MIN),
            values: root_payoffs.clone(),
            root_payoffs,
            path: Vec::new(),
            leaf: None,
            legal: Vec::new(),
        })
    }

    pub fn simulations(&self) -> u32 {
        self.nodes.first().map_or(0, |root| root.visits - 1)
    }

    pub fn root_visits(&self) -> impl Iterator<Item = (usize, u32)> {
        let edges = self.nodes.first().into_iter().flat_map(|root| &root.edges);
        edges.map(|edge| (edge.number as usize, edge.visits))
    }

    pub fn find_leaf(
        &mut self,
        settings: &Puct,
        layout: &Layout,
        observation: &mut [u8],
        mask: &mut [bool],
    ) -> Result<(), PuctError> {
        let is_done = self.simulations() >= settings.simulations;
        let leaf = if is_done { None } else { self.descend(settings, mask)? };
        self.leaf = leaf.as_ref().map(|&(_, seat)| seat);
        let view = match &leaf {
            Some((game, seat)) => game.view(*seat),
            None => self.root.view(self.seat),
        };
        layout.observe::<G>(&view, observation)?;
        G::mask(&view, mask)?;
        list_numbers(mask, &mut self.legal);
        Ok(())
    }

    /// Goes down to a position that has no node. At the end of the game it finishes the simulation
    /// instead, and gives `None`.
    fn descend(
        &mut self,
        settings: &Puct,
        mask: &mut [bool],
    ) -> Result<Option<(G, Seat)>, PuctError> {
        const BROKEN: &str = "a mask holds legal actions only";
        let mut game = G::sample(&self.root.view(self.seat), &mut self.rng);
        let mut next = (!self.nodes.is_empty()).then_some(0);
        self.path.clear();
        // With hidden cards, the same actions can lead to the turn of another seat.
        while let Some(node) = next.filter(|&it| game.turn() == Turn::Seat(self.nodes[it].seat)) {
            let seat = self.nodes[node].seat;
            if !G::HIDES_NOTHING {
                G::mask(&game.view(seat), mask)?;
                self.add_new_actions(node, mask);
            }
            let place = self.select(node, settings, |it| G::HIDES_NOTHING || mask[it as usize]);
            self.path.push((node, place));
            let edge = &self.nodes[node].edges[place];
            let action = G::action(&game.view(seat), edge.number as usize).expect(BROKEN);
            game.apply(seat, action).expect(BROKEN);
            while let Turn::Seat(seat) = game.turn() {
                let Some(action) = G::automatic(&game.view(seat)) else { break };
                game.apply(seat, action).expect("an automatic action is legal");
            }
            next = edge.child.map(|child| child.get() as usize);
        }
        game.payoffs(&mut self.values);
        for (value, before) in self.values.iter_mut().zip(&self.root_payoffs) {
            *value = (*value - before) / G::PAYOFF_UNIT;
        }
        let Turn::Seat(seat) = game.turn() else {
            self.back_up();
            return Ok(None);
        };
        Ok(Some((game, seat)))
    }

    /// Gives an even prior to each action that is legal in this sample and was in no earlier one.
    fn add_new_actions(&mut self, node: usize, mask: &[bool]) {
        list_numbers(mask, &mut self.legal);
        let (edges, prior) = (&mut self.nodes[node].edges, 1.0 / self.legal.len() as f32);
        for &number in &self.legal {
            if edges.iter().all(|edge| edge.number != number) {
                edges.push(Edge { number, prior, visits: 0, sum: 0.0, child: None });
            }
        }
    }

    /// The index of the legal edge with the highest PUCT score. An untried action is assumed to be
    /// worth the mean value of its node.
    fn select(&self, node: usize, settings: &Puct, is_legal: impl Fn(u32) -> bool) -> usize {
        let node = &self.nodes[node];
        let legal = || node.edges.iter().enumerate().filter(|(_, edge)| is_legal(edge.number));
        let (visits, priors) = match G::HIDES_NOTHING {
            true => (node.visits, 1.0),
            false => legal().fold((1, 0.0), |(n, p), (_, edge)| (n + edge.visits, p + edge.prior)),
        };
        let mut weight = settings.exploration * (visits as f32).sqrt() / priors.max(1e-9);
        // In a game of one seat the scores fill a small part of the range from −1 to 1, so as in
        // MuZero the exploration is scaled to the range of values seen so far.
        if self.values.len() == 1 && self.range.1 > self.range.0 {
            weight *= (self.range.1 - self.range.0) / 2.0;
        }
        let untried = node.sum / node.visits as f32;
        let mut best = (0, f32::NEG_INFINITY);
        for (place, edge) in legal() {
            let score = match edge.visits {
                0 => untried + weight * edge.prior,
                visits => edge.sum / visits as f32 + weight * edge.prior / (visits + 1) as f32,
            };
            if score > best.1 {
                best = (place, score);
            }
        }
        best.0
    }

    pub fn value_leaf(
        &mut self,
        settings: &Puct,
        logit: &dyn Fn(usize) -> f64,
        value: f64,
    ) -> Result<(), PuctError> {
        let Some(seat) = self.leaf else { return Ok(()) };
        let mut priors: Vec<_> = self.legal.iter().map(|&number| logit(number as usize)).collect();
        softmax(&mut priors);
        if priors.iter().any(|prior| prior.is_nan()) {
            return Err(PuctError::Logits(self.row));
        } else if !(-LARGEST_VALUE..=LARGEST_VALUE).contains(&value) {
            return Err(PuctError::Value(self.row, value));
        }
        if self.nodes.is_empty() && settings.noise > 0.0 {
            let alpha = settings.concentration.map_or(10.0 / priors.len() as f64, f64::from);
            let noise = dirichlet(priors.len(), alpha, &mut self.rng);
            for (prior, noise) in priors.iter_mut().zip(noise) {
                *prior += f64::from(settings.noise) * (noise - *prior);
            }
        }
        let others = (self.values.len() - 1).max(1) as f64;
        for (index, total) in self.values.iter_mut().enumerate() {
            *total += if index == seat.index() { value } else { -value / others };
        }
        self.expand(seat, &priors);
        self.back_up();
        self.leaf = None;
        Ok(())
    }

    /// Adds the leaf as a node, unless the tree is full or the last edge has a node already.
    fn expand(&mut self, seat: Seat, priors: &[f64]) {
        if let Some(&(node, place)) = self.path.last() {
            let child = NonZeroU32::new(self.nodes.len() as u32);
            let edge = &mut self.nodes[node].edges[place];
            if edge.child.is_some() || self.edges_left < priors.len() {
                return;
            }
            edge.child = child;
            self.edges_left -= priors.len();
        }
        let edge = |(&number, &prior): (&u32, &f64)| Edge {
            number,
            prior: prior as f32,
            visits: 0,
            sum: 0.0,
            child: None,
        };
        let mut edges: Vec<_> = self.legal.iter().zip(priors).map(edge).collect();
        // Ties go to the first edge, so the order is varied to avoid favoring low action numbers.
        match self.path.is_empty() {
            true => self.rng.shuffle(&mut edges),
            false => edges.rotate_left(self.rng.below(priors.len() as u32) as usize),
        }
        self.nodes.push(Node { seat, visits: 1, sum: self.values[seat.index()] as f32, edges });
    }

    /// Credits each step of the path with the value of the seat that took it.
    fn back_up(&mut self) {
        let own = self.values[self.seat.index()] as f32;
        self.range = (self.range.0.min(own), self.range.1.max(own));
        for &(node, place) in &self.path {
            let node = &mut self.nodes[node];
            let (value, edge) = (self.values[node.seat.index()] as f32, &mut node.edges[place]);
            (edge.visits, edge.sum) = (edge.visits + 1, edge.sum + value);
            (node.visits, node.sum) = (node.visits + 1, node.sum + value);
        }
    }
}

/// Lists the action numbers that are true in a mask. A chess mask is nearly all false, so whole
/// blocks of it are tested at once.
fn list_numbers(mask: &[bool], numbers: &mut Vec<u32>) {
    const BLOCK: usize = 16;
    numbers.clear();
    let mut add = |first: usize, block: &[bool]| {
        numbers.extend((first as u32..).zip(block).filter(|it| *it.1).map(|it| it.0));
    };
    let (blocks, rest) = mask.as_chunks::<BLOCK>();
    for (index, block) in blocks.iter().enumerate().filter(|(_, it)| **it != [false; BLOCK]) {
        add(index * BLOCK, block);
    }
    add(blocks.len() * BLOCK, rest);
}
