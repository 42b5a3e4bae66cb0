import { DownOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { api } from '../../../api/api.generated';
import { useDialogs } from '../../../shared/actions/use-dialogs';
import { ShippingDialog } from '../../../shared/parcels/shipping-dialog';
import { DisputeDialog } from '../../../shared/request-detail/dispute-dialog';
import { NoteDialog } from '../../../shared/request-detail/notes/note-dialog';
import { ButtonMenu } from '../../../shared/ui/button-menu';
import { useTexts } from '../texts';
import { HandBackDialog } from './hand-back-dialog';
import { OfficialFeeDialog } from './official-fee-dialog';
import { OtherTownDialog } from './other-town-dialog';
import type { WorkProps } from './status-selector';

const MENU = [
  'add_progress_note',
  'ask_for_information',
  'correct_shipping',
  'propose_official_fee',
  'report_other_town',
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
export function MoreActions({ request, ownParcel }: WorkProps) {
  const t = useTexts();
  const dialogs = useDialogs<(typeof MENU)[number]>();
  const isOffered = (action: (typeof MENU)[number]) =>
    request.actions.includes(action) && (action !== 'correct_shipping' || ownParcel);
  const items = MENU.filter(isOffered).map((action) => ({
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
      {ownParcel && (
        <ShippingDialog
          key={[ownParcel.courierService, ownParcel.trackingNumber].join()}
          parcel={ownParcel}
          step="correct"
          endpoint={api.endpoints.correctParcel}
          {...dialogs.control('correct_shipping')}
        />
      )}
      <OfficialFeeDialog request={request} {...dialogs.control('propose_official_fee')} />
      <OtherTownDialog request={request} {...dialogs.control('report_other_town')} />
      <HandBackDialog request={request} {...dialogs.control('hand_back')} />
      <DisputeDialog request={request} {...dialogs.control('open_dispute')} />
    </>
  );
}
