/** Beyond this, a player is better served by a page that stutters than by one that waits. */
const LATE_MS = 1500;

/** Whether a worker is slow to give its first answer, as on a bad network. It says no as soon as that comes. */
export const isLate = (answer: Promise<unknown>) =>
  new Promise<boolean>((say) => {
    const timer = setTimeout(() => say(true), LATE_MS);
    const answered = () => {
      clearTimeout(timer);
      say(false);
    };
    answer.then(answered, answered);
  });
