//! The article's own DP, against which the fast solver is tested and timed.

/// The ways to put `kings` kings on an `n` x `n` board. Exact up to `n` = 16.
pub fn count(n: usize, kings: usize) -> u128 {
    counts_up_to(n, kings)[kings]
}

/// The ways to put 0, 1, ... `most` kings on an `n` x `n` board.
pub fn counts_up_to(n: usize, most: usize) -> Vec<u128> {
    let masks: Vec<u32> = (0..1 << n).filter(|a| a & (a << 1) == 0).collect();
    let compatible = |a: u32, b: u32| a & b == 0 && a & (b << 1) == 0 && a & (b >> 1) == 0;

    let mut f = vec![vec![0; most + 1]; masks.len()];
    f[0][0] = 1;
    for _ in 0..n {
        let mut next = vec![vec![0; most + 1]; masks.len()];
        for (j, &a) in masks.iter().enumerate() {
            for (q, &b) in masks.iter().enumerate().filter(|&(_, &b)| compatible(a, b)) {
                let added = b.count_ones() as usize;
                for k in added..=most {
                    next[q][k] += f[j][k - added];
                }
            }
        }
        f = next;
    }
    (0..=most)
        .map(|k| f.iter().map(|by_kings| by_kings[k]).sum())
        .collect()
}
