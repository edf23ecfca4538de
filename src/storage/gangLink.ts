import { MAX_FILE_MEGABYTES } from '../content/json';
import { checkLinkLength, pack, unpack } from './packing';

export const MAX_LINK_CHARACTERS = 60_000;

export const packGang = async (file: unknown) => checkLinkLength(await pack(file), MAX_LINK_CHARACTERS);

export const unpackGang = async (packed: string) =>
  unpack(checkLinkLength(packed, MAX_LINK_CHARACTERS), MAX_FILE_MEGABYTES);
