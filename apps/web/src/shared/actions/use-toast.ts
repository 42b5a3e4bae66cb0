import { App } from 'antd';
import { useMemo } from 'react';
import { ALERT_ICONS } from '../ui/alert-icons';

const SUCCESS_SECONDS = 4;
const PROBLEM_SECONDS = 10;

export function useToast() {
  const { notification } = App.useApp();
  return useMemo(() => {
    const show =
      (type: 'success' | 'info' | 'warning' | 'error') => (title: string, description?: string) =>
        notification[type]({
          // A repeated message replaces itself.
          key: `${title}${description ?? ''}`,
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
