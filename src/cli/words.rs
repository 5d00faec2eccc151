//! `--words`: the operator's word lists.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use oxherd_engine::rules::{WordList, clip};

use super::input;
use crate::service::WordLists;

const SECRETS: &str = ".secrets.txt";
const GUESSES: &str = ".guesses.txt";

/// Far more than the most words can take.
const MAX_MEGABYTES: u64 = 32;

#[derive(clap::Args)]
pub(super) struct Words {
    /// A folder of word lists: NAME.secrets.txt, and optionally NAME.guesses.txt, with a word on each line
    #[arg(long, env = "OXHERD_WORDS", value_name = "DIR")]
    words: Option<PathBuf>,
}

impl Words {
    pub(super) fn read(&self) -> Result<WordLists, String> {
        let Some(folder) = &self.words else {
            return Ok(WordLists::default());
        };
        let lists = read_folder(folder);
        let lists = lists.map_err(|error| {
            format!("--words {}: {error}", clip(&folder.to_string_lossy(), 200))
        })?;
        Ok(WordLists::new(lists))
    }
}

fn read_folder(folder: &Path) -> Result<Vec<WordList>, String> {
    let entries = fs::read_dir(folder).and_then(io::Result::<Vec<_>>::from_iter);
    let files = entries.map_err(|error| error.to_string())?;
    let files = Vec::from_iter(
        files
            .iter()
            .filter_map(|file| file.file_name().into_string().ok()),
    );
    // macOS leaves a hidden twin of each file on some disks.
    let names = files.iter().filter(|file| !file.starts_with('.'));
    let mut names = Vec::from_iter(names.filter_map(|file| file.strip_suffix(SECRETS)));
    if names.is_empty() {
        return Err(format!("it has no list; put the words in NAME{SECRETS}"));
    }
    names.sort_unstable();
    let read = |file: String| {
        let bytes = files
            .contains(&file)
            .then(|| input::bytes(File::open(folder.join(&file))?, MAX_MEGABYTES));
        let bytes = bytes
            .transpose()
            .map_err(|error| format!("{file:?}: {error}"))?;
        Ok::<_, String>(bytes.unwrap_or_default())
    };
    let list = |name: &str| {
        if WordList::BUILT_IN.contains(&name) {
            return Err(format!(
                "{name} is the name of a built-in list; rename {name}{SECRETS}"
            ));
        }
        let (secrets, guesses) = (
            read(format!("{name}{SECRETS}"))?,
            read(format!("{name}{GUESSES}"))?,
        );
        WordList::read(name, &secrets, &guesses)
            .map_err(|error| format!("{:?}: {error}", format!("{name}.{}.txt", error.part)))
    };
    names.into_iter().map(list).collect()
}
