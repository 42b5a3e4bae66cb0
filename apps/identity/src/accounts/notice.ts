import type { Account } from './account.entity.js';

/** The parts of an event that has a message sent to the account's owner. */
export const noticeTo = <Data, Personal>(account: Account, data: Data, personal: Personal) => ({
  entity: account,
  data: { userId: account.id, language: account.language, ...data },
  personal: {
    of: account.id,
    fields: { email: account.email, firstName: account.firstName, ...personal },
  },
});
