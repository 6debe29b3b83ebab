use board_core::go::{Move, Size};

use super::*;
use board_core::go::training::{Game, Label};

/// No turn or mirror image leaves these stones in place, so each position has one right move.
const MOVES: [&str; 8] = ["A4", "E1", "C3", "B2", "D3", "C2", "B4", "D2"];

/// The positions of one game, in which Black is to win by 5 and take the three upper rows.
fn file() -> Vec<u8> {
    let (size, moves) = (Size::square(5).unwrap(), MOVES.map(|text| text.parse::<Move>().unwrap()));
    let label = |ply: usize| {
        let sign = if ply.is_multiple_of(2) { 1 } else { -1 };
        let is_next = |point| Move::Play(point) == moves[ply];
        Label {
            game: Game { size, komi: 0.0, handicap: Vec::new(), moves: moves[..ply].to_vec() },
            lead: 5.0 * f32::from(sign),
            chance: 0.5 + 0.4 * f32::from(sign),
            deviation: 3.0,
            owners: size.points().map(|at| sign * if at.row() >= 2 { 120 } else { -120 }).collect(),
            policy: size.points().map(|at| u16::MAX * u16::from(is_next(at))).chain([0]).collect(),
        }
    };
    (2..MOVES.len()).flat_map(|ply| label(ply).to_bytes()).collect()
}

#[test]
fn labels_are_learned_and_survive_the_file_of_integers() {
    let examples = samples::read(&file()).unwrap();
    let batch: Vec<_> = samples::pairs(&examples).collect::<Vec<_>>().repeat(6);
    let mut rng = Seed::new(1).chance();
    let (mut model, dither) = (Model::new(&mut rng), lesson::dither(&mut rng));
    model.deepen(2, &mut rng);
    let before = study(&model, &batch, Seed::new(0), None);
    assert!(before.agreed < 0.4 * before.positions && before.owner_error > 0.7 * before.positions);

    let mut optimiser = Optimiser::new(&model);
    for step in 0..150 {
        let (slopes, _) = slopes(&model, &batch, &dither, Seed::new(step), 2);
        optimiser.step(&mut model, slopes, 0.03 * (1.0 - step as f32 / 150.0));
    }
    let stored = Model::read(Weights::new(&model.to_bytes()).unwrap());
    let after = study(&stored, &batch, Seed::new(0), None);
    assert!(after.agreed > 0.9 * after.positions);
    assert!(after.owner_error < 0.2 * after.positions && after.lead_error < after.positions);
}

#[test]
fn positions_that_are_one_move_apart_are_drawn_as_pairs() {
    let examples = samples::read(&file()).unwrap();
    assert_eq!(samples::pairs(&examples[1..]).map(<[_]>::len).collect::<Vec<_>>(), [2, 2, 1]);
}

#[test]
fn a_file_that_is_cut_short_is_refused() {
    assert!(samples::read(file().split_last().unwrap().1).is_none());
}
