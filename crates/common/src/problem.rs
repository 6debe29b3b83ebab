//! A position to solve, with its answers.

use alloc::{
    string::{String, ToString},
    vec,
    vec::Vec,
};
use core::fmt;

use serde::{Deserialize, Serialize};

use crate::{Game, GameTree, Node, Seat, Seed, Step, Turn};

/// A position and the lines that solve it. The solver and the opponent take turns.
///
/// `board-core` reads problems from EPD, PGN and SGF. An attempt is the list of actions so far,
/// replies included. Pass it to [`judge`](Self::judge) after each of the solver's actions.
#[derive(Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Problem<G: Game> {
    config: G::Config,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    task: String,
    /// The tree of known moves. Each comes after the move that it follows.
    moves: Vec<KnownMove>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct KnownMove {
    /// The index of the move before this one. A first move has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    after: Option<usize>,
    action: String,
    /// Whether it is part of a solution.
    right: bool,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    comment: String,
}

/// The verdict on the solver's last action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Attempt<A> {
    /// The action ends a solution, or wins the game.
    Solved,
    /// The action is right so far. The opponent makes this reply, and the solver goes on.
    Continues(A),
    /// The action is in none of the solutions.
    Wrong,
}

/// Why a game of a file is not a problem.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProblemError {
    /// The game starts from the usual position, as a whole game does.
    #[error("no position is set up")]
    NoPosition,
    /// No move is given as right.
    #[error("no answer is given")]
    NoAnswer,
    /// This move of a solution cannot be read or played.
    #[error("the answer has the move {0}, which cannot be played")]
    BadMove(String),
    /// A solution has more than [`Problem::MAX_PLIES`] plies, or there are more than
    /// [`Problem::MAX_MOVES`] moves in all.
    #[error("the answer is too long")]
    TooLong,
}

impl<G: Game> Problem<G> {
    /// The most plies in one solution.
    pub const MAX_PLIES: usize = 200;
    /// The most moves in all the lines together.
    pub const MAX_MOVES: usize = 10_000;

    /// A problem of one move, which any of these legal `answers` solves.
    pub fn with_answers(
        config: G::Config,
        task: String,
        answers: impl IntoIterator<Item = G::Action>,
    ) -> Result<Self, ProblemError> {
        let known = |action: G::Action| KnownMove {
            after: None,
            action: action.to_string(),
            right: true,
            comment: String::new(),
        };
        let moves: Vec<_> = answers.into_iter().map(known).collect();
        if moves.is_empty() {
            Err(ProblemError::NoAnswer)
        } else {
            Ok(Self { config, task, moves })
        }
    }

    /// The problems of a tree: one for each position that is set up and then played from.
    ///
    /// `is_right` says whether a node belongs to a solution, given that its parent does.
    pub fn all_of(
        tree: &GameTree<G>,
        is_right: &dyn Fn(Node<'_, G>) -> bool,
    ) -> Vec<Result<Self, ProblemError>> {
        let (mut problems, mut setups) = (Vec::new(), vec![tree.root()]);
        while let Some(setup) = setups.pop() {
            let (moves, others): (Vec<_>, Vec<_>) =
                setup.children().partition(|child| child.action().is_some());
            if !moves.is_empty() {
                problems.push(Self::from_node(setup, is_right));
            } else if others.is_empty() {
                problems.push(Err(ProblemError::NoAnswer));
            } else {
                setups.extend(others.into_iter().rev());
            }
        }
        problems
    }

    fn from_node(
        setup: Node<'_, G>,
        is_right: &dyn Fn(Node<'_, G>) -> bool,
    ) -> Result<Self, ProblemError> {
        let key = next_moves(setup).into_iter().find(|&node| is_right(node));
        let config = key.ok_or(ProblemError::NoAnswer)?.config_before();
        let task = [setup].into_iter().chain(setup.parent()).map(Node::comment);
        let task = task.map(str::trim).find(|it| !it.is_empty()).unwrap_or_default().into();
        let config = config.ok_or(ProblemError::NoPosition)?;
        let mut problem = Self { config, task, moves: Vec::new() };

        let mut waiting = vec![(setup, None, problem.start().ok_or(ProblemError::NoPosition)?, 0)];
        while let Some((parent, after, game, plies)) = waiting.pop() {
            for node in next_moves(parent) {
                let Some((seat, action)) = node.action() else { continue };
                let (right, index, mut next) = (is_right(node), problem.moves.len(), game.clone());
                if plies >= Self::MAX_PLIES || index >= Self::MAX_MOVES {
                    return Err(ProblemError::TooLong);
                }
                match next.apply(seat, action.clone()) {
                    Ok(_) if right => waiting.push((node, Some(index), next, plies + 1)),
                    Ok(_) => {}
                    // A file may also show what happens if the other side moves first.
                    Err(_) if !right || plies == 0 && game.turn() != Turn::Seat(seat) => continue,
                    Err(_) => return Err(ProblemError::BadMove(action.to_string())),
                }
                // Only a wrong line's first move is kept, so it takes the line's first comment.
                let rest = node.line_after().take_while(|it| !right || it.action().is_none());
                let comment = [node].into_iter().chain(rest).map(|it| it.comment().trim());
                let comment = comment.take(Self::MAX_PLIES).find(|it| !it.is_empty());
                let (action, comment) = (action.to_string(), comment.unwrap_or_default().into());
                problem.moves.push(KnownMove { after, action, right, comment });
            }
        }
        Ok(problem)
    }

    /// The rules and the position.
    pub fn config(&self) -> &G::Config {
        &self.config
    }

    /// The game to solve. A problem that was read from storage may have none, if it is damaged.
    pub fn start(&self) -> Option<G> {
        G::new(&self.config, Seed::default()).ok()
    }

    /// What the file says before the first move, such as "Black to live". It may be empty.
    pub fn task(&self) -> &str {
        &self.task
    }

    /// The verdict on an `attempt` of legal actions that ends with one of the solver's.
    pub fn judge(&self, attempt: &[G::Action]) -> Attempt<G::Action> {
        let rest = self.find(attempt).filter(|&it| self.is_right(it)).map(|it| self.line_after(it));
        match rest.as_deref() {
            _ if self.is_won_by(attempt) => Attempt::Solved,
            Some([reply, _, ..]) => Attempt::Continues(reply.clone()),
            Some(_) => Attempt::Solved,
            None => Attempt::Wrong,
        }
    }

    /// The rest of the first solution that begins with `attempt`, or nothing if none does.
    pub fn solution(&self, attempt: &[G::Action]) -> Vec<G::Action> {
        self.find(attempt).map(|index| self.line_after(index)).unwrap_or_default()
    }

    /// What the file says about the last action of `attempt`. It may be empty.
    pub fn comment(&self, attempt: &[G::Action]) -> &str {
        self.find(attempt).flatten().map_or("", |index| &self.moves[index].comment)
    }

    /// Where `attempt` leads in the tree. The start is `Some(None)`.
    fn find(&self, attempt: &[G::Action]) -> Option<Option<usize>> {
        attempt.iter().try_fold(None, |after, action| {
            let action = action.to_string();
            let same = self.children(after).filter(|&index| self.moves[index].action == action);
            same.min_by_key(|&index| !self.moves[index].right).map(Some)
        })
    }

    fn children(&self, after: Option<usize>) -> impl Iterator<Item = usize> {
        let first = after.map_or(0, |index| index + 1);
        (first..self.moves.len()).filter(move |&index| self.moves[index].after == after)
    }

    fn is_right(&self, place: Option<usize>) -> bool {
        place.is_none_or(|index| self.moves[index].right)
    }

    fn line_after(&self, place: Option<usize>) -> Vec<G::Action> {
        let next = |after| self.children(after).find(|&index| self.moves[index].right);
        let line = core::iter::successors(next(place), |&index| next(Some(index)));
        line.map_while(|index| self.moves[index].action.parse().ok()).collect()
    }

    /// Whether the solver has won. Any mate is as good as the one in the file.
    fn is_won_by(&self, attempt: &[G::Action]) -> bool {
        let play = |(mut game, _): (G, Option<Seat>), action: &G::Action| {
            let Turn::Seat(seat) = game.turn() else { return None };
            game.apply(seat, action.clone()).ok().map(|_| (game, Some(seat)))
        };
        let end = self.start().and_then(|start| attempt.iter().try_fold((start, None), play));
        end.is_some_and(|(game, solver)| {
            game.outcome().is_some_and(|outcome| outcome.winners() == solver.as_slice())
        })
    }
}

/// The actions that may follow a node, looking past the nodes that only hold a comment.
fn next_moves<G: Game>(parent: Node<'_, G>) -> Vec<Node<'_, G>> {
    let (mut moves, mut waiting) = (Vec::new(), vec![parent]);
    while let Some(node) = waiting.pop() {
        match node.step() {
            _ if node.id() == parent.id() => {}
            Step::Nothing => {}
            Step::Action(..) => {
                moves.push(node);
                continue;
            }
            Step::NewPosition => continue,
        }
        let first = waiting.len();
        waiting.extend(node.children());
        waiting[first..].reverse();
    }
    moves
}

impl<G: Game> Clone for Problem<G> {
    fn clone(&self) -> Self {
        Self { config: self.config.clone(), task: self.task.clone(), moves: self.moves.clone() }
    }
}

impl<G: Game> PartialEq for Problem<G> {
    fn eq(&self, other: &Self) -> bool {
        (&self.config, &self.task, &self.moves) == (&other.config, &other.task, &other.moves)
    }
}

impl<G: Game> fmt::Debug for Problem<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Problem").field("config", &self.config).field("moves", &self.moves).finish()
    }
}
