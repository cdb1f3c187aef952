//! One copy of the sorting algorithm for all that is seldom sorted. Each other copy adds kilobytes to a game.

use alloc::vec::Vec;
use core::cmp::Ordering;

/// The items in this order. Equal items keep their places among each other. Every type shares one copy of the algorithm.
pub fn sorted<T>(items: impl IntoIterator<Item = T>, order: impl Fn(&T, &T) -> Ordering) -> Vec<T> {
    let items: Vec<T> = items.into_iter().collect();
    let ranking = ranking(items.len(), &|a, b| order(&items[a], &items[b]));
    let mut items: Vec<Option<T>> = items.into_iter().map(Some).collect();
    ranking.into_iter().filter_map(|index| items[index].take()).collect()
}

fn ranking(count: usize, order: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..count).collect();
    indices.sort_unstable_by(|&a, &b| order(a, b).then(a.cmp(&b)));
    indices
}
