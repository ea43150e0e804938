//! Reading what is typed at a prompt. An error says what would be right.

use super::Problem;
use crate::board::Size;
use crate::solver::masks::{Mask, mask_count};

/// `N`, `N K` or `HxW K`.
pub(super) fn problem(text: &str) -> Result<(Size, Option<usize>), String> {
    let read = || {
        let mut words = text.split([' ', ',']).filter(|word| !word.is_empty());
        let board = words.next()?;
        let (height, width) = board.split_once(['x', 'X']).unwrap_or((board, board));
        let size = Size::new(height.parse().ok()?, width.parse().ok()?);
        let kings = words.next().map(str::parse).transpose().ok()?;
        words.next().is_none().then_some((size, kings))
    };
    let (size, kings) = read().ok_or("type N and K, like 8 10, or a rectangle, like 6x10 12")?;
    Problem::check(size, kings).map_err(|error| error.to_string())?;
    Ok((size, kings))
}

/// A bit pattern, valid or not, as `21`, `0b10101` or `#13`.
pub(super) fn pattern(text: &str, width: usize) -> Result<Mask, String> {
    if let Some(index) = text.strip_prefix('#') {
        let count = mask_count(width);
        return match index.trim().parse() {
            Ok(index) if (1..=count).contains(&index) => Ok(Mask::from_rank(index - 1)),
            _ => Err(format!("an index runs from #1 to #{count}")),
        };
    }
    let bits = match text.strip_prefix("0b").or(text.strip_prefix("0B")) {
        Some(binary) => u64::from_str_radix(binary, 2),
        None => text.parse(),
    };
    let full = Mask::full(width).0;
    match bits {
        Ok(bits) if bits <= full => Ok(Mask(bits)),
        _ => Err(format!(
            "type 0 to {full}, or 0b and up to {width} bits, or # and an index"
        )),
    }
}

/// The rank of the placement numbered `1203`, `1,203`, `10^30` or `1e30`, out of `count`.
pub(super) fn rank(text: &str, count: u128) -> Result<u128, String> {
    let digits = text.replace([',', '_', ' '], "");
    let read = || -> Option<u128> {
        if let Some((base, exponent)) = digits.split_once('^') {
            let base: u128 = base.parse().ok()?;
            return base.checked_pow(exponent.parse().ok()?);
        }
        let (factor, exponent) = digits.split_once('e').unwrap_or((&digits, "0"));
        let power = 10u128.checked_pow(exponent.parse().ok()?)?;
        power.checked_mul(factor.parse().ok()?)
    };
    match read() {
        Some(number) if (1..=count).contains(&number) => Ok(number - 1),
        _ if count == 0 => Err("there are no placements to browse".into()),
        _ => Err(format!("placements run from 1 to {count}")),
    }
}
