// The player's answers about one Tiled map.
import { batch, computed, signal } from '@preact/signals';
import { InputError } from '../../../content/inputError';
import { readMapFiles, type TiledUpload } from '../../../storage/mapFiles';
import { guessKeep, guessTerrains, keptWithin, tileUses } from '../../../tiled/guesses';
import type { Box } from '../../../tiled/map';
import { fileFromMap, isOurs, type TileTerrain, UNNAMED } from '../../../tiled/toLevel';
import { readSketch } from '../model/sketch';
import { type Pictures, readPictures } from './tilePictures';

export class Importing {
  readonly foreign;
  readonly pictures = signal<Pictures>(new Map());
  readonly fault = signal('');
  readonly selected = signal<ReadonlySet<number>>(new Set());
  readonly keep;
  readonly paved;
  readonly uses = computed(() => tileUses(this.foreign.value.map));
  private readonly answers = signal<ReadonlyMap<number, TileTerrain>>(new Map());
  private readonly guesses = computed(() => guessTerrains(this.foreign.value.map, this.uses.value));
  readonly terrains = computed(() => new Map([...this.guesses.value, ...this.answers.value]));

  constructor(foreign: TiledUpload) {
    this.foreign = signal(foreign);
    this.keep = signal(guessKeep(foreign.map));
    this.paved = signal(!isOurs(foreign.map));
    this.showPictures();
  }

  /** Says what the selected tiles are. */
  answer({ floor, piece }: TileTerrain) {
    const given = [...this.selected.value].map((tile) => [tile, { floor, piece }] as const);
    batch(() => {
      this.answers.value = new Map([...this.answers.value, ...given]);
      this.selected.value = new Set();
    });
  }

  crop(change: Partial<Box>) {
    this.keep.value = keptWithin(this.foreign.value.map.bounds, { ...this.keep.value, ...change });
  }

  /** More tilesets or pictures. Answers stand, and the guesses are made again. */
  async bring(more: File[]) {
    const files = [...this.foreign.value.files.filter(({ name }) => more.every((file) => file.name !== name)), ...more];
    try {
      this.foreign.value = (await readMapFiles(files, readSketch)).tiled ?? this.foreign.value;
      await this.showPictures();
    } catch (error) {
      this.fault.value = (error as Error).message;
    }
  }

  /** Gives nothing, and says why, if the answers make no map. */
  finish() {
    const { map, name } = this.foreign.value;
    const choices = { terrains: this.terrains.value, keep: this.keep.value, paved: this.paved.value };
    try {
      return readSketch(
        fileFromMap(map, { ...choices, name: name.replace(/[_-]+/g, ' ').trim().slice(0, 60) || UNNAMED }),
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.fault.value = `These choices make no map: ${error.message}.`;
    }
  }

  private async showPictures() {
    const { map, files } = this.foreign.value;
    const { pictures, faults } = await readPictures(this.foreign.value);
    const spoilt = map.warnings.filter((warning) => files.some(({ name }) => warning.includes(`${name} was not read`)));
    this.pictures.value = pictures;
    this.fault.value = [...spoilt, ...faults].join(' ');
  }
}
