//! The review of chess on a page and in PGN.

use std::iter;

use arena::review::{Choice, Grade, Judgement};
use board_core::chess::{
    Action, ChessGame, Color, Evaluation, History, Mark, Svg,
    pgn::{self, GameResult, NodeId},
};
use common::Seat;

use super::{
    review::{move_of, moves_of},
    wording,
};
use crate::{
    report::review::{
        game_report::{GameReport, Marked},
        notes::GameFile,
        subject::Subject,
    },
    text::prefs::Prefs,
};

impl GameReport for ChessGame {
    const SHOWS_MOVES_MADE: bool = true;

    fn figure(&self, _: &Prefs, viewer: Seat, marks: Marked<'_, Self>) -> String {
        let last = self.history().plies().next_back().map(|(_, mv)| mv);
        let side = Color::of_seat(viewer).unwrap_or(Color::White);
        let image = Svg::from(self.position()).with_side(side).with_last_move(last);
        let marked = [(marks.played, Mark::Bad), (marks.better, Mark::Good)].into_iter();
        let arrows = marked.filter_map(|(action, mark)| Some((move_of(action?)?, mark)));
        arrows
            .fold(image, |image, (mv, mark)| image.with_arrow(mv.from(), mv.to(), mark))
            .to_string()
    }
}

impl GameFile for ChessGame {
    type Tree = pgn::Game;
    type Place = NodeId;

    const EXTENSION: &'static str = "pgn";

    fn read_export(bytes: &[u8]) -> Option<pgn::Game> {
        pgn::read(bytes).next()?.into_game().ok()
    }

    fn written(tree: &pgn::Game) -> String {
        tree.export().to_string()
    }

    fn subject<'a>(prefs: &Prefs, tree: &'a pgn::Game) -> Subject<'a, Self> {
        let name = |color: Color, tag| match tree.tag(tag).map(str::trim) {
            None | Some("" | "?") => wording::side(prefs, color),
            Some(name) => name.to_owned(),
        };
        let names = [name(Color::White, "White"), name(Color::Black, "Black")];
        let result = Some(tree.result()).filter(|&result| result != GameResult::Unknown);
        let comments = played_nodes(tree).map(|node| prose(node.comments())).collect();
        let result = result.map(|result| result.to_string()).unwrap_or_default();
        Subject::of_file(names, &result, comments, || choices(tree))
    }

    fn places(tree: &pgn::Game) -> Vec<NodeId> {
        played_nodes(tree).map(pgn::Node::id).collect()
    }

    fn add_summary(tree: &mut pgn::Game, summary: &str) {
        add_once(tree, tree.root().id(), summary);
    }

    fn add_verdict(
        tree: &mut pgn::Game,
        place: NodeId,
        choice: &Choice<Self>,
        judged: &Judgement<Action>,
        comment: Option<&str>,
    ) {
        let Some(node) = tree.node(place) else { return };
        let Some(parent) = node.parent() else { return };
        let better = moves_of(judged.best());
        let is_marked = node.nags().iter().any(|nag| (1..=6).contains(nag));
        let is_valued = node.comments().any(|comment| comment.contains("[%eval "));
        let is_known = parent.children().any(|other| other.mv() == better.first().copied());
        let parent = parent.id();

        if let Some(command) = eval_command(choice, judged).filter(|_| !is_valued) {
            tree.add_comment(place, &command);
        }
        let Some(comment) = comment else { return };
        add_once(tree, place, comment);
        if !is_marked {
            tree.add_nag(place, nag(judged.grade()));
        }
        if !is_known {
            better.into_iter().try_fold(parent, |parent, mv| tree.add_move(parent, mv).ok());
        }
    }
}

/// The main line without its null moves.
fn played_nodes(tree: &pgn::Game) -> impl Iterator<Item = pgn::Node<'_>> {
    tree.mainline().filter(|node| node.mv().is_some())
}

fn choices(tree: &pgn::Game) -> impl Iterator<Item = Choice<ChessGame>> + Send {
    let mut history = History::new(*tree.start());
    let moves = tree.mainline().filter_map(move |node| {
        let Some(mv) = node.mv() else {
            // No position from before a null move can be repeated after it.
            history = History::new(node.position());
            return None;
        };
        let before = ChessGame::from(history.clone());
        history.play(mv).ok().map(|()| (before, mv))
    });
    moves.enumerate().map(|(index, (before, mv))| {
        let seat = before.position().turn().seat();
        Choice::new(before, index, seat, Action::Move(mv))
    })
}

/// Comments without the commands, such as `[%clk 0:03:00]`, that programs put in them.
fn prose<'a>(comments: impl Iterator<Item = &'a str>) -> String {
    let parts = comments.flat_map(|comment| {
        let mut pieces = comment.split("[%");
        let first = pieces.next().unwrap_or_default();
        iter::once(first).chain(pieces.map(|it| it.split_once(']').map_or(it, |(_, rest)| rest)))
    });
    parts.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

/// A writer may have broken the comment into lines, or joined it to its neighbours.
fn add_once(tree: &mut pgn::Game, place: NodeId, comment: &str) {
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let said: String = tree.node(place).into_iter().flat_map(pgn::Node::comments).collect();
    if !squeezed(&said).contains(&squeezed(comment)) {
        tree.add_comment(place, comment);
    }
}

/// The position after the move as Lichess and ChessBase chart it, from White's side.
fn eval_command(choice: &Choice<ChessGame>, judged: &Judgement<Action>) -> Option<String> {
    let sign = if choice.game().position().turn() == Color::White { 1 } else { -1 };
    match Evaluation::of_value(judged.played())? {
        Evaluation::Centipawns(score) => {
            Some(format!("[%eval {:.2}]", f64::from(sign * score) / 100.0))
        }
        // The move itself was one of the winner's.
        Evaluation::Mate(1) => None,
        Evaluation::Mate(moves) => {
            Some(format!("[%eval #{}]", sign * (moves - i32::from(moves > 0))))
        }
    }
}

fn nag(grade: Grade) -> u8 {
    match grade {
        Grade::Good => 0,
        Grade::Inaccuracy => 6,
        Grade::Mistake => 2,
        Grade::Blunder => 4,
    }
}
