//! Trains Go's network on positions that `label_go` has labelled. docs/go-engine.md has the method.

mod kernels;
mod lesson;
mod loss;
mod model;
mod optimiser;
mod samples;
#[cfg(test)]
mod tests;

use std::{error::Error, fs, io, path::PathBuf, process::ExitCode, thread};

use board_core::{
    common::Seed,
    go::training::{Trunk, Weights},
};

use lesson::{Lesson, Teacher};
use loss::{Marks, Shift};
use model::Model;
use optimiser::Optimiser;
use samples::Example;

const USAGE: &str = "usage: train_go WEIGHTS LABELS... [OPTION VALUE]...

Goes on from WEIGHTS if that file exists, and rewrites it at every checkpoint. The last 2% of each
file of LABELS are kept out of training, and measured at the end.

  --steps N      how many batches to learn from [10000]; 0 only measures WEIGHTS
  --rate X       the learning rate at first [0.004]
  --last-rate X  the learning rate at the end, to which it falls evenly [0]
  --blocks N     deepens the network to so many blocks [5]
  --threads N    [1]";

/// The draws for one step. Each is a position or a pair.
const BATCH: usize = 96;
const WARM_UP_STEPS: u64 = 50;
const STEPS_TO_CHECKPOINT: u64 = 250;

/// Single positions, and pairs that are one move apart.
type Draws<'a> = [&'a [Example]];

struct Options {
    weights: PathBuf,
    labels: Vec<PathBuf>,
    steps: u64,
    rates: [f32; 2],
    blocks: usize,
    threads: usize,
}

impl Options {
    fn read(mut words: impl Iterator<Item = String>) -> Option<Self> {
        let weights = words.next().filter(|word| !word.starts_with('-'))?.into();
        let mut options = Self {
            weights,
            labels: Vec::new(),
            steps: 10_000,
            rates: [0.004, 0.0],
            blocks: 5,
            threads: 1,
        };
        let rate = |word: String| word.parse().ok().filter(|rate| (0.0..1.0).contains(rate));
        while let Some(word) = words.next() {
            match word.as_str() {
                "--steps" => options.steps = words.next()?.parse().ok()?,
                "--rate" => options.rates[0] = rate(words.next()?)?,
                "--last-rate" => options.rates[1] = rate(words.next()?)?,
                "--blocks" => options.blocks = words.next()?.parse().ok().filter(|&n| n <= 44)?,
                "--threads" => {
                    options.threads = words.next()?.parse().ok().filter(|n| (1..=64).contains(n))?
                }
                _ if word.starts_with('-') => return None,
                _ => options.labels.push(word.into()),
            }
        }
        (!options.labels.is_empty()).then_some(options)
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
        Err(error) if error.kind() == io::ErrorKind::NotFound && options.steps > 0 => None,
        read => Some(read.map_err(|error| format!("{}: {error}", options.weights.display()))?),
    };
    // A run that goes on from another draws other positions.
    let seed = bytes.iter().flatten().fold(Seed::new(0), |seed, &byte| seed.derive(byte.into()));
    let mut model = match &bytes {
        Some(bytes) => Model::read(Weights::new(bytes).ok_or("WEIGHTS holds no network")?),
        None => Model::new(&mut seed.chance()),
    };

    let mut files = Vec::new();
    for path in &options.labels {
        let bytes = fs::read(path).map_err(|error| format!("{}: {error}", path.display()))?;
        let examples = samples::read(&bytes).filter(|examples| !examples.is_empty());
        files.push(examples.ok_or(format!("{} is no file of labels", path.display()))?);
    }
    let parts = files.iter().map(|file| file.split_at(file.len() - file.len() / 50));
    if options.steps > 0 {
        let draws: Vec<_> =
            parts.clone().flat_map(|(learned, _)| samples::pairs(learned)).collect();
        model.deepen(options.blocks, &mut seed.derive(u64::MAX).chance());
        train(&mut model, &draws, seed, options)?;
    }
    for (path, (_, kept_out)) in options.labels.iter().zip(parts) {
        let draws: Vec<_> = samples::pairs(kept_out).collect();
        report(&path.display().to_string(), study(&model, &draws, Seed::new(0), None));
    }
    Ok(())
}

fn train(model: &mut Model, draws: &Draws<'_>, seed: Seed, options: &Options) -> io::Result<()> {
    let (mut optimiser, mut marks) = (Optimiser::new(model), Marks::default());
    let (mut rng, [first_rate, last_rate]) = (seed.chance(), options.rates);
    let (dither, mut order) = (lesson::dither(&mut rng), Vec::new());
    for step in 1..=options.steps {
        while order.len() < BATCH {
            order.extend_from_slice(draws);
            rng.shuffle(&mut order);
        }
        let batch = order.split_off(order.len() - BATCH);
        let (slopes, more) = slopes(model, &batch, &dither, seed.derive(step), options.threads);
        marks += more;
        let warmth = (step as f32 / WARM_UP_STEPS as f32).min(1.0);
        let left = (options.steps + 1 - step) as f32 / options.steps as f32;
        optimiser.step(model, slopes, warmth * (last_rate + left * (first_rate - last_rate)));
        if step % STEPS_TO_CHECKPOINT == 0 || step == options.steps {
            let draft = options.weights.with_added_extension("draft");
            fs::write(&draft, model.to_bytes())?;
            fs::rename(&draft, &options.weights)?;
            report(&format!("step {step}"), std::mem::take(&mut marks));
        }
    }
    Ok(())
}

/// The slopes of the loss over one batch.
fn slopes(
    model: &Model,
    batch: &Draws<'_>,
    dither: &[f32],
    seed: Seed,
    threads: usize,
) -> (Model, Marks) {
    let teacher = Teacher::new(model, dither);
    let share = |number: u64, draws| {
        let mut sums = model.zeroed();
        let marks = study(model, draws, seed.derive(number), Some((&teacher, &mut sums)));
        (sums, marks)
    };
    thread::scope(|scope| {
        let mut parts = batch.chunks(batch.len().div_ceil(threads));
        let own = parts.next().unwrap_or_default();
        let others =
            (1..).zip(parts).map(|(number, part)| scope.spawn(move || share(number, part)));
        let others: Vec<_> = others.collect();
        let (mut sums, mut marks) = share(0, own);
        for other in others {
            let (more_sums, more_marks) = other.join().expect("a share does not panic");
            sums.add(more_sums);
            marks += more_marks;
        }
        (sums, marks)
    })
}

/// Marks the network on each draw. With a teacher, it also adds up the slopes of the loss.
fn study(
    model: &Model,
    draws: &Draws<'_>,
    seed: Seed,
    mut learning: Option<(&Teacher<'_>, &mut Model)>,
) -> Marks {
    let (bytes, mut rng, mut marks) = (model.to_bytes(), seed.chance(), Marks::default());
    // Vector loads are quickest when they cross no cache line.
    let mut room = vec![0; bytes.len() + 64];
    let start = room.as_ptr().align_offset(64);
    room[start..][..bytes.len()].copy_from_slice(&bytes);
    let weights = Weights::new(&room[start..][..bytes.len()]).expect("a model writes a network");
    let (mut trunk, mut shift) = (Trunk::new(weights), Shift::default());
    for examples in draws {
        let samples = samples::draw(examples, &mut rng);
        let lessons: Vec<_> =
            samples.iter().map(|sample| Lesson::new(&mut trunk, sample)).collect();
        let mut outputs: Vec<_> = lessons.iter().map(|lesson| lesson.outputs(model)).collect();
        marks += loss::mark(&samples, &mut outputs, learning.is_some().then_some(&mut shift));
        if let Some((teacher, sums)) = &mut learning {
            for (lesson, heads) in lessons.iter().zip(&outputs) {
                lesson.learn(teacher, heads, sums, &mut rng);
            }
        }
    }
    marks
}

fn report(name: &str, marks: Marks) {
    eprintln!(
        "{name}: {} positions, same move {:.1}%, policy loss {:.3}; mean error of an owner {:.4}, \
         of the lead {:.2}, of its change {:.2}",
        marks.positions,
        100.0 * marks.agreed / marks.positions,
        marks.policy_loss / marks.positions,
        marks.owner_error / marks.positions,
        marks.lead_error / marks.positions,
        marks.change_error / marks.pairs,
    );
}
