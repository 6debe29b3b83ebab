//! Replays an SGF tree to get its positions.

use alloc::{vec, vec::Vec};

use super::{
    fault::{Error, ErrorKind, MAX_SETUP, Warning, WarningKind, Warnings, quote},
    game::{Game, Node, NodeId},
    value,
};
use crate::go::{
    color::Color,
    moves::{Move, MoveError},
    position::Position,
    rules::Rules,
    step::Step,
};

/// A record's main line, played as far as it can be.
#[derive(Clone, Debug)]
pub struct Replay {
    position: Position,
    error: Option<Error>,
    warnings: Warnings,
    moves: usize,
    points_set_up: usize,
    /// Whether Black's handicap stones are still to be looked for.
    awaits_handicap: bool,
}

/// One of the [moves of a main line](Game::mainline_moves).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RecordedMove {
    /// The node that holds it.
    pub node: NodeId,
    /// The position that it was played in, with its player to move.
    pub before: Position,
    /// The move, which may be against ko or be a suicide.
    pub played: Move,
}

impl Game {
    /// Plays the main line under the record's rules, komi and handicap.
    ///
    /// Rules that it does not give are Chinese, and a komi that it does not give is 0. A move
    /// against ko or suicide is played, with a warning. A variation that cannot be played gives
    /// a warning too.
    pub fn replay(&self) -> Replay {
        let mut replay = self.replay_to(usize::MAX);
        if self.size().is_ok() && self.mainline().any(|node| node.next_sibling().is_some()) {
            self.check_variations(&mut replay.warnings);
        }
        replay
    }

    /// Plays the first `moves` moves of the main line, and gives the turn to the next mover.
    pub fn replay_to(&self, moves: usize) -> Replay {
        let mut replay = self.start();
        replay.warnings = self.values_not_understood();
        replay.error = replay.follow(self, self.mainline(), moves).err();
        replay
    }

    /// The moves of the main line, up to any [error](Replay::error).
    pub fn mainline_moves(&self) -> impl Iterator<Item = RecordedMove> {
        // Each node's setup comes first, as `None`.
        let parts = self.mainline().flat_map(|node| {
            [None].into_iter().chain(moves_of(node).map(Some)).map(move |part| (node, part))
        });
        let recorded = parts.scan(self.size().map(|_| self.start()), |replay, (node, part)| {
            let replay = replay.as_mut().ok()?;
            let Some((color, raw)) = part else { return replay.set_up(node).ok().map(|()| None) };
            let mut before = replay.position.clone();
            before.give_turn(color);
            let played = replay.play(color, raw, node.line()).ok()?;
            Some(Some(RecordedMove { node: node.id(), before, played }))
        });
        recorded.flatten()
    }

    fn start(&self) -> Replay {
        let set = self.rule_set().unwrap_or_default();
        let rules = Rules::new(set).with_komi(self.komi().unwrap_or_default());
        let mut position = Position::new(self.size().unwrap_or_default(), rules);
        position.set_handicap(self.handicap().unwrap_or(0));
        let warnings = Warnings::default();
        Replay {
            position,
            error: None,
            warnings,
            moves: 0,
            points_set_up: 0,
            awaits_handicap: true,
        }
    }

    fn values_not_understood(&self) -> Warnings {
        let understood = [
            ("KM", self.komi().is_some()),
            ("HA", self.handicap().is_some()),
            ("RU", self.rule_set().is_some()),
        ];
        let mut warnings = Warnings::default();
        for (name, _) in understood.into_iter().filter(|&(_, is_understood)| !is_understood) {
            if let Some((node, text)) = self.find(name) {
                warnings.add(node.line(), || WarningKind::BadValue(quote(name, &text)));
            }
        }
        warnings
    }

    /// Walks the whole tree on one position, going back to each fork in turn.
    fn check_variations(&self, warnings: &mut Warnings) {
        let mut walk = self.start();
        let mut waiting = vec![(self.root(), walk.position.checkpoint(), 0, true)];
        while let Some((node, fork, moves, is_main)) = waiting.pop() {
            waiting.extend(node.next_sibling().map(|sibling| (sibling, fork, moves, false)));
            walk.position.rewind(fork);
            walk.moves = moves;
            match walk.enter(node, usize::MAX) {
                Ok(_) => {
                    let here = walk.position.checkpoint();
                    waiting.extend(node.first_child().map(|it| (it, here, walk.moves, is_main)));
                }
                Err(ErrorKind::TooMuchSetup) => return,
                Err(_) if is_main => {}
                Err(kind) => warnings.add(node.line(), || WarningKind::InVariation(kind)),
            }
        }
    }
}

impl Node<'_> {
    /// The position after this node, by the rules of [`Game::replay`].
    pub fn position(self) -> Result<Position, Error> {
        let (path, mut replay): (Vec<_>, _) = (self.ancestry().collect(), self.record.start());
        replay.follow(self.record, path.into_iter().rev(), usize::MAX)?;
        Ok(replay.position)
    }

    /// The position in which this node's move is played, with its player to move.
    pub(super) fn position_before(self) -> Result<Position, Error> {
        let start = || Ok(self.record.start().position);
        Ok(self.with_turn(self.parent().map_or_else(start, Self::position)?))
    }

    /// Gives the turn to the player of this node's move, if it has one.
    pub(super) fn with_turn(self, mut position: Position) -> Position {
        moves_of(self).take(1).for_each(|(color, _)| position.give_turn(color));
        position
    }

    /// The position after this node, given the one before it.
    pub(super) fn played_in(self, position: Position) -> Result<Position, Error> {
        let moves = position.moves().count();
        let mut replay = Replay { position, moves, ..self.record.start() };
        replay.follow(self.record, [self].into_iter(), usize::MAX)?;
        Ok(replay.position)
    }

    /// The node's move and who made it, if it has one that is on the board.
    pub fn played(self) -> Option<(Color, Move)> {
        let (color, raw) = moves_of(self).next()?;
        Some((color, value::read_move(raw, self.record.size().ok()?)?))
    }
}

impl Replay {
    /// The position at the end, or just before the [error](Self::error).
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What stopped the replay short.
    pub fn error(&self) -> Option<&Error> {
        self.error.as_ref()
    }

    /// What was amiss but did not stop it.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings.0
    }

    /// The position at the end, if there was no error.
    pub fn into_position(self) -> Result<Position, Error> {
        self.error.map_or(Ok(self.position), Err)
    }

    fn follow<'a>(
        &mut self,
        record: &Game,
        line: impl Iterator<Item = Node<'a>>,
        moves: usize,
    ) -> Result<(), Error> {
        record.size()?;
        for node in line {
            let at_node = |kind| Error { game_line: record.root().line(), line: node.line(), kind };
            if let Some(next) = self.enter(node, moves).map_err(at_node)? {
                self.position.give_turn(next);
                return Ok(());
            }
        }
        if self.moves == 0 && self.position.handicap() > 0 && record.find("PL").is_none() {
            self.position.give_turn(Color::White);
        }
        Ok(())
    }

    /// Plays a node's setup and moves. At the limit of `moves`, stops and returns who moves next.
    fn enter(&mut self, node: Node<'_>, moves: usize) -> Result<Option<Color>, ErrorKind> {
        self.set_up(node)?;
        for (color, raw) in moves_of(node) {
            if self.moves == moves {
                return Ok(Some(color));
            }
            self.play(color, raw, node.line())?;
        }
        Ok(None)
    }

    fn set_up(&mut self, node: Node<'_>) -> Result<(), ErrorKind> {
        for (name, raw) in node.raw().filter(|(_, raw)| !raw.trim().is_empty()) {
            let stone = match name {
                "AB" => Some(Color::Black),
                "AW" => Some(Color::White),
                "AE" => None,
                "PL" => {
                    value::read_player(raw).into_iter().for_each(|it| self.position.give_turn(it));
                    continue;
                }
                _ => continue,
            };
            let bad_point = || ErrorKind::BadPoint(quote(name, raw));
            for point in
                value::read_points(raw, self.position.board().size()).ok_or_else(bad_point)?
            {
                self.points_set_up += 1;
                if self.points_set_up > MAX_SETUP {
                    return Err(ErrorKind::TooMuchSetup);
                }
                self.position.force(Step::Setup(point, stone)).map_err(|_| bad_point())?;
            }
        }
        Ok(())
    }

    fn play(&mut self, color: Color, raw: &str, line: u64) -> Result<Move, ErrorKind> {
        let bad_point = || ErrorKind::BadPoint(quote(["B", "W"][color as usize], raw));
        let played = value::read_move(raw, self.position.board().size()).ok_or_else(bad_point)?;
        let number = self.moves + 1;
        if let Move::Play(point) = played {
            match self.position.check_locally(color, point) {
                Ok(_) => {}
                Err(MoveError::Occupied) => return Err(ErrorKind::Occupied { number, point }),
                Err(fault) => {
                    self.warnings.add(line, || WarningKind::AgainstRules { number, point, fault })
                }
            }
            if color == Color::White && core::mem::take(&mut self.awaits_handicap) {
                self.look_for_handicap(line);
            }
        }
        self.position.make(color, played);
        self.moves = number;
        Ok(played)
    }

    /// Warns if Black has fewer stones than the handicap by the time of White's first stone.
    fn look_for_handicap(&mut self, line: u64) {
        let handicap = self.position.handicap();
        if handicap > 0 && self.position.board().stones(Color::Black).count() < handicap {
            self.warnings.add(line, || WarningKind::MissingHandicap(handicap));
        }
    }
}

/// A node's moves, still as text. Only a faulty node has more than one.
pub(super) fn moves_of(node: Node<'_>) -> impl Iterator<Item = (Color, &str)> {
    node.raw().filter_map(|(name, raw)| match name {
        "B" => Some((Color::Black, raw)),
        "W" => Some((Color::White, raw)),
        _ => None,
    })
}
