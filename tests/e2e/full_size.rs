//! `bench --shape` and `generate --shape`.

use crate::support::{Desk, column};

const ARRAY: &str = "--shape 'n:1..200000 / a[n]:1..1e9'";

/// Reads an array, and then runs `work`.
fn array_program(work: &str) -> String {
    format!(
        "#include <stdio.h>\nvolatile int a[200000];
        int main(void) {{
            int n, value, rises = 1; scanf(\"%d\", &n);
            for (int i = 0; i < n; i++) {{
                scanf(\"%d\", &value); a[i] = value; rises &= i == 0 || a[i - 1] <= value;
            }}
            {work}
        }}"
    )
}

const ALL_PAIRS: &str = "for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) a[i] ^= a[j];";

#[test]
fn a_quadratic_solution_is_too_slow_and_a_linear_one_fits() {
    needs!("gcc");
    let desk = Desk::new();
    desk.write("pairs.c", array_program(ALL_PAIRS)).write("linear.c", array_program(""));
    let slow = desk.json(&format!("bench pairs.c {ARRAY} -t 0.3")).exits(1).result();
    let fitting = slow["fits_up_to"]["n"].as_i64().unwrap();
    assert!(slow["fits"] == false && (1000..100_000).contains(&fitting), "{slow}");

    let quick = desk.json(&format!("bench linear.c {ARRAY} -t 5")).exits(0).result();
    assert!(quick["fits"] == true && quick["fits_up_to"]["n"] == 200_000, "{quick}");
    assert!(column(&quick["runs"], "pattern").contains(&"all-equal".into()));
}

#[test]
fn a_pattern_that_breaks_the_solution_is_named_and_answers_are_said_to_be_unchecked() {
    needs!("gcc");
    let desk = Desk::new();
    desk.write("a.c", array_program("return rises && n > 1000;"));
    let outcome = desk.ojkit(&format!("bench a.c {ARRAY} -t 5"));
    outcome.exits(1).says("RE at n=").says("(sorted)").says("It fits up to about n=");
    outcome.says("Answers were not checked");
}

#[test]
fn inputs_past_the_limit_are_not_claimed_to_fit() {
    needs!("gcc");
    let desk = Desk::new();
    desk.write("a.c", "int main(void) { return 0; }");
    let line = "bench a.c --shape 'n:1..1e12 / a[n]:7' -t 5";
    assert!(desk.json(line).exits(0).result()["fits"].is_null());
    desk.ojkit("generate --largest --shape 'n:1..1e12 / a[n]:7'").refuses("5,000,000 values");
}

#[test]
fn generate_prints_inputs_of_a_shape() {
    let desk = Desk::new();
    let largest = desk.ojkit("generate --shape 'n:1..3 / tree(n)' --largest --count 2");
    largest.exits(0).says("\n\n3\n1 2\n2 3\n");
    desk.ojkit("generate --shape 'n:2 / a[n]:5'").exits(0).says("2\n5 5\n");
    desk.ojkit("generate --shape 'graph(3,4)'").refuses("allows no input");
    desk.ojkit("generate --shape 'n:1..'").refuses("--shape, column 6");
    desk.ojkit("generate --largest").refuses("--shape");
}
