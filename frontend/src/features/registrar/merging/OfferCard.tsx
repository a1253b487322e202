// One group of students who may be the same child, with the questions that merging raises.
import { Alert, Checkbox, FormControlLabel, Stack, Typography } from '@mui/material';
import { inWords } from '@/lib/list';
import { Caption } from '@/ui/Caption';
import { SectionCard } from '@/ui/SectionCard';
import { StatusChip } from '@/ui/StatusChip';
import {
  hasOnlyListNumber,
  mergeOf,
  tickedStudents,
  type Decisions,
  type Offer,
} from './decisions';
import { Questions } from './Questions';
import { cautionsAbout, outcomeOf, whose } from './words';

const LIKENESSES: Record<Offer['likeness'], string> = {
  schoolId: 'Same school ID',
  email: 'Same email',
  name: 'Same name only. Tick them if they are one child.',
  picked: 'Picked by you',
};
const LIST_NUMBER =
  'Same name and a short ID, which two teachers can both give out. Tick them if they are one child.';

interface OfferCardProps {
  offer: Offer;
  decisions: Decisions;
  onChange: (decisions: Decisions) => void;
}

export function OfferCard({ offer, decisions, onChange }: OfferCardProps) {
  const { studentIds } = decisions;
  const isGroup = studentIds.length > 1;
  const { stands } = outcomeOf(offer, decisions);
  const cautions = cautionsAbout(
    offer,
    isGroup ? tickedStudents(offer, decisions) : offer.students,
  );
  const names = new Set(offer.students.map(({ name }) => name));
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
      title={offer.namesAgree ? (offer.students[0]?.name ?? '') : inWords([...names])}
      subtitle={
        offer.likeness === 'schoolId' && offer.namesAgree && hasOnlyListNumber(offer.students)
          ? LIST_NUMBER
          : LIKENESSES[offer.likeness]
      }
      action={isGroup && status}
    >
      <Stack spacing={1.5} useFlexGap sx={{ overflowWrap: 'anywhere' }}>
        {!offer.namesAgree && (
          <Alert severity="warning" role="note">
            The names differ, so these may be different children. Siblings can share an email, and
            two teachers can give out the same ID. Tick them only if they are one child.
          </Alert>
        )}
        {offer.students.map(({ id, email, classes }) => (
          <FormControlLabel
            key={id}
            disableTypography
            control={
              <Checkbox checked={studentIds.includes(id)} onChange={(_, isOn) => tick(id, isOn)} />
            }
            label={
              <div>
                {whose(offer, id)}{' '}
                <Caption>{[email, ...classes].filter(Boolean).join(' · ')}</Caption>
              </div>
            }
          />
        ))}
        {cautions.map((caution) => (
          <Alert key={caution} severity="warning" role="note">
            {caution}
          </Alert>
        ))}
        {isGroup && <Typography variant="body2">{stands}</Typography>}
        <Questions offer={offer} decisions={decisions} onChange={change} />
      </Stack>
    </SectionCard>
  );
}
