import { TILESET_IMAGE, tilesetPng } from '../../../tiled/tileset';
import { writeTmj, writeTmx } from '../../../tiled/writeMap';
import { download, downloadJson } from '../../common/download';
import { Overlay } from '../../common/Overlay';
import { useBench } from '../context';

export function ExportDialog({ onClose }: { onClose(): void }) {
  const { drawing } = useBench();
  const [file, { terrain }] = [drawing.file.value, drawing.sketch.value];
  const asTiled = (extension: string, write: typeof writeTmx) => () =>
    download(file.name, extension, new Blob([write({ file, terrain })]));
  const saveTiles = () => download(TILESET_IMAGE.replace('.png', ''), 'png', new Blob([tilesetPng().slice()]));
  return (
    <Overlay class="map-export" title={`Export ${file.name}`} onClose={onClose}>
      {drawing.faults.value.length > 0 && (
        <p class="bad">This map cannot be played yet. Its file opens in the editor, to be finished.</p>
      )}
      <h3>To play or share</h3>
      <p class="note">Opens in set-up, in Maps and on the command line.</p>
      <div class="button-row">
        <button type="button" class="button primary" onClick={() => downloadJson(file.name, file, 2)}>
          Level file
        </button>
      </div>
      <h3>For Tiled</h3>
      <p class="note">Keep the tile picture in the same folder as the map.</p>
      <div class="button-row">
        <button type="button" class="button" onClick={asTiled('tmx', writeTmx)}>
          Map as .tmx
        </button>
        <button type="button" class="button" onClick={asTiled('tmj', writeTmj)}>
          Map as .tmj
        </button>
        <button type="button" class="button" onClick={saveTiles}>
          Tile picture
        </button>
      </div>
    </Overlay>
  );
}
