import { StarFilled } from '@ant-design/icons';
import { Button, Form, Radio } from 'antd';
import { api, type Rating } from '../../../api/api.generated';
import { useAction } from '../../../shared/actions/use-action';
import { DraftForm } from '../../../shared/forms/draft-form';
import { WordsField } from '../../../shared/request-detail/notes/words-field';
import type { RequestProps } from '../../../shared/request-detail/reader';
import { Prompt } from './prompt';
import { useTexts } from '../texts';

const STARS = [1, 2, 3, 4, 5];

export function RateAgent({ request }: RequestProps) {
  const { id } = request;
  const t = useTexts();
  const [form] = Form.useForm<Rating>();
  const rate = useAction(api.endpoints.rateAgent, { form, success: t('rating.sent') });
  return (
    <Prompt title={t('rating.title')} about={request}>
      <DraftForm
        name={`rating-${id}`}
        form={form}
        onSend={({ stars, comment }, keyed) =>
          rate.run({ id, rating: { stars, ...(comment?.trim() && { comment }) }, ...keyed })
        }
      >
        <Form.Item
          name="stars"
          label={t('rating.stars')}
          rules={[{ required: true, message: t('rating.starsMissing') }]}
        >
          <Radio.Group
            block
            optionType="button"
            buttonStyle="solid"
            style={{ maxWidth: 400, whiteSpace: 'nowrap' }}
            options={STARS.map((value) => ({
              value,
              style: { paddingInline: 0 },
              label: (
                <>
                  {value} <StarFilled aria-hidden />
                </>
              ),
            }))}
          />
        </Form.Item>
        <WordsField name="comment" label={t('rating.comment')} maxLength={1000} />
        <Button type="primary" htmlType="submit" loading={rate.isRunning}>
          {t('rating.send')}
        </Button>
      </DraftForm>
    </Prompt>
  );
}
