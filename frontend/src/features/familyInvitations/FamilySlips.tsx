// The school's invitations on paper, one for each adult. Each grade level starts a new page.
import { englishNameOf } from '@/lib/language/languages';
import { plural } from '@/lib/text';
import { PrintDocument } from '@/ui/print/PrintDocument';
import { InvitationSlip } from '@/widgets/guardians/InvitationSlip';
import type { LanguageOf } from '@/widgets/language/usePrintInLanguages';
import type { Pile } from './piles';

interface FamilySlipsProps {
  piles: Pile[];
  school: string;
  inviter: string;
  languageOf: LanguageOf;
}

export function FamilySlips({ piles, school, inviter, languageOf }: FamilySlipsProps) {
  return piles.map(({ title, slips }) => (
    <PrintDocument
      key={title}
      title={title}
      subtitle={`${plural(slips.length, 'invitation')} to cut apart and send home`}
    >
      {slips.map(({ adult, link, carrier }) => (
        <InvitationSlip
          key={adult.id}
          language={languageOf(adult.language)}
          handTo={[
            carrier.name,
            carrier.gradeLevel ? title : '',
            `For ${adult.name} (${englishNameOf(adult.language)})`,
          ]}
          origin={school}
          childNames={adult.children.map(({ name }) => name)}
          contactName={adult.name}
          inviter={inviter}
          link={link}
        />
      ))}
    </PrintDocument>
  ));
}
