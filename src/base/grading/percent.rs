//! Exact percentages, and the one place where they are rounded.

use std::collections::HashMap;

use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;
use rust_decimal::Decimal;

/// An unrounded percentage.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Percent(RBig);

impl Percent {
    pub(super) fn from_ratio(ratio: RBig) -> Self {
        Self(ratio * RBig::from(100))
    }

    /// `None` for zero-point work, which has no percentage.
    pub fn of(score: Decimal, points: Decimal) -> Option<Self> {
        (points > Decimal::ZERO).then(|| Self::from_ratio(exact(score) / exact(points)))
    }

    /// The mean of the percentages, or `None` when there are none.
    pub fn mean<'a>(all: impl IntoIterator<Item = &'a Self>) -> Option<Self> {
        // Adding two fractions costs a GCD, so first add up those with the same denominator.
        let mut numerators: HashMap<&UBig, IBig> = HashMap::new();
        let mut count = 0_usize;
        for Self(each) in all {
            *numerators.entry(each.denominator()).or_default() += each.numerator();
            count += 1;
        }
        let mut sum = RBig::ZERO;
        for (below, above) in numerators {
            sum += RBig::from_parts(above, below.clone());
        }
        (count > 0).then(|| Self(sum / RBig::from(count)))
    }

    /// Text that loses nothing, such as `115/2`.
    pub fn to_fraction(&self) -> String {
        self.0.to_string()
    }

    pub fn from_fraction(text: &str) -> Option<Self> {
        text.parse().ok().map(Self)
    }

    /// This share of `points`, to two decimals.
    pub fn share_of(&self, points: Decimal) -> Decimal {
        round(&(&self.0 * exact(points) / RBig::from(100)), 2)
    }

    /// The least number with these decimals that is not below it.
    pub fn round_up(&self, decimals: u32) -> Decimal {
        let nearest = self.round(decimals);
        let step = Decimal::new(i64::from(exact(nearest) < self.0), decimals);
        nearest + step
    }

    /// The number to show.
    pub fn round(&self, decimals: u32) -> Decimal {
        round(&self.0, decimals)
    }
}

/// Rounds half up. Saturates beyond the 28 digits of a `Decimal`.
pub(super) fn round(value: &RBig, decimals: u32) -> Decimal {
    let half = RBig::from_parts(IBig::ONE, 2_u8.into());
    let scaled = value * RBig::from(power_of_ten(decimals));
    let units = i128::try_from((scaled + half).floor()).ok();
    units
        .and_then(|units| Decimal::try_from_i128_with_scale(units, decimals).ok())
        .unwrap_or(Decimal::MAX)
}

pub(super) fn exact(value: Decimal) -> RBig {
    // Most scores are whole numbers stored with two decimals. Without those zeros, there is no
    // fraction to reduce.
    let value = value.normalize();
    match value.scale() {
        0 => value.mantissa().into(),
        scale => RBig::from_parts(value.mantissa().into(), power_of_ten(scale)),
    }
}

fn power_of_ten(exponent: u32) -> UBig {
    UBig::from(10_u8).pow(exponent as usize)
}
