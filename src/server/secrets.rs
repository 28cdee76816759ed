//! Making secrets, which devices keep, and codes, which people type. Only their hashes are stored.

use rand::TryRng as _;
use rand::rngs::SysRng;

use crate::protocol::{Hash, MemberId, Refusal, Secret, hash};

/// Crockford's base 32 alphabet, which leaves out the letters that are mistaken for digits.
const CODE_ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// The number of letters in a code. At five bits each, they make 60 bits.
const CODE_LETTERS: usize = 12;

/// Returns a new secret of 128 random bits from the operating system.
pub fn new_secret() -> Result<Secret, Refusal> {
    let mut bytes = [0; 16];
    SysRng.try_fill_bytes(&mut bytes).map_err(Refusal::failed)?;
    Ok(Secret::of_number(u128::from_be_bytes(bytes)))
}

pub fn new_code() -> Result<String, Refusal> {
    new_secret().map(|secret| code_from(secret.as_str()))
}

/// Returns the code for joining a class that has had `earlier_codes` codes before. The code is derived from the
/// teacher's `key`, so the server can show it to the teacher without storing it.
pub fn class_code(key: &Secret, earlier_codes: i64) -> String {
    code_from(&format!("code {earlier_codes} of {}", key.as_str()))
}

/// Returns the code on the sign-in card of a pupil whose cards have been voided `voidings` times. The code is derived
/// from the teacher's `key`, so the same card can be printed again.
pub fn card_code(key: &Secret, pupil: MemberId, voidings: i64) -> String {
    code_from(&format!("card {voidings} for {pupil} of {}", key.as_str()))
}

fn code_from(seed: &str) -> String {
    let group = |bytes: &[u8]| bytes.iter().map(|&byte| char::from(CODE_ALPHABET[usize::from(byte) % 32])).collect();
    hash(seed)[..CODE_LETTERS].chunks(4).map(group).collect::<Vec<String>>().join("-")
}

/// Returns a typed code in its standard form: in upper case, without dashes or spaces, and with O read as 0 and I and L
/// as 1.
pub fn normalised_code(typed: &str) -> String {
    let letters: String = typed.chars().filter(|letter| letter.is_alphanumeric()).collect();
    letters.to_uppercase().replace('O', "0").replace(['I', 'L'], "1")
}

pub fn hash_of_code(typed: &str) -> Hash {
    hash(&normalised_code(typed))
}
