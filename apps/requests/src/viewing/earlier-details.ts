import { Controller } from '@nestjs/common';
import { getEarlierDetails, type Actor, type EarlierDetails } from '@sanaga/contracts';
import { addressLines, foldText } from '@sanaga/domain';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { In } from 'typeorm';
import { FileRecord, inOrder, isSupportingFile, toStoredFile } from '../files/file.entity.js';
import { DocumentRequest } from '../lifecycle/document-request.entity.js';
import { OrderRecord } from '../lifecycle/order.entity.js';
import { firstOf, groupBy } from '../lifecycle/order.js';

const LATEST = { order: { createdAt: 'DESC' }, take: 50 } as const;
const MAX_ADDRESSES = 5;
const MAX_PEOPLE = 12;

@Controller()
export class ReadEarlierDetails {
  constructor(private readonly database: Database) {}

  @Handles(getEarlierDetails)
  async read(_input: null, { userId: customerId }: Actor): Promise<EarlierDetails> {
    const { manager } = this.database;
    const orders = await manager.find(OrderRecord, { where: { customerId }, ...LATEST });
    const requests = await manager.find(DocumentRequest, { where: { customerId }, ...LATEST });
    const requestId = In(requests.map(({ id }) => id));
    const uploads = await manager.findBy(FileRecord, { requestId, uploadedBy: customerId });

    const addresses = orders.flatMap(({ address }) => address ?? []);
    const documents = requests.filter(({ holderName, parentId }) => holderName && !parentId);
    const people = groupBy(documents, ({ holderName }) => foldText(holderName ?? ''));
    const files = requests.flatMap(({ id }) =>
      inOrder(uploads.filter((file) => file.requestId === id && isSupportingFile(file))),
    );
    return {
      addresses: groupBy(addresses, (address) => foldText(addressLines(address, 'en').join()))
        .slice(0, MAX_ADDRESSES)
        .map(firstOf),
      people: people.slice(0, MAX_PEOPLE).map((theirs) => ({
        holderName: firstOf(theirs).holderName ?? '',
        town: firstOf(theirs).town,
        formData: theirs.reduceRight((all, { formData }) => ({ ...all, ...formData }), {}),
      })),
      files: groupBy(files, ({ category }) => category)
        .flatMap((alike) => alike.filter((file) => file.requestId === firstOf(alike).requestId))
        .map((file) => ({ ...toStoredFile(file), category: file.category ?? '' })),
    };
  }
}
