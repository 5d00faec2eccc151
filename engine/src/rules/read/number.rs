//! Whole numbers in JSON.

use serde_json::Value;

/// The value of a JSON number that is whole, not negative, and fits `T`.
///
/// `4.0` counts, because many languages cannot help writing it.
pub fn whole_number<T: TryFrom<u64>>(value: &Value) -> Option<T> {
    let whole = value.as_u64().or_else(|| {
        let float = value.as_f64()?;
        let exact = float.fract() == 0.0 && (0.0..=2f64.powi(53)).contains(&float);
        exact.then_some(float as u64)
    })?;
    T::try_from(whole).ok()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_whole_numbers_that_fit_are_read() {
        assert_eq!(whole_number::<u8>(&json!(4.0)), Some(4));
        for value in [json!(4.5), json!(-1), json!(256), json!(1e300), json!("4")] {
            assert_eq!(whole_number::<u8>(&value), None, "{value}");
        }
    }
}
