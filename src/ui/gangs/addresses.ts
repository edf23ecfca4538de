export const LIBRARY = '#/gangs';

export const builderAddress = (id: string) => `${LIBRARY}/${id}`;
export const cardsAddress = (id: string) => `${LIBRARY}/${id}?cards`;
export const linkAddress = (packed: string) => `${LIBRARY}?link=${packed}`;
export const fightAddress = (id: string) => `#/setup?gang=${id}`;
