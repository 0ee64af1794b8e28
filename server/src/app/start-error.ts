/** A problem that whoever ran the command can fix. It is printed without a stack trace. */
export class StartError extends Error {}
