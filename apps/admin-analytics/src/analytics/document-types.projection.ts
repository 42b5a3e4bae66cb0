import { Injectable } from '@nestjs/common';
import { requestChanged, type EventOf } from '@sanaga/contracts';
import { OnEvent } from '@sanaga/messaging';
import { keepNewest, type Transaction } from '@sanaga/service-kit';
import { newestOf } from '../totals/keep-copies.js';
import { Projector } from '../totals/projector.js';
import { DocumentTypeCopy } from './document-type.entity.js';

/** Locks the rows in a fixed order, so that replicas cannot deadlock. */
function keepNames(tx: Transaction, types: DocumentTypeCopy[]): Promise<void> {
  const inOrder = newestOf(types, (type) => type).sort((a, b) => a.id.localeCompare(b.id));
  return keepNewest(tx, DocumentTypeCopy, ...inOrder);
}

@Injectable()
export class DocumentTypesProjection {
  constructor(private readonly projector: Projector) {}

  @OnEvent(requestChanged)
  onRequestChanged({ data }: EventOf<typeof requestChanged>, tx: Transaction): Promise<void> {
    const { documentType: names, createdAt } = data.request;
    const type = { id: names.id, names, version: Date.parse(createdAt) };
    return this.projector.write(tx, keepNames, type);
  }
}
