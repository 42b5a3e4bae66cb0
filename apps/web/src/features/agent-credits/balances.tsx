import { Card, Statistic, Typography } from 'antd';
import type { AgentBalances } from '../../api/api.generated';
import { useFormats } from '../../shared/i18n/use-formats';
import styles from './credits.module.css';
import { useTexts } from './texts';

export function Balances({ balances }: { balances: AgentBalances }) {
  const t = useTexts();
  const { wrappingFrancs } = useFormats();
  const figures = [
    ['credit', balances.balanceCents],
    ['earnings', balances.earningsCents],
  ] as const;
  return (
    <div className={styles.balances}>
      {figures.map(([name, cents]) => (
        <Card key={name} size="small" role="group" aria-label={t(`balance.${name}`)}>
          <Statistic
            title={t(`balance.${name}`)}
            formatter={() => wrappingFrancs(cents)}
            styles={{ content: { fontSize: 20, fontWeight: 600 } }}
          />
          <Typography.Text type="secondary" style={{ fontSize: 13 }}>
            {t(`balance.${name}Hint`)}
          </Typography.Text>
        </Card>
      ))}
    </div>
  );
}
