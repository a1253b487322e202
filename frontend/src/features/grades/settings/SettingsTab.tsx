// A class's grading rules, calendar and locked terms.
import { Button, FormControlLabel, Switch } from '@mui/material';
import { selectClasses } from '@/domain/classes/roster';
import { followsSchool } from '@/domain/classes/schoolRules';
import { copiedRules, settingsCopies } from '@/domain/classes/settingsCopies';
import { update } from '@/domain/records/edits';
import type { Class } from '@/domain/records/records';
import { LOCKED_BY_SCHOOL, termState } from '@/domain/reportCards/closing';
import { calendarOf, lockedTerms, type Term } from '@/domain/schedule/calendar';
import { useAllRecords, useSave } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { SectionCard } from '@/ui/SectionCard';
import { TwoColumns } from '@/ui/TwoColumns';
import { useUrlParam } from '@/ui/useUrlParam';
import { CalendarList } from '@/widgets/calendar/CalendarList';
import { OwnCalendarDialog } from '@/widgets/calendar/OwnCalendarDialog';
import { useSchoolRules } from '@/widgets/rules/useSchoolRules';
import { CopyDialog } from '../CopyDialog';
import { RulesCard } from './RulesCard';
import { RulesDialog } from './RulesDialog';
import { useConfirmSettings } from './useConfirmSettings';

export default function SettingsTab({ inClass }: { inClass: Class }) {
  const records = useAllRecords();
  const save = useSave();
  const confirmSettings = useConfirmSettings();
  const [dialog, setDialog] = useUrlParam('dialog', '', { push: true });
  const close = () => setDialog(null);
  const calendar = calendarOf(inClass);

  const isFollowing = useSchoolRules() !== null && followsSchool(inClass);

  function rulesAfterCopy(target: Class) {
    const follows = followsSchool({ ...target, ...copiedRules(records, inClass, target) });
    if (follows) return 'will follow the school’s rules';
    return target.sample ? 'gets a copy' : 'gets a copy, with the other categories that it uses';
  }

  function lockSwitch({ id, name }: Term) {
    if (termState(inClass, id) === 'closed') return <Caption>{LOCKED_BY_SCHOOL}</Caption>;
    const locked = inClass.lockedTerms ?? [];
    const others = locked.filter((each) => each !== id);
    const toggle = (isOn: boolean) =>
      save(update('class', inClass.id, { lockedTerms: isOn ? [...others, id] : others }));
    return (
      <FormControlLabel
        label="Locked"
        sx={{ mr: 0 }}
        control={
          <Switch
            checked={locked.includes(id)}
            onChange={(_, isOn) => toggle(isOn)}
            slotProps={{ input: { role: 'switch', 'aria-label': `${name} locked` } }}
          />
        }
      />
    );
  }

  const calendarCard = (
    <SectionCard
      title="Calendar"
      subtitle={
        calendar.ofSchool
          ? 'The school’s. An administrator changes it.'
          : 'Your new classes start with it too.'
      }
      action={
        !calendar.ofSchool && <Button onClick={() => setDialog('calendar')}>Edit calendar</Button>
      }
    >
      <CalendarList calendar={calendar} termAction={lockSwitch} />
    </SectionCard>
  );
  return (
    <>
      <TwoColumns
        main={
          <RulesCard
            inClass={inClass}
            onEdit={() => setDialog('rules')}
            onCopy={() => setDialog('copy')}
          />
        }
        side={calendarCard}
      />
      {dialog === 'rules' && <RulesDialog inClass={inClass} onClose={close} />}
      {dialog === 'calendar' && (
        <OwnCalendarDialog
          title={`Calendar of ${inClass.name}`}
          model={inClass}
          classes={[inClass]}
          onClose={close}
        />
      )}
      {dialog === 'copy' && (
        <CopyDialog
          title="Copy Settings"
          note="The rules and your own calendar replace theirs. A class with a locked term is not offered."
          targets={selectClasses(records).filter(
            (each) => each !== inClass && lockedTerms(each).length === 0,
          )}
          detailOf={isFollowing ? rulesAfterCopy : undefined}
          copies={(chosen) => settingsCopies(records, inClass, chosen)}
          isMeant={confirmSettings}
          onClose={close}
        />
      )}
    </>
  );
}
