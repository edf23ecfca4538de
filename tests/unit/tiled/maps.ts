export const tmx = (inside, fields = '') =>
  `<?xml version="1.0"?>\n<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16" ${fields}>${inside}</map>`;

export const layer = (data, fields = 'encoding="csv"', name = 'Yard') =>
  `<layer name="${name}" width="3" height="2"><data ${fields}>\n${data}\n</data></layer>`;

export const tmj = (layers, fields = {}) =>
  JSON.stringify({ orientation: 'isometric', width: 3, height: 2, tilewidth: 32, tileheight: 16, layers, ...fields });

export const tiles = (data, fields = {}) => ({ type: 'tilelayer', name: 'Yard', width: 3, height: 2, data, ...fields });
