import { type Inputs, useEffect, useState } from 'preact/hooks';

const SLICE_MS = 12;

/** Works through a list a slice at a time, so that input is never kept waiting. The last results stand meanwhile. */
export function useGradually<Result>(jobsOf: () => (() => Result)[], inputs: Inputs) {
  const [done, setDone] = useState<{ results: Result[]; inputs: Inputs }>();
  useEffect(() => {
    const jobs = jobsOf();
    const results: Result[] = [];
    let timer = setTimeout(function work() {
      const end = performance.now() + SLICE_MS;
      while (results.length < jobs.length && performance.now() < end) results.push(jobs[results.length]());
      if (results.length < jobs.length) timer = setTimeout(work);
      else setDone({ results, inputs });
    });
    return () => clearTimeout(timer);
  }, inputs);
  return { results: done?.results, busy: !done?.inputs.every((input, place) => input === inputs[place]) };
}
