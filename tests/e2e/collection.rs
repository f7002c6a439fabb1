//! A small collection in testcase-ac's layout. Every problem in it asks to double a number.

use crate::support::{Desk, Outcome, PYTHON_DOUBLE as RIGHT};

pub const WRONG_FROM_7: &str = "n = int(input())\nprint(2 * n if n < 7 else 0)\n";
const CRASHES: &str = "raise SystemExit(3)\n";
const SEED_AS_INPUT: &str = "import sys\nprint(int(sys.argv[1]) % 50)\n";

impl Desk {
    pub fn collected(&self, number: u32, files: &[(&str, &str)]) -> &Self {
        let metadata = "title: \"두 배\"\nexternalLink: \"https://example.org/p\"\ntimeLimitMs: 3000\nmemoryLimitMb: 0\n";
        let usual = [
            ("metadata.yaml", metadata),
            ("sample_1.in", "2\n"),
            ("sample_1.out", "4\n"),
            ("correct_b.py", RIGHT),
            ("generator_b.py", SEED_AS_INPUT),
        ];
        for (name, text) in usual.iter().chain(files) {
            self.write(&format!("clone/testcase/boj/{number}/{name}"), text);
        }
        self
    }

    pub fn with_clone(&self, line: &str) -> Outcome {
        self.json(&format!("{line} --kit clone"))
    }

    fn files_in_clone(&self) -> usize {
        walkdir::WalkDir::new(self.path("clone")).into_iter().count()
    }
}

#[test]
fn a_problem_is_judged_on_made_cases_and_the_clone_stays_as_it_is() {
    needs!("python3");
    let desk = Desk::new();
    desk.collected(1753, &[("singlegen_big.py", "print(500)"), ("testcase_1.txt", "77\n")]);
    desk.write("1753.py", RIGHT).write("1753_2.py", WRONG_FROM_7).write("own.txt", "33\n");
    let before = desk.files_in_clone();
    let names = desk.with_clone("test 1753.py").is("AC").cases("name");
    for name in ["sample_1", "testcase_1", "singlegen_big", "generator_b/10"] {
        assert!(names.contains(&name.into()), "{names:?}");
    }
    desk.with_clone("test 1753_2.py").is("WA");
    desk.ojkit("test 1753.py --kit clone").says("testcase-ac").says("Speed was not tested");
    desk.ojkit("stress 1753_2.py --kit clone --seed 7 --count 1").exits(1);
    desk.ojkit("run 1753.py --input own.txt --kit clone").exits(0).says("66");
    desk.ojkit("add 1753.py --input own.txt --kit clone").exits(0);
    assert!(desk.with_clone("test 1753.py").cases("name").contains(&"mine/added-1".into()));
    assert_eq!(desk.files_in_clone(), before);

    desk.collected(1753, &[("testcase_2.txt", "99\n")]);
    assert!(desk.with_clone("test 1753.py").cases("name").contains(&"testcase_2".into()));
}

#[test]
fn a_faulty_program_is_passed_over_and_never_decides_a_verdict() {
    needs!("python3");
    let desk = Desk::new();
    desk.collected(1001, &[("correct_a.py", "print(5)"), ("generator_a.py", CRASHES)]);
    desk.collected(1002, &[("correct_a.cs", "class A {}"), ("correct_b.py", "def (")]);
    desk.collected(1003, &[("metadata.yaml", "isSpecialJudge: true")]);
    for number in 1001..=1003 {
        desk.write(&format!("mine/{number}.py"), RIGHT);
    }
    let passed_over = desk.ojkit("test mine/1001.py --kit clone");
    passed_over.exits(0).says("correct_a.py is passed over").says("generator_a.py is passed over");
    desk.ojkit("test mine/1002.py --kit clone")
        .refuses("does not compile")
        .refuses("know its language");
    desk.ojkit("test mine/1003.py --kit clone").refuses("no checker");
    assert_eq!(desk.with_clone("test mine").results("verdict"), ["AC", "JE", "JE"]);

    desk.case("mine/1", "5", "10");
    desk.with_clone("test mine/1003.py").is("AC");
}

#[test]
fn only_a_lasting_failure_is_remembered() {
    needs!("python3");
    let desk = Desk::new();
    let mended = desk.path("mended");
    let mut failures =
        vec![("raise MemoryError", "WA"), ("import not_installed", "WA"), (CRASHES, "AC")];
    if cfg!(unix) {
        failures.push(("os.kill(os.getpid(), 9)", "WA"));
    }
    for (number, (failure, _)) in (3001..).zip(&failures) {
        let generator =
            format!("import os\nif not os.path.exists({mended:?}): {failure}\nprint(7)");
        desk.collected(number, &[("generator_b.py", &generator)]);
    }
    desk.write("a.py", WRONG_FROM_7);
    for (number, (_, later)) in (3001..).zip(&failures) {
        let first = desk.ojkit(&format!("test a.py -p {number} --kit clone"));
        first.exits(0).says("generator_b.py is passed over");
        if *later == "WA" {
            first.warns("a wrong solution may pass");
        }
    }
    desk.write("mended", "");
    for (number, (_, later)) in (3001..).zip(&failures) {
        desk.with_clone(&format!("test a.py -p {number}")).is(later);
    }
}

#[cfg(unix)]
#[test]
fn a_compiler_that_once_took_too_long_is_tried_again() {
    needs!("python3");
    let desk = Desk::new();
    let compiler = format!("test -e {:?} || sleep 50", desk.path("mended"));
    desk.write("compiler.sh", compiler).write("3010.plain", WRONG_FROM_7);
    // Only the generator is compiled, so nothing else can meet the short limit.
    let languages = format!(
        "[languages.plain]\nextensions = ['plain']\nrun = 'python3 {{source}}'\n\
         [languages.slow]\nextensions = ['slow']\nrun = 'python3 {{source}}'\ncompile = 'sh {:?}'",
        desk.path("compiler.sh")
    );
    for (name, text) in
        [("correct.plain", RIGHT), ("sample_1.in", "2\n"), ("singlegen.slow", "print(7)")]
    {
        desk.write(&format!("clone/testcase/boj/3010/{name}"), text);
    }
    desk.configure(&format!("compile_time_limit = 0.2\n{languages}"));
    let first = desk.ojkit("test 3010.plain --kit clone");
    first.exits(0).says("took longer").warns("a wrong solution may pass");
    desk.write("mended", "").configure(&languages);
    desk.with_clone("test 3010.plain").is("WA");
}

#[test]
fn a_missing_library_or_compiler_is_named() {
    needs!("python3", "g++");
    let desk = Desk::new();
    desk.collected(3020, &[("checker.cpp", "#include <boost/not_installed.hpp>\n")]);
    desk.write("clone/testcase/boj/3021/correct.cs", "class A {}");
    desk.write("clone/testcase/boj/3021/sample_1.in", "2\n").write("a.py", RIGHT);
    desk.ojkit("test a.py -p 3020 --kit clone").refuses("needs the Boost headers");
    desk.ojkit("test a.py -p 3021 --kit clone").refuses("install Mono");
}

#[test]
fn with_no_reference_it_is_judged_on_samples_and_own_cases_under_its_limits() {
    needs!("python3");
    let desk = Desk::new();
    for number in [3030, 3031] {
        desk.write(&format!("clone/testcase/boj/{number}/metadata.yaml"), "timeLimitMs: 7000");
        desk.write(&format!("p{number}/{number}.py"), WRONG_FROM_7);
    }
    desk.write("clone/testcase/boj/3030/sample_1.in", "2\n");
    desk.write("clone/testcase/boj/3030/sample_1.out", "4\n").collected(3032, &[]);
    desk.ojkit("test p3030/3030.py --kit clone").exits(0).says("only the samples");
    desk.ojkit("test p3031/3031.py --kit clone").refuses("ojkit add");
    desk.ojkit("list --all 303 --kit clone").says("[samples only]").says("[your own cases only]");
    let list = desk.with_clone("list --all 303").report();
    for (at, judged_on) in ["samples", "own_cases", "all_cases"].into_iter().enumerate() {
        assert_eq!(list["problems"][at]["judged_on"], judged_on);
        assert_ne!(list["problems"][at]["status"], "solved");
    }

    desk.write("in.txt", "9\n").write("out.txt", "18\n");
    for solution in ["p3030/3030.py", "p3031/3031.py"] {
        let add = format!("add {solution} --input in.txt --expected out.txt --kit clone");
        desk.ojkit(&add).exits(0);
        let outcome = desk.with_clone(&format!("test {solution}"));
        assert_eq!(outcome.is("WA").result()["time_limit_ms"], 23_000);
    }
}

#[test]
fn a_checker_finds_testlib_and_sees_trimmed_output() {
    needs!("python3", "g++");
    let checker = r#"#include "testlib.h"
        int main(int, char** files) { return whole(files[2]) != whole(files[3]); }"#;
    let testlib = "#include <cstdio>
        #include <cstdlib>
        long whole(const char* path) {
            long hash = 0;
            FILE* file = fopen(path, \"rb\");
            for (int c; (c = fgetc(file)) != EOF;) {
                if (c == 10) exit(3); // No answer here has a second line.
                hash = (hash * 131 + c) % 1000003;
            }
            return hash;
        }";
    let desk = Desk::new();
    desk.collected(1008, &[("checker.cpp", checker)])
        .write("clone/third_party/testlib/testlib.h", testlib);
    desk.write("1008.py", "print(2 * int(input()), '\\n')").write("p1008.py", WRONG_FROM_7);
    desk.with_clone("test 1008.py").is("AC");
    desk.with_clone("test p1008.py").is("WA");
}

#[test]
fn an_error_of_exactly_a_checkers_tolerance_passes() {
    needs!("python3", "g++");
    let checker = "#include <cmath>\n#include <fstream>
        double number(const char* path) { double value = 0; std::ifstream(path) >> value; return value; }
        int main(int, char** files) { return std::fabs(number(files[2]) - number(files[3])) > 0.1; }";
    let desk = Desk::new();
    let files =
        [("checker.cpp", checker), ("sample_1.out", "2.8\n"), ("correct_b.py", "print(2.8)")];
    desk.collected(1008, &files);
    for (printed, verdict) in [("2.9", "AC"), ("2.9001", "WA")] {
        desk.write("1008.py", format!("print({printed})")).with_clone("test 1008.py").is(verdict);
    }
}

#[test]
fn java_gets_room_where_the_limit_is_too_small_for_it() {
    needs!("python3", "javac");
    let desk = Desk::new();
    let source = "public class Main { public static void main(String[] args) {
        int[] table = new int[20_000_000];
        System.out.println(2 * new java.util.Scanner(System.in).nextInt() + table[7]); } }";
    for (number, limit, verdict) in [(1001, 8, "AC"), (1002, 16, "MLE")] {
        desk.collected(
            number,
            &[("metadata.yaml", &format!("timeLimitMs: 3000\nmemoryLimitMb: {limit}"))],
        );
        desk.write(&format!("{number}.java"), source);
        desk.with_clone(&format!("test {number}.java --case sample")).is(verdict);
    }
}

#[test]
fn a_reference_is_cpp17_unless_it_needs_a_later_standard() {
    needs!("python3", "g++");
    let desk = Desk::new();
    for (number, main) in [
        // From C++20 this reads one letter less.
        (
            1001,
            "char words[2][2] = {}; std::cin >> words[0]; std::cout << 2 * std::stoi(words[0]);",
        ),
        (
            1002,
            "std::string word; std::cin >> word; std::cout << 2 * std::stoi(word) + word.starts_with('x');",
        ),
    ] {
        let reference = format!("#include <iostream>\n#include <string>\nint main() {{ {main} }}");
        let files = [
            ("correct_a.cpp", &*reference),
            ("correct_b.py", CRASHES),
            ("sample_2.in", "21\n"),
            ("sample_2.out", "42\n"),
        ];
        desk.collected(number, &files).write(&format!("{number}.py"), RIGHT);
        desk.with_clone(&format!("test {number}.py")).is("AC");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn its_programs_run_under_the_guard() {
    needs!("python3");
    let desk = Desk::new();
    let writes = format!("open({:?}, 'w')\n{RIGHT}", desk.path("escaped"));
    desk.collected(1004, &[("correct_a.py", &writes)])
        .write("1004.py", RIGHT)
        .write("a.py", &writes);
    let is_guard_on =
        desk.with_clone("test a.py -p 1004 --case sample_1").result()["verdict"] == "RE";
    if crate::support::required("Landlock", is_guard_on) {
        assert!(!desk.path("escaped").exists());
    }
}

#[test]
fn a_problem_with_no_sample_is_judged_and_says_so() {
    needs!("python3");
    let desk = Desk::new();
    desk.write("clone/testcase/boj/1007/correct.py", "print(1, 2)");
    desk.write("clone/testcase/boj/1007/metadata.yaml", "outputOnly: true");
    desk.write("1007.py", "print(1)\nprint(2)").with_clone("test 1007.py").is("AC");
    desk.ojkit("test 1007.py --kit clone").says("no sample confirms");
}

#[test]
fn a_space_and_a_line_break_are_the_same_but_their_number_counts() {
    needs!("python3");
    let desk = Desk::new();
    let picture = r"print(' #\n# #\n\nend')";
    for number in [1010, 1011] {
        desk.write(&format!("clone/testcase/boj/{number}/correct.py"), picture);
        desk.write(&format!("clone/testcase/boj/{number}/sample_1.in"), "2\n");
    }
    desk.write("clone/testcase/boj/1011/sample_1.out", " #\n# #\n\nend\n");
    for (printed, verdict) in [
        (r" # \n#\n#  \n\nend\n\n", "AC"),
        (r"#\n# #\n\nend", "PE"),
        (r" #\n#  #\n\nend", "PE"),
        (r" #\n# #\nend", "PE"),
    ] {
        desk.write("a.py", format!("print('{printed}')"));
        desk.with_clone("test a.py -p 1010").is(verdict);
        desk.with_clone("test a.py -p 1011").is(verdict);
    }
}

#[test]
fn layout_is_not_judged_where_the_reference_and_a_sample_differ_in_it() {
    needs!("python3");
    let desk = Desk::new();
    desk.collected(1014, &[("correct_b.py", "print('', 2 * int(input()))")]);
    desk.write("1014.py", RIGHT).with_clone("test 1014.py").is("AC");
}

#[test]
fn the_reference_reads_a_fixed_input_as_a_solution_will() {
    needs!("python3");
    let length = "import sys\nprint(len(sys.stdin.buffer.read()))";
    let desk = Desk::new();
    desk.write("clone/testcase/boj/1009/correct.py", length);
    desk.write("clone/testcase/boj/1009/testcase_1.txt", "\u{feff}a\r\nb");
    desk.write("1009.py", length).with_clone("test 1009.py").is("AC");
}

#[test]
fn verify_holds_rejected_solutions_to_failing() {
    needs!("python3");
    let desk = Desk::new();
    desk.collected(1005, &[("rejected_late.py", WRONG_FROM_7)])
        .collected(1006, &[("rejected.py", RIGHT)]);
    desk.ojkit("verify 1005 --all --kit clone").exits(0).says("rejected_late.py");
    desk.ojkit("verify 1006 --all --kit clone").exits(1);
}
