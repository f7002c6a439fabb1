//! A guessing game between a solution and an interactor.

use crate::support::{Desk, Outcome};

/// Answers each guess with `<`, `>` or `=`, and allows seven. ACCEPT and REJECT are exit codes.
const INTERACTOR: &str = r#"fn main() {
    let secret: i32 = std::fs::read_to_string(std::env::args().nth(1).unwrap()).unwrap().trim().parse().unwrap();
    for line in std::io::stdin().lines().take(7) {
        let Ok(guess @ 1..=100) = line.unwrap().parse::<i32>() else { break };
        println!("{}", ["<", "=", ">"][(secret.cmp(&guess) as i32 + 1) as usize]);
        if guess == secret { std::process::exit(ACCEPT) }
    }
    eprintln!("no right guess");
    std::process::exit(REJECT)
}"#;

pub const SEARCH: &str = r#"fn main() {
    let (mut low, mut high) = (1, 100);
    loop {
        let guess = (low + high) / 2;
        println!("{guess}");
        match &*std::io::stdin().lines().next().unwrap().unwrap() {
            "<" => high = guess - 1,
            ">" => low = guess + 1,
            _ => return,
        }
    }
}"#;

pub fn interactor(accept: &str, reject: &str) -> String {
    INTERACTOR.replace("ACCEPT", accept).replace("REJECT", reject)
}

fn play(solution: &str, flags: &str) -> Outcome {
    let desk = Desk::new();
    desk.write("cases/1.in", "37").write("cases/2.in", "100").write("cases/3.in", "1");
    desk.write("game.rs", interactor("0", "1")).write("a.rs", solution);
    let outcome = desk.ojkit(&format!("test a.rs -d cases --interactor game.rs {flags}"));
    desk.assert_nothing_left();
    outcome
}

#[test]
fn a_right_solution_is_ac() {
    assert_eq!(play(SEARCH, "--format json").cases("verdict"), ["AC"; 3]);
}

#[test]
fn a_wrong_guess_is_wa_even_if_the_solution_then_dies() {
    for rest in [
        "for _ in 0..1_000_000 { println!(\"0\") }",
        "std::io::stdin().lines().next().unwrap().unwrap();",
    ] {
        let solution = format!("fn main() {{ println!(\"0\"); {rest} }}");
        assert_eq!(
            play(&solution, "--format json").says("no right guess").cases("verdict"),
            ["WA"; 3]
        );
    }
}

#[test]
fn a_crash_is_re_though_the_interactor_would_object_to_the_silence() {
    assert_eq!(play("fn main() { panic!() }", "--format json").cases("verdict"), ["RE"; 3]);
    play("fn main() {}", "--format json").is("WA");
}

#[test]
fn a_forgotten_flush_is_tle_with_a_hint() {
    play(&SEARCH.replace("println!", "print!"), "-t 200ms --case 1 --format json")
        .is("TLE")
        .says("flush");
}

#[test]
fn a_failure_shows_the_last_lines_of_the_dialogue() {
    play(&SEARCH.replace("(low + high) / 2", "low"), "--case 1")
        .exits(1)
        .says("> 6\n    < >\n    > 7\n    < >\n");
}

#[test]
fn an_interactor_that_breaks_its_protocol_is_je() {
    play(SEARCH, "--protocol kattis --format json").is("JE");
}

#[cfg(target_os = "linux")]
#[test]
fn an_interactor_that_is_slow_to_start_still_objects_first() {
    let desk = Desk::new();
    let slow = "fn main() { std::thread::sleep(std::time::Duration::from_secs(2));";
    desk.write("cases/1.in", "37")
        .write("game.rs", interactor("0", "1").replace("fn main() {", slow));
    desk.write("a.rs", "fn main() { println!(\"0\"); panic!() }");
    desk.json("test a.rs -d cases --interactor game.rs").is("WA");
}

#[cfg(target_os = "linux")]
#[test]
fn suspending_ojkit_does_not_make_the_solution_idle() {
    use rustix::process::{Pid, Signal, kill_process};
    let desk = Desk::new();
    let slow = "fn main() { std::thread::sleep(std::time::Duration::from_millis(500));";
    desk.write("cases/1.in", "37").write("game.rs", interactor("0", "1"));
    desk.write("a.rs", SEARCH.replace("fn main() {", slow));
    let mut ojkit = desk.command("test a.rs -d cases --interactor game.rs -t 1");
    let mut ojkit = ojkit.stdout(std::process::Stdio::null()).spawn().unwrap();
    let running = || desk.processes().iter().filter(|name| *name == "main").count();
    crate::support::eventually("both sides run", || running() == 2);
    kill_process(Pid::from_child(&ojkit), Signal::STOP).unwrap();
    // The solution's wall limit passes, and its helper ends it.
    crate::support::eventually("the solution is ended", || running() < 2);
    kill_process(Pid::from_child(&ojkit), Signal::CONT).unwrap();
    assert_eq!(ojkit.wait().unwrap().code(), Some(0));
}
