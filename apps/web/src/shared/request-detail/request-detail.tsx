import { Tabs } from 'antd';
import { Documents } from './documents';
import { FormAnswers } from './form-answers';
import { History } from './history';
import { Overview } from './overview';
import type { ReadRequestProps } from './reader';
import { useTexts } from './texts';

/** A request as its customer, its agent and admins all see it. */
export function RequestDetail({ request, reader }: ReadRequestProps) {
  const t = useTexts();
  return (
    <Tabs
      items={[
        {
          key: 'overview',
          label: t('tabs.overview'),
          children: <Overview request={request} reader={reader} />,
        },
        {
          key: 'documents',
          label: t('tabs.documents', { total: request.files.length }),
          children: <Documents request={request} />,
        },
        { key: 'formData', label: t('tabs.formData'), children: <FormAnswers request={request} /> },
        { key: 'history', label: t('tabs.history'), children: <History request={request} /> },
      ]}
    />
  );
}
