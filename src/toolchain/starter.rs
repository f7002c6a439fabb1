//! First files, with fast input and output. Each reads a number and prints it.

use super::Language;
use crate::base::escape;

/// Extension, comment mark and text.
const STARTERS: [(&str, &str, &str); 8] = [
    ("c", "//", include_str!("starters/Main.c")),
    ("cpp", "//", include_str!("starters/Main.cpp")),
    ("rs", "//", include_str!("starters/Main.rs")),
    ("py", "#", include_str!("starters/Main.py")),
    ("java", "//", include_str!("starters/Main.java")),
    ("kt", "//", include_str!("starters/Main.kt")),
    ("js", "//", include_str!("starters/Main.js")),
    ("go", "//", include_str!("starters/Main.go")),
];

/// Empty for a language of the user's own.
pub fn starter(language: &Language, heading: &str) -> String {
    let found = STARTERS.iter().find(|(extension, ..)| *extension == language.extensions[0]);
    // A backslash means something even inside a comment of C or Java.
    let heading = escape::line(heading).replace('\\', "/");
    match found {
        // Before JDK 18, plain javac reads a source in the system's encoding, and refuses UTF-8 Korean.
        Some(("java", _, text)) if !heading.is_ascii() => (*text).to_owned(),
        Some((_, comment, text)) => format!("{comment} {heading}\n{text}"),
        None => String::new(),
    }
}
