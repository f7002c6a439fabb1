//! What a solution cannot do by accident. The only targets are files and a listener made here.

use crate::support::{Desk, Outcome, in_checkout, required};
use std::{fs, net::TcpListener, process::Command};

/// The kernel is asked, and not ojkit, so that a broken guard cannot excuse its own test.
pub fn kernel_can_guard_writes() -> bool {
    const ASK_VERSION: u32 = 1;
    // SAFETY: with this flag the call takes no pointer, and only returns Landlock's version.
    let version = unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0, 0, ASK_VERSION) };
    // Earlier versions let a file be truncated.
    version >= 3
}

fn kernel_can_guard_the_network() -> bool {
    let actions = fs::read_to_string("/proc/sys/kernel/seccomp/actions_avail").unwrap_or_default();
    actions.contains("errno") && cfg!(any(target_arch = "x86_64", target_arch = "aarch64"))
}

#[test]
fn doctor_agrees_with_the_kernel() {
    let desk = Desk::new();
    let report = Outcome::of(desk.command("doctor --format json").env("PATH", "")).report();
    for (id, is_possible) in
        [("writes", kernel_can_guard_writes()), ("network", kernel_can_guard_the_network())]
    {
        let guard = report["guards"].as_array().unwrap().iter().find(|guard| guard["id"] == id);
        assert_eq!(guard.unwrap()["active"], is_possible, "{id}");
    }
}

/// A solution that does `deed` with the text of its `input`, and then prints 42.
fn doer(desk: &Desk, input: &str, deed: &str) {
    let read =
        "let input = std::io::read_to_string(std::io::stdin()).unwrap(); let input = input.trim();";
    desk.case("cases/1", input, "42")
        .write("a.rs", format!("use std::fs; fn main() {{ {read} {deed}; println!(\"42\") }}"));
}

#[test]
fn a_solution_cannot_change_files_outside_its_folder() {
    let desk = Desk::new();
    if !required("Landlock 3 (Linux 6.2)", kernel_can_guard_writes()) {
        return;
    }
    let mine = desk.write("mine", "precious").path("mine");
    for deed in [
        "fs::write(input, \"\").unwrap()",
        "fs::remove_file(input).unwrap()",
        "fs::rename(input, \"taken\").unwrap()",
        "fs::write(format!(\"{input}-new\"), \"\").unwrap()",
        "fs::write(\"/dev/stdin\", \"\").unwrap()",
    ] {
        doer(&desk, mine.to_str().unwrap(), deed);
        desk.json("test a.rs -d cases").is("RE").says("--no-guard");
        assert_eq!(desk.read("mine"), "precious");
    }
    doer(&desk, mine.to_str().unwrap(), "fs::write(input, \"changed\").unwrap()");
    desk.json("test a.rs -d cases --no-guard").is("AC");
    assert_eq!(desk.read("mine"), "changed");
}

#[test]
fn its_own_folder_and_the_usual_devices_stay_writable() {
    let desk = Desk::new();
    let paths = r#"["here".into(), std::env::temp_dir().join("t"), "/dev/null".into(), "/dev/stdout".into(), "/dev/stderr".into()]"#;
    doer(&desk, "", &format!("for path in {paths} {{ fs::write(path, \"\").unwrap() }}"));
    desk.json("test a.rs -d cases").is("AC");
}

#[test]
fn a_solution_cannot_connect() {
    let desk = Desk::new();
    if !required("seccomp", kernel_can_guard_the_network()) {
        return;
    }
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    doer(
        &desk,
        &listener.local_addr().unwrap().to_string(),
        "std::net::TcpStream::connect(input).unwrap()",
    );
    desk.json("test a.rs -d cases").is("RE");
    assert!(listener.accept().is_err());
    desk.json("test a.rs -d cases --no-guard").is("AC");
    assert!(listener.accept().is_ok());
}

#[test]
fn the_environment_is_small_and_fixed_but_a_command_keeps_the_users() {
    let desk = Desk::new();
    desk.case("cases/1", "", "HOME LANG PATH TMPDIR");
    desk.write("a.rs", "fn main() { for name in std::env::vars().collect::<std::collections::BTreeMap<_, _>>().keys() { print!(\"{name} \") } }");
    desk.json("test a.rs -d cases").is("AC");
    desk.case("cases/1", "", "kept");
    Outcome::of(desk.command("test -c 'printenv MINE' -d cases --format json").env("MINE", "kept"))
        .is("AC");
}

#[test]
fn limits_count_child_processes() {
    needs!("gcc");
    let desk = Desk::new();
    for (deed, limit, verdict, message) in [
        ("child-spins", "300ms", "TLE", "CPU time"),
        ("children-take-turns", "300ms", "TLE", "CPU time"),
        ("children-fill", "20", "MLE", "64 MB"),
        ("children-share", "20", "AC", ""),
        ("runaway", "20", "RE", "too many processes"),
    ] {
        desk.case("cases/1", deed, "42")
            .judge("broken/by_input.c", &format!("-t {limit} -m 64"))
            .is(verdict)
            .says(message);
        desk.assert_nothing_left();
    }
}

#[test]
fn limits_count_threads() {
    let desk = Desk::new();
    let spin = "std::thread::spawn(|| { let began = std::time::Instant::now(); while began.elapsed().as_secs() < 50 {} })";
    doer(&desk, "", &format!("{spin}.join().unwrap()"));
    desk.json("test a.rs -d cases -t 300ms").is("TLE").says("CPU time");
}

#[test]
fn on_an_old_kernel_judging_goes_on_and_doctor_says_what_is_off() {
    needs!("gcc");
    let desk = Desk::with_case();
    let launcher = desk.path("old-kernel");
    Outcome::of(
        Command::new("gcc")
            .arg(in_checkout("tests/fixtures/right/old_kernel.c"))
            .arg("-o")
            .arg(&launcher),
    )
    .exits(0);
    let ojkit =
        |line| desk.command_of(&launcher, &format!("'{}' {line}", env!("CARGO_BIN_EXE_ojkit")));
    desk.fixture("right/leaves_child.c", "a.c").fixture("broken/spins.c", "b.c");
    assert_eq!(
        Outcome::of(&mut ojkit("test a.c b.c -d cases -t 300ms --format json")).results("verdict"),
        ["AC", "TLE"]
    );
    Outcome::of(ojkit("doctor").env("PATH", ""))
        .exits(0)
        .says("off: solutions write only")
        .says("no Landlock");
    desk.assert_nothing_left();
}
