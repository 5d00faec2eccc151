//! Values and errors, on their way between Python and the engine.

use oxherd_engine::{
    Error,
    hat::HatError,
    rules::{CodeError, RulesError, ScoreError, TurnsError, WordListError},
};
use pyo3::{
    exceptions::{PyMemoryError, PyRuntimeError},
    prelude::*,
    sync::PyOnceLock,
};
use serde::Serialize;
use serde_json::{Value, json};

/// The Python side of the conversion.
const PROTOCOL: &str = "oxherd._protocol";

/// An argument, as the API would be sent it. What JSON cannot hold is `false`, which is no code, score or
/// number, so that the engine says what it wanted.
pub(crate) struct Input(pub(crate) Value);

impl FromPyObject<'_, '_> for Input {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        static DUMPS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        if let Ok(text) = value.extract() {
            return Ok(Self(Value::String(text)));
        }
        let text = DUMPS
            .import(value.py(), PROTOCOL, "dumps")?
            .call1((value,))?;
        Ok(Self(
            serde_json::from_str(text.extract()?).unwrap_or(false.into()),
        ))
    }
}

impl Input {
    /// Reads an argument that may be `None`, and blames it for any refusal.
    pub(crate) fn read_any<T, E: Into<Fault>>(
        &self,
        field: &str,
        read: impl FnOnce(&Value) -> std::result::Result<T, E>,
    ) -> Result<Option<T>> {
        let value = (!self.0.is_null()).then(|| read(&self.0));
        value.transpose().map_err(|error| error.into().at(field))
    }

    /// Reads one that may not.
    pub(crate) fn read<T, E: Into<Fault>>(
        &self,
        field: &str,
        read: impl FnOnce(&Value) -> std::result::Result<T, E>,
    ) -> Result<T> {
        self.read_any(field, read)?.ok_or_else(|| {
            let detail = format!("`{field}` is missing");
            Fault::new("missing_field", detail, json!({"field": field})).at(field)
        })
    }
}

/// An answer, which reaches Python as dicts and lists.
pub(crate) struct Output(String);

impl Output {
    pub(crate) fn of(view: &impl Serialize) -> Self {
        Self(serde_json::to_string(view).expect("a view is plain data"))
    }
}

impl<'py> IntoPyObject<'py> for Output {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        static LOADS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        LOADS.import(py, "json", "loads")?.call1((self.0,))
    }
}

/// Why there is no answer.
pub(crate) enum Fault {
    /// The arguments of an `oxherd.Refusal`.
    Refused(Value),
    Python(PyErr),
}

pub(crate) type Result<T> = std::result::Result<T, Fault>;

impl Fault {
    fn new(reason: &str, detail: String, params: Value) -> Self {
        Self::Refused(json!({"detail": detail, "reason": reason, "params": params}))
    }

    pub(crate) fn unknown_choice(field: &str, choices: &[&str]) -> Self {
        let detail = format!("`{field}` must be one of {}", choices.join(", "));
        let params = json!({"field": field, "choices": choices});
        Self::new("unknown_choice", detail, params).at(field)
    }

    /// Names the argument at fault.
    pub(crate) fn at(self, field: &str) -> Self {
        self.with("field", field.into())
    }

    pub(crate) fn with(mut self, name: &str, value: Value) -> Self {
        if let Self::Refused(arguments) = &mut self {
            arguments[name] = value;
        }
        self
    }
}

macro_rules! refused {
    ($($error:ty: |$it:pat_param| $field:expr,)*) => {$(
        impl From<$error> for Fault {
            fn from(error: $error) -> Self {
                let (refusal, $it) = (error.refusal(), &error);
                Self::new(refusal.reason, refusal.english, refusal.params.into())
                    .with("field", json!($field))
            }
        }
    )*};
}

refused! {
    CodeError: |_| (),
    ScoreError: |_| (),
    RulesError: |error| error.field(),
    HatError: |error| error.field(),
    TurnsError: |error| error.field(),
}

impl From<WordListError> for Fault {
    fn from(error: WordListError) -> Self {
        let field = format!("word_list.{}", error.part);
        let detail = format!("{field}: {error}");
        Self::from(error.cause)
            .with("detail", detail.into())
            .at(&field)
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        let detail = error.to_string();
        match error {
            Error::AlreadySolved => TurnsError::AlreadySolved.into(),
            Error::TooManySecrets { secrets, most } => {
                let params = json!({"secrets": secrets, "most": most});
                Self::new("too_many_secrets", detail, params)
            }
            Error::TooLargeToProve => Self::new("too_large_to_finish", detail, json!({})),
            Error::NeedsMemory { megabytes } => {
                PyMemoryError::new_err(format!("{detail}: give memory={megabytes}")).into()
            }
            Error::NoRoom => PyMemoryError::new_err(detail).into(),
            _ => PyRuntimeError::new_err(detail).into(),
        }
    }
}

impl From<PyErr> for Fault {
    fn from(error: PyErr) -> Self {
        Self::Python(error)
    }
}

impl From<Fault> for PyErr {
    fn from(fault: Fault) -> Self {
        let arguments = match fault {
            Fault::Refused(arguments) => Output::of(&arguments),
            Fault::Python(error) => return error,
        };
        Python::attach(|py| {
            let refusal = py
                .import(PROTOCOL)
                .and_then(|it| it.call_method1("refusal", (arguments,)));
            refusal.map_or_else(|error| error, Self::from_value)
        })
    }
}
