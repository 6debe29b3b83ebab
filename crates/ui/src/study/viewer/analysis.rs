//! The viewer as an analysis board: moves that are tried, comments, and saving both.

use std::path::Path;

use arena::review::Choice;
use common::{ActionValue, GameTree, Refusal, RefusalKind, Turn};

use super::{Task, Viewer};
use crate::{
    play::MatchContext,
    prompt::{TypedLine, reply},
    say,
    study::{GameReview, export, game_review},
    text::style,
};

/// How many of the engine's lines are shown.
const LINES: usize = 3;

impl<G: GameReview> Viewer<'_, G> {
    /// Plays the move that a line names, or says why it is illegal. A question about a square is
    /// answered. `None` if the line is neither.
    pub(super) fn try_move(&mut self, line: &str) -> Option<Result<String, String>> {
        // Board games only: elsewhere a new move could show a hidden card or a later roll.
        let played = self.here.played.as_ref().filter(|_| G::KIND.is_board())?;
        let Turn::Seat(seat) = played.turn() else { return None };
        let game = played.game();
        let context = MatchContext::new(self.prefs, played, &self.seating);
        let typed = TypedLine::read(line, &[], G::ALIASES);
        let (word, rest) = typed.words();
        if matches!(&*word, "moves" | "at") {
            return Some(Ok(reply::printed(self.prefs, G::command(context, &word, rest)?)));
        }
        let action = game.read(seat, &typed.line);
        let action = match action.and_then(|it| game.clone().apply(seat, it.clone()).map(|_| it)) {
            Ok(action) => action,
            Err(error) if error.kind() == RefusalKind::Unreadable => return None,
            Err(error) => return Some(Err(style::wrap(&G::explain(context, seat, &error)))),
        };
        let choice = Choice::new(game.clone(), self.here.depth, seat, action.clone());
        self.judge.iter().all(|judge| judge.is_move(&choice)).then_some(())?;

        let is_new = self.node().children().all(|it| it.action() != Some((seat, &action)));
        self.is_edited |= is_new;
        let node = self.game.tree.add_variation(self.here.node, seat, action);
        Some(Ok(self.go_to(node)))
    }

    /// The engine's best moves here, each with the mover's chance and what should follow.
    pub(super) fn best_lines(&self) -> String {
        let prefs = self.prefs;
        let (Some(judge), Some(played)) = (&self.judge, &self.here.played) else {
            return say!(prefs, "viewer-no-position");
        };
        let (game, Turn::Seat(seat)) = (played.game(), played.turn()) else {
            return say!(prefs, "game-over");
        };
        let line = |value: &ActionValue<G::Action>| {
            let choice = Choice::new(game.clone(), self.here.depth, seat, value.action().clone());
            format!(
                "\n{:>5}  {}",
                game_review::percent(value.value()),
                game_review::expected_line(prefs, &choice, value)
            )
        };
        let heading = say!(prefs, "viewer-lines", name = self.seating.name(seat));
        match judge.best_lines(game, seat, LINES) {
            Ok(lines) => style::wrap(&(heading + &lines.iter().map(line).collect::<String>())),
            Err(error) => crate::study::judge::failure(prefs, &error),
        }
    }

    pub(super) fn add_comment(&mut self, text: &str) -> String {
        self.game.tree.add_comment(self.here.node, &style::clean(text));
        self.is_edited = true;
        self.page()
    }

    /// The request to save the analysed game in `file`, or by default beside the game's own file.
    pub(super) fn save(&self, file: &str) -> Result<Task<G>, String> {
        let prefs = self.prefs;
        let extension = G::FORMAT.ok_or_else(|| say!(prefs, "viewer-help"))?.extension;
        let file = match file.trim_matches(['"', '\'']) {
            "" => self.saved_as.clone().unwrap_or_else(|| {
                let own = &self.game.file.path;
                let stem = own.file_prefix().unwrap_or_default().display();
                let name = format!("{stem}-{}-analysis.{extension}", self.number);
                own.with_file_name(name).display().to_string()
            }),
            file => file.to_owned(),
        };
        if Path::new(&file).extension().is_some_and(|it| !it.eq_ignore_ascii_case(extension)) {
            return Err(say!(prefs, "viewer-wrong-format", format = extension));
        }
        let text = self.game.tree.text().or_else(|| self.exported()?.text());
        let text = text.ok_or_else(|| say!(prefs, "viewer-no-position"))?;
        Ok(Task::Save { file, contents: (text + "\n").into_bytes() })
    }

    /// Takes the result of a [`Task::Save`]: the file's whole name, or why it was not written.
    pub fn saved(&mut self, result: Result<String, String>) {
        self.saved_as = result.clone().ok().or(self.saved_as.take());
        self.is_edited &= result.is_err();
        let saved = |file: String| say!(self.prefs, "saved", file = style::clean(&file));
        self.print(result.map_or_else(|why| why, saved));
    }

    /// The game as PGN or SGF with the added variations, which a Parlor record cannot hold.
    fn exported(&self) -> Option<GameTree<G>> {
        let played = self.game.record.as_ref()?.played();
        let mut tree = export::tree(MatchContext::new(self.prefs, played, &self.seating))?;
        // If the match continued a file's game, the export begins with that game's earlier moves.
        let is_move = |it: &Choice<G>| self.judge.iter().all(|judge| judge.is_move(it));
        let moves = Choice::all_of(played).filter(is_move).count();
        let line: Vec<_> = tree.mainline().filter(|it| it.action().is_some()).collect();
        let first = line.get(line.len().saturating_sub(moves));
        let start = first.and_then(|it| it.parent()).unwrap_or(tree.end()).id();
        tree.merge(start, &self.game.tree);
        Some(tree)
    }
}
