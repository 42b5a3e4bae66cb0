import { Tabs, type TabsProps } from 'antd';
import styles from './wrapping-tabs.module.css';

/** Tabs that all stay in sight on a phone, on as many rows as they need. */
export function WrappingTabs(props: TabsProps) {
  return <Tabs {...props} className={styles.tabs} />;
}
