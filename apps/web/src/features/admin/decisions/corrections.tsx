import { Button } from 'antd';
import { Fragment } from 'react';
import { useDialogs } from '../../../shared/actions/use-dialogs';
import { ChangeTownDialog } from '../../../shared/amendments/change-town-dialog';
import { EditRequestDialog } from '../../../shared/amendments/edit-request-dialog';
import type { RequestProps } from '../../../shared/request-detail/reader';
import { useTexts } from './texts';

const CORRECTIONS = [
  { action: 'change_details', Dialog: EditRequestDialog },
  { action: 'change_town', Dialog: ChangeTownDialog },
] as const;

/** What staff can correct on the customer's behalf. */
export function Corrections({ request }: RequestProps) {
  const t = useTexts();
  const dialogs = useDialogs<(typeof CORRECTIONS)[number]['action']>();
  return CORRECTIONS.map(({ action, Dialog }) => {
    const { isOpen, onClose } = dialogs.control(action);
    return (
      <Fragment key={action}>
        {request.actions.includes(action) && (
          <Button onClick={() => dialogs.open(action)}>{t(`corrections.${action}`)}</Button>
        )}
        {isOpen && <Dialog request={request} onClose={onClose} />}
      </Fragment>
    );
  });
}
