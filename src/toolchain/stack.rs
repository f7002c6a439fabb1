//! On Windows and macOS a large stack must be asked for when a program is linked.

use super::{Family, Language};

const SIZE_FLAGS: [&str; 3] = ["--stack", "-stack_size", "/stack:"];

/// Adds the flag for 512 MB to any command that sets no size, so that a user's own keeps it too.
/// `system` is as in `std::env::consts::OS`.
pub fn ask_linker(language: &mut Language, system: &str) {
    let flag = match system {
        // One word, which Microsoft's linker skips; it would take a second for a file.
        "windows" => "-Wl,--stack=0x20000000",
        "macos" => "-Wl,-stack_size,0x20000000",
        _ => return,
    };
    let words = &mut language.compile.0;
    let sets_size =
        |word: &String| SIZE_FLAGS.iter().any(|flag| word.to_lowercase().contains(flag));
    if words.is_empty() || words.iter().any(sets_size) {
        return;
    }
    match language.family {
        Family::C => words.push(flag.to_owned()),
        Family::Rust => words.push(format!("-Clink-arg={flag}")),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toolchain::language::{Template, split_command};

    #[test]
    fn any_command_gets_a_large_stack_unless_it_sets_its_own() {
        for (family, system, command, added) in [
            (Family::C, "windows", "g++ -std=gnu++23", " -Wl,--stack=0x20000000"),
            (Family::C, "macos", "gcc -fno-stack-protector", " -Wl,-stack_size,0x20000000"),
            (Family::Rust, "macos", "rustc", " -Clink-arg=-Wl,-stack_size,0x20000000"),
            (Family::C, "linux", "g++", ""),
            (Family::C, "macos", "g++-15 -Wl,-stack_size,0x1000000", ""),
            (Family::C, "windows", "g++ -Wl,--stack,1000000", ""),
            (Family::C, "windows", "", ""),
            (Family::Other, "windows", "cl", ""),
        ] {
            let compile = Template(split_command(command).unwrap());
            let mut language = Language { family, compile, ..Language::default() };
            ask_linker(&mut language, system);
            assert_eq!(language.compile.0.join(" "), format!("{command}{added}"));
        }
    }
}
