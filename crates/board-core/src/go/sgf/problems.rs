//! Go problems from SGF.

use alloc::{collections::BTreeSet, vec, vec::Vec};

use common::{GameTree, Node, Problem, ProblemError};

use super::{
    edit::Annotation,
    game::{Game, NodeId},
};
use crate::go::game::GoGame;

/// What a file says of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Right,
    Wrong,
}

/// The problems of a game with setup stones: one for each position that it sets up.
///
/// The branches that are marked as right are the solutions. A mark is `TE` on the solver's move,
/// or a comment or node name such as "Correct", "RIGHT" or "正解". Where no branch has one, the
/// first that is not marked as wrong is the solution.
pub fn problems(tree: &GameTree<GoGame>) -> Vec<Result<Problem<GoGame>, ProblemError>> {
    let Some(game) = tree.source::<Game>() else { return vec![Err(ProblemError::NoPosition)] };
    let right = nodes_that_lead_to_right(game, tree);
    let has_stones = |node: super::Node<'_>| node.get("AB").or(node.get("AW")).is_some();
    if right.is_empty() && !game.nodes().any(has_stones) {
        return vec![Err(ProblemError::NoPosition)];
    }
    let is_wrong = |node: Node<'_, GoGame>| {
        let mut line =
            [node].into_iter().chain(node.line_after().take(Problem::<GoGame>::MAX_PLIES));
        is_annotated(game, node, [Annotation::Bad, Annotation::VeryBad])
            || line.any(|it| mark_in_words(game, it) == Some(Mark::Wrong))
    };
    Problem::all_of(tree, &|node| {
        let mut siblings = node.parent().into_iter().flat_map(Node::children);
        match siblings.clone().any(|it| right.contains(&it.id())) {
            true => right.contains(&node.id()),
            false => siblings.find(|&it| !is_wrong(it)).is_some_and(|it| it.id() == node.id()),
        }
    })
}

/// The nodes that are marked as right, and all those on the way to them.
fn nodes_that_lead_to_right(game: &Game, tree: &GameTree<GoGame>) -> BTreeSet<common::NodeId> {
    let (mut right, mut waiting) = (BTreeSet::new(), vec![(tree.root(), None)]);
    while let Some((node, solver)) = waiting.pop() {
        let mover = node.action().map(|(seat, _)| seat);
        let solver = solver.or(mover);
        // `TE` (tesuji) marks a solution only on the solver's own move.
        let is_praised =
            mover == solver && is_annotated(game, node, [Annotation::Good, Annotation::VeryGood]);
        // Ignore comments before the first move, which state the task: "Find the correct move".
        if solver.is_some() && (is_praised || mark_in_words(game, node) == Some(Mark::Right)) {
            let mut path = core::iter::successors(Some(node), |node| node.parent());
            while path.next().is_some_and(|node| right.insert(node.id())) {}
        }
        waiting.extend(node.children().map(|child| (child, solver)));
    }
    right
}

fn is_annotated(game: &Game, node: Node<'_, GoGame>, kinds: [Annotation; 2]) -> bool {
    let annotation = game.node(NodeId::of_key(node.key())).and_then(super::Node::annotation);
    annotation.is_some_and(|it| kinds.contains(&it))
}

fn mark_in_words(game: &Game, node: Node<'_, GoGame>) -> Option<Mark> {
    let name = game.node(NodeId::of_key(node.key())).and_then(|it| it.get("N"));
    let text = [name.as_deref().unwrap_or_default(), node.comment()].join("\n");
    // The site goproblems.com writes this word anywhere in the comment.
    if text.contains("RIGHT") {
        return Some(Mark::Right);
    }
    text.split(['.', '!', ',', ':', ';', '\n', '。', '！', '，', '：']).find_map(mark_of_clause)
}

/// The mark in a short clause, such as "Also correct". A longer one, such as "The correct move is
/// at A", may be about another line.
fn mark_of_clause(clause: &str) -> Option<Mark> {
    let clause = clause.trim().to_lowercase();
    let words: Vec<_> = clause.split(|it: char| !it.is_alphabetic() && it != '\'').collect();
    let words: Vec<_> = words.into_iter().filter(|word| !word.is_empty()).collect();
    let has_word = |any: &[&str]| words.iter().any(|word| any.contains(word));
    let has_chinese = |any: &[&str]| any.iter().any(|word| clause.contains(word));
    let is_positive = has_word(&["correct", "solved", "success", "solution"])
        || matches!(words[..], ["right"] | ["that's" | "also", "right"] | ["right", "answer"])
        || has_chinese(&["正解", "正确", "正確", "成功"]);
    let is_negative = has_word(&["wrong", "incorrect", "fail", "fails", "failure", "failed"])
        || has_chinese(&["失败", "失敗", "错误", "錯誤"])
        || is_positive && (has_word(&["not", "no", "isn't"]) || has_chinese(&["不", "非"]));
    let is_short = if clause.is_ascii() { words.len() <= 3 } else { clause.chars().count() <= 6 };
    // Skip a clause that names a side, since "White fails" is a success if Black is the solver.
    let names_a_side = has_word(&["black", "white"]) || has_chinese(&["黑", "白"]);
    match (is_negative, is_positive) {
        _ if !is_short || names_a_side => None,
        (true, _) => Some(Mark::Wrong),
        (_, true) => Some(Mark::Right),
        _ => None,
    }
}
