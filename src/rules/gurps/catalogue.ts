import { type Attribute, type Attributes, baseKey, scoreOf } from './skills.ts';

/** The skills of the Basic Set, by their attribute defaults. The first have none, or one for each speciality. */
const SKILLS_BY_DEFAULT = {
  '': `Alchemy, Area Knowledge, Autohypnosis, Bioengineering, Blind Fighting, Body Control, Body Language,
    Bolas, Boxing, Brain Hacking, Brainwashing, Brawling, Breaking Blow, Breath Control, Captivate,
    Combat Art, Combat Sport, Computer Hacking, Computer Programming, Cryptography, Engineer, Enthrallment,
    Expert Skill, Fast-Draw, Finance, Fire Eating, Flying Leap, Forced Entry, Geography, Herb Lore,
    Hidden Lore, Hobby Skill, Hypnotism, Immovable Stance, Invisibility Art, Judo, Jumping, Karate, Kiai,
    Lasso, Lifting, Light Walk, Linguistics, Mental Strength, Metallurgy, Musical Composition,
    Musical Influence, Musical Instrument, Navigation, Net, Paleontology, Parry Missile-Weapons, Persuade,
    Power Blow, Pressure Points, Pressure Secrets, Professional Skill, Push, Religious Ritual, Ritual Magic,
    Sleight of Hand, Smith, Speed-Reading, Stage Combat, Suggest, Sumo Wrestling, Surgery, Survival,
    Sway Emotions, Symbol Drawing, Throwing Art, Ventriloquism, Veterinary, Weird Science, Wrestling,
    Zen Archery`,
  'DX-3': `Dropping, Throwing`,
  'DX-4': `Beam Weapons, Bicycling, Crossbow, Garrote, Gunner, Guns, Innate Attack, Knife, Knot-Tying,
    Leatherworking, Liquid Projector, Parachuting, Sewing, Shield, Thrown Weapon, Typing`,
  'DX-5': `Axe/Mace, Battlesuit, Bow, Broadsword, Climbing, Cloak, Dancing, Diving Suit, Environment Suit,
    Erotic Art, Filch, Force Sword, Force Whip, Jitte/Sai, Lance, Main-Gauche, Mount, NBC Suit, Polearm,
    Rapier, Riding, Saber, Shortsword, Smallsword, Spear, Spear Thrower, Sports, Staff, Tonfa,
    Two-Handed Axe/Mace, Two-Handed Sword, Vacc Suit, Whip`,
  'DX-5 HT-5': `Free Fall`,
  'DX-5 IQ-5': `Boating, Driving, Stealth`,
  'DX-6': `Acrobatics, Aerobatics, Aquabatics, Blowpipe, Body Sense, Escape, Flail, Kusari, Monowire Whip,
    Pickpocket, Sling, Two-Handed Flail`,
  'HT-3': `Sex Appeal`,
  'HT-4': `Carousing, Singing, Swimming`,
  'HT-5': `Flight, Hiking, Running`,
  'HT-6': `Skating, Skiing`,
  'IQ-4': `Airshipman, Camouflage, Carpentry, Computer Operation, Current Affairs, First Aid, Games, Gardening,
    Gesture, Housekeeping, Makeup, Masonry, Panhandling, Savoir-Faire, Seamanship, Spacer, Submariner`,
  'IQ-5': `Acting, Administration, Animal Handling, Architecture, Armoury, Artillery, Bartender, Cartography,
    Connoisseur, Cooking, Criminology, Disguise, Electrician, Electronics Operation, Electronics Repair,
    Explosives, Falconry, Farming, Fast-Talk, Fortune-Telling, Forward Observer, Freight Handling, Gambling,
    Group Performance, Hazardous Materials, Heraldry, Holdout, Interrogation, Leadership, Lockpicking,
    Machinist, Mechanic, Merchant, Meteorology, Occultism, Packing, Performance, Photography, Poetry,
    Politics, Propaganda, Prospecting, Public Speaking, Research, Scuba, Shadowing, Smuggling, Soldier,
    Streetwise, Teaching, Teamster, Traps, Weather Sense, Writing`,
  'IQ-6': `Accounting, Anthropology, Archaeology, Artist, Astronomy, Biology, Chemistry, Counterfeiting, Diagnosis,
    Diplomacy, Economics, Forensics, Forgery, Geology, History, Intelligence Analysis, Jeweler, Law,
    Literature, Market Analysis, Mathematics, Mimicry, Naturalist, Pharmacy, Philosophy, Physics, Physiology,
    Piloting, Poisons, Psychology, Shiphandling, Sociology, Strategy, Submarine, Tactics, Theology`,
  'IQ-7': `Physician, Thaumatology`,
  'Per-4': `Fishing, Scrounging`,
  'Per-5': `Observation, Search, Tracking, Urban Survival`,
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
    Reactionless Thrusters, Robotics, Rockets, Steam Engine, Tracked`,
  Navigation: `Air, Hyperspace, Land, Sea, Space`,
  Piloting: `Aerospace, Autogyro, Contragravity, Flight Pack, Glider, Heavy Airplane, Helicopter,
    High-Performance Airplane, High-Performance Spacecraft, Light Airplane, Lighter-Than-Air, Low-G Wings,
    Low-Performance Spacecraft, Ultralight, Vertol`,
  Shiphandling: `Airship, Ship, Spaceship, Starship, Submarine`,
  Submarine: `Free-Flooding Sub, Large Sub, Mini-Sub`,
};

const BETWEEN_NAMES = /,\s+/;

interface Entry {
  name: string;
  defaults: string;
}

let entries: Map<string, Entry> | undefined;

/** By key. It is built on first use, so that it costs nothing at start-up. */
export function catalogue(): ReadonlyMap<string, Entry> {
  entries ??= new Map(
    Object.entries(SKILLS_BY_DEFAULT)
      .flatMap(([defaults, names]) => names.split(BETWEEN_NAMES).map((name) => ({ name, defaults })))
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .map((entry) => [baseKey(entry.name), entry]),
  );
  return entries;
}

export const isCatalogued = (skill: string): boolean => catalogue().has(baseKey(skill));

export const usualSpecialities = (skill: string): string[] =>
  SPECIALITIES[catalogue().get(baseKey(skill))?.name ?? '']?.split(BETWEEN_NAMES) ?? [];

const HIGHEST_SCORE_FOR_A_DEFAULT = 20;

export interface SkillDefault {
  basis: { from: string; modifier: number };
  level: number;
}

/** The best attribute default, where the skill has one. */
export function defaultOf(skill: string, attributes: Attributes): SkillDefault | undefined {
  const defaults = catalogue().get(baseKey(skill))?.defaults ?? '';
  return [...defaults.matchAll(/(\w+)-(\d+)/g)]
    .map(([, attribute = '', penalty]) => {
      const score = Math.min(scoreOf(attributes, attribute.toLowerCase() as Attribute), HIGHEST_SCORE_FOR_A_DEFAULT);
      return { basis: { from: attribute, modifier: -Number(penalty) }, level: score - Number(penalty) };
    })
    .sort((a, b) => b.level - a.level)[0];
}
