// Opens a child's levels in a class that is graded by standards.
import { Button } from '@mui/material';
import { useState } from 'react';
import { rulesOf } from '@/domain/grading/rules';
import type { Schemas } from '@/domain/records/records';
import { t } from '@/lib/words';
import { Caption } from '@/ui/Caption';
import { ViewDialog } from '@/ui/ViewDialog';
import { LevelList } from '@/widgets/grades/LevelList';

export function LevelsButton({ inClass }: { inClass: Schemas['ChildClass'] }) {
  const [isOpen, setIsOpen] = useState(false);
  const { name, standards, course } = inClass;
  if (standards.length === 0) return <Caption>{t('No levels yet')}</Caption>;
  return (
    <>
      <Button
        aria-haspopup="dialog"
        aria-label={t('See levels in {className}', { className: name })}
        sx={{ mr: -1 }}
        onClick={() => setIsOpen(true)}
      >
        {t('See levels')}
      </Button>
      {isOpen && (
        <ViewDialog
          title={t('Levels in {className}', { className: name })}
          onClose={() => setIsOpen(false)}
        >
          <LevelList results={standards} rule={rulesOf(course).mastery} />
        </ViewDialog>
      )}
    </>
  );
}
