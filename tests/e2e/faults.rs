//! When the machine or the data misbehaves, the solution is not blamed and nothing hangs.

use crate::support::{Desk, Outcome};
use std::process::{Command, Stdio};
use std::{fs, os::unix::fs::symlink};

/// Runs ojkit from a shell, after `preparation`.
fn after(desk: &Desk, preparation: &str, line: &str) -> Outcome {
    desk.script("sh -c", &format!("{preparation} && exec \"$OJKIT\" {line}"))
}

#[test]
fn a_low_file_size_limit_is_je() {
    needs!("gcc");
    let desk = Desk::with_case();
    desk.judge("broken/floods_stdout.c", "--output-limit 1").is("OLE");
    after(&desk, "ulimit -f 100", "test floods_stdout.c -d cases --format json")
        .is("JE")
        .says("ulimit -f");
}

#[test]
fn an_unreadable_case_is_je_and_the_others_are_judged() {
    let desk = Desk::with_case();
    symlink("gone", desk.write("cases/0.out", "").path("cases/0.in")).unwrap();
    assert_eq!(
        desk.judge("right/double.rs", "").is("JE").says("0.in").cases("verdict"),
        ["JE", "AC"]
    );
}

#[test]
fn pipes_and_devices_are_refused_and_not_waited_on() {
    let desk = Desk::with_case();
    desk.write("piped/1.out", "")
        .write("device/1.in", "")
        .case("settings/1", "", "")
        .fixture("right/double.rs", "a.rs");
    Outcome::of(
        Command::new("mkfifo")
            .args(["piped/1.in", "settings/problem.toml", "b.rs"])
            .current_dir(desk.path("")),
    )
    .exits(0);
    symlink("/dev/zero", desk.path("device/1.out")).unwrap();
    desk.ojkit("test a.rs -d piped").refuses("1.in is a pipe or a device");
    desk.ojkit("test a.rs -d device").refuses("1.out is a pipe or a device");
    desk.ojkit("test a.rs -p settings").refuses("problem.toml is not a regular file");
    desk.ojkit("test b.rs -d cases").refuses("b.rs is not a regular file");
}

#[test]
fn what_is_past_the_stated_limits_is_refused() {
    let desk = Desk::with_case();
    desk.fixture("right/double.rs", "a.rs")
        .write("big.rs", " ".repeat(5 << 20))
        .write("big/problem.toml", "#".repeat(2 << 20));
    desk.case(&format!("deep/{}1", "d/".repeat(70)), "", "");
    desk.ojkit("test big.rs -d cases").refuses("big.rs is larger than 4 MB");
    desk.ojkit("test a.rs -p big").refuses("problem.toml is larger than 1 MB");
    desk.ojkit("test a.rs -d deep").refuses("more than 64 deep");
    desk.ojkit(&format!("stress a.rs --reference a.rs --shape n:1{}", "+1".repeat(3000)))
        .refuses("at most 4096 bytes");
    // Links to one folder, since so many real files would be slow to make.
    for number in 0..400 {
        symlink(
            "../few",
            desk.write(&format!("few/{number}.in"), "")
                .write("many/.keep", "")
                .path(&format!("many/{number}")),
        )
        .unwrap();
    }
    desk.ojkit("test a.rs -d many").refuses("more than 100000 cases");
}

#[test]
fn a_closed_stdout_ends_quietly() {
    let desk = Desk::with_case();
    desk.fixture("right/double.rs", "a.rs");
    for line in ["test a.rs -d cases", "list", "trace 8", "completions zsh", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ended = desk.command(line).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert!(
            matches!(ended.status.code(), Some(0 | 141)) && ended.stderr.is_empty(),
            "{line}: {ended:?}"
        );
    }
    desk.assert_nothing_left();
}

#[test]
fn a_damaged_cache_is_made_again() {
    let desk = Desk::new();
    desk.write("a.rs", include_str!("../../problems/nrooks-one/solutions/reference.rs"));
    let damages: [fn(&std::path::Path); 3] = [
        |file| fs::write(file, "").unwrap(),
        |file| fs::write(file, vec![b'x'; fs::read(file).unwrap().len()]).unwrap(),
        |file| fs::remove_file(file).unwrap(),
    ];
    desk.json("test a.rs -p nrooks-one").is("AC");
    for (damage, spares_seals) in
        damages.into_iter().flat_map(|damage| [(damage, true), (damage, false)])
    {
        let files = walkdir::WalkDir::new(desk.home().join("cache"))
            .into_iter()
            .flatten()
            .filter(|entry| entry.file_type().is_file());
        files
            .filter(|file| !(spares_seals && file.is_hidden()))
            .for_each(|file| damage(file.path()));
        desk.json("test a.rs -p nrooks-one").is("AC");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_low_stack_or_cpu_limit_of_the_shell_is_je() {
    needs!("gcc");
    let desk = Desk::with_case();
    desk.fixture("right/deep_recursion.c", "deep.c").fixture("broken/spins.c", "spins.c");
    desk.json("test deep.c spins.c -d cases -t 100ms");
    for (limit, solution) in [("ulimit -s 16384", "deep.c"), ("ulimit -t 1", "spins.c")] {
        let line = format!("test {solution} -d cases -t 20 --format json");
        after(&desk, limit, &line).is("JE").says(&limit[..9]);
    }
}
