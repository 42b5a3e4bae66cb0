import { FileSearchOutlined } from '@ant-design/icons';
import { LinkButton } from '../../shared/ui/link-button';
import { NoticePage } from '../../shared/ui/notice-page';
import { useTexts } from './texts';

export function NotFound({ title, text }: { title: string; text: string }) {
  const t = useTexts();
  return (
    <NoticePage
      icon={<FileSearchOutlined />}
      title={title}
      text={text}
      actions={
        <>
          <LinkButton to="/requests" type="primary">
            {t('back')}
          </LinkButton>
          <LinkButton to="/dashboard">{t('toDashboard')}</LinkButton>
        </>
      }
    />
  );
}
