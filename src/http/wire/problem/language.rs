//! The languages of a problem, and which of them a caller prefers.

use std::cmp::Reverse;

use axum::http::{HeaderMap, HeaderValue, header};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Language {
    English,
    Chinese,
}

impl Language {
    pub(super) fn tag(self) -> HeaderValue {
        HeaderValue::from_static(match self {
            Self::English => "en",
            Self::Chinese => "zh-Hans",
        })
    }
}

/// The lines of `Accept-Language`, left unread until there is a problem to write.
pub(crate) struct AcceptLanguage(Vec<HeaderValue>);

impl AcceptLanguage {
    pub(crate) fn of(headers: &HeaderMap) -> Self {
        let lines = headers.get_all(header::ACCEPT_LANGUAGE);
        Self(lines.into_iter().cloned().collect())
    }

    /// Chinese if it is asked for, in any script or region, ahead of English.
    pub(super) fn preferred(&self) -> Language {
        let english = self.rank("en").or_else(|| self.rank("*"));
        match self.rank("zh") {
            Some(chinese) if chinese.weight > 0 && Some(chinese) > english => Language::Chinese,
            _ => Language::English,
        }
    }

    /// The rank of the best range that starts with `language`, if there is one.
    fn rank(&self, language: &str) -> Option<Rank> {
        let lines = self.0.iter();
        let ranges = lines.flat_map(|line| line.to_str().unwrap_or_default().split(','));
        let rank = |(place, range): (usize, &str)| {
            let (tag, weight) = range.split_once(';').unwrap_or((range, "q=1"));
            let primary = tag.trim().split(['-', '_']).next()?;
            let rank = Rank {
                weight: thousandths(weight)?,
                place: Reverse(place),
            };
            primary.eq_ignore_ascii_case(language).then_some(rank)
        };
        ranges.enumerate().filter_map(rank).max()
    }
}

/// The greater is preferred: by its q-value, and then by coming first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    weight: u16,
    place: Reverse<usize>,
}

/// Reads `q=0.8` as 800.
fn thousandths(weight: &str) -> Option<u16> {
    let q: f32 = weight
        .trim()
        .strip_prefix(['q', 'Q'])?
        .strip_prefix('=')?
        .parse()
        .ok()?;
    (0.0..=1.0)
        .contains(&q)
        .then(|| (q * 1000.0).round() as u16)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn preferred(lines: &str) -> Language {
        let line = |line: &str| (header::ACCEPT_LANGUAGE, line.parse().unwrap());
        AcceptLanguage::of(&lines.lines().map(line).collect()).preferred()
    }

    #[test]
    fn chinese_is_chosen_where_it_outranks_english() {
        for header in [
            "zh",
            "ZH-tw",
            "zh_CN",
            "zh-CN,zh;q=0.9,en;q=0.8",
            "zh, en",
            "en;q=0.5, zh ; Q=0.501",
            "fr, zh;q=0.1",
            "*, en;q=0, zh;q=0.5",
            "en;q=0.5\nzh",
        ] {
            assert_eq!(preferred(header), Language::Chinese, "{header}");
        }
    }

    #[test]
    fn any_other_header_gets_english() {
        for header in [
            "",
            "fr",
            "*",
            "zhx",
            "en, zh",
            "zh;q=0.8, en-GB;q=0.9, en;q=0.1",
            "zh;q=0.5, *",
            "zh;q=0",
            "zh;q=2",
            "zh;q=NaN",
            ",;=,q",
        ] {
            assert_eq!(preferred(header), Language::English, "{header}");
        }
    }
}
