//! The shape that players, squares and sets share: a small number, a bit set of them, and a
//! table with an entry for each.

/// Defines a small number below a power of two, so that tables need no bounds checks.
macro_rules! index_type {
    ($(#[$doc:meta])* $name:ident, below $limit:literal, $expected:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(try_from = "i64", into = "i64")]
        pub struct $name(u8);

        impl $name {
            /// How many there can be.
            pub const LIMIT: usize = $limit;

            /// The one with that number, from 0. Use `try_from` for a number from outside.
            ///
            /// # Panics
            /// If `index` is not below [`Self::LIMIT`].
            #[inline]
            pub const fn new(index: usize) -> Self {
                assert!(index < $limit, concat!("expected ", $expected));
                Self(index as u8)
            }

            /// Its number, from 0.
            #[inline]
            pub const fn index(self) -> usize {
                self.0 as usize % $limit
            }
        }

        impl TryFrom<i64> for $name {
            type Error = $crate::OutOfRange;

            fn try_from(value: i64) -> Result<Self, Self::Error> {
                match value {
                    0..$limit => Ok(Self(value as u8)),
                    _ => Err($crate::OutOfRange { value, expected: $expected }),
                }
            }
        }

        impl From<$name> for i64 {
            fn from(value: $name) -> Self {
                value.0.into()
            }
        }
    };
}

/// Defines a set of `$item`s held in one integer, and its iterator.
macro_rules! bit_set {
    ($(#[$doc:meta])* $name:ident($bits:ty) of $item:ident, $iter:ident) => {
        $(#[$doc])*
        ///
        /// `|` is the union, `&` the intersection and `-` the difference.
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        pub struct $name($bits);

        impl $name {
            /// The set with nothing in it.
            pub const NONE: Self = Self(0);

            /// Whether `item` is a member.
            #[inline]
            pub const fn contains(self, item: $item) -> bool {
                self.0 >> item.index() & 1 == 1
            }

            /// Whether every member of `other` is a member.
            #[inline]
            pub const fn contains_all(self, other: Self) -> bool {
                other.0 & !self.0 == 0
            }

            /// Whether the two sets share a member.
            #[inline]
            pub const fn overlaps(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// Whether there are no members.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether there are at least two members.
            #[inline]
            pub const fn has_several(self) -> bool {
                self.0 & self.0.wrapping_sub(1) != 0
            }

            /// The number of members.
            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// The member with the lowest number.
            #[inline]
            pub const fn first(self) -> Option<$item> {
                if self.0 == 0 { None } else { Some($item::new(self.0.trailing_zeros() as usize)) }
            }

            /// The member with the highest number.
            #[inline]
            pub const fn last(self) -> Option<$item> {
                if self.0 == 0 { None } else { Some($item::new(self.0.ilog2() as usize)) }
            }

            /// The member, if there is exactly one.
            #[inline]
            pub const fn only(self) -> Option<$item> {
                if self.0.is_power_of_two() { self.first() } else { None }
            }

            /// Adds `item`.
            #[inline]
            pub const fn insert(&mut self, item: $item) {
                self.0 |= 1 << item.index();
            }

            /// Takes `item` out.
            #[inline]
            pub const fn remove(&mut self, item: $item) {
                self.0 &= !(1 << item.index());
            }

            /// The members, lowest number first.
            #[inline]
            pub const fn iter(self) -> $iter {
                $iter(self)
            }
        }

        #[doc = concat!("The members of a [`", stringify!($name), "`], lowest number first.")]
        #[derive(Clone, Debug)]
        pub struct $iter($name);

        impl Iterator for $iter {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                let item = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(item)
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.0.len(), Some(self.0.len()))
            }
        }

        impl ExactSizeIterator for $iter {}

        impl std::iter::FusedIterator for $iter {}

        impl IntoIterator for $name {
            type Item = $item;
            type IntoIter = $iter;

            #[inline]
            fn into_iter(self) -> $iter {
                self.iter()
            }
        }

        impl FromIterator<$item> for $name {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::NONE, |set, item| set | item)
            }
        }

        impl From<$item> for $name {
            #[inline]
            fn from(item: $item) -> Self {
                Self(1 << item.index())
            }
        }

        impl<const N: usize> From<[$item; N]> for $name {
            fn from(items: [$item; N]) -> Self {
                items.into_iter().collect()
            }
        }

        impl<T: Into<Self>> std::ops::BitOr<T> for $name {
            type Output = Self;

            #[inline]
            fn bitor(self, other: T) -> Self {
                Self(self.0 | other.into().0)
            }
        }

        impl<T: Into<Self>> std::ops::Sub<T> for $name {
            type Output = Self;

            #[inline]
            fn sub(self, other: T) -> Self {
                Self(self.0 & !other.into().0)
            }
        }

        impl std::ops::BitAnd for $name {
            type Output = Self;

            #[inline]
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl<T: Into<Self>> std::ops::BitOrAssign<T> for $name {
            #[inline]
            fn bitor_assign(&mut self, other: T) {
                *self = *self | other;
            }
        }

        impl<T: Into<Self>> std::ops::SubAssign<T> for $name {
            #[inline]
            fn sub_assign(&mut self, other: T) {
                *self = *self - other;
            }
        }

        impl std::ops::BitAndAssign for $name {
            #[inline]
            fn bitand_assign(&mut self, other: Self) {
                *self = *self & other;
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(self.iter().map($item::index)).finish()
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self.iter())
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                Vec::<$item>::deserialize(input).map(Self::from_iter)
            }
        }
    };
}

/// Defines a fixed-size table with one entry for every possible `$key`.
macro_rules! table {
    ($(#[$doc:meta])* $name:ident by $key:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $name<T>([T; $key::LIMIT]);

        impl<T> $name<T> {
            /// A table whose entries come from `entry`.
            #[inline]
            pub fn from_fn(mut entry: impl FnMut($key) -> T) -> Self {
                Self(std::array::from_fn(|index| entry($key::new(index))))
            }

            /// Every entry with its key, whether or not a given game has any use for that key.
            pub fn iter(&self) -> impl ExactSizeIterator<Item = ($key, &T)> + Clone {
                self.0.iter().enumerate().map(|(index, entry)| ($key::new(index), entry))
            }
        }

        impl<T: Copy> $name<T> {
            /// A table with `value` in every entry.
            #[inline]
            pub const fn filled(value: T) -> Self {
                Self([value; $key::LIMIT])
            }
        }

        impl<T: Default> Default for $name<T> {
            fn default() -> Self {
                Self::from_fn(|_| T::default())
            }
        }

        impl<T> std::ops::Index<$key> for $name<T> {
            type Output = T;

            #[inline]
            fn index(&self, key: $key) -> &T {
                &self.0[key.index()]
            }
        }

        impl<T> std::ops::IndexMut<$key> for $name<T> {
            #[inline]
            fn index_mut(&mut self, key: $key) -> &mut T {
                &mut self.0[key.index()]
            }
        }
    };
}

pub(crate) use {bit_set, index_type, table};
