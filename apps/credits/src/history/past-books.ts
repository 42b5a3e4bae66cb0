import {
  ledgerTransferPosted,
  type FlooredAccountKind,
  type LedgerTransferKind,
  type PostedTransfer,
} from '@sanaga/contracts';
import { canonicalReference } from '@sanaga/domain';
import { Batch, Dice } from '@sanaga/history';
import type { Transaction } from '@sanaga/service-kit';
import { OutgoingReference } from '../by-hand/outgoing-reference.entity.js';
import { Account } from '../ledger/account.entity.js';
import { moveBalance } from '../ledger/balances.js';
import { credit, inLockOrder } from '../ledger/entries.js';
import { LedgerEntry } from '../ledger/ledger-entry.entity.js';
import { LedgerTransfer } from '../ledger/ledger-transfer.entity.js';
import type { Posting } from '../ledger/ledger.js';
import { Agenda } from './agenda.js';
import { balancedTransfers } from './balanced-transfers.js';

type Entry = Omit<LedgerEntry, 'position'>;

/** One chapter's ledger, kept in memory. The database checks it before it commits. */
export class PastBooks {
  readonly batch = new Batch();
  readonly agenda: Agenda;
  readonly dice: Dice;
  /** Shared, so that the chapter's references lie together in their index. */
  private readonly referenceStart: string;
  private readonly transferIds: string[] = [];
  private readonly accounts = new Map<string, Account & { entries: Entry[] }>();

  constructor(
    firstRequestId: string,
    readonly adminId: string,
    untilMs: number,
  ) {
    this.dice = new Dice(`books ${firstRequestId}`, firstRequestId);
    this.referenceStart = `DEMO${this.dice.digits(6)}`;
    this.agenda = new Agenda(untilMs);
  }

  get now(): Date {
    return this.agenda.now;
  }

  balanceOf(kind: FlooredAccountKind, ownerId: string): number {
    return this.accounts.get(`${kind} ${ownerId}`)?.balanceCents ?? 0;
  }

  /** At least one amount must not be zero. */
  post(posting: Posting): PostedTransfer {
    const { kind, causeId, requestId = null, agentId = null, reversesId = null } = posting;
    const entries = inLockOrder(posting.entries.filter(({ amountCents }) => amountCents !== 0));
    const id = this.dice.uuid();
    const { batch, now } = this;
    batch.add(LedgerTransfer, {
      id,
      kind,
      requestId,
      agentId,
      reversesId,
      operationId: `${kind}:${causeId}`,
      entryCount: entries.length,
      createdAt: now,
    });
    this.transferIds.push(id);
    for (const { accountKind, ownerId, amountCents } of entries) {
      this.enter({ transferId: id, accountKind, ownerId, amountCents, balanceAfterCents: null });
    }
    const { split = null } = posting;
    const data = {
      id,
      kind,
      requestId,
      agentId,
      reversesId,
      entries,
      split,
      createdAt: now.toISOString(),
    };
    batch.record(ledgerTransferPosted, { entity: { id }, data }, { at: now });
    return data;
  }

  reverse({ id, requestId, agentId, entries }: PostedTransfer, kind: LedgerTransferKind): void {
    const opposite = entries.map((entry) => ({ ...entry, amountCents: -entry.amountCents }));
    this.post({ kind, causeId: id, reversesId: id, requestId, agentId, entries: opposite });
  }

  audit(action: string, objectId: string, facts: Parameters<Batch['audit']>[2]): void {
    this.batch.audit(action, objectId, facts, { at: this.now, actorId: this.adminId });
  }

  /** Stands for the reference of a provider's transaction. */
  newReference(): string {
    return this.referenceStart + this.dice.digits(12);
  }

  newOutgoingReference(): string {
    const reference = this.newReference();
    this.batch.add(OutgoingReference, { reference: canonicalReference(reference) });
    return reference;
  }

  save(tx: Transaction): Promise<void> {
    const prepare = async () => {
      for (const { entries, ...account } of this.accounts.values()) {
        if (account.kind === 'escrow') this.batch.add(Account, account);
        else await continueAccount(tx, account, entries);
      }
    };
    return this.batch.save(tx, { prepare, setChecks: [balancedTransfers(this.transferIds)] });
  }

  private enter(entry: Entry): void {
    this.batch.add(LedgerEntry, entry);
    const { accountKind, ownerId } = entry;
    if (ownerId === null) return;
    const key = `${accountKind} ${ownerId}`;
    const kind = accountKind as FlooredAccountKind;
    const account = this.accounts.get(key) ?? { kind, ownerId, balanceCents: 0, entries: [] };
    this.accounts.set(key, account);
    account.balanceCents += entry.amountCents;
    account.entries.push(Object.assign(entry, { balanceAfterCents: account.balanceCents }));
  }
}

/** A demo agent's account may hold money already. The chapter's balances go on from there. */
async function continueAccount(tx: Transaction, account: Account, entries: Entry[]): Promise<void> {
  const { kind, ownerId, balanceCents } = account;
  const closingCents = await moveBalance(tx, credit([kind, ownerId], balanceCents));
  const openingCents = Number(closingCents) - balanceCents;
  for (const entry of entries) {
    entry.balanceAfterCents = openingCents + Number(entry.balanceAfterCents);
  }
}
