//! What Java, Node and Python need to be told, on machines that differ from a judge's.

use crate::languages::java;
use crate::support::{Desk, Outcome};
use std::process::Command;

#[test]
fn node_garbage_is_not_mle_under_a_small_limit() {
    needs!("node");
    let source = "const recent = new Array(40000);
        for (let i = 0; i < 4e6; i++) recent[i % recent.length] = { i, pair: [i, -i] };
        console.log(42);";
    let desk = Desk::with_case();
    desk.write("problem.toml", "version = 1\ntime_limit = 10\nmemory_limit = 32");
    desk.write("a.js", source).json("test a.js").is("AC");
}

#[test]
fn nodes_young_objects_get_less_room_only_under_a_small_limit() {
    needs!("node");
    let source = "console.log(process.execArgv.find(flag => flag.includes('semi')).split('=')[1])";
    for (limit, megabytes) in [(128, "4"), (256, "16"), (1024, "16")] {
        let desk = Desk::new();
        desk.case("cases/1", "", megabytes).write("a.js", source);
        desk.json(&format!("test a.js -d cases -m {limit}")).is("AC");
    }
}

#[cfg(unix)]
#[test]
fn java_runs_from_a_home_with_a_colon() {
    needs!("javac", "java");
    let desk = Desk::with_case();
    desk.write("Main.java", java("package a.b; class Main", "System.out.println(42);"));
    let ojkit = || {
        let mut ojkit = desk.command("test Main.java -d cases --format json");
        ojkit.env("OJKIT_HOME", desk.path("at 12:30"));
        ojkit
    };
    Outcome::of(&mut ojkit()).is("AC");
    desk.assert_nothing_left();
    desk.write("tmp:2/kept", "");
    let outcome = Outcome::of(ojkit().env("TMPDIR", desk.path("tmp:2")));
    assert!(format!("{:?}", outcome.exits(2)).contains("because of the `:`"), "{outcome:?}");
}

#[test]
fn java_streams_are_utf8_whatever_the_locale() {
    needs!("javac", "java");
    // In this locale the JVM could not open a Korean folder, such as the desk's own home.
    let (desk, home) = (Desk::new(), tempfile::tempdir().unwrap());
    let config = "version = 1\nlanguages.java.env = { LC_ALL = 'C' }";
    std::fs::write(home.path().join("config.toml"), config).unwrap();
    let judge = |body: &str| {
        desk.write("Main.java", java("class Main", body));
        let mut ojkit = desk.command("test Main.java -d cases --format json");
        Outcome::of(ojkit.env("OJKIT_HOME", home.path()))
    };
    let body = r#"System.out.println(new java.util.Scanner(System.in).next() + "왕");
        for (String stream : new String[] {"stdin", "stdout", "stderr", "sun.stdout"})
            System.out.println(System.getProperty(stream + ".encoding"));"#;
    desk.case("cases/1", "여", "여왕\nUTF-8\nUTF-8\nUTF-8\nUTF-8\n");
    judge(body).is("AC");
    judge("여왕();").is("CE").says("여왕();");
}

#[test]
fn a_main_that_java_cannot_start_gets_a_hint() {
    needs!("javac", "java");
    let desk = Desk::with_case();
    desk.write("Main.java", "class Main { static void main(int n) {} }");
    desk.json("test Main.java -d cases").is("RE").says("Shorter forms need JDK 25");
}

#[test]
fn the_java_starter_compiles_with_plain_javac_in_any_encoding() {
    needs!("javac");
    let desk = Desk::new();
    desk.ojkit("new 15651 --lang java --locale ko").exits(0);
    let mut javac = Command::new("javac");
    javac.args(["-encoding", "US-ASCII", "sequences-3.java"]).current_dir(desk.path(""));
    assert_eq!(Outcome::of(&mut javac).exits(0).stderr, "");
    assert!(desk.path("Main.class").is_file());
}

#[cfg(unix)]
#[test]
fn python_finds_a_package_installed_for_the_user() {
    needs!("python3");
    let desk = Desk::with_case();
    desk.write("a.py", "import answers\nprint(answers.BEST)");
    // A version manager would lose its way under another home, and a virtual environment has no user packages.
    let ask = "import os, sys; print(os.path.realpath(sys.executable))";
    let python = Outcome::of(Command::new("python3").args(["-c", ask])).stdout;
    desk.write("bin/kept", "");
    std::os::unix::fs::symlink(python.trim(), desk.path("bin/python3")).unwrap();
    for (variable, folder) in [("HOME", "someone"), ("PYTHONUSERBASE", "elsewhere")] {
        let as_the_user = |command: &mut Command| {
            command.env_remove("PYTHONUSERBASE").env("PATH", desk.path("bin"));
            Outcome::of(command.env(variable, desk.path(folder)))
        };
        let judge = || as_the_user(&mut desk.command("test a.py -d cases --format json"));
        judge().is("RE").says("ModuleNotFoundError");
        let site = as_the_user(Command::new(python.trim()).args(["-m", "site", "--user-site"]));
        assert!(std::path::Path::new(&site.stdout).starts_with(desk.path(folder)), "{site:?}");
        desk.write(&format!("{}/answers.py", site.stdout.trim()), "BEST = 42");
        judge().is("AC");
    }
}

#[test]
fn a_configs_compile_command_keeps_the_large_stack() {
    needs!("gcc");
    let desk = Desk::with_case();
    let config = "version = 1\nlanguages.c.compile = 'gcc -std=gnu17 {source} -o {exe}'";
    desk.configure(config).judge("right/deep_recursion.c", "-t 20").is("AC");
}
