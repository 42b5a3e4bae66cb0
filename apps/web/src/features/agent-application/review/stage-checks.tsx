import { REVIEW_CHECKS } from '@sanaga/domain';
import { Checkbox, Flex, Typography } from 'antd';
import { api, type ApplicationDetails } from '../../../api/api.generated';
import { useAction } from '../../../shared/actions/use-action';
import { useAccount } from '../../../shared/session/session-context';
import { Section } from '../../../shared/ui/section';
import { useTexts } from '../texts';

export function StageChecks({ application }: { application: ApplicationDetails }) {
  const t = useTexts();
  const { id, userId, status, completedStages } = application;
  const isOwn = useAccount().profile.id === userId;
  const isOpen = status === 'pending' && !isOwn;
  const tick = useAction(api.endpoints.tickReviewStage, { failureTitle: t('review.tickFailed') });
  return (
    <Section title={t('review.stages')}>
      <Flex vertical gap={8}>
        {REVIEW_CHECKS.map((stage) => (
          <Checkbox
            key={stage}
            checked={completedStages.includes(stage)}
            disabled={!isOpen}
            onChange={({ target }) =>
              void tick.run({ id, stageTick: { stage, done: target.checked } })
            }
          >
            {t(`stages.${stage}`)}
          </Checkbox>
        ))}
        <Checkbox checked={completedStages.includes('final_approval')} disabled>
          {t('stages.final_approval')}
        </Checkbox>
      </Flex>
      {isOpen && <Typography.Text type="secondary">{t('review.stagesHint')}</Typography.Text>}
    </Section>
  );
}
