import { formatPhone } from '@sanaga/domain';
import { Flex } from 'antd';
import type { AgentContact, Parcel } from '../../api/api.generated';
import { useAddressLines } from '../address/address-lines';
import { CopyButton } from '../ui/copy-button';
import { Fact } from '../ui/facts';
import { useTexts } from './texts';

const linesOf = (agent: AgentContact | null): string =>
  [agent?.name, agent?.address, agent?.phone && formatPhone(agent.phone)]
    .filter(Boolean)
    .join('\n');

/** Who sends a parcel and who gets it, as they would be written on it. */
export function ParcelEnds({ parcel }: { parcel: Parcel }) {
  const t = useTexts();
  const address = useAddressLines(parcel.address);
  const ends = [
    { label: t('sender'), text: linesOf(parcel.sender) },
    { label: t('recipient'), text: linesOf(parcel.recipient) },
    { label: t('address'), text: address },
  ];
  return ends
    .filter(({ text }) => text)
    .map(({ label, text }) => (
      <Fact key={label} label={label}>
        <Flex justify="space-between" align="start" gap={8}>
          {text}
          <CopyButton text={text} label={t('copy', { label })} size="small" />
        </Flex>
      </Fact>
    ));
}
