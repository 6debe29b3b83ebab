use common::{Game, Seat, text::tidy};

use super::{BotKind, Effort, PlayerSpec, SetupError, players};
use crate::{
    files::RecordedGame,
    say,
    text::{Prefs, style},
};

/// The most columns that a name takes on the screen, so that tables stay aligned.
const NAME_COLUMNS: usize = 24;

/// Who sits where, and what they are called.
#[derive(Clone, Debug)]
pub struct Seating {
    players: Vec<PlayerSpec>,
    full_names: Vec<String>,
    names: Vec<String>,
}

impl Seating {
    pub fn new(prefs: &Prefs, players: Vec<PlayerSpec>) -> Self {
        let plain: Vec<_> = players.iter().map(|player| player.name(prefs)).collect();
        let is_shared = |name| plain.iter().filter(|other| *other == name).count() > 1;
        let numbered = plain.iter().zip(1..).map(|(name, number)| match is_shared(name) {
            true => format!("{name} {number}"),
            false => name.clone(),
        });
        let full_names: Vec<_> = numbered.collect();
        Self { names: style::shortened(&full_names, NAME_COLUMNS), full_names, players }
    }

    /// The players given, with `bot` in the remaining seats and in place of a name like `computer`.
    pub fn filled(
        prefs: &Prefs,
        mut players: Vec<PlayerSpec>,
        seats: usize,
        bot: BotKind,
    ) -> Result<Self, SetupError> {
        if players.len() > seats {
            let message = say!(prefs, "too-many-players", seats, given = players.len());
            return Err(SetupError::Options(message));
        }
        players.resize(seats, PlayerSpec::Bot(bot));
        for player in &mut players {
            if matches!(player, PlayerSpec::Person(Some(name)) if players::means_any_bot(name)) {
                *player = PlayerSpec::Bot(bot);
            }
        }
        Ok(Self::new(prefs, players))
    }

    /// The seating that a record's players stand for.
    pub fn recorded(prefs: &Prefs, players: &[String]) -> Self {
        let read = |text: &String| {
            PlayerSpec::read(prefs, text).unwrap_or(PlayerSpec::Unknown(text.clone()))
        };
        Self::new(prefs, players.iter().map(read).collect())
    }

    /// The players of a file's game. In PGN and SGF every name is a person's, whatever it looks like.
    pub fn of<G: Game>(prefs: &Prefs, game: &RecordedGame<G>) -> Self {
        let person =
            |name: &String| PlayerSpec::Person(Some(name.clone()).filter(|it| !it.is_empty()));
        match game.record {
            Some(_) => Self::recorded(prefs, game.tree.players()),
            None => Self::new(prefs, game.tree.players().iter().map(person).collect()),
        }
    }

    /// Seats `bot` in place of each plain `bot:search`, and says whether there was one.
    pub fn set_strength(&mut self, bot: BotKind) -> bool {
        let is_plain =
            |it: &&mut PlayerSpec| matches!(it, PlayerSpec::Bot(BotKind::Search(Effort::Usual)));
        self.players.iter_mut().filter(is_plain).map(|it| *it = PlayerSpec::Bot(bot)).count() > 0
    }

    /// A copy in which no seat is a person's, so that a replay asks no one to act.
    pub fn spectated(&self) -> Self {
        let players = self.names.iter().cloned().map(PlayerSpec::Unknown).collect();
        Self { players, ..self.clone() }
    }

    /// What the player in `seat` is called on the screen. It is safe to print, and may be shortened.
    pub fn name(&self, seat: Seat) -> &str {
        self.names.get(seat.index()).map_or("?", String::as_str)
    }

    /// The player's name shortened to at most `columns`, still different from the other names.
    pub fn name_within(&self, seat: Seat, columns: usize) -> String {
        style::shortened(&self.full_names, columns)
            .into_iter()
            .nth(seat.index())
            .unwrap_or_default()
    }

    /// The whole name, for a file or for JSON. It may hold any character.
    pub fn full_name(&self, seat: Seat) -> &str {
        self.full_names.get(seat.index()).map_or("?", String::as_str)
    }

    /// Whether `seat` is played by typing.
    pub fn is_person(&self, seat: Seat) -> bool {
        matches!(self.players.get(seat.index()), Some(PlayerSpec::Person(_)))
    }

    /// The seats that are played by typing.
    pub fn people(&self) -> impl Iterator<Item = Seat> + Clone {
        Seat::all(self.players.len()).filter(|&seat| self.is_person(seat))
    }

    /// Each seat as `--players` would give it.
    pub fn written(&self) -> Vec<String> {
        self.players.iter().map(PlayerSpec::to_string).collect()
    }

    pub fn players(&self) -> &[PlayerSpec] {
        &self.players
    }

    /// The seat with this name, or this number from 1.
    pub fn find(&self, name: &str) -> Option<Seat> {
        let key = |name: &str| tidy(name).to_lowercase();
        let mut seats = Seat::all(self.names.len());
        let named = seats
            .clone()
            .find(|&seat| [self.full_name(seat), self.name(seat)].map(key).contains(&key(name)));
        named.or_else(|| seats.find(|seat| (seat.index() + 1).to_string() == key(name)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn seats_are_written_as_they_are_read() {
        let prefs = &Prefs::new(Language::English, &[]);
        let seats = ["O'Neil", "human", "bot:search:500", "bot:search:level3", "exec:run 'a,b' c"];
        let seating = Seating::new(prefs, PlayerSpec::list(prefs, &seats.join(", ")).unwrap());
        assert_eq!(seating.written(), seats);
        assert_eq!(seating.people().count(), 2);
        assert_eq!(seating.find("ｏ'neil"), Some(Seat::FIRST));
    }

    #[test]
    fn what_is_no_seat_is_refused() {
        let prefs = &Prefs::new(Language::English, &[]);
        for text in
            ["", "a,,b", "-1", "999", "bot:clever", "bot:search:0", "exec:", "exec:'a", "a:b"]
        {
            assert!(matches!(PlayerSpec::list(prefs, text), Err(SetupError::Options(_))), "{text}");
        }
    }
}
