// One group of students who seem to be the same child, with the questions that merging raises.
import {
  Checkbox,
  FormControl,
  FormControlLabel,
  FormLabel,
  Radio,
  RadioGroup,
  Stack,
} from '@mui/material';
import { useId } from 'react';
import type { Schemas } from '@/domain/records';
import { capitalize } from '@/lib/text';
import { Caption } from '@/ui/Caption';
import type { Option } from '@/ui/option';
import { SectionCard } from '@/ui/SectionCard';
import { StatusChip } from '@/ui/StatusChip';
import { mergeOf, questions, type Decisions, type Offer } from './decisions';

const LIKENESSES = {
  schoolId: 'Same school ID',
  email: 'Same email',
  name: 'Same name only. Tick them if they are one child.',
  picked: 'Picked by you',
};

const GUARDIAN_OPTIONS = [
  { value: 'true', label: 'Confirm for every class' },
  { value: 'false', label: 'Drop the link' },
];

interface OfferCardProps {
  offer: Offer;
  decisions: Decisions;
  onChange: (decisions: Decisions) => void;
}

function describeStudent({ ofSchool, addedBy, sisId, email, classes }: Schemas['ListedStudent']) {
  const owner = ofSchool ? "The school's" : addedBy && `Added by ${addedBy}`;
  return [owner, sisId, email, ...classes].filter(Boolean).join(' · ');
}

function describeGrade({ score, mark, feedback }: Schemas['Grade']) {
  return [score?.toString(), mark && capitalize(mark), feedback].filter(Boolean).join(', ');
}

export function OfferCard({ offer, decisions, onChange }: OfferCardProps) {
  const { conflicts, guardians } = questions(offer, decisions);
  const { studentIds } = decisions;
  const change = (changed: Partial<Decisions>) => onChange({ ...decisions, ...changed });
  const tick = (id: string, ticked: boolean) =>
    change({ studentIds: ticked ? [...studentIds, id] : studentIds.filter((each) => each !== id) });

  const status = mergeOf(offer, decisions) ? (
    <StatusChip label="Ready" tone="success" />
  ) : (
    <StatusChip label="Needs your answers" tone="warning" />
  );
  return (
    <SectionCard
      title={offer.students[0]?.name ?? ''}
      subtitle={LIKENESSES[offer.likeness]}
      action={studentIds.length > 1 && status}
    >
      <Stack spacing={1.5} useFlexGap sx={{ overflowWrap: 'anywhere' }}>
        {offer.students.map((student) => (
          <FormControlLabel
            key={student.id}
            disableTypography
            control={
              <Checkbox
                checked={studentIds.includes(student.id)}
                onChange={(_, ticked) => tick(student.id, ticked)}
              />
            }
            label={
              <div>
                {student.name}
                <Caption>{describeStudent(student)}</Caption>
              </div>
            }
          />
        ))}
        {conflicts.map(({ assignmentId, title, className, grades }) => (
          <Question
            key={assignmentId}
            label={`Which grade stands for ${title} in ${className}?`}
            options={grades.map((grade) => ({
              value: grade.studentId,
              label: describeGrade(grade),
            }))}
            value={decisions.grades[assignmentId]}
            onChange={(id) => change({ grades: { ...decisions.grades, [assignmentId]: id } })}
          />
        ))}
        {guardians.map(({ id, name, email, barred }) =>
          barred ? (
            <Caption key={id}>{name} is barred, so their link is dropped.</Caption>
          ) : (
            <Question
              key={id}
              label={`Is ${name} (${email}) this child's guardian?`}
              options={GUARDIAN_OPTIONS}
              value={decisions.guardians[id]?.toString()}
              onChange={(answer) =>
                change({ guardians: { ...decisions.guardians, [id]: answer === 'true' } })
              }
            />
          ),
        )}
      </Stack>
    </SectionCard>
  );
}

interface QuestionProps {
  label: string;
  options: Option[];
  value?: string;
  onChange: (value: string) => void;
}

function Question({ label, options, value = '', onChange }: QuestionProps) {
  const labelId = useId();
  return (
    <FormControl>
      <FormLabel id={labelId}>{label}</FormLabel>
      <RadioGroup
        row
        aria-labelledby={labelId}
        value={value}
        onChange={(_, next) => onChange(next)}
      >
        {options.map((option) => (
          <FormControlLabel key={option.value} {...option} control={<Radio />} />
        ))}
      </RadioGroup>
    </FormControl>
  );
}
