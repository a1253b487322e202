// What must be settled before the ticked students can be merged.
import { FormControl, FormControlLabel, FormLabel, Radio, RadioGroup } from '@mui/material';
import { useId } from 'react';
import { inWords } from '@/lib/list';
import { Caption } from '@/ui/Caption';
import { finalKey, questions, type Decisions, type Offer } from './decisions';
import { describeFinal, describeGrade, whose } from './words';

const GUARDIAN_ANSWERS = [
  { value: 'true', label: 'Confirm for every class' },
  { value: 'false', label: 'Drop the link' },
];

interface QuestionsProps {
  offer: Offer;
  decisions: Decisions;
  onChange: (changed: Partial<Decisions>) => void;
}

export function Questions({ offer, decisions, onChange }: QuestionsProps) {
  const { conflicts, finalConflicts, guardians } = questions(offer, decisions);
  const from = (studentId: string, label: string) => ({
    value: studentId,
    label,
    caption: `From ${whose(offer, studentId)}`,
  });
  const linkedTo = (ids: string[]) => `Linked to ${inWords(ids.map((id) => whose(offer, id)))}`;

  return (
    <>
      {conflicts.map(({ assignmentId, title, className, grades }) => (
        <Question
          key={assignmentId}
          label={`Which grade stands for ${title} in ${className}?`}
          answers={grades.map((grade) => from(grade.studentId, describeGrade(grade)))}
          value={decisions.grades[assignmentId]}
          onChange={(id) => onChange({ grades: { ...decisions.grades, [assignmentId]: id } })}
        />
      ))}
      {finalConflicts.map((conflict) => (
        <Question
          key={finalKey(conflict)}
          label={`Which final grade, ratings and comment stand for ${conflict.termName ?? 'the whole course'} in ${conflict.className}?`}
          caption="If the one that you choose lacks a grade, conduct, effort or a comment, the other fills it in."
          answers={conflict.finals.map((final) => from(final.studentId, describeFinal(final)))}
          value={decisions.finals[finalKey(conflict)]}
          onChange={(id) => onChange({ finals: { ...decisions.finals, [finalKey(conflict)]: id } })}
        />
      ))}
      {guardians.map(({ id, name, email, barred, studentIds }) =>
        barred ? (
          <Caption key={id}>
            {name} is barred, so their link is dropped. {linkedTo(studentIds)}.
          </Caption>
        ) : (
          <Question
            key={id}
            label={`Is ${name} (${email}) this child's guardian?`}
            caption={linkedTo(studentIds)}
            answers={GUARDIAN_ANSWERS}
            value={decisions.guardians[id]?.toString()}
            onChange={(answer) =>
              onChange({ guardians: { ...decisions.guardians, [id]: answer === 'true' } })
            }
          />
        ),
      )}
    </>
  );
}

interface QuestionProps {
  label: string;
  caption?: string;
  answers: { value: string; label: string; caption?: string }[];
  value?: string;
  onChange: (value: string) => void;
}

function Question({ label, caption, answers, value = '', onChange }: QuestionProps) {
  const labelId = useId();
  return (
    <FormControl>
      <FormLabel id={labelId} sx={{ typography: 'subtitle2', color: 'text.primary' }}>
        {label}
      </FormLabel>
      {caption && <Caption>{caption}</Caption>}
      <RadioGroup aria-labelledby={labelId} value={value} onChange={(_, next) => onChange(next)}>
        {answers.map((answer) => (
          <FormControlLabel
            key={answer.value}
            value={answer.value}
            disableTypography
            sx={{ py: 0.25 }}
            control={<Radio />}
            label={
              <div>
                {answer.label} {answer.caption && <Caption>{answer.caption}</Caption>}
              </div>
            }
          />
        ))}
      </RadioGroup>
    </FormControl>
  );
}
