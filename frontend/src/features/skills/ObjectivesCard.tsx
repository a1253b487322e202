// How well each skill is met. The teacher's own skills are edited and deleted here.
import { Box, Stack, Typography } from '@mui/material';
import { formatPercent, roundPercent } from '@/domain/grading/percent';
import { removal } from '@/domain/records/edits';
import { isBuiltInSkill } from '@/domain/skills/builtInSkills';
import {
  proficientShare,
  selectOwnRecords,
  selectSkills,
  type Observation,
  type Skill,
} from '@/domain/skills/skillProgress';
import { inWords } from '@/lib/list';
import { plural } from '@/lib/text';
import { useAllRecords, useRecords } from '@/sync/hooks';
import { useDelete } from '@/sync/undoHooks';
import { Caption } from '@/ui/Caption';
import { RowActions } from '@/ui/RowActions';
import { SectionCard } from '@/ui/SectionCard';
import { ShareBar } from '@/ui/ShareBar';
import { copiesOfSkill } from './skillEdits';

interface ObjectivesCardProps {
  observations: Observation[];
  onEdit: (skillId: string) => void;
}

export function ObjectivesCard({ observations, onEdit }: ObjectivesCardProps) {
  const skills = useRecords(selectSkills);
  const records = useAllRecords();
  const deleteWithUndo = useDelete();

  function remove({ id, name }: Skill) {
    const count = selectOwnRecords(records).filter(({ skillId }) => skillId === id).length;
    const note = count > 0 ? ` This will remove its ${plural(count, 'progress record')}.` : '';
    const classes = copiesOfSkill(records, id).flatMap(
      ({ classId }) => records.class[classId]?.name ?? [],
    );
    const kept =
      classes.length > 0
        ? ` The classes that use it keep their copy and its evidence: ${inWords(classes)}.`
        : '';
    deleteWithUndo(removal('skill', id), {
      question: `Are you sure you want to delete the skill "${name}"?${note}${kept}`,
      done: `${name} deleted`,
    });
  }

  return (
    <SectionCard title="Learning Objectives" subtitle="Records at Proficient or Advanced">
      <Stack
        component="ul"
        spacing={2}
        sx={{ m: 0, p: 0, listStyle: 'none', overflowWrap: 'anywhere' }}
      >
        {skills.map((skill) => {
          const share = proficientShare(observations, skill.id);
          return (
            <li key={skill.id}>
              <Box sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
                <Typography variant="body2" sx={{ flex: 1 }}>
                  {skill.name}
                </Typography>
                {!isBuiltInSkill(skill.id) && (
                  <RowActions
                    name={`skill ${skill.name}`}
                    onEdit={() => onEdit(skill.id)}
                    onDelete={() => remove(skill)}
                  />
                )}
                <Typography variant="body2" component="strong" sx={{ fontWeight: 600 }}>
                  {formatPercent(share)}
                </Typography>
              </Box>
              <Caption>{skill.description}</Caption>
              <ShareBar percent={share ? roundPercent(share) : 0} />
            </li>
          );
        })}
      </Stack>
    </SectionCard>
  );
}
