// The student's IEP and 504 plans. Folded, the card is the same whether or not there is one.
import { Box, Typography } from '@mui/material';
import { goalWithStandards } from '@/domain/goals/goalStandards';
import { goalsOf } from '@/domain/goals/measures';
import type { Row, Student } from '@/domain/records/records';
import { accommodationsOf } from '@/domain/specialEducation/planEntries';
import { formatDay } from '@/lib/dates';
import { useLive, useUser } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { SectionCard } from '@/ui/SectionCard';
import { CardLink, Folded, Line, Quiet } from './parts';
import { useReadsWholeRecord } from './useReadsWholeRecord';

export function PlansCard({ student }: { student: Student }) {
  const studentId = student.id;
  const plans = useLive('plan').filter((plan) => plan.studentId === studentId);
  const readsRecord = useReadsWholeRecord(studentId);
  return (
    <SectionCard
      title="Plans"
      action={
        <>
          {readsRecord && <CardLink to={`/students/${studentId}/record`}>School record</CardLink>}
          {!student.nameOnly && (
            <CardLink to={`/special-education?plan=new&student=${studentId}`}>Create plan</CardLink>
          )}
        </>
      }
    >
      <Folded name="plan details">
        {student.nameOnly && <Quiet>You have only this student’s name, so no plan is shown.</Quiet>}
        {!student.nameOnly && plans.length === 0 && <Quiet>No IEP or 504 plan.</Quiet>}
        {plans.map((plan) => (
          <PlanDetails key={plan.id} plan={plan} />
        ))}
      </Folded>
    </SectionCard>
  );
}

function PlanDetails({ plan }: { plan: Row<'plan'> }) {
  const name = `${plan.type} plan`;
  const isManager = useUser()?.id === plan.caseManagerId;
  const edit = (
    <CardLink to={`/special-education?plan=${plan.id}`} about={name}>
      {isManager ? 'Edit' : 'View'}
    </CardLink>
  );
  return (
    <>
      <Line end={edit}>
        <Typography variant="subtitle2" component="h3">
          {name}
        </Typography>
        <Caption>From {formatDay(plan.startDate)}</Caption>
        <Caption>Review on {formatDay(plan.reviewDate)}</Caption>
      </Line>
      <Items title="Accommodations" items={accommodationsOf(plan)} />
      <Items title="Goals" items={goalsOf(plan).map((goal) => goalWithStandards(plan, goal))} />
      {plan.goals.length > 0 && (
        <CardLink to={`/special-education/goals?of=${plan.id}`}>Goal charts</CardLink>
      )}
      {plan.notes && (
        <Line>
          <Caption>Notes</Caption>
          {plan.notes}
        </Line>
      )}
    </>
  );
}

function Items({ title, items }: { title: string; items: string[] }) {
  if (items.length === 0) return null;
  return (
    <Line>
      <Caption>{title}</Caption>
      <Box component="ul" sx={{ m: 0, pl: 2.5 }}>
        {items.map((item, place) => (
          <li key={place}>{item}</li>
        ))}
      </Box>
    </Line>
  );
}
