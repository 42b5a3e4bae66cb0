import { applicationForm, eventually, newApplicant, sql } from '@sanaga/testing';

test.each([
  ['email_not_verified', 'UPDATE accounts SET email_verified_at = NULL WHERE id = $1'],
  ['profile_incomplete', 'UPDATE accounts SET first_name = NULL WHERE id = $1'],
  ['legal_acceptance_required', 'DELETE FROM legal_acceptances WHERE user_id = $1'],
])('an application is refused with %s', async (code, fault) => {
  const user = await newApplicant();
  // The outdated version keeps it from being accepted while the gateway's cache is still warm.
  const form = { ...(await applicationForm(user)), agentContractVersion: '0.9' };

  await sql('identity', fault, [user.id]);

  await eventually(async () => {
    expect((await user.send('POST /agent/applications', form)).body.code).toBe(code);
  });
});
