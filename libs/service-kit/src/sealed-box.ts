import { createHash } from 'node:crypto';
import { CompactEncrypt, compactDecrypt } from 'jose';

/** Encrypts a secret that has to be stored or sent, and read again. */
export class SealedBox {
  private readonly key: Uint8Array;

  constructor(secret: string) {
    this.key = createHash('sha256').update(secret).digest();
  }

  seal(text: string): Promise<string> {
    return new CompactEncrypt(Buffer.from(text))
      .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
      .encrypt(this.key);
  }

  async open(sealed: string): Promise<string> {
    const { plaintext } = await compactDecrypt(sealed, this.key);
    return Buffer.from(plaintext).toString();
  }
}
