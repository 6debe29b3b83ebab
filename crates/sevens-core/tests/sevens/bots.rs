use sevens_core::{
    Action, Config, GreedyBot, Reason, Rules, SearchBot, SevensGame,
    common::{Bot, Game, Level, RandomBot, Seat, Seed},
};

use crate::support::{HANDS, act, after, card, cards, fan_tan, hands, play, share_of, to_act};

fn choice(mut bot: impl Bot<SevensGame>, game: &SevensGame) -> Action {
    bot.choose(game.view(to_act(game)), &mut Seed::new(1).chance()).unwrap()
}

fn win_share(
    config: &Config,
    mut hero: impl Bot<SevensGame>,
    mut rivals: impl Bot<SevensGame>,
    games: u64,
) -> f64 {
    let players = config.players() as u64;
    let share = |number| {
        // Each deal is played from every seat, which cancels much of the luck.
        let (seed, seat) =
            (Seed::new(11).derive(number / players), Seat::new((number % players) as u8));
        let (game, _) = play(config, seed, (seat, &mut hero), &mut rivals);
        share_of(&game.outcome().unwrap(), seat)
    };
    (0..games).map(share).sum::<f64>() / games as f64
}

#[test]
fn greedy_covers_what_loses_least_and_breaks_ties_by_suit() {
    assert_eq!(choice(GreedyBot, &after(Rules::Taiwan, &["S7"])), Action::Cover(card("S1")));
}

#[test]
fn greedy_plays_the_card_with_most_of_its_own_beyond() {
    assert_eq!(choice(GreedyBot, &after(Rules::Taiwan, &["S7", "D1"])), Action::Play(card("H7")));
    assert_eq!(
        choice(GreedyBot, &after(Rules::Taiwan, &["S7", "D1", "H7"])),
        Action::Play(card("C7"))
    );
}

#[test]
fn greedy_takes_its_known_share_against_random_players() {
    let share = win_share(&Config::default(), GreedyBot, RandomBot, 40_000);
    assert!((share - 0.407).abs() < 0.01, "{share}");
}

#[test]
fn even_a_small_search_beats_greedy_players() {
    let share = win_share(&Config::default(), SearchBot::with_nodes(300), GreedyBot, 1200);
    assert!(share > 0.27, "{share}");
}

#[test]
fn search_cannot_see_hidden_cards() {
    let rearranged = HANDS.replace("S9", "??").replace("CK", "S9").replace("??", "CK");
    let hint = |text: &str, cover| {
        let mut game =
            SevensGame::new(&Config::default().with_hands(hands(text)), Seed::new(1)).unwrap();
        for line in ["S7", cover] {
            act(&mut game, line).unwrap();
        }
        SearchBot::with_nodes(200)
            .hint(game.view(Seat::new(2)), &mut Seed::new(1).chance())
            .unwrap()
    };
    assert_eq!(hint(HANDS, "D1"), hint(&rearranged, "H5"));
}

#[test]
fn search_plays_the_same_lawful_game_twice_at_any_table_and_budget() {
    let configs = (3..=8).map(fan_tan).chain([Config::default().with_deals(2)]);
    for config in configs {
        for mut bot in [SearchBot::with_nodes(0), SearchBot::at_level(Level::new(3).unwrap())] {
            let mut game = || play(&config, Seed::new(4), (Seat::FIRST, &mut { bot }), &mut bot);
            assert_eq!(game(), game());
        }
    }
}

#[test]
fn bots_wait_for_their_turn() {
    let game = after(Rules::Taiwan, &[]);
    let (view, rng) = (game.view(Seat::new(1)), &mut Seed::new(1).chance());
    assert_eq!(GreedyBot.choose(view, rng), None);
    assert_eq!(SearchBot::default().choose(view, rng), None);
    assert_eq!(SearchBot::default().hint(view, rng), None);
}

#[test]
fn a_hint_names_a_card_and_says_why() {
    let hint = |rules, lines: &[&str]| {
        let game = after(rules, lines);
        let hint = SearchBot::default()
            .hint(game.view(to_act(&game)), &mut Seed::new(1).chance())
            .unwrap();
        assert_eq!(hint.action(), choice(SearchBot::default(), &game));
        (hint.action(), hint.reason())
    };
    assert_eq!(hint(Rules::FanTan, &["S7"]), (Action::Pass, Reason::Forced));

    // Seat 3 holds every club but the eight, and no other diamond than the seven.
    let clubs = cards("C1 C2 C3 C4 C5 C6 C9 CT CJ CQ CK");
    let (action, reason) = hint(Rules::Taiwan, &["S7", "D1", "H7"]);
    assert_eq!(action, Action::Play(card("C7")));
    assert!(matches!(reason, Reason::ClearsWay { cards, .. } if cards == clubs), "{reason:?}");
}
