//! Fits the chess evaluation's weights to the engine's games against itself.
//!
//! ```sh
//! cargo run --release -p board-core --example tune_chess -- play GAMES SEED >> games.txt
//! cargo run --release -p board-core --example tune_chess -- fit games.txt
//! ```
//!
//! `play` prints quiet positions, each with the search's score and the game's result. `fit` moves
//! the weights toward predicting both, and rewrites `src/chess/search/weights.rs`.

use std::{collections::BTreeMap, env, error::Error, fs};

use board_core::chess::{
    Color, Engine, Evaluation, History, Limits, Position,
    tuning::{self, FULL_PHASE, FULL_SCALE, Tally, Term},
};
use common::{Rng, Seed};

const WEIGHTS_FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/chess/search/weights.rs");
const NODES_A_MOVE: u64 = 2500;
/// A game is decided once both sides have seen this lead.
const WON: i32 = 900;
/// A lead of this many centipawns makes the odds of winning e to 1.
const SCALE: f32 = 160.0;
/// How much of a position's label is its game's result; the rest is the search's opinion.
const RESULT_SHARE: f32 = 0.2;
/// How hard a weight is held to where it started, which steadies those that games seldom show.
const PULL: f32 = 2e-8;
const EPOCHS: usize = 30;
const BATCH: usize = 4096;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match &arguments[..] {
        [verb, games, seed] if verb == "play" => {
            let (mut engine, seed) = (Engine::with_table_bytes(1 << 20), seed.parse::<Seed>()?);
            (0..games.parse()?)
                .try_for_each(|game| play(&mut engine, &mut seed.derive(game).chance()))
        }
        [verb, file] if verb == "fit" => fit(&fs::read_to_string(file)?),
        _ => Err("usage: tune_chess play GAMES SEED | tune_chess fit FILE".into()),
    }
}

/// Plays one game after a few random moves, and prints its quiet positions.
fn play(engine: &mut Engine, rng: &mut Rng) -> Result<(), Box<dyn Error>> {
    let mut history = History::default();
    for _ in 0..6 + rng.below(4) {
        let moves = history.position().legal_moves();
        moves.get(rng.below(moves.len() as u32) as usize).map(|mv| history.play(mv)).transpose()?;
    }
    engine.clear();
    let (mut quiet, mut last_score) = (Vec::new(), 0);
    let result = loop {
        let position = *history.position();
        let analysis = engine.search(&history, &Limits::default().with_nodes(NODES_A_MOVE));
        let ending = history.ending().or(history.claimable_draw());
        let (Some(analysis), None) = (analysis, ending) else {
            break ending
                .and_then(|it| it.winner())
                .map_or(0.5, |it| f32::from(it == Color::White));
        };
        let sign = if position.turn() == Color::White { 1 } else { -1 };
        let score = match analysis.evaluation() {
            Evaluation::Centipawns(score) => sign * score * 100 / tuning::REPORTED_PERCENT,
            Evaluation::Mate(moves) => sign * moves.signum() * WON,
        };
        if score.min(last_score) >= WON || score.max(last_score) <= -WON {
            break f32::from(score > 0);
        }
        let mv = analysis.best_move();
        let is_loud = position.is_check() || position.captures(mv).or(mv.promotion()).is_some();
        if !is_loud && position.halfmove_clock() < 30 {
            quiet.push((position, score));
        }
        last_score = score;
        history.play(mv)?;
    };
    quiet.iter().for_each(|(position, score)| println!("{position};{score};{result}"));
    Ok(())
}

/// Every weight in one list, and where each term's start.
#[derive(Default)]
struct Model {
    terms: BTreeMap<&'static str, (usize, usize)>,
    weights: Vec<[f32; 2]>,
    /// The features of the position that is being counted.
    counts: BTreeMap<u16, i16>,
}

impl Tally for Model {
    fn add(&mut self, term: &Term, grade: usize, count: i32) {
        let (first, _) = *self.terms.entry(term.name).or_insert_with(|| {
            let first = self.weights.len();
            self.weights
                .extend(term.weights.iter().map(|&(middle, end)| [middle.into(), end.into()]));
            (first, term.weights.len())
        });
        if count != 0 {
            *self.counts.entry((first + grade) as u16).or_default() += count as i16;
        }
    }
}

struct Sample {
    features: Vec<(u16, i16)>,
    /// How much the middlegame and the endgame weights count.
    blend: [f32; 2],
    /// White's chances.
    label: f32,
}

fn chances(centipawns: f32) -> f32 {
    1.0 / (1.0 + (-centipawns / SCALE).exp())
}

impl Model {
    fn sample(&mut self, line: &str) -> Result<Sample, Box<dyn Error>> {
        let [fen, score, result] = line.split(';').collect::<Vec<_>>()[..] else {
            return Err(format!("not FEN;SCORE;RESULT: {line}").into());
        };
        let position: Position = fen.parse()?;
        tuning::count_features(&position, self);
        let counts = std::mem::take(&mut self.counts).into_iter();
        let features: Vec<_> = counts.filter(|&(_, count)| count != 0).collect();
        let leader = if self.sum(&features)[1] > 0.0 { Color::White } else { Color::Black };
        let phase = tuning::phase(&position) as f32 / FULL_PHASE as f32;
        let scale = tuning::scale(&position, leader) as f32 / FULL_SCALE as f32;
        let label =
            RESULT_SHARE * result.parse::<f32>()? + (1.0 - RESULT_SHARE) * chances(score.parse()?);
        Ok(Sample { features, blend: [phase, (1.0 - phase) * scale], label })
    }

    fn sum(&self, features: &[(u16, i16)]) -> [f32; 2] {
        features.iter().fold([0.0; 2], |sum, &(index, count)| {
            [0, 1].map(|half| sum[half] + self.weights[usize::from(index)][half] * f32::from(count))
        })
    }

    /// The mean squared error over `batch`, and its gradient.
    fn error(&self, batch: &[Sample]) -> (f32, Vec<[f32; 2]>) {
        let (mut error, mut gradient) = (0.0, vec![[0.0; 2]; self.weights.len()]);
        for Sample { features, blend, label } in batch {
            let [middle, end] = self.sum(features);
            let guess = chances(middle * blend[0] + end * blend[1]);
            error += (guess - label).powi(2) / batch.len() as f32;
            let slope = 2.0 * (guess - label) * guess * (1.0 - guess) / SCALE / batch.len() as f32;
            for &(index, count) in features {
                for half in [0, 1] {
                    gradient[usize::from(index)][half] += slope * blend[half] * f32::from(count);
                }
            }
        }
        (error, gradient)
    }

    /// `source` with the new numbers in place of the old.
    fn rewrite(&self, mut source: String) -> Result<String, Box<dyn Error>> {
        for (name, &(first, len)) in &self.terms {
            let opening = format!(" {name} = [");
            let start = source.find(&opening).ok_or("a term is missing")? + opening.len();
            let end = start + source[start..].find("];").ok_or("a term does not end")?;
            let pair = |[middle, end]: &[f32; 2]| {
                format!("({}, {})", middle.round() as i16, end.round() as i16)
            };
            let pairs: Vec<String> = self.weights[first..][..len].iter().map(pair).collect();
            let rows: String =
                pairs.chunks(8).map(|row| format!("\n        {},", row.join(", "))).collect();
            source.replace_range(
                start..end,
                &if len <= 5 { pairs.join(", ") } else { rows + "\n    " },
            );
        }
        Ok(source)
    }
}

/// Gradient descent with RMSProp. The last tenth of the games is held out, to show overfitting.
fn fit(games: &str) -> Result<(), Box<dyn Error>> {
    let mut model = Model::default();
    let mut samples =
        games.lines().map(|line| model.sample(line)).collect::<Result<Vec<_>, _>>()?;
    let held_out = samples.split_off(samples.len() * 9 / 10);
    let (start, mut rng) = (model.weights.clone(), Seed::new(1).chance());
    let mut squares = vec![[1e-10_f32; 2]; start.len()];
    for epoch in 0..EPOCHS {
        eprintln!("epoch {epoch}: held-out error {:.6}", model.error(&held_out).0);
        let step = 0.6 * (1.0 - epoch as f32 / EPOCHS as f32);
        rng.shuffle(&mut samples);
        for batch in samples.chunks_exact(BATCH) {
            for (index, slopes) in model.error(batch).1.into_iter().enumerate() {
                for half in [0, 1] {
                    let (weight, square) =
                        (&mut model.weights[index][half], &mut squares[index][half]);
                    let slope = slopes[half] + PULL * (*weight - start[index][half]);
                    *square = 0.99 * *square + 0.01 * slope * slope;
                    *weight -= step * slope / (square.sqrt() + 1e-9);
                }
            }
        }
    }
    Ok(fs::write(WEIGHTS_FILE, model.rewrite(fs::read_to_string(WEIGHTS_FILE)?)?)?)
}
