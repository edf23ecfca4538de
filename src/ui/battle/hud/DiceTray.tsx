export const DiceTray = () => null;
