import { baseKey, identityOf, partsOf, skillKey, withParts, wordsKey } from './skills.ts';

/** The skills of the Basic Set, by their attribute defaults. A star marks one that is learnt only by speciality. */
const SKILLS_BY_DEFAULT = {
  '': `Alchemy, Autohypnosis, Bioengineering*, Blind Fighting, Body Control, Body Language, Bolas, Boxing,
    Brain Hacking, Brainwashing, Brawling, Breaking Blow, Breath Control, Captivate, Combat Art*, Combat Sport*,
    Computer Hacking, Computer Programming, Cryptography, Engineer*, Enthrallment, Expert Skill*, Fast-Draw*, Finance,
    Fire Eating, Flying Leap, Forced Entry, Herb Lore, Hidden Lore*, Hobby Skill*, Hypnotism, Immovable Stance,
    Invisibility Art, Judo, Jumping, Karate, Kiai, Lasso, Lifting, Light Walk, Linguistics, Mental Strength,
    Metallurgy, Musical Composition, Musical Influence, Musical Instrument*, Navigation*, Net, Paleontology*,
    Parry Missile-Weapons, Persuade, Power Blow, Pressure Points, Pressure Secrets, Professional Skill*, Push,
    Religious Ritual*, Ritual Magic*, Sleight of Hand, Speed-Reading, Stage Combat, Suggest, Sumo Wrestling, Surgery,
    Sway Emotions, Symbol Drawing*, Throwing Art, Ventriloquism, Veterinary, Weird Science, Wrestling, Zen Archery`,
  'DX-3': `Dropping, Throwing`,
  'DX-4': `Beam Weapons*, Bicycling, Crossbow, Garrote, Gunner*, Guns*, Innate Attack*, Knife, Knot-Tying,
    Leatherworking, Liquid Projector*, Parachuting, Sewing, Shield*, Thrown Weapon*, Typing`,
  'DX-5': `Axe/Mace, Battlesuit, Bow, Broadsword, Climbing, Cloak, Dancing, Diving Suit, Environment Suit, Erotic Art,
    Filch, Force Sword, Force Whip, Jitte/Sai, Lance, Main-Gauche, Mount, NBC Suit, Polearm, Rapier, Riding*, Saber,
    Shortsword, Smallsword, Spear, Spear Thrower, Sports*, Staff, Tonfa, Two-Handed Axe/Mace, Two-Handed Sword,
    Vacc Suit, Whip`,
  'DX-5 HT-5': `Free Fall`,
  'DX-5 IQ-5': `Boating*, Driving*, Stealth`,
  'DX-6': `Acrobatics, Aerobatics, Aquabatics, Blowpipe, Body Sense, Escape, Flail, Kusari, Monowire Whip, Pickpocket,
    Sling, Two-Handed Flail`,
  'HT-3': `Sex Appeal`,
  'HT-4': `Carousing, Singing, Swimming`,
  'HT-5': `Flight, Hiking, Running`,
  'HT-6': `Skating, Skiing`,
  'IQ-4': `Airshipman, Area Knowledge*, Camouflage, Carpentry, Computer Operation, Current Affairs*, First Aid,
    Games*, Gardening, Gesture, Housekeeping, Makeup, Masonry, Panhandling, Savoir-Faire*, Seamanship, Spacer,
    Submariner`,
  'IQ-5': `Acting, Administration, Animal Handling*, Architecture, Armoury*, Artillery*, Bartender, Cartography,
    Connoisseur*, Cooking, Criminology, Disguise*, Electrician, Electronics Operation*, Electronics Repair*,
    Explosives*, Falconry, Farming, Fast-Talk, Fortune-Telling*, Forward Observer, Freight Handling, Gambling,
    Group Performance*, Hazardous Materials*, Heraldry, Holdout, Interrogation, Leadership, Lockpicking, Machinist,
    Mechanic*, Merchant, Meteorology*, Occultism, Packing, Performance, Photography, Poetry, Politics, Propaganda,
    Prospecting, Public Speaking, Research, Scuba, Shadowing, Smith*, Smuggling, Soldier, Streetwise, Teaching,
    Teamster*, Traps, Weather Sense, Writing`,
  'IQ-6': `Accounting, Anthropology*, Archaeology, Artist*, Astronomy, Biology*, Chemistry, Counterfeiting, Diagnosis,
    Diplomacy, Economics, Forensics, Forgery, Geography*, Geology*, History*, Intelligence Analysis, Jeweler, Law*,
    Literature, Market Analysis, Mathematics, Mimicry*, Naturalist*, Pharmacy*, Philosophy*, Physics, Physiology*,
    Piloting*, Poisons, Psychology, Shiphandling*, Sociology, Strategy*, Submarine*, Tactics, Theology*`,
  'IQ-7': `Physician, Thaumatology`,
  'Per-4': `Fishing, Scrounging`,
  'Per-5': `Observation, Search, Survival*, Tracking, Urban Survival`,
  'Per-6': `Detect Lies, Esoteric Medicine`,
  'Per-10': `Lip Reading`,
  'Will-5': `Intimidation, Mind Block`,
  'Will-6': `Dreaming, Exorcism, Meditation`,
};

const ELECTRONICS = `Communications, Electronic Warfare, Force Shields, Matter Transmitters, Media, Medical, Parachronic,
  Psychotronics, Scientific, Security, Sensors, Sonar, Surveillance, Temporal`;

/** The usual specialities of the skills that work machines. Each has to fit in one question's menu. */
const SPECIALITIES: Record<string, string> = {
  Armoury: `Battlesuits, Body Armor, Force Shields, Heavy Weapons, Melee Weapons, Missile Weapons, Small Arms,
    Vehicular Armor`,
  Artillery: `Beams, Bombs, Cannon, Catapult, Guided Missile, Torpedoes`,
  'Beam Weapons': `Pistol, Projector, Rifle`,
  Bioengineering: `Cloning, Genetic Engineering, Tissue Engineering`,
  Boating: `Large Powerboat, Motorboat, Sailboat, Unpowered`,
  Driving: `Automobile, Construction Equipment, Halftrack, Heavy Wheeled, Hovercraft, Locomotive, Mecha, Motorcycle,
    Tracked`,
  'Electronics Operation': ELECTRONICS,
  'Electronics Repair': `Computers, ${ELECTRONICS}`,
  Engineer: `Artillery, Automobile, Civil, Clockwork, Combat, Electrical, Electronics, Materials, Microtechnology,
    Mining, Nanotechnology, Parachronic, Psychotronics, Robotics, Ships, Small Arms, Starships, Temporal`,
  Explosives: `Demolition, Explosive Ordnance Disposal, Fireworks, Nuclear Ordnance Disposal, Underwater Demolition`,
  Gunner: `Beams, Cannon, Catapult, Machine Gun, Rockets`,
  Guns: `Grenade Launcher, Gyroc, Light Anti-Armor Weapon, Light Machine Gun, Musket, Pistol, Rifle, Shotgun,
    Submachine Gun`,
  'Liquid Projector': `Flamethrower, Sprayer, Squirt Gun, Water Cannon`,
  Mechanic: `Analytical Engines, Antimatter Reactor, Automobile, Clockwork, Diesel Engine, Fission Reactor, Fuel Cell,
    Fusion Reactor, Gasoline Engine, Helicopter, Legged, Light Airplane, Micromachines, Motorcycle, Nanomachines,
    Reactionless Thrusters, Robotics, Rockets, Ships, Starships, Steam Engine, Tracked`,
  Navigation: `Air, Hyperspace, Land, Sea, Space, Underground`,
  Piloting: `Aerospace, Autogyro, Contragravity, Flight Pack, Glider, Heavy Airplane, Helicopter,
    High-Performance Airplane, High-Performance Spacecraft, Light Airplane, Lighter-Than-Air, Lightsail,
    Low-G Wings, Low-Performance Spacecraft, Ultralight, Vertol`,
  Shiphandling: `Airship, Ship, Spaceship, Starship, Submarine`,
  Submarine: `Free-Flooding Sub, Large Sub, Mini-Sub`,
};

const BETWEEN_NAMES = /,\s+/;

interface Entry {
  name: string;
  /** As in `DX-5 IQ-5`. */
  defaults: string;
  needsSpeciality: boolean;
  usualKeys: string[];
}

let entries: Map<string, Entry> | undefined;

/** By key. It is built on first use, so that it costs nothing at start-up. */
export function catalogue(): ReadonlyMap<string, Entry> {
  entries ??= new Map(
    Object.entries(SKILLS_BY_DEFAULT)
      .flatMap(([defaults, names]) => names.split(BETWEEN_NAMES).map((name) => ({ name, defaults })))
      .map(({ name, defaults }) => ({ name: name.replace('*', ''), defaults, needsSpeciality: name.endsWith('*') }))
      .map((entry) => ({ ...entry, usualKeys: SPECIALITIES[entry.name]?.split(BETWEEN_NAMES).map(wordsKey) ?? [] }))
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .map((entry) => [baseKey(entry.name), entry]),
  );
  return entries;
}

export const entryFor = (skill: string): Entry | undefined => catalogue().get(baseKey(skill));

export const isCatalogued = (skill: string): boolean => entryFor(skill) !== undefined;

export const usualSpecialities = (skill: string): string[] =>
  SPECIALITIES[entryFor(skill)?.name ?? '']?.split(BETWEEN_NAMES) ?? [];

/** As in `Guns (any pistol)`, which describes specialities and names none. */
export const isVague = (skill: string): boolean => /^(any|all)\s+(?!terrain)\p{L}/iu.test(partsOf(skill).speciality);

/** In the catalogue, speciality and all. `Driving (Car)` is not, and may be another name for one that is. */
export function isKnown(skill: string): boolean {
  const usual = entryFor(skill)?.usualKeys ?? [];
  const isUsual = (key: string) => (usual.length > 0 ? usual.includes(key) : !isVague(skill));
  return isCatalogued(skill) && identityOf(skill).specialities.every(isUsual);
}

/** `Guns Rifle` as `Guns (Rifle)`, though not `Search and Rescue` as a kind of Search. */
export function withBrackets(typed: string): string | undefined {
  const { base, speciality } = partsOf(typed);
  const words = speciality ? [] : base.split(/[\s:,]+(?:[—–-]\s+)?/);
  for (let length = words.length - 1; length > 0; length--) {
    const entry = entryFor(words.slice(0, length).join(''));
    if (entry && !/^(and|or|&)$/i.test(words[length] ?? ''))
      return withParts(typed, { base: entry.name, speciality: words.slice(length).join(' ') });
  }
  return undefined;
}

/** In the catalogue's spelling, as far as it is there: `guns smg` is `Guns (Submachine Gun)`. Nothing is guessed. */
export function properName(typed: string): string {
  const entry = entryFor(typed);
  const name = entry ? withParts(typed, { base: entry.name }) : (withBrackets(typed) ?? typed);
  const usual = usualSpecialities(name).map((speciality) => withParts(name, { speciality }));
  return usual.find((each) => skillKey(each) === skillKey(name)) ?? (entry ? name : typed);
}
