// Where a user's unsent messages are in localStorage. The shell reads this, and nothing else here.
export function unsentPrefix(userId: string): string {
  return `unsent:${userId}:`;
}

export function unsentKeys(userId: string): string[] {
  return Object.keys(localStorage).filter((key) => key.startsWith(unsentPrefix(userId)));
}
