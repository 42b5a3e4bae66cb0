import { UploadOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useGetRequestQuery } from '../../api/api.generated';
import { useDialogs } from '../../shared/actions/use-dialogs';
import { QueryView } from '../../shared/queries/query-view';
import { digitalCopiesOf } from '../../shared/request-detail/documents';
import type { RequestProps } from '../../shared/request-detail/reader';
import { Shipment } from '../../shared/request-detail/shipment';
import { Fact, Facts } from '../../shared/ui/facts';
import { ContactDialog } from './contact-dialog';
import styles from './dashboard.module.css';
import { DigitalCopyDialog } from './digital-copy-dialog';
import { MoreActions } from './more-actions';
import { PagesDialog } from './pages-dialog';
import { ShippingDialog } from './shipping-dialog';
import { StatusSelector } from './status-selector';
import { useTexts } from './texts';
import { WorkHint } from './work-hint';

/** Loads an open assignment whole, so that its details can still be read once the signal is lost. */
export function Workbench({ id, children }: { id: string; children: ReactNode }) {
  const query = useGetRequestQuery({ id });
  return (
    <QueryView query={query} notFound={<></>}>
      {(request) => <Tools request={request}>{children}</Tools>}
    </QueryView>
  );
}

function Tools({ request, children }: RequestProps & { children: ReactNode }) {
  const t = useTexts();
  const dialogs = useDialogs<'copy' | 'pages' | 'shipping' | 'contact'>();
  const { actions } = request;
  const copyCount = digitalCopiesOf(request).length;
  return (
    <>
      {actions.includes('certify') && (
        <Facts>
          <Fact label={t('copy.count')}>{copyCount}</Fact>
        </Facts>
      )}
      <Shipment of={request} />
      <WorkHint request={request} />
      <StatusSelector request={request} onShip={() => dialogs.open('shipping')} />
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
        <MoreActions request={request} />
      </div>
      <DigitalCopyDialog request={request} {...dialogs.control('copy')} />
      <PagesDialog request={request} {...dialogs.control('pages')} />
      <ShippingDialog request={request} {...dialogs.control('shipping')} />
      <ContactDialog request={request} {...dialogs.control('contact')} />
    </>
  );
}
