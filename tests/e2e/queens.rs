//! The three N-Queens binaries, run as a user would run them.

use std::fs;
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, Output, Stdio};

const COUNT: &str = env!("CARGO_BIN_EXE_nqueens-count");
const FIRST: &str = env!("CARGO_BIN_EXE_nqueens-first");
const ONE: &str = env!("CARGO_BIN_EXE_nqueens-one");
const LARGEST_SIZES: [(&str, usize); 3] = [(COUNT, 20), (FIRST, 33), (ONE, 500)];

/// OEIS A000170, from N = 1.
const PUBLISHED_COUNTS: [u64; 17] =
    [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512, 95815104];

/// OEIS A141843, as each row's column.
const PUBLISHED_FIRST_PLACEMENTS: [&[usize]; 3] = [
    &[1, 5, 8, 6, 3, 7, 2, 4],
    &[1, 3, 6, 8, 10, 5, 9, 2, 4, 7],
    &[1, 3, 5, 8, 10, 12, 6, 11, 2, 7, 9, 4],
];

/// Also tells whether the whole input was taken.
fn run_with(command: &mut Command, mut input: impl Read, stdout: Stdio) -> (Output, bool) {
    let mut child =
        command.stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::piped()).spawn().unwrap();
    let took_all_input = io::copy(&mut input, &mut child.stdin.take().unwrap()).is_ok();
    (child.wait_with_output().unwrap(), took_all_input)
}

fn run(binary: &str, input: impl AsRef<[u8]>) -> Output {
    run_with(&mut Command::new(binary), input.as_ref(), Stdio::piped()).0
}

fn run_count(flags: &[&str], size: usize) -> Output {
    run_with(Command::new(COUNT).args(flags), size.to_string().as_bytes(), Stdio::piped()).0
}

fn answer(binary: &str, input: impl ToString) -> String {
    clean_stdout(run(binary, input.to_string()))
}

fn clean_stdout(output: Output) -> String {
    assert!(output.status.success(), "{output:?}");
    assert!(output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn assert_refused(output: &Output, largest: usize) {
    assert_eq!(output.status.code(), Some(2), "{output:?}");
    assert!(output.stdout.is_empty(), "{output:?}");
    let line = str::from_utf8(&output.stderr).unwrap();
    let line = line.strip_suffix('\n').unwrap();
    assert!(line.contains(&format!("from 1 to {largest},")), "{line}");
    assert!(!line.contains(char::is_control), "{line:?}");
    assert!(line.len() < 200, "{line}");
}

fn assert_peaceful(columns: &[usize], size: usize) {
    assert_eq!(columns.len(), size);
    for (row, &column) in columns.iter().enumerate() {
        assert!((1..=size).contains(&column), "{columns:?}");
        for (above, &other) in columns[..row].iter().enumerate() {
            assert_ne!(column, other, "{columns:?}");
            assert_ne!(column.abs_diff(other), row - above, "{columns:?}");
        }
    }
}

fn column_of_only_queen(line: &str, size: usize) -> usize {
    let cells: Vec<_> = line.split(' ').collect();
    assert_eq!(cells.len(), size, "{line}");
    assert_eq!(cells.iter().filter(|&&cell| cell == "0").count(), size - 1);
    cells.iter().position(|&cell| cell == "1").unwrap() + 1
}

#[test]
fn count_prints_the_published_counts() {
    for (size, count) in (1..).zip(PUBLISHED_COUNTS) {
        for flags in [&[][..], &["--portable"], &["--no-avx512"], &["--threads", "3"]] {
            let printed = clean_stdout(run_count(flags, size));
            assert_eq!(printed, format!("{count}\n"), "N = {size} with {flags:?}");
        }
    }
}

#[test]
fn count_refuses_bad_flags() {
    for flag in ["--threads", "--threads=0", "--threads=257", "--threads=two", "--fast", "8"] {
        let output = run_count(&[flag], 8);
        assert_eq!(output.status.code(), Some(2), "{output:?}");
        assert!(output.stdout.is_empty(), "{output:?}");
        assert!(str::from_utf8(&output.stderr).unwrap().contains("error:"), "{output:?}");
    }
}

#[test]
fn the_count_cases_expect_the_published_counts() {
    let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("cases/nqueens-count");
    let read = |name: String| fs::read_to_string(cases.join(name)).unwrap();
    for (size, count) in (1..=14).zip(PUBLISHED_COUNTS) {
        assert_eq!(read(format!("secret/{size}.in")), format!("{size}\n"));
        assert_eq!(read(format!("secret/{size}.out")), format!("{count}\n"));
    }
    for sample in 1..=2 {
        let size: usize = read(format!("sample/{sample}.in")).trim().parse().unwrap();
        let count = PUBLISHED_COUNTS[size - 1];
        assert_eq!(read(format!("sample/{sample}.out")), format!("{count}\n"));
    }
}

#[test]
fn first_prints_the_published_placements() {
    for columns in PUBLISHED_FIRST_PLACEMENTS {
        let pairs: String =
            (1..).zip(columns).map(|(row, column)| format!("({row},{column})")).collect();
        assert_eq!(answer(FIRST, columns.len()), pairs + "\n");
    }
}

#[test]
fn first_solves_a_board_wider_than_32_bits() {
    let columns: Vec<usize> = answer(FIRST, 33)
        .trim_end()
        .split_terminator(')')
        .map(|pair| pair.split_once(',').unwrap().1.parse().unwrap())
        .collect();
    assert_peaceful(&columns, 33);
}

#[test]
fn one_prints_a_valid_board_for_every_solvable_size() {
    for size in [1].into_iter().chain(4..=500) {
        let columns: Vec<_> =
            answer(ONE, size).lines().map(|line| column_of_only_queen(line, size)).collect();
        assert_peaceful(&columns, size);
    }
}

#[test]
fn one_prints_the_same_board_every_time() {
    assert_eq!(answer(ONE, 100), answer(ONE, 100));
}

#[test]
fn a_size_with_no_placement_prints_minus_one() {
    for binary in [FIRST, ONE] {
        assert_eq!(answer(binary, 2), "-1\n");
        assert_eq!(answer(binary, 3), "-1\n");
    }
}

#[test]
fn white_space_and_a_byte_order_mark_are_ignored() {
    for (binary, _) in LARGEST_SIZES {
        for input in ["6\n", "6\r\n", "\n\t 6 \n\n", "\u{feff}6\r\n"] {
            assert_eq!(answer(binary, input), answer(binary, 6), "{input:?}");
        }
    }
}

#[test]
fn a_size_out_of_range_is_refused_with_the_valid_range() {
    for (binary, largest) in LARGEST_SIZES {
        for input in ["0", "-4", &(largest + 1).to_string(), &"9".repeat(30)] {
            assert_refused(&run(binary, input), largest);
        }
    }
}

#[test]
fn anything_but_one_integer_is_refused_in_one_short_printable_line() {
    let long_word = "퀸".repeat(1000);
    for (binary, largest) in LARGEST_SIZES {
        for input in ["", " \n", "eight", "4.0", "4\n5", "\x1b[2J", &long_word] {
            assert_refused(&run(binary, input), largest);
        }
        assert_refused(&run(binary, b"8\xff"), largest);
    }
}

#[test]
fn a_flood_of_input_is_refused_without_being_read_to_the_end() {
    for (binary, largest) in LARGEST_SIZES {
        let flood = b"4".chain(io::repeat(b' ').take(64 << 20));
        let (output, took_all_input) = run_with(&mut Command::new(binary), flood, Stdio::piped());
        assert_refused(&output, largest);
        assert!(!took_all_input);
    }
}

#[test]
fn a_closed_stdout_ends_the_program_quietly() {
    for (binary, _) in LARGEST_SIZES {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let (output, _) = run_with(&mut Command::new(binary), &b"8"[..], writer.into());
        assert!(output.status.success(), "{output:?}");
        assert!(output.stderr.is_empty(), "{output:?}");
    }
}
