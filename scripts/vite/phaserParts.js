// What a build has of Phaser. Each bare import registers a plugin that a scene needs, or a `scene.add` method.
import 'phaser/src/events/EventEmitter';
import 'phaser/src/cameras/2d/CameraManager';
import 'phaser/src/gameobjects/DisplayList';
import 'phaser/src/gameobjects/UpdateList';
import 'phaser/src/gameobjects/GameObjectCreator';
import 'phaser/src/scene/ScenePlugin';
import 'phaser/src/gameobjects/container/ContainerFactory';
import 'phaser/src/gameobjects/graphics/GraphicsFactory';
import 'phaser/src/gameobjects/image/ImageFactory';
import constants from 'phaser/src/const';
import CoreEvents from 'phaser/src/core/events/index';
import Game from 'phaser/src/core/Game';
import Container from 'phaser/src/gameobjects/container/Container';
import Graphics from 'phaser/src/gameobjects/graphics/Graphics';
import Image from 'phaser/src/gameobjects/image/Image';
import BlendModes from 'phaser/src/renderer/BlendModes';
import RendererEvents from 'phaser/src/renderer/events/index';
import ScaleModes from 'phaser/src/scale/const/SCALE_MODE_CONST';
import ScaleEvents from 'phaser/src/scale/events/index';
import SceneEvents from 'phaser/src/scene/events/index';

export default {
  ...constants,
  Game,
  BlendModes,
  Core: { Events: CoreEvents },
  GameObjects: { Container, Graphics, Image },
  Renderer: { Events: RendererEvents },
  Scale: { ...ScaleModes, Events: ScaleEvents },
  Scenes: { Events: SceneEvents },
};
