import { Button } from 'antd';
import { useSharedTexts } from '../../shared/texts';

export function SaveButton({ isSaving }: { isSaving: boolean }) {
  const t = useSharedTexts();
  return (
    <Button type="primary" htmlType="submit" loading={isSaving}>
      {t('save')}
    </Button>
  );
}
