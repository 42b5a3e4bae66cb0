import { PaperClipOutlined, SendOutlined } from '@ant-design/icons';
import { Button, Flex, Form } from 'antd';
import { useState } from 'react';
import { api } from '../../../api/api.generated';
import { DraftForm } from '../../forms/draft-form';
import { AttachmentsField, fileIdsOf } from '../notes/attachments-field';
import { useNote } from '../notes/use-note';
import { WordsField } from '../notes/words-field';
import { useTexts } from '../texts';

export function Composer({ requestId }: { requestId: string }) {
  const t = useTexts();
  const [wantsFiles, setWantsFiles] = useState(false);
  const note = useNote(api.endpoints.postMessage, requestId, {
    onSuccess: () => setWantsFiles(false),
  });
  // A restored draft may bring files with it.
  const hasFiles = Form.useWatch((draft) => fileIdsOf(draft).length > 0, note.formProps.form);
  const showsFiles = wantsFiles || hasFiles || note.isUploading;
  return (
    <DraftForm name={`message-${requestId}`} {...note.formProps}>
      <WordsField name="body" label={t('thread.message')} whenMissing={t('wordsMissing')} />
      <div hidden={!showsFiles}>
        <AttachmentsField
          label={t('thread.attachments')}
          onBusyChange={(isBusy) => {
            note.setIsUploading(isBusy);
            // A file that fails must stay in view.
            setWantsFiles(true);
          }}
        />
      </div>
      <Flex justify="end" gap={8} wrap>
        {!showsFiles && (
          <Button icon={<PaperClipOutlined aria-hidden />} onClick={() => setWantsFiles(true)}>
            {t('thread.attach')}
          </Button>
        )}
        <Button
          type="primary"
          htmlType="submit"
          icon={<SendOutlined aria-hidden />}
          loading={note.isRunning}
          disabled={note.isUploading}
        >
          {t('thread.send')}
        </Button>
      </Flex>
    </DraftForm>
  );
}
