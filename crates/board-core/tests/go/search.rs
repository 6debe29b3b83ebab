use board_core::{
    common::{Bot, Effort, Evaluator, Game, Judge, Level, RandomBot, Seat, Seed, Turn},
    go::{
        Action, Analysis, Color, Config, Estimate, GoGame, Move, Position, RuleSet, Rules, Search,
        SearchBot,
    },
};

use crate::{
    diagram,
    game::{act, finished, start},
    play, point, points, record, replay, size,
};

fn analyse(position: &Position, playouts: u64) -> Analysis {
    SearchBot::with_nodes(playouts).analyse(position, &mut Seed::new(1).chance())
}

fn choice(game: &GoGame) -> Action {
    let Turn::Seat(seat) = game.turn() else { panic!("the game is over") };
    SearchBot::with_nodes(200).choose(game.view(seat), &mut Seed::new(1).chance()).unwrap()
}

#[test]
fn it_takes_the_vital_point_of_three_to_kill_or_to_live() {
    let mut position =
        diagram("...OX.. OOOOX.. XXXXX.. ....... XXXXXXX OOOOOOO .O.O.O.", RuleSet::Chinese);
    for color in Color::ALL {
        position.give_turn(color);
        assert_eq!(analyse(&position, 300).best_move(), point("B7").into());
    }
}

#[test]
fn it_obeys_superko() {
    let mut position = Position::new(size("5"), RuleSet::Chinese);
    play(&mut position, "b B1 C2 D1 w A2 B2 b A1 w C1");
    for seed in 0..20 {
        let found = SearchBot::with_nodes(30).analyse(&position, &mut Seed::new(seed).chance());
        assert_eq!(position.check(found.best_move()), Ok(()));
    }
}

#[test]
fn it_passes_when_the_game_is_settled_and_not_before() {
    let rules = Rules::new(RuleSet::Japanese).with_komi("0.5".parse().unwrap());
    assert_eq!(analyse(&diagram(&"..XO. ".repeat(7), rules), 200).best_move(), Move::Pass);

    let mut opening = Position::new(size("9"), rules);
    play(&mut opening, "b E5 w pass");
    assert_ne!(analyse(&opening, 50).best_move(), Move::Pass);
}

#[test]
fn it_resigns_a_lost_game() {
    let mut position = diagram(
        ".X.X..O XXXX..O ...X.OO XXXX.O. ...X.OO ...X.O. ...X.OO",
        Rules::default().with_komi("-20".parse().unwrap()),
    );
    position.give_turn(Color::White);
    assert!(analyse(&position, 100).is_hopeless());
    assert!(!analyse(&Position::new(size("9"), RuleSet::Chinese), 100).is_hopeless());
}

#[test]
fn it_marks_dead_stones_and_plays_on_if_that_is_disputed() {
    let mut game = finished("Chinese");
    act(&mut game, "pass,pass").unwrap();
    assert_eq!(choice(&game), Action::Dead(points("B4").into()));
    act(&mut game, "dead B4").unwrap();
    assert_eq!(choice(&game), Action::Accept);
    act(&mut game, "accept,alive B4,accept").unwrap();
    assert_eq!(choice(&game), Action::Resume);
    act(&mut game, "resume").unwrap();
    assert!(matches!(choice(&game), Action::Play(at) if at.column() < 3));
}

#[test]
fn it_beats_random_play_under_every_rule_set_and_the_games_end() {
    for (index, &set) in RuleSet::ALL.iter().enumerate() {
        let mut game = start(&Config::default().with_size(size("7")).with_rules(set));
        let (ours, mut rng) = (Seat::new(index as u8 % 2), Seed::new(index as u64).chance());
        while let Turn::Seat(seat) = game.turn() {
            let action = match seat == ours {
                true => {
                    SearchBot::at_level(Level::new(3).unwrap()).choose(game.view(seat), &mut rng)
                }
                false => Bot::<GoGame>::choose(&mut RandomBot, game.view(seat), &mut rng),
            };
            game.apply(seat, action.unwrap()).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winners(), [ours], "{set}");
    }
}

#[test]
fn it_stops_when_told_and_copes_with_the_smallest_board() {
    let (position, mut asked) = (Position::new(size("9"), RuleSet::Chinese), 0);
    let stop = || {
        asked += 1;
        asked == 7
    };
    SearchBot::with_nodes(u64::MAX).analyse_until(&position, &mut Seed::new(1).chance(), stop);
    assert_eq!(asked, 7);
    assert_eq!(analyse(&Position::new(size("1"), RuleSet::Chinese), 0).best_move(), Move::Pass);
}

#[test]
fn it_values_every_move_and_sees_what_a_missed_vital_point_costs() {
    let position =
        diagram("...OX.. OOOOX.. XXXXX.. ....... XXXXXXX OOOOOOO .O.O.O.", RuleSet::Chinese);
    let rules = Rules::default().with_komi("15.5".parse().unwrap());
    let game = start(&Config::default().with_start(&position).with_rules(rules));
    let (view, mut bot) = (game.view(Seat::new(0)), SearchBot::with_nodes(300));
    let all = bot.evaluate(view, &mut Seed::new(1).chance());
    assert_eq!(all.len(), position.legal_moves().count());
    assert!(bot.evaluate(game.view(Seat::new(1)), &mut Seed::new(1).chance()).is_empty());

    let played = Action::Play(point("G4"));
    let two = bot.evaluate_played(view, &played, &mut Seed::new(1).chance());
    let (best, played) = (two.best().unwrap(), two.of(&played).unwrap());
    assert_eq!(*best.action(), Action::Play(point("B7")));
    assert!(best.value() > 0.8 && played.value() < 0.2, "{two:?}");
    // The corner is eight points, which count twice as they change hands.
    assert!((12.0..18.0).contains(&(best.score().unwrap() - played.score().unwrap())), "{two:?}");
}

#[test]
fn proving_a_stone_dead_costs_it_nothing() {
    let position = replay(
        "(;SZ[7]RU[Japanese]KM[5.5]AB[da:dg][ac:cc][ae:ce]AW[ea:eg][fc][gc][fe][ge][aa]PL[W])",
    );
    let mut game = start(&Config::default().with_start(&position));
    while let Turn::Seat(seat) = game.turn() {
        let marked = game.view(seat).count().map(|count| count.dead().contains(&point("A7")));
        let action = match marked {
            _ if seat == Color::Black.seat() => choice(&game),
            None => Action::Pass,
            Some(true) => Action::Alive(points("A7").into()),
            Some(false) => Action::Accept,
        };
        game.apply(seat, action).unwrap();
    }
    assert_eq!(game.view(Seat::FIRST).count().unwrap().to_string(), "B+0.5");
}

#[test]
fn cleaning_up_captures_before_it_passes() {
    let mut position = replay("(;SZ[7]KM[0]AB[da:dg]AW[ea:eg][bd]PL[W];W[])");
    let (bot, mut rng) = (SearchBot::with_nodes(200), Seed::new(1).chance());
    assert_eq!(bot.analyse(&position, &mut rng).best_move(), Move::Pass);
    while let Move::Play(point) = bot.clean_up_until(&position, &mut rng, || false).best_move() {
        position.play(point.into()).unwrap();
        position.pass();
    }
    assert_eq!(position.board().stone_at(point("B4")), None);
}

#[test]
fn with_no_search_it_opens_in_a_corner_and_answers_an_atari() {
    let mut position = Position::new(size("19"), RuleSet::Chinese);
    let first = analyse(&position, 1).best_move().point().unwrap();
    let line = |at: usize| 1 + at.min(18 - at);
    assert!([first.column(), first.row()].iter().all(|&at| (3..=4).contains(&line(at))), "{first}");

    play(&mut position, "b D4 D5 Q16 Q4 D16 w C4 C5 D3 E4 E5");
    position.give_turn(Color::Black);
    assert_eq!(analyse(&position, 1).best_move(), point("D6").into());
}

#[test]
fn it_plays_a_legal_move_on_boards_of_every_shape() {
    for shape in ["1x2", "25x1", "2", "3x25", "8x7", "25"] {
        let position = Position::new(size(shape), RuleSet::Chinese);
        assert_eq!(position.check(analyse(&position, 12).best_move()), Ok(()), "{shape}");
    }
}

#[test]
fn the_lowest_level_varies_its_moves_but_keeps_off_the_edge_in_the_opening() {
    let mut position = Position::new(size("19"), RuleSet::Chinese);
    play(&mut position, "b Q16 w D4");
    let bot = SearchBot::at_level(Level::MIN);
    let reply = |seed| bot.analyse(&position, &mut Seed::new(seed).chance()).best_move().point();
    let replies: std::collections::BTreeSet<_> = (0..30).map(|seed| reply(seed).unwrap()).collect();
    assert!(replies.len() >= 5, "{replies:?}");
    assert!(replies.iter().flat_map(|at| [at.column(), at.row()]).all(|at| (2..17).contains(&at)));
}

#[test]
fn the_estimate_of_a_finished_game_is_near_its_count() {
    for (set, margin) in [("Chinese", 1.5), ("Japanese", 0.5)] {
        let stones = "AB[da:dg][ac:cc][ae:ce]AW[ea:eg][fc][gc][fe][ge][aa]";
        let estimate = Estimate::of(&replay(format!("(;SZ[7]RU[{set}]KM[5.5]{stones})")));
        assert!((estimate.black_lead() - margin).abs() < 1.5, "{set}: {}", estimate.black_lead());
        let owners = ["A1", "A7", "G7", "T19"].map(|at| estimate.owner(point(at)));
        assert_eq!(owners, [Some(Color::Black), Some(Color::Black), Some(Color::White), None]);
    }
}

/// The points that each move of a game loses, by the values of the positions between them.
fn points_lost(file: &str) -> Vec<f64> {
    let (record, mut evaluator) = (record(file), GoGame::evaluator(Level::new(3)));
    let lead = |moves| {
        let game = GoGame::from(record.replay_to(moves).into_position().unwrap());
        let view = game.view(game.position().turn().seat());
        let best = evaluator.evaluate_best(view, Effort::Usual, &mut Seed::new(1).chance());
        best.unwrap().score().unwrap()
    };
    let leads: Vec<_> = (0..=replay(file).moves().count()).map(lead).collect();
    leads.windows(2).map(|pair| pair[0] + pair[1]).collect()
}

#[test]
fn stones_in_the_corner_and_a_pass_lose_many_points_and_star_points_none() {
    let losses = points_lost("(;SZ[19]KM[6.5];B[aa];W[pd];B[ss];W[dp];B[tt];W[dd])");
    assert!(losses.chunks(2).all(|pair| pair[0] > 6.0 && pair[1] < 3.0), "{losses:?}");
    assert!(points_lost("(;SZ[9]KM[7];B[ee])")[0] < 2.0);
}

#[test]
fn each_handicap_stone_is_worth_about_twice_the_komi() {
    let five = analyse(&replay("(;SZ[19]RU[Japanese]HA[5]KM[0.5]AB[dd][pd][jj][dp][pp])"), 20);
    assert!(five.win_rate() < 0.1, "{}", five.win_rate());
    assert!(
        (40.0..80.0).contains(&five.estimate().black_lead()),
        "{}",
        five.estimate().black_lead()
    );
}

#[test]
fn no_move_has_better_figures_than_the_best() {
    let found = analyse(&Position::new(size("9"), RuleSet::Chinese), 200);
    let [best, others @ ..] = found.candidates() else { panic!("there is always a best move") };
    assert!(!others.is_empty() && best.lead().abs() < 4.0, "{best:?}");
    assert!(others.iter().all(|it| it.lead() <= best.lead() && it.win_rate() <= best.win_rate()));
}

#[test]
fn a_move_that_is_avoided_is_in_no_line() {
    let (position, mut rng) = (Position::new(size("5"), RuleSet::Chinese), Seed::new(1).chance());
    let (mut search, centre) = (Search::new(&position, &mut rng), point("C3").into());
    Color::ALL.into_iter().for_each(|color| search.avoid(color, centre, usize::MAX));
    search.run(200, &mut rng);
    assert!(search.analysis().candidates().iter().all(|it| !it.line().contains(&centre)));
}

#[test]
fn after_two_passes_the_dead_stones_are_not_taken_for_alive() {
    let mut game = finished("Chinese");
    let lead = |game: &GoGame| {
        let (view, mut rng) = (game.view(game.position().turn().seat()), Seed::new(1).chance());
        SearchBot::with_nodes(50)
            .evaluate_best(view, Effort::Usual, &mut rng)
            .unwrap()
            .score()
            .unwrap()
    };
    let before = lead(&game);
    act(&mut game, "pass,pass").unwrap();
    assert!((lead(&game) - before).abs() < 2.0, "{before} and {}", lead(&game));
}
