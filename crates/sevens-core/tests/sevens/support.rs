use sevens_core::{
    Action, ActionError, Config, Event, Hands, Rules, SevensGame,
    common::{Bot, Card, CardSet, Game, Outcome, Seat, Seed},
};

/// Seat 0 opens. After `S7` seat 1 holds nothing playable, and seats 2 and 3 have a choice.
pub const HANDS: &str = "S7 S9 ST SJ SQ SK H8 H9 HT HJ HQ HK C8 / \
                         S1 S2 S3 S4 S5 H1 H2 H3 H4 H5 D1 D2 DK / \
                         S6 S8 H7 H6 D3 D4 D5 D6 D8 D9 DT DJ DQ / \
                         D7 C7 C1 C2 C3 C4 C5 C6 C9 CT CJ CQ CK";

pub fn card(text: &str) -> Card {
    text.parse().unwrap()
}

pub fn cards(text: &str) -> CardSet {
    text.split_whitespace().map(card).collect()
}

pub fn hands(text: &str) -> Hands {
    text.parse().unwrap()
}

pub fn fan_tan(players: usize) -> Config {
    Config::default().with_rules(Rules::FanTan).with_players(players)
}

/// A game on [`HANDS`], after these typed lines.
pub fn after(rules: Rules, lines: &[&str]) -> SevensGame {
    let config = Config::default().with_rules(rules).with_hands(hands(HANDS));
    let mut game = SevensGame::new(&config, Seed::new(1)).unwrap();
    for line in lines {
        act(&mut game, line).unwrap();
    }
    game
}

pub fn to_act(game: &SevensGame) -> Seat {
    game.deal().turn().unwrap()
}

pub fn act(game: &mut SevensGame, line: &str) -> Result<Vec<Event>, ActionError> {
    let seat = to_act(game);
    Ok(game.apply(seat, game.read(seat, line)?)?.into_iter().collect())
}

/// Plays a whole game, with `hero` in one seat and `rivals` in the others.
pub fn play(
    config: &Config,
    seed: Seed,
    (hero_seat, hero): (Seat, &mut impl Bot<SevensGame>),
    rivals: &mut impl Bot<SevensGame>,
) -> (SevensGame, Vec<Action>) {
    let mut game = SevensGame::new(config, seed).unwrap();
    let mut actions = Vec::new();
    while let Some(seat) = game.deal().turn() {
        let (view, rng) = (game.view(seat), &mut seed.bot(seat, actions.len() as u64));
        let action =
            if seat == hero_seat { hero.choose(view, rng) } else { rivals.choose(view, rng) };
        actions.push(action.unwrap());
        game.apply(seat, action.unwrap()).unwrap();
    }
    (game, actions)
}

pub fn share_of(outcome: &Outcome, seat: Seat) -> f64 {
    f64::from(outcome.winners().contains(&seat)) / outcome.winners().len() as f64
}
