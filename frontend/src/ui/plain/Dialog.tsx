// Like `ViewDialog`, for a dialog that opens with a plain screen. Mount it only while it is open.
//
// Not a <dialog>: that would cover the notices and the search, which can open over this one.
import { ModalManager } from '@mui/material/Modal';
import FocusTrap from '@mui/material/Unstable_TrapFocus';
import { useCallback, useEffect, useId, useRef } from 'react';
import type { KeyboardEvent, MouseEvent, ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { t } from '@/lib/words';
import { Button } from './Button';
import styles from './Dialog.module.css';

/** Hides the rest of the page from screen readers, and stops it from scrolling. */
const manager = new ModalManager();

interface DialogProps {
  title: string;
  /** Buttons that follow Close. */
  actions?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

export function Dialog({ title, actions, onClose, children }: DialogProps) {
  const titleId = useId();
  const backdrop = useRef<HTMLDivElement>(null);
  // A dialog of MUI's that opens over this one hides it, and takes over the focus.
  const isOnTop = useCallback(() => backdrop.current?.ariaHidden !== 'true', []);

  useEffect(() => {
    if (!backdrop.current) return;
    const modal = { mount: document.body, modalRef: backdrop.current };
    manager.add(modal, document.body);
    manager.mount(modal, {});
    return () => void manager.remove(modal, false);
  }, []);

  function closeOnEscape(event: KeyboardEvent) {
    if (event.key === 'Escape') onClose();
  }

  function closeOnBackdrop(event: MouseEvent) {
    if (event.target === event.currentTarget) onClose();
  }

  return createPortal(
    <div
      ref={backdrop}
      role="presentation"
      className={styles.backdrop}
      onKeyDown={closeOnEscape}
      onClick={closeOnBackdrop}
    >
      <FocusTrap open isEnabled={isOnTop}>
        <div
          role="dialog"
          aria-modal
          aria-labelledby={titleId}
          tabIndex={-1}
          className={styles.dialog}
        >
          <h2 id={titleId} className={styles.title}>
            {title}
          </h2>
          {/* Focusable, so that it can be scrolled by keyboard. */}
          <div tabIndex={0} className={styles.content}>
            {children}
          </div>
          <div className={styles.actions}>
            <Button variant="outlined" onClick={onClose}>
              {t('Close')}
            </Button>
            {actions}
          </div>
        </div>
      </FocusTrap>
    </div>,
    document.body,
  );
}
