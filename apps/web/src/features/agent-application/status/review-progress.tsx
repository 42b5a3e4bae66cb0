import { REVIEW_STAGES, type ReviewStage } from '@sanaga/domain';
import { Card, Steps } from 'antd';
import { useTexts } from '../texts';

export function ReviewProgress({ completed }: { completed: ReviewStage[] }) {
  const t = useTexts();
  const next = REVIEW_STAGES.findIndex((stage) => !completed.includes(stage));
  const items = REVIEW_STAGES.map((stage, index) => {
    const open = index === next ? 'process' : 'wait';
    const status = completed.includes(stage) ? 'finish' : open;
    return { status, title: t(`stages.${stage}`), content: t(`standing.stage.${status}`) } as const;
  });
  return (
    <Card>
      <Steps orientation="vertical" current={next} items={items} />
    </Card>
  );
}
