import { DownOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { api } from '../../api/api.generated';
import { useDialogs } from '../../shared/actions/use-dialogs';
import { DisputeDialog } from '../../shared/request-detail/dispute-dialog';
import { NoteDialog } from '../../shared/request-detail/notes/note-dialog';
import type { RequestProps } from '../../shared/request-detail/reader';
import { ButtonMenu } from '../../shared/ui/button-menu';
import { HandBackDialog } from './hand-back-dialog';
import { ShippingDialog } from './shipping-dialog';
import { useTexts } from './texts';

const MENU = [
  'add_progress_note',
  'ask_for_information',
  'correct_shipping',
  'report_unobtainable',
  'hand_back',
  'open_dispute',
] as const;

const NOTES = [
  { action: 'add_progress_note', endpoint: api.endpoints.addProgressNote },
  { action: 'ask_for_information', endpoint: api.endpoints.askForInformation },
  { action: 'report_unobtainable', endpoint: api.endpoints.reportUnobtainable, needsFile: true },
] as const;

/** What an agent may do besides the next step. */
export function MoreActions({ request }: RequestProps) {
  const t = useTexts();
  const dialogs = useDialogs<(typeof MENU)[number]>();
  const items = MENU.filter((action) => request.actions.includes(action)).map((action) => ({
    key: action,
    label: t(`${action}.title`),
    style: { paddingBlock: 10 },
    onClick: () => dialogs.open(action),
  }));
  return (
    <>
      {items.length > 0 && (
        <ButtonMenu menu={{ items }}>
          <Button icon={<DownOutlined aria-hidden />} iconPlacement="end">
            {t('work.more')}
          </Button>
        </ButtonMenu>
      )}
      {NOTES.map(({ action, ...note }) => (
        <NoteDialog
          key={action}
          {...note}
          {...dialogs.control(action)}
          request={request}
          name={action}
          wording={(part) => t(`${action}.${part}`)}
        />
      ))}
      <ShippingDialog
        key={[request.courierService, request.trackingNumber].join()}
        isCorrection
        request={request}
        {...dialogs.control('correct_shipping')}
      />
      <HandBackDialog request={request} {...dialogs.control('hand_back')} />
      <DisputeDialog request={request} {...dialogs.control('open_dispute')} />
    </>
  );
}
