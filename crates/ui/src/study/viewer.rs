//! Stepping through a game at a prompt.

use arena::{
    Match,
    review::{Choice, Grade},
};
use common::{Level, Seat, Turn, text::tidy};

use super::{
    game_review::{
        GameReview, {self},
    },
    game_tree::{GameTree, TreePath},
};
use crate::{
    play::{
        context::{MatchContext, Step},
        game_text::GameText,
        wording,
    },
    say,
    setup::seating::Seating,
    text::{
        prefs::Prefs,
        style::{
            BAD, {self},
        },
    },
};

/// The most columns of a comment that are shown beside a position. `comment` shows it whole.
const COMMENT_COLUMNS: usize = 150;

#[derive(Clone, Copy)]
enum Verb {
    Forward,
    Back,
    Start,
    End,
    Mistake,
    Variation,
    MainLine,
    Comment,
    All,
    Play,
    Quit,
}

const VERBS: [(Verb, &[&str]); 11] = [
    (Verb::Forward, &["", "n", "next", "f", "forward", "下一步", "前进", "前進"]),
    (Verb::Back, &["b", "back", "p", "prev", "上一步", "后退", "後退"]),
    (Verb::Start, &["s", "start", "first", "开头", "開頭"]),
    (Verb::End, &["e", "end", "last", "结尾", "結尾"]),
    (Verb::Mistake, &["m", "mistake", "失误", "失誤"]),
    (Verb::Variation, &["v", "variation", "变化", "變化"]),
    (Verb::MainLine, &["main", "主线", "主線"]),
    (Verb::Comment, &["c", "comment", "评注", "評註"]),
    (Verb::All, &["a", "all", "全部"]),
    (Verb::Play, &["play", "接手"]),
    (Verb::Quit, &["q", "quit", "exit", "退出", "离开", "離開"]),
];

/// What a line at the viewer's prompt comes to.
pub enum ViewerRequest<G: GameReview> {
    Print(String),
    /// Print each [`Viewer::next_page`] to the end, and leave.
    PrintAll,
    /// Print the [`Viewer::next_mistake`], which takes time to find.
    FindMistake,
    /// Play on from here, with a person in this seat.
    TakeOver {
        played: Box<Match<G>>,
        seat: Seat,
        level: Option<Level>,
    },
    Leave,
}

pub struct Viewer<'a, G: GameReview> {
    prefs: &'a Prefs,
    tree: &'a dyn GameTree<G>,
    seating: Seating,
    /// One view throughout, so that an unfinished game gives away no other hand.
    viewer: Seat,
    path: Vec<usize>,
    shown_mistake: Option<Vec<usize>>,
}

impl<'a, G: GameReview> Viewer<'a, G> {
    pub fn new(prefs: &'a Prefs, tree: &'a dyn GameTree<G>) -> Self {
        let seating = tree.seating(prefs);
        let viewer =
            tree.record().map(|it| MatchContext::new(prefs, it.played(), &seating).viewer());
        Self {
            prefs,
            tree,
            seating: seating.spectated(),
            viewer: viewer.unwrap_or(Seat::FIRST),
            path: Vec::new(),
            shown_mistake: None,
        }
    }

    pub fn prompt(&self) -> String {
        let (number, actions) =
            (self.path.len(), self.path.len() + self.tree.length_after(&self.path));
        match self.path.iter().any(|&branch| branch > 0) {
            true => {
                say!(self.prefs, "viewer-prompt-variation", number = number, actions = actions)
                    + " "
            }
            false => say!(self.prefs, "viewer-prompt", number = number, actions = actions) + " ",
        }
    }

    /// The position, the move that led to it, and what the file says of it.
    pub fn page(&self) -> String {
        let prefs = self.prefs;
        let Some(played) = self.tree.played(&self.path) else {
            return say!(prefs, "viewer-no-position");
        };
        let context = MatchContext::new(prefs, &played, &self.seating);
        let mut lines = self.step_lines(context);
        let comment = style::excerpt(self.tree.comment(&self.path).trim(), COMMENT_COLUMNS);
        lines.extend((!comment.is_empty()).then_some(comment));
        let branches = self.tree.branches(&self.path);
        let name = |(branch, number): (&Option<(Seat, G::Action)>, usize)| {
            let name = branch.as_ref().and_then(|(_, action)| played.game().notate(prefs, action));
            format!("v{number} {}", name.unwrap_or_else(|| "--".to_owned()))
        };
        match branches.len() {
            0 => lines.push(self.ending(context)),
            1 => {}
            _ => lines.push(say!(
                prefs,
                "viewer-variations",
                moves = prefs.list(branches.iter().zip(0..).skip(1).map(name))
            )),
        }
        let lines: String = lines.iter().map(|line| format!("\n{}", style::wrap(line))).collect();
        format!("\n{}{lines}", G::draw(context, self.viewer))
    }

    /// Takes one step along the line, unless it has ended.
    pub fn next_page(&mut self) -> Option<String> {
        self.forward(1).then(|| self.page())
    }

    pub fn respond(&mut self, line: &str) -> ViewerRequest<G> {
        let (prefs, line) = (self.prefs, tidy(line).to_lowercase());
        let (word, number) =
            line.split_at(line.find(|c: char| c.is_ascii_digit()).unwrap_or(line.len()));
        let verb =
            VERBS.iter().find(|(_, words)| words.contains(&word.trim_end())).map(|&(verb, _)| verb);
        let count = if number.is_empty() { Ok(1) } else { number.parse::<usize>() };
        let has_moved = match (verb, count) {
            _ if word.is_empty() && !number.is_empty() => self.go_to(number),
            (Some(Verb::Forward), Ok(steps)) => self.forward(steps),
            (Some(Verb::Back), Ok(steps)) => self.back_to(self.path.len().saturating_sub(steps)),
            (Some(Verb::Start), _) => self.back_to(0),
            (Some(Verb::End), _) => self.forward(usize::MAX),
            (Some(Verb::Variation), Ok(branch)) => self.enter(branch),
            (Some(Verb::MainLine), _) => {
                self.back_to(self.path.iter().take_while(|&&it| it == 0).count())
            }
            (Some(Verb::Mistake), _) => return ViewerRequest::FindMistake,
            (Some(Verb::Comment), _) => {
                return ViewerRequest::Print(style::wrap(&style::clean(
                    &self.tree.comment(&self.path),
                )));
            }
            (Some(Verb::Play), _) => return self.take_over(number),
            (Some(Verb::All), _) => return ViewerRequest::PrintAll,
            (Some(Verb::Quit), _) => return ViewerRequest::Leave,
            _ => return ViewerRequest::Print(say!(prefs, "viewer-help")),
        };
        ViewerRequest::Print(if has_moved {
            self.page()
        } else {
            say!(prefs, "viewer-nothing-there")
        })
    }

    fn forward(&mut self, steps: usize) -> bool {
        let steps = steps.min(self.tree.length_after(&self.path));
        self.path.resize(self.path.len() + steps, 0);
        steps > 0
    }

    fn back_to(&mut self, steps: usize) -> bool {
        self.path.drain(steps..).len() > 0
    }

    fn enter(&mut self, branch: usize) -> bool {
        let exists = branch < self.tree.branches(&self.path).len();
        self.path.extend(exists.then_some(branch));
        exists
    }

    /// Goes to a step of this line: `12` as the prompt counts, or `12.` and `12...` as the game does.
    fn go_to(&mut self, number: &str) -> bool {
        let line = [self.path.clone(), vec![0; self.tree.length_after(&self.path)]].concat();
        let is_numbered = |steps: &usize| {
            self.choice_at(&line[..*steps]).is_some_and(|it| G::number(&it) == number)
        };
        let steps = match number.parse() {
            Ok(steps) => Some(steps).filter(|&steps| steps <= line.len()),
            Err(_) => (1..=line.len()).find(is_numbered),
        };
        steps.map(|steps| self.path = line[..steps].to_vec()).is_some()
    }

    /// The action that ends `path`.
    fn choice_at(&self, path: &TreePath) -> Option<Choice<G>> {
        let (&branch, before) = path.split_last()?;
        let (seat, action) = self.tree.branches(before).into_iter().nth(branch)??;
        Some(Choice::new(self.tree.played(before)?.game().clone(), before.len(), seat, action))
    }

    fn step_lines(&self, context: MatchContext<'_, G>) -> Vec<String> {
        let Some(choice) = self.choice_at(&self.path) else { return Vec::new() };
        let (before, seat, action) =
            (choice.game().clone(), choice.seat(), choice.action().clone());
        match before.clone().apply(seat, action.clone()) {
            Ok(events) => G::describe_step(
                context,
                &Step { before, seat, action, events: events.into_iter().collect() },
            ),
            Err(_) => vec![G::label(self.prefs, &choice)],
        }
    }

    fn ending(&self, context: MatchContext<'_, G>) -> String {
        match self.tree.result() {
            _ if self.path.iter().any(|&branch| branch > 0) => {
                say!(self.prefs, "viewer-variation-ends")
            }
            Some(result) => say!(self.prefs, "viewer-result", result = style::excerpt(&result, 40)),
            None => wording::verdict(context).unwrap_or_else(|| say!(self.prefs, "unfinished")),
        }
    }

    /// Goes on to just before the next mistake or blunder. Where hands are hidden, it is the viewer's.
    pub fn next_mistake(&mut self) -> String {
        let (prefs, mut path) = (self.prefs, self.path.clone());
        // The mistake that was last shown is the very next move.
        let skipped = usize::from(self.shown_mistake.as_ref() == Some(&path));
        for step in 0..self.tree.length_after(&path) {
            path.push(0);
            let is_shown = |choice: &Choice<G>| {
                G::is_play(choice) && (!G::HAS_SECRETS || choice.seat() == self.viewer)
            };
            let Some(choice) = self.choice_at(&path).filter(|it| step >= skipped && is_shown(it))
            else {
                continue;
            };
            let judged = G::evaluator(None).and_then(|mut evaluator| choice.judge(&mut evaluator));
            if let Some(judged) = judged.filter(|judged| judged.grade() >= Grade::Mistake) {
                path.pop();
                (self.path, self.shown_mistake) = (path.clone(), Some(path));
                let (label, grade) =
                    (G::label(prefs, &choice), game_review::grade_name(prefs, judged.grade()));
                let heading =
                    prefs.paint(BAD, say!(prefs, "viewer-next-is", label = label, grade = grade));
                let why = prefs.paragraph(game_review::sentences(prefs, &choice, &judged));
                return format!(
                    "{}\n{}",
                    self.page(),
                    style::wrap(&prefs.paragraph([heading, why]))
                );
            }
        }
        say!(prefs, "viewer-no-mistake")
    }

    fn take_over(&self, level: &str) -> ViewerRequest<G> {
        let Ok(level) = (!level.is_empty()).then(|| level.parse()).transpose() else {
            return ViewerRequest::Print(say!(self.prefs, "bad-level"));
        };
        let played = self.tree.played(&self.path).filter(|played| played.turn() != Turn::Over);
        let Some(played) = played else {
            return ViewerRequest::Print(say!(self.prefs, "game-over"));
        };
        let seat = match played.turn() {
            Turn::Seat(to_act) if !G::HAS_SECRETS => to_act,
            _ => self.viewer,
        };
        ViewerRequest::TakeOver { played: Box::new(played), seat, level }
    }
}

/// What a game is, in a line.
pub fn heading<G: GameText>(prefs: &Prefs, tree: &dyn GameTree<G>) -> String {
    if let Some(record) = tree.record() {
        let (title, seed, actions) =
            (wording::title::<G>(prefs), record.played().seed(), tree.length_after(&[]));
        return say!(prefs, "replay-welcome", title = title, seed = seed, actions = actions);
    }
    let (seating, result) =
        (tree.seating(prefs), style::excerpt(&tree.result().unwrap_or_default(), 20));
    let [first, second] = [0, 1].map(|seat| seating.name(Seat::new(seat)));
    say!(prefs, "viewer-heading", first = first, second = second, result = result)
}
