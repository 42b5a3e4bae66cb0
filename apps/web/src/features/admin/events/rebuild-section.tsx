import { Button, Flex, Typography } from 'antd';
import { api, useGetRebuildProgressQuery } from '../../../api/api.generated';
import { ActionDialog } from '../../../shared/actions/action-dialog';
import { useAction } from '../../../shared/actions/use-action';
import { useDialogs } from '../../../shared/actions/use-dialogs';
import { useFormats } from '../../../shared/i18n/use-formats';
import { Section } from '../../../shared/ui/section';
import { useTexts } from './texts';

export function RebuildSection() {
  const t = useTexts();
  const { dayAndTime, number } = useFormats();
  const { data } = useGetRebuildProgressQuery();
  const dialogs = useDialogs<'confirm'>();
  const confirmation = dialogs.control('confirm');
  const rebuild = useAction(api.endpoints.rebuildReadModels, {
    failureTitle: t('rebuild.failed'),
    onSuccess: confirmation.onClose,
  });
  const isUnderWay = data?.state === 'waiting' || data?.state === 'running';

  return (
    <Section title={t('rebuild.title')}>
      <Typography.Text type="secondary">{t('rebuild.purpose')}</Typography.Text>
      <Flex align="center" gap={16} wrap>
        <Button loading={isUnderWay} onClick={() => dialogs.open('confirm')}>
          {t('rebuild.start')}
        </Button>
        <span role="status">
          {data?.state === 'waiting' && t('rebuild.waiting')}
          {data?.finishedAt &&
            t('rebuild.done', {
              time: dayAndTime(data.finishedAt),
              replayed: number(data.eventsReplayed),
              parked: number(data.eventsParked),
            })}
        </span>
      </Flex>
      <ActionDialog
        {...confirmation}
        title={t('rebuild.question')}
        text={t('rebuild.warning')}
        confirm={t('rebuild.start')}
        isRunning={rebuild.isRunning}
        onConfirm={() => rebuild.run({ rebuildConfirmation: { confirm: 'rebuild' } })}
      />
    </Section>
  );
}
