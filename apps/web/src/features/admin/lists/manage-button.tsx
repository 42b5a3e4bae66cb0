import { Button } from 'antd';
import { useTexts } from '../texts';

export function ManageButton({ onClick }: { onClick: () => void }) {
  const t = useTexts();
  return <Button onClick={onClick}>{t('manage')}</Button>;
}
