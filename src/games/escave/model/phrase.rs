//! Enums whose variants are Fluent messages.

/// An enum's value as a Fluent message. Each field has two variables: `$vanger` to read, `$vanger_typed` to type.
pub(crate) struct Phrase<V> {
    pub key: String,
    pub fields: Vec<(&'static str, &'static str, V)>,
    pub page: Option<crate::view::Topic>,
}

/// `escave-no-too-many-vangers` for `no` and `TooManyVangers`.
pub(crate) fn message_key(prefix: &str, variant: &str) -> String {
    let mut key = format!("escave-{prefix}");
    for letter in variant.chars() {
        key.extend(letter.is_ascii_uppercase().then_some('-'));
        key.push(letter.to_ascii_lowercase());
    }
    key
}

/// Declares an enum each of whose variants is a Fluent message, `escave-PREFIX-VARIANT`, with the variant's fields as
/// its variables. `@ PAGE` names the page of `rules` that explains a refusal.
macro_rules! phrased {
    ($(#[$meta:meta])* enum $name:ident as $prefix:literal { $(
        $(#[$variant_meta:meta])* $variant:ident $({ $($field:ident: $type:ty),* })? $(@ $page:ident)?,
    )* }) => {
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[serde(rename_all = "kebab-case")]
        $(#[$meta])*
        pub(crate) enum $name {
            $($(#[$variant_meta])* $variant $({ $($field: $type),* })?,)*
        }

        impl $name {
            /// Every variant's message, with the names of its variables.
            #[cfg(test)]
            pub(crate) fn phrases() -> Vec<(String, Vec<&'static str>)> {
                vec![$((
                    message_key($prefix, stringify!($variant)),
                    vec![$($(stringify!($field)),*)?],
                )),*]
            }

            #[allow(clippy::needless_lifetimes, reason = "only an enum with fields names it in a bound")]
            pub(crate) fn phrase<'a, V>(&'a self) -> Phrase<V> where $($($(V: From<&'a $type>,)*)?)* {
                match self {
                    $($name::$variant $({ $($field),* })? => Phrase {
                        key: message_key($prefix, stringify!($variant)),
                        fields: vec![$($((stringify!($field), concat!(stringify!($field), "_typed"), V::from($field))),*)?],
                        page: [$(rule_pages::$page)?].first().copied(),
                    },)*
                }
            }
        }
    };
}
pub(super) use phrased;
