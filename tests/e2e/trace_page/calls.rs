//! The page of a user's own program.

use super::{FITS_A_PHONE, LAPTOP, PHONE, browse};
use crate::support::{Desk, in_checkout};
use serde_json::json;

fn page_of(name: &str, source: &str, input: &str) -> Desk {
    let desk = Desk::new();
    desk.write(name, source).write("in.txt", input);
    desk.ojkit(&format!("trace {name} --input in.txt --html page.html")).exits(0);
    desk
}

fn page_of_file(path: &str, input: &str) -> Desk {
    let source = std::fs::read_to_string(in_checkout(path)).unwrap();
    page_of(path.rsplit('/').next().unwrap(), &source, input)
}

#[test]
fn the_queen_that_a_returning_call_left_is_shown() {
    needs!("chromium", "node");
    let desk = page_of_file("problems/nqueens-one/solutions/undo-on-conflict-only.js", "4\n");
    let seen = browse(
        &desk,
        LAPTOP,
        "",
        r##"press("c"); look(places("#state .left"), text("#warning"));
            look(document.documentElement.scrollHeight <= innerHeight);
            look(box("#state .left").bottom <= box("#state").bottom);
            click("#language"); look(text("#warning"));
            click("#back"); look(places("#state .left"), one("#warning").hidden);"##,
    );
    let expected = json!([
        ["board[1][2]"],
        "● Left changed since this call began: board[1][2]: 0 → 1",
        true,
        true,
        "● 이 호출이 시작할 때와 달라진 값: board[1][2]: 0 → 1",
        [],
        true,
    ]);
    assert_eq!(seen, expected);
}

#[test]
fn it_steps_over_and_out_plays_at_a_speed_and_keeps_its_place_in_the_address() {
    needs!("chromium", "python3");
    let seen = browse(
        &page_of_file("tests/fixtures/recursion/queens.py", "4\n"),
        LAPTOP,
        "#step=1&lang=ko",
        r##"look(text("#position")); click("#language");
            look(text("#sentence"), places("#state .changed"), text("#source .current"), texts("#stack code"));
            press("o"); look(text("#sentence"));
            press("u"); look(text("#sentence"));
            press("End"); look(text("#output"), texts("#totals dd"));
            press("Home"); one("#speed").value = 2; click("#play"); await wait(1050); click("#play");
            await wait(1000); look(location.hash);
            location.hash = "step=1e9"; await wait(100); look(text("#position"));"##,
    );
    let expected = json!([
        "단계 1 / 34",
        "place(row=0) calls place(row=1) at line 12, and waits for it.",
        ["column[0]", "rising[0]", "falling[4]"],
        "def place(row: int) -> int:",
        ["place(row=0)", "place(row=1)"],
        "place(row=1) returns 0, and place(row=0) resumes at line 12.",
        "place(row=0) returns 2, and the program resumes at line 17.",
        "2\n",
        ["17 / 17", "0 / 5"],
        "#step=3&lang=en",
        "Step 34 / 34",
    ]);
    assert_eq!(seen, expected);
}

#[test]
fn source_values_and_output_stay_text() {
    needs!("chromium", "python3");
    let markup = "</script><!--<script><img>{{data}}{{script}}";
    let source = format!(
        "word = '<img>\\x1b'  # {markup}\n\
         def f(k):\n    print('한😀', word, end=' ')\n    if k: f(k - 1)\n\
         f(1)\n"
    );
    let seen = browse(
        &page_of("marked.py", &source, ""),
        LAPTOP,
        "#step=1",
        r##"look(text("#source li").split("# ")[1], text("#output"), text("#state .cell").includes("<img>"));
            look(document.images.length);"##,
    );
    assert_eq!(seen, json!([markup, "한😀 <img>\\x1b ", true, 0]));
}

#[test]
fn a_deep_recursion_on_a_big_grid_draws_only_what_is_near_and_used() {
    needs!("chromium", "python3");
    let source = "import sys\nsys.setrecursionlimit(50000)\n\
                  grid = [[0] * 20 for _ in range(20)]\n\
                  def down(k):\n    grid[1][2] = k % 2\n    if k: down(k - 1)\n\
                  down(5999)\n";
    let desk = page_of("deep.py", source, "");
    let script = format!(
        r##"look(texts("#stack code").at(-1), text("#remarks").includes("first 5,000 calls"));
            look(text("#state .note"), document.querySelectorAll("*").length < 1000); {FITS_A_PHONE}"##
    );
    let trimmed = "Drawn: the first 3×4. The other cells of grid hold 0.";
    let expected = json!(["down(k=1000)", true, trimmed, true, true, true, true, true]);
    assert_eq!(browse(&desk, PHONE, "#step=4999", &script), expected);
}

#[test]
fn a_crash_shows_the_calls_that_never_returned_and_no_call_shows_the_output() {
    needs!("chromium", "python3");
    let source = "import os\ndef f(k):\n    if k == 0: os._exit(3)\n    f(k - 1)\n\
                  if input() == 'call': f(1)\nprint('done')\n";
    let script = r##"press("End"); look(text("#sentence"), texts("#stack li"), text("#output"));"##;
    let crashed = json!([
        "The recording ends here. The program failed.",
        ["f(k=1) never returned", "f(k=0) never returned"],
        "Nothing was printed.",
    ]);
    assert_eq!(browse(&page_of("exit.py", source, "call\n"), LAPTOP, "", script), crashed);
    let idle = json!(["The program has ended.", ["No call is waiting."], "done\n"]);
    assert_eq!(browse(&page_of("exit.py", source, "skip\n"), LAPTOP, "", script), idle);
}
