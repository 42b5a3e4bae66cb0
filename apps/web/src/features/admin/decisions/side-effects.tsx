import { Alert } from 'antd';

/** What a decision does beyond its own request. It is absent where there is nothing to say. */
export function SideEffects({ sentences }: { sentences: (string | false | undefined)[] }) {
  const text = sentences.filter(Boolean).join(' ');
  if (!text) return null;
  return <Alert role="status" type="info" title={text} style={{ marginBottom: 16 }} />;
}
