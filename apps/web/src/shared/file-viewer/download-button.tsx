import { DownloadOutlined } from '@ant-design/icons';
import { Button, type ButtonProps } from 'antd';
import { useLazyGetRequestFileLinkQuery, type StoredFile } from '../../api/api.generated';
import { useToast } from '../actions/use-toast';
import { useTexts } from './texts';

/** Asks for its link when pressed, so that the link has never expired. */
export function DownloadButton({ file, ...button }: ButtonProps & { file: StoredFile }) {
  const t = useTexts();
  const toast = useToast();
  const [getLink, { isFetching }] = useLazyGetRequestFileLinkQuery();

  async function download() {
    const { data, isError } = await getLink({ id: file.id, download: true });
    if (data && !isError) location.assign(data.url);
    else toast.error(t('downloadFailed'), t('downloadFailedText'));
  }

  return (
    <Button
      icon={<DownloadOutlined aria-hidden />}
      loading={isFetching}
      onClick={() => void download()}
      {...button}
    >
      {t('download')}
    </Button>
  );
}
