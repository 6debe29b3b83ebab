//! Trains Go's network on a collection of games. docs/go-engine.md has the method.

mod games;
mod kernels;
mod lesson;
mod model;
mod optimiser;

use std::{error::Error, fs, io, path::PathBuf, process::ExitCode, thread};

use board_core::{common::Seed, go::training::Weights};

use games::Record;
use lesson::{Lesson, Marks};
use model::Model;
use optimiser::Optimiser;

const USAGE: &str = "usage: train_go WEIGHTS [OPTION VALUE]... < GAMES.sgf

Goes on from WEIGHTS if that file exists, and rewrites it at every checkpoint.

  --positions N  how many to learn from [1000000]; 0 only measures WEIGHTS on the games
  --rate X       the learning rate at first, which falls evenly to 0 [0.004]
  --blocks N     deepens the network to so many residual blocks, at most 54 [5]
  --threads N    at most 64 [1]
  --seed N       picks the positions [from WEIGHTS, so that each run sees others]";

const BATCH: u64 = 64;
const WARM_UP_BATCHES: u64 = 50;
const BATCHES_TO_CHECKPOINT: u64 = 400;
const MEASURED_POSITIONS: u64 = 20_000;

struct Options {
    weights: PathBuf,
    positions: u64,
    rate: f32,
    blocks: usize,
    threads: usize,
    seed: Option<u64>,
}

impl Options {
    fn read(mut words: impl Iterator<Item = String>) -> Option<Self> {
        let weights = words.next().filter(|word| !word.starts_with('-'))?.into();
        let mut options =
            Self { weights, positions: 1_000_000, rate: 0.004, blocks: 5, threads: 1, seed: None };
        while let Some(name) = words.next() {
            let value = words.next()?;
            match name.as_str() {
                "--positions" => options.positions = value.parse().ok()?,
                "--rate" => options.rate = value.parse().ok().filter(|x| (0.0..1.0).contains(x))?,
                "--blocks" => options.blocks = value.parse().ok().filter(|&n| n <= 54)?,
                "--threads" => {
                    options.threads = value.parse().ok().filter(|n| (1..=64).contains(n))?
                }
                "--seed" => options.seed = Some(value.parse().ok()?),
                _ => return None,
            }
        }
        Some(options)
    }
}

fn main() -> ExitCode {
    let options = Options::read(std::env::args().skip(1)).ok_or(USAGE.into());
    match options.and_then(|options| run(&options)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    let bytes = match fs::read(&options.weights) {
        Err(error) if error.kind() == io::ErrorKind::NotFound && options.positions > 0 => None,
        read => Some(read.map_err(|error| format!("{}: {error}", options.weights.display()))?),
    };
    let digest = bytes.iter().flatten().fold(Seed::new(0), |seed, &byte| seed.derive(byte.into()));
    let seed = options.seed.map_or(digest, Seed::new);
    let mut model = match &bytes {
        Some(bytes) => Model::read(Weights::new(bytes).ok_or("WEIGHTS holds no network")?),
        None => Model::new(&mut seed.chance()),
    };

    let (records, skipped) = games::read(io::stdin().lock())?;
    eprintln!("{} games read, {skipped} skipped", records.len());
    if records.is_empty() {
        return Err("standard input has no SGF game to learn from".into());
    }
    if options.positions == 0 {
        let mut marks = Marks::default();
        for number in 0..MEASURED_POSITIONS {
            marks += Lesson::new(&model, &draw(&records, seed.derive(number))).mark().0;
        }
        report(MEASURED_POSITIONS, marks);
        return Ok(());
    }
    model.deepen(options.blocks, &mut seed.derive(u64::MAX).chance());
    Ok(train(model, &records, seed, options)?)
}

fn train(mut model: Model, records: &[Record], seed: Seed, options: &Options) -> io::Result<()> {
    let (mut optimiser, mut marks) = (Optimiser::new(&model), Marks::default());
    let batches = options.positions.div_ceil(BATCH);
    for batch in 1..=batches {
        let slopes = slopes(&model, records, seed.derive(batch), options.threads, &mut marks);
        let warmth = (batch as f32 / WARM_UP_BATCHES as f32).min(1.0);
        let left = (batches + 1 - batch) as f32 / batches as f32;
        optimiser.step(&mut model, slopes, options.rate * warmth * left);
        if batch % BATCHES_TO_CHECKPOINT == 0 || batch == batches {
            let draft = options.weights.with_added_extension("draft");
            fs::write(&draft, model.to_bytes())?;
            fs::rename(&draft, &options.weights)?;
            report(batch * BATCH, std::mem::take(&mut marks));
        }
    }
    Ok(())
}

/// The slopes of the loss over one batch.
fn slopes(
    model: &Model,
    records: &[Record],
    seed: Seed,
    threads: usize,
    marks: &mut Marks,
) -> Model {
    let reversed: Vec<_> = model.layers.iter().map(|layer| layer.reversed()).collect();
    let share = |first: u64| {
        let (mut slopes, mut marks) = (model.zeroed(), Marks::default());
        for number in (first..BATCH).step_by(threads) {
            let sample = draw(records, seed.derive(number));
            marks += Lesson::new(model, &sample).learn(&reversed, &mut slopes);
        }
        (slopes, marks)
    };
    thread::scope(|scope| {
        let others: Vec<_> = (1..threads as u64).map(|at| scope.spawn(move || share(at))).collect();
        let (mut slopes, own) = share(0);
        *marks += own;
        for other in others {
            let (more_slopes, more_marks) = other.join().expect("a share does not panic");
            slopes.add(more_slopes);
            *marks += more_marks;
        }
        slopes
    })
}

fn draw(records: &[Record], seed: Seed) -> games::Sample {
    let mut rng = seed.chance();
    records[rng.below(records.len() as u32) as usize].sample(&mut rng)
}

fn report(positions: u64, marks: Marks) {
    eprintln!(
        "{positions:>9} positions: {:.1}% of moves guessed, log loss {:.3}, owners' squared error {:.4}",
        100.0 * marks.guessed / marks.positions,
        marks.move_loss / marks.positions,
        marks.owner_loss / marks.positions,
    );
}

#[cfg(test)]
mod tests {
    use super::*;

    /// No turn or mirror image leaves these stones in place, so each position has one right move.
    const GAME: &str = "(;SZ[5]AB[ab]AW[ee];B[cc];W[bd];B[dc];W[cd];B[bb];W[dd])";

    fn marks(model: &Model, records: &[Record]) -> Marks {
        let mut marks = Marks::default();
        for number in 0..100 {
            marks += Lesson::new(model, &draw(records, Seed::new(number))).mark().0;
        }
        marks
    }

    #[test]
    fn a_game_is_learned_and_survives_the_file_of_integers() {
        let (records, _) = games::read(GAME.as_bytes()).unwrap();
        let mut rng = Seed::new(1).chance();
        let mut model = Model::new(&mut rng);
        model.deepen(1, &mut rng);
        assert!(marks(&model, &records).guessed < 30.0);

        let mut optimiser = Optimiser::new(&model);
        for batch in 0..60 {
            let slopes = slopes(&model, &records, Seed::new(batch), 2, &mut Marks::default());
            optimiser.step(&mut model, slopes, 0.01);
        }
        let stored = Model::read(Weights::new(&model.to_bytes()).unwrap());
        assert!(marks(&stored, &records).guessed > 90.0);
    }

    #[test]
    fn a_game_that_cannot_be_replayed_is_skipped() {
        let file = format!("(;SZ[5];B[cc];W[cc]){GAME}(;SZ[5];B[])");
        let (records, skipped) = games::read(file.as_bytes()).unwrap();
        assert_eq!((records.len(), skipped), (1, 2));
    }
}
