//! The two ways to declare content: a table of named rows, and a table of named numbers.

/// Declares an enum and a row for each variant. Files and commands spell the variant in snake case.
macro_rules! table {
    (
        $(#[$meta:meta])*
        pub enum $name:ident: $row:ident {
            $($(#[$variant_meta:meta])* $variant:ident { $($fields:tt)* })*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
        #[serde(rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case", ascii_case_insensitive)]
        pub enum $name {
            $($(#[$variant_meta])* $variant,)*
        }

        impl $name {
            #[inline]
            pub const fn row(self) -> &'static $row {
                const ROWS: &[$row] = &[$($row { $($fields)* },)*];
                &ROWS[self as usize]
            }

            /// Its name in a sentence.
            #[allow(dead_code, reason = "some tables are never spoken of")]
            pub fn label(self) -> String {
                self.to_string().replace('_', " ")
            }
        }
    };
}

/// Declares each number once: its meaning, its standard value, and the range a save may hold.
macro_rules! numbers {
    (
        $(#[$meta:meta])*
        pub struct $table:ident {
            $($(#[$doc:meta])* $name:ident: $type:ty = $value:expr $(=> $range:expr)?,)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(default)]
        pub struct $table {
            $($(#[$doc])* pub $name: $type,)*
        }

        impl Default for $table {
            fn default() -> $table {
                $table { $($name: $value,)* }
            }
        }

        impl $table {
            pub(super) fn number_out_of_range(&self) -> Option<&'static str> {
                $($(if !($range).contains(&self.$name) {
                    return Some(stringify!($name));
                })?)*
                None
            }
        }
    };
}
