import { FORM_LIMITS, ORDER_LIMITS } from '@sanaga/domain';
import { Typography } from 'antd';
import {
  AmountField,
  BilingualField,
  FlagField,
  Heading,
  Row,
  WholeField,
} from '../editing/fields';
import { ListField } from '../editing/list-field';
import { useTexts } from '../texts';
import { DocumentFields } from './document-fields';
import { ExtraFields } from './extra-fields';
import { LinkFields } from './link-fields';
import { QuestionFields } from './question-fields';
import { BLANK_DOCUMENT, BLANK_EXTRA, BLANK_QUESTION } from './type-values';

const DAYS = { max: 365, unit: 'days' } as const;

export function TypeFields({ id }: { id?: string }) {
  const t = useTexts();
  return (
    <>
      <BilingualField text="name" label={t('name')} max={100} />
      <BilingualField text="description" label={t('types.description')} max={1000} rows={2} />
      <Row>
        <AmountField name="priceCents" label={t('price')} />
        <WholeField name="processingDays" label={t('types.days')} {...DAYS} />
      </Row>
      <Row>
        <AmountField name="expressPriceCents" label={t('types.express')} />
        <WholeField name="expressProcessingDays" label={t('types.expressDays')} {...DAYS} />
      </Row>
      <FlagField
        name="autoApproveEnabled"
        label={t('types.autoApprove')}
        hint={t('types.autoApproveHint')}
      />
      <FlagField name="isActive" label={t('types.isActive')} />

      <Heading>{t('links.title')}</Heading>
      <LinkFields id={id} />

      <Heading>{t('form.questions')}</Heading>
      <Typography.Paragraph type="secondary">{t('form.questionsText')}</Typography.Paragraph>
      <ListField
        name="requiredFields"
        of="question"
        blank={BLANK_QUESTION}
        max={FORM_LIMITS.questions}
      >
        {(index) => <QuestionFields index={index} />}
      </ListField>

      <Heading>{t('form.documents')}</Heading>
      <ListField
        name="supportingDocuments"
        of="document"
        blank={BLANK_DOCUMENT}
        max={FORM_LIMITS.documents}
      >
        {(index) => <DocumentFields index={index} />}
      </ListField>

      <Heading>{t('extras.title')}</Heading>
      <Typography.Paragraph type="secondary">{t('extras.text')}</Typography.Paragraph>
      <ListField name="extras" of="extra" blank={BLANK_EXTRA} max={ORDER_LIMITS.extrasPerDocument}>
        {(index) => <ExtraFields index={index} />}
      </ListField>
    </>
  );
}
