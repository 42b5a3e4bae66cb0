import { fileForm, newAgent, newTransfer, sharedAdmin, sql } from '@sanaga/testing';

const UPLOAD = '/agent/deposit-screenshots';

let agent;
let admin;
beforeAll(async () => {
  [agent, admin] = await Promise.all([newAgent({ creditFrancs: 0 }), sharedAdmin()]);
});

const depositWith = (screenshotFileId) => ({
  ...newTransfer(),
  amountCents: 50_000,
  screenshotFileId,
});

test('a deposit keeps its screenshot, which only an admin can open', async () => {
  const file = await agent.post(UPLOAD, fileForm('phone-rotated.jpg'));

  const { id } = await agent.post('/agent/deposits', depositWith(file.id));

  const { url } = await admin.get(`/admin/deposits/${id}/screenshot`);
  expect((await fetch(url, { method: 'HEAD' })).headers.get('content-type')).toBe('image/jpeg');
  expect((await agent.send(`GET /admin/deposits/${id}/screenshot`)).status).toBe(403);
  expect(
    await sql('credits', 'SELECT expires_at FROM user_files WHERE id = $1', [file.id]),
  ).toEqual([{ expires_at: null }]);
});

test('the screenshot is optional', async () => {
  const { id } = await agent.post('/agent/deposits', depositWith(undefined));

  expect(await admin.get(`/admin/deposits/${id}/screenshot`)).toEqual({ url: null });
});

test('a screenshot must be an image', async () => {
  const { body } = await agent.send(`POST ${UPLOAD}`, fileForm('certificate.pdf'));

  expect(body.errors.file.code).toBe('file_format');
});

test('another agent’s screenshot is refused, and leaves the reference unused', async () => {
  const other = await newAgent({ creditFrancs: 0 });
  const deposit = depositWith((await other.post(UPLOAD, fileForm('phone-rotated.jpg'))).id);

  const { body } = await agent.send('POST /agent/deposits', deposit);

  expect(body.errors.screenshotFileId.code).toBe('unknown_file');
  expect((await other.send('POST /agent/deposits', deposit)).status).toBe(201);
});
