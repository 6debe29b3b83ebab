//! Chess and Go on the clock.

use std::{cell::Cell, time::Duration};

use arena::{Match, Record};
use board_core::{
    chess::ChessGame,
    go::{self, GoGame},
};
use common::Seed;
use serde_json::json;
use ui::{
    play::SeatedMatch,
    prompt::Request,
    setup::{GameSetup, PlayerSpec, Seating},
    study::GameReview,
    text::{Language, Mode},
};

use crate::support::{Player, prefs};

thread_local! {
    static NOW: Cell<Duration> = Cell::default();
    /// How much time passes each time that it is asked for.
    static TICK: Cell<Duration> = Cell::default();
}

fn wait(seconds: u64) {
    NOW.set(NOW.get() + Duration::from_secs(seconds));
}

fn timed<G: GameReview + GameSetup>(
    config: G::Config,
    control: &str,
    mode: Mode,
    players: &str,
) -> Player<G> {
    let prefs = prefs(Language::English, mode);
    let played = Match::new(config, Seed::new(1)).unwrap().with_clock(control.parse().unwrap());
    let players = PlayerSpec::list(&prefs, players).unwrap();
    let seating = Seating::filled(&prefs, players, 2, G::BOTS.opponent()).unwrap();
    let bot = |player: &PlayerSpec| match player {
        PlayerSpec::Bot(kind) => G::BOTS.entrant(*kind),
        _ => None,
    };
    let entrants = seating.players().iter().map(bot).collect();
    let mut seated = SeatedMatch::new(&prefs, played, seating, entrants);
    seated.start_clock(|| NOW.replace(NOW.get() + TICK.get()));
    Player::of(seated)
}

fn small_go() -> go::Config {
    go::Config::default().with_size("5".parse().unwrap())
}

fn asks<G: GameReview + GameSetup>(player: &Player<G>, prompt: &str, seconds: u64) {
    let within = Some(Duration::from_secs(seconds));
    assert_eq!(player.requests.last(), Some(&Request::Ask { prompt: prompt.into(), within }));
}

#[test]
fn the_prompt_shows_both_clocks_and_waits_no_longer_than_the_flag() {
    let mut player = timed::<ChessGame>(Default::default(), "5+3", Mode::Terminal, "ann,bob");
    wait(10);
    player.enter("e4");
    wait(60);
    player.enter("nonsense");
    asks(&player, "ann 4:53 | bob 4:00> ", 240);
    wait(240);
    assert!(player.wait().contains("bob runs out of time, so ann wins."), "{}", player.screen);
    player.enter("undo");
    asks(&player, "bob 5:00 | ann 5:00> ", 300);
}

#[test]
fn an_offer_of_a_draw_earns_no_increment_and_a_late_move_is_not_played() {
    let mut player = timed::<ChessGame>(Default::default(), "1+5", Mode::Json, "ann,bob");
    ["e4", "e5"].into_iter().for_each(|line| _ = player.act(line));
    wait(20);
    assert_eq!(player.act("draw")["clock"]["seats"][0]["left_ms"], 45_000);
    wait(45);
    let reply = player.act("Nf3");
    assert_eq!((&reply["events"], &reply["outcome"]["winners"]), (&json!([]), &json!([1])));
    assert_eq!(reply["forfeit"], json!({"seat": 0, "cause": "late", "detail": "clock"}));
}

#[test]
fn byo_yomi_is_shown_and_saved_and_stops_for_the_count() {
    let mut player = timed::<GoGame>(small_go(), "1+3x30", Mode::Terminal, "ann,bob");
    wait(95);
    player.enter("pass");
    asks(&player, "ann 0:30x2 | bob 1:00> ", 150);
    player.enter("pass");
    wait(1000);
    player.enter("resume");
    asks(&player, "bob 1:00 | ann 0:30x2> ", 60);

    let text = Record::text_of(player.session.context().played, &["ann", "bob"]);
    let resumed = Record::<GoGame>::read(text.as_bytes()).unwrap().into_played();
    assert_eq!(resumed.running_clock(), player.session.context().played.running_clock());

    wait(60);
    player.wait();
    let record = crate::go::exported(&mut player);
    assert_eq!(
        ["TM", "OT", "RE"].map(|name| record.get(name).unwrap()),
        ["60", "3x30 byo-yomi", "W+T"]
    );
}

#[test]
fn bots_with_no_end_of_nodes_keep_to_the_clock() {
    const BOTS: &str = "ann,bot:search:4000000000";
    TICK.set(Duration::from_millis(100));
    let go = timed::<GoGame>(small_go(), "1", Mode::Json, BOTS).act("A1");
    let chess = timed::<ChessGame>(Default::default(), "1", Mode::Json, BOTS).act("h4");
    for reply in [go, chess] {
        let left = reply["clock"]["seats"][1]["left_ms"].as_u64().unwrap();
        assert!((55_000..59_000).contains(&left) && reply["turn"] == 0, "{reply}");
    }
}
