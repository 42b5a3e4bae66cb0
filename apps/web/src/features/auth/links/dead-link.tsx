import { DisconnectOutlined } from '@ant-design/icons';
import { useFailureTexts } from '../../../shared/failures/use-failure-texts';
import { LinkButton } from '../../../shared/ui/link-button';
import { NoticePage } from '../../../shared/ui/notice-page';
import { useTexts } from '../texts';

export function DeadLink({ renewAt }: { renewAt: string }) {
  const t = useTexts();
  const { describeFailure } = useFailureTexts();
  return (
    <NoticePage
      icon={<DisconnectOutlined />}
      tone="warning"
      title={t('verify.linkFailed')}
      text={describeFailure({ code: 'link_invalid', status: 400 })}
      actions={
        <LinkButton type="primary" to={renewAt}>
          {t('verify.newLink')}
        </LinkButton>
      }
    />
  );
}
