//! Invitations, addresses and links to shots.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| screwback::fuzz_link(text));
