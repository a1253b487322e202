// Puts the students who are here into groups, and shows the class's latest groups.
import PrintOutlined from '@mui/icons-material/PrintOutlined';
import { Box, Button, Stack, Typography } from '@mui/material';
import { useRef } from 'react';
import { flushSync } from 'react-dom';
import type { Class } from '@/domain/records/records';
import {
  keepsAllApart,
  latestGroups,
  makeGroups,
  rememberGroups,
  type GroupRule,
} from '@/domain/seating/groups';
import { changePlaces } from '@/domain/seating/steps';
import { formatMoment } from '@/lib/dates';
import { inWords } from '@/lib/list';
import { plural } from '@/lib/text';
import { useReadRecords } from '@/sync/hooks';
import { useSaveWithUndo } from '@/sync/undoHooks';
import { LabelledSelect } from '@/ui/LabelledSelect';
import { PrintDocument } from '@/ui/print/PrintDocument';
import { usePrint } from '@/ui/print/usePrint';
import { SectionCard } from '@/ui/SectionCard';
import { useUrlParam } from '@/ui/useUrlParam';
import { GroupCards } from './GroupCards';
import { NeedsButton } from './NeedsButton';
import { NeedsHint } from './NeedsHint';
import type { Presence } from './usePresence';

const NUMBERS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const RULES = (['size', 'count'] as const).flatMap((by) =>
  NUMBERS.map((number) => ({
    value: `${by}-${number}`,
    label: by === 'size' ? `Groups of ${number}` : `${number} groups`,
    rule: { by, number } satisfies GroupRule,
  })),
);

export function GroupMaker({ inClass, members, present }: Presence & { inClass: Class }) {
  const readRecords = useReadRecords();
  const saveWithUndo = useSaveWithUndo();
  const print = usePrint();
  const result = useRef<HTMLDivElement>(null);
  const [ruleName, setRuleName] = useUrlParam('groups', 'size-4');
  const rule = RULES.find(({ value }) => value === ruleName)?.rule;
  const latest = latestGroups(members);
  const groups = latest?.groups ?? [];
  const grouped = groups.flatMap((group) => group.members);
  const leftOut = present.filter((member) => !grouped.includes(member));

  function make() {
    if (!rule) return;
    const made = makeGroups(present, rule, Math.random);
    const step = changePlaces(readRecords(), inClass.id, rememberGroups(members, made, Date.now()));
    // The groups must be drawn before the page can scroll to them.
    flushSync(() => saveWithUndo(step, `Made ${plural(made.length, 'group')}`));
    result.current?.scrollIntoView({ block: 'nearest' });
  }

  function printGroups() {
    print(
      <PrintDocument title="Groups" subtitle={inClass.name}>
        <GroupCards groups={groups} isOnPaper />
      </PrintDocument>,
    );
  }

  const printButton = (
    <Button startIcon={<PrintOutlined />} onClick={printGroups}>
      Print
    </Button>
  );
  return (
    <SectionCard
      title="Group Maker"
      subtitle={
        latest
          ? `Made ${formatMoment(new Date(latest.madeAt).toISOString())}`
          : 'It skips absent students, and gives everyone new partners where it can.'
      }
      action={latest && printButton}
    >
      <Stack ref={result} spacing={2} sx={{ scrollMarginBlock: '5rem 6rem' }}>
        <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'end', gap: 1 }}>
          <Box sx={{ width: '10rem' }}>
            <LabelledSelect
              label="Divide into"
              value={ruleName}
              onChange={setRuleName}
              options={RULES}
            />
          </Box>
          <Button variant="outlined" disabled={!rule || present.length === 0} onClick={make}>
            Make Groups
          </Button>
          <Box sx={{ ml: { sm: 'auto' } }}>
            <NeedsButton classId={inClass.id} />
          </Box>
        </Stack>
        {!keepsAllApart(groups.map((group) => group.members)) && (
          <NeedsHint>Smaller groups may suit this class better.</NeedsHint>
        )}
        {latest && <GroupCards groups={groups} />}
        {latest && leftOut.length > 0 && (
          <Typography>Not in a group: {inWords(leftOut.map(({ label }) => label))}</Typography>
        )}
      </Stack>
    </SectionCard>
  );
}
