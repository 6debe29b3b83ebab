//! The rules or the engine prove the answer to every exercise of the lessons.
//!
//! An exercise's `Goal` says what each of the solver's moves must achieve. Every legal move is
//! tried, and the lesson must accept exactly those that achieve it.

use board_core::{
    chess::{self, ChessGame, Engine, Evaluation, History, Limits, Role, Square, pgn},
    go::{self, Board, Color::*, GoGame, Point, sgf},
};
use common::{Attempt, Game, GameTree, Problem, Turn};

const CHESS: &[u8] = include_bytes!("../../lessons/chess.pgn");
const GO: &[u8] = include_bytes!("../../lessons/go.sgf");

/// Every legal move, and whether it achieves a goal that is given as words.
type Prover<G> = fn(&G, &[&str]) -> Vec<(<G as Game>::Action, bool)>;

fn prove<G: Game>(
    problem: &Problem<G>,
    (game, attempt): (G, &[G::Action]),
    goals: &[String],
    prover: Prover<G>,
) {
    let moves = prover(&game, &goals[0].split(' ').collect::<Vec<_>>());
    assert!(moves.iter().any(|&(_, achieves)| achieves), "nothing achieves {goals:?}: {problem:?}");
    for (action, achieves) in moves {
        let mut attempt = [attempt, std::slice::from_ref(&action)].concat();
        match (problem.judge(&attempt), achieves, &goals[1..]) {
            (Attempt::Wrong, false, _) | (Attempt::Solved, true, []) => {}
            (Attempt::Continues(reply), true, later @ [_, ..]) => {
                let game = after(after(game.clone(), &action), &reply);
                attempt.push(reply);
                prove(problem, (game, &attempt), later, prover);
            }
            (verdict, ..) => panic!("{attempt:?} for {goals:?} is {verdict:?} in {problem:?}"),
        }
    }
}

fn after<G: Game>(mut game: G, action: &G::Action) -> G {
    let Turn::Seat(seat) = game.turn() else { panic!("the game is over before {action}") };
    game.apply(seat, action.clone()).unwrap();
    game
}

fn goals<G: Game>(tree: &GameTree<G>) -> Vec<String> {
    let goal = tree.tag("Goal").unwrap();
    match goal.split(' ').collect::<Vec<_>>()[..] {
        // A ladder is one goal for each move, with one move fewer left each time.
        ["ladder", point, moves] => {
            let moves = 1..=moves.parse::<usize>().unwrap();
            moves.rev().map(|left| format!("ladder {point} {left}")).collect()
        }
        _ => goal.split(", ").map(String::from).collect(),
    }
}

#[test]
fn every_chess_answer_is_right() {
    let mut proved = 0;
    for entry in pgn::read(CHESS) {
        assert!(entry.warnings().is_empty(), "{:?}", entry.warnings());
        let tree = GameTree::from(entry.into_game().unwrap());
        let game = tree.root().game().unwrap();
        let position = game.position();
        let answer = match &*goals(&tree)[0] {
            "state" if !position.legal_moves().is_empty() => Some(3),
            "state" => Some(if position.is_check() { 1 } else { 2 }),
            "points" => {
                let own = position.board().pieces().filter(|(_, it)| it.color() == position.turn());
                Some(own.map(|(_, piece)| [1, 3, 3, 5, 9, 0][piece.role() as usize]).sum())
            }
            "play" => None,
            "win" => {
                assert!(worth(position, position.legal_moves()) > 300);
                None
            }
            _ => {
                let problem = chess::problems(&tree).remove(0).unwrap();
                prove(&problem, (game, &[]), &goals(&tree), chess_moves);
                None
            }
        };
        assert_eq!(tree.tag("Answer"), answer.map(|it: u32| it.to_string()).as_deref());
        proved += 1;
    }
    assert!(proved > 50);
}

fn chess_moves(game: &ChessGame, goal: &[&str]) -> Vec<(chess::Action, bool)> {
    let position = game.position();
    let square = |name: &str| name.parse::<Square>().unwrap();
    let best = (goal == ["best"]).then(|| worth(position, position.legal_moves()));
    let achieves = |mv: chess::Move| {
        let next = position.after(mv).unwrap();
        let starts_on = |from| from == "any" || mv.from() == square(from);
        match *goal {
            ["go", from, to] => starts_on(from) && mv.to() == square(to),
            ["go", from, to, "2"] => {
                let again = chess::Move::new(mv.to(), square(to));
                starts_on(from) && next.after_pass().is_some_and(|it| it.is_legal(again))
            }
            ["capture"] => position.captures(mv).is_some(),
            ["check"] => next.is_check(),
            ["escape"] => position.is_check(),
            ["castle"] => position.castles(mv).is_some(),
            ["queen", to] => mv.promotion() == Some(Role::Queen) && mv.to() == square(to),
            ["mate"] => is_mated(&next, 1),
            ["mate", "2"] => is_mated(&next, 2),
            // Any other move is at least a pawn worse.
            ["best"] => worth(position, [mv]) > best.unwrap() - 100,
            _ => panic!("no such goal: {goal:?}"),
        }
    };
    position.legal_moves().into_iter().map(|mv| (chess::Action::Move(mv), achieves(mv))).collect()
}

/// Whether the side to move is mated within so many of the other's moves, the last one included.
fn is_mated(position: &chess::Position, moves: usize) -> bool {
    let all_after =
        |it: chess::Position| it.legal_moves().into_iter().map(move |mv| it.after(mv).unwrap());
    match position.legal_moves().is_empty() {
        true => position.is_check(),
        false => {
            moves > 1
                && all_after(*position)
                    .all(|reply| all_after(reply).any(|it| is_mated(&it, moves - 1)))
        }
    }
}

/// The engine's value of the best of these moves, in centipawns.
fn worth(position: &chess::Position, moves: impl IntoIterator<Item = chess::Move>) -> i32 {
    let limits = Limits::default().with_depth(6).with_moves(moves);
    let analysis = Engine::with_table_bytes(1 << 16).search(&History::new(*position), &limits);
    match analysis.unwrap().evaluation() {
        Evaluation::Centipawns(score) => score,
        Evaluation::Mate(moves) => 100_000 * moves.signum(),
    }
}

#[test]
fn every_go_answer_is_right() {
    let mut proved = 0;
    for game in sgf::read(GO) {
        let tree = GameTree::try_from(game.unwrap()).unwrap();
        let end = tree.end().game().unwrap();
        let (position, board) = (end.position(), end.position().board());
        let names = |points: Vec<Point>| Some(points.iter().map(Point::to_string).collect());
        let answer = match goals(&tree)[0].split(' ').collect::<Vec<_>>()[..] {
            ["liberties", at] => Some(board.liberties(at.parse().unwrap()).len().to_string()),
            ["barred"] => {
                names(empty(board).filter(|&it| position.check(it.into()).is_err()).collect())
            }
            ["dead"] => names(go::dead_stones(board)),
            ["score"] => Some(position.count(&[]).tally(Black).total().to_string()),
            ["play"] => None,
            _ => {
                let problem = go::problems(&tree).remove(0).unwrap();
                prove(&problem, (problem.start().unwrap(), &[]), &goals(&tree), go_moves);
                None
            }
        };
        assert_eq!(tree.tag("Answer"), answer.as_deref());
        proved += 1;
    }
    assert!(proved > 25);
}

fn go_moves(game: &GoGame, goal: &[&str]) -> Vec<(go::Action, bool)> {
    let (position, before) = (game.position(), game.position().board());
    let point = |name: &str| name.parse::<Point>().unwrap();
    if let ["net", at] = *goal {
        assert!(!can_capture(before, point(at), 30), "a ladder works too:\n{before}");
    }
    let achieves = |mv: go::Move| {
        let mut next = position.clone();
        next.play(mv).unwrap();
        let board = next.board();
        let liberties = |at| board.liberties(point(at)).len();
        let in_atari = board.stones(White).filter(|&it| board.is_in_atari(it));
        let chains_in_atari = in_atari.filter(|&it| board.chain(it)[0] == it).count();
        let is_settled = || {
            let count = next.count(&[]);
            empty(board).all(|it| count.territory_at(it).is_some())
        };
        match *goal {
            ["put", at] => mv.point() == Some(point(at)),
            ["capture"] => board.stones(White).count() < before.stones(White).count(),
            ["atari"] => chains_in_atari >= 1,
            ["atari", "2"] => chains_in_atari >= 2,
            ["atari", at] => liberties(at) == 1,
            ["save", at] => liberties(at) > 1,
            ["ladder", at, "1"] => board.stone_at(point(at)).is_none(),
            ["ladder", at, moves] => {
                liberties(at) == 1 && is_caught(board, point(at), moves.parse::<u32>().unwrap() - 1)
            }
            ["net", at] => liberties(at) == 2 && is_caught(board, point(at), 4),
            ["live"] => eyes(board, Black) >= 2,
            ["kill"] => replies(board, White).all(|it| eyes(&it, White) < 2),
            ["close"] => is_settled(),
            ["pass"] => mv.point().is_none() && is_settled(),
            _ => panic!("no such goal: {goal:?}"),
        }
    };
    position.legal_moves().map(|mv| (mv.into(), achieves(mv))).collect()
}

fn empty(board: &Board) -> impl Iterator<Item = Point> {
    board.size().points().filter(|&it| board.stone_at(it).is_none())
}

fn played(board: &Board, color: go::Color, point: Point) -> Option<Board> {
    let mut next = board.clone();
    next.play(color, point).ok().map(|_| next)
}

fn replies(board: &Board, color: go::Color) -> impl Iterator<Item = Board> {
    empty(board).filter_map(move |point| played(board, color, point))
}

/// The points where the opponent cannot play, as it would be suicide.
fn eyes(board: &Board, owner: go::Color) -> usize {
    empty(board).filter(|&point| board.check(owner.opponent(), point).is_err()).count()
}

/// Whether Black captures the white chain within so many moves, wherever White now plays.
fn is_caught(board: &Board, target: Point, moves: u32) -> bool {
    board.stone_at(target).is_none()
        || replies(board, White).all(|it| can_capture(&it, target, moves))
}

/// The same with Black to move, who gives atari or captures with every move.
fn can_capture(board: &Board, target: Point, moves: u32) -> bool {
    let liberties = board.liberties(target);
    let mut tries = liberties.iter().filter_map(|&point| played(board, Black, point));
    moves > 0 && liberties.len() <= 2 && tries.any(|it| is_caught(&it, target, moves - 1))
}
