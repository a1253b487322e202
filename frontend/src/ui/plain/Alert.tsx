// A notice that looks like MUI's, for the screens that open without it.
import Close from '@mui/icons-material/Close?plain';
import ErrorOutlineOutlined from '@mui/icons-material/ErrorOutlineOutlined?plain';
import InfoOutlined from '@mui/icons-material/InfoOutlined?plain';
import ReportProblemOutlined from '@mui/icons-material/ReportProblemOutlined?plain';
import TaskAlt from '@mui/icons-material/TaskAlt?plain';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { t } from '@/lib/words';
import styles from './Alert.module.css';
import { IconButton } from './Button';
import { tinted } from './tinted';

const ICONS = {
  success: <TaskAlt />,
  info: <InfoOutlined />,
  warning: <ReportProblemOutlined />,
  error: <ErrorOutlineOutlined />,
};

export type Severity = keyof typeof ICONS;

interface AlertProps {
  severity: Severity;
  role?: 'alert' | 'status';
  /** Buttons at the far end. */
  action?: ReactNode;
  className?: string;
  messageClassName?: string;
  children: ReactNode;
}

export function Alert(props: AlertProps) {
  const { severity, role = 'alert', action, className, messageClassName, children } = props;
  return (
    <div role={role} className={clsx(styles.alert, tinted(severity), className)}>
      <div className={styles.icon}>{ICONS[severity]}</div>
      <div className={clsx(styles.message, messageClassName)}>{children}</div>
      {action && <div className={styles.action}>{action}</div>}
    </div>
  );
}

/** An alert's `action` that closes it. */
export function CloseButton({
  label = t('Close'),
  onClick,
}: {
  label?: string;
  onClick: () => void;
}) {
  return (
    <IconButton
      size="small"
      aria-label={label}
      title={label}
      className={styles.close}
      onClick={onClick}
    >
      <Close fontSize="small" />
    </IconButton>
  );
}
