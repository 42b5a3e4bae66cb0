import type { SecondFactor } from '../../api/api.generated';
import { useTexts } from './texts';

export function useFactorName(): (factor: SecondFactor) => string {
  const t = useTexts();
  return ({ factorType, friendlyName, phoneEnding }) => {
    const kind = t(`factor.${factorType}`, { ending: phoneEnding ?? '' });
    return friendlyName ? `${kind} (${friendlyName})` : kind;
  };
}
