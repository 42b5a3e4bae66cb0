import { Form } from 'antd';
import { useId } from 'react';

/** The form scrolls to the element that has its field's id. */
function Anchor({ id }: { id?: string }) {
  return <div id={id} />;
}

/**
 * A field that is never valid, so its form cannot be submitted for as long as it is rendered.
 * The `Form.Item` around it shows the reason.
 */
export function SubmitBlocker({ reason }: { reason: string }) {
  const rule = { validator: () => Promise.reject(new Error(reason)) };
  return (
    <Form.Item noStyle name={useId()} preserve={false} rules={[rule]}>
      <Anchor />
    </Form.Item>
  );
}
