import { Button } from 'antd';
import { useState } from 'react';
import { api, type AdminUser } from '../../../api/api.generated';
import { ActionDialog } from '../../../shared/actions/action-dialog';
import { useAction } from '../../../shared/actions/use-action';
import { useTexts } from '../texts';

type Change = 'activate' | 'deactivate';

export function AgentSwitch({ user: { id, name, isActiveAgent } }: { user: AdminUser }) {
  const t = useTexts();
  // What was asked for stays the same, even if another admin changes the row meanwhile.
  const [asked, ask] = useState<Change>();
  const offered: Change = isActiveAgent ? 'deactivate' : 'activate';
  const change = asked ?? offered;
  const action = useAction(api.endpoints[`${change}Agent`], {
    success: t('users.agentUpdated'),
    failureTitle: t('users.updateFailed'),
    onSuccess: () => ask(undefined),
  });
  return (
    <>
      <Button onClick={() => ask(offered)}>{t(`users.${offered}`)}</Button>
      {asked && (
        <ActionDialog
          isOpen
          title={t(`users.${asked}`)}
          text={t(`users.${asked}Text`, { name: name ?? t('unnamed') })}
          confirm={t(`users.${asked}`)}
          danger={asked === 'deactivate'}
          isRunning={action.isRunning}
          onConfirm={() => action.run({ id })}
          onClose={() => ask(undefined)}
        />
      )}
    </>
  );
}
