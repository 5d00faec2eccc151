//! Lists of words, as the secrets and guesses of a game.

use std::collections::{BTreeSet, HashMap};
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock};

use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::alphabet::Alphabet;
use super::error::Fault;
use super::text::excerpt;
use super::{Code, MAX_LENGTH, RulesError};

/// The words that can be secrets, and those that can be guessed. Clones share them.
///
/// ```
/// use oxherd_engine::rules::{Feedback, Rules, WordList};
///
/// let words = WordList::new(None, &["abbey", "kebab"], &["babes"])?;
/// let rules = Rules::builder().words(words).feedback(Feedback::Marks).build()?;
/// let score = rules.score(rules.parse_secret("abbey")?, rules.parse_guess("babes")?);
/// assert_eq!(score.to_string(), "YYGGB");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct WordList(Arc<Words>);

struct Words {
    name: Option<Box<str>>,
    digest: [u8; 32],
    alphabet: Arc<Alphabet>,
    secrets: Box<[Code]>,
    guesses: Box<[Code]>,
    /// Whether some secret holds a letter twice.
    repeats: bool,
}

/// The list whose files in `words/` have this name. They are frozen: they decide seeds and books.
macro_rules! built_in {
    ($name:literal) => {
        LazyLock::new(|| {
            let [secrets, guesses] = [
                include_str!(concat!("../../words/", $name, ".secrets.txt")),
                include_str!(concat!("../../words/", $name, ".guesses.txt")),
            ]
            .map(|text| Vec::from_iter(text.lines()));
            WordList::new(Some($name), &secrets, &guesses).expect("a built-in list is valid")
        })
    };
}

static BUILT_IN: [LazyLock<WordList>; 3] = [
    built_in!("five-letters"),
    built_in!("four-letters"),
    LazyLock::new(|| {
        let common = &BUILT_IN[0];
        let words = (common.guesses().iter()).map(|&word| common.show(word).to_string());
        WordList::new(Some("any-five-letters"), &Vec::from_iter(words), &[""; 0])
            .expect("a built-in list is valid")
    }),
];

impl WordList {
    /// The names of the built-in lists: those of two presets, and one whose secrets are all the
    /// guesses of `five-letters`. That follows a game played elsewhere, whose answer may be a rare word.
    pub const BUILT_IN: [&str; 3] = ["five-letters", "four-letters", "any-five-letters"];

    /// The built-in list of this name.
    pub fn built_in(name: &str) -> Option<Self> {
        let index = Self::BUILT_IN.iter().position(|&it| it == name)?;
        Some(Self::clone(&BUILT_IN[index]))
    }

    /// The list of these words, which are taken letter for letter as they are written. Their order
    /// and any duplicates do not matter, and every secret is a guess too.
    ///
    /// # Errors
    ///
    /// If there is no secret, the words differ in length or have over 10 letters, or their letters
    /// cannot be the symbols of a game.
    pub fn new(
        name: Option<&str>,
        secrets: &[impl AsRef<str>],
        guesses: &[impl AsRef<str>],
    ) -> Result<Self, RulesError> {
        let words = || (secrets.iter().map(AsRef::as_ref)).chain(guesses.iter().map(AsRef::as_ref));
        let first = secrets.first().ok_or(Fault::NoWords.overall())?;
        let length = first.as_ref().graphemes(true).count();
        if !(1..=MAX_LENGTH).contains(&length) {
            let (what, max) = ("length", MAX_LENGTH);
            return Err(Fault::OutOfRange { what, max }.overall());
        }

        let mut letters = BTreeSet::new();
        letters.extend(words().flat_map(|word| word.graphemes(true)));
        let mut letters = Vec::from_iter(letters);
        // A letter with an accent comes right after its plain form.
        letters.sort_by_cached_key(|letter| String::from_iter(letter.nfd()));
        let alphabet = Alphabet::new(&letters).map_err(|error| Fault::Symbols(error).overall())?;

        let index: HashMap<&str, u8> = letters.into_iter().zip(0..).collect();
        let code = |word: &str| {
            let indices = Vec::from_iter(word.graphemes(true).map(|letter| index[letter]));
            let code = (indices.len() == length).then(|| Code::from_indices(&indices));
            code.ok_or_else(|| Fault::UnevenWords(excerpt(word), length).overall())
        };
        let codes: Vec<Code> = words().map(code).collect::<Result<_, _>>()?;
        let [secrets, guesses] = [&codes[..secrets.len()], &codes].map(|codes| {
            let mut codes = codes.to_vec();
            codes.sort_unstable();
            codes.dedup();
            codes.into_boxed_slice()
        });

        let lines = |codes: &[Code]| {
            String::from_iter(codes.iter().map(|&it| format!("{}\n", alphabet.show(it))))
        };
        Ok(Self(Arc::new(Words {
            name: name.map(Box::from),
            digest: Sha256::digest([lines(&secrets), lines(&guesses)].join("\n")).into(),
            alphabet: Arc::new(alphabet),
            repeats: secrets.iter().any(|code| code.repeated_symbol().is_some()),
            secrets,
            guesses,
        })))
    }

    /// What the list is called, if it is one that games share.
    pub fn name(&self) -> Option<&str> {
        self.0.name.as_deref()
    }

    /// The SHA-256 of the secrets, an empty line and the guesses, in order and a word to a line.
    pub fn digest(&self) -> &[u8; 32] {
        &self.0.digest
    }

    /// The [digest](Self::digest) as rules give it in `words_digest`.
    pub fn hex_digest(&self) -> String {
        const_hex::encode(self.digest())
    }

    /// How many letters each word has.
    pub fn length(&self) -> usize {
        self.secrets()[0].indices().len()
    }

    /// The letters that occur, in dictionary order.
    pub fn symbols(&self) -> &[String] {
        self.0.alphabet.names()
    }

    /// The secrets, in dictionary order. There is one at least.
    pub fn secrets(&self) -> &[Code] {
        &self.0.secrets
    }

    /// The guesses, which include the secrets, in dictionary order.
    pub fn guesses(&self) -> &[Code] {
        &self.0.guesses
    }

    /// Writes one of the words.
    pub fn show(&self, code: Code) -> impl fmt::Display {
        self.0.alphabet.show(code)
    }

    /// The bytes that the list and its clones hold on the heap.
    pub fn heap_bytes(&self) -> usize {
        let codes = size_of_val(self.secrets()) + size_of_val(self.guesses());
        size_of::<Words>() + self.0.alphabet.bytes() + codes
    }

    /// What a holder of the list pays for it: nothing for a named one, which is kept anyway.
    pub(crate) fn own_bytes(&self) -> usize {
        self.name().map_or_else(|| self.heap_bytes(), |_| 0)
    }

    pub(super) fn alphabet(&self) -> &Arc<Alphabet> {
        &self.0.alphabet
    }

    pub(super) fn repeats(&self) -> bool {
        self.0.repeats
    }
}

impl PartialEq for WordList {
    fn eq(&self, other: &Self) -> bool {
        (self.digest(), self.name()) == (other.digest(), other.name())
    }
}

impl Eq for WordList {}

impl Hash for WordList {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.digest().hash(state);
    }
}

impl fmt::Debug for WordList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (secrets, guesses) = (self.secrets().len(), self.guesses().len());
        write!(f, "WordList({:?}, {secrets} of {guesses})", self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::{super::Rules, *};

    #[test]
    fn words_are_ranked_and_digested_in_dictionary_order() {
        let words = WordList::new(None, &["oso", "año", "ano", "oso"], &["aos"]).unwrap();
        let text = "ano\naño\noso\n\nano\naño\naos\noso\n";
        assert_eq!(words.digest()[..], Sha256::digest(text)[..]);

        let rules = Rules::builder().words(words).build().unwrap();
        assert_eq!(rules.symbols(), ["a", "n", "ñ", "o", "s"]);
        let aos = rules.parse_guess("aos").unwrap();
        assert_eq!(rules.guesses().rank_of(aos), 2);
        assert!(!rules.secrets().contains(aos));
        assert_eq!(rules.show(rules.secrets().code_at(2)).to_string(), "oso");
        assert_eq!(rules.to_builder().build(), Ok(rules.clone()));
        let longer = rules.to_builder().length(4).build();
        assert_eq!(longer.unwrap_err().field(), Some("length"));
    }

    #[test]
    fn a_list_needs_secrets_and_words_of_one_length() {
        let reason = |secrets: &[&str]| {
            let error = WordList::new(None, secrets, &["ab"]).unwrap_err();
            error.refusal().reason
        };
        assert_eq!(reason(&[]), "no_words");
        assert_eq!(reason(&["abc"]), "uneven_words");
        assert_eq!(reason(&["abcdefghijk"]), "out_of_range");
    }
}
