import { concat, fromHex, toHex, utf8, type Bytes } from "../support/bytes";
import { Failure } from "../support/failure";
import { sodium } from "./sodium";

const keyBytes = 32;
const nonceBytes = 24;
export const sealOverhead = 40;

const hash = (length: number, message: Uint8Array, key: Uint8Array | null): Uint8Array =>
  sodium().crypto_generichash(length, message, key);

/** Takes hexadecimal digits as a person copies them, whatever the case, spaces and dashes. */
export function typedDigits(typed: string): string {
  const digits = typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Z}\p{Pd}\p{Cf}]/gu, "");
  return digits.replaceAll("o", "0").replace(/[il]/g, "1");
}

/** The counterpart of sync/crypto/library_key.h. docs/security.md gives the construction. */
export class LibraryKey {
  readonly id: string;
  private readonly cipher: Uint8Array;
  private readonly nonces: Uint8Array;
  private readonly tags: Uint8Array;
  private readonly keyPair: { publicKey: Uint8Array; privateKey: Uint8Array };

  constructor(
    private readonly master: Uint8Array,
    readonly version = 1,
  ) {
    const derived = (purpose: number): Uint8Array =>
      sodium().crypto_kdf_derive_from_key(keyBytes, purpose, "satchel1", master);
    this.cipher = derived(1);
    this.nonces = derived(2);
    this.tags = derived(3);
    this.keyPair = sodium().crypto_box_seed_keypair(derived(4));
    this.id = toHex(this.tag(utf8(version === 1 ? "id" : `id ${version}`)));
  }

  static fromBytes(bytes: Uint8Array | undefined, version = 1): LibraryKey | undefined {
    return bytes?.length === keyBytes ? new LibraryKey(bytes, version) : undefined;
  }

  static fromRecoveryKey(typed: string): LibraryKey | undefined {
    const digits = typedDigits(typed);
    const [, master, version = "1"] = /^([\da-f]{64})[\da-f]{8}([\da-f]{4})?$/.exec(digits) ?? [];
    const key = master ? new LibraryKey(fromHex(master), parseInt(version, 16)) : undefined;
    return key?.recoveryKey === digits ? key : undefined;
  }

  static fromSecret(secret: Uint8Array): LibraryKey {
    return new LibraryKey(hash(keyBytes, secret, null));
  }

  /** Slow on purpose. */
  static fromPassphrase(passphrase: string, salt: Uint8Array, passes: number, memory: number): LibraryKey {
    const typed = utf8(passphrase.normalize("NFC"));
    try {
      return new LibraryKey(
        sodium().crypto_pwhash(keyBytes, typed, salt, passes, memory, sodium().crypto_pwhash_ALG_ARGON2ID13),
      );
    } catch {
      throw new Failure("no-memory");
    }
  }

  get recoveryKey(): string {
    return (
      toHex(this.master) + this.id.slice(0, 8) + (this.version === 1 ? "" : this.version.toString(16).padStart(4, "0"))
    );
  }

  get publicKey(): Uint8Array {
    return this.keyPair.publicKey;
  }

  /** Equal input gives equal output, so a retry repeats its bytes. */
  seal(plain: Uint8Array, context: Uint8Array): Bytes {
    const nonce = hash(
      nonceBytes,
      concat(hash(keyBytes, context, this.nonces), hash(keyBytes, plain, this.nonces)),
      this.nonces,
    );
    return concat(nonce, sodium().crypto_aead_xchacha20poly1305_ietf_encrypt(plain, context, null, nonce, this.cipher));
  }

  open(sealed: Uint8Array, context: Uint8Array): Uint8Array | undefined {
    const nonce = sealed.subarray(0, nonceBytes);
    try {
      return sodium().crypto_aead_xchacha20poly1305_ietf_decrypt(
        null,
        sealed.subarray(nonceBytes),
        context,
        nonce,
        this.cipher,
      );
    } catch {
      return undefined;
    }
  }

  /** A hash that only a holder of the key can make. */
  tag(message: Uint8Array): Uint8Array {
    return hash(16, message, this.tags);
  }

  isTagOf(message: Uint8Array, claimed: Uint8Array): boolean {
    return claimed.length === 16 && sodium().memcmp(this.tag(message), claimed);
  }

  /** Opens a key that was wrapped for the public half of this one. */
  unwrap(wrapped: Uint8Array): LibraryKey | undefined {
    try {
      return LibraryKey.fromBytes(
        sodium().crypto_box_seal_open(wrapped, this.keyPair.publicKey, this.keyPair.privateKey),
      );
    } catch {
      return undefined;
    }
  }
}
