import { Badge, Flex } from 'antd';

/** A tab's name, with how many things wait there, if any do. */
export function CountedLabel({ text, count }: { text: string; count: number }) {
  return (
    <Flex align="center" gap={6}>
      {text}
      {count > 0 && <Badge count={count} color="var(--ant-color-warning)" />}
    </Flex>
  );
}
