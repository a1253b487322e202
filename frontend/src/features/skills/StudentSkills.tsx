// One student in the list, with the latest level in each skill and her mastery of each standard.
import Add from '@mui/icons-material/Add';
import DescriptionOutlined from '@mui/icons-material/DescriptionOutlined';
import TimelineOutlined from '@mui/icons-material/TimelineOutlined';
import { Box, Typography } from '@mui/material';
import { formatPercent } from '@/domain/grading/percent';
import type { StudentProgress } from '@/domain/skills/skillProgress';
import { skillTone } from '@/domain/standards/scale';
import { formatDay } from '@/lib/dates';
import { Caption } from '@/ui/Caption';
import { IconAction } from '@/ui/IconAction';
import { RowActions } from '@/ui/RowActions';
import { StatusChip } from '@/ui/StatusChip';
import { StudentLink } from '@/ui/StudentLink';
import { TextButton } from '@/ui/TextButton';
import { StandardLevel } from './StandardLevel';
import type { ProgressDialogs } from './useProgressDialogs';

const STANDARDS_SHOWN = 6;
const ITEM = { pl: { xs: 2, md: 2.5 }, pr: 1.5, py: 1, borderTop: 1, borderColor: 'divider' };
const LINE = { display: 'flex', alignItems: 'center', gap: 0.5 };
const WORDS = { flex: 1, minWidth: 0, overflowWrap: 'anywhere' };
const SKILL = { ...WORDS, display: 'flex', flexWrap: 'wrap', alignItems: 'baseline', columnGap: 1 };
const SKILLS = { display: 'grid', gap: '0 24px', gridTemplateColumns: { md: '1fr 1fr' } };

interface StudentSkillsProps {
  progress: StudentProgress;
  dialogs: ProgressDialogs;
}

export function StudentSkills({ progress, dialogs }: StudentSkillsProps) {
  const { student, skills, standards, percent } = progress;
  const { id, label } = student;
  const classNames = student.classes.map(({ name }) => name).join(', ');
  const isEmpty = skills.length + standards.length === 0;
  const figure = percent ? `${formatPercent(percent)} progress` : isEmpty && 'No progress recorded';
  return (
    <Box component="li" sx={ITEM}>
      <Box sx={LINE}>
        <Box sx={WORDS}>
          <Typography variant="subtitle1" component="h3">
            <StudentLink student={student} />
          </Typography>
          <Caption>{[figure, classNames].filter(Boolean).join(' · ')}</Caption>
        </Box>
        {!isEmpty && (
          <IconAction label={`Skill history of ${label}`} onClick={() => dialogs.setHistory(id)}>
            <TimelineOutlined />
          </IconAction>
        )}
        <IconAction
          label={`Generate Progress Report for ${label}`}
          onClick={() => dialogs.setReport(id)}
        >
          <DescriptionOutlined />
        </IconAction>
        <IconAction
          label={`Record progress for ${label}`}
          onClick={() => dialogs.openRecord('new', id)}
        >
          <Add />
        </IconAction>
      </Box>
      <Box sx={SKILLS}>
        {skills.map(({ skill, latest }) => (
          <Box key={skill.id} sx={LINE}>
            <Box sx={SKILL}>
              <Typography variant="body2">{skill.name}</Typography>
              <Caption>{formatDay(latest.date)}</Caption>
            </Box>
            <StatusChip label={latest.level} tone={skillTone(latest.level)} />
            <RowActions
              name={`${skill.name} for ${label}`}
              onEdit={() => dialogs.openRecord(latest.id)}
            />
          </Box>
        ))}
        {standards.slice(0, STANDARDS_SHOWN).map((each) => (
          <StandardLevel key={each.result.standard.id} {...each} />
        ))}
      </Box>
      {standards.length > STANDARDS_SHOWN && (
        <Caption>
          <TextButton onClick={() => dialogs.setHistory(id)}>
            All {standards.length} standards of {label}
          </TextButton>
        </Caption>
      )}
    </Box>
  );
}
