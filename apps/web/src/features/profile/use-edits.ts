import type { FormInstance } from 'antd';
import { useEffect, useRef } from 'react';

/** An emptied control gives undefined or '', and it is null that clears a field. */
const stored = (value: unknown): unknown => (value === '' ? null : (value ?? null));

/**
 * Keeps a form from undoing what another device has saved. Fields that the user has left alone
 * follow `saved`, and only the others are sent.
 */
export function useEdits<Values extends object>(form: FormInstance, saved: Values) {
  const shown = useRef<Record<string, unknown>>(Object.fromEntries(Object.entries(saved)));

  useEffect(() => {
    for (const [field, value] of Object.entries(saved) as [string, unknown][]) {
      const before = shown.current[field];
      const isLeftAlone = stored(form.getFieldValue(field)) === before;
      if (isLeftAlone && value !== before) form.setFieldValue(field, value);
      shown.current[field] = value;
    }
  }, [form, saved]);

  return {
    editsIn: (values: Partial<Values>) =>
      Object.fromEntries(
        Object.entries(values)
          .map(([field, value]) => [field, stored(value)] as const)
          .filter(([field, value]) => value !== shown.current[field]),
      ) as Partial<Values>,

    /** The server may store a value in another form than it was typed. */
    showSaved: (reply: Values) => {
      Object.assign(shown.current, reply);
      form.setFieldsValue(reply);
    },
  };
}
