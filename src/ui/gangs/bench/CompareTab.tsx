export const CompareTab = () => null;
