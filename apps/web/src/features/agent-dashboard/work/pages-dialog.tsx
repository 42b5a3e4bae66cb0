import { Button, Modal, Typography } from 'antd';
import { api } from '../../../api/api.generated';
import type { DialogControl } from '../../../shared/actions/action-dialog';
import { useAction } from '../../../shared/actions/use-action';
import { useFileViewer } from '../../../shared/file-viewer/file-viewer';
import { digitalCopiesOf } from '../../../shared/request-detail/documents';
import type { RequestProps } from '../../../shared/request-detail/reader';
import { FileRow } from '../../../shared/uploads/file-row';
import uploads from '../../../shared/uploads/uploads.module.css';
import { useTexts } from '../texts';

/** The pages that the request already has, to look at, move and remove before certifying. */
export function PagesDialog({ request, isOpen, onClose }: RequestProps & DialogControl) {
  const t = useTexts();
  const { id } = request;
  const pages = digitalCopiesOf(request);
  const { open, viewer } = useFileViewer(pages);
  const move = useAction(api.endpoints.moveDigitalCopy);
  const remove = useAction(api.endpoints.removeDigitalCopy, {
    success: t('copy.removed'),
    onSuccess: (changed) => digitalCopiesOf(changed).length === 0 && onClose(),
  });

  return (
    <Modal
      centered
      open={isOpen}
      title={t('copy.arrange')}
      footer={<Button onClick={onClose}>{t('copy.done')}</Button>}
      onCancel={onClose}
    >
      <Typography.Paragraph type="secondary">{t('copy.arrangeText')}</Typography.Paragraph>
      <ul className={uploads.rows}>
        {pages.map((file, index) => (
          <FileRow
            key={file.id}
            file={file}
            index={index}
            count={pages.length}
            confirmsRemoval
            onOpen={open}
            onMove={(to) =>
              void move.run({ id, digitalCopyMove: { fileId: file.id, page: to + 1 } })
            }
            onRemove={() => void remove.run({ id, digitalCopy: { fileId: file.id } })}
          />
        ))}
      </ul>
      {viewer}
    </Modal>
  );
}
