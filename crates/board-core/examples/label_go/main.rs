//! Has KataGo label Go positions for `train_go`. docs/go-engine.md has the method.

mod games;
mod katago;

use std::{
    error::Error,
    fs::File,
    io::{self, Write},
    process::ExitCode,
};

use board_core::{
    common::{Rng, Seed},
    go::{Move, Size, Step, sgf, training::Label},
};

use katago::KataGo;

const USAGE: &str = "usage: label_go LABELS LINES POSITIONS SEED KATAGO-COMMAND... < GAMES.sgf

Adds so many positions on a board of LINES lines to the file LABELS. Some come from the even games
of that size on standard input, which may be empty, and the rest from games that the network plays.";

fn main() -> ExitCode {
    match run(&std::env::args().skip(1).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    let [path, lines, wanted, seed, command @ ..] = arguments else { return Err(USAGE.into()) };
    let (Ok(lines @ 2..=19), Ok(wanted), Ok(seed)) = (lines.parse(), wanted.parse(), seed.parse())
    else {
        return Err(USAGE.into());
    };
    let (size, mut rng) = (Size::square(lines)?, Seed::new(seed).chance());
    let records = records(size)?;
    let mut katago = KataGo::start(command, size)?;
    let file = File::options().create(true).append(true).open(path);
    let mut file = file.map_err(|error| format!("{path}: {error}"))?;

    let mut labelled = 0;
    while labelled < wanted {
        let (game, share) = games::invent(size, &records, &mut rng);
        let plies = choose_plies(game.moves.len(), share, &mut rng);
        if plies.is_empty() {
            continue;
        }
        katago.ask(&game, &plies)?;
        let mut labels =
            plies.iter().map(|_| katago.label(&game)).collect::<Result<Vec<_>, _>>()?;
        labels.sort_by_key(|label| label.game.moves.len());
        file.write_all(&labels.iter().flat_map(Label::to_bytes).collect::<Vec<_>>())?;
        labelled += labels.len();
    }
    eprintln!("{labelled} positions labelled");
    Ok(())
}

/// The moves of each game on standard input that has this size and no stones set up.
fn records(size: Size) -> io::Result<Vec<Vec<Move>>> {
    let mut records = Vec::new();
    for game in sgf::Reader::new(io::stdin().lock()) {
        let Ok(end) = game?.and_then(|game| game.replay().into_position()) else { continue };
        if end.board().size() == size && end.steps().iter().all(|s| matches!(s, Step::Move(..))) {
            records.push(end.moves().map(|(_, played)| played).collect());
        }
    }
    Ok(records)
}

/// Half the chosen positions come with the next, so that the trainer can learn what a move changes.
fn choose_plies(moves: usize, share: f64, rng: &mut Rng) -> Vec<usize> {
    let mut plies = Vec::new();
    for ply in 0..=moves {
        if rng.fraction() < share {
            plies.push(ply);
            plies.extend((ply < moves && rng.below(2) == 0).then_some(ply + 1));
        }
    }
    plies.dedup();
    plies
}
