//! A pseudo-language for tests: English that is 40% longer, and has no ASCII letter left.

use std::borrow::Cow;

use super::{LISTINGS, Language};

const LOWER_CASE: &str = "áƀçđéƒğĥíĵķĺɱñóþʠŕšţúʋŵẋýž";
const UPPER_CASE: &str = "ÁƁÇĐÉƑĞĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ";
/// How many letters are added for every five characters.
const ADDED_PER_FIVE: usize = 2;

impl Language {
    pub const PSEUDO: Self = Self(LISTINGS.len());
}

pub(super) fn transform(text: &str) -> Cow<'_, str> {
    let (mut longer, mut added) = (String::new(), 0);
    for (index, letter) in text.chars().enumerate() {
        let alphabet = if letter.is_ascii_lowercase() { LOWER_CASE } else { UPPER_CASE };
        let position = letter.to_digit(36).and_then(|digit| digit.checked_sub(10));
        let Some(accented) = position.and_then(|position| alphabet.chars().nth(position as usize)) else {
            longer.push(letter);
            continue;
        };
        let owed = ((index + 1) * ADDED_PER_FIVE).div_ceil(5) - added;
        longer.push(accented);
        longer.extend(std::iter::repeat_n('ë', owed));
        added += owed;
    }
    longer.into()
}
