//! Secrets, which devices keep, and codes, which people type. Only their hashes are stored.

use rand::TryRng as _;
use rand::rngs::SysRng;
use sha2::{Digest as _, Sha256};

use super::refusal::Refusal;

/// Crockford's, which lacks the letters that are taken for digits.
const LETTERS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// They make 60 bits.
const CODE_LETTERS: usize = 12;

pub type Hash = [u8; 32];

pub fn hash(text: &str) -> Hash {
    Sha256::digest(text).into()
}

/// 128 bits from the operating system.
pub fn new_secret() -> Result<String, Refusal> {
    let mut bytes = [0; 16];
    SysRng.try_fill_bytes(&mut bytes).map_err(Refusal::failed)?;
    Ok(format!("{:032x}", u128::from_be_bytes(bytes)))
}

pub fn new_code() -> Result<String, Refusal> {
    new_secret().map(|secret| code_of(&secret, 0))
}

/// A class's code follows from its teacher's secret, so the server can show it to the teacher without keeping it.
pub fn code_of(secret: &str, earlier_codes: i64) -> String {
    let bytes = hash(&format!("code {earlier_codes} of {secret}"));
    let group = |bytes: &[u8]| bytes.iter().map(|&byte| char::from(LETTERS[usize::from(byte) % 32])).collect();
    bytes[..CODE_LETTERS].chunks(4).map(group).collect::<Vec<String>>().join("-")
}

/// The same however it is typed: in either case, with any dashes or spaces, and with O for 0.
pub fn hash_of_code(typed: &str) -> Hash {
    let letters: String = typed.chars().filter(|letter| letter.is_alphanumeric()).collect();
    hash(&letters.to_uppercase().replace('O', "0").replace(['I', 'L'], "1"))
}
