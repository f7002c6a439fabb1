#![no_main]

libfuzzer_sys::fuzz_target!(|input: (u8, [u8; 2], &[u8], &[u8])| {
    let (choice, chunks, expected, found) = input;
    ojkit::fuzzing::assert_agrees(choice, expected, found, &chunks);
});
