#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| armlet::fuzzing::registry(text));
