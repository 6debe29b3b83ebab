use alloc::vec::Vec;
use core::iter::Chain;

use arrayvec::ArrayVec;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// What one action caused, in order. The first few events need no allocation.
///
/// ```
/// let mut events = parlor_common::Events::new();
/// events.push("rolled");
/// assert!(events.iter().eq(&["rolled"]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Events<E> {
    first: ArrayVec<E, 6>,
    rest: Vec<E>,
}

impl<E> Events<E> {
    /// No events yet.
    #[inline]
    pub const fn new() -> Self {
        Self { first: ArrayVec::new_const(), rest: Vec::new() }
    }

    /// Adds an event at the end.
    #[inline]
    pub fn push(&mut self, event: E) {
        if let Err(full) = self.first.try_push(event) {
            self.rest.push(full.element());
        }
    }

    /// The events in order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = &E> + Clone {
        self.first.iter().chain(&self.rest)
    }
}

impl<E> Default for Events<E> {
    fn default() -> Self {
        Self::new()
    }
}

impl<E> From<E> for Events<E> {
    #[inline]
    fn from(event: E) -> Self {
        let mut events = Self::new();
        events.push(event);
        events
    }
}

impl<E> FromIterator<E> for Events<E> {
    fn from_iter<I: IntoIterator<Item = E>>(all: I) -> Self {
        let mut events = Self::new();
        all.into_iter().for_each(|event| events.push(event));
        events
    }
}

impl<E: Serialize> Serialize for Events<E> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de, E: Deserialize<'de>> Deserialize<'de> for Events<E> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Vec::deserialize(from).map(Self::from_iter)
    }
}

impl<E> IntoIterator for Events<E> {
    type Item = E;
    type IntoIter = EventsIter<E>;

    #[inline]
    fn into_iter(self) -> EventsIter<E> {
        EventsIter(self.first.into_iter().chain(self.rest))
    }
}

/// The events of an [`Events`], by value.
#[derive(Clone, Debug)]
pub struct EventsIter<E>(Chain<arrayvec::IntoIter<E, 6>, alloc::vec::IntoIter<E>>);

impl<E> Iterator for EventsIter<E> {
    type Item = E;

    #[inline]
    fn next(&mut self) -> Option<E> {
        self.0.next()
    }
}
