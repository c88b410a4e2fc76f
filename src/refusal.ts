/**
 * Bad input or a forbidden act. It rolls back whatever was under way, and the user gets the message privately.
 * The message is plain text that names the cause and the next step; it is escaped before it is shown.
 */
export class Refusal extends Error {}
