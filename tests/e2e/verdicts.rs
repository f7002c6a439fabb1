//! One small program for each way that a run can go.

use crate::support::Desk;

/// `name: fixture, flags => verdict, part of the message`
macro_rules! verdicts {
    ($($(#[$only:meta])* $name:ident: $fixture:literal, $flags:literal => $verdict:literal $(, $says:literal)?;)+) => {$(
        $(#[$only])*
        #[test]
        fn $name() {
            needs!("gcc");
            let desk = Desk::with_case();
            desk.judge($fixture, $flags).is($verdict)$(.says($says))?;
            desk.assert_nothing_left();
        }
    )+};
}

verdicts! {
    a_right_answer_is_ac: "right/double.c", "" => "AC";
    spinning_is_tle: "broken/spins.c", "-t 200ms" => "TLE", "more than 0.2 s of CPU time";
    ignoring_sigterm_is_still_tle: "broken/ignores_sigterm.c", "-t 200ms" => "TLE";
    sleeping_is_tle_and_called_idle: "broken/sleeps.c", "-t 100ms" => "TLE", "idle or blocked";
    flooding_stdout_is_ole: "broken/floods_stdout.c", "-t 20" => "OLE", "more than 64 MB";
    the_output_limit_can_be_lowered: "broken/floods_stdout.c", "--output-limit 1" => "OLE", "more than 1 MB";
    flooding_stderr_is_not_judged: "right/floods_stderr.c", "-t 20" => "AC";
    #[cfg(target_os = "linux")]
    endless_recursion_is_named: "broken/endless_recursion.c", "-t 20" => "MLE", "recursion probably never ends";
    filling_the_heap_is_mle: "broken/fills_heap.c", "-m 64 -t 20" => "MLE", "more than 64 MB of memory";
    filling_a_static_array_is_mle: "broken/fills_static_array.c", "-m 64 -t 20" => "MLE", "more than 64 MB";
    an_untouched_array_costs_nothing: "right/huge_untouched_array.c", "-m 64" => "AC";
    recursion_a_million_deep_fits: "right/deep_recursion.c", "-t 20" => "AC";
    a_segfault_is_re: "broken/segfaults.c", "" => "RE", "invalid memory access";
    a_right_answer_with_exit_code_one_is_re: "broken/exits_one.c", "" => "RE", "exit code 1";
    invalid_utf8_is_wa: "broken/invalid_utf8.c", "" => "WA", r"4\\xff";
    trailing_spaces_are_ac: "right/trailing_spaces.c", "" => "AC";
    trailing_spaces_are_pe_when_exact: "right/trailing_spaces.c", "--compare exact" => "PE";
    a_leading_blank_line_is_pe: "broken/leading_blank_line.c", "" => "PE", "found an empty line";
    a_leading_blank_line_is_ac_as_tokens: "broken/leading_blank_line.c", "--compare tokens" => "AC";
    a_compile_error_names_the_users_file: "broken/does_not_compile.c", "" => "CE", "does_not_compile.c:1";
}

#[test]
fn never_reading_a_large_input_is_ac() {
    needs!("gcc");
    let desk = Desk::new();
    desk.case("cases/1", &"21\n".repeat(1 << 20), "42\n")
        .judge("right/ignores_input.c", "")
        .is("AC");
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_left_holding_stdout_is_not_waited_for() {
    needs!("gcc");
    let desk = Desk::with_case();
    // The child sleeps for longer than the wall limit, so waiting for it would be TLE.
    desk.judge("right/leaves_child.c", "-t 10").is("AC");
    desk.assert_nothing_left();
}

#[test]
fn a_small_program_is_reported_small_right_after_a_large_one() {
    needs!("gcc");
    let desk = Desk::new();
    desk.case("cases/1", "1", "2").case("cases/2", "200", "400").case("cases/3", "1", "2");
    let memory = desk.judge("right/uses_megabytes.c", "-j1 -t 20").is("AC").cases("memory_kb");
    let megabytes: Vec<_> = memory.iter().map(|kb| kb.as_u64().unwrap() / 1024).collect();
    // Elsewhere a program starts with several megabytes of the system's libraries.
    let most = if cfg!(target_os = "linux") { 4 } else { 16 };
    let is_near = |(used, least): (&u64, u64)| (least.max(1)..least + most).contains(used);
    assert!(megabytes.len() == 3 && megabytes.iter().zip([0, 200, 0]).all(is_near), "{memory:?}");
}

#[test]
fn a_tolerance_passes_close_numbers_only() {
    let desk = Desk::new();
    desk.case("cases/1", "21\n", "42.00001\n");
    desk.judge("right/double.rs", "-e 1e-6").is("AC");
    desk.judge("right/double.rs", "-e 1e-8").is("WA");
}

#[test]
fn a_right_cpp_solution_to_9663_is_ac() {
    needs!("g++");
    let outcome =
        Desk::new().fixture("right/queen.cpp", "queen.cpp").json("test queen.cpp -p 9663");
    assert_eq!(outcome.is("AC").cases("name").len(), 16);
}

#[test]
fn python_gets_its_bonus_unless_a_limit_is_given() {
    needs!("python3");
    let desk = Desk::with_case();
    let limits = |flags| {
        let result = desk.judge("right/double.py", flags).is("AC").result();
        (
            result["time_limit_ms"].as_u64().unwrap(),
            result["memory_limit_kb"].as_u64().unwrap() / 1024,
        )
    };
    assert_eq!(limits(""), (8000, 544));
    assert_eq!(limits("--no-bonus"), (2000, 256));
    assert_eq!(limits("-t 5"), (5000, 544));
    assert_eq!(limits("-m 1GB"), (8000, 1024));
}

#[test]
fn a_python_syntax_error_is_ce() {
    needs!("python3");
    Desk::with_case()
        .write("a.py", "print(42\n")
        .json("test a.py -d cases")
        .is("CE")
        .says("SyntaxError");
}

#[cfg(unix)]
#[test]
fn a_command_runs_in_the_current_folder_without_a_shell() {
    let desk = Desk::with_case();
    desk.write("the answer", "42\n").json(r#"test -c "cat 'the answer'" -d cases"#).is("AC");
    desk.json("test -c 'echo 42;true' -d cases").is("WA").says("found 42;true");
}

#[test]
fn each_run_starts_in_an_empty_folder() {
    let desk = Desk::new();
    desk.case("cases/1", "", "0").case("cases/2", "", "0").write(
        "litters.rs",
        r#"fn main() {
            println!("{}", std::fs::read_dir(".").unwrap().count());
            std::fs::create_dir_all("a/b").unwrap();
            std::fs::write("c", "").unwrap();
        }"#,
    );
    desk.json("test litters.rs -d cases -j1").is("AC");
}
