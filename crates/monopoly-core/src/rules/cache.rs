//! Keeping what a bot works out from the rules, so that its later games need not.

use std::sync::{Arc, PoisonError, RwLock, Weak};

use super::{Ruleset, Shared};

/// The most keys kept for one ruleset, so that trying many variants of a bot does not fill memory.
const MOST_KEYS: usize = 16;

/// Tables of type `T` that take longer to work out than a game takes to play, shared by all games
/// and threads that use clones of one [`Ruleset`]. `K` is whatever else they depend on.
///
/// ```
/// use monopoly_core::{JailPolicy, PerSquare, RentTier, RulesCache, Ruleset};
///
/// static RENTS: RulesCache<PerSquare<f64>> = RulesCache::new();
///
/// let rules = Ruleset::uk();
/// let odds = rules.odds(JailPolicy::Long);
/// let rents = RENTS.get(&rules, (), || PerSquare::from_fn(|it| odds.rent_per_turn(it, RentTier::BASE)));
/// assert_eq!(RENTS.get(&rules.clone(), (), || unreachable!()), rents);
/// ```
///
/// A look-up takes a lock, so a strategy should keep the result while [`Ruleset::is_same`] holds.
/// Tables are dropped some time after their rules are, so `T` must not hold the rules itself.
#[derive(Debug, Default)]
pub struct RulesCache<T, K = ()>(RwLock<Vec<Entry<T, K>>>);

#[derive(Debug)]
struct Entry<T, K> {
    rules: Weak<Shared>,
    key: K,
    tables: Arc<T>,
}

impl<T, K: PartialEq> RulesCache<T, K> {
    /// An empty cache.
    pub const fn new() -> Self {
        Self(RwLock::new(Vec::new()))
    }

    /// The tables for `rules` and `key`. `make` is called if there are none yet.
    pub fn get(&self, rules: &Ruleset, key: K, make: impl FnOnce() -> T) -> Arc<T> {
        let is_for_rules = |entry: &Entry<T, K>| entry.rules.as_ptr() == Arc::as_ptr(&rules.0);
        let entries = self.0.read().unwrap_or_else(PoisonError::into_inner);
        if let Some(entry) = entries.iter().find(|entry| is_for_rules(entry) && entry.key == key) {
            return entry.tables.clone();
        }
        drop(entries);

        let (tables, mut keys) = (Arc::new(make()), 0);
        let mut entries = self.0.write().unwrap_or_else(PoisonError::into_inner);
        entries.insert(0, Entry { rules: Arc::downgrade(&rules.0), key, tables: tables.clone() });
        entries.retain(|entry| {
            keys += usize::from(is_for_rules(entry));
            entry.rules.strong_count() > 0 && (keys <= MOST_KEYS || !is_for_rules(entry))
        });
        tables
    }
}

#[test]
fn tables_go_with_their_rules_and_only_the_latest_keys_stay() {
    let (cache, new_rules) = (RulesCache::new(), || Ruleset::uk().edit().build().unwrap());
    let (orphan, rules) = (cache.get(&new_rules(), 0, || 0), new_rules());
    for key in 0..=MOST_KEYS {
        assert_eq!(*cache.get(&rules, key, || key + 1), key + 1);
    }
    assert_eq!(Arc::strong_count(&orphan), 1);
    assert_eq!([1, 0].map(|key| *cache.get(&rules, key, || 99)), [2, 99]);
}
