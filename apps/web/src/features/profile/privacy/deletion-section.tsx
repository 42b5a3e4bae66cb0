import { Alert, Button, Flex, Typography } from 'antd';
import { useState } from 'react';
import {
  useListDeletionObstaclesQuery,
  type DeletionObstacle,
  type DeletionObstacles,
} from '../../../api/api.generated';
import { SupportContact } from '../../../shared/account/support-contact';
import { useFailureTexts } from '../../../shared/failures/use-failure-texts';
import { useFormats } from '../../../shared/i18n/use-formats';
import { QueryView } from '../../../shared/queries/query-view';
import { Section } from '../section';
import { DeletionDialog } from './deletion-dialog';
import { useTexts } from './texts';

export function DeletionSection() {
  const t = useTexts();
  const query = useListDeletionObstaclesQuery(undefined, { refetchOnMountOrArgChange: true });
  return (
    <Section title={t('deletion.title')} hint={t('deletion.hint')}>
      <Typography.Paragraph>{t('deletion.erased')}</Typography.Paragraph>
      <Typography.Paragraph>{t('deletion.kept')}</Typography.Paragraph>
      <QueryView query={query}>{(standing) => <DeletionOffer {...standing} />}</QueryView>
    </Section>
  );
}

function DeletionOffer({ obstacles, creditCents }: DeletionObstacles) {
  const t = useTexts();
  const { francs } = useFormats();
  // The amount that was shown is the most that is given up, whatever arrives meanwhile.
  const [asked, ask] = useState<{ forfeitCents?: number }>();
  const isBlocked = obstacles.some((obstacle) => obstacle !== 'account_has_credit');
  return (
    <Flex vertical align="start" gap={16}>
      {isBlocked && <Obstacles obstacles={obstacles} />}
      {!isBlocked && creditCents !== undefined && (
        <Alert
          role="status"
          type="warning"
          title={t('deletion.creditLeft', { amount: francs(creditCents, 'CFA') })}
          description={<SupportContact />}
        />
      )}
      <Button danger disabled={isBlocked} onClick={() => ask({ forfeitCents: creditCents })}>
        {t('deletion.open')}
      </Button>
      {asked && <DeletionDialog {...asked} onClose={() => ask(undefined)} />}
    </Flex>
  );
}

function Obstacles({ obstacles }: { obstacles: DeletionObstacle[] }) {
  const t = useTexts();
  const { describeFailure } = useFailureTexts();
  return (
    <Alert
      role="status"
      type="warning"
      title={t('deletion.notYet')}
      style={{ alignSelf: 'stretch' }}
      description={
        <ul className="marked">
          {obstacles.map((code) => (
            <li key={code}>{describeFailure({ code, status: 409 })}</li>
          ))}
        </ul>
      }
    />
  );
}
