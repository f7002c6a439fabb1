//! `new` for a problem that is not bundled.

use crate::support::{Desk, Outcome};

#[test]
fn an_unknown_number_gets_a_folder_that_add_test_and_stress_can_use() {
    let desk = Desk::new();
    // 1759 is bundled, and must not be suggested.
    desk.ojkit("new 1753 --lang rust -t 500ms -m 1GB").exits(0).says("ojkit add 1753");
    desk.ojkit("test 1753/1753.rs").refuses("ojkit add");
    desk.write("i", "7").write("o", "7");
    for _ in 0..2 {
        desk.ojkit("add 1753/1753.rs --input i --expected o").exits(0);
    }
    assert_eq!(desk.json("test 1753/1753.rs").is("AC").cases("name").len(), 2);
    desk.ojkit("test 1753/1753.rs").says("0.5 s, 1024 MB");
    desk.fixture("right/double.rs", "1753/slow.rs");
    desk.ojkit("stress 1753/1753.rs --reference 1753/slow.rs --shape n:1..9").exits(1).says("WA");
}

#[test]
fn a_near_miss_asks_and_says_how_to_insist() {
    let desk = Desk::new();
    desk.ojkit("new hanio --lang c").refuses("did you mean hanoi?").warns("ojkit new ./hanio");
    assert!(!desk.path("hanio").exists());
    desk.ojkit("new ./hanio --lang c").exits(0);
    assert!(desk.path("hanio/hanio.c").exists());
}

#[test]
fn what_is_there_is_left_alone() {
    let desk = Desk::new();
    desk.write("notes/a.py", "").ojkit("new 1753 --lang c").exits(0);
    let inside = |line| Outcome::of(desk.command(line).current_dir(desk.path("1753")));
    inside("new 1753 --lang python").exits(0).says("ojkit test 1753.py --watch");
    inside("new 1754 --lang c").refuses("inside the problem");
    for (line, message) in [
        ("new 1753 --lang c", "already there"),
        ("new 1753 --lang go -t 1", "already has its limits"),
        ("new notes --lang c", "notes is already there"),
        ("new 1754.cpp", "ojkit new 1754 --lang cpp"),
        ("new 1754", "choose a language"),
    ] {
        desk.ojkit(line).refuses(message);
    }
    assert!(!desk.path("1754").exists() && !desk.path("notes/problem.toml").exists());
}

#[test]
fn the_configs_language_stands_in_for_the_flag() {
    let desk = Desk::new();
    let configure =
        |language: &str| desk.configure(&format!("version = 1\nlanguage = '{language}'"));
    configure("python");
    desk.ojkit("new hanoi").exits(0).says("hanoi.py");
    desk.ojkit("new hanoi --lang c").exits(0).says("hanoi.c");
    configure("pyton");
    desk.ojkit("new hanoi").refuses("config.toml: `language` is pyton");
}
