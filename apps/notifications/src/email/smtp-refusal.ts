import type { NodemailerError } from 'nodemailer';
import { Rejected } from '../delivery/rejected.js';
import { Undeliverable } from '../delivery/undeliverable.js';

/** The enhanced status code of RFC 3463, which follows the reply's three digits. */
const STATUS = /(?<=^\d{3}[ -])\d\.\d{1,3}\.\d{1,3}/;

/** No such mailbox, no such domain, a malformed address, moved, takes no mail, and disabled. */
const BAD_RECIPIENT = new Set(['5.1.1', '5.1.2', '5.1.3', '5.1.6', '5.1.10', '5.2.1']);
/** A server that gives no status code answers 550 to a bad sender and to relaying too. */
const BAD_RECIPIENT_IN_WORDS = /(no such|unknown) (user|mailbox|recipient)|user unknown/i;
/** Trouble on the way, such as a spent quota, stops all mail alike. */
const ROUTING = '5.4.';

/** Tells what a refusal of `RCPT TO` or `DATA` means for its message. */
export function refusalOf({ command, response = '', responseCode, permanent }: NodemailerError) {
  const status = STATUS.exec(response)?.[0];
  // The server's own words would put the address in the log.
  const reason = `SMTP answered ${[responseCode, status].join(' ').trim()} to ${String(command)}`;
  if (!permanent || status?.startsWith(ROUTING)) return new Error(reason);
  const isBadRecipient = status
    ? BAD_RECIPIENT.has(status)
    : BAD_RECIPIENT_IN_WORDS.test(response) && !/sender/i.test(response);
  return command === 'RCPT TO' && isBadRecipient ? new Undeliverable(reason) : new Rejected(reason);
}
