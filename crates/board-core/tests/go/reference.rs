//! The fast board against the rules written as plainly as possible.

use std::collections::{BTreeMap, BTreeSet};

use board_core::{
    common::Seed,
    go::{Board, Color, KoRule, Move, Point, Position, RuleSet, Rules, Size},
};

use crate::size;

type Stones = BTreeMap<Point, Color>;

fn neighbours(size: Size, point: Point) -> impl Iterator<Item = Point> {
    let (column, row) = (point.column(), point.row());
    [
        (column + 1, row),
        (column.wrapping_sub(1), row),
        (column, row + 1),
        (column, row.wrapping_sub(1)),
    ]
    .into_iter()
    .filter_map(move |(column, row)| Point::new(column, row).filter(|&to| size.contains(to)))
}

/// The chain on `start` and its liberties.
fn chain(size: Size, stones: &Stones, start: Point) -> (BTreeSet<Point>, BTreeSet<Point>) {
    let (mut chain, mut liberties, mut frontier) =
        (BTreeSet::from([start]), BTreeSet::new(), vec![start]);
    while let Some(stone) = frontier.pop() {
        for next in neighbours(size, stone) {
            match stones.get(&next) {
                None => _ = liberties.insert(next),
                Some(&color) if color == stones[&start] && chain.insert(next) => {
                    frontier.push(next)
                }
                Some(_) => {}
            }
        }
    }
    (chain, liberties)
}

/// The stones after a move, unless it is a suicide that the rules bar.
fn after(size: Size, before: &Stones, color: Color, point: Point, suicide: bool) -> Option<Stones> {
    let mut stones = before.clone();
    stones.insert(point, color);
    for next in neighbours(size, point) {
        if stones.get(&next) == Some(&color.opponent()) {
            let (chain, liberties) = chain(size, &stones, next);
            stones.retain(|stone, _| !(liberties.is_empty() && chain.contains(stone)));
        }
    }
    let (own, liberties) = chain(size, &stones, point);
    stones.retain(|stone, _| !(liberties.is_empty() && own.contains(stone)));
    (!liberties.is_empty() || suicide && own.len() > 1).then_some(stones)
}

fn stones_of(board: &Board) -> Stones {
    board.size().points().filter_map(|point| Some((point, board.stone_at(point)?))).collect()
}

/// Plays one random game in both, and tells how many moves were barred as repetitions.
fn compare_game(size: Size, rules: Rules, seed: Seed) -> usize {
    let (mut position, mut rng) = (Position::new(size, rules), seed.chance());
    let (mut history, mut barred) = (vec![Stones::new()], 0);
    for ply in 0..4 * size.area() {
        let (stones, color) = (&history[ply], Color::ALL[ply % 2]);
        assert_eq!(&stones_of(position.board()), stones);

        let repeats = |next: &Stones| match rules.ko() {
            KoRule::Simple => ply > 0 && &history[ply - 1] == next,
            KoRule::Positional => history.contains(next),
            _ => history.iter().rev().skip(1).step_by(2).any(|earlier| earlier == next),
        };
        let suicide = rules.set().allows_suicide();
        let empty = size.points().filter(|point| !stones.contains_key(point));
        let (illegal, mut legal): (Vec<_>, Vec<_>) = empty
            .filter_map(|point| {
                Some((Move::Play(point), after(size, stones, color, point, suicide)?))
            })
            .partition(|(_, next)| repeats(next));
        legal.push((Move::Pass, stones.clone()));
        assert!(position.legal_moves().eq(legal.iter().map(|it| it.0)), "{rules:?} {position:?}");
        barred += illegal.len();

        let (chosen, next) = rng.pick(&legal).unwrap().clone();
        position.play(chosen).unwrap();
        history.push(next);
    }
    barred
}

#[test]
fn random_games_have_the_same_legal_moves_under_every_rule() {
    for &ko in KoRule::ALL {
        let mut barred = 0;
        for (game, name) in
            ["1", "2x1", "2", "3x2", "3", "25x1", "5x3", "5"].iter().cycle().take(64).enumerate()
        {
            let set = [RuleSet::Chinese, RuleSet::NewZealand][game / 8 % 2];
            barred += compare_game(size(name), Rules::new(set).with_ko(ko), Seed::new(game as u64));
        }
        assert!(barred > 20, "{ko} barred only {barred} moves");
    }
}

#[test]
fn chains_and_liberties_stay_right_through_setup_on_the_largest_board() {
    let (size, mut rng) = (size("25"), Seed::new(3).chance());
    let (mut board, points) = (Board::new(size), size.points().collect::<Vec<_>>());
    let choices = [Some(Color::Black), Some(Color::Black), Some(Color::White), None];
    for _ in 0..3000 {
        board.set(*rng.pick(&points).unwrap(), *rng.pick(&choices).unwrap()).unwrap();
    }
    let stones = stones_of(&board);
    for &point in &points {
        if stones.contains_key(&point) {
            let (chain, liberties) = chain(size, &stones, point);
            assert!(board.chain(point).iter().eq(&chain));
            assert!(board.liberties(point).iter().eq(&liberties));
        } else {
            let mut played = board.clone();
            let played = played.play(Color::White, point).ok().map(|_| stones_of(&played));
            assert_eq!(played, after(size, &stones, Color::White, point, false));
        }
    }
}
