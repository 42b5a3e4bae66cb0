import { CheckOutlined } from '@ant-design/icons';
import { LinkButton } from '../../../shared/ui/link-button';
import { NoticePage } from '../../../shared/ui/notice-page';
import { useTexts } from './texts';

export function AccountClosedPage() {
  const t = useTexts();
  return (
    <NoticePage
      icon={<CheckOutlined />}
      title={t('closed.title')}
      text={t('closed.text')}
      actions={
        <LinkButton type="primary" to="/">
          {t('closed.home')}
        </LinkButton>
      }
    />
  );
}
