import { useSearchParams } from 'react-router-dom';
import type { PreviewProps } from './live-preview';
import { NewTypeEditor, TypeEditor } from './type-editor';
import { TypeList } from './type-list';

/** Holds the id of the type that is being edited, or `new`. */
export const TYPE_PARAM = 'type';

export function DocumentTypes({ OrderPreview }: PreviewProps) {
  const [params, setParams] = useSearchParams();
  const id = params.get(TYPE_PARAM);

  function open(typeId?: string): void {
    const next = new URLSearchParams(params);
    if (typeId) next.set(TYPE_PARAM, typeId);
    else next.delete(TYPE_PARAM);
    setParams(next);
  }

  const editor = { OrderPreview, onClose: () => open() };
  if (!id) return <TypeList onEdit={open} onCreate={() => open('new')} />;
  return id === 'new' ? <NewTypeEditor {...editor} /> : <TypeEditor key={id} id={id} {...editor} />;
}
