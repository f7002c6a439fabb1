//! A source is compiled again exactly when something that matters has changed.

use crate::support::Desk;
use std::fs;

fn entries(desk: &Desk) -> usize {
    fs::read_dir(desk.home().join("cache/entries")).unwrap().count()
}

#[test]
fn an_edit_to_an_included_header_is_noticed() {
    needs!("gcc");
    let desk = Desk::with_case();
    desk.write(
        "src/a.c",
        "#include <stdio.h>\n#include \"lib/outer.h\"\nint main(void) { puts(ANSWER); }\n",
    );
    desk.write("src/lib/outer.h", "#include \"in ner.h\"\n");
    for (answer, verdict, compiled) in [(42, "AC", 1), (42, "AC", 1), (41, "WA", 2), (42, "AC", 2)]
    {
        desk.write("src/lib/in ner.h", format!("#define ANSWER \"{answer}\"\n"));
        desk.json("test src/a.c -d cases").is(verdict);
        assert_eq!(entries(&desk), compiled);
    }
}

#[test]
fn the_same_source_beside_another_module_is_another_program() {
    let desk = Desk::with_case();
    for (folder, answer, verdict) in [("one", 42, "AC"), ("two", 41, "WA")] {
        desk.write(
            &format!("{folder}/a.rs"),
            "mod answer; fn main() { println!(\"{}\", answer::VALUE); }",
        );
        desk.write(&format!("{folder}/answer.rs"), format!("pub const VALUE: u8 = {answer};"));
        desk.json(&format!("test {folder}/a.rs -d cases")).is(verdict);
    }
}

#[cfg(unix)]
#[test]
fn a_cached_program_calls_no_compiler_until_the_compiler_changes() {
    use crate::support::Outcome;
    use std::os::unix::fs::PermissionsExt;
    needs!("gcc");
    let desk = Desk::with_case();
    let real = which::which("gcc").unwrap();
    let install = |answer: &str| {
        let script = format!(
            "#!/bin/sh\necho >> \"$0.calls\"\nexec '{}' -DANSWER={answer} \"$@\"\n",
            real.display()
        );
        desk.write("bin/gcc", script);
        fs::set_permissions(desk.path("bin/gcc"), fs::Permissions::from_mode(0o755)).unwrap();
    };
    let path = format!("{}:{}", desk.path("bin").display(), std::env::var("PATH").unwrap());
    let judge = || Outcome::of(desk.command("test a.c -d cases --format json").env("PATH", &path));
    desk.write("a.c", "#include <stdio.h>\nint main(void) { printf(\"%d\", ANSWER); }\n");

    install("42");
    judge().is("AC");
    let calls = desk.read("bin/gcc.calls");
    judge().is("AC");
    assert_eq!(desk.read("bin/gcc.calls"), calls);
    install("410");
    judge().is("WA");
}

#[test]
fn a_home_that_cannot_be_written_does_not_stop_judging() {
    let desk = Desk::with_case();
    fs::write(desk.home(), "a file, not a folder").unwrap();
    desk.judge("right/double.rs", "").is("AC");
    desk.assert_nothing_left();
}

#[test]
fn the_cache_keeps_to_its_cap_and_can_be_cleared() {
    needs!("python3");
    let desk = Desk::with_case();
    desk.configure("cache_limit = '250KB'");
    for (edit, kept) in [1, 2, 2, 2].into_iter().enumerate() {
        desk.write("a.py", format!("print(42) # {edit}{}", " ".repeat(100_000)))
            .json("test a.py -d cases")
            .is("AC");
        assert_eq!(entries(&desk), kept);
    }
    desk.ojkit("cache clear").exits(0).says("holds 0 B");
    desk.json("test a.py -d cases").is("AC");
}

#[test]
fn a_header_that_appears_is_noticed_by_a_source_that_asks_for_it() {
    needs!("gcc");
    let desk = Desk::with_case();
    desk.write("a.c", "#include <stdio.h>\nint main(void) {\n#if __has_include(\"b.h\")\nputs(\"42\");\n#endif\n}");
    desk.json("test a.c -d cases").is("WA");
    desk.write("b.h", "").json("test a.c -d cases").is("AC");
}
