//! What all the objects of a file have in common.

/// Declares an object of a file. It refuses any key that it does not know. A key whose type is an `Option` may be left
/// out, but not be `null`.
macro_rules! object {
    ($(#[$attribute:meta])* $visibility:vis struct $($rest:tt)*) => {
        #[serde_with::apply(
            Option => #[serde(default, deserialize_with = "crate::json::not_null", skip_serializing_if = "Option::is_none")]
        )]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(deny_unknown_fields, rename_all = "camelCase")]
        $(#[$attribute])*
        $visibility struct $($rest)*
    };
}
pub(crate) use object;
