import { DownloadOutlined } from '@ant-design/icons';
import { MAX_EXPORT_ROWS } from '@sanaga/domain';
import { Button, Tooltip } from 'antd';
import { downloadCsv, saveFile, type CsvRequest } from '../../api/download';
import { useAction } from '../actions/use-action';
import { useIsPhone } from '../browser/use-media-query';
import { useLanguage } from '../i18n/language';
import { useFormats } from '../i18n/use-formats';
import { useTexts } from './texts';

/** Downloads every page of an admin's list as CSV, in the reader's language. */
export function ExportButton({ sheet, filters }: Omit<CsvRequest, 'language'>) {
  const t = useTexts();
  const language = useLanguage();
  const isPhone = useIsPhone();
  const { number } = useFormats();
  const download = useAction(downloadCsv, {
    failureTitle: t('failed'),
    onSuccess: saveFile,
  });
  return (
    <Tooltip title={t('limit', { rows: number(MAX_EXPORT_ROWS) })} trigger={['hover', 'focus']}>
      <Button
        icon={<DownloadOutlined aria-hidden />}
        aria-label={t('export')}
        loading={download.isRunning}
        onClick={() => void download.run({ sheet, filters, language })}
      >
        {isPhone ? null : t('export')}
      </Button>
    </Tooltip>
  );
}
