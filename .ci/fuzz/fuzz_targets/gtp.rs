//! Any GTP line gets a response that is framed right, and reads back as it was meant.

#![no_main]

use cli::protocols::gtp::line;

libfuzzer_sys::fuzz_target!(|text: &str| {
    line::read_response(text);
    let Some(request) = line::Request::read(text) else { return };
    let response = line::response(request.id.as_deref(), Err(&request.command));
    assert_eq!(response.lines().count(), 1);
    assert_eq!(line::read_response(response.trim_end()), Some(Err(&*request.command)));
    assert!(line::response(None, Ok(text)).lines().all(|line| !line.is_empty()));
});
