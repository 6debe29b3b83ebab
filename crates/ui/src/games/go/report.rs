//! The review of Go on a page and in SGF.

use arena::review::{Choice, Grade, Judgement};
use board_core::go::{
    Action, Color, GoGame, Mark, Svg,
    sgf::{
        Annotation, NodeId, {self},
    },
};
use common::Seat;

use super::{
    panel,
    review::{move_of, moves_of},
};
use crate::{
    report::review::{
        game_report::{GameReport, Marked},
        notes::GameFile,
        subject::Subject,
    },
    study::game_review::GameReview,
    text::prefs::Prefs,
};

/// Sabaki's property for Black's chance in percent, which it draws as a chart.
const WIN_RATE: &str = "SBKV";

impl GameReport for GoGame {
    const SHOWS_MOVES_MADE: bool = true;

    fn figure(&self, _: &Prefs, _: Seat, marks: Marked<'_, Self>) -> String {
        let marked = [(marks.played, Mark::Bad), (marks.better, Mark::Good)].into_iter();
        let points = marked.filter_map(|(action, mark)| Some((move_of(action?)?.point()?, mark)));
        let image = Svg::from(self.position());
        points.fold(image, |image, (point, mark)| image.with_mark(point, mark)).to_string()
    }
}

impl GameFile for GoGame {
    type Tree = sgf::Game;
    type Place = NodeId;

    const EXTENSION: &'static str = "sgf";

    fn read_export(bytes: &[u8]) -> Option<sgf::Game> {
        sgf::Reader::new(bytes).next()?.ok()?.ok()
    }

    fn written(tree: &sgf::Game) -> String {
        tree.to_string()
    }

    fn subject<'a>(prefs: &Prefs, tree: &'a sgf::Game) -> Subject<'a, Self> {
        let name = |color| {
            let given = tree.player(color).filter(|name| !name.trim().is_empty());
            given.unwrap_or_else(|| panel::color_name(prefs, color))
        };
        let comment = |place| tree.node(place).and_then(sgf::Node::comment).unwrap_or_default();
        let comments = Self::places(tree).into_iter().map(comment).collect();
        let result = tree.get("RE").unwrap_or_default();
        Subject::of_file(Color::ALL.map(name), &result, comments, || {
            tree.mainline_moves().enumerate().map(|(index, recorded)| {
                let seat = recorded.before.turn().seat();
                Choice::new(recorded.before.into(), index, seat, recorded.played.into())
            })
        })
    }

    fn places(tree: &sgf::Game) -> Vec<NodeId> {
        // Each move comes with a copy of the game so far, so one past the limit is enough.
        let moves = tree.mainline_moves().take(Self::MOST_ACTIONS + 1);
        moves.map(|recorded| recorded.node).collect()
    }

    fn add_summary(tree: &mut sgf::Game, summary: &str) {
        add_once(tree, tree.root().id(), summary);
    }

    // An edit is refused only if the node is gone or the line is illegal, and then says nothing.
    fn add_verdict(
        tree: &mut sgf::Game,
        place: NodeId,
        choice: &Choice<Self>,
        judged: &Judgement<Action>,
        comment: Option<&str>,
    ) {
        let Some(node) = tree.node(place) else { return };
        let (color, better) = (choice.game().position().turn(), moves_of(judged.best()));
        let (is_marked, is_valued) = (node.annotation().is_some(), node.get(WIN_RATE).is_some());
        let first = better.first().map(|&first| (color, first));
        let parent =
            node.parent().filter(|parent| parent.children().all(|it| it.played() != first));
        let parent = parent.map(sgf::Node::id);

        if !is_valued {
            let black = if color == Color::Black { judged.after() } else { 1.0 - judged.after() };
            let _ = tree.set_property(place, WIN_RATE, &format!("{:.1}", 100.0 * black));
        }
        let Some(comment) = comment else { return };
        add_once(tree, place, comment);
        if !is_marked {
            let _ = tree.set_annotation(place, annotation(judged.grade()));
        }
        if let Some(parent) = parent {
            let _ = tree.add_line(parent, color, &better);
        }
    }
}

fn add_once(tree: &mut sgf::Game, place: NodeId, comment: &str) {
    if tree.node(place).and_then(sgf::Node::comment).is_none_or(|said| !said.contains(comment)) {
        let _ = tree.add_comment(place, comment);
    }
}

fn annotation(grade: Grade) -> Option<Annotation> {
    match grade {
        Grade::Good => None,
        Grade::Inaccuracy => Some(Annotation::Doubtful),
        Grade::Mistake => Some(Annotation::Bad),
        Grade::Blunder => Some(Annotation::VeryBad),
    }
}
