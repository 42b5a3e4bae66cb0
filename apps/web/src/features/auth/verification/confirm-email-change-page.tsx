import { CheckOutlined, MailOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { api } from '../../../api/api.generated';
import { useAction } from '../../../shared/actions/use-action';
import { LinkButton } from '../../../shared/ui/link-button';
import { NoticePage } from '../../../shared/ui/notice-page';
import { DeadLink } from '../dead-link';
import { useTexts } from '../texts';

/** Waits for a click, so that a mail scanner cannot move an account to another address. */
export function ConfirmEmailChangePage() {
  const t = useTexts();
  const token = useSearchParams()[0].get('token');
  const [outcome, setOutcome] = useState<'changed' | 'dead'>();
  const confirm = useAction(api.endpoints.confirmEmailChange, {
    onSuccess: () => setOutcome('changed'),
    onRefusal: { link_invalid: () => setOutcome('dead') },
  });

  if (!token || outcome === 'dead') return <DeadLink renewAt="/profile?tab=contact" />;
  if (outcome === 'changed') {
    return (
      <NoticePage
        icon={<CheckOutlined />}
        title={t('emailChange.done')}
        text={t('emailChange.doneText')}
        actions={
          <LinkButton type="primary" to="/profile">
            {t('continue')}
          </LinkButton>
        }
      />
    );
  }
  return (
    <NoticePage
      icon={<MailOutlined />}
      title={t('emailChange.title')}
      text={t('emailChange.text')}
      actions={
        <Button
          type="primary"
          loading={confirm.isRunning}
          onClick={() => void confirm.run({ linkToken: { token } })}
        >
          {t('emailChange.confirm')}
        </Button>
      }
    />
  );
}
