import { Button } from 'antd';
import { useNavigate } from 'react-router-dom';
import { useSharedTexts } from '../texts';

/** Goes home when this is the first page of the visit. */
export function BackButton() {
  const t = useSharedTexts();
  const navigate = useNavigate();
  function goBack() {
    const { idx: pagesBefore } = (history.state ?? {}) as { idx?: number };
    void (pagesBefore ? navigate(-1) : navigate('/'));
  }
  return <Button onClick={goBack}>{t('back')}</Button>;
}
