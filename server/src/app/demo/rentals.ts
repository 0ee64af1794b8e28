import type {
  EssentialsInput,
  ExtraDetails,
  FaqInput,
  PropertyInput,
} from '@porchlight/shared/contract';
import type { Amenity } from '@porchlight/shared/rules/details';
import type { Visibility } from '@porchlight/shared/rules/visibility';

// Invented homes. The phone numbers are from ranges reserved for fiction.

export type Rental = PropertyInput &
  Pick<EssentialsInput, 'facts' | 'details' | 'opensHoursBefore'> & { faqs: FaqInput[] };

const faq = (visibility: Visibility, question: string, answer: string): FaqInput => ({
  visibility,
  question,
  answer,
});

const has = (...amenities: Amenity[]) =>
  Object.fromEntries(amenities.map((name) => [name, { value: 'yes' }]));

export const COTTAGE: Rental = {
  name: 'Heron Cottage (demo)',
  propertyType: 'Cottage',
  location: '4 Example Lane, Cornwall',
  language: 'en',
  country: 'GB',
  timeZone: 'Europe/London',
  contactName: 'Demo host',
  contactPhone: '+44 7700 900123',
  facts: {
    address: { value: '4 Example Lane, Cornwall' },
    directions: {
      value:
        'Turn left at the chapel and follow the lane to its end. Ours is the white cottage with the green door.',
    },
    departure: {
      value:
        'Start the dishwasher\nTake the bins to the gate\nClose the windows\nPut the key back in the key safe',
    },
    checkIn: { value: '16:00' },
    checkOut: { value: '10:00' },
    wifiName: { value: 'HeronCottage' },
    wifiPassword: { value: 'low-tide-lantern' },
    access: { value: 'The key safe is to the right of the front door.' },
    doorCode: { value: '4821' },
  },
  details: {
    ...has(
      'kitchen',
      'dishwasher',
      'kettle',
      'towels',
      'bedLinen',
      'washingMachine',
      'wifi',
      'fireplace',
      'garden',
      'highChair',
      'smokeAlarm',
    ),
    hairDryer: { value: 'yes', note: { text: 'In the top drawer of the bedroom chest.' } },
    airConditioning: { value: 'no' },
    smoking: { value: 'outside' },
    parties: { value: 'no' },
    maxGuests: { value: 4 },
    binDays: { value: [2] },
  },
  faqs: [
    faq(
      'public',
      'What time is check-in?',
      'From 4 pm. You let yourselves in, so a late arrival is no trouble: the porch light stays on.',
    ),
    faq(
      'public',
      'Where can we park?',
      'On the gravel beside the cottage, free of charge. There is room for two cars. Please keep the lane clear for the tractor.',
    ),
    faq(
      'public',
      'What amenities are included?',
      'Wi-Fi, bed linen and towels, a full kitchen with dishwasher, a washing machine, a wood burner and a walled garden.',
    ),
    faq(
      'public',
      'Can we bring a dog?',
      'Yes, up to two dogs at £20 a stay. Bowls and old towels are in the porch. Please keep them off the beds.',
    ),
    faq(
      'public',
      'Is it suitable for small children?',
      'Yes. A travel cot, a high chair and a stair gate are in the cupboard under the stairs.',
    ),
    faq(
      'public',
      'How far is the beach?',
      'Ten minutes on foot. Turn left out of the gate and follow the coast path. Lifeguards are there from May to September.',
    ),
    faq('public', 'Is smoking allowed?', 'Not indoors. You are welcome to smoke in the garden.'),
    faq(
      'public',
      'Checkout',
      'Please leave by 10 am. Start the dishwasher, close the windows and put the key back in the key safe.',
    ),

    faq(
      'guest',
      'How does the heating work?',
      'Turn the dial in the hall to the temperature you like. The radiators take about twenty minutes to warm up.',
    ),
    faq(
      'guest',
      'How do we light the wood burner?',
      'Open the lower vent, light the kindling and leave the door ajar for two minutes. Logs are free, in the shed.',
    ),
    faq(
      'guest',
      'Bins and recycling',
      'Black bags go in the bin by the gate, glass and cans in the green box. Both are collected on Tuesday morning.',
    ),
    faq(
      'guest',
      'Where is the nearest shop?',
      'The village shop is five minutes’ walk and opens from 8 am to 6 pm. It has fresh bread every day.',
    ),
    faq(
      'guest',
      'The power has gone off',
      'The fuse box is above the back door. Push up whichever switch is down. A torch hangs next to it.',
    ),
  ],
};

export const FLAT: Rental = {
  name: 'Ático del Naranjo (demo)',
  propertyType: 'Apartamento',
  location: 'Calle del Ejemplo 12, Sevilla',
  language: 'es',
  country: 'ES',
  timeZone: 'Europe/Madrid',
  contactName: 'Demo host',
  contactPhone: '+1 202 555 0142',
  faqs: [
    faq(
      'public',
      '¿A qué hora es la entrada?',
      'A partir de las 15:00. Si llegáis antes, podéis dejar las maletas desde las 12:00.',
    ),
    faq(
      'public',
      '¿Dónde se puede aparcar?',
      'La calle es peatonal. Hay un aparcamiento público a 300 metros, por 22 € al día.',
    ),
    faq(
      'public',
      '¿Cómo llego desde el aeropuerto?',
      'El autobús del aeropuerto tarda unos 35 minutos y para a cinco minutos a pie del piso.',
    ),
    faq(
      'public',
      '¿Hay ascensor?',
      'Sí, hasta la cuarta planta. Después queda un tramo de doce escalones.',
    ),
    faq('public', '¿Se admiten mascotas?', 'Lo sentimos, la comunidad no permite animales.'),
    faq(
      'public',
      'Salida',
      'Antes de las 11:00. Apagad el aire acondicionado y dejad las llaves sobre la mesa.',
    ),
    faq('guest', '¿Cuál es la clave del wifi?', 'La red es Naranjo y la clave, azahar-en-abril.'),
    faq(
      'guest',
      'Aire acondicionado',
      'El mando está junto al sofá: el copo de nieve enfría y el sol calienta. Se apaga si la terraza está abierta.',
    ),
    faq(
      'guest',
      '¿Dónde se tira la basura?',
      'En los contenedores de la esquina, a partir de las 20:00.',
    ),
    faq(
      'guest',
      'Horas de silencio',
      'De 22:00 a 8:00, también en la terraza. No se permiten fiestas.',
    ),
    faq(
      'stay',
      '¿Cómo entramos?',
      'Marcad el código 7305 en el portal. La llave del piso está en la caja junto a la puerta, con el mismo código.',
    ),
  ],
};

/** Two more like the cottage, since one home cannot have a stay in every phase at once. */
export const NEIGHBOURS: Rental[] = [
  { name: 'Curlew Barn (demo)', location: '6 Example Lane, Cornwall', doorCode: '5174' },
  { name: 'Tern Loft (demo)', location: '8 Example Lane, Cornwall', doorCode: '9036' },
].map(({ name, location, doorCode }) => ({
  ...COTTAGE,
  // So that a guest who arrives today has the code at whatever hour the demo is started.
  opensHoursBefore: 24,
  name,
  location,
  facts: {
    ...COTTAGE.facts,
    address: { value: location },
    wifiName: { value: 'ExampleLane' },
    doorCode: { value: doorCode },
  },
}));

export const BRAND_COLOR = '#1f6f6b';

export const EXTRAS: ExtraDetails[] = [
  {
    kind: 'late-check-out',
    name: 'Late check-out',
    description: 'Stay until 1 pm.',
    price: { amount: 25, currency: 'GBP' },
    time: '13:00',
  },
  {
    kind: 'other',
    name: 'Breakfast basket',
    description: 'Bread, eggs and jam from the village, left in the porch.',
    price: { amount: 18, currency: 'GBP' },
    deadline: { hours: 24, before: 'checkOut' },
    paymentUrl: 'https://example.com/pay',
  },
];
