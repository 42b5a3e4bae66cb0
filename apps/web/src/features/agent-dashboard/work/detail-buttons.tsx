import { Button } from 'antd';
import type { DetailTab } from '../../../shared/request-detail/request-detail';
import { useTexts } from '../texts';

export interface ShownDetails {
  id: string;
  firstTab: DetailTab;
}

/** The page holds the dialog, so that it stays open when its card moves to another list. */
export type ShowDetails = (shown: ShownDetails) => void;

export function DetailButtons({ id, onShow }: { id: string; onShow: ShowDetails }) {
  const t = useTexts();
  return (
    <>
      <Button onClick={() => onShow({ id, firstTab: 'overview' })}>{t('viewDetails')}</Button>
      <Button onClick={() => onShow({ id, firstTab: 'messages' })}>{t('messages')}</Button>
    </>
  );
}
