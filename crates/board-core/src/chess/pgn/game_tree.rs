//! A PGN game as a [`GameTree`].

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};
use core::{iter, time::Duration};

use common::{ActionValue, GameTree, Grade, Seat, Seed, Source, Step};

use super::{
    tags::GameResult,
    tree::{Game, Node, NodeId},
};
use crate::chess::{
    game::{Action, ChessGame, Config},
    history::History,
    piece::Color,
    search::Evaluation,
};

/// The glyphs `!`, `?`, `!!`, `??`, `!?` and `?!`.
const MOVE_MARKS: core::ops::RangeInclusive<u8> = 1..=6;

impl From<Game> for GameTree<ChessGame> {
    fn from(game: Game) -> Self {
        let name = |tag| game.tag(tag).map(str::trim).filter(|&it| it != "?").unwrap_or("").into();
        let result = Some(game.result()).filter(|&result| result != GameResult::Unknown);
        let winner =
            if let Some(GameResult::Win(side)) = result { Some(side.seat()) } else { None };
        let mut tree = Self::new(Config::default().with_start(*game.start()), Seed::default())
            .with_players(["White", "Black"].map(name))
            .with_result(result.map(|result| result.to_string()))
            .with_outcome(result.map(|_| common::Outcome::new(winner, [], "recorded")))
            .with_tags(game.tags().map(|(name, value)| (name.into(), value.into())));
        tree.add_comment(common::NodeId::ROOT, &prose(game.root()));

        let mut waiting = vec![(game.root(), common::NodeId::ROOT, game.start().turn())];
        while let Some((node, id, mover)) = waiting.pop() {
            for child in node.children() {
                let played = |mv| Step::Action(mover.seat(), Action::Move(mv));
                let step = child.mv().map_or(Step::NewPosition, played);
                waiting.push((child, tree.push(id, step, prose(child), child.id().key()), !mover));
            }
        }
        tree.with_source(game)
    }
}

impl Source<ChessGame> for Game {
    fn force(&self, game: ChessGame, key: u32) -> Option<(ChessGame, ChessGame)> {
        let (node, mut history) = (self.node(NodeId::of_key(key))?, game.history().clone());
        match node.mv() {
            Some(mv) => history.play(mv).ok()?,
            None => history = History::new(node.played_in(game.position())),
        }
        Some((game, history.into()))
    }

    fn game_after(&self, key: u32) -> Option<ChessGame> {
        Some(history_at(self.node(NodeId::of_key(key))?).into())
    }

    fn time_left(&self, key: u32) -> Option<Duration> {
        let mut comments = self.node(NodeId::of_key(key))?.comments();
        let (time, _) = comments.find_map(|it| it.split_once("[%clk"))?.1.split_once(']')?;
        let add =
            |seconds: f64, part: &str| Some(60.0 * seconds + part.trim().parse::<f64>().ok()?);
        Duration::try_from_secs_f64(time.split(':').try_fold(0.0, add)?).ok()
    }

    fn config_from(&self, game: &ChessGame) -> Config {
        Config::default().with_start(*game.position())
    }

    fn add_action(&mut self, parent: u32, _: Seat, action: &Action) -> Option<u32> {
        let Action::Move(mv) = *action else { return None };
        self.add_move(NodeId::of_key(parent), mv).ok().map(NodeId::key)
    }

    fn add_comment(&mut self, key: u32, text: &str) {
        self.add_comment(NodeId::of_key(key), text);
    }

    fn edit_comments(&mut self, key: u32, edit: &dyn Fn(&str) -> Option<String>) {
        self.notes_mut(NodeId::of_key(key)).comments.retain_mut(|comment| {
            let Some(edited) = edit(comment) else { return true };
            *comment = edited;
            !comment.is_empty()
        });
    }

    fn add_value(&mut self, key: u32, seat: Seat, played: &ActionValue<Action>) -> bool {
        let comments = &mut self.notes_mut(NodeId::of_key(key)).comments;
        let is_valued = comments.iter().any(|comment| split_command(comment, "eval").is_some());
        let command = eval_command(seat, played).filter(|_| !is_valued);
        command.map(|command| comments.push(command)).is_some()
    }

    fn remove_value(&mut self, key: u32) {
        self.edit_comments(key, &|comment| Some(split_command(comment, "eval")?.1));
    }

    fn add_mark(&mut self, key: u32, grade: Grade) -> bool {
        let nags = &mut self.notes_mut(NodeId::of_key(key)).nags;
        let is_marked = nags.iter().any(|nag| MOVE_MARKS.contains(nag));
        nag(grade).filter(|_| !is_marked).map(|nag| nags.push(nag)).is_some()
    }

    fn remove_mark(&mut self, key: u32) {
        for nag in [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder].into_iter().filter_map(nag) {
            self.remove_nag(NodeId::of_key(key), nag);
        }
    }

    fn remove_variation(&mut self, key: u32) {
        self.remove_variation(NodeId::of_key(key));
    }

    /// Keeps the list as a command in the first comment, as a tag may hold only 255 characters.
    fn replace_review_list(&mut self, list: &str) -> String {
        let root = self.root().id();
        let old = self.root().comments().find_map(|comment| split_command(comment, "parlor"));
        let old = old.map(|(list, _)| list.into()).unwrap_or_default();
        self.edit_comments(root.key(), &|comment| Some(split_command(comment, "parlor")?.1));
        if !list.is_empty() {
            self.add_comment(root, &format!("[%parlor {list}]"));
        }
        old
    }

    fn text(&self) -> String {
        self.export().to_string()
    }
}

/// The moves that lead to a node, from the last null move on. No position from before a null move
/// counts towards a repetition after it.
pub(super) fn history_at(node: Node<'_>) -> History {
    let path: Vec<_> = iter::successors(Some(node), |node| node.parent()).collect();
    let mut history = History::new(path[path.len() - 1].position());
    for node in path.into_iter().rev().skip(1) {
        match node.mv() {
            Some(mv) => history.make(mv),
            None => history = History::new(node.played_in(history.position())),
        }
    }
    history
}

/// A node's comments without the commands, such as `[%clk 0:03:00]`, that programs put in them.
fn prose(node: Node<'_>) -> String {
    let parts = node.comments_before().chain(node.comments()).flat_map(|comment| {
        let mut pieces = comment.split("[%");
        let first = pieces.next().unwrap_or_default();
        iter::once(first).chain(pieces.map(|it| it.split_once(']').map_or(it, |(_, rest)| rest)))
    });
    parts.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

/// The argument of the command `[%name …]` in a comment, and the comment without that command.
fn split_command<'a>(comment: &'a str, name: &str) -> Option<(&'a str, String)> {
    let (before, rest) = comment.split_once(&format!("[%{name}"))?;
    let (argument, after) = rest.strip_prefix(char::is_whitespace)?.split_once(']')?;
    Some((argument, format!("{}{after}", before.trim_end()).trim().into()))
}

/// The `[%eval]` command for a move, from White's side, which Lichess and ChessBase chart.
fn eval_command(mover: Seat, played: &ActionValue<Action>) -> Option<String> {
    let sign = if mover == Color::White.seat() { 1 } else { -1 };
    match Evaluation::of_value(played)? {
        Evaluation::Centipawns(score) => {
            Some(format!("[%eval {:.2}]", f64::from(sign * score) / 100.0))
        }
        // The move is the mate, so no position is left to value.
        Evaluation::Mate(1) => None,
        // If the mover mates, the count includes this move, so one fewer is left after it.
        Evaluation::Mate(moves) => {
            Some(format!("[%eval #{}]", sign * (moves - i32::from(moves > 0))))
        }
    }
}

fn nag(grade: Grade) -> Option<u8> {
    match grade {
        Grade::Good => None,
        Grade::Inaccuracy => Some(6),
        Grade::Mistake => Some(2),
        Grade::Blunder => Some(4),
    }
}
