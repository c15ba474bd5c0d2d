// The night that a sheet belongs to, as a date such as 2027-01-31.
import type { SavedGame } from '@games/bowling/save';

/** The longest break between two games of one night. */
const breakMs = 6 * 3_600_000;

/** The day of an instant where the user is. */
function dayOf(time: Date): string {
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const today = () => dayOf(new Date());

/** A sheet that names no night has the day of its last change. */
export function nightOf({ setup, savedAt }: SavedGame): string {
  return setup.night ?? dayOf(new Date(savedAt));
}

/** The night of the game after this one: the same, even past midnight, unless it has been left. */
export function nightAfter(save: SavedGame): string {
  return Date.now() - Date.parse(save.savedAt) < breakMs ? nightOf(save) : today();
}

const dates = new Intl.DateTimeFormat('en-GB', {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  year: 'numeric',
  timeZone: 'UTC',
});

/** "Sun, 31 Jan 2027". What is no date stays as it was written. */
export function formatNight(night: string): string {
  const time = Date.parse(night);
  return /^\d{4}-\d\d-\d\d$/.test(night) && !Number.isNaN(time) ? dates.format(time) : night;
}
