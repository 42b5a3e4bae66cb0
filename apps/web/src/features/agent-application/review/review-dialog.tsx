import { Flex, Modal } from 'antd';
import { useGetApplicationQuery } from '../../../api/api.generated';
import { QueryView } from '../../../shared/queries/query-view';
import { useTexts } from '../texts';
import { ApplicantFacts, GuarantorFacts } from './application-facts';
import { Decision } from './decision';
import { Documents } from './documents';
import styles from './review.module.css';
import { SimilarApplications } from './similar-applications';
import { StageChecks } from './stage-checks';

interface ReviewDialogProps {
  id: string;
  /** Opens another application or, with none, closes the dialog. */
  onOpen: (id: string | undefined) => void;
}

export function ReviewDialog({ id, onOpen }: ReviewDialogProps) {
  const t = useTexts();
  const close = () => onOpen(undefined);
  return (
    <Modal open centered width={800} title={t('review.dialog')} footer={null} onCancel={close}>
      <QueryView query={useGetApplicationQuery({ id })}>
        {(application) => (
          <Flex vertical gap={24} style={{ marginTop: 16 }}>
            <SimilarApplications application={application} onOpen={onOpen} />
            <ApplicantFacts application={application} />
            <div className={styles.pair}>
              {application.guarantors.map((guarantor, index) => (
                <GuarantorFacts key={index} number={index + 1} guarantor={guarantor} />
              ))}
              <Documents application={application} />
              <StageChecks application={application} />
            </div>
            <Decision application={application} onDone={close} />
          </Flex>
        )}
      </QueryView>
    </Modal>
  );
}
