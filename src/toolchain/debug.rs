//! Builds that stop at a mistake which an ordinary build runs past.

use super::{Family, Language};

const SANITIZERS: [&str; 6] = [
    "-g",
    "-O1",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-fno-omit-frame-pointer",
    "-D_GLIBCXX_ASSERTIONS",
];
const SANITIZER_OPTIONS: [(&str, &str); 2] =
    [("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1"), ("UBSAN_OPTIONS", "print_stacktrace=1")];

impl Language {
    /// `None` for a language that checks everything in any build.
    pub fn for_debugging(&self) -> Option<Self> {
        let mut debugging = self.clone();
        let words = &mut debugging.compile.0;
        match self.family {
            Family::C => {
                // AddressSanitizer cannot be linked statically.
                words.retain(|word| word != "-static" && !word.starts_with("-O"));
                words.splice(1..1, SANITIZERS.map(String::from));
                debugging
                    .env
                    .extend(SANITIZER_OPTIONS.map(|(name, value)| (name.into(), value.into())));
            }
            Family::Rust => {
                words.extend(["-Coverflow-checks=on", "-Cdebug-assertions=on"].map(String::from))
            }
            _ => return None,
        }
        Some(debugging)
    }
}
