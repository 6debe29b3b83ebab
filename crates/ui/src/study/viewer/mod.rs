//! Stepping through a game at a prompt.

mod analysis;

use std::{collections::VecDeque, time::Duration};

use arena::{Match, review::Choice};
use common::{
    Game, Level, Node, NodeId, Seat, Turn,
    text::{narrow, tidy},
};

use super::{GameReview, SharedJudge, Verdict, game_review, judge};
use crate::{
    files::{RecordedGame, records},
    play::{GameText, MatchContext, Step, wording},
    prompt::{Conversation, Input, Request},
    say,
    setup::Seating,
    text::{
        Command, Prefs,
        style::{self, BAD, STRONG},
    },
};

/// The most columns of a comment that are shown beside a position. `comment` shows it whole.
const COMMENT_COLUMNS: usize = 150;

const COMMANDS: &[Command] = {
    use Command::*;
    &[
        Forward, Back, Start, End, Mistake, Variation, MainLine, Comment, All, Play, Lines, Hint,
        Save, Show, Quit,
    ]
};

/// Work that a [`Viewer`] asks the calling program to do.
pub enum Task<G: Game> {
    /// Play on from here, with a person in this seat.
    TakeOver { played: Match<G>, seat: Seat, level: Option<Level> },
    /// Write a file, and tell [`Viewer::saved`] how that went.
    Save { file: String, contents: Vec<u8> },
}

pub struct Viewer<'a, G: GameReview> {
    prefs: &'a Prefs,
    game: RecordedGame<G>,
    /// The game's number in its file.
    number: u64,
    judge: Option<SharedJudge<G>>,
    /// Whether there are moves or comments that leaving would lose without a warning.
    is_edited: bool,
    saved_as: Option<String>,
    seating: Seating,
    /// Whose hand is shown, which may be [nobody's](MatchContext::replay_viewer).
    viewer: Seat,
    here: Place<G>,
    /// The mistake that was last shown, which the next search skips.
    shown_mistake: Option<NodeId>,
    requests: VecDeque<Request<Task<G>>>,
    /// Slow work to do once the queued requests have been carried out.
    job: Option<Job>,
}

/// The node on the screen.
struct Place<G: Game> {
    node: NodeId,
    /// How many steps lead to the node from the root.
    depth: usize,
    /// `None` if the file's position cannot be set up.
    played: Option<Match<G>>,
    /// The action at the node, if it has one.
    choice: Option<Choice<G>>,
}

#[derive(Clone, Copy)]
enum Job {
    PrintAll,
    FindMistake,
    FindLines,
}

impl<G: GameReview> Conversation for Viewer<'_, G> {
    type Task = Task<G>;

    fn poll(&mut self, _: Duration) -> Request<Task<G>> {
        self.requests.pop_front().unwrap_or_else(|| match self.job {
            Some(Job::PrintAll) => {
                let next = self.node().children().next().map(Node::id);
                self.job = self.job.filter(|_| next.is_some());
                match next {
                    Some(_) => Request::Print(self.go_to(next)),
                    None => self.leave(Request::Leave),
                }
            }
            Some(Job::FindMistake) => {
                self.job = None;
                Request::Print(self.next_mistake())
            }
            Some(Job::FindLines) => {
                self.job = None;
                Request::Print(self.best_lines())
            }
            None => Request::ask(self.prompt()),
        })
    }

    fn hear(&mut self, input: Input, _: Duration) {
        let request = match input {
            Input::Line(line) => self.respond(&line),
            Input::TooLong => Some(Request::Print(say!(self.prefs, "too-long"))),
            Input::End => Some(self.leave(Request::Leave)),
        };
        self.requests.extend(request);
    }
}

impl<'a, G: GameReview> Viewer<'a, G> {
    /// Opens a game at its start. Unless `asks`, the viewer prints every position and leaves.
    pub fn new(
        prefs: &'a Prefs,
        (number, game): (u64, RecordedGame<G>),
        judge: Option<SharedJudge<G>>,
        asks: bool,
    ) -> Self {
        let seating = Seating::of(prefs, &game);
        let end = game.record.as_ref().map(|it| MatchContext::new(prefs, it.played(), &seating));
        let played = Match::at_node(&game.tree, NodeId::ROOT);
        let mut viewer = Self {
            prefs,
            number,
            judge,
            is_edited: false,
            saved_as: None,
            viewer: end.map_or(Seat::FIRST, |end| end.replay_viewer(G::KIND.has_secrets())),
            seating: seating.spectated(),
            here: Place { node: NodeId::ROOT, depth: 0, played, choice: None },
            shown_mistake: None,
            requests: [Request::Print(prefs.paint(STRONG, style::wrap(&heading(prefs, &game))))]
                .into(),
            job: (!asks).then_some(Job::PrintAll),
            game,
        };
        viewer.print(viewer.page());
        viewer
    }

    fn print(&mut self, text: String) {
        self.requests.push_back(Request::Print(text));
    }

    /// Returns `request`, which ends the viewer, or the first time a warning of unsaved changes.
    fn leave(&mut self, request: Request<Task<G>>) -> Request<Task<G>> {
        match std::mem::take(&mut self.is_edited) {
            true => Request::Print(say!(self.prefs, "viewer-unsaved")),
            false => request,
        }
    }

    fn node(&self) -> Node<'_, G> {
        self.game.tree.node(self.here.node)
    }

    /// The node at which the line to here leaves the main line, if it does.
    fn fork(&self) -> Option<Node<'_, G>> {
        let starts_variation = |node: &Node<'_, G>| {
            node.parent().and_then(|it| it.children().next()).is_some_and(|it| it.id() != node.id())
        };
        self.node().path().into_iter().find(starts_variation)?.parent()
    }

    fn prompt(&self) -> String {
        let (number, actions) =
            (self.here.depth, self.here.depth + self.node().line_after().count());
        let id = if self.fork().is_some() { "viewer-prompt-variation" } else { "viewer-prompt" };
        say!(self.prefs, id, number, actions)
    }

    fn respond(&mut self, typed: &str) -> Option<Request<Task<G>>> {
        let (word, text) = typed.trim().split_once(|it| narrow(it) == ' ').unwrap_or((typed, ""));
        match Command::read_short(&tidy(word), COMMANDS).filter(|_| G::FORMAT.is_some()) {
            Some(Command::Save) => {
                return Some(self.save(text.trim()).map_or_else(Request::Print, Request::Do));
            }
            Some(Command::Comment) if !text.is_empty() => {
                return Some(Request::Print(self.add_comment(text.trim())));
            }
            _ => {}
        }
        // `b3` is a move, where `b 3` goes back. `v1` is a move only on the largest boards of Go.
        let line = tidy(typed);
        let is_command = Command::read_short(&tidy(word), COMMANDS).is_some()
            || line.chars().all(|it| it.is_ascii_digit() || it == '.');
        match (!is_command).then(|| self.try_move(&line)).flatten() {
            Some(Ok(page)) => Some(Request::Print(page)),
            Some(Err(why)) if !line.starts_with(['v', 'V']) => Some(Request::Print(why)),
            _ => self.obey(&line),
        }
    }

    fn obey(&mut self, line: &str) -> Option<Request<Task<G>>> {
        let (prefs, node) = (self.prefs, self.node());
        let (word, number) =
            line.split_at(line.find(|c: char| c.is_ascii_digit()).unwrap_or(line.len()));
        let command = Command::read_short(word.trim_end(), COMMANDS);
        let command = command.or(line.is_empty().then_some(Command::Forward));
        let count = if number.is_empty() { Ok(1) } else { number.parse::<usize>() };
        let earlier = std::iter::successors(node.parent(), |node| node.parent());
        let target = match (command, count) {
            _ if word.is_empty() && !number.is_empty() => self.numbered(number),
            (Some(Command::Forward), Ok(steps)) => node.line_after().take(steps).last(),
            (Some(Command::Back), Ok(steps)) => earlier.take(steps).last(),
            (Some(Command::Start), _) => earlier.last(),
            (Some(Command::End), _) => node.line_after().last(),
            (Some(Command::Variation), Ok(branch)) => node.children().nth(branch),
            (Some(Command::MainLine), _) => self.fork().or(Some(node)),
            (Some(Command::Show), _) => Some(node),
            (Some(Command::Mistake | Command::Play), _)
                if self.viewer.index() >= self.seating.players().len() =>
            {
                return Some(Request::Print(say!(prefs, "viewer-hands-hidden")));
            }
            (Some(Command::Mistake), _) => {
                self.job = Some(Job::FindMistake);
                return Some(Request::Status(say!(prefs, "viewer-looking")));
            }
            (Some(Command::Lines | Command::Hint), _) if G::FORMAT.is_some() => {
                self.job = Some(Job::FindLines);
                return Some(Request::Status(say!(prefs, "viewer-searching")));
            }
            (Some(Command::All), _) => {
                self.job = Some(Job::PrintAll);
                return None;
            }
            (Some(Command::Comment), _) => {
                return Some(Request::Print(style::wrap(&style::clean(node.comment()))));
            }
            (Some(Command::Play), _) => {
                let task = self.take_over(number);
                return Some(task.map_or_else(Request::Print, |it| self.leave(Request::Do(it))));
            }
            (Some(Command::Quit), _) => return Some(self.leave(Request::Leave)),
            _ => {
                let more = G::FORMAT.map(|_| format!("\n{}", say!(prefs, "viewer-help-analysis")));
                return Some(Request::Print(
                    say!(prefs, "viewer-help") + &more.unwrap_or_default(),
                ));
            }
        };
        Some(Request::Print(self.go_to(target.map(Node::id))))
    }

    /// The node that a number names: `12` counts steps, and `12.` or `12...` is a move number.
    fn numbered(&self, number: &str) -> Option<Node<'_, G>> {
        let root = self.game.tree.root();
        let line = self.node().path().into_iter().chain(self.node().line_after());
        match number.parse() {
            Ok(steps) => [root].into_iter().chain(line).nth(steps),
            Err(_) => {
                Choice::along(root, line).find(|(_, it)| G::number(it) == number).map(|it| it.0)
            }
        }
    }

    /// Moves to a node, and returns the text to show for it.
    fn go_to(&mut self, target: Option<NodeId>) -> String {
        let Some(target) = target else { return say!(self.prefs, "viewer-nothing-there") };
        let (tree, node) = (&self.game.tree, self.game.tree.node(target));
        // One step on is the usual case, and needs no replay from the start.
        let (depth, before) = match node.parent() {
            Some(parent) if parent.id() == self.here.node => {
                (self.here.depth + 1, self.here.played.take())
            }
            parent => (node.path().len(), Match::at_node(tree, parent.unwrap_or(node).id())),
        };
        let choice = node.action().zip(before.as_ref()).and_then(|((seat, action), before)| {
            let (game, _) = node.play(before.game().clone())?;
            Some(Choice::new(game, depth - 1, seat, action.clone()))
        });
        let played = before.and_then(|before| before.followed_by(node));
        self.here = Place { node: target, depth, played, choice };
        self.page()
    }

    /// The position, the move that led to it, and what the file says of it.
    fn page(&self) -> String {
        let (prefs, node) = (self.prefs, self.node());
        let Some(played) = self.played() else { return say!(prefs, "viewer-no-position") };
        let context = MatchContext::new(prefs, played, &self.seating);
        let mut lines =
            self.here.choice.as_ref().map(|it| describe(context, it)).unwrap_or_default();
        let comment = style::excerpt(node.comment().trim(), COMMENT_COLUMNS);
        lines.extend((!comment.is_empty()).then_some(comment));
        let name = |(child, number): (Node<'_, G>, usize)| {
            let name = child.action().and_then(|(_, action)| played.game().notate(prefs, action));
            format!("v{number} {}", name.unwrap_or_else(|| "--".to_owned()))
        };
        match node.children().count() {
            0 => lines.push(self.ending(context)),
            1 => {}
            _ => {
                let moves = prefs.list(node.children().zip(0..).skip(1).map(name));
                lines.push(say!(prefs, "viewer-variations", moves));
            }
        }
        let lines: String = lines.iter().map(|line| format!("\n{}", style::wrap(line))).collect();
        format!("\n{}{lines}", G::draw(context, self.viewer))
    }

    /// The match at this node. At a record's end it is the record's own, which includes a forfeit.
    fn played(&self) -> Option<&Match<G>> {
        let is_at_end =
            |played: &&Match<G>| self.here.depth == played.history().len() && self.fork().is_none();
        let recorded = self.game.record.as_ref().map(|record| record.played());
        recorded.filter(is_at_end).or(self.here.played.as_ref())
    }

    fn ending(&self, context: MatchContext<'_, G>) -> String {
        let prefs = self.prefs;
        match self.game.record {
            _ if self.fork().is_some() => say!(prefs, "viewer-variation-ends"),
            None => say!(prefs, "viewer-result", result = result(&self.game, 40)),
            Some(_) => wording::verdict(context).unwrap_or_else(|| say!(prefs, "unfinished")),
        }
    }

    /// Goes on to just before the next mistake or blunder. Where hands are hidden, only the
    /// viewer's own moves are looked at.
    fn next_mistake(&mut self) -> String {
        let (prefs, judge) = (self.prefs, self.judge.clone());
        let mistake =
            Choice::along(self.node(), self.node().line_after()).find_map(|(node, choice)| {
                let judge = judge.as_ref()?;
                let is_secret = G::KIND.has_secrets() && choice.seat() != self.viewer;
                let is_repeated =
                    self.shown_mistake == Some(node.id()) && node.parent()?.id() == self.here.node;
                if is_secret || is_repeated || !judge.is_move(&choice) {
                    return None;
                }
                let verdict = judge
                    .judge(prefs, &choice)
                    .map(|it| it.filter(Verdict::<G>::is_serious))
                    .transpose()?;
                Some((node.id(), node.parent()?.id(), choice, verdict))
            });
        let (node, parent, choice, verdict) = match mistake {
            Some((node, parent, choice, Ok(verdict))) => (node, parent, choice, verdict),
            Some((.., Err(error))) => return judge::failure(prefs, &error),
            None => return say!(prefs, "viewer-no-mistake"),
        };
        self.shown_mistake = Some(node);
        let (label, grade) =
            (game_review::label(prefs, &choice), game_review::grade_name(prefs, verdict.grade()));
        let heading = prefs.paint(BAD, say!(prefs, "viewer-next-is", label, grade));
        let why = game_review::sentences(prefs, &choice, &verdict);
        let text = style::wrap(&prefs.paragraph([heading].into_iter().chain(why)));
        format!("{}\n{text}", self.go_to(Some(parent)))
    }

    fn take_over(&self, level: &str) -> Result<Task<G>, String> {
        let level = (!level.is_empty()).then(|| level.parse()).transpose();
        let level = level.map_err(|_| say!(self.prefs, "bad-level"))?;
        let played = self.played().filter(|played| played.turn() != Turn::Over);
        let played = played.ok_or_else(|| say!(self.prefs, "game-over"))?;
        // A tree has no clocks, so take the match from the record where that is possible.
        let mut played = match &self.game.record {
            Some(record)
                if self.fork().is_none() && self.here.depth <= record.played().history().len() =>
            {
                record.played().at(self.here.depth)
            }
            _ => played.clone(),
        };
        let recorded = self.game.record.as_ref().and_then(|it| it.played().note(records::SOURCE));
        let source = recorded.map(str::to_owned).or_else(|| self.game.tree.text());
        source.iter().for_each(|text| played.set_note(records::SOURCE, text));
        let seat = match played.turn() {
            Turn::Seat(to_act) if !G::KIND.has_secrets() => to_act,
            _ => self.viewer,
        };
        Ok(Task::TakeOver { played, seat, level })
    }
}

/// Describes what an action did. An action that the rules refuse is only named.
fn describe<G: GameReview>(context: MatchContext<'_, G>, choice: &Choice<G>) -> Vec<String> {
    let Some((_, events)) = choice.carried_out() else {
        return vec![game_review::label(context.prefs, choice)];
    };
    let (before, seat, action) = (choice.game().clone(), choice.seat(), choice.action().clone());
    G::describe_step(context, &Step { before, seat, action, events: events.into_iter().collect() })
}

fn result<G: Game>(game: &RecordedGame<G>, columns: usize) -> String {
    style::excerpt(game.tree.result().unwrap_or("?"), columns)
}

/// Refuses a PGN or SGF game that is too long to step through.
pub fn within_limit<G: GameText>(
    prefs: &Prefs,
    game: RecordedGame<G>,
) -> Result<RecordedGame<G>, String> {
    let most = G::KIND.most_actions();
    match game.record.is_none() && game.tree.mainline().count() > most {
        true => Err(say!(prefs, "viewer-too-long", most)),
        false => Ok(game),
    }
}

/// A one-line heading for a game: its players and result, or for a record its seed and length.
pub fn heading<G: GameText>(prefs: &Prefs, game: &RecordedGame<G>) -> String {
    if game.record.is_some() {
        let (title, actions) = (wording::title::<G>(prefs), game.tree.mainline().count());
        let seed = game.tree.seed();
        return say!(prefs, "replay-welcome", title, seed, actions);
    }
    let seating = Seating::of(prefs, game);
    let [first, second] = [0, 1].map(|seat| seating.name(Seat::new(seat)));
    let line = say!(prefs, "viewer-heading", first, second, result = result(game, 20));
    let opening = G::FORMAT.and_then(|format| (format.opening)(prefs, &game.tree));
    prefs.list([line].into_iter().chain(opening.map(|it| it.join(" ").trim().to_owned())))
}
