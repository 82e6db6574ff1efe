import type { TrumpsDeck } from './deck';

const CATEGORIES: TrumpsDeck['categories'] = [
  { id: 'hotels', label: 'Hotels and other accommodation' },
  { id: 'beds', label: 'Bed places' },
  { id: 'foreignArrivals', label: 'Guests from abroad' },
  { id: 'domesticArrivals', label: 'Domestic guests' },
  { id: 'airPassengers', label: 'Air passengers', unit: 'thousands' },
  { id: 'population', label: 'Population' },
];

/** A region's name, then its figures in the order of `CATEGORIES`. Card 1 comes first. */
const REGIONS: readonly (readonly [string, ...number[]])[] = [
  ['Salzburg', 3485, 185644, 5177946, 2023073, 1730, 555221],
  ['Tirol', 6373, 275883, 9108885, 1399859, 1151, 754705],
  ['Praha', 817, 98536, 6803741, 1240583, 17839, 1308632],
  ['Stuttgart', 1543, 97657, 1324513, 5063473, 12700, 4143418],
  ['Karlsruhe', 1313, 83832, 1253086, 4079974, 1334, 2805129],
  ['Oberbayern', 4077, 270243, 6191130, 12193281, 47892, 4686163],
  ['Schwaben', 2375, 115675, 1346009, 4388202, 1719, 1887754],
  ['Berlin', 808, 153833, 5483795, 8461380, 24223, 3644826],
  ['Brandenburg', 1654, 121866, 461586, 4637400, 11404, 2511917],
  ['Hamburg', 418, 72774, 1677629, 5938785, 17274, 1841179],
  ['Darmstadt', 1671, 138588, 3636538, 7424963, 70436, 3998724],
  ['Mecklenburg-Vorpommern', 3328, 317167, 392783, 7799256, 126, 1609675],
  ['Düsseldorf', 1042, 91544, 1979808, 5183221, 26707, 5202321],
  ['Köln', 1247, 99578, 2084845, 5698379, 12351, 4468904],
  ['Galicia', 3010, 135698, 1437439, 3674867, 5248, 2700441],
  ['Comunidad de Madrid', 1929, 155751, 6585928, 7188749, 59747, 6641649],
  ['Castilla y León', 6606, 163057, 1427840, 5063513, 242, 2407733],
  ['Cataluña', 6698, 791734, 15559995, 10595478, 54693, 7566431],
  ['Comunitat Valenciana', 3990, 393107, 5182117, 7181701, 23401, 4974969],
  ['Illes Balears', 2772, 467726, 10703104, 1722637, 40285, 1188220],
  ['Andalucía', 8403, 542649, 11237875, 12964923, 30414, 8427405],
  ['Canarias', 2312, 429222, 10484447, 2987144, 40035, 2206901],
  ['Île de France', 2762, 406444, 18629916, 21828739, 107991, 12252917],
  ['Pays-de-la-Loire', 1576, 335639, 904623, 7309743, 7204, 3800348],
  ['Bretagne', 1847, 365165, 1308009, 7067487, 2054, 3347004],
  ['Aquitaine', 2202, 524770, 2343073, 8546419, 9614, 3458041],
  ['Languedoc-Roussillon', 2041, 534622, 2016974, 7517337, 3224, 2847554],
  ['Midi-Pyrénées', 1971, 281896, 1601782, 5235956, 10085, 3071427],
  ['Rhône-Alpes', 3789, 621726, 4655270, 13626403, 12201, 6660101],
  ["Provence-Alpes-Côte d'Azur", 3398, 616556, 5833127, 12230973, 25090, 5065696],
  ['Jadranska Hrvatska', 108614, 1080959, 15401649, 1511478, 7692, 1374071],
  ['Budapest', 379, 58711, 3974296, 662440, 16100, 1752286],
  ['Piemonte', 6596, 199143, 2109270, 3247746, 3997, 4328565],
  ['Liguria', 5352, 152126, 2192634, 2605186, 1539, 1532980],
  ['Lombardia', 12002, 388469, 9479813, 8029648, 49096, 10010833],
  ['Campania', 8133, 225166, 2922124, 3357671, 10834, 5740291],
  ['Sicilia', 7473, 210923, 2396508, 2723913, 18182, 4908548],
  ['Veneto', 62461, 794251, 13194462, 7000193, 18404, 4884590],
  ['Emilia-Romagna', 16592, 460669, 3123454, 8474474, 9905, 4459453],
  ['Toscana', 16078, 574790, 7874759, 6471521, 8233, 3701343],
  ['Lazio', 25418, 409652, 8166261, 4691345, 49250, 5773076],
  ['Noord-Holland', 1381, 239244, 10714645, 4827342, 71690, 2853359],
  ['Zuid-Holland', 626, 100100, 2496782, 3024534, 2102, 3709139],
  ['Noord-Brabant', 971, 150569, 1337115, 3051013, 6785, 2544806],
  ['Malopolskie', 1546, 104921, 1684226, 3913259, 8403, 3360545],
  ['Warszawski stoleczny', 375, 48691, 1480398, 3266303, 21972, 3053104],
  ['Norte', 1837, 113375, 3170608, 2933179, 13203, 3572583],
  ['Algarve', 1044, 176950, 3462595, 1532010, 9061, 438864],
  ['Centro (PT)', 1478, 139020, 1740951, 2795590, 14, 2216569],
  ['Área Metropolitana de Lisboa', 1244, 127684, 5838883, 2463316, 31204, 2846332],
  ['Stockholm', 459, 95358, 2435438, 5676301, 27993, 2344124],
  ['Västsverige', 709, 178893, 1597096, 5146186, 6671, 2039166],
];

// The notice is inside, as bundlers keep a legal comment only with code that they keep.
export function europeanRegions(): TrumpsDeck {
  /*!
   * Figures for 2019. Source: Eurostat, tables TOUR_CAP_NUTS2, TOUR_OCC_ARN2, TRAN_R_AVPA_NM and
   * DEMO_R_D2JAN, as exported in May 2021. Changes: we chose 52 much-visited NUTS 2 regions that have
   * all six figures, and numbered them. Eurostat is not responsible for these changes.
   */
  return {
    id: 'european-regions-2019',
    categories: CATEGORIES,
    cards: REGIONS.map(([name, ...figures], index) => ({
      number: index + 1,
      name,
      values: Object.fromEntries(CATEGORIES.map(({ id }, column) => [id, figures[column]])),
    })),
  };
}
