import { Button, Flex } from 'antd';
import { api, type ParkedEvent, type ParkedEventChoice } from '../../../api/api.generated';
import { useAction } from '../../../shared/actions/use-action';
import { useFormats } from '../../../shared/i18n/use-formats';
import { AdminTable } from '../../../shared/ui/admin-table';
import type { RecordColumn } from '../../../shared/ui/record-cards';
import { Detailed, Unbroken } from '../lists/cells';
import { useTexts } from './texts';

interface ReplayButtonProps {
  text: string;
  choice: ParkedEventChoice;
  isReplaying?: boolean;
}

function ReplayButton({ text, choice, isReplaying = false }: ReplayButtonProps) {
  const t = useTexts();
  const replay = useAction(api.endpoints.replayParkedEvents, {
    success: [t('parked.replaying'), t('parked.whatNext')],
    failureTitle: t('parked.replayFailed'),
  });
  return (
    <Button
      loading={replay.isRunning || isReplaying}
      onClick={() => void replay.run({ parkedEventChoice: choice })}
    >
      {text}
    </Button>
  );
}

export function ParkedList({ events }: { events: ParkedEvent[] }) {
  const t = useTexts();
  const { dayAndTime } = useFormats();
  const services = [...new Set(events.map(({ service }) => service))];
  const columns: RecordColumn<ParkedEvent>[] = [
    {
      title: t('parked.event'),
      card: 'title',
      render: ({ type, entityId }) => <Detailed detail={entityId}>{type}</Detailed>,
    },
    { title: t('parked.service'), render: ({ service }) => <Unbroken>{service}</Unbroken> },
    {
      title: t('parked.error'),
      render: ({ error, correlationId }) => (
        <Detailed detail={t('parked.requestId', { id: correlationId })}>
          <samp lang="en" style={{ overflowWrap: 'anywhere' }}>
            {error}
          </samp>
        </Detailed>
      ),
    },
    { title: t('parked.parkedAt'), render: ({ parkedAt }) => dayAndTime(parkedAt) },
    {
      title: t('parked.replay'),
      card: 'actions',
      render: ({ id, service, isReplaying }) => (
        <ReplayButton
          text={t('parked.replay')}
          choice={{ service, eventId: id }}
          isReplaying={isReplaying}
        />
      ),
    },
  ];
  return (
    <>
      <AdminTable
        label={t('parked.title')}
        items={events}
        columns={columns}
        keyOf={({ service, id }) => `${service} ${id}`}
      />
      <Flex gap={8} wrap>
        {services.map((service) => (
          <ReplayButton
            key={service}
            text={t('parked.replayAll', { service })}
            choice={{ service }}
          />
        ))}
      </Flex>
    </>
  );
}
