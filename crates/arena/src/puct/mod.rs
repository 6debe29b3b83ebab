//! PUCT, the tree search of AlphaZero, for many games at once. The caller values the leaves, a
//! round at a time, which suits a neural network.

mod noise;
mod tree;

use std::fmt;

use common::{BufferError, Encode, Layout, Sample, Seed};

use crate::batch::{parts, threads::Threads};
use tree::Tree;

/// The trees of one search stop growing at this many edges in all, which is about 1.3 GB.
const MOST_EDGES: usize = 1 << 26;

/// The settings of a PUCT search.
///
/// Each simulation starts from a [sample](Sample) of the game, so the search sees no hidden card.
/// Where a leaf is worth `v` to the seat to act, the other seats share `−v` equally. The change in
/// the [payoffs](Encode::payoffs) on the way to the leaf is added to that.
///
/// ```
/// # use parlor_arena::{Batch, Puct, PuctError, common::{Encode, Sample, Seed}};
/// fn visits<G: Encode + Sample>(batch: &Batch<G>) -> Result<Vec<u32>, PuctError> {
///     let (rows, layout) = (batch.rows(), batch.layout());
///     let mut observations = vec![0; rows * layout.observation_len()];
///     let mut masks = vec![false; rows * layout.actions()];
///     let mut search = batch.search(Puct::new(200).with_noise(0.25), Seed::new(7))?;
///     while !search.is_done() {
///         search.find_leaves(&mut observations, &mut masks)?;
///         // A network would work these out from the observations.
///         let (logits, values) = (vec![0.0f32; masks.len()], vec![0.0; rows]);
///         search.value_leaves(&logits, &values)?;
///     }
///     Ok(search.visits())
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Puct {
    simulations: u32,
    exploration: f32,
    noise: f32,
    concentration: Option<f32>,
}

/// Why a PUCT search cannot start or go on.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum PuctError {
    /// A setting is out of range. The text says which.
    #[error("{0}")]
    Setting(&'static str),
    /// The game in this row has no seat with a numbered action to take.
    #[error("the game in row {0} has no action to search")]
    NoTurn(usize),
    /// A buffer does not fit the rows.
    #[error(transparent)]
    Length(#[from] BufferError),
    /// In this row a legal action's logit is NaN or +∞, or all of them are −∞.
    #[error("the logits of the legal actions in row {0} hold NaN or +inf, or are all -inf")]
    Logits(usize),
    /// The value in this row is not from −1 to 1.
    #[error("the value in row {0} is {1}, not from -1 to 1")]
    Value(usize, f64),
}

impl Puct {
    /// The most simulations in a search.
    pub const MAX_SIMULATIONS: u32 = 1_000_000;

    /// A search of so many simulations for each game, with no noise.
    pub const fn new(simulations: u32) -> Self {
        Self { simulations, exploration: 1.5, noise: 0.0, concentration: None }
    }

    /// Sets the weight of the priors against the values, which is 1.5 by default.
    #[must_use]
    pub const fn with_exploration(self, exploration: f32) -> Self {
        Self { exploration, ..self }
    }

    /// Replaces this fraction of the root's priors with Dirichlet noise. Self-play often uses 0.25.
    #[must_use]
    pub const fn with_noise(self, noise: f32) -> Self {
        Self { noise, ..self }
    }

    /// Sets the noise's α, which by default is 10 divided by the number of legal actions.
    #[must_use]
    pub const fn with_concentration(self, alpha: f32) -> Self {
        Self { concentration: Some(alpha), ..self }
    }

    /// Starts a search for the seat to act in each game. `layout` is that of the games, with or
    /// without [history](Layout::with_history).
    pub fn start<'a, G: Encode + Sample>(
        self,
        games: impl ExactSizeIterator<Item = &'a G>,
        layout: Layout,
        seed: Seed,
    ) -> Result<PuctSearch<G>, PuctError> {
        self.validate().map_err(PuctError::Setting)?;
        let most_edges = MOST_EDGES / games.len().max(1);
        let tree = |(row, game)| {
            let tree = Tree::new(game, row, most_edges, seed.derive(row as u64).chance());
            tree.ok_or(PuctError::NoTurn(row))
        };
        let trees = games.enumerate().map(tree).collect::<Result<_, _>>()?;
        Ok(PuctSearch { settings: self, layout, trees, threads: Threads::default() })
    }

    fn validate(self) -> Result<(), &'static str> {
        if !(1..=Self::MAX_SIMULATIONS).contains(&self.simulations) {
            Err("simulations is from 1 to 1,000,000")
        } else if !(0.0..=1000.0).contains(&self.exploration) {
            Err("exploration is from 0 to 1,000")
        } else if !(0.0..=1.0).contains(&self.noise) {
            Err("noise is a fraction from 0 to 1")
        } else if self.concentration.is_some_and(|alpha| !(0.001..=1000.0).contains(&alpha)) {
            Err("the concentration of the noise is from 0.001 to 1,000")
        } else {
            Ok(())
        }
    }
}

/// A [`Puct`] search under way, with a tree for each row.
///
/// Each round is [`find_leaves`](Self::find_leaves) and then [`value_leaves`](Self::value_leaves).
/// There is a round for the roots, and one for each simulation.
pub struct PuctSearch<G> {
    settings: Puct,
    layout: Layout,
    trees: Vec<Tree<G>>,
    pub(crate) threads: Threads,
}

impl<G: Encode + Sample> PuctSearch<G> {
    /// Whether every simulation has been made.
    pub fn is_done(&self) -> bool {
        self.trees.iter().all(|tree| tree.simulations() >= self.settings.simulations)
    }

    /// Goes down each tree, and writes the observation and the mask of its leaf. If a simulation
    /// reaches the end of the game, its row gets the root's, and the network's answer is ignored.
    pub fn find_leaves(
        &mut self,
        observations: &mut [u8],
        masks: &mut [bool],
    ) -> Result<(), PuctError> {
        let (rows, settings, layout) = (self.trees.len(), &self.settings, &self.layout);
        let observations = parts(observations, rows, layout.observation_len())?;
        let jobs =
            self.trees.iter_mut().zip(observations.zip(parts(masks, rows, layout.actions())?));
        self.threads.for_each(jobs, |(tree, (observation, mask))| {
            tree.find_leaf(settings, layout, observation, mask)
        })
    }

    /// Takes a logit for every action of each leaf, of which only the legal ones are read, and each
    /// leaf's value from −1 to 1 for the seat to act there.
    pub fn value_leaves<T: Copy + Into<f64> + Sync>(
        &mut self,
        logits: &[T],
        values: &[f64],
    ) -> Result<(), PuctError> {
        let (settings, actions) = (&self.settings, self.layout.actions());
        BufferError::check(logits, self.trees.len() * actions)?;
        BufferError::check(values, self.trees.len())?;
        let jobs = self.trees.iter_mut().zip(logits.chunks(actions.max(1)).zip(values));
        self.threads.for_each(jobs, |(tree, (logits, &value))| {
            tree.value_leaf(settings, &|number| logits[number].into(), value)
        })
    }

    /// How many simulations began with each action number, row after row.
    pub fn visits(&self) -> Vec<u32> {
        let mut visits = vec![0; self.trees.len() * self.layout.actions()];
        for (tree, row) in self.trees.iter().zip(visits.chunks_mut(self.layout.actions().max(1))) {
            tree.root_visits().for_each(|(number, count)| row[number] = count);
        }
        visits
    }
}

impl<G> fmt::Debug for PuctSearch<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PuctSearch")
            .field("settings", &self.settings)
            .field("rows", &self.trees.len())
            .finish_non_exhaustive()
    }
}
