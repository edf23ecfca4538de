/** Whether a worker takes too long over an answer. It says no as soon as that comes. */
export const isLate = (answer: Promise<unknown>, patienceMs: number) =>
  new Promise<boolean>((say) => {
    const timer = setTimeout(() => say(true), patienceMs);
    const answered = () => {
      clearTimeout(timer);
      say(false);
    };
    answer.then(answered, answered);
  });
