// k6 has the Web Crypto API as a global, which its types leave out.
declare const crypto: { randomUUID(): string };
