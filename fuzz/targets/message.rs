//! Requests, as a server reads them, and replies, as a client does.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| screwback::fuzz_message(text));
