use alloc::format;

use super::{
    Error, ErrorKind, Game, MAX_SETUP, Node, Warning, WarningKind,
    fault::{Warnings, excerpt},
    value,
};
use crate::go::{Color, Move, MoveError, Position, Rules, Step};

/// A record's main line, played as far as it can be.
#[derive(Clone, Debug)]
pub struct Replay {
    position: Position,
    error: Option<Error>,
    warnings: Warnings,
    moves: usize,
    points_set_up: usize,
}

impl Game {
    /// Plays the main line under the record's rules, komi and handicap.
    ///
    /// Rules that it does not give are Chinese, and a komi that it does not give is 0. A move
    /// against ko or suicide is played, with a warning.
    pub fn replay(&self) -> Replay {
        self.replay_to(usize::MAX)
    }

    /// The same, but stops after so many moves, with the next move's player to move.
    pub fn replay_to(&self, moves: usize) -> Replay {
        let (size, set) = (self.size(), self.rule_set().unwrap_or_default());
        let rules = Rules::new(set).with_komi(self.komi().unwrap_or_default());
        let mut position = Position::new(size.clone().unwrap_or_default(), rules);
        position.set_handicap(self.handicap().unwrap_or(0));
        let warnings = self.values_not_understood();
        let mut replay = Replay { position, error: None, warnings, moves: 0, points_set_up: 0 };
        replay.error = size.and_then(|_| replay.follow(self, moves)).err();
        replay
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
                warnings.add(node.line(), || WarningKind::BadValue(property(name, &text)));
            }
        }
        warnings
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

    fn follow(&mut self, record: &Game, moves: usize) -> Result<(), Error> {
        for node in record.mainline() {
            let at_node = |kind| Error { game_line: record.root().line(), line: node.line(), kind };
            self.set_up(node).map_err(at_node)?;
            for (name, raw) in node.raw() {
                let Some(color) = read_color(name) else { continue };
                if self.moves == moves {
                    self.position.give_turn(color);
                    return Ok(());
                }
                let played = value::read_move(raw, self.position.board().size());
                let played = played.ok_or_else(|| ErrorKind::BadPoint(property(name, raw)));
                played.and_then(|played| self.play(color, played, node.line())).map_err(at_node)?;
            }
        }
        if self.moves == 0 && self.position.handicap() > 0 && record.find("PL").is_none() {
            self.position.give_turn(Color::White);
        }
        Ok(())
    }

    fn set_up(&mut self, node: Node<'_>) -> Result<(), ErrorKind> {
        for (name, raw) in node.raw().filter(|(_, raw)| !raw.trim().is_empty()) {
            let stone = match name {
                "AB" => Some(Color::Black),
                "AW" => Some(Color::White),
                "AE" => None,
                "PL" => {
                    let player =
                        raw.trim().to_ascii_uppercase().replace('1', "B").replace('2', "W");
                    read_color(&player)
                        .into_iter()
                        .for_each(|color| self.position.give_turn(color));
                    continue;
                }
                _ => continue,
            };
            let bad_point = || ErrorKind::BadPoint(property(name, raw));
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

    fn play(&mut self, color: Color, played: Move, line: u64) -> Result<(), ErrorKind> {
        let number = self.moves + 1;
        if let Move::Play(point) = played {
            match self.position.check_locally(color, point) {
                Ok(_) => {}
                Err(MoveError::Occupied) => return Err(ErrorKind::Occupied { number, point }),
                Err(fault) => {
                    self.warnings.add(line, || WarningKind::AgainstRules { number, point, fault })
                }
            }
        }
        self.position.make(color, played);
        self.moves = number;
        Ok(())
    }
}

fn read_color(letter: &str) -> Option<Color> {
    match letter {
        "B" => Some(Color::Black),
        "W" => Some(Color::White),
        _ => None,
    }
}

fn property(name: &str, raw: &str) -> alloc::string::String {
    format!("{name}[{}]", excerpt(raw))
}
