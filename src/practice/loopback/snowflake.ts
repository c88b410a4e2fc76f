const DISCORD_EPOCH = Date.UTC(2015, 0, 1);
export const TIME_SHIFT = 22n;

let latest = 0n;

/** A fresh id in Discord's format: the time in the high bits, and greater than every id made before it. */
export function snowflake(): string {
  // Discord's clock does not move when the host's date or the bot's stopwatch is changed.
  const now = BigInt(Math.floor(performance.timeOrigin + process.uptime() * 1000) - DISCORD_EPOCH) << TIME_SHIFT;
  latest = now > latest ? now : latest + 1n;
  return String(latest);
}
