//! Any GTP lines get responses that are framed right, and no command makes the engine panic.
#![no_main]

use board_core::go::{
    RuleSet, SearchBot,
    gtp::{Engine, Request},
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut engine =
        Engine::new(RuleSet::Chinese.into(), SearchBot::with_nodes(1), Default::default());
    // Counting takes too long to fuzz.
    let requests =
        text.lines().filter_map(Request::read).filter(|it| !it.command().starts_with("final"));
    for request in requests.take(20) {
        let response = request.response(engine.answer(&request));
        assert!(response.starts_with(['=', '?']));
        assert!(response.lines().all(|line| !line.is_empty()));
        let Ok(()) = engine.analyse(|_| true, |_| Ok::<_, std::convert::Infallible>(()));
    }
});
