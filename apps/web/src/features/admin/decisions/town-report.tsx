import { Alert, Button, Flex } from 'antd';
import { api } from '../../../api/api.generated';
import { ConfirmedButton } from '../../../shared/actions/confirmed-button';
import { useAction } from '../../../shared/actions/use-action';
import { lastNote } from '../../../shared/request-detail/notes/last-note';
import { Quotation } from '../../../shared/request-detail/notes/quotation';
import type { RequestProps } from '../../../shared/request-detail/reader';
import { useTexts } from './texts';

/** The agent's word that the record is in another town, for staff to decide if the customer does not. */
export function TownReport({ request }: RequestProps) {
  const t = useTexts();
  const failureTitle = t('failed');
  const confirm = useAction(api.endpoints.confirmTown, { success: t('town.moved'), failureTitle });
  const dismiss = useAction(api.endpoints.dismissTown, { success: t('town.kept'), failureTitle });
  const { id, actions, reportedTown: town } = request;
  if (!town) return null;

  const note = lastNote(request, 'town_reported');
  return (
    <Alert
      role="status"
      type="warning"
      title={t('town.reported', { town, ordered: request.town })}
      style={{ width: '100%' }}
      description={
        <Flex vertical gap={12}>
          {note && <Quotation note={note} />}
          <Flex gap={8} wrap>
            {actions.includes('confirm_town') && (
              <ConfirmedButton
                type="primary"
                question={t('town.question', { town })}
                text={t('town.text', { town })}
                confirm={t('town.confirm')}
                isRunning={confirm.isRunning}
                onConfirm={() => confirm.run({ id })}
              >
                {t('town.confirm')}
              </ConfirmedButton>
            )}
            {actions.includes('dismiss_town') && (
              <Button loading={dismiss.isRunning} onClick={() => void dismiss.run({ id })}>
                {t('town.dismiss', { town: request.town })}
              </Button>
            )}
          </Flex>
        </Flex>
      }
    />
  );
}
