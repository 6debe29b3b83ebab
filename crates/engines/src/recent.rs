use std::{
    collections::VecDeque,
    sync::{Mutex, MutexGuard, PoisonError},
};

/// A cache of the latest searches. A review needs each position twice, as the result of one move
/// and as the start of the next, and the cache saves the second search.
pub(crate) struct Recent<K, V>(Mutex<VecDeque<(K, V)>>);

const CAPACITY: usize = 64;

impl<K: PartialEq, V: Clone> Recent<K, V> {
    pub fn new() -> Self {
        Self(Mutex::default())
    }

    pub fn get_or_search<E>(&self, key: K, search: impl FnOnce() -> Result<V, E>) -> Result<V, E> {
        if let Some((_, value)) = lock(&self.0).iter().find(|(known, _)| *known == key) {
            return Ok(value.clone());
        }
        let value = search()?;
        let mut results = lock(&self.0);
        results.push_front((key, value.clone()));
        results.truncate(CAPACITY);
        Ok(value)
    }
}

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
