//! A persistent ordered map that is read from a snapshot a page at a time, as its keys are asked for.
//!
//! A long game's state is mostly what has ended, and a command needs almost none of that.

use std::fmt;
use std::ops::{Bound, RangeBounds};
use std::sync::{Arc, OnceLock};

use imbl::OrdMap;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

const PAGE_ITEMS: usize = 32;

pub(crate) trait Encodable: Clone + Serialize + DeserializeOwned {}

impl<T: Clone + Serialize + DeserializeOwned> Encodable for T {}

/// A page holds the keys from its own up to the next page's. The first one is under `None`.
#[derive(Clone)]
pub(crate) struct PagedMap<K, V>(OrdMap<Option<K>, Page<K, V>>);

/// A page's bytes and, once any copy of the map has needed them, its items.
type Encoded<K, V> = (Box<[u8]>, OnceLock<OrdMap<K, V>>);

#[derive(Clone)]
enum Page<K, V> {
    Encoded(Arc<Encoded<K, V>>),
    Changed(OrdMap<K, V>),
}

impl<K: Encodable + Ord, V: Encodable> Page<K, V> {
    fn items(&self) -> &OrdMap<K, V> {
        match self {
            // A snapshot has a checksum and is read only by the build that wrote it, so its pages do decode.
            Page::Encoded(page) => page.1.get_or_init(|| postcard::from_bytes(&page.0).unwrap_or_default()),
            Page::Changed(items) => items,
        }
    }
}

impl<K: Encodable + Ord, V: Encodable> PagedMap<K, V> {
    fn page_of(&self, key: &K) -> Option<(&Option<K>, &Page<K, V>)> {
        self.0.get_prev(&Some(key.clone()))
    }

    fn page_mut(&mut self, key: &K) -> Option<&mut OrdMap<K, V>> {
        let start = self.page_of(key).and_then(|(start, _)| start.clone());
        let page = self.0.entry(start).or_insert_with(|| Page::Changed(OrdMap::new()));
        if let Page::Encoded(_) = page {
            *page = Page::Changed(page.items().clone());
        }
        if let Page::Changed(items) = page { Some(items) } else { None }
    }

    pub(crate) fn get(&self, key: &K) -> Option<&V> {
        self.page_of(key)?.1.items().get(key)
    }

    pub(crate) fn contains_key(&self, key: &K) -> bool {
        self.get(key).is_some()
    }

    pub(crate) fn get_mut(&mut self, key: &K) -> Option<&mut V> {
        self.page_mut(key)?.get_mut(key)
    }

    pub(crate) fn insert(&mut self, key: K, value: V) {
        self.page_mut(&key).map(|items| items.insert(key, value));
    }

    pub(crate) fn remove(&mut self, key: &K) {
        self.page_mut(key).map(|items| items.remove(key));
    }

    pub(crate) fn range(&self, range: impl RangeBounds<K>) -> impl DoubleEndedIterator<Item = (&K, &V)> {
        let bounds = (range.start_bound().cloned(), range.end_bound().cloned());
        let first = match &bounds.0 {
            Bound::Included(key) | Bound::Excluded(key) => self.page_of(key).and_then(|(start, _)| start.clone()),
            Bound::Unbounded => None,
        };
        let pages = self.0.range((Bound::Included(first), bounds.1.clone().map(Some)));
        pages.flat_map(move |(_, page)| page.items().range(bounds.clone()))
    }

    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = (&K, &V)> {
        self.0.values().flat_map(|page| page.items().iter())
    }

    pub(crate) fn keys(&self) -> impl DoubleEndedIterator<Item = &K> {
        self.iter().map(|(key, _)| key)
    }
}

impl<K, V> Default for PagedMap<K, V> {
    fn default() -> PagedMap<K, V> {
        PagedMap(OrdMap::new())
    }
}

impl<K: Encodable + Ord, V: Encodable + PartialEq> PartialEq for PagedMap<K, V> {
    fn eq(&self, other: &PagedMap<K, V>) -> bool {
        self.iter().eq(other.iter())
    }
}

impl<K: Encodable + Ord + fmt::Debug, V: Encodable + fmt::Debug> fmt::Debug for PagedMap<K, V> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_map().entries(self.iter()).finish()
    }
}

/// A set that is read in the same way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct PagedSet<T: Encodable + Ord> {
    items: PagedMap<T, ()>,
    count: usize,
}

impl<T: Encodable + Ord> Default for PagedSet<T> {
    fn default() -> PagedSet<T> {
        PagedSet { items: PagedMap::default(), count: 0 }
    }
}

impl<T: Encodable + Ord> PagedSet<T> {
    pub(crate) fn len(&self) -> usize {
        self.count
    }

    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.items.keys()
    }

    pub(crate) fn toggle(&mut self, item: T, is_present: bool) {
        self.count = self.count + usize::from(is_present) - usize::from(self.items.contains_key(&item));
        if is_present { self.items.insert(item, ()) } else { self.items.remove(&item) }
    }
}

/// A page's bytes. serde would take a plain slice of them for a sequence, and read it byte by byte.
#[derive(Deserialize)]
struct Bytes<'a>(&'a [u8]);

impl Serialize for Bytes<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_bytes(self.0)
    }
}

/// The pages are cut anew, so that equal maps are stored as equal bytes.
impl<K: Encodable + Ord, V: Encodable> Serialize for PagedMap<K, V> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let items: Vec<(&K, &V)> = self.iter().collect();
        let encoded: Result<Vec<_>, _> = items.chunks(PAGE_ITEMS).map(postcard::to_stdvec).collect();
        let encoded = encoded.map_err(ser::Error::custom)?;
        let starts = items.iter().step_by(PAGE_ITEMS).enumerate().map(|(place, (key, _))| (place > 0).then_some(key));
        starts.zip(encoded.iter().map(|page| Bytes(page))).collect::<Vec<_>>().serialize(out)
    }
}

impl<'de, K: Encodable + Ord, V: Encodable> Deserialize<'de> for PagedMap<K, V> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<PagedMap<K, V>, D::Error> {
        let page = |(start, Bytes(bytes))| (start, Page::Encoded(Arc::new((bytes.into(), OnceLock::new()))));
        Ok(PagedMap(Vec::<(Option<K>, Bytes<'de>)>::deserialize(input)?.into_iter().map(page).collect()))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use rand::{Rng, SeedableRng};

    use super::*;

    #[test]
    fn it_acts_as_a_plain_map_however_often_it_is_stored() {
        let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        let (mut paged, mut plain) = (PagedMap::<u32, u32>::default(), BTreeMap::new());
        for step in 0..3000 {
            let key = rng.random_range(0..400);
            match rng.random_range(0..20) {
                0 => paged = postcard::from_bytes(&postcard::to_stdvec(&paged).unwrap()).unwrap(),
                1..6 => _ = (paged.remove(&key), plain.remove(&key)),
                6..9 => [paged.get_mut(&key), plain.get_mut(&key)].into_iter().flatten().for_each(|it| *it += 1),
                _ => _ = (paged.insert(key, step), plain.insert(key, step)),
            }
            assert_eq!(paged.get(&key), plain.get(&key));
            assert!(paged.range(key..).eq(plain.range(key..)) && paged.range(..key).rev().eq(plain.range(..key).rev()));
        }
        assert!(paged.iter().eq(&plain));
    }

    #[test]
    fn a_look_up_decodes_one_page() {
        let mut map = PagedMap::default();
        (0..1000u32).for_each(|key| map.insert(key, key));
        let map: PagedMap<u32, u32> = postcard::from_bytes(&postcard::to_stdvec(&map).unwrap()).unwrap();
        assert_eq!(map.get(&500), Some(&500));
        assert_eq!(map.0.values().filter(|it| matches!(it, Page::Encoded(it) if it.1.get().is_some())).count(), 1);
    }
}
