//! Chess problems, from PGN and from EPD.

use alloc::{string::String, vec, vec::Vec};

use common::{GameTree, Node, Problem, ProblemError};

use super::tree::{Game, NodeId};
use crate::chess::{
    game::{Action, ChessGame},
    moves::Move,
    position::Position,
};

/// The glyphs `!` and `!!`.
const GOOD: [u8; 2] = [1, 3];
/// The glyphs `?` and `??`.
const BAD: [u8; 2] = [2, 4];

/// The problem of a game with a `FEN` tag, or of a position with its line of EPD in the tag `EPD`.
///
/// In PGN the main line is right, and so is a variation that begins with a move marked `!`. In
/// EPD the moves of `bm` are right or, if there are none, all moves but those of `am`.
///
/// ```
/// use board_core::chess::{Action, pgn, problems};
/// use board_core::common::Attempt;
///
/// let file = b"[FEN \"5r1k/6pp/7N/3Q4/8/8/8/K7 w - - 0 1\"] 1. Qg8+ Rxg8 2. Nf7# *";
/// let tree = pgn::read(file).next().unwrap().into_game()?.into();
/// let problem = problems(&tree).remove(0)?;
/// let [check, reply, mate] = ["d5g8", "f8g8", "h6f7"].map(|it| it.parse::<Action>().unwrap());
/// assert_eq!(problem.judge(&[check]), Attempt::Continues(reply));
/// assert_eq!(problem.judge(&[check, reply, mate]), Attempt::Solved);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn problems(tree: &GameTree<ChessGame>) -> Vec<Result<Problem<ChessGame>, ProblemError>> {
    match (tree.source::<Game>(), tree.tag("EPD").zip(tree.config().start())) {
        (Some(game), _) if game.tag("FEN").is_some() => {
            Problem::all_of(tree, &|node| is_right(game, node))
        }
        (None, Some((line, position))) => vec![from_epd(tree, position, line)],
        _ => vec![Err(ProblemError::NoPosition)],
    }
}

fn is_right(game: &Game, node: Node<'_, ChessGame>) -> bool {
    let is_marked = |node: Node<'_, ChessGame>, glyphs: [u8; 2]| {
        let nags = game.node(NodeId::of_key(node.key())).map_or(&[][..], |it| it.nags());
        nags.iter().any(|nag| glyphs.contains(nag))
    };
    let mut siblings = node.parent().into_iter().flat_map(Node::children);
    let is_main = siblings.next().is_some_and(|main| main.id() == node.id());
    // The main line may be the mistake that was played, with the answer as its variation.
    let is_refuted = is_marked(node, BAD) && siblings.any(|other| is_marked(other, GOOD));
    is_marked(node, GOOD) || is_main && !is_refuted
}

fn from_epd(
    tree: &GameTree<ChessGame>,
    position: &Position,
    line: &str,
) -> Result<Problem<ChessGame>, ProblemError> {
    let moves_of = |opcode| -> Result<Vec<Move>, ProblemError> {
        let read = |san| position.parse_san(san).map_err(|_| ProblemError::BadMove(san.into()));
        operands(line, opcode).into_iter().map(read).collect()
    };
    let (best, avoided) = (moves_of("bm")?, moves_of("am")?);
    let answers = match best.is_empty() && !avoided.is_empty() {
        true => position.legal_moves().into_iter().filter(|mv| !avoided.contains(mv)).collect(),
        false => best,
    };
    Problem::with_answers(
        tree.config().clone(),
        String::new(),
        answers.into_iter().map(Action::Move),
    )
}

/// The words after an opcode, up to the semicolon that ends its operation.
fn operands<'a>(line: &'a str, opcode: &str) -> Vec<&'a str> {
    // Skip the quoted parts, in which an opcode such as `bm` is only text.
    let operations = line.split('"').step_by(2).flat_map(|unquoted| unquoted.split(';'));
    let after_opcode = |operation: &'a str| {
        let words = operation.split([' ', '\t', ',']).filter(|word| !word.is_empty());
        words.skip_while(move |word| !word.eq_ignore_ascii_case(opcode)).skip(1)
    };
    operations.flat_map(after_opcode).collect()
}
