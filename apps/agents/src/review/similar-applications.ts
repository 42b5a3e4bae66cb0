import type { SimilarApplication } from '@sanaga/contracts';
import { fullName } from '@sanaga/domain';
import { In, Not, type EntityManager } from 'typeorm';
import { Application } from '../applications/application.entity.js';

const MAX_SIMILAR = 20;

/** Other accounts come first, so that an applicant's own attempts cannot crowd them out. */
export async function findSimilar(
  manager: EntityManager,
  { id, userId, canonicalIdNumber, phone, whatsappNumber }: Application,
): Promise<SimilarApplication[]> {
  const phones = [phone, whatsappNumber];
  const resemblances = [
    { canonicalIdNumber },
    { phone: In(phones) },
    { whatsappNumber: In(phones) },
  ];
  const others = await manager
    .createQueryBuilder(Application, 'other')
    .where(resemblances.map((resemblance) => ({ ...resemblance, id: Not(id) })))
    .orderBy('other.user_id = :userId')
    .addOrderBy('other.createdAt', 'DESC')
    .setParameters({ userId })
    .limit(MAX_SIMILAR)
    .getMany();
  return others.map((other) => ({
    id: other.id,
    userId: other.userId,
    name: fullName(other),
    status: other.status,
    sameIdNumber: other.canonicalIdNumber === canonicalIdNumber,
    samePhone: phones.includes(other.phone) || phones.includes(other.whatsappNumber),
    createdAt: other.createdAt.toISOString(),
  }));
}
