/** A mistake in the command or in the file that it names, told without a stack trace of ours. */
export class UsageError extends Error {}
