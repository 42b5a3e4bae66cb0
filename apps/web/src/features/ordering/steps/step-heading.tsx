import { ArrowLeftOutlined } from '@ant-design/icons';
import { Button, Flex, Typography } from 'antd';
import { useLayoutEffect, useRef } from 'react';
import { useSharedTexts } from '../../../shared/texts';
import styles from '../ordering.module.css';
import { useTexts } from '../texts';
import { STAGES, type Step } from './steps';

interface StepHeadingProps {
  step: Step;
  title: string;
  /** Absent where there is no way back. */
  onBack?: () => void;
}

/** Says how far the order has come. A new step starts at its top, and takes the focus there. */
export function StepHeading({ step, title, onBack }: StepHeadingProps) {
  const t = useTexts();
  const shared = useSharedTexts();
  const heading = useRef<HTMLElement>(null);
  const announced = useRef(step);
  const current = STAGES.findIndex((stage) => step.startsWith(stage));

  useLayoutEffect(() => {
    if (announced.current === step) return;
    announced.current = step;
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, [step]);

  return (
    <>
      <ol className={styles.stages} aria-label={t('steps.label')}>
        {STAGES.map((stage, index) => (
          <li
            key={stage}
            aria-current={index === current ? 'step' : undefined}
            data-reached={index <= current}
          >
            {t(`steps.${stage}`)}
          </li>
        ))}
      </ol>
      <Flex align="center" gap={8}>
        {current > 0 && (
          <Button
            icon={<ArrowLeftOutlined aria-hidden />}
            aria-label={shared('back')}
            disabled={!onBack}
            onClick={onBack}
            style={{ flex: 'none' }}
          />
        )}
        <Typography.Title ref={heading} level={2} tabIndex={-1} className={styles.stepTitle}>
          {title}
        </Typography.Title>
      </Flex>
    </>
  );
}
