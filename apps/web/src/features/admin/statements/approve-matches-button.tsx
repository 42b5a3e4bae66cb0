import { Button } from 'antd';
import { api, type FindingCount } from '../../../api/api.generated';
import { useAction } from '../../../shared/actions/use-action';
import { useToast } from '../../../shared/actions/use-toast';
import { useFormats } from '../../../shared/i18n/use-formats';
import { useTexts } from './texts';

export function ApproveMatchesButton({ id, exact }: { id: string; exact: FindingCount }) {
  const t = useTexts();
  const toast = useToast();
  const { francs } = useFormats();
  const approve = useAction(api.endpoints.approveMatches);

  async function approveAll(): Promise<void> {
    let count = 0;
    for (let hasMore = true; hasMore;) {
      const outcome = await approve.run({ id });
      if (!outcome.ok) return;
      count += outcome.reply.approvedCount;
      hasMore = outcome.reply.hasMore;
    }
    toast.success(t('approved', { count }));
  }

  return (
    <Button type="primary" loading={approve.isRunning} onClick={() => void approveAll()}>
      {t('approve', { count: exact.count, amount: francs(exact.totalCents, 'CFA') })}
    </Button>
  );
}
