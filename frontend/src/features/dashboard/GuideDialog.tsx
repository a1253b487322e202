// The Quick Start Guide's steps, with a check beside those that are done.
import Check from '@mui/icons-material/Check?plain';
import clsx from 'clsx';
import { useState } from 'react';
import { t } from '@/lib/words';
import { Caption } from '@/ui/Caption';
import { Button, LinkButton } from '@/ui/plain/Button';
import { Dialog } from '@/ui/plain/Dialog';
import { useLocalNote } from '@/sync/useBrowserMemory';
import type { GuideStep, Progress } from './guideSteps';
import styles from './GuideDialog.module.css';

interface GuideDialogProps {
  guide: GuideStep[];
  progress: Progress;
  onClose: () => void;
}

export function GuideDialog({ guide, progress, onClose }: GuideDialogProps) {
  const [hasLooked, setLooked] = useLocalNote('quick-start-looked');
  const [chosen, choose] = useState<number>();

  const steps = guide.map((step) => ({
    ...step,
    isDone: step.doneBy ? progress[step.doneBy] === true : hasLooked !== null,
  }));
  const last = steps.length - 1;
  const firstOpen = steps.findIndex(({ isDone }) => !isDone);
  const current = chosen ?? (firstOpen === -1 ? last : firstOpen);

  const forward = (
    <Button variant="outlined" onClick={current === last ? onClose : () => choose(current + 1)}>
      {t(current === last ? 'Finish' : 'Next')}
    </Button>
  );
  return (
    <Dialog title={t('Quick Start Guide')} onClose={onClose} actions={forward}>
      <ol className={styles.steps}>
        {steps.map(({ title, text, page, to, doneBy, isDone }, place) => (
          <li key={title} aria-current={place === current && 'step'} className={styles.step}>
            <div className={clsx(styles.label, (isDone || place === current) && styles.reached)}>
              {/* The number is drawn by the style sheet. The list gives it to a screen reader. */}
              <span
                aria-hidden
                data-number={isDone ? undefined : place + 1}
                className={styles.mark}
              >
                {isDone && <Check fontSize="small" />}
              </span>
              <div>
                <div>{t(title)}</div>
                {isDone && <Caption>{t('Done')}</Caption>}
              </div>
            </div>
            {place === current && (
              <div className={styles.content}>
                <p className={styles.text}>{t(text)}</p>
                <div className={styles.actions}>
                  <LinkButton
                    variant="contained"
                    to={to}
                    onClick={doneBy ? undefined : () => setLooked('yes')}
                  >
                    {t('Open {page}', { page: t(page) })}
                  </LinkButton>
                  {place > 0 && <Button onClick={() => choose(place - 1)}>{t('Back')}</Button>}
                </div>
              </div>
            )}
          </li>
        ))}
      </ol>
      <Caption>{t('You can open this guide again from Settings.')}</Caption>
    </Dialog>
  );
}
