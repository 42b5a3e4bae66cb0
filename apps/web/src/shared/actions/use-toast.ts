import { App } from 'antd';
import { useMemo, type ReactElement } from 'react';
import { ALERT_ICONS } from '../ui/alert-icons';

const SUCCESS_SECONDS = 4;
const PROBLEM_SECONDS = 10;

/** An element needs a key, by which a repeated toast replaces itself. */
type Text = string | ReactElement;

const idOf = (text: Text = ''): string => (typeof text === 'string' ? text : (text.key ?? ''));

export function useToast() {
  const { notification } = App.useApp();
  return useMemo(() => {
    const show =
      (type: 'success' | 'info' | 'warning' | 'error') => (title: Text, description?: Text) =>
        notification[type]({
          // A repeated message replaces itself.
          key: `${idOf(title)}${idOf(description)}`,
          title,
          description,
          icon: ALERT_ICONS[`${type}Icon`],
          styles: { icon: { color: `var(--ant-color-${type})` } },
          duration: type === 'success' ? SUCCESS_SECONDS : PROBLEM_SECONDS,
          role: type === 'error' ? 'alert' : 'status',
        });
    return {
      success: show('success'),
      info: show('info'),
      warning: show('warning'),
      error: show('error'),
    };
  }, [notification]);
}
