import { Alert, Flex } from 'antd';
import { useGetSiteContentQuery } from '../../api/api.generated';
import { useTexts } from './texts';

/** What staff have decided about the reader, why, and how to reach them about it. */
export function StaffNotice({ title, reason }: { title: string; reason: string | null }) {
  const t = useTexts();
  const { supportEmail, supportPhone } = useGetSiteContentQuery().data ?? {};
  const description = (
    <Flex vertical gap={8} style={{ overflowWrap: 'anywhere' }}>
      {reason && <span style={{ whiteSpace: 'pre-line' }}>{reason}</span>}
      {(supportEmail ?? supportPhone) && (
        <Flex gap="0 12px" wrap>
          {t('contactUs')}
          {supportEmail && <a href={`mailto:${supportEmail}`}>{supportEmail}</a>}
          {supportPhone && <a href={`tel:${supportPhone}`}>{supportPhone}</a>}
        </Flex>
      )}
    </Flex>
  );
  return <Alert type="warning" title={title} description={description} />;
}
