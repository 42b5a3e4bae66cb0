import { Button, type FormInstance } from 'antd';
import { api, useGetDocumentTypeQuery, type DocumentTypeEdit } from '../../../api/api.generated';
import { useFormats } from '../../../shared/i18n/use-formats';
import { QueryView } from '../../../shared/queries/query-view';
import { SettingForm } from '../editing/setting-form';
import { useTexts } from '../texts';
import { LivePreview, type PreviewProps } from './live-preview';
import { TypeFields } from './type-fields';
import { BLANK_TYPE, toEdit } from './type-values';

interface EditorProps extends PreviewProps {
  onClose: () => void;
}

function useEditor({ OrderPreview, onClose }: EditorProps, id?: string) {
  const t = useTexts();
  return {
    name: 'type',
    text: t('types.editorText'),
    extra: <Button onClick={onClose}>{t('types.backToList')}</Button>,
    aside: (form: FormInstance<DocumentTypeEdit>) => (
      <LivePreview form={form} OrderPreview={OrderPreview} />
    ),
    onSaved: onClose,
    children: <TypeFields id={id} />,
  };
}

export function NewTypeEditor(props: EditorProps) {
  const t = useTexts();
  return (
    <SettingForm
      {...useEditor(props)}
      title={t('types.new')}
      saved={BLANK_TYPE}
      mutation={api.endpoints.createDocumentType}
      toInput={(values: DocumentTypeEdit) => ({ newDocumentType: toEdit(values) })}
    />
  );
}

export function TypeEditor({ id, ...props }: EditorProps & { id: string }) {
  const { localize } = useFormats();
  const editor = useEditor(props, id);
  return (
    <QueryView query={useGetDocumentTypeQuery({ id })}>
      {(saved) => (
        <SettingForm
          {...editor}
          title={localize(saved).name}
          saved={saved}
          mutation={api.endpoints.saveDocumentType}
          toInput={(values: DocumentTypeEdit) => ({ id, documentTypeEdit: toEdit(values) })}
        />
      )}
    </QueryView>
  );
}
