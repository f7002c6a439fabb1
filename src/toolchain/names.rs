//! Makes messages about a source's copy name the user's file, as it was given.

use super::copies;
use super::source::Source;
use crate::base::escape;
use std::path::{MAIN_SEPARATOR, Path};

/// `build_folder` holds the copy.
pub fn restore(message: &str, source: &Source, build_folder: &Path) -> String {
    let shown = |path: &Path| escape::line(path.as_os_str().as_encoded_bytes());
    let given_folder = source.given.parent().unwrap_or(Path::new(""));
    // The first that fits wins.
    let mut renames = Vec::new();
    if !source.in_place {
        let companions = source.companions.iter().filter(|(name, _)| name != "package.json");
        let files = companions.map(|(name, _)| (name.as_path(), given_folder.join(name)));
        for (copy, original) in files.chain([(source.file_name.as_ref(), source.given.clone())]) {
            // Go uses the last two.
            for folder in [build_folder, "".as_ref(), ".".as_ref(), GO_PACKAGE.as_ref()] {
                renames.push((shown(&folder.join(copy)), shown(&original)));
            }
        }
    }
    let root = source.folder().ancestors().last().unwrap_or(Path::new(""));
    for (folder, given) in [
        (source.folder(), given_folder),
        (&copies::place_of(source.folder()), given_folder),
        (Path::new(copies::FOLDER), root),
    ] {
        for separator in ['/', MAIN_SEPARATOR] {
            renames.push((format!("{}{separator}", shown(folder)), shown(&given.join(""))));
        }
    }
    rename_paths(message, &renames)
}

const GO_PACKAGE: &str = "command-line-arguments";

/// One pass, and only where a path begins, so that `MyMain.c` and `Main.class` stay as they are.
fn rename_paths(message: &str, renames: &[(String, String)]) -> String {
    let is_in_path = |letter: char| letter.is_alphanumeric() || "_-./\\".contains(letter);
    let (mut renamed, mut rest) = (String::new(), message);
    while let Some(first) = rest.chars().next() {
        let fitting = renames.iter().find_map(|(old, new)| {
            let after = rest.strip_prefix(old.as_str())?;
            let is_whole = old.ends_with(['/', '\\']) || !after.starts_with(char::is_alphanumeric);
            is_whole.then_some((new.as_str(), after))
        });
        let word = rest.find(|letter| !is_in_path(letter)).unwrap_or(rest.len());
        let (piece, after) = fitting.unwrap_or_else(|| rest.split_at(word.max(first.len_utf8())));
        renamed.push_str(piece);
        rest = after;
    }
    renamed
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_whole_names_change_and_only_once() {
        let renames = [("Main.c".to_owned(), "a b/Main.c".to_owned())];
        let renamed = super::rename_paths("Main.c:1 (Main.c) MyMain.c Main.cpp x/Main.c", &renames);
        assert_eq!(renamed, "a b/Main.c:1 (a b/Main.c) MyMain.c Main.cpp x/Main.c");
    }
}
