import {
  apply,
  eventually,
  fileForm,
  newApplicant,
  sql,
  stack,
  uploadForApplication,
} from '@sanaga/testing';
import { Client } from 'minio';

const DRAFT = '/agent/application-draft';

const age = (table, ownerColumn, user, days) =>
  sql(
    'agents',
    `UPDATE ${table} SET expires_at = expires_at - $2 * interval '1 day' WHERE ${ownerColumn} = $1`,
    [user.id, days],
  );

async function storedObjectsOf(user) {
  const { S3_ENDPOINT, S3_ACCESS_KEY, S3_SECRET_KEY, S3_BUCKET } = stack.environment('agents');
  const { hostname, port } = new URL(S3_ENDPOINT);
  const storage = new Client({
    endPoint: hostname,
    port: Number(port),
    useSSL: false,
    accessKey: S3_ACCESS_KEY,
    secretKey: S3_SECRET_KEY,
  });
  return storage.listObjectsV2(S3_BUCKET, `kyc-documents/agent-applications/${user.id}/`).toArray();
}

test('a half-filled form comes back to its author alone, without its consent', async () => {
  const [user, other] = await Promise.all([newApplicant(), newApplicant()]);
  const [own, foreign] = [await uploadForApplication(user), await uploadForApplication(other)];
  const draft = {
    phone: '6 71',
    coverageAreas: [],
    idFrontFileId: own.id,
    idBackFileId: foreign.id,
    guarantor1: { name: 'Bouba' },
  };

  await user.send(`PUT ${DRAFT}`, { ...draft, city: '', agentContractAccepted: true });

  expect(await user.get(DRAFT)).toEqual({ version: 1, draft, files: [own] });
  expect(await other.get(DRAFT)).toEqual({ version: 0, draft: null, files: [] });
});

test('submitting deletes the draft', async () => {
  const user = await newApplicant();
  expect((await user.send(`PUT ${DRAFT}`, { city: 'Douala' })).status).toBe(204);

  await apply(user);

  expect((await user.get(DRAFT)).draft).toBeNull();
});

test('unused uploads and abandoned drafts are deleted, and what is in use stays', async () => {
  const [typing, gone, applied] = await Promise.all([
    newApplicant(),
    newApplicant(),
    newApplicant(),
  ]);
  for (const user of [typing, gone]) {
    await user.send(`PUT ${DRAFT}`, { idFrontFileId: (await uploadForApplication(user)).id });
  }
  await uploadForApplication(typing);
  await apply(applied);
  for (const [user, days] of [
    [typing, 2],
    [gone, 31],
    [applied, 31],
  ]) {
    await age('user_files', 'owner_id', user, days);
    await age('drafts', 'user_id', user, days);
  }

  // A replica runs its jobs as it starts.
  const replica = await stack.startReplica('agents');
  try {
    await eventually(async () => {
      const objects = await Promise.all([typing, gone, applied].map(storedObjectsOf));
      expect(objects.map(({ length }) => length)).toEqual([1, 0, 2]);
      expect((await gone.get(DRAFT)).draft).toBeNull();
    });
  } finally {
    await replica.stop();
  }
  expect((await typing.get(DRAFT)).files).toHaveLength(1);
});

test('the 51st upload of a day is refused and not stored', async () => {
  const user = await newApplicant();
  for (let sent = 0; sent < 50; sent++) await uploadForApplication(user, 'certificate.pdf');

  const { status } = await user.send('POST /agent/application-files', fileForm('certificate.pdf'));

  expect(status).toBe(429);
  expect(await storedObjectsOf(user)).toHaveLength(50);
});
