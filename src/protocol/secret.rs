//! The secret that proves a device to a server, and the proof by which a server shows that it issued that secret.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

/// The number of hexadecimal digits in a secret, which make 128 bits.
const SECRET_DIGITS: usize = 32;

/// A SHA-256 digest.
pub type Hash = [u8; 32];

pub fn hash(text: &str) -> Hash {
    Sha256::digest(text).into()
}

/// The first half of `hash`, as a big-endian number.
fn first_128_bits(hash: &Hash) -> u128 {
    hash.first_chunk().copied().map_or(0, u128::from_be_bytes)
}

/// A random token that authenticates whoever holds it as a member. A server stores only its hash.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(String);

/// The first 64 bits of a secret's hash, in hexadecimal. A fingerprint identifies a secret, but does not prove that
/// anyone holds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(pub String);

impl Secret {
    pub fn of_number(number: u128) -> Self {
        Self(format!("{number:032x}"))
    }

    /// Parses a secret as people type it: in either case, with any spaces or dashes, and with O for 0.
    pub fn read(text: &str) -> Option<Self> {
        let digits = text.replace(|letter: char| letter.is_whitespace() || letter == '-', "").replace(['o', 'O'], "0");
        u128::from_str_radix(&digits, 16).ok().filter(|_| digits.len() == SECRET_DIGITS).map(Self::of_number)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The secret in capitals and in groups of four digits, for people to read and type.
    pub fn grouped(&self) -> String {
        let letters: Vec<char> = self.0.to_uppercase().chars().collect();
        letters.chunks(4).map(String::from_iter).collect::<Vec<String>>().join(" ")
    }

    pub fn hash(&self) -> Hash {
        hash(&self.0)
    }

    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint(format!("{:016x}", first_128_bits(&self.hash()) >> 64))
    }

    /// Encrypts the secret with `password`. Masking the result with the same password gives the secret back.
    pub fn masked(&self, password: &str) -> Self {
        let number = u128::from_str_radix(&self.0, 16).unwrap_or_default();
        Self::of_number(number ^ first_128_bits(&hash(&format!("mask of {password}"))))
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Secret({})", self.fingerprint().0)
    }
}

/// A device's request that the server prove that it issued a secret, made before the device sends that secret.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Challenge {
    pub fingerprint: Fingerprint,
    /// Unpredictable text, so that an earlier proof cannot be replayed.
    pub challenge: String,
}

/// The answer to a [`Challenge`], which only someone with the secret's whole hash can give.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof {
    pub proof: String,
}

impl Proof {
    pub fn of(challenge: &str, hash_of_secret: &Hash) -> Self {
        let digest = Sha256::new().chain_update(challenge).chain_update(hash_of_secret).finalize();
        Self { proof: format!("{:032x}", first_128_bits(&digest.into())) }
    }
}

#[cfg(test)]
mod tests {
    use super::Secret;

    #[test]
    fn a_secret_is_read_back_from_paper_and_from_behind_its_mask() {
        let secret = Secret::of_number(0x0001_0203_0405_0607_0809_0a0b_0c0d_0e0f);
        assert_eq!(Secret::read(&secret.grouped().replace('0', "O")).as_ref(), Some(&secret));
        assert_eq!(Secret::read(&secret.as_str()[1..]), None);
        assert_eq!(secret.masked("1234").masked("1234"), secret);
        assert_ne!(secret.masked("1234").masked("1235"), secret);
        assert!(!format!("{secret:?}").contains(secret.as_str()));
    }
}
