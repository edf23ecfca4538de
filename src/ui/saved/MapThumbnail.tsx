import { paintLevelPlan } from '../../art/levelPlan';
import { builtInLevels } from '../../ruleset/catalogue';
import { useLoaded } from '../common/hooks/useLoaded';
import { Icon } from '../common/Icon';

/** A long list has few maps, so each is painted once. */
const pictures = new Map<string, Promise<string | undefined>>();

async function paint(name: string) {
  const level = builtInLevels().find((listed) => listed.name === name)?.value;
  return level && URL.createObjectURL(await paintLevelPlan(level, 480, 280, []).convertToBlob());
}

async function pictureOf(name: string) {
  if (!pictures.has(name)) pictures.set(name, paint(name));
  return pictures.get(name);
}

/** A map from a file has no picture, since a summary holds only its name. */
export function MapThumbnail({ name }: { name: string }) {
  const { value: picture } = useLoaded(() => pictureOf(name), [name]);
  return <div class="thumbnail">{picture ? <img src={picture} alt="" /> : <Icon name="melee" />}</div>;
}
