//! The page of `trace N`.

use super::{FITS_A_PHONE, LAPTOP, PHONE, browse};
use crate::support::Desk;
use serde_json::{Value, json};

fn page_of(arguments: &str) -> Desk {
    let desk = Desk::new();
    desk.ojkit(&format!("trace {arguments} --html page.html")).exits(0);
    desk
}

fn drive(arguments: &str, script: &str) -> Value {
    browse(&page_of(arguments), LAPTOP, "", script)
}

#[test]
fn the_page_steps_by_key_button_slider_and_play() {
    needs!("chromium");
    let seen = drive(
        "4",
        r##"press("ArrowLeft"); look(queens("#board"));
            press("ArrowRight", 2); look(queens("#board"), text("#sentence"), texts("#stack code"));
            click("#back"); look(queens("#board"));
            press("s"); look(queens("#board"));
            click("#end"); click("#forward"); look(text("#answer"), texts("#totals dd").slice(0, 3));
            one("#slider").value = 1; one("#slider").dispatchEvent(new Event("input"));
            look(queens("#board"));
            press("Home"); click("#play"); await wait(1500); click("#play"); await wait(1500);
            look(one("#slider").value);"##,
    );
    let expected = json!([
        "empty",
        "(1,1) (2,1)",
        "Place (2,1). It shares a column with the queen at (1,1), so it is pruned.",
        ["search(0)", "search(1)", "search(2)"],
        "(1,1)",
        "(1,2) (2,4) (3,1) (4,3)",
        "(1,2)(2,4)(3,1)(4,3)",
        ["26", "8", "1"],
        "(1,1)",
        "2",
    ]);
    assert_eq!(seen, expected);
}

#[test]
fn the_page_marks_a_stale_queen_in_both_languages() {
    needs!("chromium");
    let seen = drive(
        "4 --variant undo-on-conflict-only --locale ko",
        r##"press("ArrowRight", 16); look(texts("#board .stale-label"), text("#warning").split(".")[0]);
            click("#language"); look(texts("#board .stale-label"));
            click("#forward"); look(text("#sentence"));
            press("ArrowLeft", 2); look(texts("#board .stale-label"), one("#warning").hidden);"##,
    );
    let blocked = "Place (2,4). It shares a row with the stale queen at (2,3), so it is pruned.";
    assert_eq!(seen, json!([["안 치움"], "치우지 않은 퀸: (2,3)", ["stale"], blocked, [], true]));
}

#[test]
fn the_page_counts_the_needless_work_of_the_biggest_tree() {
    needs!("chromium");
    let seen = drive(
        "8 --variant no-early-return",
        r##"click("#next-solution"); look(one("#warning").hidden);
            click("#forward"); look(text("#warning").split(":")[0]);
            press("s"); look(text("#sentence").includes("replaces solution 1"));
            press("End"); look(texts("#totals dd").slice(0, 4));"##,
    );
    assert_eq!(seen, json!([true, "Needless work", true, ["15,720", "2,056", "92", "14,844"]]));
}

#[test]
fn the_page_shows_an_aliased_solution_being_emptied() {
    needs!("chromium");
    let seen = drive(
        "4 --variant aliased-board",
        r##"press("s"); look(queens("#recorded"));
            press("ArrowRight"); look(queens("#recorded"));
            press("End"); look(queens("#recorded"), text("#warning").includes("empty"));"##,
    );
    assert_eq!(seen, json!(["(1,2) (2,4) (3,1) (4,3)", "(1,2) (2,4) (3,1)", "empty", true]));
}

#[test]
fn only_a_branch_with_a_solution_is_green_and_each_undo_says_why() {
    needs!("chromium");
    let seen = drive(
        "4 --variant count",
        r##"press("o"); look(text("#sentence"));
            press("o"); look(text("#sentence"));
            press("o", 2); look(text("#sentence"), texts(".dead-end .mark"), texts(".node.solved .mark"));
            goTo(2); press("u"); look(text("#sentence").includes("gives up (1,1)"));
            look(document.documentElement.scrollHeight <= innerHeight);"##,
    );
    let overwritten = "Nothing needs erasing: the row's next queen overwrites it.";
    let expected = json!([
        format!("count(0) resumes and gives up (1,1). {overwritten}"),
        format!("count(0) resumes and has counted every solution with (1,2). {overwritten}"),
        "count(0) resumes and gives up (1,4). Nothing needs erasing: \
         that was the last column, and the calls above never read this row.",
        ["1", "4"],
        ["2", "3"],
        true,
        true,
    ]);
    assert_eq!(seen, expected);
}

#[test]
fn the_page_fits_a_phone() {
    needs!("chromium");
    let seen = browse(&page_of("8 --variant no-early-return"), PHONE, "#step=3000", FITS_A_PHONE);
    assert_eq!(seen, json!([true, true, true, true]));
}
