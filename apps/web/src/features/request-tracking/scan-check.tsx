import { Button } from 'antd';
import { api } from '../../api/api.generated';
import { useAction } from '../../shared/actions/use-action';
import type { RequestProps } from '../../shared/request-detail/reader';
import { Prompt } from './prompt';
import { useTexts } from './texts';

export function ScanCheck({ request: { id } }: RequestProps) {
  const t = useTexts();
  const approve = useAction(api.endpoints.approveScan, { success: t('scan.approved') });
  return (
    <Prompt title={t('scan.title')} text={t('scan.text')}>
      <Button type="primary" loading={approve.isRunning} onClick={() => void approve.run({ id })}>
        {t('scan.approve')}
      </Button>
    </Prompt>
  );
}
