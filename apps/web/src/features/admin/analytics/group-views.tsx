import { shortId } from '@sanaga/domain';
import { Typography } from 'antd';
import type {
  AgentFigures,
  Analytics,
  DocumentTypeFigures,
  TownFigures,
} from '../../../api/api.generated';
import { useFormats } from '../../../shared/i18n/use-formats';
import { PersonCell } from '../lists/cells';
import { useTexts as useAdminTexts } from '../texts';
import { Ranking } from './ranking';
import { useTexts } from './texts';
import { NO_FIGURE } from './use-figure-formats';

export function DocumentsView({ analytics }: { analytics: Analytics }) {
  const t = useTexts();
  const { localize } = useFormats();
  const typeOf = ({ documentType }: DocumentTypeFigures) => localize(documentType).name;
  const townOf = ({ town }: TownFigures) => town ?? t('groups.otherTowns');
  const requests = {
    name: t('groups.requests'),
    of: ({ totalRequests }: DocumentTypeFigures | TownFigures) => totalRequests,
  };
  return (
    <>
      <Ranking<DocumentTypeFigures>
        title={t('groups.byType')}
        groups={analytics.documentTypes}
        keyOf={({ documentType }) => documentType.id}
        nameOf={typeOf}
        rankedBy={requests}
        columns={[{ title: t('groups.type'), card: 'title', render: typeOf }]}
      />
      <Ranking<TownFigures>
        title={t('groups.byTown')}
        groups={analytics.towns}
        keyOf={townOf}
        nameOf={townOf}
        rankedBy={requests}
        columns={[{ title: t('groups.town'), card: 'title', render: townOf }]}
      />
      <Typography.Text type="secondary">{t('groups.times')}</Typography.Text>
    </>
  );
}

export function AgentsView({ analytics }: { analytics: Analytics }) {
  const t = useTexts();
  const adminText = useAdminTexts();
  const { number } = useFormats();
  const starsOf = ({ rating }: AgentFigures) =>
    rating === null
      ? NO_FIGURE
      : t('groups.stars', { stars: number(rating, { maximumFractionDigits: 1 }) });
  return (
    <>
      <Ranking<AgentFigures>
        title={t('groups.byAgent')}
        groups={analytics.agents}
        keyOf={({ agent }) => agent.id}
        nameOf={({ agent }) => agent.name ?? agent.agentCode ?? shortId(agent.id)}
        columns={[
          {
            title: adminText('agent'),
            card: 'title',
            render: ({ agent }) => <PersonCell person={agent} by="agentCode" />,
          },
          { title: t('groups.rating'), align: 'right', render: starsOf },
        ]}
      />
      <Typography.Text type="secondary">{t('groups.times')}</Typography.Text>
    </>
  );
}
