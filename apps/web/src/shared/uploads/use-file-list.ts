import { useLayoutEffect, useRef, useState } from 'react';
import { useUploads, type Upload, type UploadOptions } from './use-uploads';

export interface FileListValue<Stored> {
  value: Stored[];
  onChange?: (files: Stored[]) => void;
}

type Row<Stored> = { id: string; file: Stored } | { id: string; upload: Upload };

/** What `order` does not list, such as the files of a restored draft, stays in front. */
const sorted = <Item extends { id: string }>(items: Item[], order: string[]): Item[] =>
  items.toSorted((a, b) => order.indexOf(a.id) - order.indexOf(b.id));

/** Stored files and unfinished uploads as one list, in which each keeps the place it was given. */
export function useFileList<Args, Stored extends { id: string }>(
  { value, onChange }: FileListValue<Stored>,
  options: UploadOptions<Args, Stored>,
) {
  const [order, setOrder] = useState<string[]>([]);
  // An upload ends many renders after it began, and two can end within one.
  const latest = useRef({ value, onChange, order });
  useLayoutEffect(() => {
    latest.current = { value, onChange, order };
  });

  function arrange(files: Stored[], ids: string[]): void {
    latest.current = { ...latest.current, value: sorted(files, ids), order: ids };
    setOrder(ids);
    latest.current.onChange?.(latest.current.value);
  }

  const sending = useUploads({
    ...options,
    onUploaded(file: Stored, uploadKey) {
      const ids = latest.current.order.map((id) => (id === uploadKey ? file.id : id));
      arrange([...latest.current.value, file], ids);
      options.onUploaded(file, uploadKey);
    },
  });

  const rows = sorted<Row<Stored>>(
    [
      ...value.map((file) => ({ id: file.id, file })),
      ...sending.uploads.map((upload) => ({ id: upload.key, upload })),
    ],
    order,
  );
  const rowIds = rows.map(({ id }) => id);

  return {
    ...sending,
    rows,
    add: (files: File[]): void => {
      setOrder([...rowIds, ...sending.add(files).map(({ key }) => key)]);
    },
    move: (file: Stored, toIndex: number): void => {
      arrange(value, rowIds.filter((id) => id !== file.id).toSpliced(toIndex, 0, file.id));
    },
  };
}
