import { outcomeOf, shortId } from '@sanaga/domain';
import { Alert, Flex } from 'antd';
import { useState } from 'react';
import { api, type AdminUser } from '../../../api/api.generated';
import { useFormats } from '../../../shared/i18n/use-formats';
import { PagedView } from '../../../shared/queries/paged-view';
import { usePagedList } from '../../../shared/queries/use-paged-list';
import { Section } from '../../../shared/ui/section';
import { RequestStatusTag } from '../../../shared/ui/status-tags';
import { RequestDialog } from '../decisions/request-dialog';
import { Detailed } from '../lists/cells';
import { ManageButton } from '../lists/manage-button';
import { useTexts } from './texts';

/** What an agent holds. Once they are shut out, it is the list to reassign. */
export function OpenRequests({ agent }: { agent: AdminUser }) {
  const t = useTexts();
  const { localize } = useFormats();
  const list = usePagedList(api.endpoints.listAdminRequests, {
    agentId: agent.id,
    status: 'active',
  });
  const [openId, open] = useState<string>();
  const isShutOut = !agent.isActiveAgent || agent.isSuspended;
  return (
    <Section title={t('openRequests')}>
      <PagedView list={list} empty={t('noOpenRequests')}>
        {(requests) => (
          <>
            {isShutOut && <Alert type="warning" showIcon title={t('reassign')} />}
            {requests.map(({ id, documentType, town, ...facts }) => (
              <Flex key={id} justify="space-between" align="center" gap={8} wrap>
                <Detailed detail={`${shortId(id)} · ${town}`}>
                  {localize(documentType).name}{' '}
                  <RequestStatusTag status={outcomeOf(facts).status} />
                </Detailed>
                <ManageButton onClick={() => open(id)} />
              </Flex>
            ))}
          </>
        )}
      </PagedView>
      {openId && <RequestDialog id={openId} onClose={() => open(undefined)} />}
    </Section>
  );
}
