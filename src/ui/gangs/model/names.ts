/** The name itself if it is free, and otherwise with the first free number after it. */
export function freeName(name: string, taken: readonly string[]) {
  const stem = name.replace(/ \d{1,3}$/, '').slice(0, 55);
  let free = name;
  for (let number = 2; taken.includes(free); number++) free = `${stem} ${number}`;
  return free;
}
