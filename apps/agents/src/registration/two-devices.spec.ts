import { randomUUID } from 'node:crypto';
import { applicationForm, apply, newApplicant, tally } from '@sanaga/testing';

const DRAFT = '/agent/application-draft';

test('neither a save nor a submission replaces answers that its device has not seen', async () => {
  const user = await newApplicant();
  const save = (city, draftEditor) => user.send(`PUT ${DRAFT}`, { city, draftEditor });
  const form = await applicationForm(user);
  const submit = (draftEditor) => user.send('POST /agent/applications', { ...form, draftEditor });
  const laptop = { editorId: randomUUID() };
  await save('Douala', laptop);
  const phone = { editorId: randomUUID(), seenVersion: (await user.get(DRAFT)).version };
  expect(tally([await save('Bue', phone), await save('Buea', phone)])).toEqual({ 204: 2 });

  const stale = [await save('Kribi', laptop), await submit(laptop)];

  expect(tally(stale)).toEqual({ draft_changed: 2 });
  expect((await user.get(DRAFT)).draft).toEqual({ city: 'Buea' });
  expect((await submit(phone)).status).toBe(201);
});

test('a save that comes after the application is refused', async () => {
  const user = await newApplicant();
  await apply(user);

  expect((await user.send(`PUT ${DRAFT}`, { city: 'Kribi' })).body.code).toBe('application_exists');
});
