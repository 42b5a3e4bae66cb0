import { Button } from 'antd';
import { useTexts } from '../texts';

export function ChangeButton({ part, onClick }: { part: string; onClick: () => void }) {
  const t = useTexts();
  return (
    <Button
      type="link"
      aria-label={t('review.changePart', { part })}
      style={{ paddingInlineEnd: 0 }}
      onClick={onClick}
    >
      {t('review.change')}
    </Button>
  );
}
