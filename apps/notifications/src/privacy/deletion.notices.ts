import { deletionRefused } from '@sanaga/contracts';
import { tell } from '../notices/notice.js';
import { notifyOn } from '../notices/notify-on.js';
import { PATHS } from '../notices/paths.js';

export const DELETION_NOTICES = [
  notifyOn(deletionRefused, ({ data }) => [
    tell(data.userId, 'deletionRefused', {
      path: PATHS.privacy,
      params: {},
      ignoresPreferences: true,
    }),
  ]),
];
