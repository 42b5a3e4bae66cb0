import { PhoneOutlined, WhatsAppOutlined } from '@ant-design/icons';
import {
  formatPhone,
  LANGUAGES,
  localize,
  shortId,
  whatsAppLink,
  type Language,
} from '@sanaga/domain';
import { Button, Flex, Form, Input, Modal, Radio } from 'antd';
import { useId, useState } from 'react';
import type { DialogControl } from '../../../shared/actions/action-dialog';
import { LANGUAGE_NAMES } from '../../../shared/i18n/language';
import { useOtherLanguage } from '../../../shared/i18n/use-other-language';
import { useAddressLines } from '../../../shared/address/address-lines';
import type { RequestProps } from '../../../shared/request-detail/reader';
import { useAccount } from '../../../shared/session/session-context';
import { CopyButton } from '../../../shared/ui/copy-button';
import { Fact, Facts } from '../../../shared/ui/facts';
import { useTexts } from '../texts';

export function ContactDialog({ request, isOpen, onClose }: RequestProps & DialogControl) {
  const t = useTexts();
  const [language, chooseLanguage] = useOtherLanguage(
    isOpen ? request.clientContact?.language : null,
  );
  const tForClient = useTexts(language);
  const { profile } = useAccount();
  const shippingAddress = useAddressLines(request.shippingAddress);
  const messageId = useId();
  const [edits, setEdits] = useState<Partial<Record<Language, string>>>({});
  if (!request.clientContact) return null;

  const { phone, whatsappNumber, address } = request.clientContact;
  const message =
    edits[language] ??
    tForClient('contact.template', {
      client: request.clientName,
      agent: profile.firstName ?? '',
      id: shortId(request.id),
      document: localize(request.documentType, language).name,
    });
  return (
    <Modal
      open={isOpen}
      centered
      title={t('contact.title')}
      onCancel={onClose}
      footer={
        <>
          <Button href={`tel:${phone}`} icon={<PhoneOutlined aria-hidden />}>
            {t('contact.call')}
          </Button>
          <Button
            type="primary"
            href={whatsAppLink(whatsappNumber, message)}
            target="_blank"
            rel="noreferrer"
            icon={<WhatsAppOutlined aria-hidden />}
          >
            {t('contact.open')}
          </Button>
        </>
      }
    >
      <Facts layout="grid">
        <Fact label={t('client')}>{request.clientName}</Fact>
        <Copyable label={t('contact.whatsapp')} text={formatPhone(whatsappNumber)} />
        {phone !== whatsappNumber && (
          <Copyable label={t('contact.phone')} text={formatPhone(phone)} />
        )}
        {address && <Copyable label={t('contact.address')} text={address} />}
        {shippingAddress && (
          <Copyable label={t('contact.shippingAddress')} text={shippingAddress} />
        )}
      </Facts>
      <Form.Item
        layout="vertical"
        label={t('contact.message')}
        htmlFor={messageId}
        style={{ marginTop: 16, marginBottom: 8 }}
      >
        <Input.TextArea
          id={messageId}
          rows={4}
          value={message}
          onChange={({ target }) => setEdits({ ...edits, [language]: target.value })}
        />
      </Form.Item>
      <Radio.Group
        aria-label={t('contact.language')}
        value={language}
        options={LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
        onChange={({ target }) => chooseLanguage(target.value as Language)}
      />
    </Modal>
  );
}

function Copyable({ label, text }: { label: string; text: string }) {
  const t = useTexts();
  return (
    <Fact label={label}>
      <Flex justify="space-between" align="start" gap={8}>
        {text}
        <CopyButton text={text} label={t('contact.copy', { label })} size="small" />
      </Flex>
    </Fact>
  );
}
