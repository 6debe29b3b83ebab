//! Games like those that people bring: uneven, with handicaps, and with bad moves in them.

use board_core::{
    common::Rng,
    go::{
        Color, Move, Point, Position, Size,
        training::{Game, Policy},
    },
};

/// How often a player makes a careless move. Each game draws one of these.
const CARELESSNESS: [f64; 8] = [0.0, 0.01, 0.01, 0.02, 0.03, 0.04, 0.06, 0.12];

/// A game, and the share of its positions that are worth a label.
pub fn invent(size: Size, records: &[Vec<Move>], rng: &mut Rng) -> (Game, f64) {
    let komi = [7.5, 7.5, 7.5, 6.5, 5.5, 7.0][rng.below(6) as usize];
    let mut game = Game { size, komi, handicap: Vec::new(), moves: Vec::new() };
    let mut length = (size.area() as f64 * (0.35 + 0.7 * rng.fraction())) as usize;
    let mut record = rng.pick(records).map_or(&[][..], Vec::as_slice);
    // A game that the network plays takes time to make, so more of it is used.
    let mut share = if size.area() > 200 { 0.08 } else { 0.16 };
    match rng.below(10) {
        0..6 if !record.is_empty() => (length, share) = (record.len(), 0.03),
        0..8 => record = &record[..record.len().min(rng.below(80) as usize)],
        _ => {
            let stones = 1 + rng.below(size.width() as u32 / 2) as usize;
            game.handicap = size.handicap_points(stones).unwrap_or_default();
            (game.komi, record) = (0.5, &[]);
        }
    }

    // Between unequal players a game is soon decided, and its labels then teach little.
    let black = Player::draw(rng);
    let players = [black, if rng.below(8) == 0 { Player::draw(rng) } else { black }];
    let mut position = game.position();
    let mut policy = Policy::new(position.board());
    for ply in 0..length {
        let player = &players[usize::from(position.turn() == Color::White)];
        let Some(played) = player.choose(&position, record.get(ply), &mut policy, rng) else {
            break;
        };
        position.play(played).expect("only legal moves are chosen");
        game.moves.push(played);
    }
    (game, share)
}

#[derive(Clone, Copy)]
struct Player {
    temperature: f32,
    carelessness: f64,
}

impl Player {
    fn draw(rng: &mut Rng) -> Self {
        let carelessness = CARELESSNESS[rng.below(CARELESSNESS.len() as u32) as usize];
        Self { temperature: 0.5 + 0.7 * rng.fraction() as f32, carelessness }
    }

    /// The recorded move, or the network's where there is none, unless the player is careless.
    fn choose(
        &self,
        position: &Position,
        recorded: Option<&Move>,
        policy: &mut Policy,
        rng: &mut Rng,
    ) -> Option<Move> {
        let wanted = match rng.fraction() < self.carelessness {
            true => careless(position, recorded, policy, rng),
            false => recorded.copied(),
        };
        let wanted = wanted.filter(|&wanted| position.check(wanted).is_ok());
        wanted.or_else(|| policy.draw(position, self.temperature, rng).map(Move::Play))
    }
}

fn careless(
    position: &Position,
    recorded: Option<&Move>,
    policy: &mut Policy,
    rng: &mut Rng,
) -> Option<Move> {
    match rng.below(16) {
        0 => position.last_stone().map(|_| Move::Pass),
        1..4 => Some(position.random_move(rng)).filter(|&wanted| wanted != Move::Pass),
        4..10 => policy.draw(position, 2.0, rng).map(Move::Play),
        _ => {
            let near = recorded.and_then(|played| played.point()).or(position.last_stone())?;
            let mut shift = |line: usize| (line + rng.below(5) as usize).checked_sub(2);
            Point::new(shift(near.column())?, shift(near.row())?).map(Move::Play)
        }
    }
}
