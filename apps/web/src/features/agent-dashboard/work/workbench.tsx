import { UploadOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useGetRequestQuery } from '../../../api/api.generated';
import { useDialogs } from '../../../shared/actions/use-dialogs';
import { useFormats } from '../../../shared/i18n/use-formats';
import { QueryView } from '../../../shared/queries/query-view';
import { digitalCopiesOf } from '../../../shared/request-detail/documents';
import { Fact, Facts } from '../../../shared/ui/facts';
import styles from '../dashboard.module.css';
import { useTexts } from '../texts';
import { ContactDialog } from './contact-dialog';
import { Corrections } from './corrections';
import { DigitalCopyDialog } from './digital-copy-dialog';
import { MoreActions } from './more-actions';
import { OfficialFees } from './official-fees';
import { PagesDialog } from './pages-dialog';
import { StatusSelector, type WorkProps } from './status-selector';
import { WorkHint } from './work-hint';

interface WorkbenchProps extends Pick<WorkProps, 'ownParcel'> {
  id: string;
  children: ReactNode;
}

/** Loads an open assignment whole, so that its details can still be read once the signal is lost. */
export function Workbench({ id, ...tools }: WorkbenchProps) {
  const query = useGetRequestQuery({ id });
  return (
    <QueryView query={query} notFound={<></>}>
      {(request) => <Tools request={request} {...tools} />}
    </QueryView>
  );
}

function Tools({ request, ownParcel, children }: WorkProps & { children: ReactNode }) {
  const t = useTexts();
  const dialogs = useDialogs<'copy' | 'pages' | 'contact'>();
  const { calendarDate } = useFormats();
  const { actions, issuedOn } = request;
  const copyCount = digitalCopiesOf(request).length;
  return (
    <>
      {actions.includes('certify') && (
        <Facts>
          <Fact label={t('copy.count')}>{copyCount}</Fact>
        </Facts>
      )}
      {issuedOn && request.status === 'certified' && (
        <Facts>
          <Fact label={t('certify.issuedOn')}>{calendarDate(issuedOn)}</Fact>
        </Facts>
      )}
      <Corrections request={request} />
      <OfficialFees request={request} />
      <WorkHint request={request} />
      <StatusSelector request={request} ownParcel={ownParcel} />
      {actions.includes('add_digital_copy') && (
        <Button
          type={actions.includes('certify') ? 'default' : 'primary'}
          icon={<UploadOutlined aria-hidden />}
          onClick={() => dialogs.open('copy')}
        >
          {t('copy.upload')}
        </Button>
      )}
      {actions.includes('remove_digital_copy') && (
        <Button onClick={() => dialogs.open('pages')}>{t('copy.arrange')}</Button>
      )}
      <div className={styles.buttons}>
        {children}
        <Button onClick={() => dialogs.open('contact')}>{t('contact.title')}</Button>
        <MoreActions request={request} ownParcel={ownParcel} />
      </div>
      <DigitalCopyDialog request={request} {...dialogs.control('copy')} />
      <PagesDialog request={request} {...dialogs.control('pages')} />
      <ContactDialog request={request} {...dialogs.control('contact')} />
    </>
  );
}
