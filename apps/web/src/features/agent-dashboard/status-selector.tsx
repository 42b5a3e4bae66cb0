import { DownOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { api } from '../../api/api.generated';
import { useAction } from '../../shared/actions/use-action';
import type { RequestProps } from '../../shared/request-detail/reader';
import { ButtonMenu } from '../../shared/ui/button-menu';
import { useTexts } from './texts';

const STEPS = [
  { action: 'start_processing', status: 'processing' },
  { action: 'certify', status: 'certified' },
  { action: 'ship', status: 'shipped' },
  { action: 'mark_delivered', status: 'delivered' },
] as const;

/** Offers only the next step. It takes two taps, because no step can be undone. */
export function StatusSelector({ request, onShip }: RequestProps & { onShip: () => void }) {
  const t = useTexts();
  const advance = useAction(api.endpoints.advanceRequest, {
    success: t('work.updated'),
    failureTitle: t('work.updateFailed'),
  });
  const step = STEPS.find(({ action }) => request.actions.includes(action));
  if (!step) return null;

  const { action, status } = step;
  const take = () => void advance.run({ id: request.id, nextStatus: { status } });
  return (
    <ButtonMenu
      menu={{
        items: [{ key: action, label: t(`work.${action}`), style: { paddingBlock: 10 } }],
        onClick: action === 'ship' ? onShip : take,
      }}
    >
      <Button
        type="primary"
        icon={<DownOutlined aria-hidden />}
        iconPlacement="end"
        loading={advance.isRunning}
      >
        {t('work.update')}
      </Button>
    </ButtonMenu>
  );
}
