import { referenceOf } from '@sanaga/domain';
import { useTexts } from '../texts';
import { Unbroken } from './cells';

/** The order that a payment or a refund belongs to. It has the id of its first request. */
export function OrderReference({ of }: { of: { requestId: string; isByLink: boolean } }) {
  const t = useTexts();
  return (
    <>
      <Unbroken>{referenceOf(of.requestId)}</Unbroken>
      {of.isByLink && <> · {t('byLink')}</>}
    </>
  );
}
