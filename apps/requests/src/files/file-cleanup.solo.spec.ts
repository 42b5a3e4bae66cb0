import { randomUUID } from 'node:crypto';
import { addDays } from '@sanaga/domain';
import {
  birthOrder,
  eventually,
  fileForm,
  newCustomer,
  replicaWithClock,
  sql,
  tally,
  unpaidRequest,
  upload,
} from '@sanaga/testing';
import { Drafts } from '../drafts/drafts.js';
import { requestsService } from '../requests.service.js';
import { FileCleanup } from './file-cleanup.js';

const linkTo = async (user, id) => (await user.get(`/request-files/${id}/url`)).url;

/** What the API and storage each answer for the file. */
const traceOf = async (user, id, link) => [
  (await user.send(`GET /request-files/${id}/url`)).status,
  (await fetch(link, { method: 'HEAD' })).status,
];

async function draftedFile(customer) {
  const { documentTypeId, files = [] } = await birthOrder(customer);
  await customer.send(`PUT /request-drafts/${randomUUID()}`, {
    editorId: randomUUID(),
    documentTypeId,
    files,
    values: {},
  });
  return files[0]?.fileId;
}

test('an unused file lasts a day, a draft’s 90 days, and a request’s stays', async () => {
  const customer = await newCustomer();
  const ids = [
    (await upload(customer)).id,
    await draftedFile(customer),
    (await unpaidRequest(customer)).files[0]?.id,
  ];
  const links = await Promise.all(ids.map((id) => linkTo(customer, id)));
  let daysAhead = 0;
  const clock = { now: () => addDays(new Date(), daysAhead) };
  const replica = await replicaWithClock(requestsService, clock);

  const [KEPT, GONE] = [
    [200, 200],
    [404, 404],
  ];
  const expectAfter = (days, traces) =>
    eventually(async () => {
      daysAhead = days;
      await replica.get(Drafts).removeAbandoned();
      await replica.get(FileCleanup).discardUnused();
      await replica.get(FileCleanup).removeObjects();
      expect(await Promise.all(ids.map((id, at) => traceOf(customer, id, links[at])))).toEqual(
        traces,
      );
    });

  try {
    await expectAfter(0.9, [KEPT, KEPT, KEPT]);
    await expectAfter(1.1, [GONE, KEPT, KEPT]);
    await expectAfter(89, [GONE, KEPT, KEPT]);
    await expectAfter(91, [GONE, GONE, KEPT]);
  } finally {
    await replica.close();
  }
});

test('its uploader can remove an unused file, but not one that a request has', async () => {
  const customer = await newCustomer();
  const { id } = await upload(customer);
  const link = await linkTo(customer, id);
  const [taken] = (await unpaidRequest(customer)).files;

  expect((await (await newCustomer()).send(`DELETE /request-files/${id}`)).status).toBe(404);
  expect((await customer.send(`DELETE /request-files/${taken?.id}`)).status).toBe(404);
  expect((await customer.send(`DELETE /request-files/${id}`)).status).toBe(204);

  await eventually(async () => expect(await traceOf(customer, id, link)).toEqual([404, 404]));
});

test('a user keeps a hundred unused uploads at most, however they race', async () => {
  const customer = await newCustomer();
  const { id } = await upload(customer);
  await sql(
    'requests',
    `INSERT INTO request_files
       (id, uploaded_by, storage_key, file_name, format, file_size, sent_size, created_at)
     SELECT gen_random_uuid(), uploaded_by, storage_key || n, file_name, format, 1, 1, created_at
     FROM request_files, generate_series(1, 97) n WHERE id = $1`,
    [id],
  );

  const answers = await Promise.all(
    Array.from({ length: 5 }, () =>
      customer.send('POST /request-files', fileForm('certificate.pdf')),
    ),
  );

  expect(tally(answers)).toEqual({ 201: 2, too_many_unused_files: 3 });
});
