import { Injectable } from '@nestjs/common';
import { AUTHORISATION_LETTER } from '@sanaga/contracts';
import { Erases, Live, type Erased } from '@sanaga/messaging';
import { FOR_UPDATE, type Transaction } from '@sanaga/service-kit';
import { ObjectStore } from '@sanaga/storage';
import { Any, IsNull, type FindOptionsWhere } from 'typeorm';
import { DraftRecord } from '../drafts/draft.entity.js';
import { FileCleanup } from '../files/file-cleanup.js';
import { FileRecord } from '../files/file.entity.js';
import { uploadFolderOf } from '../files/upload-file.js';

/** Runs a statement that selects or returns ids. */
async function idsFrom(tx: Transaction, sql: string, values: unknown[]): Promise<string[]> {
  const rows = await tx.query<{ id: string }[]>(`WITH hit AS (${sql}) SELECT id FROM hit`, values);
  return rows.map(({ id }) => id);
}

/** A request keeps what the books and the figures need: its type, town, amounts, dates and stars. */
@Injectable()
export class ErasePerson {
  constructor(
    private readonly cleanup: FileCleanup,
    private readonly store: ObjectStore,
    private readonly live: Live,
  ) {}

  @Erases()
  async erase(tx: Transaction, userId: string): Promise<Erased> {
    const erasedIds = [
      ...(await this.eraseCustomer(tx, userId)),
      ...(await this.eraseAgent(tx, userId)),
      ...(await this.discard(tx, { uploadedBy: userId, requestId: IsNull() })),
    ];
    await tx.delete(DraftRecord, { customerId: userId });

    // What is left was delivered to a customer, and is theirs.
    await tx.update(
      FileRecord,
      { uploadedBy: userId },
      { fileName: () => `'document.' || format` },
    );
    const delivered = await tx.findBy(FileRecord, { uploadedBy: userId });
    const keptKeys = new Set(delivered.map(({ storageKey }) => storageKey));

    this.live.announce(tx, 'requests', 'admins');
    return {
      recordIds: erasedIds,
      removeFiles: async () => {
        await this.store.removeFolder(uploadFolderOf(userId), (key) => !keptKeys.has(key));
        // Receipts and letters, which wait under their request's id.
        await this.store.removeDayFolders(erasedIds);
      },
    };
  }

  /** All that was written or attached is about the customer, whoever it came from. */
  private async eraseCustomer(tx: Transaction, userId: string): Promise<string[]> {
    const requestIds = await idsFrom(
      tx,
      `UPDATE document_requests
       SET form_data = '{}', notes = NULL, needed_by = NULL, rating = rating - 'comment',
           tracking_number = NULL, shipment = NULL,
           shipping_address = jsonb_build_object(
             'name', '', 'line1', '', 'city', '', 'phone', '', 'country', shipping_address->'country')
       WHERE customer_id = $1 RETURNING id`,
      [userId],
    );
    return [
      ...requestIds,
      ...(await this.eraseWords(tx, requestIds, null)),
      ...(await this.discard(tx, { requestId: Any(requestIds) })),
    ];
  }

  /** The requests are other people's, so only the agent's own part goes. */
  private async eraseAgent(tx: Transaction, userId: string): Promise<string[]> {
    const settledIds = await idsFrom(
      tx,
      `UPDATE document_requests SET rating = rating - 'comment' WHERE agent_id = $1 RETURNING id`,
      [userId],
    );
    const claimedIds = await idsFrom(
      tx,
      'SELECT request_id AS id FROM claims WHERE agent_id = $1',
      [userId],
    );
    const requestIds = [...new Set([...settledIds, ...claimedIds])];
    const wordIds = await this.eraseWords(tx, requestIds, userId);
    await this.discard(tx, { uploadedBy: userId, enclosedIn: Any(wordIds) });
    await this.discard(tx, { requestId: Any(settledIds), category: AUTHORISATION_LETTER });
    return [...requestIds, ...wordIds];
  }

  /** Those of one author or, with null, of everyone. Returns the messages' and disputes' ids. */
  private async eraseWords(tx: Transaction, requestIds: string[], authorId: string | null) {
    const values = [requestIds, authorId];
    const by = (author: string) => `request_id = ANY($1) AND ($2::uuid IS NULL OR ${author} = $2)`;
    await tx.query(
      `UPDATE request_history SET admin_notes = NULL
       WHERE ${by('actor_id')} AND admin_notes IS NOT NULL`,
      values,
    );
    return [
      ...(await idsFrom(tx, `DELETE FROM messages WHERE ${by('author_id')} RETURNING id`, values)),
      ...(await idsFrom(
        tx,
        `UPDATE disputes SET description = '', resolution_notes = NULL
         WHERE ${by('opened_by')} RETURNING id`,
        values,
      )),
    ];
  }

  private async discard(tx: Transaction, where: FindOptionsWhere<FileRecord>): Promise<string[]> {
    const files = await tx.find(FileRecord, { where, ...FOR_UPDATE });
    await this.cleanup.discard(tx, files);
    return files.map(({ id }) => id);
  }
}
