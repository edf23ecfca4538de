// Keeps text as text on any forum. Forums share no way to escape a tag, so an invisible joiner breaks whatever could be one.
import { UNPRINTABLE } from '../../content/unprintable';
import { JOINER } from '../../gang/sheets/text/shield';

/** The start of a tag, a mention, an entity, a link or a smiley. */
const TRIGGERS = /[[<@#]|&(?=#?\w)|[:;](?=\S)|(?<=\S)\.(?=[\p{L}\p{N}])|8(?=-?\))/gu;

export const defused = (text: string) =>
  text.replace(UNPRINTABLE, ' ').replace(/\s+/g, ' ').replace(TRIGGERS, `$&${JOINER}`);

/** `^` is in every upstairs cell's name, and some forums would raise what follows it. */
export const markdownText = (text: string) => defused(text).replace(/[\\`*_[\]<>|~^#$&{}]/g, '\\$&');

/** What would make a whole line a list or a rule. */
export const markdownLine = (line: string) => line.trim().replace(/^(\d*)([-+=.)])/, '$1\\$2');
