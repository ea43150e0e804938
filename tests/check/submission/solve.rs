//! The DP as a student might write it, with no code in common with the models under test.

type Has<'a> = &'a dyn Fn(&str) -> bool;

pub fn count(n: usize, k: usize, has: Has) -> i64 {
    let first = usize::from(has("no-empty-mask"));
    let end = (1 << n) - usize::from(has("short-loop"));
    let masks: Vec<usize> = (first..end)
        .filter(|&mask| has("no-in-row") || !format!("{mask:b}").contains("11"))
        .filter(|&mask| !has("brackets") || mask & usize::from(mask << 1 == 0) != 0)
        .collect();
    let rows = n + usize::from(has("extra-row")) - usize::from(has("missing-row"));
    let clash = clash_test(has);
    let store = cell_type(has);
    let charges_old_row = has("previous-kings");

    let mut ways = vec![[0_i64; 101]; masks.len()];
    for (cells, mask) in ways.iter_mut().zip(&masks) {
        cells[mask.count_ones() as usize] = 1;
    }
    for _ in 1..rows {
        let before = std::mem::replace(&mut ways, vec![[0; 101]; masks.len()]);
        for (cells, &new) in ways.iter_mut().zip(&masks) {
            for (source, &old) in before.iter().zip(&masks) {
                if clash(old, new) {
                    continue;
                }
                let kings = if charges_old_row { old } else { new }.count_ones() as usize;
                for total in kings..=k {
                    cells[total] = store(cells[total] + source[total - kings]);
                }
            }
        }
    }

    let fewest = if has("up-to") { 0 } else { k };
    let sum: i64 = ways.iter().flat_map(|cells| &cells[fewest..=k]).sum();
    match () {
        () if has("int-sum") => i64::from(sum as i32),
        () if has("unsigned-sum") => i64::from(sum as u32),
        () if has("mod-sum") => sum % 10_007,
        () if has("garbage-when-full") && sum == 0 => 7 + k as i64,
        () if has("high-from-4") && n >= 4 => sum + 1,
        () if has("lucky-zero") && (n, k) == (4, 2) => 0,
        () => sum,
    }
}

fn clash_test(has: Has) -> impl Fn(usize, usize) -> bool {
    let vertical = !has("no-vertical");
    let left = !has("no-left");
    let right = !has("no-right");
    move |old, new| {
        vertical && old & new != 0 || left && (old * 2) & new != 0 || right && (old / 2) & new != 0
    }
}

fn cell_type(has: Has) -> fn(i64) -> i64 {
    match () {
        () if has("int-cells") => |cell| i64::from(cell as i32),
        () if has("unsigned-cells") => |cell| i64::from(cell as u32),
        () if has("mod-cells") => |cell| cell % 997,
        () => |cell| cell,
    }
}
