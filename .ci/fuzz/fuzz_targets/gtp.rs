//! Any GTP line gets a response that is framed right.

#![no_main]

use cli::protocols::gtp::line;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(request) = line::Request::read(text) else { return };
    let response = line::response(request.id.as_deref(), Err(&request.command));
    assert_eq!(response.lines().count(), 1);
    assert!(response.starts_with('?'));
    assert!(line::response(None, Ok(text)).lines().all(|line| !line.is_empty()));
});
