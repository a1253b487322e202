// Calls on one student at a time, and on nobody twice until all have had a turn.
import { Button, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { nextTurn, roundOf, startOver } from '@/domain/seating/picker';
import { changePlaces } from '@/domain/seating/steps';
import { plural } from '@/lib/text';
import { useReadRecords, useSave } from '@/sync/hooks';
import { useSaveWithUndo } from '@/sync/undoHooks';
import { SectionCard } from '@/ui/SectionCard';
import type { Presence } from './usePresence';

const NAME = {
  display: 'grid',
  placeItems: 'center',
  minHeight: '2.4em',
  fontSize: 'clamp(2.25rem, 6.5vw, 6rem)',
  fontWeight: 650,
  lineHeight: 1.15,
  overflowWrap: 'anywhere',
};

function progressOf({ members, present }: Presence): string {
  if (present.length === 0) return 'Everyone is absent.';
  const { length } = roundOf(members, present).waiting;
  const absent = members.length - present.length;
  const turns =
    length > 0
      ? `${length} of ${present.length} still to have a turn.`
      : 'Everyone here has had a turn. The next pick starts a new round.';
  return absent > 0 ? `${turns} Skipping ${plural(absent, 'absent student')}.` : turns;
}

export function Picker({ classId, members, present }: Presence & { classId: string }) {
  const readRecords = useReadRecords();
  const save = useSave();
  const saveWithUndo = useSaveWithUndo();
  const [pickedId, setPickedId] = useState<string>();
  const picked = members.find(({ id }) => id === pickedId);

  function pick() {
    const turn = nextTurn(members, present, Math.random, pickedId);
    if (!turn) return;
    const { member, round } = turn;
    save(...changePlaces(readRecords(), classId, [[member.id, { pickedInRound: round }]]).edits);
    setPickedId(member.id);
  }

  function clearTurns() {
    saveWithUndo(startOver(readRecords(), classId), 'Everyone has a turn again');
    setPickedId(undefined);
  }

  const hasBegun = members.some(({ pickedInRound }) => pickedInRound > 0);
  return (
    <SectionCard
      title="Random Picker"
      action={
        <Button disabled={!hasBegun} onClick={clearTurns}>
          Start Over
        </Button>
      }
    >
      <Stack spacing={1.5} sx={{ alignItems: 'center', textAlign: 'center' }}>
        <Typography role="status" color={picked ? 'textPrimary' : 'textSecondary'} sx={NAME}>
          {picked?.label ?? 'Who’s next?'}
        </Typography>
        <Button variant="contained" size="large" disabled={present.length === 0} onClick={pick}>
          Pick a Student
        </Button>
        <Typography color="textSecondary">{progressOf({ members, present })}</Typography>
      </Stack>
    </SectionCard>
  );
}
