import { Button, Flex } from 'antd';
import { useTexts } from './texts';

interface VersionChoiceProps {
  onLoadNewer: () => unknown;
  onKeep: () => unknown;
}

/** When two devices have changed one draft, only its author can say which is right. */
export function VersionChoice({ onLoadNewer, onKeep }: VersionChoiceProps) {
  const t = useTexts();
  return (
    <>
      {t('otherIsReplaced')}
      <Flex gap={8} wrap style={{ marginTop: 8 }}>
        <Button onClick={() => void onLoadNewer()}>{t('loadNewer')}</Button>
        <Button onClick={() => void onKeep()}>{t('keepThis')}</Button>
      </Flex>
    </>
  );
}
