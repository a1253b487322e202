// Where a conference is held. A web address in it is a link.
import { Link } from '@mui/material';

/** It leaves out punctuation that follows the address. */
const WEB_ADDRESS = /((?:https?:\/\/|\bwww\.)\S*[^\s.,;:!?)])/i;

export function Place({ text }: { text: string }) {
  // With a group in the pattern, `split` gives the addresses at the odd places.
  const parts = text.split(WEB_ADDRESS).map((part, place) =>
    place % 2 === 0 ? (
      part
    ) : (
      <Link
        key={place}
        href={/^http/i.test(part) ? part : `https://${part}`}
        target="_blank"
        rel="noopener noreferrer"
      >
        {part}
      </Link>
    ),
  );
  return <bdi style={{ overflowWrap: 'anywhere' }}>{parts}</bdi>;
}
