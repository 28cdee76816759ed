//! Making secrets, which devices keep, and codes, which people type. Only their hashes are stored.

use rand::TryRng as _;
use rand::rngs::SysRng;

use crate::protocol::{Hash, MemberId, Refusal, Secret, hash};

/// Crockford's, which lacks the letters that are taken for digits.
const CODE_ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// They make 60 bits.
const CODE_LETTERS: usize = 12;

/// 128 bits from the operating system.
pub fn new_secret() -> Result<Secret, Refusal> {
    let mut bytes = [0; 16];
    SysRng.try_fill_bytes(&mut bytes).map_err(Refusal::failed)?;
    Ok(Secret::of_number(u128::from_be_bytes(bytes)))
}

pub fn new_code() -> Result<String, Refusal> {
    new_secret().map(|secret| code_from(secret.as_str()))
}

/// A class's code follows from its teacher's key, so the server can show it to the teacher without keeping it.
pub fn class_code(key: &Secret, earlier_codes: i64) -> String {
    code_from(&format!("code {earlier_codes} of {}", key.as_str()))
}

/// A card's code follows from the teacher's key, so the card can be printed again until it is voided.
pub fn card_code(key: &Secret, pupil: MemberId, voidings: i64) -> String {
    code_from(&format!("card {voidings} for {pupil} of {}", key.as_str()))
}

fn code_from(seed: &str) -> String {
    let group = |bytes: &[u8]| bytes.iter().map(|&byte| char::from(CODE_ALPHABET[usize::from(byte) % 32])).collect();
    hash(seed)[..CODE_LETTERS].chunks(4).map(group).collect::<Vec<String>>().join("-")
}

/// A code's letters, the same however it is typed: in either case, with any dashes or spaces, and with O for 0.
pub fn normalised_code(typed: &str) -> String {
    let letters: String = typed.chars().filter(|letter| letter.is_alphanumeric()).collect();
    letters.to_uppercase().replace('O', "0").replace(['I', 'L'], "1")
}

pub fn hash_of_code(typed: &str) -> Hash {
    hash(&normalised_code(typed))
}
