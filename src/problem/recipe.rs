//! The `[cases]` table of `problem.toml`: how each input is made.

use crate::shape::{Random, Shape};
use anyhow::{Context, Result, bail};
use indexmap::IndexMap;
use serde::Deserialize;
use sha2::{Digest, Sha256};

const MOST_LISTED: usize = 1000;

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "toml::Value")]
pub enum Recipe {
    Written(String),
    /// Drawn evenly from a shape.
    Drawn(Shape),
    /// By the generator, with these arguments after the seed.
    Generated(Vec<String>),
    /// A folder with each input that the problem's shape allows.
    Every,
}

/// One input, or the generator's arguments for it.
pub enum Planned {
    Text(String),
    Generated(Vec<String>),
}

impl TryFrom<toml::Value> for Recipe {
    type Error = String;

    fn try_from(value: toml::Value) -> Result<Self, String> {
        let only_key =
            value.as_table().filter(|table| table.len() == 1).and_then(|table| table.iter().next());
        match (value.as_str(), only_key.map(|(key, value)| (key.as_str(), value.as_str(), value.as_bool()))) {
            (Some(text), _) => Ok(Self::Written(format!("{}\n", text.trim_end()))),
            (_, Some(("shape", Some(shape), _))) => shape.parse().map(Self::Drawn).map_err(|error| format!("in the shape, {error}")),
            (_, Some(("generator", Some(args), _))) => Ok(Self::Generated(args.split_whitespace().map(Into::into).collect())),
            (_, Some(("every", _, Some(true)))) => Ok(Self::Every),
            _ => Err(r#"expected the input as a string, { shape = "…" }, { generator = "…" } or { every = true }"#.into()),
        }
    }
}

/// Each case's name and input.
pub fn plan(
    recipes: &IndexMap<String, Recipe>,
    shape: Option<&Shape>,
    seed: u64,
) -> Result<Vec<(String, Planned)>> {
    let mut planned = Vec::new();
    for (name, recipe) in recipes {
        if !name.split('/').all(|part| {
            !part.is_empty() && part.chars().all(|c| c.is_alphanumeric() || "-_".contains(c))
        }) {
            bail!(
                "the case name {name} may hold only letters, digits, `-`, `_`, and `/` between them"
            );
        }
        // From the name, so that adding a case changes no other.
        let digest = Sha256::digest(format!("{seed} {name}"));
        let seed = u32::from_le_bytes([digest[0], digest[1], digest[2], digest[3] >> 1]);
        let input = match recipe {
            Recipe::Written(text) => Planned::Text(text.clone()),
            Recipe::Generated(args) => {
                Planned::Generated([&[seed.to_string()], &args[..]].concat())
            }
            Recipe::Drawn(shape) => {
                let input = Random::new(seed.into()).uniform_input(shape);
                Planned::Text(shape.render(
                    &input.with_context(|| format!("the shape of case {name} allows no input"))?,
                ))
            }
            Recipe::Every => {
                let all = shape.and_then(Shape::all_inputs).filter(|all| all.len() <= MOST_LISTED);
                let (shape, all) = shape.zip(all).with_context(|| {
                    format!("`every` needs an `input` shape with at most {MOST_LISTED} inputs")
                })?;
                let named = |text: String| {
                    (
                        format!("{name}/{}", text.split_whitespace().collect::<Vec<_>>().join("-")),
                        Planned::Text(text),
                    )
                };
                planned.extend(all.iter().map(|input| named(shape.render(input))));
                continue;
            }
        };
        planned.push((name.clone(), input));
    }
    Ok(planned)
}
