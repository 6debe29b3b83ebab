//! An SGF game as a [`GameTree`].

use alloc::{
    format,
    string::{String, ToString},
    vec,
};
use core::time::Duration;

use common::{ActionValue, GameTree, Grade, Seat, Seed, Source, Step};

use super::{
    edit::Annotation,
    fault::Error,
    game::{Game, Node, NodeId},
    replay::moves_of,
    value,
};
use crate::go::{
    color::Color,
    game::{Action, Config, GoGame},
    size::Size,
};

/// Sabaki's property for Black's chance in percent, which it draws as a chart.
const WIN_RATE: &str = "SBKV";
/// Our own property, for the list of what a review has added.
const REVIEW_LIST: &str = "PARLOR";
const SETUP: [&str; 4] = ["AB", "AW", "AE", "PL"];

/// The game is [mended](Game::mend) first, which gives each move a node of its own. It is refused
/// if its root cannot be set up. A later node that cannot be played has no position.
impl TryFrom<Game> for GameTree<GoGame> {
    type Error = Error;

    fn try_from(mut game: Game) -> Result<Self, Error> {
        game.mend();
        let (size, root) = (game.size()?, game.root());
        let has_move = moves_of(root).next().is_some();
        let start = if has_move { root.position_before()? } else { root.position()? };
        let mut tree = Self::new(Config::default().with_start(&start), Seed::default())
            .with_players(Color::ALL.map(|color| game.player(color).unwrap_or_default()))
            .with_result(game.get("RE").filter(|result| !result.trim().is_empty()))
            .with_outcome(game.get("RE").and_then(|result| outcome(result.trim())))
            .with_tags(root.properties().map(|(name, value)| (name.into(), value)));
        tree.add_comment(common::NodeId::ROOT, &root.comment().unwrap_or_default());

        // SGF allows a move in the root and a `GameTree` does not, so it gets its own node.
        let first = match has_move {
            true => tree.push(common::NodeId::ROOT, step(root, size), String::new(), 0),
            false => common::NodeId::ROOT,
        };
        let mut waiting = vec![(root, first)];
        while let Some((node, id)) = waiting.pop() {
            for child in node.children() {
                let comment = child.comment().unwrap_or_default();
                waiting.push((child, tree.push(id, step(child, size), comment, child.id().key())));
            }
        }
        Ok(tree.with_source(game))
    }
}

/// Who won, by a result such as `B+R`, `Draw` or `白中盘胜`.
fn outcome(result: &str) -> Option<common::Outcome> {
    let result = result.to_ascii_uppercase();
    let has_won = |letter, own, other| {
        result.starts_with(letter) && result.contains('+')
            || result.starts_with(own) && result.contains(['胜', '勝']) && !result.contains(other)
    };
    let winner = match &*result {
        "0" | "DRAW" | "JIGO" | "和棋" => None,
        _ if has_won('B', '黑', '白') => Some(Color::Black.seat()),
        _ if has_won('W', '白', '黑') => Some(Color::White.seat()),
        _ => return None,
    };
    Some(common::Outcome::new(winner, [], "recorded"))
}

fn step(node: Node<'_>, size: Size) -> Step<Action> {
    match moves_of(node).next().map(|(color, raw)| (color, value::read_move(raw, size))) {
        Some((color, Some(played))) => Step::Action(color.seat(), played.into()),
        None if !node.raw().any(|(name, _)| SETUP.contains(&name)) => Step::Nothing,
        _ => Step::NewPosition,
    }
}

// An edit is refused only for a key that the game does not have, and then changes nothing.
impl Source<GoGame> for Game {
    fn force(&self, game: GoGame, key: u32) -> Option<(GoGame, GoGame)> {
        let node = self.node(NodeId::of_key(key))?;
        let before = node.with_turn(game.position().clone());
        let after = node.played_in(before.clone()).ok()?;
        Some((before.into(), after.into()))
    }

    fn game_after(&self, key: u32) -> Option<GoGame> {
        self.node(NodeId::of_key(key))?.position().ok().map(GoGame::from)
    }

    fn time_left(&self, key: u32) -> Option<Duration> {
        let node = self.node(NodeId::of_key(key))?;
        let seconds =
            node.get(if moves_of(node).next()?.0 == Color::Black { "BL" } else { "WL" })?;
        Duration::try_from_secs_f64(seconds.trim().parse().ok()?).ok()
    }

    fn config_from(&self, game: &GoGame) -> Config {
        Config::default().with_start(game.position())
    }

    fn add_action(&mut self, parent: u32, seat: Seat, action: &Action) -> Option<u32> {
        let color = Color::ALL.into_iter().find(|color| color.seat() == seat)?;
        self.add_move(NodeId::of_key(parent), color, action.played()?).ok().map(NodeId::key)
    }

    fn add_comment(&mut self, key: u32, text: &str) {
        _ = self.add_comment(NodeId::of_key(key), text);
    }

    fn edit_comments(&mut self, key: u32, edit: &dyn Fn(&str) -> Option<String>) {
        let id = NodeId::of_key(key);
        if let Some(edited) = self.node(id).and_then(Node::comment).and_then(|old| edit(&old)) {
            _ = self.set_comment(id, &edited);
        }
    }

    fn add_value(&mut self, key: u32, seat: Seat, played: &ActionValue<Action>) -> bool {
        let id = NodeId::of_key(key);
        let black = if seat == Color::Black.seat() { played.value() } else { 1.0 - played.value() };
        self.node(id).is_some_and(|node| node.get(WIN_RATE).is_none())
            && self.set_property(id, WIN_RATE, &format!("{:.1}", 100.0 * black)).is_ok()
    }

    fn remove_value(&mut self, key: u32) {
        _ = self.remove_property(NodeId::of_key(key), WIN_RATE);
    }

    fn add_mark(&mut self, key: u32, grade: Grade) -> bool {
        let (id, mark) = (NodeId::of_key(key), annotation(grade));
        self.node(id).is_some_and(|node| node.annotation().is_none() && mark.is_some())
            && self.set_annotation(id, mark).is_ok()
    }

    fn remove_mark(&mut self, key: u32) {
        for name in ["DO", "BM"] {
            _ = self.remove_property(NodeId::of_key(key), name);
        }
    }

    fn remove_variation(&mut self, key: u32) {
        _ = self.remove_variation(NodeId::of_key(key));
    }

    fn replace_review_list(&mut self, list: &str) -> String {
        let (root, old) = (self.root().id(), self.get(REVIEW_LIST).unwrap_or_default());
        _ = self.set_values(root, REVIEW_LIST, Some(list).filter(|it| !it.is_empty()).as_slice());
        old
    }

    fn text(&self) -> String {
        self.to_string()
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
