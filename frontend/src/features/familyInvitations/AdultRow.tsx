// One adult who can be invited, with a checkbox for each of her children.
import { Box, Checkbox, FormControlLabel, Link, Typography } from '@mui/material';
import { gradeLevelName } from '@/domain/classes/gradeLevels';
import { formatMoment } from '@/lib/dates';
import { englishNameOf } from '@/lib/language/languages';
import { Caption } from '@/ui/Caption';
import { StatusChip } from '@/ui/StatusChip';
import type { Adult, Child } from './api';
import { toggled } from './choices';

const ROW = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: '22rem minmax(0, 1fr)' },
  alignItems: 'center',
  columnGap: 2,
  px: { xs: 2, md: 2.5 },
  py: 1,
  borderTop: 1,
  borderColor: 'divider',
  overflowWrap: 'anywhere',
};
const LINE = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1 };

interface AdultRowProps {
  adult: Adult;
  checked: Child[];
  onChange: (checked: Child[]) => void;
}

export function AdultRow({ adult, checked, onChange }: AdultRowProps) {
  const { name, email, language, children, invitedUntil } = adult;
  return (
    <Box role="group" aria-label={name} sx={ROW}>
      <div>
        <Box sx={LINE}>
          <Typography variant="subtitle2" component="h3">
            {name}
          </Typography>
          {invitedUntil && (
            <StatusChip label={`Invited, until ${formatMoment(invitedUntil, 'MMM d')}`} />
          )}
        </Box>
        <Caption>
          {email ?? 'No email'} · {englishNameOf(language)}
        </Caption>
      </div>
      <div>
        {children.map((child) => (
          <ChildLine
            key={child.id}
            child={child}
            isChecked={checked.includes(child)}
            onToggle={() => onChange(toggled(adult, checked, child))}
          />
        ))}
        {children.filter(({ isOnRoster }) => isOnRoster).length > 1 && (
          <Caption>The roster’s children go together: an invitation covers all or none.</Caption>
        )}
      </div>
    </Box>
  );
}

interface ChildLineProps {
  child: Child;
  isChecked: boolean;
  onToggle: () => void;
}

function ChildLine({ child, isChecked, onToggle }: ChildLineProps) {
  const { id, name, gradeLevel, relationship, isOnRoster, hasCustodyNote } = child;
  const details = [
    gradeLevel && gradeLevelName(gradeLevel),
    relationship ?? (!isOnRoster && 'No relationship recorded'),
    isOnRoster && 'Guardian on the roster',
  ];
  const label = (
    <Typography variant="body2">
      {name}{' '}
      <Box component="span" sx={{ color: 'text.secondary' }}>
        · {details.filter(Boolean).join(' · ')}
      </Box>
    </Typography>
  );
  return (
    <Box sx={LINE}>
      <FormControlLabel
        label={label}
        control={<Checkbox size="small" checked={isChecked} onChange={onToggle} />}
        sx={{ mr: 0 }}
      />
      {child.mayPickUp === false && <StatusChip label="May not pick up" tone="warning" />}
      {hasCustodyNote && (
        <>
          <StatusChip label="Custody note" tone="warning" />
          {/* A new tab keeps her checks, and `opener` keeps it in the demo. */}
          <Link variant="body2" href={`/admin/students/${id}`} target="_blank" rel="opener">
            Read it in a new tab
          </Link>
        </>
      )}
    </Box>
  );
}
