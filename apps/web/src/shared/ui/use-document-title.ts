import { useEffect } from 'react';
import { useSharedTexts } from '../texts';

export function useDocumentTitle(title: string): void {
  const brand = useSharedTexts()('brand');
  useEffect(() => {
    document.title = `${title} · ${brand}`;
    return () => void (document.title = brand);
  }, [title, brand]);
}
