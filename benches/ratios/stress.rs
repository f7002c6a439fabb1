//! How many inputs a search gets through, with warm runtimes and without.

use crate::measure::{Bench, Cost, Target::*, in_turns, median, row};
use serde_json::Value;

const SEARCH: &str = "--reference total.c --shape 'n:1..50 / a[n]:-1000..1000' --format json";
const JAVA: &str = include_str!("../programs/Total.java");
const PROGRAMS: [(&str, &str, f64); 3] = [
    ("Total.java", JAVA, 15.0),
    ("total.py", include_str!("../programs/total.py"), 4.0),
    ("total.js", include_str!("../programs/total.js"), 8.0),
];

pub fn searching(bench: &Bench) {
    bench.write("total.c", include_str!("../programs/total.c"));
    for (name, source, least) in PROGRAMS {
        bench.write(name, source);
        bench.ojkit(&format!("stress {name} {SEARCH} --count 1"), 0);
        let per_input = |flags: &str| {
            let cost = bench.ojkit(&format!("stress {name} {SEARCH} --duration 4 {flags}"), 0);
            Cost { wall: cost.wall / tried(bench), ..cost }
        };
        let [fresh, warm] = in_turns(3, [&|| per_input("--fresh"), &|| per_input("")]);
        let gain = median(fresh.iter().zip(&warm).map(|(fresh, warm)| fresh.wall / warm.wall));
        let [fresh, warm] = [fresh, warm].map(|costs| median(costs.iter().map(|it| 1.0 / it.wall)));
        let detail = format!("{warm:.0} / {fresh:.0} inputs a second");
        row(&format!("stress {name}: warm / --fresh"), gain, "×", AtLeast(least), &detail);
    }
    rare_bug(bench);
}

fn rare_bug(bench: &Bench) {
    let planted = "System.out.println(Math.floorMod(total, 2000) == 1234 ? 0 : total)";
    bench.write("Total.java", &JAVA.replace("System.out.println(total)", planted));
    // With this seed it takes about 2,000 inputs. The time includes compiling and shrinking.
    let cost = bench.ojkit(&format!("stress Total.java {SEARCH} --seed 13"), 1);
    let detail = format!("after {} inputs", tried(bench));
    row("stress Total.java: finding a rare bug", cost.wall, "s", AtMost(10.0), &detail);
}

fn tried(bench: &Bench) -> f64 {
    serde_json::from_str::<Value>(&bench.printed()).unwrap()["tried"].as_f64().unwrap()
}
