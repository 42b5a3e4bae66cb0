import type { FormInstance } from 'antd';
import type { Failure, FailureCode } from '../../api/failure';
import { useFailureTexts } from '../failures/use-failure-texts';
import { useSharedTexts } from '../texts';
import { useToast } from './use-toast';

export interface FailureDisplay {
  /** Receives the errors of the fields that it has. What was typed stays. */
  form?: Pick<FormInstance, 'getFieldsError' | 'setFields' | 'scrollToField'>;
  /** The form's name for a field, where it is not the API's: `{ password: 'newPassword' }`. */
  fields?: Record<string, string>;
  /** Refusals that are about one field: `{ invalid_code: 'code' }`. */
  fieldOfCode?: Partial<Record<FailureCode, string>>;
  /** The toast's title; "Error" by default. */
  failureTitle?: string;
}

type FailureForm = NonNullable<FailureDisplay['form']>;

const blamedFields = new WeakMap<FailureForm, unknown[]>();

/** A form clears only the errors of its own rules, so the server's would stay for good. */
export function clearFailure(form: FailureForm): void {
  const names = blamedFields.get(form);
  blamedFields.delete(form);
  if (names) form.setFields(names.map((name) => ({ name, errors: [] })));
}

/** Shows each error beside its field, and in a toast whatever has no field. */
export function useShowFailure({ form, fields, fieldOfCode, failureTitle }: FailureDisplay = {}) {
  const t = useSharedTexts();
  const toast = useToast();
  const { describeFailure, describeIssue } = useFailureTexts();

  return (failure: Failure): void => {
    const blamed = fieldOfCode?.[failure.code];
    const issues = blamed
      ? [{ path: blamed, text: describeFailure(failure) }]
      : Object.entries(failure.errors ?? {}).map(([path, issue]) => ({
          path: fields?.[path] ?? path,
          text: describeIssue(issue, path),
        }));
    const placed = issues.flatMap(({ path, text }) => {
      const field = form?.getFieldsError().find(({ name }) => name.join('.') === path);
      return field ? [{ name: field.name, errors: [text] }] : [];
    });
    if (form && placed[0]) {
      blamedFields.set(
        form,
        placed.map(({ name }) => name),
      );
      form.setFields(placed);
      form.scrollToField(placed[0].name, { block: 'center', focus: true });
      if (placed.length === issues.length) return;
    }
    toast.error(failureTitle ?? t('error'), describeFailure(failure));
  };
}
