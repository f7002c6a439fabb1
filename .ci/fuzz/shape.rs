#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let seed = text.bytes().fold(0_u64, |seed, byte| seed.wrapping_mul(31).wrapping_add(byte.into()));
    ojkit::fuzzing::assert_inputs_validate(text, seed);
});
