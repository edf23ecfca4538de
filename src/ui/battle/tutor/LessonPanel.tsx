export const LessonPanel = () => null;
