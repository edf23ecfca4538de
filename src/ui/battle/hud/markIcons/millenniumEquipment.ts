import heartBeats from 'icon:heart-beats';
import poisonGas from 'icon:poison-gas';
import psychicWaves from 'icon:psychic-waves';
import screaming from 'icon:screaming';

export const MARK_ICONS = {
  'gas-choked': poisonGas,
  'gas-panicked': screaming,
  'gas-delirious': psychicWaves,
  'bio-boosted': heartBeats,
};
