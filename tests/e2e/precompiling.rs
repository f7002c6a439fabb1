//! When a precompiled header is made, and how the background process that makes it behaves.

use crate::support::{Desk, Outcome, Running, eventually};
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;
use walkdir::WalkDir;

/// Holds the making of a header back until the test lets it go on, and records its process's id.
const HELD_BACK: &str = r#"case "$*" in *c++-header*)
    echo $$ >> "$0.makers"
    for _ in $(seq 200); do [ -e "$0.go" ] && break; sleep 0.2; done;;
esac"#;

/// A desk whose `g++` or `javac` runs `script`, and then `$real`.
pub fn desk_with_compiler(name: &str, script: &str) -> Desk {
    let desk = Desk::with_case();
    let (real, mock) = (which::which(name).unwrap(), desk.path(&format!("bin/{name}")));
    let text = format!("#!/bin/sh\nreal='{}'\n{script}\nexec \"$real\" \"$@\"\n", real.display());
    desk.write(&format!("bin/{name}"), text);
    fs::set_permissions(&mock, fs::Permissions::from_mode(0o755)).unwrap();
    let (language, flags) = match name {
        "javac" => ("java", "-J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 {source}"),
        _ => ("cpp", "{source} -o {exe}"),
    };
    desk.configure(&format!("languages.{language}.compile = '\"{}\" {flags}'", mock.display()));
    desk
}

fn command(desk: &Desk, what: &str) -> Command {
    let mut command = desk.command(&format!("test {what} -d cases --format json"));
    command.env_remove("OJKIT_NO_PRECOMPILE");
    command
}

/// Returns once nothing holds ojkit's stdout or stderr open.
pub fn judge(desk: &Desk, what: &str) -> Outcome {
    Outcome::of(&mut command(desk, what))
}

pub fn settle(desk: &Desk) {
    eventually("the background process ends", || {
        !desk.home().join("cache/background").exists() && desk.processes().is_empty()
    });
}

/// The files in the cache's entries that have this extension.
pub fn made(desk: &Desk, extension: &str) -> Vec<PathBuf> {
    let files = WalkDir::new(desk.home().join("cache/entries")).into_iter().flatten();
    let paths = files.map(walkdir::DirEntry::into_path);
    paths.filter(|path| path.extension().is_some_and(|it| it == extension)).collect()
}

/// `header` should be a small one: the background process gets little time on a busy machine.
fn solution(header: &str, edit: u8) -> String {
    let main = "extern \"C\" int puts(const char *);\nint main() { puts(\"42\"); }";
    format!("#include <{header}>\n{main} // {edit}\n")
}

/// Judges a solution, and returns the id of the held-back compiler that is making its header.
fn start_making(desk: &Desk) -> String {
    judge(desk.write("a.cpp", solution("new", 0)), "a.cpp").is("AC");
    let makers = || fs::read_to_string(desk.path("bin/g++.makers")).unwrap_or_default();
    eventually("the header is being made", || makers().ends_with('\n'));
    makers().trim().to_owned()
}

/// The fields of `/proc/ID/stat` that follow the name.
fn status(id: &str) -> Vec<String> {
    let stat = fs::read_to_string(format!("/proc/{id}/stat")).unwrap();
    stat.rsplit_once(") ").unwrap().1.split(' ').map(String::from).collect()
}

#[test]
fn the_command_ends_first_and_one_process_of_low_priority_makes_the_header() {
    needs!("g++");
    let desk = desk_with_compiler("g++", HELD_BACK);
    let maker = start_making(&desk);
    let (session, nice) = (3, 16);
    assert_ne!(status(&maker)[session], status("self")[session]);
    assert_eq!(status(&maker)[nice], "19");

    judge(desk.write("a.cpp", solution("new", 1)), "a.cpp").is("AC");
    assert_eq!(made(&desk, "gch").len(), 0);
    settle(desk.write("bin/g++.go", ""));
    assert_eq!(made(&desk, "gch").len(), 1);
    judge(desk.write("a.cpp", solution("new", 2)), "a.cpp").is("AC");
    settle(&desk);
    assert_eq!(desk.read("bin/g++.makers").trim(), maker);
    desk.assert_nothing_left();
}

#[test]
fn making_pauses_while_a_solution_runs() {
    needs!("g++", "gcc");
    let desk = desk_with_compiler("g++", HELD_BACK);
    let maker = start_making(&desk);
    let judging = Running::start(desk.fixture("broken/sleeps.c", "b.c"), "test b.c -d cases -t 60");
    // A shell that was starting a child when both were stopped waits for it, in state D.
    eventually("the compiler is stopped", || ["T", "D"].contains(&&*status(&maker)[0]));
    drop(judging);
    settle(desk.write("bin/g++.go", ""));
    assert_eq!(made(&desk, "gch").len(), 1);
}

#[test]
fn a_cache_that_is_cleared_or_deleted_meanwhile_stays_so() {
    needs!("g++");
    let cleared = desk_with_compiler("g++", HELD_BACK);
    start_making(&cleared);
    cleared.ojkit("cache clear").exits(0);
    settle(&cleared);
    cleared.ojkit("cache").says("holds 0 B");

    let deleted = desk_with_compiler("g++", HELD_BACK);
    start_making(&deleted);
    fs::remove_dir_all(deleted.home()).unwrap();
    settle(&deleted);
    assert!(!deleted.home().exists());
}

#[test]
fn a_header_that_cannot_be_made_is_not_tried_on_every_edit() {
    needs!("g++");
    let script = r#"case "$*" in *c++-header*) echo >> "$0.tries"; exit 1;; esac"#;
    let desk = desk_with_compiler("g++", script);
    for edit in 0..2 {
        judge(desk.write("a.cpp", solution("new", edit)), "a.cpp").is("AC");
        settle(&desk);
    }
    assert_eq!(desk.read("bin/g++.tries"), "\n");
}

#[test]
fn a_watch_gets_its_header_between_saves() {
    needs!("g++");
    let desk = desk_with_compiler("g++", r#"case "$*" in *-isystem*) echo > "$0.used";; esac"#);
    desk.write("a.cpp", solution("new", 0));
    let _watch = Running::of(&desk, command(&desk, "a.cpp --watch"));
    eventually("the header is made", || !made(&desk, "gch").is_empty());
    desk.write("a.cpp", solution("new", 1));
    eventually("the header is used", || desk.path("bin/g++.used").exists());
}

#[test]
fn a_folder_gets_one_header_and_none_when_that_is_turned_off() {
    needs!("g++");
    let desk = Desk::with_case();
    desk.write("a.cpp", solution("new", 9)).json("test a.cpp -d cases").is("AC");
    desk.assert_nothing_left();
    assert!(!desk.home().join("cache/background").exists() && made(&desk, "gch").is_empty());

    for (number, header) in (0..).zip(["new", "initializer_list", "initializer_list", "typeinfo"]) {
        desk.write(&format!("many/{number}.cpp"), solution(header, number));
    }
    judge(&desk, "many").exits(0);
    settle(&desk);
    let headers = made(&desk, "gch");
    assert!(matches!(&headers[..], [one] if one.ends_with("initializer_list.gch")), "{headers:?}");
}

#[test]
fn headers_keep_to_half_of_the_cache() {
    needs!("g++");
    let fake = r#"case "$*" in *c++-header*) head -c 400000 /dev/zero > header.out; exit;; esac"#;
    let desk = desk_with_compiler("g++", fake);
    let config = fs::read_to_string(desk.home().join("config.toml")).unwrap();
    for (limit, header, kept) in [
        ("700KB", "new", vec![]),
        ("1MB", "new", vec!["new.gch"]),
        ("1MB", "typeinfo", vec!["typeinfo.gch"]),
    ] {
        desk.configure(&format!("cache_limit = '{limit}'\n{config}"));
        judge(desk.write("a.cpp", solution(header, kept.len() as u8)), "a.cpp").is("AC");
        settle(&desk);
        let headers = made(&desk, "gch");
        assert_eq!(headers.iter().map(|it| it.file_name().unwrap()).collect::<Vec<_>>(), kept);
    }
}
