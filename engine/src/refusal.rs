//! Refused input, in a form that a program can act on and a player can read.

use serde_json::{Map, Value};

/// Why input was refused. The errors of [`rules`](crate::rules) and [`hat`](crate::hat) each give one.
///
/// ```
/// use oxherd_engine::rules::Rules;
///
/// let refusal = Rules::default().parse_guess("1123").unwrap_err().refusal();
/// assert_eq!(refusal.reason, "repeated_symbol");
/// assert_eq!(refusal.params["symbol"], "1");
/// assert!(refusal.chinese.starts_with("1 重复了"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refusal {
    /// A stable word for the exact cause. Later releases may add reasons.
    pub reason: &'static str,
    /// The values that the message mentions. The caller's own text is clipped.
    pub params: Map<String, Value>,
    /// What is wrong and what would be right. The error's `Display` writes this.
    pub english: String,
    /// The same, in Simplified Chinese.
    pub chinese: String,
}

/// Reasons, each with the names of its params.
pub(crate) type Reasons = Vec<(&'static str, Vec<&'static str>)>;

/// Gives an error its `refusal`, its `Display` and its list of `reasons`, from one `match`.
///
/// An arm reads `pattern => reason(params) { en: …; zh: …; }`. A param is a binding of the pattern,
/// or `name = value`, and a message is the arguments of `format!`. So a case without a message, a
/// message in one language only, and a message that names no such value all fail to compile.
macro_rules! refusals {
    ($error:ty: $(
        $pattern:pat => $reason:ident($($param:ident $(= $value:expr)?),*) {
            en: $english:literal $(, $english_argument:expr)*;
            zh: $chinese:literal $(, $chinese_argument:expr)*;
        }
    )*) => {
        impl $error {
            /// The cause, its values, and the message in each language.
            pub fn refusal(&self) -> $crate::refusal::Refusal {
                match self {$(
                    $pattern => {
                        $($(let $param = $value;)?)*
                        $crate::refusal::Refusal {
                            reason: stringify!($reason),
                            params: serde_json::Map::from_iter([
                                $((stringify!($param).into(), serde_json::json!($param))),*
                            ]),
                            english: format!($english $(, $english_argument)*),
                            chinese: format!($chinese $(, $chinese_argument)*),
                        }
                    }
                )*}
            }

            /// For the service, which lists them in its spec. It is no part of the API.
            #[doc(hidden)]
            pub fn reasons() -> $crate::refusal::Reasons {
                vec![$((stringify!($reason), vec![$(stringify!($param)),*])),*]
            }
        }

        impl std::fmt::Display for $error {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&self.refusal().english)
            }
        }
    };
}
pub(crate) use refusals;
