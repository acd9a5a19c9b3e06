// All that the relay sees: a topic that looks random, and messages that do too.
import { chacha20, xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { bytesToHex, hexToBytes, managedNonce } from "@noble/ciphers/utils.js";

const MAX_BYTES = 256 * 2 ** 10;
const NONCE_BYTES = 24;
const MOST_REMEMBERED = 4096;

/** @type {(secret: string, round: number) => Uint8Array} 48 bytes of the secret's own key stream */
function derive(secret, round) {
  const nonce = new Uint8Array(12);
  new DataView(nonce.buffer).setUint32(0, round);
  return chacha20(hexToBytes(secret), nonce, new Uint8Array(48));
}

/** @param {{ secret: string, round: number }} game */
export function cipherFor({ secret, round }) {
  const derived = derive(secret, round);
  const box = () => managedNonce(xchacha20poly1305)(derived.subarray(0, 32));
  /** @type {Set<string>} the nonces of the latest messages, the oldest first */
  const seen = new Set();
  return {
    topic: `burrow/${bytesToHex(derived.subarray(32))}`,

    /** @param {string} payload in Base64, as Python gives it */
    seal: (payload) => box().encrypt(Uint8Array.from(atob(payload), (byte) => byte.charCodeAt(0))),

    /** @type {(message: Uint8Array) => string | undefined} nothing if forged, repeated or too large */
    open(message) {
      const nonce = bytesToHex(message.subarray(0, NONCE_BYTES));
      if (message.length > MAX_BYTES || seen.has(nonce)) return undefined;
      try {
        const plain = box().decrypt(message);
        seen.add(nonce);
        if (seen.size > MOST_REMEMBERED) seen.delete([...seen][0]);
        return btoa(Array.from(plain, (byte) => String.fromCharCode(byte)).join(""));
      } catch {
        return undefined;
      }
    },
  };
}
