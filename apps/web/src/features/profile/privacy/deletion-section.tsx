import { Alert, Button, Flex, Typography } from 'antd';
import { useState } from 'react';
import { useListDeletionObstaclesQuery, type DeletionObstacle } from '../../../api/api.generated';
import { useFailureTexts } from '../../../shared/failures/use-failure-texts';
import { QueryView } from '../../../shared/queries/query-view';
import { Section } from '../section';
import { DeletionDialog } from './deletion-dialog';
import { useTexts } from './texts';

export function DeletionSection() {
  const t = useTexts();
  const [isAsking, setIsAsking] = useState(false);
  const query = useListDeletionObstaclesQuery(undefined, { refetchOnMountOrArgChange: true });
  return (
    <Section title={t('deletion.title')} hint={t('deletion.hint')}>
      <Typography.Paragraph>{t('deletion.erased')}</Typography.Paragraph>
      <Typography.Paragraph>{t('deletion.kept')}</Typography.Paragraph>
      <QueryView query={query}>
        {({ obstacles }) => (
          <Flex vertical align="start" gap={16}>
            {obstacles.length > 0 && <Obstacles obstacles={obstacles} />}
            <Button danger disabled={obstacles.length > 0} onClick={() => setIsAsking(true)}>
              {t('deletion.open')}
            </Button>
          </Flex>
        )}
      </QueryView>
      {isAsking && <DeletionDialog onClose={() => setIsAsking(false)} />}
    </Section>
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
        <ul style={{ margin: 0, paddingInlineStart: 20 }}>
          {obstacles.map((code) => (
            <li key={code}>{describeFailure({ code, status: 409 })}</li>
          ))}
        </ul>
      }
    />
  );
}
