import { EmptyState } from '../../shared/queries/query-states';
import { LinkButton } from '../../shared/ui/link-button';
import { useTexts } from './texts';

export function NoRequests() {
  const t = useTexts();
  return (
    <EmptyState text={t('none')}>
      <LinkButton type="primary" to="/request/new">
        {t('createFirst')}
      </LinkButton>
    </EmptyState>
  );
}
