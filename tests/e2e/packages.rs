//! Other systems' problem packages, found from a solution inside them.

use crate::support::Desk;

const POLYGON: &str = r#"<problem>
  <judging input-file="" output-file="">
    <testset name="tests">
      <time-limit>3500</time-limit> <memory-limit>134217728</memory-limit> <test-count>2</test-count>
    </testset>
  </judging>
  <assets><checker type="testlib"><source path="files/even.py"/></checker></assets>
</problem>"#;

#[test]
fn a_polygon_packages_limits_and_checker_apply() {
    needs!("python3");
    let desk = Desk::new();
    desk.write("problem.xml", POLYGON).write("tests/01", "1\n").write("tests/01.a", "2\n");
    desk.write("files/even.py", "import sys\nsys.exit(int(open(sys.argv[2]).read()) % 2)");
    desk.write("solutions/right.py", "print(8)").write("mine/wrong.py", "print(7)");
    let outcome = desk.json("test solutions/right.py");
    let result = outcome.is("AC").warns("only 1 of its 2 tests").result();
    assert_eq!([&result["time_limit_ms"], &result["memory_limit_kb"]], [3500, 131_072]);
    desk.json("test mine/wrong.py").is("WA").says("even.py");
    desk.write("problem.xml", POLYGON.replace("even.py", "gone.py"));
    desk.ojkit("test solutions/right.py -p .").refuses("files/gone.py, which is not there");
    desk.write("problem.xml", "<judging").ojkit("test solutions/right.py").refuses("not valid XML");
}

#[test]
fn a_kattis_validator_may_have_a_folder_of_its_own() {
    needs!("python3");
    let desk = Desk::new();
    desk.write("p/problem.yaml", "problem_format_version: 2023-07-draft\nlimits: {time_limit: 5}");
    desk.write("p/data/secret/1.in", "1\n").write("p/data/secret/1.ans", "2\n");
    desk.write("p/output_validator/even/even.py", "raise SystemExit(42 + int(input()) % 2)");
    desk.write("p/submissions/accepted/a.py", "print(8)").write("b.py", "print(7)");
    desk.json("test p/submissions/accepted/a.py").is("AC");
    desk.json("test b.py -p p").is("WA");
}
