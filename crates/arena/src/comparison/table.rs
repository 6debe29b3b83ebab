//! Who plays whom, in the games of one seed.

/// The most players of a comparison.
pub(super) const MOST_PLAYERS: usize = 16;

/// How many players are compared, in a game of how many seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Table {
    pub players: usize,
    pub seats: usize,
}

/// Who plays in one of the games that are played from each seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fixture {
    pub player: usize,
    /// The player in the second seat of two. With any other number, the `others` fill the rest.
    pub opponent: Option<usize>,
}

/// Two players, and the indices of the fixtures in which each of them takes the same seat.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pairing {
    pub players: [usize; 2],
    pub games: [usize; 2],
}

impl Table {
    pub fn is_head_to_head(self) -> bool {
        self.seats == 2
    }

    /// The games of one seed. Unless there are two seats, each player has one for all its pairings.
    pub fn fixtures(self) -> Vec<Fixture> {
        if !self.is_head_to_head() {
            return (0..self.players).map(|player| Fixture { player, opponent: None }).collect();
        }
        let sides = self.pairings().flat_map(|Pairing { players: [a, b], .. }| [(a, b), (b, a)]);
        sides.map(|(player, opponent)| Fixture { player, opponent: Some(opponent) }).collect()
    }

    pub fn pairings(self) -> impl Iterator<Item = Pairing> {
        let all = (0..self.players).flat_map(move |a| (a + 1..self.players).map(move |b| [a, b]));
        all.enumerate().map(move |(place, players)| {
            let games = if self.is_head_to_head() { [2 * place, 2 * place + 1] } else { players };
            Pairing { players, games }
        })
    }

    /// How many games of a seed each player has.
    pub fn games_each(self) -> usize {
        if self.is_head_to_head() { 2 * (self.players - 1) } else { 1 }
    }

    /// How many games of a pair each of its two players has.
    pub fn games_each_in_a_pair(self) -> usize {
        Self { players: 2, ..self }.games_each()
    }
}

impl Fixture {
    pub fn has(self, player: usize) -> bool {
        self.player == player || self.opponent == Some(player)
    }
}
