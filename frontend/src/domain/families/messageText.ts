// A message as plain text, for lists that do not show its files.
export function withFileNames({ body, fileNames = [] }: { body: string; fileNames?: string[] }) {
  const attached = fileNames.length > 0 ? `Attached: ${fileNames.join(', ')}` : '';
  return [body, attached].filter(Boolean).join('\n');
}
