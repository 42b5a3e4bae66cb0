import { Typography } from 'antd';
import type { ReactNode } from 'react';
import { useTexts } from './texts';

function OptionalMark() {
  const t = useTexts();
  return <Typography.Text type="secondary"> {t('optional')}</Typography.Text>;
}

export const markOptional = (label: ReactNode, { required }: { required: boolean }) => (
  <span>
    {label}
    {!required && <OptionalMark />}
  </span>
);
