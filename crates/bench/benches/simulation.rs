//! Random games through `arena`'s public path, against raw draws and the `board-game` crate.
//!
//! A word on the command line picks the rows whose name has it.

use std::{num::NonZeroUsize, thread};

use arena::{Entrant, Rotation, Simulation, Summary};
use beetle_core::BeetleGame;
use board_core::{
    chess::ChessGame,
    go::{self, GoGame},
};
use board_game::{
    board::Board,
    games::{chess as their_chess, go as their_go},
};
use common::{Bot, Game, RandomBot, Rng as Stream, Seed, Turn, View as _};
use pacman_core::PacmanGame;
use parlor_bench::{Timing, race, raw_draws};
use rand::{Rng, SeedableRng, rngs::SmallRng};
use sevens_core::{Action, GreedyBot, SevensGame, View};

const DRAWS: &str = "raw draws";
const PEER: &str = "board-game";

fn main() {
    let rows: [(&str, fn()); 7] = [
        ("beetle", beetle),
        ("sevens", sevens),
        ("mixed", mixed),
        ("pacman", pacman),
        ("chess", chess),
        ("go", go),
        ("threads", threads),
    ];
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    rows.iter().filter(|(name, _)| name.contains(&wanted)).for_each(|(_, row)| row());
}

fn beetle() {
    let mut run = runs::<BeetleGame>(Default::default(), 100_000, 1);
    race(|| run().actions(), raw_draws).print_cost("simulate: a Beetle roll", DRAWS);
}

fn sevens() {
    let mut run = runs::<SevensGame>(Default::default(), 50_000, 1);
    race(|| run().games(), raw_draws).print_cost("simulate: a Sevens deal", DRAWS);
}

/// Plays its highest card, and covers its lowest.
#[derive(Clone)]
struct HighCardsFirst;

impl Bot<SevensGame> for HighCardsFirst {
    fn choose(&mut self, view: View<'_>, _: &mut Stream) -> Option<Action> {
        let rank = |action: &Action| action.card().map_or(0, |card| i32::from(card.rank().value()));
        let sign = if view.playable().is_empty() { -1 } else { 1 };
        view.legal_actions()?.into_iter().max_by_key(|action| sign * rank(action))
    }
}

fn mixed() {
    const LOOP: &str = "bare loops";
    against_a_loop(GreedyBot).print_cost("simulate: greedy and three random", LOOP);
    against_a_loop(HighCardsFirst).print_cost("simulate: own bot and three random", LOOP);
}

/// The same deals between the same bots, with the one bot moving round the table.
fn against_a_loop(mut bot: impl Bot<SevensGame> + Clone + Send + Sync + 'static) -> Timing {
    const GAMES: u64 = 20_000;
    let (config, seed) = (sevens_core::Config::default(), Seed::new(1));
    let mut entrants = vec![Entrant::bot("bot", bot.clone())];
    entrants.resize(4, Entrant::random());
    let simulation = Simulation::new(config.clone(), seed, entrants)
        .with_games(GAMES)
        .with_rotation(Rotation::EachGame)
        .with_threads(NonZeroUsize::MIN);
    let wins = simulation.run().unwrap().players()[0].wins();

    let bare_loop = || {
        let mut won = 0.0;
        for index in 0..GAMES {
            let (seed, own) = (seed.derive(index), index as usize % 4);
            let (mut game, mut ply) = (SevensGame::new(&config, seed).unwrap(), 0);
            while let Turn::Seat(seat) = game.turn() {
                let action = match seat.index() == own {
                    true => bot.choose(game.view(seat), &mut seed.bot(seat, ply)),
                    false => Bot::<SevensGame>::choose(
                        &mut RandomBot,
                        game.view(seat),
                        &mut seed.bot(seat, ply),
                    ),
                };
                game.apply(seat, action.unwrap()).unwrap();
                ply += 1;
            }
            won += game.outcome().unwrap().share(common::Seat::new(own as u8), 4);
        }
        assert!((won - wins).abs() < 1e-6, "the two play different games");
        GAMES
    };
    race(|| simulation.run().unwrap().games(), bare_loop)
}

fn pacman() {
    let mut run = runs::<PacmanGame>(Default::default(), 2_000, 1);
    race(|| run().actions(), raw_draws).print_cost("simulate: a Pac-Man tick", DRAWS);
}

fn chess() {
    let mut run = runs::<ChessGame>(Default::default(), 1_000, 1);
    let mut rng = SmallRng::seed_from_u64(1);
    // Without the draw rules the peer keeps no history, which is its fastest.
    let timings = [their_chess::Rules::default(), their_chess::Rules::unlimited()].map(|rules| {
        let start = their_chess::ChessBoard::default_with_rules(rules);
        let mut pick = |board: &their_chess::ChessBoard| board.random_available_move(&mut rng);
        race(|| run().actions(), || play_out(start.clone(), |board| pick(board).unwrap()))
    });
    closest(timings).print_speedup("simulate: chess plies", PEER);
}

fn go() {
    let config = go::Config::default().with_size(go::Size::square(9).unwrap());
    let mut run = runs::<GoGame>(config, 3_000, 1);
    let mut rng = SmallRng::seed_from_u64(1);
    let start = their_go::GoBoard::new(9, their_go::Komi::new(15), their_go::Rules::cgos());
    let listing = race(
        || run().actions(),
        || play_out(start.clone(), |board| board.random_available_move(&mut rng).unwrap()),
    );
    // The peer's quick way samples only stones, so the pass is given its share here.
    let mut sample = |board: &their_go::GoBoard| match rng.gen_range(0..=board.empty_count()) {
        0 => their_go::Move::Pass,
        _ => board.random_available_place_move(&mut rng).unwrap().unwrap_or(their_go::Move::Pass),
    };
    let sampling = race(|| run().actions(), || play_out(start.clone(), &mut sample));
    closest([listing, sampling]).print_speedup("simulate: 9×9 Go plies", PEER);
}

fn threads() {
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let [mut all, mut one] = [cores, 1].map(|n| runs::<SevensGame>(Default::default(), 200_000, n));
    let what = format!("simulate: Sevens on {cores} threads");
    race(|| all().games(), || one().games()).print_speedup(&what, "one thread");
}

/// Each call plays another run of random games.
fn runs<G: Game>(config: G::Config, games: u64, threads: usize) -> impl FnMut() -> Summary {
    let seats = G::new(&config, Seed::new(0)).unwrap().seats();
    let mut seed = 0;
    move || {
        seed += 1;
        Simulation::<G>::new(config.clone(), Seed::new(seed), vec![Entrant::random(); seats])
            .with_games(games)
            .with_threads(NonZeroUsize::new(threads).unwrap())
            .run()
            .unwrap()
    }
}

fn play_out<B: Board>(mut board: B, mut pick: impl FnMut(&B) -> B::Move) -> u64 {
    let mut plies = 0;
    while !board.is_done() {
        board.play(pick(&board)).unwrap();
        plies += 1;
    }
    plies
}

/// The timing against the peer at its fastest.
fn closest(timings: [Timing; 2]) -> Timing {
    let [a, b] = timings;
    Timing { ours: a.ours.min(b.ours), theirs: a.theirs.min(b.theirs) }
}
