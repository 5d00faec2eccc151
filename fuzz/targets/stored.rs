//! Any bytes are refused, or are a record that survives being stored again.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use oxherd::rewrite_record;

fuzz_target!(|bytes: &[u8]| {
    if let Some(written) = rewrite_record(bytes) {
        assert_eq!(rewrite_record(&written).as_ref(), Some(&written));
    }
});

// The seeds are in the oldest format. Rewriting one now and then leads to the newest.
fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let rewritten = seed
        .is_multiple_of(64)
        .then(|| rewrite_record(&data[..size]));
    match rewritten.flatten().filter(|bytes| bytes.len() <= max_size) {
        Some(bytes) => {
            data[..bytes.len()].copy_from_slice(&bytes);
            bytes.len()
        }
        None => fuzzer_mutate(data, size, max_size),
    }
});
