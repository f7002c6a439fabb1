//! Builds the kit into ojkit: every file as data, and the judge's own programs as modules.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};
use walkdir::WalkDir;

/// The keys of `problem.toml` that name a program the judge runs.
const PROGRAM_KEYS: [&str; 4] = ["reference", "checker", "generator", "validator"];

fn main() -> Result<(), Box<dyn Error>> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let (mut files, mut modules, mut programs) = (String::new(), String::new(), String::new());
    let mut count = 0;
    for folder in ["cases", "problems"] {
        println!("cargo::rerun-if-changed={folder}");
        let walk = WalkDir::new(root.join(folder)).sort_by_file_name().into_iter();
        for entry in walk.filter_entry(|entry| !entry.is_hidden()) {
            let entry = entry?;
            let path = entry.path();
            if !entry.file_type().is_file() {
                continue;
            }
            let (name, contents) = embedded(path.strip_prefix(&root)?);
            writeln!(files, "({name:?}, {contents}),")?;
            for program in programs_named_by(path) {
                let (name, contents) = embedded(program.strip_prefix(&root)?);
                copy(&program, &out.join(&name))?;
                let mut shared = String::new();
                for relative in modules_named_by(&program)? {
                    let file = program.with_file_name("").join(&relative);
                    if !modules_named_by(&file)?.is_empty() {
                        return Err(format!("{name} must itself name what {relative} uses").into());
                    }
                    let (name, contents) = embedded(file.strip_prefix(&root)?);
                    copy(&file, &out.join(name))?;
                    write!(shared, "({relative:?}, {contents}),")?;
                }
                writeln!(modules, "#[allow(clippy::duplicate_mod)]")?;
                writeln!(modules, "#[path = {name:?}] mod program_{count};")?;
                writeln!(
                    programs,
                    "Builtin {{ name: {name:?}, source: {contents}, shared: &[{shared}], main: program_{count}::main }},"
                )?;
                count += 1;
            }
        }
    }
    fs::write(out.join("kit_files.rs"), format!("&[{files}]"))?;
    fs::write(
        out.join("kit_programs.rs"),
        format!("{modules} static PROGRAMS: &[Builtin] = &[{programs}];"),
    )?;
    enlarge_windows_stack()?;
    Ok(())
}

/// The built-in programs run on ojkit's main thread, which Windows gives only 1 MB unless told.
fn enlarge_windows_stack() -> Result<(), env::VarError> {
    if env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        let is_msvc = env::var("CARGO_CFG_TARGET_ENV")? == "msvc";
        let flag = if is_msvc { "/STACK:" } else { "-Wl,--stack," };
        println!("cargo::rustc-link-arg-bins={flag}{}", 64 << 20);
    }
    Ok(())
}

/// A manifest that does not parse names none: ojkit itself reports that, with the line.
fn programs_named_by(file: &Path) -> Vec<PathBuf> {
    let text = file.ends_with("problem.toml").then(|| fs::read_to_string(file).ok()).flatten();
    let manifest: toml::Table = text.and_then(|text| text.parse().ok()).unwrap_or_default();
    let named = PROGRAM_KEYS.iter().filter_map(|key| manifest.get(*key)?.as_str());
    named
        .filter(|name| name.ends_with(".rs"))
        .map(|name| file.with_file_name(name))
        .filter(|path| path.is_file())
        .collect()
}

/// The paths in a source's `#[path = "..."]` lines.
fn modules_named_by(source: &Path) -> io::Result<Vec<String>> {
    let text = fs::read_to_string(source)?;
    let paths = text.lines().filter_map(|line| line.strip_prefix("#[path = \"")?.split('"').next());
    Ok(paths.map(str::to_owned).collect())
}

/// `#[path]` takes only a literal, and one into the checkout would not survive a move.
/// So programs are compiled from copies, which are laid out as in the kit.
fn copy(from: &Path, to: &Path) -> io::Result<()> {
    to.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(to, fs::read(from)?)
}

/// A file's name in the kit, and an expression for its bytes.
fn embedded(path: &Path) -> (String, String) {
    let name = path.to_string_lossy().replace('\\', "/");
    let contents = format!(r#"include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {name:?}))"#);
    (name, contents)
}
