import { Progress as AntProgress, type ProgressProps } from 'antd';
import { useFormats } from '../i18n/use-formats';

/** Ant Design's own writes the percentage the English way in every language. */
export function Progress(props: ProgressProps) {
  const { number } = useFormats();
  const format = (percent = 0) => number(percent / 100, { style: 'percent' });
  return <AntProgress format={format} {...props} />;
}
