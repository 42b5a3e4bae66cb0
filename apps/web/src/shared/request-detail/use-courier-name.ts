import { OTHER_COURIER } from '@sanaga/domain';
import { useSharedTexts } from '../texts';

export function useCourierName(): (name: string) => string {
  const shared = useSharedTexts();
  return (name) => (name === OTHER_COURIER ? shared('otherCourier') : name);
}
