// A child's current grade in one class. Pressing it shows how it is worked out. A class that is
// graded by standards has its levels instead.
import { Button } from '@mui/material';
import { useState } from 'react';
import { rulesOf } from '@/domain/grading/rules';
import type { Schemas } from '@/domain/records/records';
import { Caption } from '@/ui/Caption';
import { ViewDialog } from '@/ui/ViewDialog';
import { Explanation } from '@/widgets/grades/Explanation';
import { LevelList } from '@/widgets/grades/LevelList';

const FIGURE = {
  typography: 'h3',
  color: 'text.primary',
  mr: -1,
  textDecoration: 'underline dotted',
  textUnderlineOffset: 4,
};

export function GradeFigure({ inClass }: { inClass: Schemas['ChildClass'] }) {
  const [isOpen, setIsOpen] = useState(false);
  const { name, grade, course } = inClass;
  if (rulesOf(course).byStandards) return <LevelsButton inClass={inClass} />;
  if (!grade) return <Caption>No grade yet</Caption>;

  const label = `${grade.percent.toFixed(course.rules.decimals)}% ${grade.letter}`;
  return (
    <>
      <Button aria-haspopup="dialog" sx={FIGURE} onClick={() => setIsOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <ViewDialog title={`${label} in ${name}`} onClose={() => setIsOpen(false)}>
          <Explanation course={course} isForFamily />
        </ViewDialog>
      )}
    </>
  );
}

function LevelsButton({ inClass }: { inClass: Schemas['ChildClass'] }) {
  const [isOpen, setIsOpen] = useState(false);
  const { name, standards, course } = inClass;
  if (standards.length === 0) return <Caption>No levels yet</Caption>;
  return (
    <>
      <Button
        aria-haspopup="dialog"
        aria-label={`See levels in ${name}`}
        sx={{ mr: -1 }}
        onClick={() => setIsOpen(true)}
      >
        See levels
      </Button>
      {isOpen && (
        <ViewDialog title={`Levels in ${name}`} onClose={() => setIsOpen(false)}>
          <LevelList results={standards} rule={rulesOf(course).mastery} />
        </ViewDialog>
      )}
    </>
  );
}
