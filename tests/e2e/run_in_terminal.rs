//! `run` with a person at a terminal.

use crate::snapshots::terminal::open_pty;
use crate::support::{Desk, eventually};
use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::process::CommandExt;
use std::process::Child;
use std::sync::{Arc, Mutex};

const SUMS: &str = r#"#include <stdio.h>
int main(void) {
    int number, sum = 0;
    printf("numbers? ");
    while (scanf("%d", &number) == 1) {
        printf("sum %d\n", sum += number);
        fprintf(stderr, "read %d\n", number);
    }
    printf("\033[2Jend");
}"#;

/// ojkit as the foreground job of a terminal.
struct Person {
    ojkit: Child,
    keyboard: File,
    seen: Arc<Mutex<Vec<u8>>>,
}

impl Person {
    fn runs(desk: &Desk, line: &str) -> Self {
        let (keyboard, terminal) = open_pty();
        let mut command = desk.command(line);
        command.env("TERM", "dumb").stdin(terminal.try_clone().unwrap());
        command.stdout(terminal.try_clone().unwrap()).stderr(terminal);
        let take_terminal = || {
            rustix::process::setsid()?;
            // SAFETY: stdin is open.
            let stdin = unsafe { std::os::fd::BorrowedFd::borrow_raw(0) };
            Ok(rustix::process::ioctl_tiocsctty(stdin)?)
        };
        // SAFETY: it makes two system calls, and allocates nothing.
        let ojkit = unsafe { command.pre_exec(take_terminal) }.spawn().unwrap();
        let seen = Arc::<Mutex<Vec<u8>>>::default();
        let (mut screen, shared) = (keyboard.try_clone().unwrap(), seen.clone());
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = screen.read(&mut buffer) {
                shared.lock().unwrap().extend(&buffer[..count]);
            }
        });
        Self { ojkit, keyboard, seen }
    }

    fn sees(&mut self, text: &str) -> &mut Self {
        let screen = || String::from_utf8_lossy(&self.seen.lock().unwrap()).replace('\r', "");
        eventually(&format!("the screen shows {text:?}"), || screen().contains(text));
        self
    }

    fn types(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    fn exit_code(&mut self) -> Option<i32> {
        self.ojkit.wait().unwrap().code()
    }
}

impl Drop for Person {
    fn drop(&mut self) {
        let _ = self.ojkit.kill();
        let _ = self.ojkit.wait();
    }
}

#[test]
fn prompts_and_lines_appear_in_order_and_control_codes_as_text() {
    needs!("gcc");
    let desk = Desk::new();
    let mut person = Person::runs(desk.write("a.c", SUMS), "run a.c");
    person.sees("numbers? ").types("1 2\n").sees("sum 1\nread 1\nsum 3\nread 2\n");
    person.types("\x04").sees("\\x1b[2Jend\nfinished");
    assert_eq!(person.exit_code(), Some(0));
}

#[test]
fn what_was_printed_before_a_crash_is_shown() {
    needs!("gcc");
    let desk = Desk::new();
    desk.write(
        "a.c",
        "#include <stdio.h>\n#include <stdlib.h>\nint main(void) { puts(\"here\"); abort(); }",
    );
    let mut person = Person::runs(&desk, "run a.c");
    assert_eq!(person.sees("here\n").sees("RE: SIGABRT").exit_code(), Some(1));
}

#[test]
fn a_traceback_names_the_users_own_file() {
    needs!("python3");
    let desk = Desk::new();
    let mut person = Person::runs(desk.write("a.py", "print(1 // int(input('n? ')))"), "run a.py");
    person.sees("n? ").types("0\n").sees("File \"a.py\", line 1");
    assert_eq!(person.exit_code(), Some(1));
}

#[test]
fn node_prints_plainly_and_loses_nothing() {
    needs!("node");
    let desk = Desk::new();
    let source = "const n = +require('fs').readFileSync('/dev/stdin', 'utf8');
        console.log('x'.repeat(3e5)); console.log(2 * n); process.exit(0);";
    let mut person = Person::runs(desk.write("a.js", source), "run a.js");
    person.sees("Ctrl-D").types("21\n\x04").sees(&format!("{}\n42\n", "x".repeat(300_000)));
    assert_eq!(person.exit_code(), Some(0));
}

#[test]
fn each_round_of_a_watch_gets_what_is_typed_for_it_until_ctrl_c() {
    needs!("gcc");
    let desk = Desk::new();
    let mut person = Person::runs(desk.write("a.c", SUMS), "run a.c --watch");
    person.sees("numbers? ").types("5\n").sees("sum 5\n");
    desk.write("a.c", SUMS.replace("numbers?", "again?"));
    person.sees("again? ").types("7\n\x04").sees("sum 7\n").sees("watching for a save");
    desk.write("a.c", SUMS.replace("numbers?", "once more?"));
    person.sees("once more? ").types("9\n").sees("sum 9\n").types("\x03");
    assert_eq!(person.exit_code(), Some(130));
    desk.assert_nothing_left();
}
