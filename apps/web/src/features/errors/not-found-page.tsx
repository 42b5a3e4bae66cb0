import { LinkButton } from '../../shared/ui/link-button';
import { NoticePage } from '../../shared/ui/notice-page';
import { useTexts } from './texts';

export function NotFoundPage() {
  const t = useTexts();
  return (
    <NoticePage
      icon={<strong style={{ fontSize: 22 }}>404</strong>}
      title={t('notFound.title')}
      text={t('notFound.text')}
      actions={
        <LinkButton type="primary" to="/">
          {t('goHome')}
        </LinkButton>
      }
    />
  );
}
