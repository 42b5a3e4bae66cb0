import { CheckOutlined } from '@ant-design/icons';
import { Button, Flex, Tag, Typography } from 'antd';
import { Link } from 'react-router-dom';
import { api, type InboxEntry } from '../../api/api.generated';
import { useAction } from '../../shared/actions/use-action';
import { useFormats } from '../../shared/i18n/use-formats';
import styles from './inbox.module.css';
import { useTexts } from './texts';

export function InboxItem({ entry }: { entry: InboxEntry }) {
  const t = useTexts();
  const formats = useFormats();
  const marking = useAction(api.endpoints.markNotificationRead);
  const { id, title, body, path, isRead, createdAt } = entry;
  const markRead = () => void marking.run({ id });

  return (
    <li className={styles.item}>
      <Flex vertical gap={4} flex={1} className={styles.words}>
        <Link to={path} className={styles.link} onClick={isRead ? undefined : markRead}>
          <Typography.Text strong={!isRead}>{title}</Typography.Text>
        </Link>
        <Typography.Text type="secondary">{body}</Typography.Text>
        <Flex align="center" gap={8} wrap>
          <time dateTime={createdAt} className={styles.time}>
            {formats.dayAndTime(createdAt)}
          </time>
          {!isRead && <Tag color="processing">{t('unread')}</Tag>}
        </Flex>
      </Flex>
      {!isRead && (
        <Button
          type="text"
          icon={<CheckOutlined aria-hidden />}
          title={t('markRead')}
          aria-label={t('markRead')}
          loading={marking.isRunning}
          onClick={markRead}
        />
      )}
    </li>
  );
}
