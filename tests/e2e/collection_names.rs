//! How a path, a number or the config names a problem of a collection.

use crate::collection::WRONG_FROM_7;
use crate::support::{Desk, PYTHON_DOUBLE as RIGHT};

#[test]
fn a_contests_problem_is_named_by_its_path_in_the_collection() {
    needs!("python3");
    let desk = Desk::new();
    desk.collected(2024, &[("correct_b.py", "print(0)")]);
    for (name, text) in
        [("metadata.yaml", "title: Twice"), ("correct.py", RIGHT), ("sample_1.in", "9\n")]
    {
        desk.write(&format!("clone/testcase/koi/2024/1/mid/2/{name}"), text);
    }
    desk.write("a.py", RIGHT).write("b.py", WRONG_FROM_7);
    desk.with_clone("test a.py -p koi/2024/1/mid/2").is("AC");
    desk.with_clone("test b.py -p koi-2024-1-mid-2").is("WA");
    desk.ojkit("show koi-2024-1-mid-2 --kit clone").says("Twice");
    desk.ojkit("show koi-2024 --kit clone").refuses("unknown problem");
    desk.ojkit("list --all koi --kit clone").says("koi-2024-1-mid-2").says("solved");
    desk.ojkit("new koi/2024/1/mid/2 --lang python --kit clone").exits(0);
    desk.write("koi-2024-1-mid-2.py", RIGHT).with_clone("test koi-2024-1-mid-2.py").is("AC");
}

#[test]
fn years_dates_student_numbers_and_other_judges_name_no_problem() {
    needs!("python3");
    let desk = Desk::new();
    for number in [1753, 2024, 1225, 20315] {
        desk.collected(number, &[("generator_b.py", "print(2)")]);
    }
    let naming = [
        "1753.py",
        "p1753.py",
        "1753/main.py",
        "boj_1753_fast.py",
        "1753_두배.py",
        "2024.py",
        "boj2024/a.py",
        "백준/Gold/1753. 두 배/a.py",
        "baekjoon/1753_fast.py",
        "baekjoon/1225/a.py",
    ];
    let not_naming = [
        "1753A.py",
        "lab_1753.py",
        "1753/old/a.py",
        "20315_name.py",
        "20240315.py",
        "2024-03-15.py",
        "2024/a.py",
        "1225/a.py",
        "swea/1753.py",
        "baekjoon/SWEA/1753. 두 배/a.py",
        "baekjoon/2024/a.py",
    ];
    for path in naming.iter().chain(&not_naming) {
        desk.write(&format!("all/{path}"), RIGHT);
    }
    let outcome = desk.with_clone("test all");
    for (path, verdict) in outcome.results("solution").iter().zip(outcome.results("verdict")) {
        let path = path.as_str().unwrap().replace('\\', "/");
        assert_eq!(
            verdict,
            if naming.contains(&&path["all/".len()..]) { "AC" } else { "SKIP" },
            "{path}"
        );
    }
    assert_eq!(outcome.results("verdict").len(), naming.len() + not_naming.len());
}

#[test]
fn the_config_names_it_once_and_bundled_problems_win() {
    let desk = Desk::new();
    desk.collected(1753, &[]).collected(9663, &[]).write("1753.py", RIGHT);
    desk.ojkit("test 1753.py").refuses("git clone");
    desk.ojkit("show 1753").refuses("git clone");

    desk.configure(&format!("version = 1\nkits = [{:?}]", desk.path("clone")));
    desk.ojkit("show 1753")
        .says("두 배")
        .says("3 s, 256 MB")
        .says("example.org")
        .says("Sample output 1");
    desk.collected(1754, &[("metadata.yaml", "timeLimitMs: 0\nmemoryLimitMb: 2")]);
    desk.ojkit("show 1754").says("2 s, 8 MB");
    desk.ojkit("show 9663").says("nqueens-count");
    desk.ojkit("list").never_says("1753");
    desk.ojkit("list --all 두배").says("1753").says("Problems found: 1.");

    desk.configure("version = 1\nkits = [\"gone\"]");
    desk.ojkit("list").refuses("kits");
}
