//! The standard headers, or testlib, that a C++ source includes before it says anything else.
//!
//! Only comments may come before or between them: a pragma or a macro can change what they mean.

use crate::syntax::{self, Include, IncludeKind};

const EVERYTHING: &str = "bits/stdc++.h";
pub const TESTLIB: &str = "testlib.h";
const CPP_HEADERS: &str = "algorithm any array atomic bit bitset charconv chrono compare complex \
    concepts condition_variable deque exception filesystem format forward_list fstream functional \
    future initializer_list iomanip ios iosfwd iostream istream iterator limits list locale map \
    memory mutex new numbers numeric optional ostream queue random ranges ratio regex set span \
    sstream stack stdexcept streambuf string string_view thread tuple type_traits typeinfo \
    unordered_map unordered_set utility valarray variant vector cmath math.h";
/// Each stands for two, such as `cstdio` and `stdio.h`.
const C_HEADERS: &str = "assert ctype errno fenv float inttypes limits locale setjmp signal stdarg \
    stddef stdint stdio stdlib string time wchar wctype";
/// Not standard, but common in solutions, and as harmless.
const OTHER_C_HEADERS: [&str; 3] = ["memory.h", "stdbool.h", "unistd.h"];
const MOST: usize = 64;

pub fn of(source: &[u8]) -> Vec<Include> {
    let mut includes = syntax::leading_includes(&String::from_utf8_lossy(source));
    if includes.first().is_some_and(|first| first.name == TESTLIB) {
        includes.truncate(1);
        return includes;
    }
    let is_standard = |Include { name, kind, .. }: &&Include| {
        *kind == IncludeKind::Angled && name != TESTLIB && (is_slow(name) || is_c_header(name))
    };
    includes.truncate(includes.iter().take(MOST).take_while(is_standard).count());
    if let Some(at) = includes.iter().position(|include| include.name == EVERYTHING) {
        includes.truncate(at + 1);
    }
    includes
}

/// Whether a header takes long enough to parse to be worth precompiling.
pub fn is_slow(name: &str) -> bool {
    is_large(name) || CPP_HEADERS.split_whitespace().any(|it| it == name)
}

/// Whether it takes seconds, and the programs of many problems begin with it.
pub fn is_large(name: &str) -> bool {
    [EVERYTHING, TESTLIB].contains(&name)
}

fn is_c_header(name: &str) -> bool {
    let stem = name.strip_suffix(".h").or_else(|| name.strip_prefix('c'));
    OTHER_C_HEADERS.contains(&name) || C_HEADERS.split_whitespace().any(|it| Some(it) == stem)
}

#[cfg(test)]
mod tests {
    fn found(source: &str) -> String {
        let includes = super::of(source.as_bytes());
        let shown: Vec<_> = includes.iter().map(|it| format!("{}:{}", it.name, it.line)).collect();
        shown.join(" ")
    }

    #[test]
    fn comments_and_spacing_are_passed_over() {
        let source =
            "/* 여왕\r\n*/ #include<map> // a\r\n\r\n\t# include <ctype.h>\n#include <cstdio>";
        assert_eq!(found(source), "map:2 ctype.h:4 cstdio:5");
    }

    #[test]
    fn anything_that_could_change_a_later_include_ends_them() {
        for between in [
            "\n#define NDEBUG\n",
            "\n#pragma GCC optimize(\"O3\")\n",
            "\n#if 0\n",
            "\n#include \"vector\"\n",
            "\n#include <mine.h>\n",
            "\n#include_next <list>\n",
            "\nusing namespace std;\n",
            "\n// continued \\ \n",
            "\n// continued ??/\n",
            "\n// old Mac\r#define A\n",
            "\n/* ends early *\\\n/\n#define A\n/* */\n",
            "\n/*/\n",
            " ",
            " /* the same line\n*/ ",
        ] {
            assert_eq!(found(&format!("#include <map>{between}#include <set>\n")), "map:1");
        }
        assert_eq!(found("#define A\n#include <map>\n"), "");
    }
}
