import type { FormInstance } from 'antd';
import type { Failure } from '../../api/failure';
import { useFailureTexts } from '../failures/use-failure-texts';
import { useSharedTexts } from '../texts';
import { useToast } from './use-toast';

export interface FailureDisplay {
  /** Receives the errors of the fields that it has. What was typed stays. */
  form?: Pick<FormInstance, 'getFieldsError' | 'setFields' | 'scrollToField'>;
  /** The form's name for a field, where it is not the API's: `{ password: 'newPassword' }`. */
  fields?: Record<string, string>;
  /** The toast's title; "Error" by default. */
  failureTitle?: string;
}

/** Shows each error beside its field, and in a toast whatever has no field. */
export function useShowFailure({ form, fields, failureTitle }: FailureDisplay = {}) {
  const t = useSharedTexts();
  const toast = useToast();
  const { describeFailure, describeIssue } = useFailureTexts();

  return (failure: Failure): void => {
    const issues = Object.entries(failure.errors ?? {});
    const names = issues.length > 0 ? (form?.getFieldsError() ?? []).map(({ name }) => name) : [];
    const placed = issues.flatMap(([path, issue]) => {
      const name = names.find((parts) => parts.join('.') === (fields?.[path] ?? path));
      return name ? [{ name, errors: [describeIssue(issue, path)] }] : [];
    });
    if (placed[0]) {
      form?.setFields(placed);
      form?.scrollToField(placed[0].name, { block: 'center', focus: true });
      if (placed.length === issues.length) return;
    }
    toast.error(failureTitle ?? t('error'), describeFailure(failure));
  };
}
