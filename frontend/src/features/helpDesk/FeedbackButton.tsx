// The floating feedback button of a large screen. Its dialog loads when it is first opened.
import RateReviewOutlined from '@mui/icons-material/RateReviewOutlined?plain';
import { msg, t } from '@/lib/words';
import { FloatingButton } from '@/ui/plain/FloatingButton';
import { useLazyDialog } from '@/ui/useLazyDialog';
import styles from './FeedbackButton.module.css';

const LABEL = msg('Send feedback');
const loadDialog = () => import('./FeedbackDialog');

export function FeedbackButton() {
  const dialog = useLazyDialog(t('The feedback form'), loadDialog);
  return (
    <>
      <FloatingButton
        aria-label={t(LABEL)}
        title={t(LABEL)}
        className={styles.button}
        onClick={dialog.open}
      >
        <RateReviewOutlined fontSize="small" />
      </FloatingButton>
      {dialog.Shown && <dialog.Shown onClose={dialog.close} />}
    </>
  );
}
