import type { Modifier } from '../rules/dice.ts';
import type { Pace } from '../rules/exp/adjustments.ts';
import type { Circle, Position } from '../rules/exp/chart.ts';
import type { Insight, PersonaClass } from '../rules/exp/classes.ts';
import type { Extent, Harm } from '../rules/exp/damage.ts';
import type { Step } from '../rules/exp/step.ts';
import type { IntRoll } from '../rules/exp/theatrical.ts';
import type { Trip } from '../rules/exp/trip.ts';
import type { Entered, Mark, NewEvent, Nothing } from './events.ts';

function markOf({ type, shown }: NewEvent): Mark | undefined {
  if (type === 'aid-theatrical' && shown.success) return 'solved';
  if (type !== 'aid-roll') return undefined;
  // A discharge that hurts nobody still shows what the weapon is.
  if (shown.damage !== undefined) return shown.damage > 0 ? 'harm' : 'solved';
  return shown.to === 'identified' || shown.recognised ? 'solved' : undefined;
}

/** What EXP stores, as blank records. */
export const EXP = {
  title: 'EXP',
  command: '/aid',
  /** A stored record has this key while it waits for the GM. */
  waitingKey: 'awaitsReferee',
  markOf,
  sheet: {
    int: null as number | null,
    personaClass: 'other' as PersonaClass,
    /** Her player has been asked for her class alone, so `other` is an answer. */
    classAsked: false,
    level: 0,
    skillBonus: 0,
  },
  condition: {
    running: false,
    timesStarted: 0,
    /** It is a weapon, and has gone off. */
    discharged: false,
    performance: 100,
    harms: {} as Partial<Record<Extent, number>>,
    /** The damage table gave 100, and the GM has yet to set the performance. */
    awaitsReferee: false,
  },
  progress: {
    position: 'start' as Position,
    /** For the next roll. */
    pace: 'normal' as Pace,
    trip: null as Trip | null,
    /** The circles that the latest run of rolls went through before its last roll, each once. */
    passed: [] as Circle[],
    /** The artifact's clock at the latest roll. */
    rolledAt: 0,
    activations: 0,
    landings: 0,
    /** The artifact's `timesStarted` when this persona last tried to switch it off. */
    switchTriedAt: 0,
    insight: null as Insight | null,
    proposal: null as { modifier: number } | null,
    /** Whose work she has joined, and who has joined hers. */
    leaderId: null as string | null,
    members: [] as string[],
    /** Her request to take over: from whom, on which revision of their card, and where the two of them stood. */
    handover: null as { leaverId: string; revision: number; askedFrom: Position; askedFor: Position } | null,
  },
};

export interface ExpEvents {
  'aid-roll': {
    shown: Omit<Step, 'total'> & {
      modifiers: Modifier[];
      /** The part of the minutes that paid for turning more careful. */
      owed?: number;
      /** Its place in a run of rolls. */
      ofRun?: number;
      lapsed?: boolean;
      /** It was activated while it was running. */
      wasRunning?: true;
      /** It was activated, but is too damaged to work. */
      dud?: true;
      /** The activation showed an expert what it is. */
      recognised?: true;
      /** What this landing on Damaged adds to later rolls. */
      lesson?: number;
      /** Only when a weapon discharged. */
      damage?: number;
    };
    secret: { total: number; secretModifiers: Modifier[]; harm?: Harm; damageDice?: number[] };
  };
  'aid-theatrical': { shown: { success: boolean }; secret: Entered & { roll: IntRoll } };
  'aid-switch-off': { shown: { success: boolean; roll?: IntRoll }; secret: Nothing };
  'aid-take-over': { shown: { circle: Position }; secret: Nothing };
  'aid-step-aside': { shown: Nothing; secret: Nothing };
  /** With no `otherId`, the persona was not near when it went off. */
  'aid-witness': { shown: { inTeam?: true }; secret: Nothing };
  /** On the leader's card. The other is whoever joined or left. */
  'aid-team': { shown: { change: 'joined' | 'left' | 'disbanded' }; secret: Nothing };
}
