import { outcomeOf } from '@sanaga/domain';
import { Flex } from 'antd';
import { useFormats } from '../../shared/i18n/use-formats';
import { EndingNotice } from '../../shared/request-detail/ending-notice';
import type { RequestProps } from '../../shared/request-detail/reader';
import { LinkButton } from '../../shared/ui/link-button';
import { DeadlineNote } from './steps/deadline-note';
import { useTexts } from './texts';

/** How a request ended. For a document that cannot be obtained, it offers what can be instead. */
export function Ending({ request }: RequestProps) {
  const t = useTexts();
  const { localize } = useFormats();
  const { id, orderId, fallbackType, deadline } = request;
  const { ending } = outcomeOf(request);
  if (!ending) return null;
  if (ending !== 'unobtainable' || !fallbackType) {
    return (
      <EndingNotice ending={ending}>
        {deadline && <DeadlineNote deadline={deadline} />}
      </EndingNotice>
    );
  }
  return (
    <EndingNotice ending={ending}>
      <Flex vertical align="start" gap={8}>
        {t('wayOn.text', { name: localize(fallbackType).name })}
        <LinkButton to={`/request/new?again=${orderId}&request=${id}&type=${fallbackType.id}`}>
          {t('wayOn.order')}
        </LinkButton>
      </Flex>
    </EndingNotice>
  );
}
