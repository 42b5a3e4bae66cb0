import { DownloadOutlined } from '@ant-design/icons';
import { Button, Flex, Typography } from 'antd';
import {
  useLazyGetApplicationFileLinkQuery,
  type ApplicationDetails,
} from '../../../api/api.generated';
import { useToast } from '../../../shared/actions/use-toast';
import { Section } from '../../../shared/ui/section';
import { useTexts } from '../texts';

function Download({ id, fileId, name }: { id: string; fileId: string; name: string }) {
  const t = useTexts();
  const toast = useToast();
  const [getLink, { isFetching }] = useLazyGetApplicationFileLinkQuery();

  async function download() {
    const { data, isError } = await getLink({ id, fileId, download: true });
    if (data && !isError) location.assign(data.url);
    else toast.error(t('review.downloadFailed'), t('review.downloadFailedText'));
  }

  return (
    <Button
      icon={<DownloadOutlined aria-hidden />}
      aria-label={t('review.download', { name })}
      loading={isFetching}
      onClick={() => void download()}
    >
      {name}
    </Button>
  );
}

export function Documents({ application }: { application: ApplicationDetails }) {
  const t = useTexts();
  const { id, idFront, idBack, certifications } = application;
  return (
    <Section title={t('review.documents')}>
      <Flex gap={8} wrap>
        <Download id={id} fileId={idFront.id} name={t('fields.idFront')} />
        <Download id={id} fileId={idBack.id} name={t('fields.idBack')} />
        {certifications.map((file, index) => (
          <Download
            key={file.id}
            id={id}
            fileId={file.id}
            name={t('review.certification', { number: index + 1 })}
          />
        ))}
      </Flex>
      <Typography.Text type="secondary">{t('review.audited')}</Typography.Text>
    </Section>
  );
}
