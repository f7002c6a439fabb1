//! The problems that can be named: the built-in kit, with a kit on disk laid over it.

use super::manifest::{self, Manifest};
use super::{Problem, ProblemFormat, Statement, Summary, builtin, kattis, polygon};
use crate::base::error::Explain;
use crate::base::text::{self, Locale, Text};
use crate::base::{files, settings};
use crate::cache::{Cache, Entry};
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

pub struct Catalogue {
    listings: Vec<Listing>,
    cache: Arc<Cache>,
}

pub struct Listing {
    pub slug: String,
    /// `None` for a built-in problem.
    folder: Option<PathBuf>,
    /// Read on first use, so that one broken problem does not stop the others.
    manifest: OnceLock<Result<Manifest, Text>>,
    unpacked: OnceLock<Entry>,
}

impl Listing {
    fn new(slug: String, folder: Option<PathBuf>) -> Self {
        Self { slug, folder, manifest: OnceLock::new(), unpacked: OnceLock::new() }
    }

    fn manifest(&self) -> Result<&Manifest> {
        let read = || match &self.folder {
            Some(folder) => Manifest::read(folder),
            None => Manifest::parse(
                &self.slug,
                builtin::text(&self.slug, manifest::FILE_NAME).unwrap_or_default(),
            ),
        };
        let manifest = self.manifest.get_or_init(|| read().map_err(|error| Text::from(&error)));
        manifest.as_ref().map_err(|why| why.clone().into())
    }

    pub fn summary(&self, locale: Locale) -> Result<Summary> {
        let statement = Statement::find(locale, |name| match &self.folder {
            Some(folder) => settings::read(&folder.join(name)).ok(),
            None => builtin::text(&self.slug, name).map(str::to_owned),
        });
        Ok(self.manifest()?.outline(&self.slug).summary(&statement))
    }

    pub fn aliases(&self) -> &[String] {
        self.manifest().map_or(&[], |manifest| &manifest.aliases)
    }
}

impl Catalogue {
    /// Without `kit`, uses the nearest one upward from `here`, if any.
    pub fn open(kit: Option<&Path>, here: &Path, cache: Arc<Cache>) -> Result<Self> {
        let mut listings = match kit {
            Some(kit) => {
                listings_in(&std::path::absolute(kit).explain(|| Text::verbatim("--kit"))?)
            }
            None => here
                .ancestors()
                .map(listings_in)
                .find(|found| !found.is_empty())
                .unwrap_or_default(),
        };
        if let Some(kit) = kit
            && listings.is_empty()
        {
            let (kit, file) = (kit.display(), manifest::FILE_NAME);
            fail!(
                "--kit {kit}: no problems/*/{file} there",
                "--kit {kit}: 키트가 아닙니다. 그 폴더에 problems/*/{file}이 없습니다"
            );
        }
        for slug in builtin::slugs() {
            if listings.iter().all(|listing| listing.slug != slug) {
                listings.push(Listing::new(slug.to_owned(), None));
            }
        }
        Ok(Self { listings, cache })
    }

    /// Every problem, in learning order.
    pub fn all(&self) -> Vec<&Listing> {
        let mut all: Vec<_> = self.listings.iter().collect();
        all.sort_by(|a, b| natord::compare(&a.slug, &b.slug));
        all.sort_by_key(|listing| {
            listing.manifest().ok().and_then(|manifest| manifest.order).unwrap_or(u32::MAX)
        });
        all
    }

    pub fn slugs(&self) -> impl Iterator<Item = &str> {
        self.listings.iter().map(|listing| listing.slug.as_str())
    }

    pub fn kit_on_disk(&self) -> Option<&Path> {
        self.listings.first()?.folder.as_ref()?.ancestors().nth(2)
    }

    /// By slug or alias.
    pub fn find(&self, name: &str) -> Option<&Listing> {
        self.listings
            .iter()
            .find(|listing| listing.slug.eq_ignore_ascii_case(name))
            .or_else(|| self.with_alias(name))
    }

    /// Leading zeros aside. A problem on disk comes before a built-in one.
    pub fn with_alias(&self, name: &str) -> Option<&Listing> {
        let same = |alias: &String| alias.trim_start_matches('0') == name.trim_start_matches('0');
        self.listings.iter().find(|listing| listing.aliases().iter().any(same))
    }

    /// By slug, alias or the path of its folder.
    pub fn resolve(&self, name: &Path) -> Result<Problem> {
        let typed = name.to_string_lossy();
        if let Some(listing) = self.find(&typed) {
            return self.load(listing);
        }
        if [manifest::FILE_NAME, kattis::FILE_NAME, polygon::FILE_NAME]
            .iter()
            .any(|file| name.ends_with(file))
            && name.is_file()
        {
            return self.resolve(std::path::absolute(name)?.parent().unwrap_or(name));
        }
        if name.is_dir() {
            let problem = in_folder(name)?;
            let is_this_problem = |listing: &Listing| {
                listing.folder.as_ref().and_then(|folder| dunce::canonicalize(folder).ok()).as_ref()
                    == Some(&problem.folder)
            };
            return Ok(Problem { is_listed: self.listings.iter().any(is_this_problem), ..problem });
        }
        // The name may be the alias of a problem whose manifest cannot be read.
        self.listings.iter().try_for_each(|listing| listing.manifest().map(drop))?;
        fail!(
            "unknown problem {typed}{guess}; `ojkit list` shows them all",
            "{typed} 문제를 찾을 수 없습니다{guess}. `ojkit list`로 목록을 보세요",
            guess = self.guess(&typed),
        )
    }

    /// Suggests the slug or alias that `typed` is nearest to.
    pub fn guess(&self, typed: &str) -> Text {
        let names = self
            .listings
            .iter()
            .flat_map(|listing| listing.aliases().iter().chain([&listing.slug]));
        text::guess(typed, names.map(String::as_str))
    }

    /// Every problem, if none is named.
    pub fn resolve_all(&self, names: &[PathBuf]) -> Result<Vec<Problem>> {
        match names {
            [] => self.all().into_iter().map(|listing| self.load(listing)).collect(),
            _ => names.iter().map(|name| self.resolve(name)).collect(),
        }
    }

    fn load(&self, listing: &Listing) -> Result<Problem> {
        let folder = match (&listing.folder, listing.unpacked.get()) {
            (Some(folder), _) => folder.clone(),
            (None, Some(kit)) => kit.path.join("problems").join(&listing.slug),
            (None, None) => {
                let _ = listing.unpacked.set(builtin::unpack(&listing.slug, &self.cache)?);
                return self.load(listing);
            }
        };
        // One on disk may have been edited since it was listed.
        let manifest = if listing.folder.is_some() {
            Manifest::read(&folder)?
        } else {
            listing.manifest()?.clone()
        };
        Ok(Problem {
            is_listed: true,
            is_built_in: listing.folder.is_none(),
            ..manifest.into_problem(&folder)?
        })
    }
}

fn in_folder(folder: &Path) -> Result<Problem> {
    // The slug is the folder's real name, also when it was given as `.`.
    let real = dunce::canonicalize(folder).explain(|| files::cannot_open(folder))?;
    match ProblemFormat::of_folder(folder) {
        Some(ProblemFormat::Ojkit) => return Manifest::read(folder)?.into_problem(&real),
        Some(ProblemFormat::Kattis) => return kattis::read(&real),
        Some(ProblemFormat::Polygon) => return polygon::read(&real),
        None => {}
    }
    let (own, package) = (manifest::FILE_NAME, kattis::FILE_NAME);
    let folder = folder.display();
    fail!(
        "{folder} has no {own} or {package}; for a folder of cases alone, use -d",
        "{folder}에 {own}이나 {package}이 없습니다. 케이스만 있는 폴더라면 -d를 쓰세요"
    )
}

fn listings_in(kit: &Path) -> Vec<Listing> {
    let folders = fs::read_dir(kit.join("problems")).into_iter().flatten().flatten();
    let problems = folders.filter(|folder| folder.path().join(manifest::FILE_NAME).exists());
    let mut listings: Vec<_> = problems
        .map(|folder| {
            Listing::new(folder.file_name().to_string_lossy().into_owned(), Some(folder.path()))
        })
        .collect();
    listings.sort_by(|a, b| a.slug.cmp(&b.slug));
    listings
}
