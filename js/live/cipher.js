// All that the relay sees: a topic that looks random, and messages that do too.
import { chacha20, xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { bytesToHex, hexToBytes, managedNonce } from "@noble/ciphers/utils.js";
import { x25519 } from "@noble/curves/ed25519.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";

const MAX_BYTES = 256 * 2 ** 10;

/** @returns {[string, string]} a private key and its public one */
export function newKeys() {
  const { secretKey, publicKey } = x25519.keygen();
  return [bytesToHex(secretKey), bytesToHex(publicKey)];
}

/**
 * @param {Uint8Array} secret
 * @param {string} own
 * @param {string} theirs
 * @returns {Uint8Array}
 */
function agree(secret, own, theirs) {
  const shared = x25519.getSharedSecret(hexToBytes(own), hexToBytes(theirs));
  return hkdf(sha256, shared, secret, new TextEncoder().encode("burrow friends"), 32);
}

/**
 * @param {string} channel a secret and a round; between friends, also our private key and their
 *   public one, with ":" between them. Throws if that is no public key.
 */
export function cipherFor(channel) {
  const [secret, round, own, theirs] = channel.split(":");
  const nonce = new Uint8Array(12);
  new DataView(nonce.buffer).setUint32(0, Number(round));
  const key = own ? agree(hexToBytes(secret), own, theirs) : hexToBytes(secret);
  const derived = chacha20(key, nonce, new Uint8Array(48));
  const box = () => managedNonce(xchacha20poly1305)(derived.subarray(0, 32));
  return {
    topic: `burrow/${bytesToHex(derived.subarray(32))}`,

    /** @param {string} payload in Base64, as Python gives it */
    seal: (payload) => box().encrypt(Uint8Array.from(atob(payload), (byte) => byte.charCodeAt(0))),

    /**
     * Gives a message's text, or nothing if it is forged or too large.
     * @param {Uint8Array} message
     * @returns {string | undefined}
     */
    open(message) {
      if (message.length > MAX_BYTES) return undefined;
      try {
        const plain = box().decrypt(message);
        return btoa(Array.from(plain, (byte) => String.fromCharCode(byte)).join(""));
      } catch {
        return undefined;
      }
    },
  };
}
